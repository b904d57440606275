"""One retelling of the base game: the same shape, under other names and in other words.

Since the shape is the same, nine of them make exactly ten times the content, and a script can play through each.
"""

import re
from collections import defaultdict
from random import Random

STRING = r'"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"'
WORD = re.compile(r"(?<![\w\\{])[A-Za-z]{4,}\b")
HANZI = re.compile("[\u4e00-\u9fff]")
INK_KEYWORDS = {"VAR", "DONE", "END", "function", "return", "not", "and", "or", "true", "false", "else", "cycle"}
SHARED = {"holds", "result"}  # the game's own, which every story uses
INK_CODE = re.compile(
    r"""^[ -]*(?:VAR|~|=).*  |  ^\ *-\ [^.#\n]*:$  |  ^[ *+-]+\(\w+\)  |  \{[^{}:|\n]*[:}]
    |  ->[ \t]*[\w.]+(?:\(->\ \w+\))?  |  \#[^#\]\n]*?(?=\ *(?:\#|\]|->|$))""",
    re.MULTILINE | re.VERBOSE,
)
NAMING_TAGS = "ally ambience bg bgm card cg chapter char char_hide ending evidence floor hearing place present sfx"
NAMING_TAGS = {*NAMING_TAGS.split(), "speaker", "statement"}
NAMING_ATTRIBUTES = "closed credibility event finished knot model opened picture points relations restart sound sprite"
NAMING_ATTRIBUTES = [*NAMING_ATTRIBUTES.split(), "stone", "unlocked", "variable", "visited"]
SCROLL_PARTS = re.compile(
    rf"""(?P<comment>//.*)  |  (?P<head>\b(?:when|unless)\ ")(?P<switch>\w+")  |  (?P<string>{STRING})
    |  (?P<lead>\b(?:{"|".join(NAMING_ATTRIBUTES)})\ |:(?:knot|bgm|ambience|sfx)\()(?P<names>[a-z][\w.]*)
    |  \b(?P<name>[A-Z]\w*)""",
    re.VERBOSE,
)


def _shuffled(random, items):
    items = sorted(items)
    return dict(zip(items, random.sample(items, len(items)), strict=True))


class Volume:
    def __init__(self, prefix, random: Random, english, chinese):
        """`english` and `chinese` are all the base game's prose, whose words are dealt out afresh."""
        self.prefix = prefix
        by_length = defaultdict(set)
        for word in WORD.findall(english):
            by_length[len(word)].add(word.lower())
        self._words = {}
        for length in sorted(by_length):
            self._words |= _shuffled(random, by_length[length])
        self._hanzi = str.maketrans(_shuffled(random, set(HANZI.findall(chinese))))

    def name(self, name):
        if name in INK_KEYWORDS or name in SHARED or name == "none":
            return name
        return (self.prefix.title() if name[0].isupper() else self.prefix) + name

    def prose(self, text):
        def other(found):
            word = self._words.get(found[0].lower(), found[0])
            return word.title() if found[0][0].isupper() else word

        return WORD.sub(other, text)

    def chinese(self, text):
        return text.translate(self._hanzi)

    def ink(self, text):
        text = re.sub(r"(?m)^(INCLUDE|EXTERNAL|-> chapter_one).*\n|//.*|^=== function holds.*\n.*", "", text)
        done, end = [], 0
        for code in INK_CODE.finditer(text):
            done += [self.prose(text[end : code.start()]), self._ink_code(code[0])]
            end = code.end()
        return re.sub(r"(?m)^VAR result.*\n", "", "".join(done) + self.prose(text[end:]))

    def scroll(self, text, is_prose):
        def other(found):
            if found["switch"]:
                return found["head"] + self.name(found["switch"])
            if found["string"]:
                return self.prose(found[0]) if is_prose(found[0][1:-1]) else found[0]
            if found["names"]:
                return found["lead"] + self._names(found["names"])
            return found[0] if found["comment"] else self.name(found["name"])

        # The base game keeps its hero, first deck and opening.
        text = re.sub(r"(?m)^\s*hero;\n|^define campaign.*\n", "", text)
        text = re.sub(r"(?s)define card \{.*?\n\}", lambda card: card[0].replace("starter;", "price 1;"), text)
        return SCROLL_PARTS.sub(other, text.replace("  starter;\n", ""))

    def step(self, line):
        """A line of a script that plays the base game."""
        if line.startswith("new"):
            return f"start story {self.name('chapter_one')}"
        verb, _, rest = line.partition(" ")
        if verb in ("choose", "statement"):
            return f"{verb} {self.prose(rest)}"
        return re.sub(r"\b[A-Z]\w*", lambda name: self.name(name[0]), line)

    def _names(self, code):
        return re.sub(r'(?<!")\b[A-Za-z_]\w*|(?<=")[A-Z]\w*', lambda name: self.name(name[0]), code)

    def _ink_code(self, code):
        if not code.startswith("#"):
            return self._names(code)
        head, colon, rest = code.partition(":")
        if head.strip("# ") in NAMING_TAGS and rest:
            first, *others = rest.split(":")
            return ":".join([head, self.name(first), *others])
        return head + colon + (self.prose(rest) if " " in rest else rest)
