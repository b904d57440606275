// The fourth day: everybody had a reason.

VAR saw_bedchamber = false
VAR saw_bed = false
VAR saw_orchid = false
VAR saw_bare_desk = false
VAR saw_hatch = false
VAR pei_warned = false

=== day_four ===
It is raining, and the ministers have been up all night. They have done the sum. # bg:palace_rain # bgm:court # ambience:rain # effect:rain # chapter:DayFour # objective:Search the Emperor’s bedchamber.
If one edict is forged, an old woman dies. If four hundred and twelve are forged, they all lose their hats.
So Keeper Wen is now charged with stealing the Emperor as well.
From inside a cell. She’ll be so flattered. # speaker:lin # char:smudge:fur:scared:right
~ new_day()
- (map)
# ui:show_map # effect:clear # ambience:rain # autosave
+ [Bedchamber #place:AtBed] -> bedchamber ->
+ [Seal Pavilion #place:AtShen] -> shen_four ->
+ [Cells #place:AtWen] -> wen_four ->
+ [Night Gate #place:AtHuo] -> huo_four ->
+ [Kitchens #place:AtLuo] -> luo_four ->
+ [Bell Tower #place:AtPei] -> pei_four ->
+ [Hall of Hearing #place:AtHall] -> fourth_hearing
- -> map

=== bedchamber ===
The guard on the door has orders to admit no person. He decides that a dog may bring a guest. # bg:bedchamber
Three people had keys to this room: the Lady, the Censor and the Captain. You have time for three good looks.
~ looks = 3
- (look)
# ui:show_investigation
+ [The bed #place:Bed]
    No sign of a struggle. Whoever took him also took his slippers, his night light and the better pillow.
+ [The orchid #place:Orchid]
    ~ wit += 1
    The pot smells of broth. The orchid is not dead; it is lying along the shelf with its leaves folded. # sfx:sniff
    Eight days of pouring his soup in here, and he woke up enough to walk. # speaker:lin
+ [The desk #place:BareDesk]
    No brush, no ink, and three years of dust. Not one of those edicts was written in this room.
    Then they never came out through the hatch at all. # speaker:lin
+ [The hatch #place:Hatch]
    A hatch for trays. It has been painted shut, some years ago.
    So how did he get his dinner? There must be a fourth key. # speaker:lin
+ [Slip away] ->->
- -> look

=== shen_four ===
The pavilion is full of boxes. She is packing for a child, and only what a child could carry. # bg:palace_rain # char_hide # char:shen:robe:afraid:right # effect:rain
They will want a villain with a motive. I am so nicely dressed for it. # speaker:shen
+ “Whatever happens to the edicts, I’ll say that the boy is blameless.” # speaker:lin
    ~ shen_trust += 2
    ~ shen_hostility -= 1
    You have no rank, no money and no plan. I find that I believe you. # char:shen:robe:calm # speaker:shen
+ {wit >= 3} “One corner didn’t print. You changed the subject.” # speaker:lin
    ~ shen_trust += 1
    I hoped that you were too busy being magnificent to notice. # char:shen:robe:sly # speaker:shen
+ “Did you do it?” # speaker:lin
    ~ nerve += 1
    ~ shen_hostility += 1
    If I had ruled this country for three years, do you suppose that I should have spent them on eels? # char:shen:robe:angry # speaker:shen
    ->->
- She unknots a handkerchief. In it is a crumb of bronze. # char:shen:robe:afraid
Two years ago he was cracking walnuts with the Inner Seal. That is death, even at four. I waited for the next edict to show it. # speaker:shen # evidence:ChippedSeal
It came out perfect. So did the next. I knew then, and I went on feeding my fish. # speaker:shen
If that is any use, use it. And take my own seal. I have never chipped that. # char:shen:robe:calm # speaker:shen # card:VermilionSeal # ally:Shen
->->

=== wen_four ===
For once she is not doing anything. # bg:cell # char:wen:robe:afraid:right # ambience:cave
A bolster. He is frightened of the dark, Lin. He always has been. # speaker:wen
+ “We’ll find him. Help me think.” # speaker:lin
    ~ wit += 1
    Yes. Quite right. A forger always puts himself in. He cannot help it. # char:wen:robe:calm # speaker:wen
    And if he is very modest, he leaves himself out so carefully that it makes a hole of just his shape. # char:wen:robe:sly # speaker:wen
+ [Put Smudge through the bars.]
    ~ wen_affection += 2
    He only just fits. She holds him as she holds a first edition, and tells him that he is filthy. # char:smudge:fur:joyful:left
- If it goes badly tomorrow, the tax rolls are to be kept away from the south wall. And you are to eat vegetables. # char:wen:robe:calm # speaker:wen
That is my whole will. I have checked it twice. # speaker:wen
-> mention_vat ->
->->

=== huo_four ===
Captain Huo has searched nine hundred rooms since midnight. He is standing in the rain because he has run out. # bg:gate # char:huo:robe:angry:right # effect:rain
He didn’t go through a gate. I’d stake my beard. So he’s not out, and he’s not in. # speaker:huo
And that edict doubled my men’s rice. I never asked why. Just said thank you to a piece of paper. # char:huo:robe:afraid # speaker:huo
+ “They were hungry. You didn’t do wrong to feed them.” # speaker:lin
    ~ huo_trust += 2
    No. Only grumbled about it the once, too. At the kitchen door, waiting for the pot. # char:huo:robe:calm # speaker:huo
+ {nerve >= 2} “You guarded an empty bed, Captain. Next time, open the door.” # speaker:lin
    ~ huo_ideals += 2
    He takes it as he would take an arrow, standing up.
    Next time I will. Whatever’s written on it. # char:huo:robe:calm # speaker:huo
- Not out, and not in. What does that leave? # speaker:lin
Smudge looks at the ground between his paws. # char:smudge:fur:calm:left # sfx:sniff
Don’t say it. There’s one door down there that I’m not allowed to have thought of. # char:huo:robe:afraid # speaker:huo
->->

=== luo_four ===
Nobody in the palace has an appetite. Steward Luo is laying one tray, very exactly. # bg:kitchen # char:luo:robe:afraid:right
Who is that for? # speaker:lin
This? Habit! Isn’t it silly? I expect that I’ll eat it myself. # speaker:luo
+ [Fold the napkin for him.]
    ~ luo_affection += 2
    ~ luo_fear -= 1
    Corner to the left. So that he can reach it with the good… with the left. # char:luo:robe:calm # speaker:luo
    Have you ever carried something so full that you couldn’t put it down? You’d have to tip it, to put it down. So you just keep walking. # speaker:luo
+ {nerve >= 3} “Then eat it. Start with the soup.” # speaker:lin
    ~ luo_fear += 2
    He lifts the spoon. He looks at it for a long time.
    It wants salt. # speaker:luo
+ “What do you think the forger wants?” # speaker:lin
    ~ luo_affection += 1
    To be let off, I should think. To have one night’s sleep. But I’m no judge of people. # char:luo:robe:calm # speaker:luo
- ->->

=== pei_four ===
The Censor is standing rather near the rail. He has taken off his hat, and the rain is getting into it. # bg:tower # char:pei:plain:calm:right # effect:rain
You have soot on your sleeve. So the furnace is as bad at burning things as I am. # speaker:pei
+ “I’m going to read your letter out tonight. I came to tell you first.” # speaker:lin
    ~ pei_warned = true
    ~ pei_stance += 2
    Notice of evidence. Nobody has served it properly in years. I am absurdly touched. # char:pei:plain:sly # speaker:pei
+ “You burned the one page badly, and left it where I’d look.” # speaker:lin
    ~ pei_ideals += 2
    I have asked myself whether I meant to. I am a very evasive witness. # char:pei:plain:afraid # speaker:pei
+ {nerve >= 3} “Come away from the rail. You don’t get to adjourn this.” # speaker:lin
    ~ pei_stance += 1
    ~ pei_ideals += 1
    I was admiring the drains. But the objection is sustained. # char:pei:plain:afraid # speaker:pei
- I have sentenced sixty-one people under those edicts. If I am not a Censor, I am a man who locked up sixty-one people. # char:pei:plain:calm # speaker:pei
It is two hundred and one steps, by the way. I had not been counting the one that I stood on. # speaker:pei
->->
