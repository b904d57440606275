"""Large samples run in full in CI, and as a small seeded part everywhere else."""

import os

FULL = os.environ.get("INKHOUND_FULL_COUNTS") == "1"


def count(quick, full):
    return full if FULL else quick
