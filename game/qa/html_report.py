"""Writes the outcomes of a run as one HTML page that needs no other file. It holds no script, and may run none."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from game.qa.coverage import Item
from game.qa.files import write_file
from game.qa.outcome import Outcome, Status, StepResult

CHANGES_SHOWN = 6
HEAD = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Inkhound playthroughs</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; margin: 0 auto; padding: 1em 2em 4em; max-width: 78em;
  background: #fbf4e2; color: #191720; overflow-wrap: anywhere }
h1, h2 { font-family: Georgia, serif } h2 { border-bottom: 2px solid #191720; margin-top: 1.6em }
summary { cursor: pointer; padding: .35em 0 } small, .skipped { color: #6b6355 }
code, pre { font: 13px/1.45 ui-monospace, monospace }
pre { white-space: pre-wrap; background: #fff; padding: .7em 1em; margin: .4em 0; border-left: 4px solid #6b6355 }
pre.failed { border-color: #c33a28 } tr.failed { background: #f8d9cf } .warning { color: #8a5a00 }
.seal { display: inline-block; width: 3.4em; text-align: center; border-radius: 3px; color: #fff; background: #2f6b4f }
.seal.failed { background: #c33a28 }
table { border-collapse: collapse; width: 100%; table-layout: fixed }
td { border-top: 1px solid #e2d6b6; padding: .3em .6em; vertical-align: top }
td:first-child { width: 8.5em } td:nth-child(2) { width: 22% } td.frame { width: 256px } td.frame img { width: 256px }
del { color: #a33; text-decoration: none } ins { color: #1f5a3e; text-decoration: none }
.pictures { display: flex; gap: .6em } figure { margin: .3em 0; flex: 1; max-width: 640px } figure img { width: 100% }
meter { width: 12em; margin-right: .8em } details details { margin-left: 1.4em } ul { margin: .2em 0 .6em }
</style>
<h1>Inkhound playthroughs</h1>"""


def write_page(folder: Path, outcomes: Sequence[Outcome], items: Mapping[str, Sequence[Item]]) -> None:
    failed = sum(not outcome.passed for outcome in outcomes)
    parts = [HEAD, f"<p><b>{len(outcomes) - failed} passed, {failed} failed</b></p>", "<h2>Coverage</h2>"]
    for name, every in items.items():
        parts += _coverage(name, every, set().union(*(outcome.covered.get(name, ()) for outcome in outcomes)))
    parts.append("<h2>Scripts</h2>")
    for outcome in sorted(outcomes, key=lambda outcome: outcome.passed):
        parts += _script(outcome, opened=len(outcomes) == 1 or not outcome.passed)
    write_file(folder / "index.html", "\n".join(parts))


def _script(outcome: Outcome, opened: bool) -> Iterator[str]:
    seal = '<b class="seal">ok</b>' if outcome.passed else '<b class="seal failed">FAIL</b>'
    yield f"<details{' open' if opened else ''}><summary>{seal} <b>{escape(str(outcome.script))}</b>"
    yield f"<small>{outcome.summary}, in {outcome.seconds:.1f} s</small></summary>"
    if outcome.failure:
        yield f'<pre class="failed">{escape(outcome.failure)}</pre>'
    if outcome.bundle:
        yield f"<p>To see it again: <code>inkhound qa replay {escape(str(outcome.bundle))}</code></p>"
    yield "<table>"
    filmed = any(step.frame for step in outcome.steps)
    for step in outcome.steps:
        yield from _step(step, outcome.script, filmed)
    yield "</table></details>"


def _step(step: StepResult, script: Path, filmed: bool) -> Iterator[str]:
    file = "line" if step.place.file == str(script) else Path(step.place.file).name
    yield f'<tr class="{step.status}"><td><small>{escape(file)} {step.place.line}</small>'
    yield f"<td><code><b>{escape(step.text)}</b></code><td>"
    if step.status is Status.SKIPPED:
        yield "skipped without --render"
    yield from (f'<div class="warning">{escape(warning)}</div>' for warning in step.warnings)
    changes = [_change(path, old, new) for path, (old, new) in step.changes.items()]
    yield from changes[:CHANGES_SHOWN]
    if more := changes[CHANGES_SHOWN:]:
        yield f"<details><summary><small>{len(more)} more</small></summary>{''.join(more)}</details>"
    if step.printed:
        yield "<pre>{}</pre>".format(escape("\n".join(step.printed)))
    if filmed:
        yield f'<td class="frame">{_image(step.frame, "jpeg") if step.frame else ""}'
    if step.pictures:
        yield f'<tr class="{step.status}"><td colspan="{3 + filmed}"><div class="pictures">'
        for name, data in step.pictures.items():
            yield f"<figure>{_image(data, 'png')}<figcaption>{escape(name)}</figcaption></figure>"
        yield "</div>"


def _change(path: str, old: str, new: str) -> str:
    was = f"<del>{escape(old)}</del> → " if old else ""
    return f"<div><code>{escape(path)} {was}<ins>{escape(new)}</ins></code></div>"


def _image(data: bytes, kind: str) -> str:
    return f'<img alt="" src="data:image/{kind};base64,{b64encode(data).decode()}">'


def _coverage(name: str, every: Sequence[Item], met: set[str]) -> Iterator[str]:
    yield f"<details><summary>{_share(name, every, met)}</summary>"
    for group, grouped in groupby(every, lambda item: item.group):
        items = list(grouped)
        missed = "".join(f"<li>{escape(item.label)}" for item in items if item.id not in met)
        yield f"<details><summary>{_share(group, items, met)}</summary>"
        yield f"Not met:<ul>{missed}</ul></details>" if missed else "All met.</details>"
    yield "</details>"


def _share(name: str, items: Sequence[Item], met: set[str]) -> str:
    count = sum(item.id in met for item in items)
    return f'<meter value="{count}" max="{len(items)}"></meter><b>{escape(name)}</b> {count} of {len(items)}'
