// The third hearing, and the turn.

VAR proved_palsy = false

=== third_hearing ===
Sunset. Word has got round, and the ministers have come in person, with cushions. # bg:hall # bgm:hearing # ambience:none # objective:Show who wrote the ninth-night edict. # autosave
Lady Shen has handled His Majesty’s papers for ten years. She will tell us how we know that this one is false. # char:pei:robe:calm:left # speaker:pei # sfx:gavel
-> opening

= recess
The ministers are laughing. I dislike the sound. # char:pei:robe:angry:left # speaker:pei # sfx:gavel
{not stroke:
    She says that he would never drop a stroke. Have you nothing that he wrote when he was young? Again. # char:pei:robe:calm # speaker:pei
- else:
    She says that his edicts drop the stroke too. Do they? You have four hundred of them. Again. # char:pei:robe:calm # speaker:pei
}
-> opening

= opening
She holds the edict by one corner, like something that the cat has brought. # hearing:ThirdHearing # char:shen:robe:calm:right
-> hand

= hand
+ [The writing shakes. The forger was evidently nervous. #statement:shen]
    Or unwell? # speaker:lin
    Forgers are so often unwell. It is the hours. # char:shen:robe:sly # speaker:shen
+ [#present:PhysiciansNote #present:ShakyNote]
    Many hands shake, apprentice. Keep that for later, and first show me whose hand this is. # char:pei:robe:calm # speaker:pei
+ [Even the seal is badly done. One corner has not printed. #statement:shen]
    Why would a corner not print? # speaker:lin
    I have no idea. Ask me something else. # char:shen:robe:afraid # speaker:shen
+ [And “spring” lacks a stroke. His Majesty would never write it so. #statement:shen]
    Never? # speaker:lin
    He had the best teacher in the empire. She is in your cells. # char:shen:robe:calm # speaker:shen
+ [#present:Copybook] -> stroke
+ [#wrong] -> overruled(-> hand)
- -> hand

= stroke
He has never written it any other way. It was his mother’s name. # speaker:lin # char:shen:robe:afraid
The oldest minister says “Good heavens, so it was,” and is hushed.
Then the forger knew his habit. Witness? # char:pei:robe:calm # speaker:pei
-> habit

= habit
+ [A habit can be copied. His teacher would know it best. #statement:shen]
    She’d copy the one stroke, and forget to copy the handwriting? # speaker:lin
    I am doing what I can with the materials. # char:shen:robe:angry # speaker:shen
+ [It proves nothing. No doubt all his edicts drop the same stroke. #statement:shen]
    No doubt? You haven’t looked? # speaker:lin
    I have taken great care not to. # char:shen:robe:afraid # speaker:shen
+ [#present:EdictFile] -> turn
+ [#wrong] -> overruled(-> habit)
- -> habit

= turn
~ edict_proved = true
Four hundred and twelve edicts, and they finish the word every time. # speaker:lin # char:shen:robe:afraid
Be very careful, apprentice. Say exactly what you mean. # char:pei:robe:afraid # speaker:pei
This edict doesn’t match the others because it is the only one that he wrote. # speaker:lin # bgm:none # effect:shake
He sent his teacher where she could not be blamed. He sat at her desk, and lit the brazier, because he was cold. # cg:ninth_night:zoom # speaker:lin
He held one hand still with the other, and he asked his sister to come home. # speaker:lin
You have been trying the wrong edict, Censor. It’s all the rest that are forged. # speaker:lin
Somewhere a cushion slides to the floor. # cg_hide # bgm:hearing
-> health

= health
+ [But why would he let another man write for him? #statement:shen]
    You knew him, my lady. What would he hide from? # speaker:lin
    Being pitied. # char:shen:robe:afraid # speaker:shen
+ [There is nothing wrong with him. We are told so every morning. #statement:shen]
    If you cannot show that he is ill, apprentice, rest. You have done enough damage for one evening. # char:pei:robe:calm # speaker:pei
+ [#present:PhysiciansNote #present:ShakyNote] -> palsy
+ [#wrong] -> overruled(-> health)
+ [Rest your case] -> the_lady
- -> health

= palsy
~ proved_palsy = true
~ pei_stance += 1
He has been ill the whole time. He can barely hold a brush. # speaker:lin
Three years. And I thought that it was something I had said. # char:shen:robe:afraid # speaker:shen
-> the_lady

= the_lady
A minister is on his feet. The lady swore to the false edicts, he says, and her son did very well out of them. # hearing
* “So did you, Minister. Weren’t you a clerk of drains?” # speaker:lin
    ~ shen_trust += 1
    ~ nerve += 1
    He sits. Behind the fan, something that might be a cough. # char:shen:robe:sly
* “It’s a fair question. Everyone who gained should answer it.” # speaker:lin
    ~ shen_hostility += 1
    ~ pei_ideals += 1
    Everyone. Yes. # char:pei:robe:afraid # speaker:pei
- There is one witness who can settle this, and it is death to knock on his door. I shall knock. Bring the lamps. # char:pei:robe:calm # speaker:pei # sfx:gavel
Sixty officials cross the palace on tiptoe. The Censor knocks, waits, and uses a key that has never been used. # bg:bedchamber # bgm:none # sfx:door
There is a shape under the quilt. Smudge jumps on to the bed, and sits down on it. # char:smudge:fur:calm:right
~ emperor_missing = true
It is a bolster. # effect:flash # char:smudge:fur:scared
Two days remain, and the empire has mislaid its Emperor. # bgm:title # objective
-> night_four
