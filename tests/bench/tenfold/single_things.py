"""One thing made ten times as large. Each function gives CPU ms by name, and runs in a process of its own."""

import re
from random import Random

from game import ink
from game.ink.search import Search
from game.packs import Packs
from game.play.conflicts import conflicts
from game.qa.driver import Driver
from game.qa.files import write_file
from game.rules.content import Content
from tests.bench.harness import cpu_ms
from tests.bench.tenfold.whole_game import each, inkhound, settled


def _names(sample, count):
    random = Random(sample.seed)
    return [f"{''.join(random.choices('abcdefghijklmnop', k=7))}{number}" for number in range(count * sample.times)]


def _mod(folder, files):
    for path, text in files.items():
        write_file(folder / path, text)
    return folder


def knot(sample, scratch):
    """Labels, conditions, sequences and choices in one weave, many of them worded alike."""
    names = _names(sample, 100)
    passage = (
        "- ({0}) {0} comes {{first|again}}.\nYes.\n{{{0} > 1: Twice.}}\n~ temp t{0} = {1}\n"
        "* [Go on]\n  Yes.\n* [Ask of {0}]\n  ~ n += t{0}\n  No.\n"
    )
    text = "VAR n = 0\n-> huge\n=== huge ===\n" + "".join(passage.format(name, n) for n, name in enumerate(names))
    sources, made = (ink.Source("huge.ink", text + "- -> END\n", "huge.ink", ""),), []
    costs = {"knot: compiling": cpu_ms(lambda: made.append(settled(ink.compile_sources(sources))))}
    story = ink.Story(program := made[0])

    def play():
        for _ in names[1:]:
            list(iter(story.next_line, None))
            story.choose(1)

    def search():
        searching = Search(program)
        searching.begin(0)
        for _ in range(3 * len(names)):
            searching.take_branch()

    costs |= {"knot: playing": cpu_ms(play), "knot: first save": cpu_ms(story.export)}
    saved = story.export()
    edited = ink.compile_sources((ink.Source("huge.ink", text.replace("Yes.", "Aye.") + "- -> END\n", "huge.ink", ""),))
    settled(edited)
    return costs | {
        "knot: loading": cpu_ms(lambda: story.load(saved)),
        "knot: loading after an edit": cpu_ms(lambda: ink.Story(edited).load(saved)),
        "knot: searching": cpu_ms(search),
    }


def floor(sample, scratch):
    """A chain of rooms in each of which a lever opens the next, with a goal, a mirror and a seal to each."""
    names = [name.title() for name in _names(sample, 30)]
    marks = map(chr, range(0x4E00, 0x9FFF))
    rows, things = [], []
    for first in range(0, len(names), 15):
        band = ["#"] * 4
        for name in names[first : first + 15]:
            lever, gate = next(marks), next(marks)
            cells = ["#######", f"*.u.{lever}!#", f"......{gate}", "M.p.KS#"]
            band = [row + more for row, more in zip(band, cells, strict=True)]
            things += [
                f'lever "{lever}" {{ on pull {{ :open({name}Gate); }} }} as {name};',
                f'gate "{gate}" as {name}Gate;',
                f'goal "Open {name}" {{ until {name}Gate; hint "Pull it."; }}',
            ]
        band = [row + end for row, end in zip(band, ("##", ".#", ".#", ".#"), strict=True)]
        way_on = "#" + "." * (len(band[0]) - 2) + "#"
        rows += [*band, "#" * (len(band[0]) - 2) + ".#", way_on]
    rows = [row if n < 6 or n % 6 else "#." + row[2:] for n, row in enumerate(rows)]
    rows[2], rows[-1] = "#@" + rows[2][2:], "#>" + rows[-1][2:]
    common = 'prop "u" { model urn; } sconce "*" { lit; } sconce "!"; plate "p"; block "K"; seal "S"; stairs ">";'
    common += ' mirror "M" { moonlit; facing north; }'
    drawn = "\n".join([*rows, "#" * len(rows[0])])
    text = f'define floor {{ title "Maze"; map """\n{drawn}\n""";\n{common}\n' + "\n".join(things) + "\n} as Maze;"
    mod = _mod(scratch / "maze", {"levels/maze.scroll": text})
    costs = {"floor: mod check": inkhound("mod", "check", mod)}
    with Driver([mod]) as game:
        game.do("new empty")
        costs["floor: starting"] = cpu_ms(lambda: game.do("start floor Maze"))
        costs["floor: 500 ticks"] = each(lambda: game.player.tick(500), 5)
        levers = iter(names)
        costs["floor: walking to a lever"] = each(lambda: game.do("interact", next(levers)), 9)
    return costs


def patches(sample, scratch):
    names = _names(sample, 200)
    text = "".join(f'patch person Wen {{ office "{name}"; event wit, "{name}"; seal "x"; }}\n' for name in names)
    text += "".join(
        f'patch floor MoonlitStair {{ goal "{name}" {{ until Stairs; }} title "{name}"; }}\n' for name in names
    )
    packs = Packs.load([_mod(scratch / name, {"levels/patches.scroll": text}) for name in ("one", "two")])
    return {"patches": cpu_ms(lambda: conflicts(Content(packs)))}


def mistakes(sample, scratch):
    """A file in which every name is misspelt, among as many names as there are mistakes."""
    names = _names(sample, 60)
    people = "".join(f'define person {{ title "{name}"; }} as P{name};\n' for name in names)
    knots = "".join(f"VAR v{name} = 0\n=== k{name} ===\nHello.\n-> DONE\n" for name in names)
    tags = "".join(f"Hello. # speaker:X{name} # knot:x{name} # set:x{name} # bg:x{name}\n" for name in names)
    pictures = {f"models/backdrops/{name}.txt": "" for name in names}
    cases = {
        "tags": {"narrative/b.ink": f"=== wrong ===\n{tags}-> DONE\n", **pictures},
        "Ink": {"narrative/b.ink": "".join(f"=== w{name} ===\n{{x{name}}} -> x{name}\n" for name in names)},
        "Scroll": {"levels/b.scroll": "".join(f'patch person X{name} {{ title "No"; }}\n' for name in names)},
    }
    costs = {}
    for case, files in cases.items():
        mod = _mod(scratch / case, {"narrative/a.scroll": people, "narrative/a.ink": knots, **files})
        costs[f"mistakes in {case}"] = inkhound("mod", "check", mod, status=1)
    mod = _mod(scratch / "sound", {"narrative/a.scroll": people, "narrative/a.ink": knots})
    steps = "".join(f"start story x{name}\nexpect story.var.x{name} == 0\nset x{name} 1\n" for name in names)
    script = _mod(scratch, {"wrong.play": steps}) / "wrong.play"
    return costs | {"mistakes in a script": inkhound("qa", "run", script, "--mod", mod, status=1)}


def rewording(sample, scratch):
    """`mod translate` after every line of a translated story has changed a little."""
    names = _names(sample, 14)
    story = "=== tale ===\n" + "".join(f"The keeper of {name} came down the stair.\n" for name in names) + "-> DONE\n"
    mod = _mod(scratch / "tale", {"narrative/tale.ink": story})
    inkhound("mod", "translate", mod, "zh_TW")
    path = mod / "narrative/translations/zh_TW/story.po"
    path.write_text(re.sub(r'(stair\."\nmsgstr )""', r'\1"x"', path.read_text("utf-8")), "utf-8")
    _mod(mod, {"narrative/tale.ink": story.replace("came", "went")})
    return {"translating after an edit": inkhound("mod", "translate", mod, "zh_TW")}


def saves(sample, scratch):
    with Driver() as game:
        game.do("new")
        costs = {"making many saves": cpu_ms(lambda: [game.do("save", name) for name in _names(sample, 50)])}
        return costs | {"listing many saves": each(game.player.session.saves.slots, 5)}


PARTS = [knot, floor, patches, mistakes, rewording, saves]
