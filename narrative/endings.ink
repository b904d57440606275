// The four endings, and the credits.

=== missing_stroke ===
Luo, you stole three years, and you put Our teacher in a cell. We shall be angry about that for a long time. # char:emperor:robe:angry:left # char:luo:robe:afraid:right # speaker:emperor
But We left them lying about. And We are told that it was a golden age, which is galling. # char:emperor:robe:sly # speaker:emperor
You will go and mend dykes, with a spade. You will never touch a brush again, or a soup. On feast days you may send dumplings. # char:emperor:robe:calm # speaker:emperor
Luo finds that he has nothing left to carry. His arms float up a little, by themselves.
Thank you for the buns, Steward. # speaker:lin
Were they all right? I thought that the second lot were heavy. # speaker:luo
Teacher, We are sorry about the tower. # char:wen:robe:calm:right # speaker:emperor
Your verticals are a disgrace, Majesty. It is the best thing that you ever wrote. # char:wen:robe:sly # speaker:wen
The Marshal arrives next morning, with forty thousand men and a vest. Ahead of them all rides a girl with a red scarf. # bg:gate # char:huo:robe:sly:right # ambience:garden
She puts it on at the corner. Her father pretends not to have seen.
The edicts are read again, one by one, with the door open. Most are kept. The eels keep theirs. # bg:palace # effect:petals # char:pei:plain:sly:left
Pei calls on sixty-one people, and is thrown out by only nine. The Crown Prince is confirmed, and asks if he may still be a duck. # char:shen:robe:sly:right
On the first dry day, you carry the archive outside to air. # char_hide # char:wen:court:calm:right
Somebody must write all this down. I am in it, so it had better be you. # speaker:wen
{wen_affection >= 5: She gives you her own brush, and does not even tell you how to hold it.|She gives you a new brush, and tells you how to hold it.}
You write until the light goes. Smudge walks across every page, and does not sit down once. # cg:spring:zoom
The last word is “spring”. You leave a stroke off, so that there will be some left. # ending:MissingStroke
-> credits

=== letter_of_the_law ===
The white tallies have it. Keeper Wen is innocent, and the law will now take its course. I used to like saying that. # char_hide # char:pei:plain:calm:left # speaker:pei # sfx:gavel # bgm:title
{helpers() >= 2:
    The Emperor goes back to bed, and leaves the rest to his sister. She arrives next morning, and she is thorough. # bg:gate # effect:rain # ambience:rain
- else:
    The Marshal arrives next morning, and opens the tomb with a battering ram. By the time her brother wakes, she has been thorough. # bg:gate # effect:rain # ambience:rain
}
All four hundred and twelve edicts are struck out. The salt tax doubles. The guards go back to half rice.
Luo is sent to the quarries for life. They say that the food there has become remarkable.
A boat leaves the water gate by night, with a boy in it who is no longer anybody. His mother does not look round. # bg:palace_night # char:shen:robe:afraid:right
You have the archive back, and every word in it is true. # bg:archive # effect:clear # char:wen:court:calm:right
You were correct, Lin. I could not have been more correct myself. # speaker:wen
Then why does it feel like this? # speaker:lin
That is what correct feels like. For anything better, you need more friends. Pass the paste. # char:wen:court:sly # speaker:wen
Smudge lies by the kitchen door until dark, in case anyone has a dumpling. # char_hide # cg:kitchen_door:zoom # ending:LetterOfTheLaw
-> credits

=== neater_hand ===
It takes him as long as it takes to boil an egg. You have never seen anything so beautiful. # char_hide:smudge # char:luo:robe:calm # bgm:title # objective
Leave the last stroke off “spring”. # speaker:lin
Oh, that’s clever. Oh, I wish that I’d had you from the start. # char:luo:robe:sly # speaker:luo
At sunset you tell the hall that you were mistaken. The ministers weep with relief. The Censor looks at you once. # bg:hall # char:pei:plain:afraid:left
Edict four hundred and fourteen turns the Marshal back. The next gives Huo Ping a post on the frontier, a very good one. # bg:gate # char:huo:robe:afraid:right
The harvests are excellent. Every evening you go down to the kitchens, and check the spelling. # bg:kitchen # char:luo:robe:calm:right
Keeper Wen comes home. She reads her pardon twice, and files it without a word. # bg:archive # char:wen:court:calm:right
He has not borrowed a book for a year, Lin. # char:wen:court:afraid # speaker:wen
He’s very busy, Teacher. # speaker:lin
Smudge comes across the room, and looks up at you, as lovingly as ever. # char_hide # char:smudge:fur:calm:right
Then he sits down on your foot. # cg:on_your_foot:zoom # ending:NeaterHand
-> credits

=== road_south ===
Guilty. But the sentence is mine to pass, and I find that I cannot spell “death”. Exile, to the far south. # hearing # char_hide # char:pei:plain:calm:left # speaker:pei # sfx:gavel # bgm:title
They put her out through the Night Gate before dawn, with one bundle. It is all books. # bg:gate # effect:fog # char:wen:robe:calm:right # ambience:garden
Go back, Lin. You have a career. # char:wen:robe:angry # speaker:wen
I have the other bundle. It’s the socks. # speaker:lin
Captain Huo looks hard at a spot above your head. His book will say that one person passed. # char:huo:robe:calm:left
At the first inn you write it all out, with the drain marked on a map. You leave it for a girl in a red scarf, who is expected hourly with an army. # bg:road # effect:clear # effect:petals # char:wen:robe:calm:right
It may be enough. You will be a thousand miles away before you hear.
They say that there is a physician in the south who was promoted very suddenly. I should like to see his papers. # char:wen:robe:sly # speaker:wen
Teacher, we lost. # speaker:lin
That was the first draft. # speaker:wen
Smudge runs ahead, nose down. He has smelled something written, a long way off. # char_hide # cg:road_south:zoom # sfx:bark # ending:RoadSouth
-> credits

=== credits ===
Inkhound. The story, the pictures, the music and the code are model-written. # bg:palace # cg_hide # char_hide # effect:clear # effect:petals # bgm:title # objective
The type is LXGW WenKai, by lxgw, under the SIL Open Font License. The engine is Panda3D, and the story is told in inkle’s Ink language.
No wasp got the dog. There are four endings, and he is in all of them. # char:smudge:fur:joyful:centre
{not luo_confessed or helpers() < 2:
    The happiest needs the right name, a confession, and two friends to open the tomb. The journal shows how far each friend trusts you. # char:smudge:fur:calm
}
To find another, choose Load on the title screen. It keeps the start of every night and day.
Thank you for playing. # char:smudge:fur:joyful # sfx:bark
-> END
