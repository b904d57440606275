"""Tools for testers: `.play` scripts and their reports, replays of bug bundles, and the soak bot.
All of it runs with no screen; the scenes are imported only to render."""
