// The spine of the campaign, and the variables that outlast a day.

// The game reads every file by itself. These lines are for Inky and `inkhound ink`.
INCLUDE court.ink
INCLUDE night1.ink
INCLUDE day1.ink
INCLUDE hearing1.ink
INCLUDE night2.ink
INCLUDE day2.ink
INCLUDE hearing2.ink
INCLUDE night3.ink
INCLUDE day3.ink
INCLUDE hearing3.ink
INCLUDE night4.ink
INCLUDE day4.ink
INCLUDE hearing4.ink
INCLUDE night5.ink
INCLUDE day5.ink
INCLUDE hearing5.ink
INCLUDE endings.ink
INCLUDE parcels.ink
INCLUDE vat.ink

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

// How far the case has come. These open and close the journal’s leads.
VAR wen_accused = true
VAR alibi_proved = false
VAR rider_named = false
VAR edict_proved = false
VAR emperor_missing = false
VAR emperor_found = false
VAR forger_named = false

-> chapter_one

=== chapter_one ===
# chapter:NightOne # floor:MoonlitStair
-> day_one

=== night_two ===
-> second_parcel ->
# bg:none # effect:clear # chapter:NightTwo # floor:DrownedArchive
-> day_two

=== night_three ===
-> third_parcel ->
# bg:none # effect:clear # chapter:NightThree # floor:MirrorGallery
-> day_three

=== night_four ===
-> fourth_parcel ->
# bg:none # effect:clear # chapter:NightFour # floor:BronzeFoundry
-> day_four

=== night_five ===
-> fifth_parcel ->
# bg:none # effect:clear # chapter:NightFive # floor:SealedTomb
-> day_five

// Inky has no game to ask, so it plays as if every piece had been found.
=== function holds(evidence) ===
~ return true
