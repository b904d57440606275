// What is said on the fifth night. The floor SealedTomb runs these knots.

=== tomb_arrival ===
The tomb’s great door is locked. You go in by a drain, behind a dog, with your elbows.
An emperor’s tomb is built on the day that he is crowned. This one has waited thirty years, and somebody has swept it.
No friend could follow you through that. If you want one in a fight, you will have to draw them from memory.
-> DONE

=== tomb_scribe ===
{tomb_scribe > 1: -> again}
I go no farther. It is above my grade. # speaker:scribe
You never told me your name. # speaker:lin
It was on a list, and the list got wet. I was a good clerk, though. I never once wrote down what I was told to. # speaker:scribe
Is that how you died? # speaker:lin
It came up. Go on, apprentice. Return her early. # speaker:scribe
-> DONE

= again
Still here. It is my great talent. # speaker:scribe
- (ask)
* [What if I name the wrong person?]
    Then it will be written down, and be so. Ask who could, not who would. Everybody would. # speaker:scribe
* [Is anything hidden here?]
    A man takes to his tomb what he cannot bear to have read. Try where he would not want you to. # speaker:scribe
+ [Good night.]
    It has been, rather. # speaker:scribe
    -> DONE
- -> ask

=== tomb_laundry ===
A line is strung between two funeral urns. On it hang three pairs of yellow socks.
They’ve been darned. What kind of kidnapper darns? # speaker:lin
-> DONE

=== found_bowl ===
A tray has been left on the altar: broth and dumplings, in a bowl with five-clawed dragons.
You touch the side. It is warm.
Smudge does not beg. He sniffs the broth, yawns enormously, and backs away. # char:smudge:fur:scared:right # sfx:sniff
-> DONE

=== found_first_edict ===
A square of kitchen paper, soft with handling. The imperial hand is not quite right yet.
“His Majesty is tired. Let nobody laugh at him.” # speaker:lin
That’s the first one. That’s all it was. # speaker:lin
-> DONE

=== tomb_ink ===
Ink for an emperor to use in the next world. There is no label. You leave a receipt.
-> DONE

=== seal_wakes ===
{seal_wakes > 1: -> DONE}
The last guardian lifts a fist the size of a door. “Nobody has entered this tomb. It is stamped, and it is so.”
Then Nobody makes very good dumplings. # speaker:lin
-> DONE

=== tomb_opens ===
The great stamp topples, and prints its last word on the floor.
In the quiet afterwards, somebody is snoring. # char:smudge:fur:joyful:right
-> DONE

=== meet_emperor ===
{meet_emperor > 1: -> asleep}
~ emperor_found = true
The Son of Heaven is lying on his own coffin, tucked in on both sides. # cg:sleeper:zoom
Smudge puts a cold nose in the imperial ear.
Ah. We are dead. It is much the same, but the soup comes later. # cg_hide # char:emperor:robe:calm:right # speaker:emperor
You’re alive, Majesty. I am Keeper Wen’s apprentice. They sentence her tomorrow, for writing your edict. # speaker:lin
But We sent her up a tower! We were so pleased with that. # char:emperor:robe:afraid # speaker:emperor
* “Who did this to you?” # speaker:lin
    We shall not say. When Our hand went, he was the only one who did not look at it. # char:emperor:robe:calm # speaker:emperor
* “You shut your door for three years, Majesty. Somebody was bound to answer it.” # speaker:lin
    ~ nerve += 1
    Yes. You are certainly hers. # char:emperor:robe:sly # speaker:emperor
- He tries to stand. His legs consider the petition, and refer it elsewhere. # char:emperor:robe:calm
Not by the drain, We think. You will need the door opened, and Us carried. Bring friends. Have you any? # speaker:emperor
He is asleep before you have finished counting. # char_hide
-> DONE

= asleep
“Receiving attention,” says the Emperor, and turns over.
-> DONE
