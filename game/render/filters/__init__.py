"""The filter chain: what happens to the lit scene on its way to the window.
Content declares the filters and their order; this runs them."""

from game.render.filters.chain import Chain

__all__ = ["Chain"]
