// The fifth day: four people could help to bring the Emperor up, and any two are enough.

VAR shen_helps = false
VAR pei_helps = false
VAR huo_helps = false
VAR luo_helps = false

=== function helpers() ===
~ return shen_helps + pei_helps + huo_helps + luo_helps

=== day_five ===
The servants’ stair lets you out behind the ice cellar, and locks itself after you. # bg:palace # bgm:court # ambience:garden # effect:petals # chapter:DayFive # objective:Find two friends who will open the tomb.
You tell the first minister you meet that the Emperor is alive, and in his tomb.
He says that it is death to open it, and that a committee will look into it in the autumn.
So it’s us. One person can’t shift that door, but two could. Two who would risk their necks on my word. # speaker:lin
Smudge offers a paw. It is counted, but it is not enough. # char:smudge:fur:joyful:right
~ new_day()
- (map)
# ui:show_map # effect:clear # ambience:garden # autosave
+ [Seal Pavilion #place:AtShen] -> shen_five ->
+ [Cells #place:AtWen] -> wen_five ->
+ [Night Gate #place:AtHuo] -> huo_five ->
+ [Kitchens #place:AtLuo] -> luo_five ->
+ [Bell Tower #place:AtPei] -> pei_five ->
+ [Archive #place:AtArchive] -> archive_five ->
+ [Hall of Hearing #place:AtHall] -> last_hearing
- -> map

=== shen_five ===
The boxes are corded. A boat is waiting at the water gate, with a small boy in it. # bg:palace # char_hide # char:shen:robe:calm:right # effect:petals
Alive. And you want me to stay, and help to wake the one man who can unmake my son. # char:shen:robe:afraid # speaker:shen
+ “I want the boy to have a father. The rest is hats.” # speaker:lin
    ~ shen_trust += 1
+ {nerve >= 3} “I’ve been hard on you. Be angry tomorrow, and help me today.” # speaker:lin
    ~ shen_hostility -= 1
- {
- shen_hostility > 1:
    You have pointed at me once too often, apprentice. I hope that you win. I shall read about it. # char:shen:robe:angry # speaker:shen
- shen_trust < 5:
    If I knew you better, I might. But I have only the one son, and I have only met you this week. # char:shen:robe:calm # speaker:shen
- else:
    ~ shen_helps = true
    She looks at the boat for as long as it takes to give up a crown.
    Admiral! Come ashore. We are going to call on your father. # char:shen:robe:sly # speaker:shen
    The tomb opens to the Inner Seal. I shall sign it out. I am getting quite a taste for it. # speaker:shen # toast:Lady Shen will help.
}
->->

=== pei_five ===
He is writing to sixty-one people, in order of grievance. # bg:tower # char:pei:plain:calm:right
To open a living emperor’s tomb is to wish him dead. The statute is perfectly clear. I lectured on it. # speaker:pei
+ “Then find me a better statute. You know them all.” # speaker:lin
    ~ pei_stance += 1
+ “You once wrote that an emperor should be seen. Go and see him.” # speaker:lin
    ~ pei_ideals += 1
- {
- pei_stance < 6:
    On the word of one apprentice and one dog? You have beaten me, but you have not quite persuaded me. I shall hear you fairly. That is all. # speaker:pei
- pei_ideals < 6:
    I believe you. But I have broken the law once this week, and I find that I have not the heart to do it again. # char:pei:plain:afraid # speaker:pei
- else:
    ~ pei_helps = true
    The Drains Act. Any officer may enter any structure to inspect a blockage. # char:pei:plain:sly # speaker:pei
    You went in by a drain, I think? And found something in it? I shall write the warrant, and bring a crowbar. # speaker:pei # toast:Censor Pei will help.
}
->->

=== huo_five ===
There is dust on the north road, a long way off. The knitting is finished. # bg:gate # char:huo:robe:calm:right
That’s her, or it’s the Marshal, or both. Tomorrow, by the look. And you want me to leave my post and rob a grave. # speaker:huo
+ “I’m asking as a friend, Captain.” # speaker:lin
    ~ huo_trust += 1
+ “Your post is wherever he is.” # speaker:lin
    ~ huo_ideals += 1
- {
- huo_trust < 5:
    You might be right. You’ve been right at me all week. But I don’t know you well enough to hang for it. # char:huo:robe:angry # speaker:huo
- huo_ideals < 5:
    I’d like to. But the paper says stand here. Take that away, and I don’t know what I’m for. # char:huo:robe:afraid # speaker:huo
- else:
    ~ huo_helps = true
    He props his spear against the gate, and puts his helmet on top of it. # char_hide:huo
    There. That’s all I ever did anyway. How much does he weigh? # speaker:huo # toast:Captain Huo will help.
}
->->

=== wen_five ===
They have given her a clean robe and a good lunch. She knows what that means, and has eaten it anyway. # bg:cell # char:wen:robe:calm:right # ambience:cave
He’s alive, Teacher. He has a night light. # speaker:lin
She takes off her spectacles, and cleans them for some time. # char:wen:robe:afraid
Then he was put there by someone who knows about the night light. Do not look for who hated him, Lin. Nobody did. # char:wen:robe:calm # speaker:wen
+ “And if I can only save you by telling a lie?” # speaker:lin
    Then I shall be alive, and very much ashamed of us both. I daresay that I should get used to it. That is what frightens me. # speaker:wen
+ “I’m not ready.” # speaker:lin
    ~ wen_affection += 1
    I signed your papers last winter. You have been a qualified archivist since the New Year. I did not want you to leave. # char:wen:robe:sly # speaker:wen
- ->->

=== luo_five ===
The kitchens are empty. He has sent everybody out, and is scouring a clean pot. # bg:kitchen # char:luo:robe:calm:right
+ [Set the yellow bowl down on the table.]
+ [Ask for a bun, and keep your own counsel.]
    He gives you three, and watches you all the way to the door.
    ->->
- Oh. You’ve brought it back. People never do. # char:luo:robe:afraid # speaker:luo
Suppose I knew someone. A friend. Suppose he could do just one more. # speaker:luo
“Keeper Wen is pardoned. We have been on a retreat, and are not to be disturbed.” The ministers would kiss it. # char:luo:robe:sly # speaker:luo
She’d be home for supper. No vote, no risk. And the dykes would go on being mended. You’d only have to say that you were mistaken. # speaker:luo
+ “Tell your friend to put the tray down. I’ll help him.” # speaker:lin
    -> plea
+ “Tell your friend that I’ll see him in the hall.” # speaker:lin
    ~ luo_fear += 2
    The pot rolls off the table, and goes on rolling for a very long time. # char:luo:robe:afraid
    ->->
+ “She would be safe? Tonight?” # speaker:lin
    Tonight. And he’d go on sleeping. He’s very comfortable. # speaker:luo
    Smudge has backed away from you both. # char:smudge:fur:scared:left # sfx:whine
    + + “Tell your friend to write it.” # speaker:lin
        -> neater_hand
    + + “No. Tell him to put the tray down. I’ll help him.” # speaker:lin
        -> plea

= plea
{holds("FirstEdict"):
    ~ luo_affection += 1
    You lay the square of kitchen paper beside the bowl, so that he can see how often it has been read.
}
{
- luo_fear > 3:
    He can’t. He’s too frightened, you’ve made him so frightened. I don’t know what you’re talking about. # char:luo:robe:afraid # speaker:luo
- luo_affection < 5:
    Why would you help him? You hardly know him. No. It was only a story. # char:luo:robe:afraid # speaker:luo
- else:
    ~ luo_helps = true
    He takes a small blue bottle from his sleeve, and empties it into the eel tub. The eels settle. # char:luo:robe:calm
    Strong tea, then, for lunch. And the cellar door will be unlocked. # speaker:luo
    But he won’t be able to say it, my friend. He’ll lie; it just comes out. You’ll have to take it off him a piece at a time. # char:luo:robe:afraid # speaker:luo # toast:Steward Luo will help.
}
->->

=== archive_five ===
You clear her desk, and lay out everything that you have. Smudge takes the chair. # bg:archive # char:smudge:fur:calm:right
One name, once. Let’s do it as she would. Not who is on the page, but who is missing. # speaker:lin
- (think)
* [Who could reach him?]
    Three people had keys, and all three were afraid to use them. Yet he has been fed, washed and darned for three years.
    Somebody walks in and out of that room so often that nobody counts it as walking in.
* [Who could write it?]
    Somebody who copies the shape of a word as if it were a decoration, and never wonders why a stroke is left off.
    Somebody who has never sat an examination, and does not think of it as writing at all.
* [Who gained by it?]
    Everybody. That is the trouble. They each wished for something aloud, and a week later it was law.
    Where do people wish aloud, Smudge? Where do they forget that anyone is listening? # speaker:lin
    His stomach rumbles.
* [What does the dog think?]
    He has licked the gate page, sat on the edicts and eaten part of the mould. You had put it down to character. # char:smudge:fur:joyful
+ [Gather it all up.]
    You tie the bundle with her own knot. Your hands are quite steady, and you rather wish that they were not.
    ->->
- -> think
