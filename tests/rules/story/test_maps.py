from game.rules.story.commands import RollBack

SCROLL = """
define map {
  title "Town"; picture map; points visits;
  places Inn { at 100, 100; visited at_inn; }
  places Mill { at 200, 100; again; }
  places Shrine { at 300, 100; visited at_shrine; required; }
  places Home { at 400, 100; cost 0; last; }
} as Town;
"""
TOWN = """VAR at_inn = false
VAR at_shrine = false
~ visits = 3
Morning.
- (town)
Where now? # ui:show_map
The town is small.
+ [Inn #place:Inn] Beer.
+ [Mill #place:Mill] Flour.
+ [Shrine #place:Shrine] Smoke.
+ [Home #place:Home] Bed.
+ [Keep #refuse:The bridge is up.] Never.
- -> town"""


def test_lines_left_when_the_map_opens_go_to_the_backlog_and_its_choices_come_at_once(story):
    reader = story(TOWN, SCROLL).advance()
    assert reader.backlog == ["Morning.", "Where now?", "The town is small."]
    assert (reader.rules.mode.on_map, reader.rules.maps.map.name, reader.choices[0]) == (True, "Town", "Inn")


def test_a_visit_costs_a_point_is_recorded_and_cannot_be_rolled_back(story):
    reader = story(TOWN, SCROLL).advance()
    reader.choose("Inn")
    assert (reader.text, reader.rules.variables.get("visits"), reader.rules.variables.get("at_inn")) == (
        "Beer.",
        2,
        True,
    )
    assert reader.send(RollBack()) == "You cannot go back any further."


def test_a_refused_place_says_why_and_costs_nothing(story):
    reader = story(TOWN, SCROLL).advance()
    assert reader.choose("Keep") == "The bridge is up."
    assert reader.choose("Home") == "You must go here first: Shrine"
    reader.choose("Inn")
    assert reader.advance().choose("Inn") == "There is nothing more for you here."
    assert reader.rules.variables.get("visits") == 2


def test_the_last_point_is_kept_for_a_required_place(story):
    reader = story(TOWN, SCROLL).advance()
    for _ in range(2):
        reader.choose("Mill")
        reader.advance()
    assert reader.choose("Mill") == "You must go here first: Shrine"
    assert reader.choose("Shrine") is None
    assert reader.advance().choose("Mill") == "There is no time left."
    assert reader.choose("Home") is None


def test_an_investigation_runs_out_of_looks(story):
    reader = story(TOWN.replace("visits = 3", "visits = 0"), SCROLL.replace("define map", "define investigation"))
    assert reader.advance().choose("Mill") == "You have no looks left."
