"""Full-screen paintings: one module to a place, and the furnishings that they share.
The dialogue box hides the bottom 150 units, and a portrait may stand at either side."""
