// What is said on the fourth night. The floor BronzeFoundry runs these knots.

=== foundry_arrival ===
Heat climbs the stair to meet you. Every seal of the dynasty was born down here.
Four hundred and twelve edicts, and each one sealed. With what, Smudge? # speaker:lin # char:smudge:fur:calm:right
-> DONE

=== foundry_scribe ===
{foundry_scribe > 1: -> again}
Warm, is it? I am told that it is warm. # speaker:scribe
The Emperor is missing. He hasn’t… come your way? # speaker:lin
Dead? Certainly not. There would have been a form. # speaker:scribe
Look for the mould. A founder will melt down his own mother, but he never throws away a mould. # speaker:scribe
-> DONE

= again
Stand back from the edge. We are not hiring. # speaker:scribe
- (ask)
* [Has Soft Shoes been back?]
    The one who cannot lay a fire? He posted a letter into the furnace, and bowed to it. Thin man. Wide hat. # speaker:scribe
* [Is anything hidden here?]
    The founder kept two sets of books. The honest set is the one behind the wall. # speaker:scribe
+ [Good night.]
    Your dog is smoking slightly. # speaker:scribe
    -> DONE
- -> ask

=== foundry_tracks ===
A path runs through the soot, worn by one pair of feet. It goes on down, toward the tombs.
Short steps, and very level. Somebody was trying not to spill. # speaker:lin
-> DONE

=== found_mould ===
A pale lump, baked hard. Pressed into it, backwards, is the Inner Seal.
So there are two. One in the archive, and one in somebody’s sleeve. # speaker:lin
There is a crunch. # char:smudge:fur:joyful:right
Drop it! That is evidence! Since when do you eat clay? # speaker:lin
-> DONE

=== found_bill ===
A wooden tag on a spike. “To casting one small seal, and forgetting it. Paid in full.”
You turn it over to see the price. Then you turn it back, and stand there for a while.
Forty eel dumplings. # speaker:lin
-> DONE

=== foundry_ink ===
Furnace-soot ink, the blackest there is. Her label says: “You have come a long way. Have you eaten?”
-> DONE

=== furnace_wakes ===
{furnace_wakes > 1: -> DONE}
The furnace opens one red eye. “One Inner Seal was cast. There has never been another.”
Here is its twin’s cradle. Most of it. # speaker:lin
-> DONE

=== true_letter ===
The fire sinks. On the grate lies one letter that it could not stomach.
“The seal was not borrowed once in three years. I know what that makes the edicts. I have burnt the register.” # speaker:lin
You know that thin, upright hand. It signed the charge against your teacher.
Censor Pei. He knew before he ever opened the hearing. # speaker:lin # char:smudge:fur:scared:right # sfx:whine
-> DONE
