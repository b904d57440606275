"""What each tab of the journal lists, and how an entry is drawn."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from panda3d.core import Texture

from game.packs import Kind
from game.rules.phrase import Phrase, say
from game.rules.story.commands import PlaySideStory, Present
from game.rules.story.effects import PLAIN_EXPRESSION
from game.rules.story.schema import Chapter, Evidence, Lead, Person, SideStory, Stat
from game.rules.story.watch import MEASURE_NAMES
from game.scenes.story.evidence import draw_evidence
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK, JADE, OCHRE, SLATE, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

FULL_BAR = 6
LEADS_A_PAGE, MEMORIES_A_PAGE = 8, 5

T = TypeVar("T")


@dataclass(frozen=True)
class Page:
    title: Phrase
    draw: Callable[[Canvas, Rect], object]
    press: widgets.Press = lambda: None
    locked: bool = False


def _held(app: "App") -> list[Evidence]:
    """Newest first, since that is what a hearing is most often about."""
    refs = reversed(app.game.state.story.evidence)
    return [piece for ref in refs if (piece := app.content.library.get(Evidence, ref))]


def evidence(app: "App") -> list[Page]:
    case = _continued(say("The case so far"), partial(draw_recap, app), open_leads(app), LEADS_A_PAGE)
    return [*case, *map(_evidence_page, _held(app))]


def _continued(
    title: Phrase, draw: Callable[[list[T], Canvas, Rect], object], items: list[T], a_page: int
) -> list[Page]:
    """An entry with more items than fit goes on in numbered entries after it."""
    return [
        Page(
            say("{title} ({number})", title=title, number=first // a_page + 1) if first else title,
            partial(draw, items[first : first + a_page]),
        )
        for first in range(0, len(items) or 1, a_page)
    ]


def _evidence_page(piece: Evidence, press: widgets.Press = lambda: None) -> Page:
    return Page(Phrase(piece.title), partial(draw_evidence, evidence=piece), press)


def open_leads(app: "App") -> list[Phrase]:
    is_set = app.game.world.story.variables.get
    leads = app.content.library.all(Lead)
    return [
        Phrase(each.about) for each in leads if is_set(each.opened, each.place) and not is_set(each.closed, each.place)
    ]


def draw_recap(app: "App", leads: list[Phrase], canvas: Canvas, box: Rect) -> None:
    """The day, the objective and some open leads."""
    state, library = app.game.state.story, app.content.library
    roomy = canvas.kit.roomy
    if chapter := library.get(Chapter, state.chapter):
        canvas.label(chapter.caption, Rect(box.x, box.y, box.width, 46), Style(30, CINNABAR, middle=True))
    canvas.picture("models/ui/rule", Rect(box.x, box.y + 52, box.width, 5), INK)
    canvas.label(Phrase(state.objective), Rect(box.x, box.y + 64, box.width, roomy(56)), Style(23, middle=True))
    if leads:
        head = Rect(box.x, box.y + 72 + roomy(56), box.width, roomy(32))
        canvas.label(say("Open leads"), head, Style(18, OCHRE, middle=True))
        rest = Rect(box.x, head.bottom + 4, box.width, box.bottom - head.bottom - 4)
        _draw_points(canvas, rest, leads)


def _draw_points(canvas: Canvas, box: Rect, points: list[Phrase]) -> None:
    canvas.label("\n".join(f"· {canvas.kit.words(point)}" for point in points), box, Style(20, SLATE))


def presentable(app: "App") -> list[Page]:
    def present(piece: Evidence) -> None:
        app.close(SceneId.JOURNAL)
        app.send(Present(piece.ref))

    return [_evidence_page(piece, partial(present, piece)) for piece in _held(app)]


def people(app: "App") -> list[Page]:
    stats, is_set = app.content.library.all(Stat), app.game.world.story.variables.get
    pages = _continued(say("Yourself"), partial(_draw_stats, app), stats, _stats_a_page(app)) if stats else []
    for person in app.content.library.all(Person):
        if person.relations:
            memories = [Phrase(words) for variable, words in person.events if is_set(variable, person.place)]
            pages += _continued(Phrase(person.title), partial(_draw_person, app, person), memories, MEMORIES_A_PAGE)
    return pages


def _draw_measure(canvas: Canvas, box: Rect, name: Phrase, value: int) -> None:
    width = 120 * canvas.kit.text_scale**0.7
    canvas.label(name, Rect(box.x, box.y, width, box.height), Style(20, INK, middle=True))
    bar = Rect(box.x + width + 6, box.centre[1] - 8, box.width - width - 52, 16)
    canvas.picture("models/ui/bar", bar, thinned(SLATE, 0.16))
    if share := min(1, abs(value) / FULL_BAR):
        filled = Rect(bar.x, bar.y, bar.width * share, bar.height)
        canvas.picture("models/ui/bar", filled, INK if value > 0 else CINNABAR, Rect(1 - share, 0, share, 1))
    canvas.label(str(value), Rect(bar.right, box.y, 44, box.height), Style(20, SLATE, Align.RIGHT, middle=True))


def _stats_a_page(app: "App") -> int:
    return round(4 / app.kit.text_scale)


def _draw_stats(app: "App", stats: list[Stat], canvas: Canvas, box: Rect) -> None:
    for stat, row in zip(stats, box.inset(20, 6).grid(1, _stats_a_page(app)), strict=False):
        top = Rect(row.x, row.y, min(row.width, canvas.kit.roomy(460)), row.height * 0.4)
        _draw_measure(canvas, top, Phrase(stat.title), app.game.world.story.variables.number(stat.variable, stat.place))
        canvas.label(Phrase(stat.about), Rect(row.x, top.bottom, row.width, row.height * 0.5), Style(18, SLATE))


def _draw_person(app: "App", person: Person, memories: list[Phrase], canvas: Canvas, box: Rect) -> None:
    story, frame = app.game.world.story, Rect(box.x, box.y, 240 / canvas.kit.text_scale, 308)
    canvas.stamp("models/ui/dot", *frame.centre, frame.width / 28, thinned(JADE, 0.2))
    picture = f"models/portraits/{person.name}/{person.outfit}/{PLAIN_EXPRESSION}"
    if app.session.packs.find(Kind.IMAGE, picture):
        _request(app, canvas, picture, frame)
    x = frame.right + 30
    canvas.label(Phrase(person.title), Rect(x, box.y, box.right - x, 42), Style(30, CINNABAR, middle=True))
    canvas.label(Phrase(person.office), Rect(x, box.y + 42, box.right - x, 28), Style(18, OCHRE, middle=True))
    rows = Rect(x, box.y + 84, box.right - x, 224).grid(1, len(MEASURE_NAMES))
    for (measure, name), row in zip(MEASURE_NAMES.items(), rows, strict=True):
        _draw_measure(canvas, row, name, story.variables.number(person.variable(measure), person.place))
    _draw_points(canvas, Rect(box.x, frame.bottom + 16, box.width, box.bottom - frame.bottom - 16), memories)


def side_stories(app: "App") -> list[Page]:
    def page(story: SideStory) -> Page:
        variable = app.game.world.story.variables.get
        if not variable(story.unlocked, story.place):
            return Page(
                say("Locked"), partial(_draw_locked, say("Someone has yet to tell you this story.")), locked=True
            )
        draw = partial(_draw_side_story, story, bool(variable(story.finished, story.place)))
        return Page(Phrase(story.title), draw, partial(app.send, PlaySideStory(story.ref)))

    return [page(story) for story in app.content.library.all(SideStory)]


def _draw_side_story(story: SideStory, finished: bool, canvas: Canvas, box: Rect) -> None:
    widgets.seal(canvas, box.x + 40, box.y + 34, 56, "閱" if finished else "新", JADE if finished else CINNABAR)
    x, width = box.x + 92, box.width - 92
    canvas.label(Phrase(story.title), Rect(x, box.y + 8, width, 48), Style(30, CINNABAR, middle=True))
    canvas.picture("models/ui/rule", Rect(x, box.y + 60, width, 5), INK)
    canvas.label(Phrase(story.about), Rect(x, box.y + 78, width, box.height - 190), Style(22))
    note = say("Finished. Choose it to read it again.") if finished else say("Choose it to read it.")
    canvas.label(note, Rect(x, box.bottom - 100, width, 100), Style(19, OCHRE))


def pictures(app: "App") -> list[Page]:
    def page(number: int, id: str) -> Page:
        title = say("Picture {number}", number=number)
        if id not in app.session.profile.pictures:
            return Page(title, partial(_draw_locked, say("You have not seen this picture yet.")), locked=True)
        return Page(title, lambda canvas, box: _request(app, canvas, f"models/cgs/{id}", box))

    return [page(*numbered) for numbered in enumerate(app.session.packs.names(Kind.IMAGE, "models/cgs"), 1)]


def _draw_locked(why: Phrase, canvas: Canvas, box: Rect) -> None:
    canvas.stamp("models/ui/lock", box.centre[0], box.centre[1] - 70, 1.6)
    canvas.label(why, box, Style(21, SLATE, Align.CENTRE, middle=True))


def _request(app: "App", canvas: Canvas, id: str, box: Rect) -> None:
    def show(texture: Texture | None) -> None:
        if texture:
            canvas.picture(texture, box.fit(texture.x_size, texture.y_size))

    canvas.scope.defer(app.pictures.request(id, show, math.ceil(box.width * canvas.kit.scale)))
