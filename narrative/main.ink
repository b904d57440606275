// The spine of the campaign, and the variables that outlast a day.

EXTERNAL holds(evidence)

VAR result = "" // how the last floor, ward or duel ended
VAR visits = 0
VAR looks = 0
VAR credibility = 0

VAR wit = 0
VAR nerve = 0

VAR wen_affection = 3
VAR wen_trust = 3
VAR shen_trust = 0
VAR shen_fear = 1
VAR shen_hostility = 0
VAR pei_stance = 0
VAR pei_ideals = 2
VAR pei_hostility = 1
VAR huo_trust = 0
VAR huo_ideals = 2
VAR luo_affection = 0
VAR luo_fear = 2

VAR vat_heard_of = false
VAR vat_read = false

=== chapter_one ===
# chapter:NightOne # floor:MoonlitStair
-> day_one

// Inky has no game to ask, so it plays as if every piece had been found.
=== function holds(evidence) ===
~ return true

=== the_vat ===
It was the wet spring, the year that the ink went mouldy. # bg:archive # bgm:title # char:wen:robe:calm:right # speaker:wen
I lifted the lid of the big vat, and the ink looked back at me. # speaker:wen
Then it sneezed. # char:smudge:fur:scared:left # speaker:wen
Three days I scrubbed him. The paws never came clean, nor the tail. # char:wen:robe:sly # speaker:wen
On the fourth he walked across the tax rolls, and sat down on the one false entry. # char:smudge:fur:joyful # speaker:wen
I have had cleverer clerks. I have never had a more honest one. # char:wen:robe:calm # speaker:wen
-> DONE
