"""The picture on each card, grouped by subject. `common` has the skies and the shaded form that they share.
A picture is painted round its origin. The cost covers its top left corner."""
