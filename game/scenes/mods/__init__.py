"""Mods on the screen: the Mods menu, hot reload, and the banner on which a mod's mistakes are shown.
What loads, and in what order, is settled without a screen in game/play/mods.py."""
