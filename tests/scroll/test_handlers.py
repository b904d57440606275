import pytest

from game.problems import ContentError
from game.scroll import Evaluator
from tests.scroll.kinds import Note, Plant, Prune, Season, Weather, errors, garden, performed


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("-(1 + 2) % 5", 2),
        ("7 / 2", 3.5),
        ("min(3, 1, 2) + max(4, 5)", 6),
        ("not 1 > 2 and (false or 2 <= 2)", True),
        ("false and 1 / 0 > 0", False),
        ("$.season == lateSummer and spring != $.season", True),
        ("$.plants.count", 3),
        ("$.plants.where(it.height > 2).last.name", "plum"),
        ("$.plants.order(-it.height).take(2).sum(it.height)", 13),
        ("$.plants.order(it.height).at(2).name == plum", True),
        ("$.plants.where($.plants.where(it.height > 8).any and it.height < 2).first.name", "moss"),
        ("$.plants.take(1).has($.plants.last)", False),
        ("$.plants.at(9).height", 0),
        ("$.var(trust) + 1", 3),
        ("$.var(trust) == 2", True),
        ('$.var(mood) == "calm"', True),
        ("$.var(mood) == calm", True),
        ("not $.var(unset)", True),
        ("calm", "calm"),
    ],
)
def test_an_expression_gives(expression, expected):
    assert performed(f":note({expression});", trust=2, mood="calm") == [Note(expected)]


def test_locals_loops_and_branches():
    steps = """
        let total = 0;
        for plant in $.plants {
          if plant.height > 5 { total = total + 100; }
          else if plant.height > 2 { total = total + 10; }
          else { total = total + 1; }
          :note(total);
        }"""
    assert performed(steps) == [Note(100), Note(101), Note(111)]


def test_an_action_is_built_from_its_typed_arguments():
    (sow,) = performed(":sow(plum, 7 / 2, LATE_SUMMER);")
    assert (sow.seed.ref, sow.count, sow.season) == ("base:Plum", 3, Season.LATE_SUMMER)


def test_one_thing_serves_as_a_list():
    assert performed(":prune($.plants.first); :prune($.plants.at(9));") == [Prune((Plant("pine", 9),)), Prune(())]


def test_a_handler_of_two_events_runs_only_when_its_condition_holds():
    handlers = garden("on spring, lateSummer if $.var(rain) { :note(1); }").handlers
    assert [handler.event for handler in handlers] == list(Season)
    assert [Evaluator().run(handlers[1], Weather({"rain": rain}), id) for rain in (0, 1)] == [False, True]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (":sew(A);", "there is no action `sew` here; did you mean `sow`?"),
        (":sow();", "`sow` has too few values; write `sow(seed, [count], [season])`"),
        (":note($.plant);", "`$` has no `plant`; did you mean `plants`?"),
        (":note($.secret);", "`$` has no `secret`"),
        (":note($.__class__);", "`$` has no `__class__`"),
        (":note($.plants.first.label);", "a plant has no `label`"),
        (":note($.plants + 1);", "this gives a list, each a plant; it should give a number"),
        ("if 1 {}", "write true or false"),
        ("for x in 3 {}", "`for` needs a list"),
        ("if true { let x = 1; } :note(x + 1);", "`x` has no value here"),
        ("x = 1;", "there is no local `x`; declare it with `let`"),
        ("let x = 1; let x = 2;", "there is already a local `x`"),
        ("let x = 1; x = $.season;", "it should give a whole number"),
        (":note(" + "1 + " * 5000 + "1);", "nested more than 50 deep"),
        (":note(" + "not " * 5000 + "true);", "nested more than 50 deep"),
        ("if true {" * 150 + "}" * 150, "nested more than 50 deep"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_in_a_handler_is_found_on_load(steps, expected):
    assert expected in errors(f"define garden {{ on spring {{ {steps} }} }}")[0]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("".join(f"for p{n} in $.plants {{" for n in range(15)) + "}" * 15, "more than 10,000 steps"),
        ("let x = 9; for a in $.plants { for b in $.plants { x = x * x; } }", "too large"),
        (":note(1 % $.plants.at(9).height);", "divides by zero"),
        (":note($.var(mood) + 1);", "`calm` is not a number"),
        (":sow(Plum, 1 - 1);", "`count` cannot be 0"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_in_play_stops_the_handler_with_its_place(steps, expected):
    with pytest.raises(ContentError, match=rf"a\.scroll:1:\d+: .*{expected}"):
        performed(steps, mood="calm")


def test_an_endless_cascade_is_stopped_and_the_evaluator_still_works():
    handler, evaluator, runs = garden("on spring { :note(1); }").handlers[0], Evaluator(), []

    def again(action):
        runs.append(action)
        evaluator.run(handler, Weather(), again)

    with pytest.raises(ContentError, match="keep setting each other off"):
        evaluator.run(handler, Weather(), again)
    assert len(runs) == 24
    assert evaluator.run(handler, Weather(), id)
