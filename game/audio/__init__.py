"""Sound: effects, and music and ambience that cross-fade. With no sound device it stays silent."""
