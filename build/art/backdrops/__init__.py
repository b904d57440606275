"""Full-screen paintings, one module to a place or an event.
The dialogue box hides the bottom 150 units, and a portrait may stand at either side."""
