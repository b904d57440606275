"""A syntax tree to a graph of steps: names are declared first, then expressions, text and weave are built.
Every problem is collected, and nothing is generated as Python source."""
