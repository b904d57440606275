"""For translators: lists every text that a player can read, brings catalogues up to date, and checks them.
Playing needs none of it; `game.play.words` does the looking up."""
