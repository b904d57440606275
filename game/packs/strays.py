"""Names the files of a mod that the game will never use, and says what to do about each."""

from collections import defaultdict
from collections.abc import Iterator

from game.packs.file import File, Kind, folded, kind_of, suffix_of
from game.packs.manifest import MANIFEST
from game.packs.pack import CONTENT_FOLDERS, Pack
from game.problems import Place, Problem, suggest

EXPORTS = (
    (Kind.SOUND, "export it as Ogg Vorbis, WAV or FLAC", ".mp3 .m4a .aac .wma .aif .aiff .opus .mid .midi"),
    (
        Kind.MODEL,
        "export it as glTF Binary (.glb), without compression",
        ".fbx .blend .obj .dae .stl .3ds .egg .bam .usdz .vox .drc",
    ),
    (
        Kind.IMAGE,
        "export it as PNG, JPEG or SVG",
        ".gif .bmp .webp .tga .tif .tiff .psd .kra .xcf .ase .aseprite .avif .heic .svgz",
    ),
    (Kind.FONT, "convert it to TTF or OTF", ".woff2"),
    (Kind.TRANSLATION, "use the .po file that it was made from", ".mo"),
    (Kind.SHADER, "name it .vert, .frag or .glsl", ".vs .fs .hlsl .cg .sha"),
    (None, "unpack it", ".zip .rar .7z .gz"),
)
HOMES = {
    Kind.SHADER: "shaders",
    Kind.INK: "narrative",
    Kind.SCROLL: "levels",
    Kind.TRANSLATION: "narrative/translations",
}
DOCUMENTS = (".txt", ".md", ".html", ".pdf", ".play")  # read by people, or by `qa run`
PORTRAITS, PORTRAIT_PARTS = "models/portraits/", 5
_FIXES = {suffix: (kind, fix) for kind, fix, suffixes in EXPORTS for suffix in suffixes.split()}


class AssetFolders:
    """Where the game looks for each kind of asset, which is wherever the base game keeps some."""

    def __init__(self, base: Pack) -> None:
        self._folders: dict[Kind | None, set[str]] = defaultdict(set)
        self._named: dict[tuple[Kind | None, str], str] = {}
        for file in base.files:
            folder, _, name = file.id.rpartition("/")
            self._folders[kind_of(file.path)].add(_shelf(file.path))
            self._named.setdefault((kind_of(file.path), name), folder)
        self._folders[Kind.BUFFER] = self._folders[Kind.MODEL]

    def strays(self, mod: Pack) -> list[Problem]:
        return sorted([*mod.refused, *self._misplaced(mod), *self._unread(mod)])

    def _misplaced(self, mod: Pack) -> Iterator[Problem]:
        textured = any(suffix_of(file.path) == ".gltf" for file in mod.files)
        seen: dict[tuple[Kind | None, str], File] = {}
        for file in mod.files:
            kind, shelf, id = kind_of(file.path), _shelf(file.path), file.id
            if twin := seen.get((kind, id)):
                yield Problem(Place(twin.label), f"is hidden by {file.path}, which has the same name", "keep one")
            seen[kind, id] = file
            if kind is Kind.IMAGE and textured and shelf in self._folders[Kind.MODEL]:
                continue
            if not id.startswith("shaders/") if kind is Kind.SHADER else self._off_shelf(kind, shelf):
                yield self._move(file)
            elif id.startswith(PORTRAITS) and len(id.split("/")) != PORTRAIT_PARTS:
                yield Problem(Place(file.label), "is never shown", f"name it {PORTRAITS}PERSON/OUTFIT/EXPRESSION")

    def _off_shelf(self, kind: Kind | None, shelf: str) -> bool:
        return kind not in HOMES and shelf not in self._folders[kind]

    def _unread(self, mod: Pack) -> Iterator[Problem]:
        """A source file, such as a .blend, is let be once something of its name has been exported."""
        exported = {(kind_of(file.path), file.id.rpartition("/")[2]) for file in mod.files}
        for file in mod.others:
            path = folded(file.path)
            suffix, stem = suffix_of(path), path.rpartition("/")[2].rpartition(".")[0]
            if kind_of(path):
                yield self._move(file)
            elif suffix == ".txt" and (kind_of(stem) or stem == MANIFEST):
                yield Problem(Place(file.label), "has had `.txt` added to its name", "take that off")
            elif stem and path != MANIFEST and suffix not in DOCUMENTS:
                kind, fix = _FIXES.get(suffix, (None, "remove it; the modding manual lists the formats"))
                if (kind, stem) not in exported:
                    yield Problem(Place(file.label), f"the game does not read {suffix} files", fix)

    def _move(self, file: File) -> Problem:
        kind, folder = kind_of(file.path), _shelf(file.path)
        if home := self._named.get((kind, file.id.rpartition("/")[2])):
            fix = f"to replace the game's own, move it to {home}/"
        elif kind in HOMES:
            fix = f"move it to {HOMES[kind]}/"
        else:
            shelves = sorted(self._folders[kind])
            listed = f"move it to one of {', '.join(f'{shelf}/' for shelf in shelves)}"
            fix = suggest(folder, shelves, listed) if folder not in ("", *CONTENT_FOLDERS) else listed
        return Problem(Place(file.label), "is in a folder where the game does not look for it", fix)


def _shelf(path: str) -> str:
    return "/".join(path.casefold().split("/")[:-1][:2])
