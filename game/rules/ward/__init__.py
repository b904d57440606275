"""Wards: draw one stroke that keeps the wasps off Smudge.
Levels, the pen, the physics on pymunk, the mode and its commands, and the solver."""
