"""Writes a replay out as a script that can be edited."""

import shlex
from pathlib import Path

import msgspec

from game.play.bundle import Replay
from game.play.changes import plain
from game.play.recording import Started, Take
from game.play.saves import Save
from game.play.session import Session
from game.play.words import SOURCE_LANGUAGE, Words
from game.qa.commands import Arrange
from game.qa.files import write_file
from game.qa.replay import Replayer
from game.qa.replay_file import first_state, kind_of
from game.qa.step import LONGEST_WAIT
from game.rules.assists import Assists, SetAssists
from game.rules.base import TICKS_A_SECOND, Command, Refused
from game.rules.duel import commands as duel
from game.rules.duel import moves
from game.rules.dungeon import commands as floor
from game.rules.story import commands as story
from game.rules.ward import commands as ward
from game.rules.ward.dialect import StartDraft

# Each takes the command's fields as they are.
SPELT: dict[type[Command], str] = {
    story.Advance: "advance",
    story.RollBack: "roll back",
    story.Press: "press",
    story.Present: "present",
    story.PlaySideStory: "side story",
    floor.Hood: "hood",
    floor.AskSmudge: "ask smudge",
    floor.ResetRoom: "reset room",
    floor.Interact: "interact",
    ward.BrushUp: "brush up",
    ward.RetryWard: "retry ward",
    ward.AskHint: "hint ward",
    ward.SkipWard: "skip ward",
    ward.GoOn: "go on",
    ward.LeaveWard: "leave ward",
    moves.UseSkill: "use skill",
    moves.PlayCard: "play card",
    moves.SwapFighter: "swap",
    moves.EndRound: "end round",
    duel.RetryDuel: "retry duel",
    duel.LeaveDuel: "leave duel",
    duel.BuyCard: "buy card",
    duel.ToggleCard: "toggle card",
    duel.ChooseAlly: "pick ally",
    Arrange: "apply",
}


def spell(command: Command) -> str:
    """As a step that sends just this command."""
    fields = {name: value for name, value in plain(command).items() if name != "type"}
    if words := SPELT.get(type(command)):
        return shlex.join([*words.split(), *filter(None, fields.values())])
    values = (f"{name}={msgspec.json.encode(value).decode()}" for name, value in fields.items())
    return shlex.join(["send", type(command).__name__, *values])


class Exporter(Replayer):
    """A game that began from a save gets that save as a file beside the script."""

    def __init__(self, replay: Replay, session: Session, script: Path) -> None:
        super().__init__(replay, session)
        self._script, self._words = script, Words(session.packs, SOURCE_LANGUAGE)
        self._lines = [f"# Written from a replay of Inkhound {replay.release} on {replay.platform}."]
        self._waited = self._files = 0
        self._assists = Assists()

    def play(self) -> None:
        """After a crash, the script ends with the step that crashed."""
        try:
            super().play()
            self._write(f"expect hash == {self.game.hash()}")
        finally:
            self._write("")
            write_file(self._script, "\n".join(self._lines))

    def begin(self, take: Take) -> None:
        self._write("")
        self._set((state := first_state(take)).assists)
        if take.loaded:
            save = msgspec.json.encode(Save(saved_at=self.session.now(), ticks=state.tick, state=state))
            self._write(f"load from {self._beside('.json', msgspec.json.format(save))}")
        else:
            self._write(f"new empty seed={state.seed}")
        super().begin(take)

    def start(self, entry: Started) -> None:
        if entry.kind == StartDraft.keyword:
            self._write(f"start draft {self._beside('.scroll', entry.what)}")
        else:
            self._write(shlex.join(["start", kind_of(entry), entry.what]))
        super().start(entry)

    def send(self, command: Command) -> Refused | None:
        if isinstance(command, SetAssists):
            self._set(command.assists)
            return super().send(command)
        step = self._step(command)
        if step.startswith("brush along") and self._lines[-1].startswith("brush along"):
            self._lines[-1] += step.removeprefix("brush along")  # time stands still until the brush is lifted
        else:
            self._write(step)
        if refused := super().send(command):
            self._lines[-1] = f"try {self._lines[-1]}"
        return refused

    def tick(self) -> None:
        if self._waited == LONGEST_WAIT * TICKS_A_SECOND:
            self._write("")
        self._waited += 1
        super().tick()

    def _step(self, command: Command) -> str:
        world = self.game.world
        match command:
            case story.Choose(option) if 0 <= option < len(world.story.options):
                texts = [self._words(each.words).casefold() for each in world.story.options]
                text = self._words(world.story.options[option].words)
                plain_enough = texts.count(texts[option]) == 1 and text.isprintable()
                return f"choose {shlex.quote(text) if plain_enough else option + 1}"
            case ward.BrushDown(x, y) | ward.BrushMove(x, y) if attempt := world.wards.attempt:
                if attempt.pen.down == isinstance(command, ward.BrushMove) and not attempt.puzzle.stroke:
                    return f"brush along {x!r},{y!r}"
        return spell(command)

    def _set(self, assists: Assists) -> None:
        for name, value in plain(assists).items():
            if value != getattr(self._assists, name):
                self._write(f"setting {name} {str(value).lower()}")
        self._assists = assists

    def _beside(self, suffix: str, data: bytes | str) -> str:
        self._files += 1
        write_file(path := self._script.with_suffix(f".{self._files}{suffix}"), data)
        return shlex.quote(path.name)

    def _write(self, line: str) -> None:
        if self._waited:
            self._lines.append(f"wait ticks {self._waited}")
        self._waited = 0
        self._lines.append(line)
