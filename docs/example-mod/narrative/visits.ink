VAR heron_told = false

=== pond ===
A heron stands in the shallows. {heron_met: He winks.} # bg:palace # char:heron
-> DONE

=== mill_tale ===
There is a stair behind the millpond. # floor:Mill
You come up with wet feet.
-> DONE
