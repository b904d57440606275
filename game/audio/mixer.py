"""Plays sounds from the packs through OpenAL."""

import logging
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

from panda3d.core import AudioManager, AudioSound, Filename, load_prc_file_data

from game.packs import BASE, File, Kind, Packs
from game.packs.file import suffix_of
from game.play.settings import Settings
from game.problems import ContentError
from game.scope import Release, Signal

log = logging.getLogger(__name__)

SIGNATURES = (b"OggS", b"RIFF", b"fLaC")
FORMATS = "an Ogg, WAV or FLAC sound"
# Music decodes its whole buffer in the frame that it starts in, and an effect that has left the cache is decoded again.
CONFIG = """
audio-library-name p3openal_audio
audio-buffering-seconds 0.7
audio-cache-limit 128
"""
MOST_KEPT = 128  # sounds; twice what the base game has
CROSS_FADE = 1.2  # seconds
FEED_EVERY = 0.08  # seconds; not in every frame, since OpenAL spins whenever it finds its own thread busy
NO_DEVICE = "No sound device was found, so Inkhound is silent. Connect one and start the game again to hear it."


@dataclass(frozen=True)
class Heard:
    id: str
    way: tuple[float, float]


@dataclass
class _Voice:
    sound: AudioSound
    level: float = 0.0


class Channel:
    """One loop at a time. The newest claim is heard, and the one before it returns when that is released."""

    def __init__(self, mixer: "Mixer", folder: str) -> None:
        self._mixer, self._folder = mixer, folder
        self.claims: dict[object, str] = {}
        self.voices: dict[str, _Voice] = {}
        self.unclaimed = ""  # heard when nothing claims the channel

    @property
    def wanted(self) -> str:
        return next(reversed(self.claims.values()), self.unclaimed)

    def claim(self, id: str) -> Release:
        ticket = object()
        self.claims[ticket] = id

        def release() -> None:
            self.claims.pop(ticket, None)

        return release

    def renew(self) -> None:
        """The copy that a sound is played from is named for its bytes."""
        for id, voice in list(self.voices.items()):
            sound = self._mixer.load(f"{self._folder}/{id}")
            if sound is None or sound.get_name() != voice.sound.get_name():
                self.voices.pop(id).sound.stop()

    def prepare(self) -> bool:
        """Read the loop that is wanted, or start it once it has been read. False if there was nothing to do."""
        wanted, id = self.wanted, f"{self._folder}/{self.wanted}"
        if not wanted or wanted in self.voices:
            return False
        if not self._mixer.has_read(id):
            self._mixer.load(id)
        elif sound := self._mixer.load(id):
            sound.set_loop(True)
            sound.set_volume(0)
            sound.play()
            self.voices[wanted] = _Voice(sound)
        else:
            return False
        return True

    def update(self, dt: float, volume: float) -> None:
        wanted = self.wanted
        for id, voice in list(self.voices.items()):
            voice.level = min(1, voice.level + (dt if id == wanted else -dt) / CROSS_FADE)
            voice.sound.set_volume(max(0, voice.level) ** 0.5 * volume)  # the root keeps the sum equally loud
            if voice.level < 0:
                self.voices.pop(id).sound.stop()


class Mixer:
    def __init__(self, packs: Packs, settings: Settings, *, audible: bool) -> None:
        self._packs, self.settings = packs, settings
        self._manager: AudioManager | None = None
        self._sounds: dict[str, AudioSound | None] = {}
        self._folder: TemporaryDirectory[str] | None = None
        self.music, self.ambience = Channel(self, "music"), Channel(self, "ambience")
        self.loops: dict[AudioSound, float] = {}  # each with its own volume
        self.heard = Signal[Heard]()  # also with no sound device, or no volume
        self.hushed = False
        self._unfed = 0.0  # seconds since the loops' buffers were topped up
        self._unread = [file.id for file in packs.under(Kind.SOUND, "audio/effects") if file.pack == BASE]
        if audible:
            load_prc_file_data("sound", CONFIG)
            self._manager = AudioManager.create_AudioManager()
            if not self._manager.is_valid():
                self._manager = None
                log.warning(NO_DEVICE)

    def play(self, id: str, volume: float = 1, pitch: float = 1, way: tuple[float, float] = (0, 0)) -> None:
        """An effect from `audio/effects/`. `way` is from the player to its source, in metres east and south."""
        self.heard.emit(Heard(id, way))
        if sound := self.load(f"effects/{id}"):
            sound.set_volume(volume * self._level(self.settings.effects_volume))
            sound.set_play_rate(pitch)
            sound.set_loop(sound in self.loops)
            sound.play()

    def loop(self, id: str, volume: float = 1) -> Release:
        """An effect that repeats until it is released."""
        sound = self.load(f"effects/{id}")
        if sound:
            self.loops[sound] = volume
        self.play(id, volume)

        def release() -> None:
            if sound:
                self.loops.pop(sound, None)
                sound.stop()

        return release

    def update(self, dt: float) -> None:
        self.music.update(dt, self._level(self.settings.music_volume))
        self.ambience.update(dt, self._level(self.settings.ambience_volume))
        for sound, volume in self.loops.items():
            sound.set_volume(volume * self._level(self.settings.effects_volume))
        self._unfed += dt

    def prepare(self) -> None:
        """A few milliseconds of decoding: for the loops that play, then for one that is wanted, or else an effect."""
        if self._manager is None:
            return
        if self._unfed >= FEED_EVERY:
            self._unfed = 0
            self._manager.update()
        if not (self.music.prepare() or self.ambience.prepare()) and self._unread:
            self.load(self._unread.pop().removeprefix("audio/"))

    def has_read(self, id: str) -> bool:
        return id in self._sounds

    def _level(self, volume: float) -> float:
        return 0 if self.hushed else volume * self.settings.master_volume

    def load(self, id: str) -> AudioSound | None:
        """A sound that cannot be played is reported once."""
        if self._manager and id not in self._sounds:
            try:
                self._sounds[id] = self._packs.use(Kind.SOUND, f"audio/{id}", partial(self._read, self._manager))
            except ContentError as error:
                self._sounds[id] = None
                self._packs.note(error)
            except OSError as error:
                self._sounds[id] = None
                log.warning("%s", error)
        if sound := self._sounds.get(id):
            self._sounds[id] = self._sounds.pop(id)  # so that the first is the one least lately heard
        if len(self._sounds) > MOST_KEPT:
            del self._sounds[next(iter(self._sounds))]
        return sound

    def reload(self, packs: Packs) -> None:
        """A loop starts again only if its file has changed."""
        self._packs, self._sounds = packs, {}
        for channel in (self.music, self.ambience):
            channel.renew()

    def _read(self, manager: AudioManager, file: File) -> AudioSound:
        """Panda3D takes a sound only by file name, and its disk in memory cannot seek in a short Ogg."""
        data = file.read_as(SIGNATURES, FORMATS)
        self._folder = self._folder or TemporaryDirectory(prefix="inkhound-", ignore_cleanup_errors=True)
        copy = Path(self._folder.name, blake2b(data, digest_size=16).hexdigest() + suffix_of(file.path))
        if not copy.exists():
            copy.write_bytes(data)
        sound = manager.get_sound(Filename.from_os_specific(str(copy)))
        if sound.length() <= 0:
            raise file.error("is not a sound that can be played", "export it as Ogg Vorbis, WAV or FLAC")
        return sound

    def vet(self, file: File) -> None:
        """Raises ContentError if it could not be played."""
        file.read_as(SIGNATURES, FORMATS)
        if self._manager:
            self._read(self._manager, file)

    def close(self) -> None:
        if self._manager:
            self._manager.stop_all_sounds()
        if self._folder:
            self._folder.cleanup()
