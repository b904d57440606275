"""Opens every screen in turn, and says where its text stands."""

from itertools import combinations

from game.rules.duel.commands import LeaveDuel
from game.rules.duel.moves import EndRound
from game.rules.phrase import say
from game.rules.story.commands import Advance
from game.rules.story.schema import Evidence, Lead
from game.rules.ward.commands import BrushDown, BrushMove, BrushUp
from game.scenes.story.journal import Tab
from game.scenes.table import SceneId as S
from game.ui.geometry import Rect
from game.ui.typesetting import LEADING
from tests.scenes.hands import controls, tap, top


def until(done, step):
    for _ in range(1000):
        if done():
            return
        step()
    raise AssertionError("the tour is stuck")


def tour(screen):
    """Yields a name at each stop. It starts at the title."""
    app, session = screen.app, screen.app.session

    def start(kind, id):
        session.new_game(0, app.content.start(kind, id))
        app.settle()

    def visit(id, stop="", **details):
        app.open(id, **details)
        yield stop or id.name.lower()
        app.close(id)

    def through_tabs(id):
        app.open(id)
        for _ in range(40):
            yield f"{id.name.lower()} {top(screen).tab}"
            was = top(screen).tab
            tap(screen, "page_down")
            if was and not top(screen).tab:
                break
        app.close(id)

    def read_to_choices():
        until(lambda: app.game.world.story.offered, lambda: app.send(Advance()))
        screen.rest(0.1)
        screen.close_menus()
        tap(screen, "page_down")

    yield "title"
    yield from visit(S.MODS)
    yield from through_tabs(S.SETTINGS)
    app.open(S.SETTINGS)
    yield from visit(S.REBIND)
    for way in ((S.GALLERY,), (S.TITLE, S.WARD_SELECT), (S.WARD_EDITOR,), (S.WARD_SELECT, S.TITLE)):
        for id in way:
            app.switch(id)
        yield id.name.lower()

    start("story", "day_one")
    yield "narration"
    library, story = app.content.library, app.game.world.story
    app.game.state.story.evidence = tuple(piece.ref for piece in library.all(Evidence))
    for lead in library.all(Lead)[:3]:
        story.variables.set_if_declared(lead.opened, True)
    read_to_choices()
    yield "map"
    tap(screen, "enter")
    read_to_choices()
    yield "choices"
    yield from visit(S.BACKLOG)
    yield from visit(S.RECAP)
    yield from visit(S.EVIDENCE, ref=max(library.all(Evidence), key=lambda piece: len(piece.about)).ref)
    for tab in Tab:
        app.open(S.JOURNAL, tab=tab)
        yield f"journal {tab.name.lower()}"
        tap(screen, "arrow_down")
        yield f"journal {tab.name.lower()}, second entry"
        app.close(S.JOURNAL)
    session.save("A save with a long name")
    app.open(S.PAUSE)
    yield "pause"
    yield from through_tabs(S.GUIDE)
    yield from visit(S.DECK)
    app.open(S.SAVES, saving=True)
    yield "saves"
    yield from visit(S.NAME, name="Save 1")
    yield from visit(S.CONFIRM, question=say("“{slot}” will be gone for good.", slot="A"), answer=say("Delete it"))

    start("story", "first_hearing")
    app.game.state.story.evidence = tuple(piece.ref for piece in library.all(Evidence))
    read_to_choices()
    tap(screen, "page_down")
    yield "testimony"
    yield from visit(S.JOURNAL, "presenting", presenting=True)

    start("floor", "MoonlitStair")
    yield "floor"
    yield from visit(S.FLOOR_MAP)

    start("ward", "FirstStroke")
    yield "ward"
    first, *others = app.game.world.wards.attempt.ward.solution
    for command in (BrushDown(*first), *(BrushMove(*point) for point in others), BrushUp()):
        app.send(command)
    until(lambda: app.manager.ids[-1] is S.WARD_RESULT, app.step)
    yield "ward result"

    start("duel", "FalseRoll")
    screen.rest()
    app.scopes[-1].focus.move_to(None)  # a card in focus stands in front of others
    yield "duel"
    app.scopes[-1].focus.move_to(controls(screen)[app.kit.words(say("Reactions"))])
    yield "duel, reading"
    until(lambda: app.game.world.duels.table.bout.outcome, lambda: app.send(EndRound()))
    until(lambda: app.manager.ids[-1] is S.DUEL_RESULT, lambda: app.animate(0.5))
    yield "duel result"
    app.send(LeaveDuel())
    app.settle()
    yield "title, with a save"


def writing(screen):
    """Each label that the top scene shows, with the box that its letters take up on the screen."""
    root, found = screen.app.kit.root, []
    for label in screen.app.scopes[-1].labels:
        if label.text and not label.node.is_hidden():
            ink = label.bounds.inset(0, (LEADING - 0.9) / 2 * label.size)
            left, above, _ = root.get_relative_point(label.node, (ink.x, ink.y, 0))
            right, below, _ = root.get_relative_point(label.node, (ink.right, ink.bottom, 0))
            found.append((label, Rect(left, above, right - left, below - above)))
    return found


def enlargement(screen, label):
    return label.size * label.node.get_sx(screen.app.kit.root) / label.style.size


def blemishes(screen):
    whole, labels = screen.app.kit.screen, writing(screen)
    for label, box in labels:
        if label.overflows:
            yield f"“{label.text}” overflows"
        if not (whole.contains(box.x, box.y) and whole.contains(box.right, box.bottom)):
            yield f"“{label.text}” leaves the screen"
    for (one, a), (other, b) in combinations(labels, 2):
        outlined = one.text == other.text  # a figure is printed several times over
        if not outlined and min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1:
            yield f"“{one.text}” runs into “{other.text}”"
