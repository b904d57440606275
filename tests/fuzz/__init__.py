"""Coverage-guided fuzzing of what reads users' files: `python -m tests.fuzz TARGET [--minutes N]`. Needs atheris.
Any input may be refused with a ContentError; any other exception is a fault."""
