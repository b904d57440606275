"""The `inkhound` command: `main` reads the arguments, and a module for each subcommand does the work.
Each imports what it needs only when it runs, so that the others start quickly."""
