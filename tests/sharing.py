"""The base game's files never change, so what is slow to make from them is made once for all the tests.
Whatever comes from a mod is made afresh."""

from functools import cache, lru_cache

from game import scroll
from game.packs import BASE, base_pack
from game.packs.file import suffix_of
from game.rules import content

PICTURES_KEPT = 200


def share_content(patch):
    labels = {file.label for file in base_pack().files}
    read_scroll, compile_ink = scroll.load, content._compile
    base_scroll, base_ink = cache(lambda sources: read_scroll(sources, content.DIALECTS)), cache(compile_ink)

    def is_base(sources):
        return all(source.label in labels for source in sources)

    def load(sources, dialects):
        shared = dialects is content.DIALECTS and is_base(sources)
        return base_scroll(tuple(sources)) if shared else read_scroll(sources, dialects)

    patch.setattr(scroll, "load", load)
    patch.setattr(content, "_compile", lambda sources: (base_ink if is_base(sources) else compile_ink)(sources))


def share_art(patch):
    from panda3d.core import PNMImage

    from game.render import images, pictures
    from game.ui import fonts

    read_font, read_image = fonts.read_font, images.read_image
    base_font, base_image = cache(read_font), lru_cache(PICTURES_KEPT)(read_image)

    def image(file, *zoom, **named):
        shared = file.pack == BASE and suffix_of(file.path) != ".svg"
        return PNMImage(base_image(file)) if shared else read_image(file, *zoom, **named)

    patch.setattr(fonts, "read_font", lambda file: (base_font if file.pack == BASE else read_font)(file))
    patch.setattr(images, "read_image", image)
    patch.setattr(pictures, "read_image", image)
