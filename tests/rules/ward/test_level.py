from dataclasses import replace

import pytest

from game.problems import ContentError
from game.rules.ward.scroll_text import read_ward, write_ward
from tests.rules.ward.playing import shipped

SOUND = "format 1; creature 500, 300; nest 100, 150;"


@pytest.mark.parametrize(
    "body, complaint",
    [
        ("creature 500, 300; nest 100, 150;", "has no `format`"),
        ("format 2; creature 500, 300; nest 100, 150;", "`format` cannot be 2"),
        ("format 1; nest 100, 150;", "has no creature"),
        ('format 1; creature 500, 300; nest 100, 150 { when "Lamp"; }', "has no nest"),
        (SOUND + "nest 200, 150 { speed 900; }", "`speed` cannot be 900"),
        (SOUND + "nest 200, 150 { wasps 300; }", "has 312 wasps"),
        (SOUND + "rock (0, 0), (9, 9);", "has 2 corners"),
        (SOUND + "rock (400, 200), (600, 200), (500, 400);", "creature is inside a rock"),
        (SOUND + "creature 1200, 300;", "off the sheet"),
        (SOUND + "water (600, 500), (300, 400);", "inside out"),
        (SOUND + "rope (600, 500), (600, 500);", "same place"),
        (SOUND + "marks 300, 400;", "do not fit the pot"),
        (SOUND + "solution (0, 0), (1000, 0);", "more ink than the pot"),
        (SOUND + "peg 5, 5;" * 100, "102 pieces"),
        (SOUND + "pge 5, 5;", "did you mean `peg`"),
    ],
)
def test_mistake_is_reported_with_its_line(body, complaint):
    with pytest.raises(ContentError, match=f"draft:2:.*{complaint}"):
        read_ward(f"\ndefine ward Mine {{ {body} }}")


def test_written_ward_reads_as_a_person_would_write_it():
    text = """define ward Mine {
  format 1;
  title "Mine";
  ink 800;

  creature 500, 300.5;
  nest 100, 150 { wasps 20; heavy 1; }
  rope (10, -20), (300, 40) { when "Lever"; boulder 25; }
  wind (0, 0), (90, 90) { push -200, 0; }

  solution (1, 2), (300, 4);
}
"""
    assert write_ward(read_ward(text)) == text


def test_every_shipped_ward_survives_writing():
    def unnamed(ward):
        return replace(ward, ref="", pieces=tuple(replace(piece, ref="") for piece in ward.pieces))

    for ward in shipped():
        assert unnamed(read_ward(write_ward(ward))) == unnamed(ward)


@pytest.mark.parametrize("title", ['"; } define ward Other {', "墨點 \\ (1), (2)\n" * 30, "// no comment"])
def test_title_stays_text(title):
    assert read_ward(write_ward(replace(shipped("FirstStroke"), title=title))).title == title
