"""The running game: commands and ticks going in, events coming out, and what is kept on disk.
Everything here works with no screen."""
