from dataclasses import dataclass
from typing import Annotated

import pytest

from game.problems import ContentError
from game.scroll import Attr, Block, Definition, Dialect, Handle, Source, load, overrides


@dataclass(frozen=True, kw_only=True)
class Fish(Block):
    size: Annotated[int, Attr(positional=True)] = 1


@dataclass(frozen=True, kw_only=True)
class Pond(Definition):
    depth: Annotated[int, Attr(least=1)] = 1
    width: int = 1
    fish: tuple[Fish, ...] = ()
    feeds: "Handle[Pond] | None" = None
    pet: Handle[Fish] | None = None


def patched(**patches):
    base = Source("base", "base", "define pond { depth 2; width depth * 2; fish 3 as Koi; pet Koi; } as Home;")
    return load([base, *(Source(pack, pack, text) for pack, text in patches.items())], [Dialect([Pond])])


def test_two_packs_change_one_definition_and_each_value_knows_its_file():
    library = patched(a="patch pond Home { depth 5; }", b="patch pond home { fish 7; }")
    home = library.find(Pond, "Home")
    assert (home.depth, home.width, [fish.size for fish in home.fish]) == (5, 10, [3, 7])
    assert (home.places["depth"].file, home.places["width"].file) == ("a", "base")
    assert list(overrides(library.changes)) == []


def test_only_different_values_conflict():
    library = patched(a="patch pond Home { depth 5; }", b="patch pond Home {depth 5;}", c="patch pond Home {depth 6;}")
    assert [(old.pack, new.pack, new.word) for old, new in overrides(library.changes)] == [("b", "c", "depth")]


def test_clearing_a_list_undoes_what_another_pack_added():
    library = patched(a="patch pond Home { fish 7; }", b="patch pond Home { clear fish, pet; fish 9; }")
    assert [fish.size for fish in library.find(Pond, "Home").fish] == [9]
    assert [(old.pack, new.pack) for old, new in overrides(library.changes)] == [("a", "b")]


def test_a_nested_block_and_its_leading_value_can_be_patched():
    assert patched(a="patch fish Home.Koi { size 8; }").find(Pond, "Home").fish[0].size == 8


def test_names_in_a_patch_are_its_own_packs():
    own = "define pond {} as Well; patch pond Home { feeds Well; fish 4 as Koi; }"
    home = patched(a=own, b=own).find(Pond, "Home")
    assert (home.feeds.ref, home.pet.ref) == ("b:Well", "base:Home.Koi")
    assert [fish.ref for fish in home.fish] == ["base:Home.Koi", "a:Home.Koi", "b:Home.Koi"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("patch pond Hom { depth 2; }", "a:1:12: no pond is named `Hom`; did you mean `Home`"),
        ("patch pond Home { dept 2; }", "a:1:19: a pond has no `dept`"),
        ("patch pond Home { depth 0; }", "a:1:19: `depth` cannot be 0"),
        ("patch pond Home { depth 3; depth 4; }", "already given"),
        ("patch pond Home { clear dpth; }", "did you mean `depth`"),
        ("patch pond { depth 2; }", "a patch names one thing"),
        ("patch pnd Home {}", "did you mean `pond`"),
    ],
)
def test_a_faulty_patch_is_explained_in_its_own_file(text, complaint):
    with pytest.raises(ContentError, match=complaint):
        patched(a=text)
