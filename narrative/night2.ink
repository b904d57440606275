// What is said on the second night. The floor DrownedArchive runs these knots.

=== archive_arrival ===
The second stair ends in water. Letters drift past your ankles, all face down.
Somewhere in this is a page from the gate book. Find me a bad speller, Smudge. # speaker:lin # char:smudge:fur:calm:right # sfx:sniff
-> DONE

=== archive_scribe ===
{archive_scribe > 1: -> again}
You again! Wipe your feet. No, I see the difficulty. # speaker:scribe
This is the Department of Matters Receiving Attention. It has been under water for two hundred years. # speaker:scribe
I need a page that was torn from the gate book. And I need to read the edict. Nobody will tell me what it says. # speaker:lin
The page floated in on the tenth. The edict is under the bell, and the bell is not a reader. # speaker:scribe
-> DONE

= again
Ask. It keeps the damp off. # speaker:scribe
- (ask)
* [What is the Emperor like?]
    Nobody has seen him for three years. Trays go in, and edicts come out. It is thought to be a golden age. # speaker:scribe
* [Is anything hidden here?]
    A letter from the north sinks past me every month. Somebody has been keeping them dry, out of the way. # speaker:scribe
+ [Good night.]
    Mind the step. It is the one that is not there. # speaker:scribe
    -> DONE
- -> ask

=== archive_petitions ===
Shelf upon shelf of petitions, swollen like dumplings. The newest all ask the same thing.
“Your servant begs to see Your Majesty.” And on each one, the same answer: a promotion. # speaker:lin
-> DONE

=== found_page ===
A ruled page, torn along one edge. The writing looks as if it was done with the spear.
“Midnight. One rider out, on a good pass. Told her to wear her scarf.” # speaker:lin
Her scarf? Who says that to a courier? # speaker:lin
Mrf. # speaker:smudge # char:smudge:fur:calm:right
-> DONE

=== found_letters ===
Thirty-six letters, tied with a bowstring. Every flap has curled, as paper does over a kettle.
“Little brother, your edicts are very sensible. Are you ill?” # speaker:lin
They’re from the Marshal of the North. He never got one of them. # speaker:lin
-> DONE

=== archive_ink ===
Another stick of ink, sealed in a pickle jar. The label is hers: “If you are reading this, your socks are wet.”
-> DONE

=== bell_wakes ===
{bell_wakes > 1: -> DONE}
The bronze bell clears its throat, and the water shivers. “Ninth night. The gate stayed shut. All was well.”
The man who opened it says otherwise. # speaker:lin
-> DONE

=== true_edict ===
The bell cracks from lip to crown. Under it lies a roll of yellow silk.
“Let Our sister the Marshal come home this spring. Sent by Huo Ping.” # speaker:lin
The lines stagger like a drunk on a bridge. “Spring” is even missing its last stroke.
They think that Teacher wrote this? She would sooner be hanged for a good one. # speaker:lin
Smudge sits down on anything false. He sniffs the edict all over, and remains standing. # char:smudge:fur:calm:right # sfx:sniff
-> DONE
