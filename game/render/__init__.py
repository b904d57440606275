"""The window, pictures read from packs, and the lit dungeon with its filter chain.
It draws what scenes tell it to, and sends nothing back to the rules."""
