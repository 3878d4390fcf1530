"""Tests on a row. One chooses a branch, and others guard it from rows unlike its examples."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, ascii_uppercase

import regex

from styleicl.filling.rules.node import Node
from styleicl.filling.rules.ops.amounts import points_of
from styleicl.filling.rules.ops.patterns import DIGITS, Pattern, matches
from styleicl.filling.rules.ops.spans import Cells, Source

_letters = partial(regex.compile(r"[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*").sub, "a")
_digits = partial(regex.compile(r"\d+").sub, "9")
_words = partial(regex.compile(r"a(?: a)+").sub, "a")
_DIGIT, _LETTER = regex.compile(r"\d"), regex.compile(r"\p{L}")
_SMALL_LETTER = regex.compile(r"\p{Ll}")
_INSIDE_NUMBER = regex.compile(r"(?<=\d)[.,]?\d|(?<=\d[.,])\d")
_DATE_OR_TIME = regex.compile(r"\d:\d\d|\d[-/.]\d\d?[-/.]\d")
_LEADING_ZERO = regex.compile(r"(?<!\d[.,' ]?|[.,])0\d")
_NUMBER = regex.compile(r"\d+(?:[.,'’]\d+|(?<!\d{4})[ \xa0\u202f]\d{3}(?!\d))*")
_MONEY = r"(?:\p{Sc}|\b[A-Z]{3}\b)"
_SIGN_BEFORE = regex.compile(
    rf"(?:(?<![\p{{L}}\d])(?:([-−–])|^([-−–]) )|(\()|([<>≤≥~]) ?)(?:{_MONEY} ?)?$"
)
_SIGN_AFTER = regex.compile(r" ?(?:\p{Sc} ?)?(?:(?<! )([-−–])(?!\w)|([%‰])|(\p{L}+))")
_SIZE = regex.compile(
    r"[kmbt]|mm|mn|bn|cr|dr|mio|mrd|tsd|thousand|\w+illion\w*|lakh|crore|[千万億].*"
)
_FORM = str.maketrans(
    ascii_uppercase + ascii_lowercase + "0123456789", "A" * 26 + "a" * 26 + "9" * 10
)


def form_of(text: str) -> str:
    """The text with A, a or 9 for each ASCII letter and digit."""
    return text.translate(_FORM)


def shape(cell: str) -> str:
    """The cell with "a" for each word and "9" for each run of digits."""
    return " ".join(_digits(_letters(cell)).split())


def outline(cell: str) -> str:
    """The shape with one "a" for each run of words."""
    return _words(shape(cell))


class Condition(Node):
    def holds(self, cells: Cells) -> bool:
        raise NotImplementedError

    def describe(self, columns: Cells) -> str:
        """Only those that can choose a branch need words."""
        raise NotImplementedError

    def goes_by_form(self, cells: Cells) -> bool:
        """Whether it says the same of all rows of this form, with their tokens in these places."""
        return False


class Counted(Condition):
    column: int
    pattern: Pattern
    least: int
    most: int | None

    def holds(self, cells: Cells) -> bool:
        count = len(matches(self.pattern, cells[self.column]))
        return self.least <= count and (self.most is None or count <= self.most)

    def goes_by_form(self, cells: Cells) -> bool:
        return True

    def describe(self, columns: Cells) -> str:
        noun, number = self.pattern.name, self.least or self.most
        if noun == "character":
            return f"{columns[self.column]} is {'not ' * self.least}empty"
        if number and number > 1 and not self.pattern.literal:
            noun = regex.sub(r"(?= of | in | \(|$)", "s", noun, count=1)
        bound = "at least" if self.most is None else "exactly" if self.least else "at most"
        return f"{columns[self.column]} has {f'{bound} {number}' if number else 'no'} {noun}"


class Shaped(Condition):
    """The cells have one of these shapes, or outlines."""

    columns: tuple[int, ...]
    shapes: tuple[Cells, ...]
    outlines: bool = False

    def holds(self, cells: Cells) -> bool:
        form = outline if self.outlines else shape
        return tuple([form(cells[column]) for column in self.columns]) in self.shapes

    def goes_by_form(self, cells: Cells) -> bool:
        return True

    def describe(self, columns: Cells) -> str:
        shapes = " or ".join(repr(" | ".join(each)) for each in self.shapes)
        return f"{' | '.join(columns[column] for column in self.columns)} looks like {shapes}"


FEATURES: dict[str, Callable[[str, int, int], int]] = {  # of a cell and a range in it
    "has a digit": lambda text, start, end: bool(_DIGIT.search(text, start, end)),
    "has a letter": lambda text, start, end: bool(_LETTER.search(text, start, end)),
    "has a small letter": lambda text, start, end: bool(_SMALL_LETTER.search(text, start, end)),
    "cuts a number": lambda text, *ends: any(_INSIDE_NUMBER.match(text, at) for at in ends),
    "is the whole cell": lambda text, start, end: end - start == len(text),
    "starts the cell": lambda text, start, end: start == 0,
    "length": lambda text, start, end: end - start,
    "runs of digits": lambda text, a, b: sum(a <= at < b for at, _ in matches(DIGITS, text)),
}


def measure(source: Source, feature: str, cells: Cells) -> int:
    text = cells[source.column]
    return FEATURES[feature](text, *(source.span.locate(text) or (0, 0)))


class Has(Condition):
    """One of the `FEATURES` of a source is as in all the examples."""

    source: Source
    feature: str
    value: int

    def holds(self, cells: Cells) -> bool:
        return measure(self.source, self.feature, cells) == self.value

    def goes_by_form(self, cells: Cells) -> bool:
        return True


class Unpadded(Condition):
    """A number with a leading zero is a code, whose width may matter."""

    source: Source

    def holds(self, cells: Cells) -> bool:
        found = _LEADING_ZERO.search(self.source.read(cells) or "")
        return not found or bool(_DATE_OR_TIME.search(cells[self.source.column]))


def number_at(source: Source, cells: Cells) -> tuple[int, int] | None:
    """The range of the first whole number that the source touches."""
    text = cells[source.column]
    start, end = source.span.locate(text) or (0, 0)
    return next(
        (n.span() for n in _NUMBER.finditer(text) if n.start() < end and start < n.end()), None
    )


def flanks(source: Source, cells: Cells, understood: bool, units: bool) -> set[str]:
    """The signs, sizes and marks that bear on that number, and any word after it if `units`.

    If the source's own text is `understood`, only what lies outside it counts.
    """
    text = cells[source.column]
    if not (number := number_at(source, cells)):
        return set()
    start, end = (source.span.locate(text) or (0, 0)) if understood else (0, 0)
    found = set()
    for match in (_SIGN_BEFORE.search(text, 0, number[0]), _SIGN_AFTER.match(text, number[1])):
        if match and (at := match.lastindex) and not start <= match.start(at) < end:
            mark = match[at].lower()
            if units or not mark.isalpha() or _SIZE.fullmatch(mark):
                found.add(mark)
    if not (start <= number[0] and number[1] <= end):
        digits = text[slice(*number)]
        found |= {f"{mark} in it" for mark in digits if not mark.isdigit()}
        if len(points := points_of(digits)) < 2:
            found.add(f"decimal {points}")
    return found


class Flanked(Condition):
    """`5 lb` is not to be treated as `5 kg` was, nor `(5)`, `5K` or `5,0` as `5`."""

    source: Source
    understood: bool
    units: bool
    known: tuple[str, ...]

    def holds(self, cells: Cells) -> bool:
        return flanks(self.source, cells, self.understood, self.units).issubset(self.known)

    def goes_by_form(self, cells: Cells) -> bool:
        return self.understood and self.source.read(cells) == cells[self.source.column]


def letters_of(source: Source, cells: Cells) -> str:
    return "".join(filter(str.isalpha, source.read(cells) or "")).lower()


class Lettered(Condition):
    """A quantity or a code has the letters of some example's, as `65W` has not among `64GB`."""

    source: Source
    known: tuple[str, ...]

    def holds(self, cells: Cells) -> bool:
        return letters_of(self.source, cells) in self.known


def lost_digits(sources: tuple[Source, ...], cells: Cells) -> str:
    lost = ""
    for column in sorted({source.column for source in sources}):
        text = cells[column]
        used = [s.span.locate(text) or (0, 0) for s in sources if s.column == column]
        for start, end in matches(DIGITS, text):
            if not any(a < end and start < b for a, b in used):
                lost += text[start:end]
    return lost


class LosesOnly(Condition):
    """The digits that no source reads are such as the examples lost."""

    sources: tuple[Source, ...]
    digits: tuple[str, ...]

    def holds(self, cells: Cells) -> bool:
        return lost_digits(self.sources, cells) in self.digits

    def goes_by_form(self, cells: Cells) -> bool:
        return not lost_digits(self.sources, cells)


def dropped_text(sources: tuple[Source, ...], cells: Cells) -> str:
    """The letters and digits that no source reads, in the cells that some source does."""
    dropped = ""
    for column in sorted({source.column for source in sources}):
        text = list(cells[column])
        for source in sources:
            if source.column == column and (found := source.span.locate(cells[column])):
                text[slice(*found)] = " " * (found[1] - found[0])
        dropped += "".join(filter(str.isalnum, text))
    return dropped.lower()


class Drops(Condition):
    """Examples that all lose one text, such as `Re:`, do not show that other text may go."""

    sources: tuple[Source, ...]
    text: str

    def holds(self, cells: Cells) -> bool:
        return dropped_text(self.sources, cells) in ("", self.text)
