"""The rules' regular expressions, parsed and then written for another engine.

RE2, which DuckDB has, cannot look around. For it, a pattern is taken apart into alternatives that
look around at their ends only, and those tests are made apart from the match.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, product
from typing import NamedTuple

import regex

# Items of a character set: a Unicode property, or a range of characters.
_Item = str | tuple[str, str]
_CLASSES: dict[str, tuple[_Item, ...]] = {
    "d": ("Nd",),
    "w": ("L", "M", "Nd", "Nl", "Pc"),
    "s": (("\t", "\r"), ("\x85", "\x85"), "Z"),
}
_EVERYTHING = (("\x01", chr(sys.maxunicode)),)
_CHARACTER = r"\\x[0-9a-f]{2}|\\u[0-9a-f]{4}|\\[^\w]|\\[tnr_]|[^\\]"
_TOKEN = regex.compile(
    r"(?s)(?P<flags>\(\?[is]+\))|(?P<open>\((?:\?(?:[is]*:|<?[=!]|P?<\w+>))?(?![?*]))"
    r"|(?P<repeat>(?:[*+?]|\{\d+(?:,\d*)?\})\+?)|(?P<set>\[\^?(?:\\.|[^\]\\])+\])"
    rf"|(?P<class>\\p\{{\w+\}}|\\[dwsDWS])|(?P<mark>[|)^$.]|\\b)"
    rf"|(?!\()(?P<character>{_CHARACTER})"
)
_SET_ITEM = regex.compile(rf"(?s)\\p\{{(\w+)\}}|\\([dws])|({_CHARACTER})(?:-({_CHARACTER}))?")
# The same matches, with no test in the middle.
_RESPELLINGS = {
    r"(?:\p{Lu}(?!\p{Ll}))+": r"\p{Lu}+(?!\p{Ll})",
    r"(?=\p{Lu})[\p{L}\p{M}]+": r"\p{Lu}[\p{L}\p{M}]*",
}


LOOKAROUND = "lookaround in regular expressions"


class InexpressibleError(Exception):
    """The target lacks something. The message says what."""


@dataclass(frozen=True)
class Set:
    items: tuple[_Item, ...]
    negated: bool = False


@dataclass(frozen=True)
class Group:
    options: tuple[tuple["Part", ...], ...]
    name: str = ""


@dataclass(frozen=True)
class Repeat:
    part: "Part"
    times: str


@dataclass(frozen=True)
class Look:
    inner: Group
    behind: bool
    wanted: bool


Part = Set | Group | Repeat | Look
_ANY = Group(((Set(_EVERYTHING),),))
START, END = Look(_ANY, True, False), Look(_ANY, False, False)


@cache
def parse(expression: str) -> Group:
    for original, plainer in _RESPELLINGS.items():
        expression = expression.replace(original, plainer)
    tokens = list(_TOKEN.finditer(expression))
    if "".join(token[0] for token in tokens) != expression:
        raise InexpressibleError("a feature of its regular expression")
    return _group(iter(tokens), "")


def _group(tokens: Iterator[regex.Match[str]], flags: str) -> Group:
    options: list[list[Part]] = [[]]
    for token in tokens:
        text, parts = token[0], options[-1]
        if text == ")":
            break
        if text == "|":
            options.append([])
        elif token["flags"]:
            flags += text
        elif token["open"]:
            inner = _group(tokens, flags + text * text.endswith(":"))
            if text[-1] in "=!":
                parts.append(Look(inner, "<" in text, "=" in text))
            else:
                parts.append(replace(inner, name=text.partition("<")[2][:-1]))
        elif token["repeat"]:
            if isinstance(parts[-1], Repeat):
                raise InexpressibleError("lazy repetition")
            # Where the rules' patterns are possessive, it is for speed alone.
            parts[-1] = Repeat(parts[-1], text[0] + text[1:].rstrip("+"))
        elif text in ("^", "$"):
            parts.append(START if text == "^" else END)
        elif text == r"\b":  # the rules have it at a word's start or after its end
            parts.append(Look(Group(((Set(_CLASSES["w"]),),)), not parts, False))
        elif text == ".":
            parts.append(Set(_EVERYTHING) if "s" in flags else Set((("\n", "\n"),), True))
        elif token["class"] and text[1] != "p":
            parts.append(Set(_CLASSES[text[1].lower()], text[1].isupper()))
        else:
            inside = text[1:-1].removeprefix("^") if token["set"] else text
            items = dict.fromkeys(_items(inside, "i" in flags))
            parts.append(Set(tuple(items), text.startswith("[^")))
    return Group(tuple(map(tuple, options)))


def _items(text: str, any_case: bool) -> Iterator[_Item]:
    for name, letter, first, last in _SET_ITEM.findall(text):
        if not first:
            yield from _CLASSES[letter] if letter else (name,)
            continue
        ends = _character(first), _character(last or first)
        for case in (str, str.lower, str.upper) if any_case else (str,):
            if all(len(case(end)) == 1 for end in ends):
                yield case(ends[0]), case(ends[1])


def _character(text: str) -> str:
    if len(text) > 2:
        return chr(int(text[2:], 16))
    return {r"\t": "\t", r"\n": "\n", r"\r": "\r"}.get(text, text[-1])


@cache
def all_characters() -> str:
    return "".join(map(chr, (*range(1, 0xD800), *range(0xE000, 0x32400))))


def ranges(characters: Iterable[str]) -> list[tuple[str, str]]:
    runs = groupby(enumerate(sorted(characters)), lambda pair: ord(pair[1]) - pair[0])
    return [(run[0][1], run[-1][1]) for run in (list(each) for _, each in runs)]


def set_of(characters: Iterable[str]) -> str:
    """In the rules' own notation."""
    return "[" + "".join("-".join(map(regex.escape, ends)) for ends in ranges(characters)) + "]"


@dataclass(frozen=True)
class Flavour:
    escape: Callable[[int], str]  # of a code point
    end: str = r"\z"
    classes: dict[str, str] | None = None  # for an engine without properties, those that it has

    def write(self, part: Part, captured: str | None = None) -> str:
        """Only the group named `captured` captures."""
        match part:
            case Set((tuple() as ends,), False) if ends[0] == ends[1]:
                return self._character(ends[0], r"\.^$|?*+()[]{}")
            case Set(items, negated):
                inside = "".join(map(self._item, items))
                alone = len(items) == 1 and inside.startswith(r"\p") and not negated
                return inside if alone else f"[{'^' * negated}{inside}]"
            case Repeat(inner, times):
                return self.write(inner, captured) + times
            case Group(_, name):
                return f"({'' if name == captured else '?:'}{self.options(part, captured)})"
            case Look(inner, behind, wanted):
                if part in (START, END):
                    return "^" if behind else self.end
                return f"(?{'<' * behind}{'=' if wanted else '!'}{self.options(inner)})"

    def options(self, group: Group, captured: str | None = None) -> str:
        return "|".join("".join(self.write(p, captured) for p in parts) for parts in group.options)

    def _item(self, item: _Item) -> str:
        if isinstance(item, tuple):
            return "-".join(self._character(end, r"\^-[]&") for end in dict.fromkeys(item))
        if self.classes is None and len(item) <= 2:  # engines name scripts in different ways
            return rf"\p{{{item}}}"
        return (self.classes or {}).get(item) or "".join(map(self._item, _ranges_of(item)))

    def _character(self, character: str, special: str) -> str:
        if character in special:
            return "\\" + character
        plain = character.isprintable() and not regex.match(r"\p{M}", character)
        return character if plain else self.escape(ord(character))


@cache
def _ranges_of(name: str) -> list[tuple[str, str]]:
    return ranges(regex.findall(rf"\p{{{name}}}", all_characters()))


_PYTHON = Flavour(lambda code: rf"\U{code:08x}", r"\Z")


def looks_around(part: Part, anchors: bool = False) -> bool:
    match part:
        case Group(options):
            return any(looks_around(each, anchors) for parts in options for each in parts)
        case Repeat(inner):
            return looks_around(inner, anchors)
    return isinstance(part, Look) and (anchors or part not in (START, END))


class Alternative(NamedTuple):
    tests: list[Look]  # at its start
    body: Group  # which captures the match, and may take a character more to test its end


def alternatives(group: Group) -> list[Alternative]:
    found = []
    for parts in map(_without_idle_tests, _expanded(group)):
        tests = []
        while parts and isinstance(first := parts[0], Look):
            tests.append(first)
            parts = parts[1:]
        tail = parts[-1:] if parts and isinstance(parts[-1], Look) else ()
        body = Group((parts[: len(parts) - len(tail)],), "match")
        if looks_around(body):
            raise InexpressibleError(LOOKAROUND)
        found.append(Alternative(tests, Group(((START, body, *map(_consuming, tail)),))))
    return found


def as_test(look: Look) -> Group:
    """What the text on that side of the place must match, or must not."""
    options = []
    for parts in _expanded(look.inner):
        whole = (*parts, END) if look.behind else (START, *parts[:-1], _consuming(parts[-1]))
        options.append(whole)
    if looks_around(found := Group(tuple(options))):
        raise InexpressibleError(LOOKAROUND)
    return found


def _consuming(part: Part) -> Part:
    """A test of what follows, as a match of it."""
    if not isinstance(part, Look) or part == END:
        return part
    if not part.behind and part.wanted and not looks_around(part.inner):
        return part.inner
    if part.behind or part.wanted:
        raise InexpressibleError(LOOKAROUND)
    return _other_than(part.inner.options)


def _other_than(options: Sequence[Sequence[Part]]) -> Group:
    """The end of the text, or a beginning that is none of these runs of sets."""
    heads = [parts[0] for parts in options if isinstance(parts[0], Set)]
    if len(heads) < len(options) or (len(heads) > 1 and any(head.negated for head in heads)):
        raise InexpressibleError(LOOKAROUND)
    if any(_overlap(a, b) for at, a in enumerate(heads) for b in heads[:at]):
        raise InexpressibleError(LOOKAROUND)
    other = Set(tuple(item for head in heads for item in head.items), not heads[0].negated)
    longer = [(parts[0], _other_than([parts[1:]])) for parts in options if len(parts) > 1]
    return Group(((other,), (END,), *longer))


def _expanded(part: Part) -> list[tuple[Part, ...]]:
    """Sequences, in their order of preference, with no test inside a choice."""
    if isinstance(part, Group) and looks_around(part, anchors=True):
        choices = (product(*map(_expanded, parts)) for parts in part.options)
        return [sum(chosen, ()) for each in choices for chosen in each]
    if isinstance(part, Repeat) and looks_around(part):
        inner = _expanded(part.part)
        if part.times == "?":
            return [*inner, ()]
        return [(Repeat(Group(tuple(map(_without_idle_tests, inner))), part.times),)]
    return [(part,)]


def _without_idle_tests(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """A test that a letter does not follow is idle before a digit."""

    def idle(at: int, part: Part) -> bool:
        match part:
            case Look(Group(((Set() as unwanted,),)), behind, False):
                sets, sure = _edge(parts[:at][::-1] if behind else parts[at + 1 :], behind)
                return sure and not any(_overlap(unwanted, each) for each in sets)
        return False

    return tuple(part for at, part in enumerate(parts) if not idle(at, part))


def _edge(parts: Sequence[Part], backwards: bool) -> tuple[list[Set], bool]:
    """The sets that the first character can be of, and whether there is sure to be one."""
    found: list[Set] = []
    for part in parts:
        sure = isinstance(part, Set)
        if isinstance(part, Set):
            found.append(part)
        elif isinstance(part, Repeat):
            sets, sure = _edge([part.part], backwards)
            found += sets
            sure = sure and not part.times.startswith(("?", "*", "{0"))
        elif isinstance(part, Group):
            edges = [_edge(each[:: -1 if backwards else 1], backwards) for each in part.options]
            found += [each for sets, _ in edges for each in sets]
            sure = all(sure for _, sure in edges)
        if sure:
            return found, True
    return found, False


@cache
def _overlap(first: Set, second: Set) -> bool:
    both = f"{_PYTHON.write(first)}(?<={_PYTHON.write(second)})"
    return regex.search(both, all_characters()) is not None
