"""The picture on each card, grouped by subject. `ground` has the skies and the outlined form that they share.
A picture is painted round its origin. The cost covers its top left corner."""
