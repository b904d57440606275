"""Music, ambience and effects, synthesised from scores and recipes.
`python -m build.sound [NAME...]` remakes audio/; it needs `oggenc` (Debian: vorbis-tools)."""
