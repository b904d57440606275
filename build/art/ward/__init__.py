"""The pictures of the ward screen. Each is drawn round the origin, which lands in the middle of its file,
so the game places any of them by its centre."""
