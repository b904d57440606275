"""A pytest plugin that makes each `.play` file a test: `pytest -p game.qa.collect`."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.problems import ContentError, MissingEquipment
from game.qa.runner import STEPS, run_script
from game.qa.script import read_script
from game.qa.setup import Setup
from game.qa.step import Need


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--play-mod", type=Path, action="append", default=[], help="load this mod for .play scripts")
    parser.addoption("--play-render", action="store_true", help="play every .play script through the real scenes")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "gl: needs OpenGL 3.3; skipped without it")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    return Script.from_parent(parent, path=file_path) if file_path.suffix.casefold() == ".play" else None


class Script(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        """One that presses keys or clicks is rendered. One that cannot be read will say so when it runs."""
        render = self.config.getoption("--play-render")
        with suppress(ContentError):
            render |= any(line.need is Need.INPUT for line in read_script(self.path, STEPS))
        item = Playthrough.from_parent(self, name=self.path.stem)
        if render:
            item.add_marker("gl")
        yield item


class Playthrough(pytest.Item):
    def runtest(self) -> None:
        mods, render = tuple(self.config.getoption("--play-mod")), self.get_closest_marker("gl") is not None
        if render:
            _skip_without_opengl()
        with TemporaryDirectory() as shots:
            outcome = run_script(self.path, Setup(mods=mods, render=render, shots=Path(shots)))
        self.add_report_section("call", "steps", str(outcome) if outcome.passed else outcome.summary)
        if not outcome.passed:
            pytest.fail(outcome.failure, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


def _skip_without_opengl() -> None:
    from game.render.window import Window

    try:
        Window((1, 1), onscreen=False).close()
    except MissingEquipment:
        pytest.skip("needs OpenGL 3.3")
