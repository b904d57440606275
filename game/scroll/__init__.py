"""Scroll, the language that content is written in: its parser, typed schemas, linker and handler evaluator.
It knows nothing of the game, which declares its kinds, actions and queries with what is exported here."""

from game.scroll.declare import Action, Attr, Block, Definition, Dialect, Handle, Lines, Source, Text, Value, query
from game.scroll.evaluator import Evaluator, Expression, Handler
from game.scroll.handlers import unheard_events
from game.scroll.library import Library
from game.scroll.load import load
from game.scroll.patches import Change, overrides
from game.scroll.reference import reference, tag_reference
from game.scroll.schema import Slot, schema_of
from game.scroll.spelling import spell
from game.scroll.tags import parse_action

__all__ = [
    "Action",
    "Attr",
    "Block",
    "Change",
    "Definition",
    "Dialect",
    "Evaluator",
    "Expression",
    "Handle",
    "Handler",
    "Library",
    "Lines",
    "Slot",
    "Source",
    "Text",
    "Value",
    "load",
    "overrides",
    "parse_action",
    "query",
    "reference",
    "schema_of",
    "spell",
    "tag_reference",
    "unheard_events",
]
