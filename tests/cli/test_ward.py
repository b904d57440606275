import re

from game.cli.main import main
from game.rules.ward import solver

DOOMED = "define ward Doomed { format 1; ink 50; marks 40, 30; creature 500, 300; nest 100, 150; }"


def test_solver_reports_ink_wins_and_a_line_to_paste(capsys):
    assert main(["ward", "solve", "firststroke"]) == 0
    out, progress = capsys.readouterr()
    assert re.match(
        r"\S*FirstStroke: solved; ink \d+ of 1000, \d of 3 stars, won (9|10) of 10 tries\n  solution \(", out
    )
    assert "sketch 1 of" in progress


def test_ward_that_cannot_be_won_exits_with_1(capsys, mod, monkeypatch):
    monkeypatch.setattr(solver, "MOST_SKETCHES", 30)
    assert main(["ward", "solve", "Doomed", "--mod", str(mod({"levels/doomed.scroll": DOOMED}))]) == 1
    assert "no solution found" in capsys.readouterr().out


def test_unknown_ward_gets_a_suggestion(capsys):
    assert main(["ward", "solve", "FirstStrok"]) == 1
    assert "FirstStroke" in capsys.readouterr().err
