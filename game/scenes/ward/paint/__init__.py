"""Paints a ward in its own units, from baked brushwork bent to the level's shapes.
The overlay, the level select and the editor all draw with it."""

ART = "models/ward/"
