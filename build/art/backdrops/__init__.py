"""Full-screen paintings, one module to a place.
The dialogue box hides the bottom 150 units, and a portrait may stand at either side."""
