"""Guardian duels: their Scroll kinds, the table that plays them, and the deck kept between them.
`rules.DuelRules` is what a screen reads; `moves` and `commands` are what it sends."""
