"""Half-length portraits, facing left: one module to a sitter, and the parts that all faces share.
Each is drawn on a 600x800 sheet with the eyes near (270, 245); any writing is symmetrical, to bear mirroring."""
