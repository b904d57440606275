// The side story, read from the journal.

VAR vat_heard_of = false
VAR vat_read = false

=== the_vat ===
It was the wet spring, the year that the ink went mouldy. # bg:archive # bgm:title # char:wen:robe:calm:right # speaker:wen
I lifted the lid of the big vat, and the ink looked back at me. # speaker:wen
Then it sneezed. # char:smudge:fur:scared:left # speaker:wen
Three days I scrubbed him. The paws never came clean, nor the tail. # char:wen:robe:sly # speaker:wen
On the fourth he walked across the tax rolls, and sat down on the one false entry. # char:smudge:fur:joyful # speaker:wen
It said that a widow in Reed County owed for forty geese. I moved him. He went back. # char:wen:robe:calm # speaker:wen
So I wrote to Reed County. She had one goose, and it was dead. The collector had a new roof. # speaker:wen
The collector came in person, to have the animal drowned. He brought a sworn statement that he had been bitten. # char:wen:robe:angry # speaker:wen
He laid it on the floor, to take off his gloves. You may guess where the dog sat. # char:wen:robe:sly # speaker:wen
But rules are rules, and no dog may live in the archive. I carried him down the old stair myself, and entered him in the catalogue. # char:wen:robe:afraid # char:smudge:fur:calm # speaker:wen
“Blotter, one. Four legs. On long loan to the lower stacks.” I have taken his dinner down every night since. # char:wen:robe:calm # speaker:wen
If you are reading this, Lin, then somebody else must. He likes the crusts. # speaker:wen
I have had cleverer clerks. I have never had a more honest one. # char:wen:robe:calm # speaker:wen
-> DONE

=== mention_vat ===
{not vat_heard_of:
    ~ vat_heard_of = true
    If you cannot sleep, that animal’s history is in the back of your journal. # char:wen:robe:sly # speaker:wen
}
->->
