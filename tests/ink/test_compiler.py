import contextlib
import re
from random import Random

import pytest

from game.ink import Source, Story, compile_sources, compile_story
from game.problems import ContentError
from tests.counts import count
from tests.ink.generator import generate
from tests.ink.playing import compiled, play, read_on


def problems(source):
    with pytest.raises(ContentError) as caught:
        compiled(source)
    return caught.value.problems


MISTAKES = {
    "-> gardn\n== garden\n-> END": "1:4: there is no knot, stitch or label `gardn`; did you mean `garden`?",
    "VAR courage = 0\n{corage}": "2:2: there is no variable `corage`; did you mean `courage`?",
    "~ n += 1": "1:3: there is no variable `n`; declare it",
    "{RANDM(1, 2)}": "1:2: there is no function `RANDM`; did you mean `RANDOM`?",
    "a {true: b": "1:3: this `{` is not closed",
    "a\n{true:\nb\n== k\n-> END": "2:1: this `{` is not closed",
    "* a [b": "1:7: expected `]`",
    "a | b": "1:3: expected the end of the line but found `| b`; write `\\|`",
    "{true: a|b|c}": "1:1: a conditional has more than two branches",
    "VAR n = 1 +": "1:12: expected a value",
    "VAR n = 1\nVAR n = 2": "2:5: `n` is already declared at story.ink:1:5",
    "== k\n-> END\n== k\n-> END": "3:4: `k` is already declared",
    "VAR a = 1\nVAR b = a": "2:5: the starting value of `b` depends on the story being played",
    "CONST A = A": "1:7: `A` depends on itself",
    "CONST A = 1\n~ A = 2": "2:3: `A` is a constant",
    "-> k(1)\n== k\n-> END": "1:4: `k` takes 0 arguments, not 1",
    "~ f(1)\n== function f(ref x)\n~ x++": "1:3: `f` takes `x` by `ref`",
    "~ k()\n== k\n-> END": "1:3: `k` is called but is not a function",
    "-> f\n== function f\nx": "1:4: `f` is a function",
    "== function f\n-> END": "2:1: a function cannot divert",
    "== function f\n* a": "2:1: a function cannot offer choices",
    "~ return 1": "1:1: `~ return` is outside a function",
    "LIST a = x\nLIST b = x\n{x}": "3:2: more than one list has `x`; write `a.x` or `b.x`",
    "{" * 500: "1:49: this is nested more than 48 deep",
    "{" + "1+" * 500 + "1}": "1:403: this has more than 200 operators",
}


@pytest.mark.parametrize("source", MISTAKES, ids=lambda source: MISTAKES[source][:50])
def test_a_mistake_is_told_once_with_its_place_and_a_fix(source):
    [problem] = problems(source)
    assert str(problem).startswith(f"story.ink:{MISTAKES[source]}")
    assert problem.fix


def test_every_mistake_is_found_in_one_run():
    found = problems("{a\n/* two\nlines */\n-> nowhere\n== k\n{true:\n~ 1 +\n{b}\n}\n* [c")
    assert [problem.place.line for problem in found] == [1, 4, 7, 8, 10]


def test_damaged_source_never_gives_a_traceback():
    lines = generate(0).split("\n")
    for seed in range(count(quick=200, full=3000)):
        random = Random(seed)
        at = random.randrange(len(lines))
        tokens = re.findall(r"\w+|.", "\n".join(lines[:12] + lines[at : at + 8]), re.DOTALL)
        for _ in range(3):
            tokens[random.randrange(len(tokens))] = random.choice(["", *'{}[]()|:#~*-="\\\n', "->", "<-", "<>"])
        with contextlib.suppress(ContentError):
            Story(compiled("".join(tokens))).next_line()


def from_files(entry, files):
    def read(name):
        if name not in files:
            raise FileNotFoundError(2, "No such file")
        return files[name]

    return compile_story(entry, read)


def test_includes_start_from_the_folder_of_the_main_file_and_are_read_once():
    files = {
        "tale/main.ink": "INCLUDE parts\\a.ink\nINCLUDE b.ink\nMain.\n-> k",
        "tale/parts/a.ink": "INCLUDE b.ink\nINCLUDE main.ink\nA.",
        "tale/b.ink": "B.\n== k\nK.\n-> END",
    }
    assert play(Story(from_files("tale/main.ink", files))) == ["B.", "A.", "Main.", "K."]


def test_problems_name_the_included_file_or_the_line_that_includes_it():
    with pytest.raises(ContentError) as caught:
        from_files("main.ink", {"main.ink": "INCLUDE a.ink\nINCLUDE gone.ink", "a.ink": "\n-> x"})
    assert [(each.place.file, each.place.line) for each in caught.value.problems] == [("a.ink", 2), ("main.ink", 2)]


def test_namespaces_keep_knots_of_one_name_apart():
    def mod(name):
        return Source("story.ink", f"== intro\n{name} -> next\n== next\nand -> shared", f"{name}/story.ink", name)

    base = Source("base.ink", "VAR n = 1\n== shared\nbase.\n-> END\n== next\n= s\n-> END", "base.ink")
    program = compile_sources([base, mod("one"), mod("two")])
    assert set(program.knots) == {"shared", "next", "next.s", "one:intro", "one:next", "two:intro", "two:next"}
    assert list(program.variables) == ["n"]
    story = Story(program)
    story.jump("two:intro")
    assert (read_on(story), story.visits("two:next"), story.visits("next")) == (["two and base."], 1, 0)


def test_among_given_sources_include_reaches_nothing_else():
    sources = [Source("n/a.ink", "INCLUDE B.ink\nINCLUDE ../secret.ink", "a.ink"), Source("n/b.ink", "", "b.ink")]
    with pytest.raises(ContentError) as caught:
        compile_sources(sources)
    assert [problem.what for problem in caught.value.problems] == ["there is no `../secret.ink` to include"]


@pytest.mark.parametrize("space", ["\xa0", "\u3000"])
def test_pasted_and_wide_spaces_count_as_spaces_except_in_prose(space):
    lines = ["VAR_n_=_1_", "_->_k_", "_==_k", "_", "_~_n_++", "_* [a]", "_*_* [b] _Two_{n}", "_- -> END"]
    assert play("\n".join(lines).replace("_", space), "a", "b") == [f"{space}Two{space}2"]
