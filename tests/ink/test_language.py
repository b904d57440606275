"""Each section of Writing with Ink, with the output that it describes."""

import pytest

from tests.ink.playing import compiled, offered, play, read_on, start

# name: (source, lines shown)
WITHOUT_CHOICES = {
    "comments": ("a // b\n/* c\nd */ e\nTODO: f\ng", ["a", "e", "g"]),
    "spaces collapse": ("  a \t b  ", ["a b"]),
    "escapes": (r"\{a\} \| \# \-> \\ \<>", [r"{a} | # -> \ <>"]),
    "signs in prose": ("well-met, 1 < 2 [x] <i>y</i>\n=) z", ["well-met, 1 < 2 [x] <i>y</i>", "=) z"]),
    "divert in mid-line": ("We go -> b\n== b\nhome.\n-> END", ["We go home."]),
    "glue across knots": ("We <>\n-> b\n== b\ngo\n-> c\n== c\n<> home.\n-> END", ["We go home."]),
    "first stitch is the default": ("-> k\n== k\n= a\nA\n-> b\n= b\nB\n-> END", ["A", "B"]),
    "text above the stitches": ("-> k\n== k\nTop\n-> k.b\n= a\nA\n-> END\n= b\nB\n-> END", ["Top", "B"]),
    "sequence": ("- (t) {a|b|c}\n{t < 4: -> t}", ["a", "b", "c", "c"]),
    "cycle": ("- (t) {&a|b}\n{t < 3: -> t}", ["a", "b", "a"]),
    "once only": ("- (t) .{!a|b}\n{t < 3: -> t}", [".a", ".b", "."]),
    "blank and nested alternatives": ("- (t) .{|{&x|y}}\n{t < 4: -> t}", [".", ".x", ".y", ".x"]),
    "alternatives that divert": ("- (t) {a|b -> END}\n-> t", ["a", "b"]),
    "blocks of alternatives": ("- (t)\n{cycle:\n- a\n  b\n- c\n}\n{t < 3: -> t}", ["a", "b", "c", "a", "b"]),
    "conditional text": ("{true: a|b} {false: c|d} {0: e}", ["a d"]),
    "if and else": ("{1 > 2:\na\n- else:\nb\n}", ["b"]),
    "else alone": ("{true:\n- else: a\n}\nb", ["b"]),
    "else if": ("{\n- 1 > 2: a\n- 2 > 1: b\n- else: c\n}", ["b"]),
    "switch": ('{"b":\n- "a": 1\n- "b": 2\n- else: 3\n}', ["2"]),
    "arithmetic": ("{7 / 2} {7 / 2.0} {7 mod 4} {POW(3, 2)} {POW(16, 0.5)} {2 * 3 / 4}", ["3 3.5 3 9 4 0"]),
    "rounding": ("{INT(-4.8)} {FLOOR(-4.8)} {CEILING(4.2)} {FLOAT(1) / 4} {-7 / 2} {-7 % 2}", ["-4 -5 5 0.25 -3 -1"]),
    "numbers have 32 bits": ("{2147483647 + 1} {1 / 3.0} {0.1 + 0.2}", ["-2147483648 0.33333334 0.3"]),
    "strings": ('VAR s = "ab"\n{s == "ab"} {s != "ab"} {s ? "b"} {s + 1} {"<{s}>"}', ["true false true ab1 <ab>"]),
    "strings are evaluated once": ('~ temp s = ""\n- (t)\n{t == 1:\n~ s = "{a|b}"\n}\n{s}{s}', ["aa"]),
    "assignment": ("VAR n = 1\n~ n += 4\n~ n--\n~ n = n * n\n{n}", ["16"]),
    "constants": ("CONST A = B\nCONST B = 2\nVAR n = A\n{n == B}", ["true"]),
    "targets as values": ("VAR to = -> b\n-> a(to)\n== a(-> x)\n-> x\n== b\nB {READ_COUNT(to)}\n-> END", ["B 1"]),
    "recursive knot": ("-> sum(0, 4)\n== sum(t, n)\n{n: -> sum(t + n, n - 1)}\n{t}\n-> END", ["10"]),
    "recursive function": ("{f(5)}\n== function f(n)\n{n < 2:\n~ return 1\n}\n~ return n * f(n - 1)", ["120"]),
    "function prints inline": ("I am {f()}.\n== function f\n{true:\nfine\n}", ["I am fine."]),
    "function prints lines": ("a {f()} d\n== function f\nb\nc", ["a b", "c d"]),
    "operands go left to right": ("VAR n = 1\n{n + f() + n}\n== function f\n~ n = 10\n~ return 0", ["11"]),
    "references": (
        "VAR g = 1\n~ temp t = 1\n~ twice(g)\n~ twice(t)\n{g} {t}\n"
        "== function twice(ref x)\n~ up(x)\n~ up(x)\n== function up(ref y)\n~ y++",
        ["3 3"],
    ),
    "stray punctuation that Ink allows": ("-> k(1,)\n== k(n,)\n{n}\n-> END.", ["1"]),
    "external falls back": ("EXTERNAL f(x)\n{f(2)}\n== function f(x)\n~ return x + 1", ["3"]),
    "tunnels chain": ("-> a -> b ->\nend\n== a\nA\n->->\n== b\nB\n-> a ->->", ["A", "B", "A", "end"]),
    "tunnel returns elsewhere": ("-> a ->\nno\n== a\n->-> b(2)\n== b(n)\n{n}\n-> END", ["2"]),
    "list as a state": (
        "LIST k = cold, (warm), hot\n~ k++\n{k} {LIST_VALUE(k)} {k(1)} {k > warm}",
        ["hot 3 cold true"],
    ),
    "list values": ("LIST p = two = 2, (three), five = 5\n{LIST_VALUE(p)} {p(5)}{p(4)}", ["3 five"]),
    "items that share a name": (
        "LIST a = x, y\nLIST b = y\n{LIST_VALUE(a.y)} {LIST_VALUE(b.y)} {a.y == b.y}",
        ["2 1 false"],
    ),
    "list as a set": (
        "LIST l = (a), b, (c)\n~ l += b\n~ l -= (a, c)\n{l} {l ? b} {l has (a, b)} {l hasnt a} {l ? ()} {l ^ (b, c)}",
        ["b true false true false b"],
    ),
    "list queries": (
        "LIST l = a, (b), (c), d\n{LIST_COUNT(l)}/{LIST_MIN(l)}/{LIST_MAX(l)}/{LIST_INVERT(l)}"
        "/{LIST_RANGE(LIST_ALL(l), 3, 9)}",
        ["2/b/c/a, d/c, d"],
    ),
    "list comparisons": ("LIST l = a, b, c\n{(b, c) > a} {(b, c) > (a, b)} {(b, c) >= (a, b)}", ["true false true"]),
    "an empty list keeps its type": ("LIST l = a, b\nVAR v = a\n~ v = ()\n{LIST_ALL(v)}", ["a, b"]),
    "lists mix": ("LIST a = x, y\nLIST b = p, q\n{LIST_ALL(y + p)}", ["x, p, y, q"]),
    "other scripts": (
        "VAR 名前 = 1\nVAR имя = 2\nVAR नाम = 3\n-> はじめ\n== はじめ\n- (標籤) {名前 + имя + नाम + 標籤}　字\n-> END",
        ["7　字"],
    ),
    "as Windows saves it": ("\ufeffa\r\n-> k\r\n=== k === \r\nb\r\n-> END", ["a", "b"]),
}

# name: (source, choices taken, lines shown, choices then on offer)
WITH_CHOICES = {
    "text is mixed": ("* Hi[.], you.\n* [Go]\n  Gone.", ["Hi."], ["Hi, you."], []),
    "text is suppressed": ("* Hi[.], you.\n* [Go]\n  Gone.", ["Go"], ["Gone."], []),
    "once and sticky": ("- (t)\n* [a] -> t\n+ [b] -> t\n* [c] -> t", ["a", "b"], [], ["b", "c"]),
    "fallback": ("- (t)\n* [a] -> t\n* ->\n  none", ["a"], ["none"], []),
    "conditions": ("- (t)\n* (a) [a] -> t\n* {a} {not b} [b] -> t\n* (b) {a && 0} [c] -> t", ["a"], [], ["b"]),
    "text varies": ("- (t)\n+ [{&x|y}] -> t", ["x"], [], ["y"]),
    "gathers chain": ("* a\n* b\n- c\n* d\n* e\n- f", ["b", "d"], ["b", "c", "d", "f"], []),
    "nested weave": ("* a\n** b\n** c\n-- d\n* e\n- f", ["a", "c"], ["a", "c", "d", "f"], []),
    "gather right after a choice": ("* [a]\n-- (t)\n** [b] -> t\n** [c]\n- d", ["a", "b"], [], ["c"]),
    "divert to a choice": ("-> x\n* (x) a[b]c\n- d", [], ["ac", "d"], []),
    "label in another knot": ("-> a\n== a\n= s\n* (x) x\n- -> b\n== b\n{a.s.x} {a.x}\n-> END", ["x"], ["x", "1 1"], []),
    "choices in a block": ("{true:\n* a -> END\n}\n* b", [], [], ["a", "b"]),
    "choice count": ("* {false} a\n* b\n* {CHOICE_COUNT() == 1} c", [], [], ["b", "c"]),
    "turns": (
        "* (a) [a]\n- {TURNS_SINCE(-> b)}\n* (b) [b]\n- {TURNS()} {TURNS_SINCE(-> a)}",
        ["a", "b"],
        ["-1", "2 1"],
        [],
    ),
    "threads gather choices": (
        "<- t(1)\n<- t(2)\n* c\n== t(n)\nT{n}\n* t{n} -> END",
        [],
        ["T1", "T2"],
        ["t1", "t2", "c"],
    ),
    "a thread keeps its temporaries": ("<- t(1)\n<- t(2)\n== t(n)\n* [t{n}] {n}\n-> END", ["t1"], ["1"], []),
    "END drops the choices": ("<- t\n-> END\n== t\n* a -> END", [], [], []),
    "a condition prints": ("* {f()} [x{1}]\n== function f\na\nb\n~ return 1", [], ["a", "b"], ["x1"]),
}


@pytest.mark.parametrize("name", WITHOUT_CHOICES)
def test_prints(name):
    source, lines = WITHOUT_CHOICES[name]
    assert play(source) == lines


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_offers(name):
    source, picks, lines, choices = WITH_CHOICES[name]
    story = start(source)
    assert (play(story, *picks), offered(story)) == (lines, choices)


def deal(kind, times, seed):
    return read_on(start(f"- (t)\n{{{kind}:\n- a\n- b\n- c\n}}\n{{t < {times}: -> t}}", seed=seed))


def test_a_shuffle_deals_every_option_before_repeating_one():
    deals = [deal("shuffle", 6, seed) for seed in range(20)]
    assert all(sorted(each[:3]) == sorted(each[3:]) == ["a", "b", "c"] for each in deals)
    assert len({tuple(each) for each in deals}) > 5
    assert deals[0] == deal("shuffle", 6, 0)


def test_modified_shuffles_run_out_or_stick_on_the_last():
    assert sorted(deal("shuffle once", 5, 1)) == ["a", "b", "c"]
    stopping = deal("shuffle stopping", 4, 1)
    assert (sorted(stopping[:2]), stopping[2:]) == (["a", "b"], ["c", "c"])


def test_random_covers_its_range_and_repeats_once_seeded():
    source = "~ SEED_RANDOM(7)\n- (t) {RANDOM(1, 3)}\n{t < 50: -> t}"
    rolls = read_on(start(source, seed=1))
    assert set(rolls) == {"1", "2", "3"}
    assert rolls == read_on(start(source, seed=2))


def test_tags_belong_to_the_line_below_or_beside_them():
    story = start("VAR n = 2\n# above\nA # beside # n:{n}\nB {n: #if}\n* c #both [d #offered] e #taken")
    assert [[tag.text for tag in line.tags] for line in iter(story.next_line, None)] == [
        ["above", "beside", "n:2"],
        ["if"],
    ]
    assert [tag.text for tag in story.choices[0].tags] == ["both", "offered"]
    story.choose(0)
    assert [tag.text for tag in story.next_line().tags] == ["both", "taken"]


def test_todo_is_a_warning():
    assert [str(warning) for warning in compiled("a\nTODO: more").warnings] == ["story.ink:2:1: TODO: more"]
