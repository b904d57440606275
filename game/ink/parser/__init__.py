"""Ink source to a syntax tree: expressions, then the text that holds them, then lines, then files.
A mistake costs only its own line, so that one run finds them all."""
