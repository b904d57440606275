"""Turns SVG into PNG. The rasteriser holds the interpreter while it works, so it runs in a process of its own."""

import re
import subprocess
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from game.packs import child
from game.packs.file import File

LONGEST_WAIT = 30  # seconds
MOST_KEPT = 500
HEAD = 2**12
PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
NUMBER = r"-?[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]{1,2})?"
INSIDE = ("#", "data:image/png", "data:image/jpeg", "data:image/jpg")  # all that an `href` may name

Size = tuple[int, int]


class Drawing:
    def __init__(self, file: File, cache: Path) -> None:
        self._file, self._cache, self._data = file, cache, file.read()
        self.width, self.height = self._measure()

    def is_drawn(self, size: Size) -> bool:
        return self._kept_as(size).exists()

    def png(self, size: Size) -> bytes:
        """Waits for the other process, unless this very drawing is in the cache."""
        kept = self._kept_as(size)
        with suppress(OSError):
            return kept.read_bytes()
        data = self._draw(size)
        with suppress(OSError):  # without a cache it is only slower
            self._cache.mkdir(parents=True, exist_ok=True)
            for old in sorted(self._cache.iterdir(), key=lambda path: -path.stat().st_mtime)[MOST_KEPT:]:
                old.unlink()
            kept.with_suffix(".part").write_bytes(data)
            kept.with_suffix(".part").replace(kept)
        return data

    def _kept_as(self, size: Size) -> Path:
        return self._cache / f"{blake2b(self._data, digest_size=16).hexdigest()}-{size[0]}x{size[1]}.png"

    def _draw(self, size: Size) -> bytes:
        """By way of files, since a Windows program with no console has no pipes of its own."""
        with TemporaryDirectory(prefix="inkhound-", ignore_cleanup_errors=True) as name:
            folder, quiet = Path(name), subprocess.DEVNULL
            (folder / "svg").write_bytes(self._data)
            command = child.command("draw-svg", name, *map(str, size))
            try:
                subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, timeout=LONGEST_WAIT, check=True)
            except subprocess.TimeoutExpired as error:
                raise self._file.error(f"takes over {LONGEST_WAIT} seconds to draw", "export it as PNG") from error
            except (OSError, subprocess.CalledProcessError) as error:
                raise self._file.error("could not be drawn", "export it as PNG") from error
            if (folder / "png").exists():
                return (folder / "png").read_bytes()
            what, fix, line = (folder / "problem").read_text(encoding="utf-8").rsplit("\n", 2)
            raise self._file.error(what, fix, int(line))

    def _measure(self) -> tuple[float, float]:
        """Reads no further than the opening tag."""
        parser: ElementTree.XMLPullParser[ElementTree.Element] = ElementTree.XMLPullParser(["start"])
        try:
            for start in range(0, len(self._data), HEAD):
                parser.feed(self._data[start : start + HEAD])
                for event in parser.read_events():
                    if isinstance(root := event[-1], ElementTree.Element):
                        return self._size_of(root)
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise self._file.error(*_not_svg(error)) from error
        raise self._file.error("is not SVG", "export it again")

    def _size_of(self, root: ElementTree.Element) -> tuple[float, float]:
        lengths = (
            re.fullmatch(rf"({NUMBER})([a-z]*)", root.get(side, "").strip()[:40]) for side in ("width", "height")
        )
        sides = [float(length[1]) * PIXELS.get(length[2], 1) for length in lengths if length]
        if len(sides) < 2:
            sides = [float(number) for number in re.findall(NUMBER, root.get("viewBox", "")[:160])[2:]]
        if len(sides) != 2 or min(sides) <= 0:
            raise self._file.error("has no size", "give its `svg` tag a `viewBox`, or a `width` and `height`")
        return sides[0], sides[1]


def draw(folder: Path, size: Size) -> None:
    """The other process's work: from the file `svg` to `png`, or to `problem`."""
    import resvg_py

    try:
        # The rasteriser is given the tree that was checked, not the text, which it might read differently.
        root = ElementTree.fromstring((folder / "svg").read_bytes())
        linking = (node for node in root.iter() if node.tag.rpartition("}")[2] != "a")
        links = (link for node in linking for name, link in node.items() if name.endswith("href"))
        if outside := next((link for link in links if not _is_inside(link)), None):
            problem = f"names `{outside[:60]}`, which is outside it", "embed the picture as PNG or JPEG", 0
        else:
            root.set("viewBox", root.get("viewBox") or "0 0 {} {}".format(*_natural_size(folder)))
            root.attrib.update(width=str(size[0]), height=str(size[1]))
            wordless = not any(node.tag.endswith("}text") for node in root.iter())
            text = ElementTree.tostring(root, "unicode")
            png = resvg_py.svg_to_bytes(text, dpi=96, skip_system_fonts=wordless, resources_dir=str(folder))
            (folder / "png").write_bytes(png)
            return
    except (ElementTree.ParseError, ValueError, RecursionError) as error:
        problem = _not_svg(error)
    (folder / "problem").write_text("\n".join(map(str, problem)), encoding="utf-8")


def _is_inside(link: str) -> bool:
    """The rasteriser takes a malformed `data:` address for a path, and `#name` too if it is a picture's."""
    return link.startswith(INSIDE) and ".." not in link


def _natural_size(folder: Path) -> tuple[float, float]:
    drawing = Drawing(File.loose(folder / "svg"), folder)
    return drawing.width, drawing.height


def _not_svg(error: Exception) -> tuple[str, str, int]:
    line = error.position[0] if isinstance(error, ElementTree.ParseError) else 0
    return f"is not SVG ({str(error).partition(': line')[0]})", "mend it, or export it again", line
