"""Benchmarks beside their peers: `python -m tests.bench [NAME...] [--json]`.
A module here joins in by having `BENCHMARKS`, a dictionary from name to a function that returns a `Result`."""
