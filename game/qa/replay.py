"""Plays a recording again, and says where that differs from what was recorded."""

import traceback
from dataclasses import dataclass, field

from game import __version__
from game.play.bundle import PLATFORM, Replay
from game.play.changes import ABSENT
from game.play.game import Game
from game.play.recording import Checkpoint, Checkpoints, Recording, Sent, Started, Take, WardOutcome
from game.play.session import Session
from game.qa.replay_file import command_of, first_state, kind_of
from game.qa.umpire import Umpire
from game.rules.base import Command, Effect, Refused
from game.rules.content import Content
from game.rules.state import State
from game.rules.ward.dialect import StartDraft
from game.rules.world import World

MOST_LISTED = 6


class _Unchecked(Recording):
    def checkpoint(self, world: World) -> None:
        """The replayer takes its own, where the first recording did. These would only double that cost."""


class Replayed(Game):
    def __init__(self, content: Content, state: State) -> None:
        super().__init__(content, state)
        self.recording = _Unchecked(state)

    def send(self, command: Command) -> Refused | None:
        """Whatever the scenes and the session sent the first time is in the recording already."""
        return None

    def send_again(self, command: Command) -> Refused | None:
        return super().send(command)


@dataclass
class Findings:
    commands: int = 0
    ticks: int = 0
    checkpoints: int = 0
    divergence: str = ""  # the first
    overruled: list[str] = field(default_factory=list)  # wards that came out otherwise here


class Replayer:
    """To watch or to write down a replay, extend `begin`, `start`, `send` and `tick`."""

    def __init__(self, replay: Replay, session: Session) -> None:
        self.replay, self.session, self.findings = replay, session, Findings()
        self.game: Replayed

    def play(self) -> None:
        """It carries on past a divergence, since the bug may still show. A crash comes through."""
        for take in self.replay.takes:
            self.begin(take)
            for entry in take.entries:
                self._tick_until(entry.tick)
                match entry:
                    case Started():
                        self.start(entry)
                    case Sent():
                        self.findings.commands += 1
                        self.send(command_of(entry))
                    case WardOutcome():
                        self._umpire.settle_stroke(entry)
                    case Checkpoint():
                        self._compare(entry)
            self._tick_until(take.end)

    def begin(self, take: Take) -> None:
        self.game = (Replayed.loaded if take.loaded else Replayed)(self.session.content, first_state(take))
        self._checkpoints = Checkpoints()
        self._recorded: dict[str, str] = {}
        self._umpire = Umpire(take, self.game.state, self.findings.overruled)
        self.game.world.wards.umpire = self._umpire.judge
        self.session.adopt(self.game, autosaves=False).announce()

    def start(self, entry: Started) -> None:
        effect: Effect
        if entry.kind == StartDraft.keyword:
            effect = StartDraft(entry.what)
        else:
            effect = self.session.content.start(kind_of(entry), entry.what)
        self.session.resume(self.game).start(effect)

    def send(self, command: Command) -> Refused | None:
        return self.game.send_again(command)

    def tick(self) -> None:
        self.game.tick()

    def verdict(self, crash: Exception | None) -> tuple[bool, list[str]]:
        """Whether all went well, and what to say. Only on another platform may a ward come out otherwise."""
        replay, findings = self.replay, self.findings
        foreign, lines = replay.platform != PLATFORM, [*findings.overruled, findings.divergence]
        if foreign or replay.release != __version__:
            lines.insert(0, f"recorded by {replay.release} on {replay.platform}; this is {__version__} on {PLATFORM}")
        if crash:
            again = replay.crash.startswith("".join(traceback.format_exception_only(crash)).partition(":")[0].strip())
            lines.append(f"crashed after {findings.ticks:,} ticks{', as it did when recorded' if again else ''}")
            return False, list(filter(None, lines))
        if replay.crash:
            lines.append(f"the recorded crash did not happen; one in a scene needs --render: {replay.crash}")
        differs = bool(findings.divergence or (findings.overruled and not foreign))
        how = "with differences" if differs or findings.overruled else "exactly"
        played = f"{findings.commands:,} commands, {findings.ticks:,} ticks and {findings.checkpoints:,} checkpoints"
        return not differs, [*filter(None, lines), f"replayed {played} {how}, state {self.game.hash()}"]

    def _tick_until(self, tick: int) -> None:
        for _ in range(tick - self.game.state.tick):
            self.findings.ticks += 1
            self.tick()

    def _compare(self, checkpoint: Checkpoint) -> None:
        """Each side lists what changed since the checkpoint before, so the states agree as long as the lists do."""
        findings, recorded, own = self.findings, checkpoint.changed, self._checkpoints.take(self.game.world)
        findings.checkpoints += 1
        if own != recorded and not findings.divergence:
            path, *others = (path for path in recorded | own if recorded.get(path) != own.get(path))
            before = self._recorded.get(path, ABSENT)
            findings.divergence = (
                f"diverged at checkpoint {findings.checkpoints} (tick {checkpoint.tick}), in {path}\n"
                f"  recorded: {recorded.get(path, before)}\n  replayed: {own.get(path, before)}"
            )
            if others:
                findings.divergence += f"\n  and in {len(others)} more: {', '.join(others[:MOST_LISTED])}"
        self._recorded |= recorded
