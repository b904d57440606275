"""Seeded stories that mix every feature on which inkjs and inkle's own runtime agree, with untidy spacing."""

from random import Random

WORDS = ["ink", "moon", "seal,", "a dog", "Wen", "night.", "墨犬", "it's", '"so"', "well-met", "1 < 2", r"\{", "x: y"]
ITEMS = ["red", "green", "blue", "low", "high", "Colours.green"]
DECLARATIONS = """
VAR n = 1
VAR 數 = 3
VAR flag = false
VAR word = "ab"
VAR bag = (red, high)
VAR onward = -> last
VAR laps = 0
CONST TWO = 2
LIST Colours = red, (green), blue
LIST Levels = (low = 2), high = 5
"""


class Generator:
    def __init__(self, seed):
        self.random = Random(seed)
        self.knots = [f"k{number}" for number in range(4)]
        self.counted = [*self.knots, "t0", "k1.s0", "k2.s1"]
        self.labels = 0
        self.functions, self.tunnels, self.threads, self.temps, self.exits = [], [], [], [], []
        self.returns = False

    def one(self, *options):
        option = self.random.choice(options)
        return option() if callable(option) else option

    def chance(self, odds):
        return self.random.random() < odds

    def some(self, make, least, most):
        return [make() for _ in range(self.random.randint(least, most))]

    def gap(self):
        return self.one("", " ", " ", " ", "  ", "\t")

    def number(self, depth=2):
        plain = ["n", "數", "TWO", str(self.random.randint(0, 5)), *self.temps, self.one(*self.counted)]
        if not depth or self.chance(0.5):
            return self.one(*plain)
        a, b = self.number(depth - 1), self.number(depth - 1)
        return self.one(
            f"{a} + {b}",
            f"({a} - {b})",
            f"{a} * {b} % 7",
            f"(MAX({a}, 0) / {self.one(1, 2, 3)})",
            f"MIN({a}, {b})",
            f"INT(FLOAT(MAX({a}, 0)) / 2)",
            f"RANDOM(0, {self.one(1, 4, 9)})",
            f"TURNS_SINCE(-> {self.one(*self.counted)})",
            self.one("TURNS()", "CHOICE_COUNT()", "READ_COUNT(onward)"),
            lambda: f"{self.one('LIST_COUNT', 'LIST_VALUE')}({self.items(depth - 1)})",
            lambda: self.call(depth - 1) if self.functions else a,
        )

    def call(self, depth=1):
        return f"{self.one(*self.functions)}({self.one('n', '數', *self.temps)}, {self.number(depth)})"

    def items(self, depth=2):
        if not depth or self.chance(0.4):
            return self.one(
                "bag", "Colours", "Levels", self.one(*ITEMS), f"({self.one(*ITEMS[:2])}, {self.one(*ITEMS[2:5])})"
            )
        a, b = self.items(depth - 1), self.items(depth - 1)
        return self.one(
            f"({a} {self.one('+', '-', '^')} {b})",
            f"({a} {self.one('+', '-')} 1)",
            f"LIST_{self.one('ALL', 'INVERT', 'MIN', 'MAX', 'RANDOM')}({a})",
            f"LIST_RANGE({a}, {self.one(0, 2)}, {self.one(2, 3, 9)})",
            f"Colours({self.number(0)})",
        )

    def test(self, depth=2):
        return self.one(
            lambda: f"{self.number(depth)} {self.one('==', '!=', '<', '>', '<=', '>=')} {self.number(depth)}",
            lambda: (
                f"{self.items(1)} {self.one('?', '!?', 'has', 'hasnt', '==', '<', '>', '<=', '>=')} {self.items(1)}"
            ),
            lambda: f"{self.test(depth - 1)} {self.one('and', 'or', '&&')} {self.test(depth - 1)}" if depth else "true",
            lambda: f"not {self.one('flag', 'n', 'bag', *self.counted)}",
            self.one("flag", "true", "bag", 'word ? "b"', 'word == "ab"', *self.counted),
        )

    def words(self):
        return " ".join(self.some(lambda: self.one(*WORDS[:-1]), 1, 3))

    def text(self, depth=2, glue=True):
        def inner():
            return self.text(depth - 1, glue) if self.chance(0.8) else self.gap()

        def piece():
            if not depth or self.chance(0.5):
                return self.one(*WORDS) if depth == 2 and self.chance(0.1) else self.words()
            return self.one(
                lambda: f"{{{self.one(self.number, self.items, self.test, 'word', 'n * 0.25')}}}",
                lambda: f"{{{self.test()}:{self.gap()}{inner() or ' '}}}",
                lambda: f"{{{self.test()}:{inner() or ' '}|{inner()}}}",
                lambda: f"{{{self.one('', '&', '!', 'cycle: ')}{self.words()} so|{'|'.join(self.some(inner, 1, 3))}}}",
                lambda: f"{{{self.call()}}}" if self.functions else "<>" * glue,
                "<>" * glue,
            )

        return "".join(each + self.gap() for each in self.some(piece, 1, 3))

    def tag(self):
        return f"#{self.gap()}{self.one('a:b', 'mood {n}', '{flag:up|down} t', 'two words')}{self.gap()}"

    def command(self):
        return "~ " + self.one(
            lambda: f"{self.one('n', '數', *self.temps)} = ({self.number()} + 0) % 9",
            lambda: f"{self.one('n', *self.temps)}{self.one('++', '--', ' += 2')}",
            lambda: f"flag = {self.test()}",
            lambda: f"{self.one('bag', 'Colours')} {self.one('=', '+=', '-=')} {self.items()}",
            lambda: f'word = "{self.one("a", "b{n}", "{flag:y|n}", "{&p|q}")}" + {self.number(0)}',
            lambda: self.call() if self.functions else f"SEED_RANDOM({self.random.randint(1, 99)})",
        )

    def block(self, depth):
        def branch(head):
            first = self.one("", self.words())
            return [f"- {head} {first}", *self.lines(depth - 1, least=int(bool(head) and not first))]

        def branches(head):
            return [line for each in self.some(lambda: branch(head()), 1, 3) for line in each]

        otherwise = ["- else:", *self.lines(depth - 1)] if self.chance(0.5) else []
        body = self.one(
            lambda: [f"{{ {self.test()}:", *self.lines(depth - 1), *otherwise],
            lambda: ["{", *branches(lambda: f"{self.test()}:"), *otherwise],
            lambda: [f"{{ {self.number()}:", *branches(lambda: f"{self.random.randint(0, 3)}:"), *otherwise],
            lambda: [f"{{ {self.one('stopping', 'cycle', 'once')}:", *branches(str)],
        )
        return [*body, self.one("}", "}", "}", "} <> " + self.words())]

    def line(self, depth):
        return self.one(
            lambda: [self.text()],
            lambda: [self.text()],
            lambda: [self.command()],
            lambda: self.block(depth) if depth else [self.words()],
            # inkjs loses track of glue that is next to a tag, and cannot put a tag in a string.
            lambda: [self.words(), self.words() + self.tag(), self.tag(), self.words()] if self.exits else [],
            lambda: (
                [f"{self.one('', self.words())} -> {self.one(*self.tunnels)}({self.number(1)}) ->"][: len(self.exits)]
                if self.tunnels
                else []
            ),
            lambda: (
                [f"{{{self.test()}: {self.one('', self.words())} {self.one(*self.exits)}}}"]
                if self.exits and self.chance(0.3)
                else []
            ),
            lambda: [f"~ return {self.number(1)}"] if self.returns and self.chance(0.3) else [],
        )

    def lines(self, depth=1, least=1):
        return [line for each in self.some(lambda: self.line(depth), least, 3) for line in each] or ["so"][:least]

    def label(self, scope):
        if self.chance(0.7):
            return ""
        self.labels += 1
        self.counted.append(f"{scope}l{self.labels}")
        return f"(l{self.labels}) "

    def choice(self, depth, scope):
        marks = self.one("", " ").join(self.one("*", "*", "+") * depth)
        conditions = "".join(self.some(lambda: f"{{{self.test(1)}}} ", 0, 2)) if self.chance(0.3) else ""
        start, inside = (self.words() + self.gap() + self.one("", lambda: self.text(1, False)) for _ in range(2))
        text = self.one(start, f"[{inside}]{self.gap()}", f"{start}[{inside}]{self.text(1)}", f"[{self.words()} #c]")
        return f"{marks} {self.label(scope)}{conditions}{text}{self.one(*self.exits) if self.chance(0.15) else ''}"

    def weave(self, scope, depth=1):
        lines = []
        for section in range(self.random.randint(1, 2), 0, -1):
            if self.threads and self.chance(0.25):
                lines.append(f"<- {self.one(*self.threads)}")
            if self.chance(0.1):
                lines += [f"{{{self.test()}:", f"+ {self.words()}", self.words(), self.one(*self.exits), "}"]
            for _ in range(self.random.randint(1, 3)):
                lines += [self.choice(depth, scope), *self.lines(least=0)]
                if depth < 3 and self.chance(0.2):
                    lines += self.weave(scope, depth + 1)
            if self.chance(0.7):
                lines += ["+" * depth + " ->", *self.lines(least=0)]
            while depth == 1 or section > 1 or self.chance(0.5):
                lines += ["- " * depth + self.label(scope), *self.lines(least=0)]
                if self.chance(0.85):
                    break
        return lines

    def body(self, scope, exits):
        self.exits, self.temps = exits, [name for name in self.temps if name == "p"]
        first, labels = f"~ temp own = {self.number(1)}", len(self.counted)
        self.temps.append("own")
        lines = [first, *self.lines(), *self.weave(scope)]
        if len(self.counted) > labels and self.chance(0.5):
            lines += ["~ laps++", f"{{laps % 3 == 1 and laps < 12: -> {self.one(*self.counted[labels:])}}}"]
        return [*lines, self.one(*exits)]

    def story(self):
        lines = []
        for name in ("f0", "f1", "f2"):
            self.temps, self.returns = ["r", "p"], True
            lines += [f"=== function {name}(ref r, p) ===", *self.lines(least=0), f"~ return {self.number(1)}"]
            self.functions.append(name)
        self.returns = False
        for name in ("t0", "t1"):
            self.temps = ["p"]
            lines += [f"=== {name}(p)", *self.body(f"{name}.", ["->->", "->->", "->->", "->-> last"])]
            self.tunnels.append(name)
        self.temps, tunnels, self.tunnels = [], self.tunnels, []
        lines += ["== side ==", *self.body("side.", ["-> DONE", "-> last", "-> last"])]
        self.threads, self.tunnels = ["side"], tunnels
        for at, knot in enumerate(self.knots):
            exits = [f"-> {later}" for later in self.knots[at + 1 :]] or ["-> onward"]
            lines += [f"=== {knot} ===", *(self.body(f"{knot}.", [*exits, "-> s0"]) if self.chance(0.5) else [])]
            lines += ["= s0", *self.body(f"{knot}.s0.", [*exits, "-> s1"]), "= s1", *self.body(f"{knot}.s1.", exits)]
        lines += ["== last", "{n} {數} {bag} {word}", "+ [Again] -> k0", "+ Stop -> END", "* [Done]", "-> DONE"]
        return "\n".join([DECLARATIONS, "-> k0", *(self.gap() + line for line in lines)])


def generate(seed):
    return Generator(seed).story()
