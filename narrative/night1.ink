// What is said on the first night. The floor MoonlitStair runs these knots.

VAR smudge_greeting = ""

=== meet_smudge ===
Something small and ink-stained sits in the moonlight, chewing a decree.
That is three hundred years old. # speaker:lin # char:smudge:fur:calm:right
Mrf. # speaker:smudge
* [Offer him your rice cake]
    ~ smudge_greeting = "cake"
    The cake is gone before you let go of it. He leaves an inky paw print on your sleeve, as a receipt. # char:smudge:fur:joyful:right # sfx:bark
* [Let him smell Keeper Wen’s brush]
    ~ smudge_greeting = "brush"
    He sniffs it from tip to cord, then looks north and whines. He knows her ink. # char:smudge:fur:calm:right # sfx:sniff
- So you’re the pup who fell in the vat. Teacher says you can smell old writing through a wall. # speaker:lin
She stands trial in five days, Smudge. What could clear her is down here. Will you help me find it? # speaker:lin
Wuf! # speaker:smudge # char:smudge:fur:joyful:right # sfx:bark
A hum rises from the north arch. The tomb wasps can smell ink too. # char:smudge:fur:scared:right # sfx:whine
Stay close. Whatever this brush draws turns solid. # speaker:lin
-> DONE

=== first_ward_stands ===
The wasps give up the arch. Your stroke stays where you drew it, shining.
-> DONE

=== ghost_scribe ===
{ghost_scribe > 1: -> again}
A visitor! Name, rank and purpose. No, wait. My brush has been dead as long as I have. # speaker:scribe
Lin, apprentice to Keeper Wen. They say she forged an edict, and sealed it in the archive on the ninth night. # speaker:lin
Wen? She returns things early. Impossible. # speaker:scribe
Every record the palace wants forgotten sinks down here. Try the copy room, past the lion door. # speaker:scribe
The key is in the stacks. They open when both braziers burn: nobody may read in a bad light. # speaker:scribe
-> DONE

= again
Yes? I have all night. I have all of them. # speaker:scribe
- (ask)
* [Who else has come down?]
    Someone came to burn a book. Soft shoes, and no idea how to lay a fire. # speaker:scribe
* [Is anything hidden here?]
    The old keepers wrote their secrets in moon-ink, where the moon never falls. Then they bought mirrors. # speaker:scribe
* [What lies at the far end?]
    A bronze watchman. It guards whatever is filed with it, true or not. Bring it a better record. # speaker:scribe
+ [Good night.]
    If you are lost, ask the dog. # speaker:scribe
    -> DONE
- -> ask

=== burnt_room ===
Ash lies on the desks. It is only days old.
-> DONE

=== found_ledger ===
The archive’s loan register. Half of it has been burned.
“Ninth day, dusk. The Inner Seal, signed out to…” The name is burnt away. # speaker:lin
“Returned at dawn.” So the seal wasn’t in the archive that night at all! # speaker:lin
Wuf! # speaker:smudge # char:smudge:fur:joyful:right # sfx:bark
Freed of the book’s weight, the desk lifts a little. A chain runs, somewhere to the east.
-> DONE

=== moth_gallery ===
Another nest. One wasp is as big as a plum, and it cannot take its eyes off your torch. # char:smudge:fur:scared:right # sfx:whine
Then let’s give it a flame of its own, before I draw. # speaker:lin
-> DONE

=== moon_glyph ===
“Who puts out her own light may read by heaven’s.” # speaker:lin
The west door agrees.
-> DONE

=== found_ink ===
A stick of pine-soot ink, wrapped in Keeper Wen’s own handwriting: “For whoever is curious enough.”
-> DONE

=== found_tally ===
Half of a bronze pass for the Night Gate, stamped for midnight on the ninth.
Someone went through that gate, and someone else still has the other half. # speaker:lin
-> DONE

=== guardian_wakes ===
{guardian_wakes > 1: -> DONE}
The bronze watchman unrolls its record. “Ninth night. Keeper Wen sat in the archive with the Inner Seal, from dusk to dawn.”
With the seal? I have a ledger here that says otherwise. # speaker:lin
Grrr. # speaker:smudge # char:smudge:fur:calm:right # sfx:bark
-> DONE

=== true_roll ===
The false roll peels away like wet paper. Under it lies an older hand.
“Keeper Wen: in the bell tower from dusk to dawn, copying star tables.” # speaker:lin
She was never near the archive. We have it, Smudge! # speaker:lin
{smudge_greeting == "cake": He looks at your sleeve, in case this calls for another cake.|He leans on the hand that holds her brush.} # char:smudge:fur:joyful:right
-> DONE
