"""Scripted playthroughs: reading `.play` files, their steps, and running them with or without a screen."""
