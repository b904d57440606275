// The third day: the forgery is real, and somebody has to say so.

VAR wen_told_all = false
VAR huo_heard_snoring = false

=== day_three ===
The palace looks just as it did yesterday. Gardeners rake. Clerks run about with edicts. # bg:palace # bgm:court # ambience:garden # effect:petals # chapter:DayThree # objective:Find someone who will believe you.
Every one of them is obeying somebody, and you are the only person who wonders whom.
If I say this tonight and I’m wrong, they won’t even need a hearing. # speaker:lin
Wuf. # speaker:smudge # char:smudge:fur:calm:right # sfx:bark
~ new_day()
- (map)
# ui:show_map # effect:clear # ambience:garden # autosave
+ [Seal Pavilion #place:AtShen] -> shen_three ->
+ [Cells #place:AtWen] -> wen_three ->
+ [Night Gate #place:AtHuo] -> huo_three ->
+ [Kitchens #place:AtLuo] -> luo_three ->
+ [Bell Tower #place:AtPei] -> pei_three ->
+ [Archive #place:AtArchive] -> archive_three ->
+ [Hall of Hearing #place:AtHall] -> third_hearing
- -> map

=== shen_three ===
Lady Shen is choosing hairpins for the witness stand. She has laid them out like knives. # bg:palace # char_hide # char:shen:robe:calm:right # effect:petals
I am to swear that I know my husband’s hand. I have had so much of it lately, and so little of the rest. # char:shen:robe:sly # speaker:shen
+ [Show her the copybook, so that tonight will not surprise her.]
    ~ shen_trust += 2
    She finds the turtle, and stays there for some time. # char:shen:robe:afraid # sfx:page
    He drew one on my marriage contract. The Ministry of Rites had to hold a meeting. # char:shen:robe:calm # speaker:shen
    I shall still say what I have been told to. But you may knock it down. I shall not hold on very hard. # speaker:shen # ally:Shen
+ {nerve >= 2} “If the edicts fall, your son is not heir. You have thought of that.” # speaker:lin
    ~ shen_trust += 1
    ~ shen_hostility -= 1
    Hourly. How refreshing to be accused of the right thing. # char:shen:robe:calm # speaker:shen
    Heirs who stop being heirs do not grow old, apprentice. Remember that, when you are being right. # char:shen:robe:afraid # speaker:shen
+ “Swear carefully, my lady. I know more than I did.” # speaker:lin
    ~ nerve += 1
    ~ shen_hostility += 1
    She picks the longest pin. # char:shen:robe:angry
    ->->
- {shen_trust >= 3 and not holds("ShakyNote"): -> shen_shows_note ->}
->->

=== wen_three ===
You say nothing. You draw “spring” in the dust of the floor, and stop one stroke short. # bg:cell # char:wen:robe:calm:right # ambience:cave
~ wen_told_all = true
He was six. I was twenty-four, and had never been defied by anything so small. # char:wen:robe:sly # speaker:wen
I filed those edicts for three years before I saw it. Three years! I was so pleased that he had learned to finish his words. # char:wen:robe:angry # speaker:wen
He still sent out for books. So I put a slip in one: “Who is doing your homework?” # char:wen:robe:calm # speaker:wen
Eight days later he was at my door in a quilt, ordering me up a tower. # speaker:wen
+ “Where is he now?” # speaker:lin
    ~ wit += 1
    He has not sent for a book since, and he was in the middle of one. # char:wen:robe:afraid # speaker:wen
+ “It wasn’t your fault, Teacher.” # speaker:lin
    ~ wen_affection += 1
    It was an error in my department. But thank you. # char:wen:robe:calm # speaker:wen
- Say it tonight, then. Once a whole hall knows, nobody can hush it with a pillow. And learn from my mistakes; here is a list. # char:wen:robe:calm # speaker:wen # card:Errata
-> mention_vat ->
->->

=== huo_three ===
The wool has become a sleeve. Captain Huo knits as if he were besieging it. # bg:gate # char:huo:robe:calm:right
Orders came. If the Marshal turns up, I’m to keep her out. Minister’s orders, quoting an edict. # speaker:huo
Twenty years I’ve done what the paper said. It’s restful. # speaker:huo
+ {holds("MarshalsLetters")} [Let him read one of the Marshal’s letters.]
    ~ huo_ideals += 2
    “Are you wearing your vest.” That’s not a rebel. That’s what I’d write. # char:huo:robe:afraid # speaker:huo
+ {wit >= 2} “Did you swear your oath to the paper, or to the man?” # speaker:lin
    ~ huo_ideals += 1
    ~ huo_trust += 1
    The man. He had a cold. Shook my hand, and then apologised for it. # char:huo:robe:calm # speaker:huo
+ [Hold the wool for him.]
    ~ huo_trust += 2
    For a quarter of an hour neither of you says anything. It is the best talk that he has had all week.
- ~ huo_heard_snoring = true
Funny thing. My rounds go under his window. Three years, snoring like a sawpit. Since the tenth, nothing. # char:huo:robe:afraid # speaker:huo
Take this. Put an edge on that brush. # char:huo:robe:calm # speaker:huo # card:Whetstone
->->

=== luo_three ===
Steward Luo is pleating dumplings. Each has eleven pleats, and you could not tell one from another with a ruler. # bg:kitchen # char:luo:robe:calm:right
You’ve been reading the edicts? All of them? Oh. And, ah, what did you think? # char:luo:robe:afraid # speaker:luo
+ “They’re good. The dykes alone must have saved thousands.” # speaker:lin
    ~ luo_affection += 2
    Twenty thousand! So they say. People tell you things, when you’re holding the soup. Somebody ought to listen. # char:luo:robe:sly # speaker:luo
    He has gone quite pink. It must be the steam. # card:Mooncake
+ “Everybody got a promotion but you. Doesn’t that sting?” # speaker:lin
    ~ luo_affection += 1
    ~ wit += 1
    Me? Oh, it wouldn’t be right. It wouldn’t be… I expect that I was overlooked. # char:luo:robe:calm # speaker:luo
+ {nerve >= 2} “I think that somebody is going to hang for them.” # speaker:lin
    ~ luo_fear += 2
    The next dumpling has nine pleats. He looks at it with horror.
- Is she eating? The Keeper? I can’t seem to cook for her. I start, and then I can’t see the pot. # char:luo:robe:afraid # speaker:luo
+ “She’ll be all right. So will you.” # speaker:lin
    ~ luo_fear -= 1
    It was only meant to be for a few days. They said. I heard. # char:luo:robe:calm # speaker:luo
+ “She gets millet. She has two days left to eat it.” # speaker:lin
    ~ luo_fear += 1
    He turns away, and chops an onion that did not need it.
- ->->

=== pei_three ===
The Censor has brought his work up the tower, and has not untied it. # bg:tower # char:pei:robe:calm:right
A question of law, apprentice. Suppose that a bridge is found to be unlicensed, and the whole country is standing on it. # speaker:pei
+ “Then say so, and let them choose whether to stand there.” # speaker:lin
    ~ pei_ideals += 2
    That is what I should have answered at your age. I was insufferable. I miss it. # char:pei:robe:sly # speaker:pei
+ “Get them off it first, one at a time. I can help.” # speaker:lin
    ~ pei_stance += 2
    A practical mind. Where did you catch that? Not from her. # char:pei:robe:sly # speaker:pei
+ {wit >= 3} “How long have you known about the bridge?” # speaker:lin
    ~ pei_stance += 1
    ~ pei_ideals += 1
    ~ pei_doubts = true
    I said “suppose”. # char:pei:robe:afraid # speaker:pei
    The great bell hums a little, although there is no wind.
- I shall fight you tonight with everything that I have. If a thing can be stopped by me, it is not proved. # char:pei:robe:calm # speaker:pei
He hands you the cord from his papers. It seems to be a present. # card:BindingThread
->->

=== archive_three ===
The Emperor has a borrower’s card, like anybody else. It is filed under Heaven, Son of. # bg:archive
A book a week for forty years. Then, three years ago, the titles change: Cures for Trembling. Writing With the Left Hand. Hermits of the Southern Hills.
After that it is all ghost stories, kept a long time and returned with soup on them.
+ [Look at the last line of the card.]
    ~ wit += 1
    The ninth of this month: A Beginner’s Guide to Riding, by way of a present for somebody. And Famous Escapes, volume one.
    He never came back for volume two, Smudge. # speaker:lin # char:smudge:fur:scared:right
+ [Take down a ghost story, and read it in his place.]
    ~ nerve += 1
    It is about a man who shuts himself in a cupboard for a joke, and hears his family getting on better without him.
    One line is underscored, very crookedly. You find that you are no longer afraid of tonight. You are too angry.
- ->->
