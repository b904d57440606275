"""The lit dungeon: stone, sprites, props, fire and moon, seen through the filter chain.
Scenes use `Diorama` and the handles that it gives out; docs/architecture.md follows one frame."""

from game.render.diorama.diorama import Diorama
from game.render.diorama.fire import Sconce
from game.render.diorama.glows import Glyph
from game.render.diorama.props import Prop
from game.render.diorama.sprites import Sprite
from game.render.diorama.stage import Piece
from game.render.diorama.warm_up import warm_up

__all__ = ["Diorama", "Glyph", "Piece", "Prop", "Sconce", "Sprite", "warm_up"]
