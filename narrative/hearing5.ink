// The last hearing: name the forger, and break his story.

VAR luo_confessed = false

=== last_hearing ===
The last sunset. Each minister has a white tally and a black one, and has already warmed the black. # bg:hall # bgm:hearing # ambience:none # objective:Name the forger. # autosave
They have brought Keeper Wen up to hear it. She is reading the notices on the wall. # char:wen:robe:calm:right
Four hundred and twelve edicts, apprentice. You may name one person, once. # char:pei:plain:calm:left # speaker:pei # sfx:gavel
- (name) Who wrote them? # char_hide:wen # speaker:pei
+ [Lady Shen]
    She had a key, and the seal, and a son to raise. Smudge looks at her, and then doubtfully at you. # char:shen:robe:afraid:right
+ [Captain Huo]
    He had a key, and the run of the palace by night. Smudge looks at his great inky thumbs, and then at you. # char:huo:robe:afraid:right
+ [Censor Pei]
    He had a key, and he has confessed once already. Smudge sniffs him, and finds nothing worth licking. # char:pei:plain:afraid # char_hide:shen # char_hide:huo
+ [Steward Luo]
    He is at the back, handing round tea. He has never been given anything. Smudge is already looking at him. # char:luo:robe:calm:right
    + + [Say the name.] -> accused
    + + [Think again.] -> name
- + [Say the name.] -> wrong_name
+ [Think again.] -> name

= wrong_name
You say it. You lay out your papers, and they lie there, being about somebody else. # bgm:none
I am sorry. It does not fit, and I cannot give you another. # char:pei:plain:afraid # speaker:pei # sfx:gavel
At the back of the hall, a teacup is rattling in its saucer.
-> road_south

= accused
~ forger_named = true
The man who carries the trays. Steward Luo. # speaker:lin
The hall laughs. It is the first thing that the ministers have enjoyed all week.
Me? But I’m the one who gets muddled! # char:luo:robe:afraid # speaker:luo # objective:Break the steward’s testimony, for good.
{shen_trust >= 4 && shen_hostility <= 1 && not shen_helps:
    I should like to hear it. Does anybody wish to tell me that I may not? # char:shen:robe:angry:right # speaker:shen
}
A minister objects that the man is a servant, and cannot be supposed to have done anything.
Then it will not take long. Come forward, Steward. # char:pei:plain:sly # speaker:pei
-> opening

= recess
Breathe, apprentice. He has had three years to prepare, and you have had no sleep. # char:pei:plain:calm:left # speaker:pei # sfx:gavel
{
- not warm:
    He says that he has cooked nothing for His Majesty. What did you find last night? Again. # speaker:pei
- not dough:
    He says that the seal was never in his kitchen. What is that mould made of? Again. # speaker:pei
- else:
    He says that he was treated like everyone else. Whom did the edicts reward? Again. # speaker:pei
}
-> opening

= opening
He will not put down the tray. # hearing:LastHearing # char:luo:robe:calm:right
-> trays

= trays
+ [I only ever put things through the hatch. #statement:luo]
    {saw_hatch: The hatch is painted shut.|And the edicts just appeared?} # speaker:lin
    It’s a very discreet hatch. # char:luo:robe:afraid # speaker:luo
+ [#present:SupperBowl] -> warm
+ [I haven’t cooked him a thing since he vanished. Where would I take it? #statement:luo]
    Does anyone else here make eel dumplings? # speaker:lin
    Certainly not! They were my idea. # char:luo:robe:angry # speaker:luo
+ [#present:SupperBowl] -> warm
+ [#wrong] -> overruled(-> trays)
- -> trays

= warm
Eel dumplings, in the Emperor’s bowl, in the Emperor’s tomb. They were still warm. # speaker:lin # char:luo:robe:afraid
An offering! For the future! # speaker:luo
The laughter has thinned. Continue. # char:pei:plain:sly # speaker:pei
-> polish

= polish
+ [I can barely write. I do labels. #statement:luo]
    {saw_cakes: You do eight dead poets, in icing.|Who wrote out your speech for the first hearing?} # speaker:lin
    That’s not writing, that’s garnish. # char:luo:robe:afraid # speaker:luo
+ [#present:NeatPage #present:FirstEdict]
    That smells of a kitchen, I grant you. But a hand is not enough to make an edict. Put the seal in his. # char:pei:plain:calm # speaker:pei
+ [And the seal has never been anywhere near my kitchen. #statement:luo]
    On the first day you said that it was often polished. Who polishes it? # speaker:lin
    Once! With vinegar! In the, ah, corridor. # char:luo:robe:afraid # speaker:luo
+ [#present:SealMould #present:FoundersBill] -> dough
+ [#wrong] -> overruled(-> polish)
- -> polish

= dough
The second seal was cast from a lump of dough. My dog has been trying to eat this case all week. # speaker:lin # char:luo:robe:afraid
Sesame on the gate page. Eels in the statutes. I have been trying a case against a menu. # char:pei:plain:angry # speaker:pei
-> motive

= motive
+ [But why would I? Forgers want things. #statement:luo]
    What do you want? # speaker:lin
    For everybody to have had enough. # char:luo:robe:calm # speaker:luo
+ [Those edicts treated me just the same as everyone else. #statement:luo]
    What did they give you? # speaker:lin
    Oh, I forget. Something nice. # char:luo:robe:afraid # speaker:luo
+ [#present:EdictFile] -> hole
+ [#wrong] -> overruled(-> motive)
- -> motive

= hole
Everyone who grumbled over a bowl of soup got what they wanted. Every officer in the palace, but one. # speaker:lin # char:luo:robe:afraid
You left yourself out, Steward. It’s the only stroke you ever dropped. # speaker:lin
Smudge walks the whole length of the red carpet, and sits down on Luo’s foot. # cg:unmasked:zoom # bgm:none
The tray tips. Among the cups and dumplings, something small and bronze rings on the floor. # sfx:shatter # effect:shake
It could have been planted, says a minister. Unless the fellow admits it, it is all rather circumstantial. # cg_hide # bgm:hearing
{
- luo_helps:
    Luo looks at you. You nod.
    -> confession
- luo_fear >= 6:
    But five days of you have worn him through, and he goes like a wet paper bag.
    -> confession
}
-> last_word

= last_word
+ [I never knew that he was ill. Nobody gave me any bottle. #statement:luo]
    He’s just a good sleeper. # char:luo:robe:afraid # speaker:luo
+ [#present:PhysiciansNote] -> cornered
+ [Somebody dropped that seal on my tray. I never paid for it. #statement:luo]
    On my wages? What would I pay with? # char:luo:robe:afraid # speaker:luo
+ [#present:FoundersBill] -> cornered
+ [Whoever began this was wicked, and only wanted power. #statement:luo]
    He believes that one, poor man. If you have nothing that answers him, rest. # char:pei:plain:calm # speaker:pei
+ [#present:FirstEdict] -> cornered
+ [#wrong] -> overruled(-> last_word)
+ [Rest your case]
    Luo shuts his mouth, and for once nothing comes out of it. # hearing
    -> the_vote
- -> last_word

= cornered
You do not read it out. You only hold it where he can see.
-> confession

= confession
~ luo_confessed = true
He dropped his spoon. That’s all it was. He looked at it, and he said, “Luo, don’t let them see.” # hearing # bgm:title # char:luo:robe:afraid # speaker:luo
So I did one. And then there was a flood, and somebody had to say mend the dyke. # speaker:luo
Then he wanted to come out, and I’d done ninety. So I made it two drops. # speaker:luo
I told myself that he needed the rest. I told myself that she’d only be in there a day or two. I’m very convincing. It’s all my own. # speaker:luo
-> the_vote

= the_vote
{helpers() >= 2: -> the_emperor}
You look at the doors. Nobody comes through them. # char_hide:luo
{luo_confessed: -> letter_of_the_law}
No confession, and no Emperor. The black tallies go into the jar like hail.
-> road_south

= the_emperor
The ministers reach for their tallies. Then the doors open, and there is a smell of cellars. # char_hide # sfx:door
{pei_helps: The Censor’s warrant comes first, carried by two astonished inspectors of drains.}
{shen_helps: Lady Shen has cobwebs in her hair, and the Inner Seal in her fist.}
{huo_helps: Captain Huo is bent double, under what seems to be a heap of bedding.}
{luo_helps: Somebody has made a great deal of very strong tea.}
Do not get up. We have only just managed it Ourselves. # char:emperor:robe:calm:left # speaker:emperor # bgm:title
He takes his right hand out of the quilt, and holds it up where everyone can watch it shake.
There. That is what it does. We wrote the edict of the ninth, and it took Us two hours. # speaker:emperor
{luo_confessed: -> missing_stroke}
Luo? Have you anything to tell Us? # char:luo:robe:afraid:right # speaker:emperor
I get muddled, Majesty. # speaker:luo
Ah. We could have forgiven it, if you had said it. # char:emperor:robe:angry # speaker:emperor
-> letter_of_the_law
