VAR heron_met = false

=== intro ===
~ heron_met = true
The wheel has turned for three hundred years. # char:heron # speaker:heron
* [Ask what it grinds.]
    Ink, child. What else? Take some. # char:heron:robe:sly # speaker:heron # card:MillRace
    ~ wit += 1
+ [Leave him to it.]
- -> DONE
