"""The typeface, rasterised at exactly the sizes in use so that text is sharp in any window."""

from panda3d.core import (
    DynamicTextFont,
    Filename,
    SamplerState,
    TextFont,
    TextNode,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
    load_prc_file_data,
)

from game.packs import BASE, File, Kind, Packs
from game.ui import typesetting

FONT = "models/fonts/text"
SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", b"wOFF")
RAMDISK = "/inkhound-font"
LARGEST_GLYPH = 160  # pixels; larger text is stretched from this

_retired: list[DynamicTextFont] = []


class Fonts:
    def __init__(self, packs: Packs) -> None:
        # A page's border is solid ink in a core profile, and would show beside a glyph that lies at its edge.
        load_prc_file_data("fonts", "text-wrap-mode clamp")
        self._packs = packs
        self._face: DynamicTextFont | None = None
        self._ruler = TextNode("ruler")
        self._sizes: dict[int, DynamicTextFont] = {}

    def at(self, pixels: float) -> TextFont:
        size = min(LARGEST_GLYPH, max(6, round(pixels)))
        if size not in self._sizes:
            self._face = self._face or self._packs.use(Kind.FONT, FONT, read_font)
            font = self._sizes[size] = DynamicTextFont(self._face)
            font.pixels_per_unit = size
            font.set_page_size(512, 512)
            font.minfilter = font.magfilter = SamplerState.FT_linear
        return self._sizes[size]

    def width(self, text: str, pixels: float) -> float:
        """In ems."""
        self._ruler.font = self.at(pixels)
        return self._ruler.calc_width(text)

    def reload(self, packs: Packs) -> None:
        """Glyphs are slow to make, so the base game's are kept while it is still its font that is used."""
        before, now = (each.find(Kind.FONT, FONT) for each in (self._packs, packs))
        if not (before and before == now and before.pack == BASE):
            self.retire()
        self._packs = packs

    def retire(self) -> None:
        """Text that is still shown keeps its glyphs, so they are left for `free_retired_fonts`."""
        typesetting.forget()
        _retired.extend(self._sizes.values())
        self._face, self._sizes = None, {}
        self._ruler.clear_font()

    def sweep(self) -> None:
        """Free the glyphs that no text shows."""
        typesetting.forget()
        for font in self._sizes.values():
            font.garbage_collect()


def free_retired_fonts() -> None:
    """Just dropping a font would leak it, since its pages and their glyphs hold each other."""
    for font in _retired:
        font.garbage_collect()
    _retired[:] = [font for font in _retired if not all(page.is_empty() for page in font.pages)]


def read_font(file: File) -> DynamicTextFont:
    """Panda3D takes a font only by file name, so the bytes pass through a disk in memory."""
    files, disk, name = VirtualFileSystem.get_global_ptr(), VirtualFileMountRamdisk(), Filename(RAMDISK, "font")
    files.mount(disk, RAMDISK, 0)
    try:
        files.write_file(name, file.read_as(SIGNATURES, "a TTF, OTF, TTC or WOFF font"), False)
        face = DynamicTextFont(name)
    finally:
        files.unmount(disk)
    if not face.is_valid():
        raise file.error("is not a font", "use a TTF, OTF, TTC or WOFF file")
    return face
