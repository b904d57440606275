// The second hearing: Captain Huo tries to lie.

VAR cleared_marshal = false
VAR stood_by_huo = false

=== second_hearing ===
Sunset. Captain Huo stands before the bench like a barn that has been asked to dance. # bg:hall # bgm:hearing # ambience:none # objective:Get the truth from Captain Huo. # autosave
{proved_rider:
    My men rode a day up the north road, and never saw the courier’s dust. So I must ask the gate. # char:pei:robe:calm:left # speaker:pei # sfx:gavel
- else:
    It seems that somebody did leave the palace. The stables are short of a horse. So I must ask the gate. # char:pei:robe:calm:left # speaker:pei # sfx:gavel
}
If the accused did not write the edict, she may still have sent it. Captain, who rode? # speaker:pei
-> opening

= recess
Stop. The Captain is a poor liar, and you are making him look gifted. # char:pei:robe:angry:left # speaker:pei # sfx:gavel
{not scarf:
    He says that he did not know the rider. Would he have written that page about a stranger? Again. # char:pei:robe:calm # speaker:pei
- else:
    He says what the rider carried. One paper says for itself who carried it. Again. # char:pei:robe:calm # speaker:pei
}
-> opening

= opening
He takes a deep breath, and addresses the ceiling. # hearing:SecondHearing # char:huo:robe:calm:right
-> stranger

= stranger
+ [One rider went out. The pass was good, so I opened. #statement:huo]
    Good how? # speaker:lin
    Old. A bronze tiger, the kind he used to keep by his bed. Haven’t seen one in three years. # char:huo:robe:calm # speaker:huo
+ [It was a stranger. Some man. We didn’t speak. #statement:huo]
    Describe him. # speaker:lin
    Tall. Short. Beard. Good seat on a horse, really lovely, heels down. # char:huo:robe:afraid # speaker:huo
+ [#present:GatePage #present:NinthEdict] -> scarf
+ [I shut the gate and thought no more about it. #statement:huo]
    The sentries say that you stood in the road until dawn. # speaker:pei
    Checking the road. # char:huo:robe:angry # speaker:huo
+ [#wrong] -> overruled(-> stranger)
- -> stranger

= scarf
The rider was Huo Ping, and you told her to wear her scarf. # speaker:lin # char:huo:robe:afraid
It was a cold night. # cg:rider:pan # speaker:huo
She didn’t look back. I taught her that. Wish I hadn’t. # speaker:huo
Your daughter. Go on, Captain, and carefully. # cg_hide # char:pei:robe:calm # speaker:pei
-> errand

= errand
+ [She’s a child. She likes a gallop. #statement:huo]
    At midnight, with an imperial pass? # speaker:lin
    She’s advanced. # char:huo:robe:afraid # speaker:huo
+ [All she carried was a letter to her aunt. Nothing to do with any edict. #statement:huo]
    Has she an aunt? # speaker:lin
    Could have. # char:huo:robe:afraid # speaker:huo
+ [#present:NinthEdict] -> named
+ [Keeper Wen never spoke to her that night. #statement:huo]
    That one’s true. Felt different, saying it. # char:huo:robe:calm # speaker:huo
+ [#wrong] -> overruled(-> errand)
- -> errand

= named
~ rider_named = true
“Sent by Huo Ping.” The edict names its own courier. # speaker:lin # char:huo:robe:afraid
That text is under seal, and I shall not ask why it is damp. # char:pei:robe:sly # speaker:pei
What forger writes down her accomplice, Censor? And then files a copy, under the right date? # speaker:lin
A very stupid one, or a person who did not think it a crime. But the ministers have a theory. I am obliged to recite it. # char:pei:robe:calm # speaker:pei
-> marshal

= marshal
+ [The Marshal wants the throne, and needed an excuse to march. #statement:pei]
    Do you believe that? # speaker:lin
    I said that I would recite it. # char:pei:robe:sly # speaker:pei
+ [She cares nothing for her brother. She has not written in three years. #statement:pei]
    Nothing from her is in the files. If you have not found otherwise, rest your case. # char:pei:robe:calm # speaker:pei
+ [#present:MarshalsLetters] -> letters
+ [#wrong] -> overruled(-> marshal)
+ [Rest your case] -> the_captain
- -> marshal

= letters
~ cleared_marshal = true
~ pei_stance += 1
~ huo_ideals += 1
She wrote every month. Somebody opened them all, and dropped them down a hole. # speaker:lin
Somebody who stands between the Emperor and his post. The ministers will need a new theory. They have several. # char:pei:robe:afraid # speaker:pei
-> the_captain

= the_captain
There remains a captain who has lied to this bench, and a gate book that has been altered. # hearing # char:pei:robe:calm # speaker:pei
Not by me. Look at it. I couldn’t write that well if you held the brush. # char:huo:robe:angry # speaker:huo # evidence:NeatPage
* “He lied for his child, Censor. Charge me instead; I made him say it.” # speaker:lin
    ~ huo_trust += 2
    ~ stood_by_huo = true
    I have only the one cell, and your school is already in it. Stand down, Captain. # char:pei:robe:sly # speaker:pei
* “Let him correct his testimony, and let the record show both.” # speaker:lin
    ~ pei_ideals += 1
    ~ huo_ideals += 1
    Both. Yes. I’d like it written down that I was bad at it. # char:huo:robe:calm # speaker:huo
- So. Somebody in this palace can write in any hand that he likes. And yet the edict looks as if it was done in a cart. # char:pei:robe:calm # speaker:pei
Tomorrow we compare it with His Majesty’s own. Adjourned. # speaker:pei # sfx:gavel
Three days remain. Why would so good a forger make so bad a forgery? # bg:palace_night # bgm:title # char:smudge:fur:calm:right # objective
-> night_three
