"""What each tab of the settings lists."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from game.play.settings import Quality, Settings
from game.play.words import languages
from game.rules import filter_chain
from game.rules.phrase import Phrase, say
from game.scenes.table import SceneId
from game.ui.actions import TITLES

if TYPE_CHECKING:
    from game.scenes.app import App


def _percents(shares: Iterable[float]) -> dict[float, str]:
    return {share: f"{share:.0%}" for share in shares}


SWITCH = {False: say("Off"), True: say("On")}
VOLUMES = _percents(tenth / 10 for tenth in range(11))
TEXT_SIZES = _percents((1.0, 1.25, 1.5, 1.75, 2.0))
BRIGHTNESSES = _percents(tenth / 10 for tenth in (7, 8, 9, 10, 11, 12, 14, 16, 18, 20))
QUALITIES = {Quality.LOW: say("Low"), Quality.MEDIUM: say("Medium"), Quality.HIGH: say("High")}
PARTICLES = {0.0: say("Off"), 0.5: say("Few"), 1.0: say("All")}
SPEEDS = {25: say("Slow"), 50: say("Normal"), 100: say("Fast"), 0: say("At once")}
FRAME_CAPS: dict[int, Phrase | str] = {**{cap: str(cap) for cap in (30, 60, 120, 144, 240)}, 0: say("No cap")}


@dataclass(frozen=True)
class Dial:
    """One of several values. A scale stops at its ends, so that silence is never one press from full volume."""

    title: Phrase
    values: Mapping[Any, Phrase | str]
    read: Callable[[Settings], object]
    write: Callable[[Settings, Any], Settings]
    is_scale: bool = False

    def shown(self, settings: Settings) -> Phrase | str:
        now = self.read(settings)
        return self.values.get(now, f"{now:.0%}" if self.is_scale else str(now))

    def turned(self, settings: Settings, by: int, *, go_round: bool) -> Settings:
        """A value that was typed into the file may be none of those listed."""
        values, now = list(self.values), self.read(settings)
        if self.is_scale:
            onward = [value for value in values[::by] if (value - now) * by > 0]
            return self.write(settings, onward[0] if onward else values[0] if go_round else now)
        return self.write(settings, values[(values.index(now) + by) % len(values)] if now in values else values[0])


@dataclass(frozen=True)
class Button:
    title: Phrase
    shown: Callable[[Settings], Phrase | str]
    press: Callable[[], object]


Row = Dial | Button


def _field(title: Phrase, name: str, values: Mapping[Any, Phrase | str], *, is_scale: bool = False) -> Dial:
    return Dial(title, values, lambda now: getattr(now, name), lambda now, new: now.changed(**{name: new}), is_scale)


def _filter(filter: filter_chain.Filter, chain: Sequence[filter_chain.Filter]) -> Dial:
    def write(now: Settings, on: bool) -> Settings:
        return now.changed(filters_off=filter_chain.switched(chain, now.filters_off, filter, on))

    return Dial(Phrase(filter.title), SWITCH, lambda now: not filter.is_among(now.filters_off), write)


def _text(app: "App") -> Iterator[Row]:
    yield _field(say("Text size"), "text_scale", TEXT_SIZES, is_scale=True)  # first, so that it stays under the mouse
    yield _field(say("Language"), "language", languages(app.session.packs))
    yield _field(say("Text speed"), "text_speed", SPEEDS)
    yield _field(say("High contrast"), "high_contrast", SWITCH)


def _picture(app: "App") -> Iterator[Row]:
    display = app.display
    yield _field(say("Full screen"), "fullscreen", SWITCH)
    yield Dial(
        say("Window size"),
        {size: f"{size[0]} × {size[1]}" for size in display.sizes(app.settings)},
        display.window_size,
        lambda now, size: now.changed(window_size=size),
    )
    yield _field(say("Vertical sync"), "vsync", SWITCH)
    yield _field(say("Frames a second"), "frame_cap", FRAME_CAPS)
    yield _field(say("Quality"), "quality", QUALITIES)
    yield _field(say("Brightness"), "brightness", BRIGHTNESSES, is_scale=True)
    yield _field(say("Particles"), "particles", PARTICLES)
    chain = filter_chain.chain(app.content.library)
    yield from (_filter(filter, chain) for filter in chain)


def _sound(app: "App") -> Iterator[Row]:
    yield _field(say("All sound"), "master_volume", VOLUMES, is_scale=True)
    yield _field(say("Music"), "music_volume", VOLUMES, is_scale=True)
    yield _field(say("Ambience"), "ambience_volume", VOLUMES, is_scale=True)
    yield _field(say("Effects"), "effects_volume", VOLUMES, is_scale=True)
    yield _field(say("Captions for sounds"), "captions", SWITCH)


def _assists(app: "App") -> Iterator[Row]:
    yield _field(say("No flicker or shake"), "steady", SWITCH)
    yield _field(say("Wards at half speed"), "slow_wards", SWITCH)
    yield _field(say("Take half damage in duels"), "easy_duels", SWITCH)
    yield _field(say("Pause in the background"), "pause_when_away", SWITCH)


def _buttons(app: "App", *, pad: bool) -> Iterator[Row]:
    def table() -> Mapping[Any, tuple[str, ...]]:
        return app.input.bindings.pad if pad else app.input.bindings.keys

    for action, title in TITLES.items():
        if action in table():
            ask = partial(app.open, SceneId.REBIND, action=action, pad=pad)
            yield Button(title, partial(lambda action, _: app.input.name_of(table()[action][0]), action), ask)
    field = "pad" if pad else "keys"
    yield Button(
        say("Restore the usual"), lambda _: "", lambda: app.change_settings(app.settings.changed(**{field: {}}))
    )


TABS: tuple[tuple[Phrase, Callable[["App"], Iterator[Row]]], ...] = (
    (say("Text"), _text),
    (say("Picture"), _picture),
    (say("Sound"), _sound),
    (say("Assists"), _assists),
    (say("Keys").meaning("of a keyboard"), partial(_buttons, pad=False)),
    (say("Pad"), partial(_buttons, pad=True)),
)
