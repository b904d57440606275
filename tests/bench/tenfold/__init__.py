"""Ten times the content: a seeded generator, and what each feature costs on it against the base game.
`python -m tests.bench.tenfold --help` gives the parts one by one."""

from tests.bench.tenfold.table import tenfold

BENCHMARKS = {"tenfold": tenfold}
