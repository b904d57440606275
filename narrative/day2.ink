// The second day: who rode out, and with what.

VAR saw_steamers = false
VAR saw_cakes = false
VAR saw_eels = false
VAR saw_cellar = false
VAR pei_doubts = false
VAR huo_told_of_ping = false

=== day_two ===
You come up with the dawn, and leave wet footprints across three courtyards. # bg:palace # bgm:court # ambience:garden # effect:petals # chapter:DayTwo # objective:Find out who rode from the Night Gate.
A notice is up on the hall door. Tonight’s witness is Captain Huo.
The Marshal has forty thousand men, Smudge. Calling her home with a forged edict isn’t forgery. It’s treason. # speaker:lin
Smudge shakes himself dry, over the notice. # char:smudge:fur:joyful:right
~ new_day()
- (map)
# ui:show_map # effect:clear # ambience:garden # autosave
+ [Seal Pavilion #place:AtShen] -> shen_two ->
+ [Cells #place:AtWen] -> wen_two ->
+ [Night Gate #place:AtHuo] -> huo_two ->
+ [Kitchens #place:AtLuo] -> luo_two ->
+ [Bell Tower #place:AtPei] -> pei_two ->
+ [Archive #place:AtArchive] -> archive_two ->
+ [Hall of Hearing #place:AtHall] -> second_hearing
- -> map

=== shen_two ===
A small boy is sailing a shoe on the pond. Lady Shen has him by the sash, without appearing to. # bg:palace # char_hide # char:shen:robe:calm:right # effect:petals
{named_shen:
    You have a nerve. I have had guards at my door since you pointed at it. # char:shen:robe:angry # speaker:shen
- else:
    The Crown Prince. He is going to be an admiral, or a duck. # char:shen:robe:sly # speaker:shen
}
+ {named_shen} “I spent your safety to buy my teacher’s. I am sorry.” # speaker:lin
    ~ shen_hostility -= 2
    ~ shen_trust += 1
    Nobody has apologised in this palace since my grandmother’s time. I hardly know where to put it. # char:shen:robe:calm # speaker:shen
+ [Send Smudge in after the shoe.]
    ~ shen_trust += 1
    He brings back the shoe, most of a lily, and the undying love of the heir to the throne. # char:smudge:fur:joyful:left # sfx:splash
    That was bribery. It was very well done. # char:shen:robe:sly # speaker:shen
+ “When did he last see his father?” # speaker:lin
    ~ wit += 1
    ~ shen_hostility += 1
    He was three. Go and be clever somewhere else. # char:shen:robe:angry # speaker:shen
    ->->
- {shen_trust >= 3: -> shen_shows_note ->}
Last year an edict made him heir. I had not even asked. I had only mentioned it, once, over dinner. # char:shen:robe:calm # speaker:shen
->->

=== shen_shows_note ===
She unpicks the silk of her fan, and draws out a slip of paper. # char:shen:robe:afraid # sfx:page
This is what came under my door. It looks nothing like his edicts. I cannot think why I obeyed it. # speaker:shen # evidence:ShakyNote
Yes, I can. It said “forgive”. # char:shen:robe:calm # speaker:shen
->->

=== wen_two ===
She has moved on from the poem, and is indexing the bricks. # bg:cell # char:wen:robe:calm:right # ambience:cave
I’ve read the edict, Teacher. It’s dreadful. # speaker:lin
It is the finest piece of writing that I have seen in three years. # char:wen:robe:angry # speaker:wen
+ {wit >= 2} “You filed every edict. What did you read that you shouldn’t have?” # speaker:lin
    ~ wit += 1
    One word. It was spelled correctly. I did not sleep for a week. # char:wen:robe:afraid # speaker:wen
+ “You know who wrote it. You would rather die than say?” # speaker:lin
    ~ nerve += 1
    If I say it, somebody may decide that he is safer dead. I do not know which somebody. So, yes. # char:wen:robe:calm # speaker:wen
+ [Pass your dry socks through the bars.]
    ~ wen_affection += 1
    These are mine. I have been looking for them since the winter. # char:wen:robe:sly # speaker:wen
- Everyone looks at what is on a page, Lin. Look at what is not. And take my index cards; you fight like an unsorted drawer. # char:wen:robe:calm # speaker:wen # card:CardIndex
-> mention_vat ->
->->

=== huo_two ===
Captain Huo is watching the north road. A ball of red wool is sticking out of his armour. # bg:gate # char:huo:robe:calm:right
They want me in the hall tonight. I’m going to say it was a stranger. Thought you should know. # speaker:huo
+ “Did she wear the scarf?” # speaker:lin
    ~ huo_trust += 2
    ~ huo_told_of_ping = true
    As far as the corner. # char:huo:robe:afraid # speaker:huo
    Sixteen. Best rider in the stables. She comes to me with a real pass and a face like a lantern, and says it’s secret. # speaker:huo
    If that edict’s false, she’s carrying treason. So it was a stranger. # char:huo:robe:angry # speaker:huo
    -> promise
+ {nerve >= 1} “You’ve never told a lie, Captain. Tonight is a poor time to learn.” # speaker:lin
    ~ huo_ideals += 2
    I’ve been practising. On the horse. # char:huo:robe:afraid # speaker:huo
    Horse didn’t believe it either. # char:huo:robe:calm # speaker:huo
    ->->
+ “Then I shall have to make a fool of you.” # speaker:lin
    ~ nerve += 1
    ~ huo_trust -= 1
    Shouldn’t take long. # char:huo:robe:angry # speaker:huo
    ->->

= promise
+ “I’ll have to show the page. But I won’t let them touch her.” # speaker:lin
    ~ huo_ideals += 1
    Said to my face. That’s more than I get from most. # char:huo:robe:calm # speaker:huo
+ “Say what you must. I would do the same for mine.” # speaker:lin
    ~ huo_trust += 1
    He looks at the dog, and nods, as one father to another. # char:huo:robe:calm
- You’ll want a sword down there. I come with it. # speaker:huo # ally:Huo
->->

=== luo_two ===
The kitchens are all steam and shouting. In the middle of it Steward Luo is laying one tray, very exactly. # bg:kitchen # char:luo:robe:calm:right
No hard feelings about yesterday! I get muddled. Everybody says so. # speaker:luo
His Majesty’s lunch. I put it through the hatch, and if there’s an edict on the old tray, I bring it out. That’s all I am, really. Legs. # speaker:luo
+ “Thirty years of trays. Does anyone ever thank you?” # speaker:lin
    ~ luo_affection += 2
    He used to leave one dumpling. For me, you see. He’d pretend that he was full. # char:luo:robe:sly # speaker:luo
    Take a mooncake. Take two, you’re all wrists. # speaker:luo # card:Mooncake
+ “So you never actually see him?” # speaker:lin
    ~ luo_fear += 1
    ~ nerve += 1
    Nobody does! But he’s very well. He’s never been so well. He’s sleeping beautifully. # char:luo:robe:afraid # speaker:luo
- He carries the tray away, level as a pond. You have time for two good looks. # char_hide
~ looks = 2
- (look)
# ui:show_investigation
+ [The steamers #place:Steamers]
    Five baskets of buns, and a sixth with nothing in it but a goose feather and a smear of glue.
+ [The birthday cakes #place:Cakes]
    ~ wit += 1
    Each has a famous poem on it in sesame icing, and each is in the poet’s own handwriting. It seems a pity to eat them.
+ [The eel tub #place:EelTub]
    The fattest eels you ever saw. A copy of the edict that protects them hangs over the tub, framed.
+ [The cellar door #place:CellarDoor]
    “Ice,” says the label. The step is worn bright, and the draught smells like the places where you spend your nights. # sfx:sniff
+ [Slip away] ->->
- -> look

=== pei_two ===
Two hundred steps up, Censor Pei is having lunch. It is a cup of hot water. # bg:tower # char:pei:robe:calm:right
I take no meat, no oil and no visitors. I came to see whether she could have climbed down unseen. She could not. I can barely do it seen. # speaker:pei
+ “Then drop the charge.” # speaker:lin
    ~ pei_stance += 1
    She was arrested by edict. I may no more drop it than drop the moon. I can only be defeated. Do try. # char:pei:robe:sly # speaker:pei
+ “What was the scruple? The one that you had once?” # speaker:lin
    ~ pei_ideals += 1
    Three years ago I wrote that an emperor who cannot be seen should not be obeyed. I put my affairs in order, and sent it in. # speaker:pei
    By return of tray, I was made Censor. It is very hard to go on shouting with your mouth full. # char:pei:robe:afraid # speaker:pei
- + {wit >= 2} “There is a burn on your cuff, Censor.” # speaker:lin
    ~ pei_doubts = true
    ~ pei_stance += 1
    A candle. # char:pei:robe:afraid # speaker:pei
    He tucks it under, and then, slowly, untucks it again.
+ [Leave him to his lunch.]
    Count the steps on your way down. The plans say two hundred and one, and it is keeping me awake. # char:pei:robe:calm # speaker:pei
- ->->

=== archive_two ===
The guards have gone, and left the mess. You cannot think in it, so you start shelving. # bg:archive
Under the desk is the drawer for edicts. Somebody had put the ninth night’s copy in it, under the right date, with a slip to mark the place.
On the slip, in the same shaking hand: “Thank you for the use of the room.”
What a well brought up traitor. # speaker:lin # char:smudge:fur:calm:right
+ [Sit in her chair, and look at what he would have seen.]
    ~ wit += 1
    The brazier has been dragged close enough to scorch a sleeve. There is a feather on the cushion, of the kind that leaks from a quilt.
    And straight ahead, through the moon window, is the tower. He could make sure that she was still safely up it.
+ [Practise tonight’s speech on the dog.]
    ~ nerve += 1
    “Captain, you are lying.” Smudge wags. “Captain, you are lying!” Smudge lies down, and confesses to a shoe. # char:smudge:fur:scared # sfx:whine
- ->->
