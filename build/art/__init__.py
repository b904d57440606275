"""The ink-wash pictures, painted as SVG by a small brush library and baked into models/.
A module joins in by naming its pictures in a `PICTURES` table; see `picture.py`."""
