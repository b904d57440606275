"""Ten times the content: a seeded generator, and what each feature costs on it against the base game.
`python -m tests.bench.tenfold FOLDER [--seed N]` writes the mod and what a player of it would have stored."""
