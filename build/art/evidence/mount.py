"""Sets a drawing in the middle of an evidence picture, which is named after its function."""

from collections.abc import Callable

from build.art.picture import Picture
from build.art.svg import group


def mounted(*drawings: Callable[[], str]) -> dict[str, Picture]:
    def exhibit(draw: Callable[[], str]) -> Picture:
        return Picture(lambda: group(draw(), at=(120, 120), scale=0.98, fx="rough"), (240, 240))

    return {f"evidence/{draw.__name__}.png": exhibit(draw) for draw in drawings}
