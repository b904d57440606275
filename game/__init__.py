"""Inkhound. Data flows one way: input, command, rules, state and events, scenes.
docs/architecture.md is the map."""

__version__ = "0.1.0"
