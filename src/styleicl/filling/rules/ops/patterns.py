"""Kinds of token to look for in a cell. Users' text enters a pattern only escaped."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import regex

from styleicl.filling.rules.costs import COSTS
from styleicl.filling.rules.node import Node
from styleicl.filling.rules.ops import moments
from styleicl.filling.rules.wording import quoted

LETTER = r"[\p{L}\p{M}]"
ALPHANUMERIC = r"[\p{L}\p{M}\d]"
TOKEN = regex.compile(r"\p{Lu}?\p{Ll}[\p{Ll}\p{M}]*|(?:\p{Lu}(?!\p{Ll}))+|[\p{L}\p{M}]+|\d+|\s+|\X")
_SIGN = rf"(?:(?<!{ALPHANUMERIC})[-−])?"
_NAME = rf"{LETTER}+(?:['’-]{LETTER}+)*"
_CAPITALISED = rf"(?<!{LETTER})(?=\p{{Lu}}){_NAME}"
_AMOUNT = r"\d+(?:[.,]\d+)*+"
_CURRENCY = r"(?:\p{Sc}|(?<!\p{L})(?:USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD)(?!\p{L}))"
_UNITS = "[mk]?g|lbs?|oz|[mc]?l|[mck]?m|mi|ft|[kmgt]b"
_TITLES = (
    "Mr|Mrs|Ms|Miss|Mx|Dr|Prof|Sir|Rev|Capt|Col|Lt|Sgt|Hon|Mme|Mlle|"
    "Jr|Sr|II|III|IV|PhD|Ph\\.D|MD|Esq|CPA|DDS|DVM|RN|MBA|JD"
)
_SEPARATOR = regex.compile(r"[^\p{L}\p{M}\d]+")
_LABEL = regex.compile(rf"([^\p{{L}}\p{{M}}\d]{{0,3}})({LETTER}+)(?=([^\p{{L}}\p{{M}}\d]{{0,3}}))")
PERSON = regex.compile(rf"{_CAPITALISED}(?:[.,]? {_CAPITALISED}){{1,3}}\.?")
_RUNS = regex.compile(rf"(\d+)|({LETTER}+)|(.)")
MAX_LITERALS = 40

_GENERAL = {  # looked for in every cell
    "word": r"\S+",
    "word of letters": _NAME,
    "run of letters": LETTER + "+",
    "run of letters and digits": ALPHANUMERIC + "+",
    "run of digits": r"\d+",
    "number": _SIGN + r"\d+(?:[.,]\d+)*",
    "capitalised word": _CAPITALISED,
    "capital letter": r"\p{Lu}",
    "part of a word": r"\p{Lu}?\p{Ll}+|(?:\p{Lu}(?!\p{Ll}))+|\d+",
    "long number": r"\+?\(?\d(?:[ ()./\-–]{0,3}\d){6,}",
    "unsigned number": r"\d+(?:[.,]\d+)*",
    "decimal number": _SIGN + r"(?<![\d,])\d[\d,]*\.\d+",
    "amount of money": rf"{_CURRENCY} ?{_AMOUNT}|(?<!\d){_AMOUNT} ?{_CURRENCY}",
    "quantity": rf"(?<![\w.,]){_AMOUNT} ?(?i:{_UNITS})\b",
    "file name": r"(?<![\w.@-])\w[\w-]*\.\p{L}[\p{L}\d]{0,4}(?![\w@]|\.\w)",
    "word in capitals": rf"(?<!{ALPHANUMERIC})\p{{Lu}}{{2,}}(?!{ALPHANUMERIC})",
    "run of capitals": r"\p{Lu}+",
    "run of small letters": r"\p{Ll}+",
    "run of capitalised words": rf"{_CAPITALISED}(?: {_CAPITALISED})*",
    "run of words": rf"{_NAME}(?:\.? {_NAME})*",
    "code": r"(?<![\w/-])(?!\d+(?:st|nd|rd|th)\b)(?=[\w/-]*\d)\w+(?:[/-]\w+)*",
    "e-mail address": r"(?<![\w.+'-])\w[\w.+'-]*@[\w-]+(?:\.[\w-]+)+",
    "web address": r"(?:https?://|ftp://|www\.)[^\s<>\"]*[\w/]",
    "domain": r"(?<![\w-])(?!www\.)(?:[\w-]+\.)+\p{L}{2,}(?![\w@-])",
    "punctuation mark": r"[^\p{L}\p{M}\d\s]",
}
EXPRESSIONS = _GENERAL | {
    "word (titles aside)": rf"(?i:{_TITLES})\b(*SKIP)(*FAIL)|{_NAME}",
    "title": rf"(?<!{LETTER})(?:{_TITLES})\b",
    "word with later capitals": r"(?i)\b(?:mc\p{L}{2,}|i{2,3}|iv|phd|ll[cp]|plc|gmbh|usa|uk)\b",
    "accent or apostrophe": rf"(?![A-Za-z]){LETTER}|['’]",
    "hyphenated word": rf"{LETTER}-{LETTER}",
    "zero": r"^\D*0[0.,]*\D*$",
    "short year below 30": r"\b[0-2]\d\b",
    "short year from 50": r"\b[5-9]\d\b",
    "company ending": r"(?i),? (?:Inc|Incorporated|LL[CP]|L\.L\.C|Ltd|Limited|Corp|Corporation|Co|"
    r"Company|PLC|LP|GmbH|AG|S\.?A|B\.?V|Pty Ltd)\.?$",
    "item": r"[^,;|\s](?:[^,;|]*[^,;|\s])?",
    "item between slashes": r"[^/\s](?:[^/]*[^/\s])?",
    "hashtag": r"#\w+",
    "@ name": r"(?<!\w)@\w+",
    "character": r"\S",
    "any character": r"(?s).",
    "digit": r"\d",
    "digit other than 0": "[1-9]",
    "angle": r"(?:\b[NSEW] ?\d[\d.]* ?[°º](?: ?\d[\d.]* ?(?:''|['′’\"″”])){0,2})"
    r"|-?\d[\d.]* ?[°º](?: ?\d[\d.]* ?(?:''|['′’\"″”])){0,2}(?: ?[NSEW]\b)?",
    "prefecture": r"東京都|北海道|京都府|大阪府|\p{Han}{2,3}県",
    "time": moments.TIME,
}
_WORDY = {"amount of money", "quantity", "code", "web address", "domain", "word (titles aside)"}
_WORDY |= {"company ending", "digit other than 0", "angle", "time", "date"}
_WORDY |= {"title", "word with later capitals", "zero", "short year below 30", "short year from 50"}


class Pattern(Node):
    """A key of `EXPRESSIONS`, "date", or one of three kinds that have a `text`.

    A "literal" is that text, in any case and as whole words. "text of the form" and "text like"
    have 9 for a digit, A for a capital and a for a letter, with and without fixed lengths.
    """

    kind: str
    text: str = ""

    @cached_property
    def literal(self) -> str:
        return self.text if self.kind == "literal" else ""

    @cached_property
    def name(self) -> str:
        if self.literal:
            return quoted(self.text)
        return f"{self.kind} {quoted(self.text)}" if self.text else self.kind

    @cached_property
    def cost(self) -> float:
        if not (text := self.literal):
            return COSTS["pattern"].get(self.kind, 0)
        if any(map(str.isalpha, text)):
            return COSTS["literal"]["label" if text[-1] in ":=#" else "word"]
        return COSTS["literal"]["mark" if text.strip() else "space"]

    @property
    def goes_by_form(self) -> bool:
        """Whether it is blind to which digit, capital or small letter stands where."""
        return not any(map(str.isalnum, self.literal)) and self.kind not in _WORDY

    @property
    def expression(self) -> str:
        if text := self.literal:
            before = rf"(?<!{LETTER})" * text[0].isalpha()
            after = rf"(?!{LETTER})" * text[-1].isalpha()
            return "(?i)" * any(map(str.isalpha, text)) + before + regex.escape(text) + after
        if not self.text:
            return moments.date_expression() if self.kind == "date" else EXPRESSIONS[self.kind]
        expression = ""
        for digits, letters, other in _RUNS.findall(self.text):
            kind = r"\d" if digits else r"\p{Lu}" if letters.isupper() else LETTER
            repeat = "+" if self.kind == "text like" else f"{{{len(digits or letters)}}}"
            expression += regex.escape(other) if other else kind + repeat
        edge = r"\d" if self.text.isdigit() else ALPHANUMERIC
        return f"(?<!{edge}){expression}(?!{edge})"

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        return regex.compile(self.expression)


pattern = lru_cache(maxsize=1024)(Pattern)  # shared, so that each is compiled once
WORD, NAME, LETTERS = pattern("word"), pattern("word of letters"), pattern("run of letters")
DIGITS, NUMBER, PHONE = pattern("run of digits"), pattern("number"), pattern("long number")


def literal(text: str) -> Pattern:
    return pattern("literal", text)


@lru_cache(maxsize=4096)
def matches(kind: Pattern, text: str) -> tuple[tuple[int, int], ...]:
    return tuple([found.span() for found in kind.compiled.finditer(text)])


def shaped_like(text: str) -> list[Pattern]:
    """Patterns for codes of the same form as `text`, with and without its lengths."""
    runs = _RUNS.findall(text)
    sample = "".join(
        other or ("9" if digits else "A" if letters.isupper() else "a") * len(digits or letters)
        for digits, letters, other in runs
    )
    return [pattern(kind, sample) for kind in ("text of the form", "text like")[: len(runs)]]


def _literals(text: str) -> Iterator[str]:
    for separator in _SEPARATOR.findall(text):
        yield from separator
        if 1 < len(separator) <= 5:
            yield from (separator.strip() or " ", separator)
    for before, word, after in _LABEL.findall(text):
        yield from (word + after.rstrip(), word, before.lstrip() + word)


def patterns_in(texts: Sequence[str]) -> list[Pattern]:
    """The patterns that occur in every one of the texts."""
    lowered = [text.lower() for text in texts]
    shared = [
        text
        for text in dict.fromkeys(_literals(texts[0]))
        if all(text.lower() in other for other in lowered)
        # One example cannot show that a word is a label, but a colon or an equals sign can.
        and (len(texts) > 1 or not any(map(str.isalpha, text)) or text[-1] in ":=")
    ]
    shared.sort(key=lambda text: any(map(str.isalpha, text)))
    kinds = [*map(pattern, _GENERAL), *map(literal, shared[:MAX_LITERALS])]
    kinds += [] if texts[0].isascii() else [pattern("angle"), pattern("prefecture")]
    untitled = pattern("word (titles aside)")
    if all(matches(DIGITS, text) for text in texts):
        kinds += [pattern("date"), pattern("time")]
    elif all(PERSON.fullmatch(text) for text in texts) or any(
        matches(untitled, text) != matches(NAME, text) for text in texts
    ):
        kinds.append(untitled)
    return [kind for kind in kinds if all(matches(kind, text) for text in texts)]
