"""Scripts that make the game's assets and executables.
What they make for the game is committed; everything else goes to build/out/."""
