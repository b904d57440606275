// Each night from the second, somebody leaves Lin's supper at the head of the stair.

=== second_parcel ===
On the top step is a parcel, still warm. Two buns and a bone. # bg:archive # char:smudge:fur:joyful:right
The label is in your teacher’s writing: “Eat something.”
That’s just like her. # speaker:lin
You are halfway down, and halfway through a bun, before you wonder where she got the brush.
You stop on a landing to sort your cards. Tonight’s guardian will be older, and the stars from your wards will buy better.
You will find your deck in the pause menu, whenever you have stars to spend. # ui:show_deck
->->

=== third_parcel ===
Another parcel is waiting on the stair. This label is in Captain Huo’s writing: “Keep your strength up.” # bg:archive # char:smudge:fur:calm:right
It is spelled correctly.
He’s been in the hall since sunset, Smudge. We were looking at him. # speaker:lin
Smudge sits down on the label, and eats the bone. He sees no contradiction. # char:smudge:fur:joyful
->->

=== fourth_parcel ===
Tonight’s parcel has a pair of dry socks in it. You turn the label over, and the hair rises on your neck. # bg:archive # char:smudge:fur:scared:right
“Do be careful down there. Perhaps don’t go any farther.” It is in your own hand, on one of its good days.
The forger knows where we go. He has known all week, and he could have locked this door on any night he liked. # speaker:lin
Instead he has cut the crusts off, and wrapped them separately for the dog.
I wish he were easier to hate. # speaker:lin # char:smudge:fur:calm
->->

=== fifth_parcel ===
The last parcel is the biggest. It is the sort of meal that people cook when they do not know what else to do. # bg:archive # char:smudge:fur:calm:right
The writing on the label is round, slow and a little crooked. You have never seen it before, on anything.
“He likes the light left on.”
It isn’t a copy of anyone, Smudge. I think that this is what his own looks like. # speaker:lin
You put the label in your sleeve, but not with the evidence.
->->
