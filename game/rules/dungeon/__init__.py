"""The descent: floors, the things on them, walking, light as a mechanic, and Smudge's nose.
`layout` is the plain stonework, which the renderer draws from too."""
