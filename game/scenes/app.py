"""The game on a screen: it runs the frame, and hands scenes what they use."""

import webbrowser
from collections import deque
from collections.abc import Callable

from game.audio.mixer import Mixer
from game.collector import return_large_blocks, sweep
from game.packs import Packs
from game.play.game import Game
from game.play.session import Session
from game.play.settings import Settings
from game.play.words import Words
from game.render.display import Display
from game.render.pictures import Pictures
from game.render.window import Window
from game.rules.base import Command, Event
from game.rules.content import Content
from game.scenes.diagnostics import Diagnostics
from game.scenes.director import Director
from game.scenes.floor.view import DungeonView
from game.scenes.manager import Scene, SceneManager
from game.scenes.mods.reloading import Reloader
from game.scenes.notices import Notices
from game.scenes.registry import SCENES
from game.scenes.routing import route_input
from game.scenes.scope import SceneScope, ViewScope
from game.scenes.spare_time import SpareTime
from game.scenes.table import TABLE, SceneId
from game.scope import Scope, Signal
from game.ui.bindings import Bindings
from game.ui.fonts import Fonts, free_retired_fonts
from game.ui.input import Input
from game.ui.kit import Kit

LAID_OUT_BY = ("language", "text_scale", "high_contrast", "keys", "pad")
IDLE_RATE = 5  # frames a second
FASTEST_RATE = 500  # with no cap, for a driver that ignores vsync


class App:
    def __init__(self, window: Window, session: Session, first: Callable[["App"], object], *, audible: bool) -> None:
        """`first` is called once the boot scene has read the content, to say what comes next."""
        return_large_blocks()
        self.window, self.session = window, session
        self.scope = ViewScope(self)
        self.time = 0.0  # cosmetic seconds; the rules never see them
        self.running = True
        self.shaders_are_cold = window.onscreen is not None  # offscreen, nobody would feel them being compiled
        self.browse: Callable[[str], bool] = webbrowser.open  # a script or a bot must start no other program
        self.events = Signal[Event]()
        self.frames = Signal[float]()
        self.relaid = Signal[None]()  # the window's size, the text's look or the keys in prompts changed
        self.settings_changed = Signal[Settings]()
        self.scopes: list[SceneScope] = []
        self.cursor_hiders: list[SceneScope] = []
        self.dungeon: DungeonView | None = None  # the live view of the dungeon, while a base scene shows one

        packs = session.packs
        self.pictures = Pictures(packs)
        self.scope.defer(self.pictures.close)
        self.mixer = Mixer(packs, self.settings, audible=audible)
        self.scope.defer(self.mixer.close)
        words = Words(packs, self.settings.language)
        self.kit = Kit(window.output, window.drawing, Fonts(packs), self.pictures.get, words, self.mixer.play)
        self.scope.defer(self.kit.fonts.retire)
        self.scope.defer(lambda: window.output.remove_display_region(self.kit.region))
        self.kit.text_scale, self.kit.high_contrast = self.settings.text_scale, self.settings.high_contrast
        self.display = Display(window)
        self.display.apply(self.settings)
        self._size = window.size
        self.kit.resize(*self._size)
        self.pictures.resize(self.kit.scale)
        self.scene_layer = self.kit.root.attach_new_node("scenes")

        self.input = Input(self.kit, window.onscreen)
        self.input.bindings = Bindings(self.settings)
        self._prompted = self.input.device  # whose keys or buttons the prompts show
        route_input(self)
        self._photograph: Callable[[], bytes] = bytes
        self._photographed = False  # the frame that was drawn last
        session.photograph = self.photograph
        self.scope.defer(session.writer.use_thread())
        self._spare_time = SpareTime(self.mixer.prepare)
        self._unheard: deque[Event] = deque()
        self.scope.defer(session.events.connect(self._unheard.append))
        self.manager = SceneManager(TABLE, SceneId.BOOT)
        self.scope.defer(self.manager.close)
        self.director = Director(self)
        self.notices = Notices(self.scope, self)
        self.diagnostics = Diagnostics(self.scope, self)
        self.reloader = Reloader(self)
        self.scope.defer(session.packs_changed.connect(self.read_from))
        self.switch(SceneId.BOOT, then=first)

    @property
    def content(self) -> Content:
        return self.session.content

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def game(self) -> Game:
        if self.session.game is None:
            raise RuntimeError("no game is being played")
        return self.session.game

    def send(self, command: Command) -> bool:
        """State changes at once; events and any change of scene follow when the present update ends."""
        return self.game.send(command) is None

    def switch(self, id: SceneId, **details: object) -> None:
        """Replace the base scene. `details` go to the new scene's constructor."""
        self.manager.switch(id, self._builder(id, details))
        if id is not SceneId.BOOT and not self.reloader.swapping:
            self.notices.effects.fade_in()

    def open(self, id: SceneId, **details: object) -> None:
        self.manager.push(id, self._builder(id, details))

    def close(self, id: SceneId) -> None:
        self.manager.pop(id)

    def read_from(self, packs: Packs) -> None:
        """What is built from now on takes its pictures, sounds and words from these."""
        self.pictures.reload(packs)
        self.mixer.reload(packs)
        self.kit.fonts.reload(packs)
        self.kit.words = Words(packs, self.settings.language)

    def photograph(self) -> Callable[[], bytes]:
        """The game as it was last seen with no menu over it, as a function that makes its thumbnail."""
        if not (self._photographed or self.manager.paused or self.window.closed):
            self._photograph, self._photographed = self.window.photograph(), True
        return self._photograph

    def quit(self) -> None:
        self.running = False

    def change_settings(self, settings: Settings) -> None:
        before = self.settings
        self.session.change_settings(settings)
        self.mixer.settings = settings
        self.input.bindings = Bindings(settings)
        self.display.apply(settings)
        if settings.language != before.language:
            self.kit.words = Words(self.session.packs, settings.language)
        self.kit.text_scale, self.kit.high_contrast = settings.text_scale, settings.high_contrast
        if any(getattr(settings, name) != getattr(before, name) for name in LAID_OUT_BY):
            self._lay_out()
        self.settings_changed.emit(settings)

    @property
    def idle(self) -> bool:
        """The player is in another window, and not to work on a mod that they want to see."""
        return self.input.away and self.settings.pause_when_away and not self.reloader.has_reloaded

    @property
    def shortest_frame(self) -> float:
        """In seconds."""
        return 1 / (IDLE_RATE if self.idle else self.settings.frame_cap or FASTEST_RATE)

    def frame(self, dt: float) -> None:
        self.input.poll(dt)
        if self.idle and not self.manager.paused and self.manager.can_push(SceneId.PAUSE):
            self.open(SceneId.PAUSE)
        self.mixer.hushed = self.idle
        for _ in range(self.manager.steps_due(dt)):
            self.step()
        self.animate(dt)
        self.draw()
        if size := self.display.dragged_to(dt):
            self.change_settings(self.settings.changed(window_size=size))

    def draw(self) -> None:
        self.window.draw()
        self._photographed = False
        self._spare_time.end_frame(self.time)

    def step(self) -> None:
        """One fixed step of the rules, unless a menu has paused them, and of the scenes."""
        if self.session.game and not self.manager.paused:
            self.session.game.tick()
        self.after_tick()

    def after_tick(self) -> None:
        self.settle()
        self.manager.fixed_update()
        self.settle()

    def animate(self, dt: float) -> None:
        """Move everything that is only for show."""
        self.time += dt
        if self.window.size != self._size:
            self._size = self.window.size
            self.kit.resize(*self._size)
            self.pictures.resize(self.kit.scale)
            self._lay_out()
        elif self.input.device != self._prompted:
            self._lay_out()
        self.reloader.update(dt)
        self.session.writer.report()
        self.settle()
        with self.manager.updating():
            self.pictures.update(dt)
            self.manager.update(dt)
            self.frames.emit(dt)
        self.settle()
        self.mixer.update(dt)
        self.window.show_cursor(not (self.scopes and self.scopes[-1] in self.cursor_hiders))

    def settle(self) -> None:
        """Bring the scenes into line with the mode stack, then let them hear what has happened."""
        self.director.follow()
        while self._unheard:
            with self.manager.updating():
                self.events.emit(self._unheard.popleft())
            self.director.follow()

    def _builder(self, id: SceneId, details: dict[str, object]) -> Callable[[Scope], Scene]:
        def build(owner: Scope) -> Scene:
            if not self.manager.stack and id is not SceneId.BOOT:
                self.pictures.forget_large()  # the last scene's backdrops and portraits
                # Or the scenes before this one would be swept up in the middle of it.
                sweep(refreeze=self.reloader.has_new_content)
                self.reloader.has_new_content = False
                free_retired_fonts()
            scope = SceneScope(self)
            owner.defer(scope.close)
            return SCENES[id](scope, self, **details)

        return build

    def _lay_out(self) -> None:
        self._prompted = self.input.device
        self.relaid.emit(None)
        self.manager.resize()
