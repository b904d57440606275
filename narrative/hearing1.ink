// The first hearing. Each statement is a choice; a `present` choice answers the statement above it.

VAR proved_rider = false
VAR named_shen = false

=== first_hearing ===
Sunset. The hall smells of lacquer, and of people trying not to be noticed. # bg:hall # bgm:hearing # ambience:none # objective:Break the steward’s testimony. # autosave
The edict was sealed in the archive on the ninth night. The accused had the room, the seal and the skill. # char:pei:robe:calm:left # speaker:pei # sfx:gavel
Steward Luo saw her at it. The apprentice may question him, briefly. # char:luo:robe:calm:right # speaker:pei
-> opening

= recess
Enough. You are throwing paper at a witness. # char:pei:robe:angry:left # speaker:pei # sfx:gavel
{not tower:
    He says where she sat all night. Does the watch agree? From the beginning, steward. # char:pei:robe:calm # speaker:pei
- else:
    He says where the seal lay all night. Is there no register of such things? From the beginning, steward. # char:pei:robe:calm # speaker:pei
}
-> opening

= opening
Hear each statement. Press it for more, or present the evidence that proves it false. # hearing:FirstHearing # char:luo:robe:calm:right
-> supper

= supper
+ [At midnight on the ninth I carried supper to the archive. #statement:luo]
    Eel dumplings. I remember because they were my idea. # char:luo:robe:sly # speaker:luo
+ [There was a lamp burning inside. I saw it under the door. #statement:luo]
    Under the door? So the door was shut. # speaker:lin
    At first! Then it was, ah, less shut. # char:luo:robe:afraid # speaker:luo
+ [Keeper Wen sat at her desk, as she had all night. #statement:luo]
    {luo_slipped: This morning you said that her supper stayed outside until dawn.|You saw her face?} # speaker:lin
    She was in that room and nowhere else. It’s in the watch roll! # char:luo:robe:afraid # speaker:luo
+ [#present:WatchRoll] -> tower
+ [#wrong] -> overruled(-> supper)
- -> supper

= tower
This is the watch’s own roll. She was in the bell tower from dusk to dawn. # speaker:lin # char:luo:robe:afraid
{tower == 1:
    ~ pei_stance += 1
}
It differs from my copy. It is also older than my copy. How irritating. # char:pei:robe:sly # speaker:pei
I may have seen a cloak! On a chair! But it comes to the same thing. # speaker:luo
-> seal

= seal
+ [She could have sealed it earlier, and gone up afterwards. #statement:luo]
    The edict is dated to the midnight bell, steward. Do not improve on my case. # char:pei:robe:angry # speaker:pei
+ [The seal never left the archive, and only she has the key. #statement:luo]
    Would there be a record, if it had left? # speaker:lin
    In the loan register. Which is lost, sadly. Quite lost. # char:luo:robe:sly # speaker:luo
+ [#present:ScorchedLedger] -> loan
+ [#wrong] -> overruled(-> seal)
- -> seal

= loan
~ alibi_proved = true
Signed out at dusk, and back at dawn. The seal was the only one of us who went out that night. # speaker:lin # char:luo:robe:afraid
{loan == 1:
    ~ pei_stance += 1
}
That was supposed to be… That is extensively burnt. Go on, steward. # char:pei:robe:afraid # speaker:pei
-> gates

= gates
+ [Then it was borrowed to be polished. It’s often polished. #statement:luo]
    At night? # speaker:lin
    It’s a very shy seal. # char:luo:robe:afraid # speaker:luo
+ [No harm was done. Nothing left the palace that night. #statement:luo]
    The Night Gate’s book is blank. Unless you have something better, apprentice, rest your case. # char:pei:robe:calm # speaker:pei
+ [#present:GateTally #present:MidnightCourier] -> rider
+ [#wrong] -> overruled(-> gates)
+ [Rest your case] -> the_name
- -> gates

= rider
~ proved_rider = true
A courier rode out through the Night Gate at midnight, while the seal was loose. # speaker:lin
The steward sits down, although there is no chair. # char_hide:luo # effect:shake
-> the_name

= the_name
One question remains. Who signed that seal out? # hearing # char:pei:robe:calm:left # char:shen:robe:calm:right # speaker:pei
Across the hall, a fan has stopped moving.
* “The name is burnt, Censor. I will not guess with a life.” # speaker:lin
    ~ pei_ideals += 1
    ~ shen_trust += 1
    A scruple. I had one myself, once. # char:pei:robe:sly # speaker:pei
    -> verdict
* “Ask the Keeper of the Inner Seals.” # speaker:lin
    ~ named_shen = true
    ~ shen_hostility += 2
    {shen_confided: I told you about my son.|How brave, with so little in your hands.} # char:shen:robe:angry # speaker:shen
    -> accusation

= accusation
{holds("WaxCrumbs"):
    You set the red wax on the table. Only one pavilion is allowed that colour. # char:shen:robe:afraid
    Lady Shen will keep to her rooms. And whoever she obeyed now knows how close you are. # char:pei:robe:calm # speaker:pei
- else:
    On no evidence at all? Then I did not hear it. But she did. # char:pei:robe:angry # speaker:pei
}
The hearing is adjourned. # speaker:pei # sfx:gavel
Four days remain. The one person who knew the way has shut her door. # bg:palace_night # bgm:title # char:smudge:fur:scared:right
-> below

= verdict
{proved_rider:
    I shall send men down that courier’s road. Until they return, nobody lays a hand on Keeper Wen. # char:pei:robe:calm # speaker:pei # sfx:gavel
    Four days remain. For the first time, someone in that hall is afraid of you. # bg:palace_night # bgm:title # char:smudge:fur:joyful:right
- else:
    You have shown me a hole, and not what went through it. The accused has one more day. # char:pei:robe:calm # speaker:pei # sfx:gavel
    Four days remain. Somebody left the palace that night, and you could not prove it. # bg:palace_night # bgm:title # char:smudge:fur:calm:right
}
-> below

= below
Somebody tore a page out of the gate book, and what the palace throws away sinks. Smudge is already at the head of the stair. # objective # sfx:sniff
-> night_two
