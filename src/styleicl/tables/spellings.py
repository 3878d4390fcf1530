"""Whether two texts spell one number, date or truth value, as after a spreadsheet saved them.

`1.234` and `05/03/24` have no single meaning, so a text is read by each of two conventions: a
decimal point and the month first, or a decimal comma and the day first.
"""

import re
import unicodedata
import warnings
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from itertools import product

from dateutil import parser

Conventions = tuple[int, int]  # of the first text and of the second

_AMOUNT = re.compile(
    r"(?P<open>\(?)(?P<sign>[-+]?) ?[$€£¥₹]? ?(?P<inner>-?)(?P<digits>[\d.,' ]*\d)"
    r"(?P<exponent>[eE][-+]?\d{1,3})? ?(?P<unit>[%$€£¥₹]?)\)?"
)
_DIGITS = [
    (
        re.compile(rf"(\d*|[1-9]\d{{0,2}}([{group}' ]\d{{2,3}})*[{group}' ]\d{{3}})(\{mark}\d+)?"),
        mark,
    )
    for group, mark in (",.", ".,")
]
_MOMENT = re.compile(r"\d[-/.: T]+[^\W_]|[a-zA-Z]{3}\.?[-/ ]\d")
_ONE_DAY, _ANOTHER_DAY = datetime(1904, 1, 1), datetime(1908, 3, 3)
_TRUTH = {"true": True, "wahr": True, "vrai": True, "false": False, "falsch": False, "faux": False}
_LONGEST = 60
_ROUNDING = Context(prec=2000, rounding=ROUND_HALF_UP)


def numbers_in(text: str) -> tuple[Decimal | None, Decimal | None]:
    """The number that the whole text spells, by each convention."""
    tidy = unicodedata.normalize("NFKC", text[: _LONGEST + 1]).strip().replace("−", "-")
    if len(text) > _LONGEST or not (found := _AMOUNT.fullmatch(tidy)):
        return None, None
    sign = "-" if found["open"] or "-" in (found["sign"], found["inner"]) else ""
    numbers: list[Decimal | None] = []
    for digits, mark in _DIGITS:
        if digits.fullmatch(found["digits"]):
            bare = re.sub(rf"[^\d{mark}]", "", found["digits"]).replace(",", ".")
            number = Decimal(sign + bare + (found["exponent"] or ""))
            numbers.append(number.scaleb(-2) if found["unit"] == "%" else number)
        else:
            numbers.append(None)
    return numbers[0], numbers[1]


def moments_in(text: str) -> list[datetime]:
    """The dates or times that the text may spell. A month or a day that it lacks is the first."""
    return list(dict.fromkeys(filter(None, (_moment(text, each, _ONE_DAY) for each in (0, 1)))))


@lru_cache(maxsize=4096)
def matches(original: str, text: str) -> dict[Conventions, bool]:
    """The conventions by which the text may be the original in another format.

    With each goes whether nothing was lost, such as decimals or a year.
    """
    if original.lower() in _TRUTH:
        same = _TRUTH[original.lower()] == _TRUTH.get(text.lower())
        return {(0, 0): True, (1, 1): True} if same else {}
    found = {}
    if any(number is not None for number in numbers_in(original)):
        for first, before in enumerate(numbers_in(original)):
            for second, after in enumerate(numbers_in(text)):
                if before is not None and after is not None:
                    is_float = "e" in original.lower() and float(before) == float(after)
                    if is_float or after == before.quantize(after, context=_ROUNDING):
                        found[first, second] = is_float or before == after
        return found
    for first, second in product((0, 1), repeat=2):
        moment = _moment(original, first, _ONE_DAY)
        if moment and _agree(moment, _moment(text, second, moment), text):
            # Nothing was lost if both leave the same parts to the default.
            found[first, second] = all(
                _agree(_moment(original, first, day), _moment(text, second, day), text)
                for day in (_ONE_DAY, _ANOTHER_DAY)
            )
    return found


def _moment(text: str, day_first: int, default: datetime) -> datetime | None:
    """What the text leaves unsaid is taken from `default`."""
    text = re.sub("[年月]", "/", text).replace("日", " ").strip("/ ")
    if len(text) > _LONGEST or not _MOMENT.search(text):
        return None
    if month := re.fullmatch(r"([a-zA-Z]+)-(\d\d)", text):  # a spreadsheet's Mar-24 has no day
        text = f"{month[1]} 20{month[2]}"
    fields = re.match(r"(\d\d?)[-/.](\d\d?)\b", text)
    if fields and int(fields[1 + day_first]) > 12:  # dateutil would try the other order
        return None
    is_iso = bool(re.match(r"\d{4}", text))
    try:
        with warnings.catch_warnings(action="ignore"):  # of a time zone that it does not know
            return parser.parse(text, default=default, dayfirst=bool(day_first) and not is_iso)
    except (ValueError, ArithmeticError):
        return None


def _agree(original: datetime | None, other: datetime | None, text: str) -> bool:
    if not (original and other):
        return False
    years = abs(original.year - other.year)
    same_year = not (years if re.search(r"\d{4}", text) else years % 100)  # a century may be unsaid
    return same_year and original.timetuple()[1:6] == other.timetuple()[1:6]
