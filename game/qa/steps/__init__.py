"""The steps that a script can take and the paths that it can expect on, a module for each part of the game."""
