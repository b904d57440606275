"""The manuals as web pages, for a download."""

import re
import shutil
from pathlib import Path

from markdown_it import MarkdownIt

from build.release import ROOT

PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Inkhound: {name}</title>
<style>
body {{ max-width: 50em; margin: 2em auto; padding: 0 1em; font: 17px/1.5 Georgia, serif; background: #f6efe0 }}
h1, h2, a {{ color: #a5281b }}  img {{ max-width: 100% }}  code {{ font-size: 14px }}
pre {{ padding: 1em; overflow-x: auto; background: #eae0ca }}  table {{ border-collapse: collapse; margin: 1.5em 0 }}
td, th {{ padding: .3em .6em; border-bottom: 1px solid #cbbfa5; text-align: left; vertical-align: top }}
</style>
<nav>{links}</nav>
{body}"""


def write_manuals(folder: Path) -> None:
    shutil.copytree(ROOT / "docs", folder, ignore=shutil.ignore_patterns("*.md"))
    markdown = MarkdownIt("commonmark").enable("table")
    pages = sorted((ROOT / "docs").glob("*.md"))
    links = " · ".join(f'<a href="{page.stem}.html">{page.stem}</a>' for page in pages)
    for page in pages:
        body = markdown.render(page.read_text("utf-8"))
        body = re.sub(r'(href="[\w-]+)\.md', r"\1.html", body)
        body = re.sub(r"<(h\d)>(.*?)</\1>", lambda h: f'<{h[1]} id="{_anchor(h[2])}">{h[2]}</{h[1]}>', body)
        (folder / f"{page.stem}.html").write_text(PAGE.format(name=page.stem, links=links, body=body), "utf-8")


def _anchor(heading: str) -> str:
    return re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading).lower().replace(" ", "-")
