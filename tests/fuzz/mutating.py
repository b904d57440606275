"""Shaken bytes are nearly always refused at once. These change a file in ways that leave most of its form alone."""

import json
import re
from copy import deepcopy

import atheris

TOKEN = re.compile(r'"[^"\n]*"|\d+(?:\.\d+)?|\w+|\s+|.')
NUMBERS = ["0", "1", "-1", "2", "0.0001", "255", "99999", "2147483648", "9" * 18, "9" * 400, "1e308", "nan", "inf", "²"]
ODD_TEXT = ["", "base:Nothing", "{", "{0}", "{9}", "{a.b}", "墨", "\0", "..", "\n", "x" * 300]
ODD_NUMBERS = [-1, 0, 1, 2, 7, 300, -300, 10**9, 2**63, 10**30, 10**400, -0.5, 1e-300, 1e300]
ODD_VALUES = [None, True, False, [], {}, [[]], [0, 0], *ODD_TEXT[:3], *ODD_NUMBERS[:3]]


class TextMutator:
    """Swaps whole lines and tokens for others from the seeds and from `words`."""

    def __init__(self, seeds, words):
        texts = [seed.decode() for seed in seeds]
        self._lines = sorted({line for text in texts for line in text.split("\n")})
        self._words = [*words, *ODD_TEXT]
        self._alike = {}
        for token in sorted({token for line in self._lines for token in TOKEN.findall(line)}):
            self._alike.setdefault(_sort_of(token), []).append(token)

    def __call__(self, data, longest, random):
        if random.random() < 0.15:
            return atheris.Mutate(data, longest)
        text = data.decode(errors="replace")
        lines = text.split("\n")
        at = random.randrange(len(lines))
        match random.randrange(10):
            case 0:
                del lines[at]
            case 1:
                lines.insert(at, random.choice(self._lines))
            case 2:
                lines.insert(at, random.choice(lines))
            case _:
                lines[at] = self._reworded(lines[at], text, random)
        return "\n".join(lines).encode()[:longest]

    def _reworded(self, line, text, random):
        tokens = TOKEN.findall(line) or [" "]
        at = random.choice([at for at, token in enumerate(tokens) if token.strip()] or [0])
        sort = _sort_of(tokens[at])
        match random.randrange(8):
            case 0:
                del tokens[at]
            case 1:
                tokens.insert(at, random.choice(self._words))
            case 2:
                tokens[at] = random.choice(self._words)
            case 3:  # deep nesting and long runs
                tokens.insert(at, "".join(tokens[at : at + random.randint(1, 3)]) * random.choice((1, 2, 30, 1200)))
            case 4 | 5 if sort == "number":
                tokens[at] = random.choice(NUMBERS)
            case 4 | 5 | 6:
                tokens[at] = random.choice([each for each in TOKEN.findall(text) if _sort_of(each) == sort] or [""])
            case _:
                tokens[at] = random.choice(self._alike.get(sort, self._words))
        return "".join(tokens)


def _sort_of(token):
    first = token[0]
    return "number" if first.isdigit() else "word" if first.isalpha() else "string" if first == '"' else "mark"


class JsonMutator:
    """Replaces one value, mostly with one of its own type, so that the file still decodes."""

    def __init__(self, seeds):
        self._seeds, self._seen = seeds, {}
        for seed in seeds:
            for holder, key in _spots(json.loads(seed)):
                for group in (key, type(holder[key])):
                    self._seen.setdefault(group, {})[json.dumps(holder[key])] = holder[key]

    def __call__(self, data, longest, random):
        if random.random() < 0.01:
            return atheris.Mutate(data, longest)
        try:
            document = json.loads(data)
        except (ValueError, RecursionError):
            document = None
        if not isinstance(document, dict) or not document:
            return random.choice(self._seeds)
        self._change(*_pick(document, random), random)
        return json.dumps(document, separators=(",", ":")).encode()[:longest]

    def _change(self, holder, key, random):
        value = holder[key]
        match random.randrange(12):
            case 0:
                del holder[key]
            case 1:
                holder[key] = deepcopy(random.choice(ODD_VALUES))
            case 2 if isinstance(holder, list):
                holder.insert(random.randrange(len(holder)), deepcopy(value))
            case 2:
                holder[self._seen_as(str, random)] = holder.pop(key)
            case 3 | 4 | 5 | 6 | 7 if type(value) in (int, float):
                holder[key] = random.choice([*ODD_NUMBERS, value + 1, value - 1])
            case 3 | 4 | 5 | 6 | 7 if type(value) is bool:
                holder[key] = not value
            case 3 | 4 | 5 if type(value) is str:
                holder[key] = random.choice([*ODD_TEXT, value[:-1], value + "0"])
            case 6 | 7:
                holder[key] = self._seen_as(type(value), random)
            case _:
                holder[key] = self._seen_as(key if isinstance(key, str) else type(value), random)

    def _seen_as(self, group, random):
        return deepcopy(random.choice(list(self._seen.get(group, self._seen[str]).values())))


def _spots(holder):
    for key in _keys(holder):
        yield holder, key
        yield from _spots(holder[key])


def _keys(value):
    return list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()


def _pick(holder, random):
    """By a walk from the top, so that a long backlog does not draw all the changes."""
    keys = _keys(holder)
    (key,) = random.choices(keys, [sum(1 for _ in _spots(holder[key])) ** 0.5 + 1 for key in keys])
    return _pick(holder[key], random) if _keys(holder[key]) and random.random() < 0.92 else (holder, key)
