"""Plays a compiled story: a graph of steps, run by a machine whose state is cheap to copy.
A story is only ever data for these steps, so it cannot run Python."""
