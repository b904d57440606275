"""Writes the outcomes of a run for a CI server and for a person."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, tostring

from game.problems import ContentError, Place, Problem
from game.qa.runner import Outcome

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
PAGE = """<!doctype html>
<meta charset="utf-8"><title>Inkhound playthroughs</title>
<style>
body { font: 16px/1.5 sans-serif; margin: 2em auto; max-width: 70em; background: #fbf4e2; color: #191720 }
pre { white-space: pre-wrap } .failed { color: #c33a28 } figure { display: inline-block; margin: 0 1em 1em 0 }
</style>
<h1>Inkhound playthroughs</h1>
"""


def write_junit(path: Path, outcomes: Sequence[Outcome]) -> None:
    failures = sum(not outcome.passed for outcome in outcomes)
    suite = Element("testsuite", name="inkhound", tests=str(len(outcomes)), failures=str(failures))
    for outcome in outcomes:
        case = SubElement(suite, "testcase", classname="playthrough", name=str(outcome.script))
        case.set("time", f"{outcome.seconds:.3f}")
        if outcome.failure:
            SubElement(case, "failure", message=outcome.failure.split("\n")[0]).text = outcome.failure
    _write(path, NOT_XML.sub("\ufffd", tostring(suite, encoding="unicode")))


def write_page(folder: Path, outcomes: Sequence[Outcome]) -> None:
    parts = [PAGE]
    for outcome in outcomes:
        steps = "\n".join(f"{line.place.line:4}  {line.text}" for line in outcome.done)
        parts.append(f'<pre class="{"passed" if outcome.passed else "failed"}"><b>{escape(str(outcome))}</b></pre>')
        parts.append(f"<details><summary>Steps taken</summary><pre>{escape(steps)}</pre></details>")
        for shot in outcome.screenshots:
            link = quote(shot.relative_to(folder).as_posix())
            parts.append(f'<figure><img src="{link}" width="480"><figcaption>{escape(shot.stem)}</figcaption></figure>')
    _write(folder / "index.html", "\n".join(parts))


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise ContentError(Problem(Place(str(path)), f"cannot be written ({error.strerror})")) from error
