// What is said on the third night. The floor MirrorGallery runs these knots.

=== gallery_arrival ===
Forty apprentices raise forty torches. They all look as if they need sleep.
Smudge discovers forty dogs, and is outnumbered. # char:smudge:fur:scared:right # sfx:whine
-> DONE

=== gallery_scribe ===
{gallery_scribe > 1: -> again}
The Gallery of Hands! Every emperor’s writing, from first blot to last will. I do not show in the mirrors. It saves time. # speaker:scribe
The Censor wants to compare the edict with the Emperor’s real hand. # speaker:lin
Then go back far enough. A man’s hand is like his face: you want to see it before he had help. # speaker:scribe
-> DONE

= again
Over here. No, that is a mirror. No, so is that. # speaker:scribe
- (ask)
* [Why would anyone drop a stroke?]
    Haste, drink or love. In my day it was mostly the second. # speaker:scribe
* [Is anything hidden here?]
    A doctor came through once, with his bags packed. He hid something, and went off to be promoted. # speaker:scribe
+ [Good night.]
    Leave by the door that does not have you in it. # speaker:scribe
    -> DONE
- -> ask

=== gallery_schoolroom ===
A schoolroom, carried down whole. One desk is gilded. The other has a groove worn by a drumming finger.
I know that groove. She never told me that she taught him. # speaker:lin
-> DONE

=== found_copybook ===
A child’s copybook. Spring, spring, spring, spring, a turtle, spring. Not one has its last stroke.
In the margin, in red: “Finish your words, Highness.”
And under that: “It was Mother’s name. I will never write all of it, so there will be some left.”
The red brush has circled every one as correct.
Smudge. The edict has the same mistake. # speaker:lin # char:smudge:fur:calm:right
-> DONE

=== found_prescription ===
A physician’s slip, three years old, folded very small.
“A palsy of His Majesty’s right hand. For sleep, one drop in his soup, never more.” # speaker:lin
His right hand. Then who has been writing so beautifully? # speaker:lin
-> DONE

=== gallery_ink ===
A stick of ink with a child’s tooth marks in it. Her label says: “Confiscated.”
-> DONE

=== mirror_wakes ===
{mirror_wakes > 1: -> DONE}
The mirror shows you yourself, with better posture. “The Emperor’s hand is perfect. He has never dropped a stroke.”
I have a turtle here who knew him. # speaker:lin
-> DONE

=== true_file ===
The glass falls like a curtain. Behind it are the edicts of the last three years, four hundred and twelve of them.
Dykes mended. Salt tax halved. A close season for eels. And “spring”, “spring”, “spring”, with every stroke in place. # speaker:lin
Smudge licks one. Then he climbs to the top of the heap, turns round twice, and sits down. # char:smudge:fur:joyful:right
Oh, no. Not all of them. # speaker:lin
-> DONE
