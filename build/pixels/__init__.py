"""Pixel art at 32 texels a metre: the sprite sheets and the dungeon's stone.
`python -m build.pixels` redraws models/sprites and models/textures."""
