"""The game itself, with no screen and no clock: commands change state and raise events.
`world` joins the four parts (story, dungeon, ward, duel); `base` is what they share."""
