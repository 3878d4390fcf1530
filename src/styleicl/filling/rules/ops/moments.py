"""Every way in which a text can be read as a date or a time."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from typing import Literal, NamedTuple
from unicodedata import normalize

import regex
from babel import Locale

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")
_HALF = r"[ap]\.?m\b\.?"
_MINUTE, _SECOND = "(?P<minute>[0-9]{2})", "(?P<second>[0-9]{2})"
TIME = (
    r"(?i)(?<![0-9:])(?:午(?P<half>[前後]) ?)?(?P<hour>[0-9]{1,2})(?:"
    rf"(?::|\.(?=\d\d ?{_HALF})){_MINUTE}(?::{_SECOND}(?:[.,](?P<fraction>\d+))?)?(?!\d)"
    r"|(?:h ?|時)(?P<minute>[0-9]{1,2})(?!\d)(?:(?:m|min|分)(?: ?(?P<second>[0-9]{1,2})[s秒])?)?|時"
    rf"|{_MINUTE}?(?= ?{_HALF})"
    rf"|(?<=\d[-/]\d+,? \d+)\.{_MINUTE}(?:\.{_SECOND})?$"  # after a date, a point will do
    rf")(?: ?(?P<half>{_HALF}|[ap]\b))?"
)
_TIME = regex.compile(TIME + r"(?:Z\b| ?(?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?(?: ?[+-]\d{4}\b)?")
_PARTS = regex.compile(r"\d+|\p{L}+")
_NUMERIC_DATE = regex.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}")
_PARTIAL_DATE = regex.compile(r"\d{1,4}[-/. ]\d{1,4}|\p{L}+\.?")
# In a timestamp, the time may be written with the date's own separators, or follow a colon.
_STAMP = regex.compile(
    r"(?<!\d)(\d{1,4}[-/._ ](?:\d\d?|\p{L}{3})[-/._ ](?:\d{4}|\d\d?)|\d{8})(?:"
    r"[-_ T](\d\d?)(?P<gap>[-._ ])(\d\d)(?:(?P=gap)(\d\d))?"
    r"|[-_ T](\d\d)(\d\d)(\d\d)?"
    r"|[:_ T](\d\d):(\d\d)(?::(\d\d))?)(?!\d)"
)
# Other ways to write a date, each with the usual way.
_RESPELLINGS = (
    (regex.compile(r"^(\d{4}):(\d\d):(\d\d)\b"), r"\1-\2-\3"),
    (regex.compile(r"^(\d{1,4})( ?[\\|,;] ?| [-/] )(\d\d?)\2(\d{1,4})\b"), r"\1/\3/\4"),
    (regex.compile(r"^(\p{L}{3,9})(\d\d?)(\d{4})$"), r"\1 \2 \3"),
    (regex.compile(r"(?<=\p{L}) the (?=\d)"), " "),
)
_DAY_OF_YEAR = regex.compile(r"([12][0-9]{3})[-/. ]?([0-3][0-9]{2})")
_WEEK_DATE = regex.compile(r"[12][0-9]{3}-?W[0-5][0-9](?:-?[1-7])?")
_QUARTER = regex.compile(
    r"(?i)Q(?P<quarter>[1-4])[-/ ']{0,2}(?P<year>[0-9]{4}|[0-9]{2})"
    r"|(?P<year>[0-9]{4})[-/ ]?Q(?P<quarter>[1-4])"
)
_DOTTED_TIME = regex.compile(r"([01]?[0-9]|2[0-3])\.([0-5][0-9])(?:\.([0-5][0-9]))?")
_ORDERS = {1: ("m",), 2: ("md", "dm", "my", "ym"), 3: ("ymd", "mdy", "dmy", "ydm")}
EPOCHS = {"Unix time": datetime(1970, 1, 1), "a spreadsheet's day number": datetime(1899, 12, 30)}
_UNSEPARATED = (
    *("yyyymmdd", "mmddyyyy", "ddmmyyyy", "yymmdd", "mmddyy", "ddmmyy", "mddyyyy", "dmmyyyy"),
    *("yyyymm", "mmyyyy", "yyyy", "mmdd", "ddmm", "mm", "m", "HHMMSS", "HMMSS", "HHMM", "HMM"),
    *("HH", "H", "yyyymmddHHMM", "yyyymmddHHMMSS"),
)


class Moment(NamedTuple):
    """A date, a time or both. What the text does not say is None."""

    year: int | None = None  # below 100 if its century was not written
    month: int | None = None
    day: int | None = None
    seconds: int | None = None  # since midnight
    fraction: str = ""


def as_date(moment: Moment) -> date | None:
    if moment.year is None or moment.month is None or moment.day is None:
        return None
    try:
        return date(moment.year, moment.month, moment.day)
    except ValueError:  # 29 February in a century that the pivot chose
        return None


class Readings(NamedTuple):
    layout: str  # texts of one layout are taken to have their parts in one order
    by_order: dict[str, Moment]
    certain: bool  # it can hardly be anything but a date or a time


@cache
def names(unit: Literal["months", "days"], language: str, short: bool) -> tuple[str, ...]:
    found = getattr(Locale(language), unit)["format"]["abbreviated" if short else "wide"]
    return tuple(found[key].rstrip(".") for key in sorted(found))


@cache
def _months() -> dict[str, int]:
    found = {"sept": 9}
    for language in LANGUAGES:
        for short in (False, True):
            for number, name in enumerate(names("months", language, short), 1):
                found.setdefault(name.lower(), number)
    return found


@cache
def date_expression() -> str:
    month = rf"(?<!\p{{L}})(?:{'|'.join(sorted(_months(), key=len, reverse=True))})(?!\p{{L}})"
    day, year = r"\d\d?(?:st|nd|rd|th|er)?(?!\d)", r"\d{4}(?!\d)"
    gap = r"(?: of | de |[\s,./'_-]{0,4})"
    forms = (
        r"\d{1,4}(?P<gap>[-/._ ]|\. )\d\d?(?P=gap)\d{1,4}(?![\d:])",
        r"\d{4}[年년] ?\d\d?[月월](?: ?\d\d?[日일])?",
        f"{day}{gap}{month}{gap}{year}",
        f"{year}{gap}{month}(?:{gap}{day})?",
        f"{year} {day} {month}",
        rf"{day}{gap}{month}(?!\.? {day},? {year})(?:{gap}{day}(?!:))?",
        f"{month}{gap}(?:{year}|{day}(?:{gap}(?:{year}|{day}(?!:)))?)",
    )
    return rf"(?i)(?<!\d)(?=\d|\p{{L}}{{3,10}}{gap}\d)(?:{'|'.join(forms)})"


@cache
def _date() -> regex.Pattern[str]:
    return regex.compile(date_expression())


def _checked(year: int | None, month: int | None, day: int | None) -> bool:
    full = 2000 + year if year is not None and year < 100 else year or 2000
    try:
        date(full, 1 if month is None else month, 1 if day is None else day)
    except ValueError:
        return False
    return year is None or year < 100 or 1000 <= year < 3000


def _in_order(parts: list[str], order: str) -> Moment | None:
    values = {}
    for part, unit in zip(parts, order, strict=True):
        if not part.isdecimal():
            if unit != "m":
                return None
            values[unit] = _months()[part]
        elif len(part) not in ((2, 4) if unit == "y" else (1, 2)) or part[:-2] == "00":
            return None
        else:
            values[unit] = int(part)
    found = values.get("y"), values.get("m"), values.get("d")
    return Moment(*found) if _checked(*found) else None


def _clock(hour: int, minute: int, second: int, half: str = "") -> int | None:
    if minute > 59 or second > 59 or hour > (12 if half else 23):
        return None
    return 3600 * (hour % 12 + 12 * (half in "pP後") if half else hour) + 60 * minute + second


def _unseparated(digits: str) -> Iterator[tuple[str, Moment]]:
    for layout in _UNSEPARATED:
        if len(layout) == len(digits):
            part = {u: digits[layout.find(u) : layout.rfind(u) + 1] for u in dict.fromkeys(layout)}
            order = "".join(unit for unit in part if unit in "ymd")
            moment = _in_order([part[unit] for unit in order], order)
            hour, minute, second = (int(part.get(unit, 0)) for unit in "HMS")
            seconds = _clock(hour, minute, second) if "H" in part else None
            if moment is not None and (seconds is not None or "H" not in part):
                yield "".join(part), moment._replace(seconds=seconds)
    for (name, epoch), lengths in zip(EPOCHS.items(), ((9, 10, 13), (5,)), strict=True):
        if len(digits) in lengths:
            at = epoch + timedelta(seconds=int(digits[:10]) * (86400 if len(digits) == 5 else 1))
            yield name, Moment(at.year, at.month, at.day, _clock(at.hour, at.minute, at.second))


def _usual_stamp(found: regex.Match[str]) -> str:
    day, *time = (part for part in found.groups() if part and any(map(str.isdecimal, part)))
    if day.isdecimal() and len(day) == 8:
        day = f"{day[:4]}-{day[4:6]}-{day[6:]}"
    return f"{day} {':'.join(time)}" if _date().fullmatch(day) else found[0]


def _counted(text: str) -> Iterator[tuple[str, Moment]]:
    """A date that counts the days, weeks or quarters of its year."""
    if found := _DAY_OF_YEAR.fullmatch(text):
        day = date(int(found[1]), 1, 1) + timedelta(int(found[2]) - 1)
        if day.year == int(found[1]):
            yield "day of the year", Moment(day.year, day.month, day.day)
    elif _WEEK_DATE.fullmatch(text):
        with suppress(ValueError):
            yield "ISO week", Moment(*date.fromisoformat(text).timetuple()[:3])
    elif found := _QUARTER.fullmatch(text):
        yield "start of the quarter", Moment(int(found["year"]), 3 * int(found["quarter"]) - 2, 1)


@lru_cache(maxsize=1024)
def readings(text: str) -> Readings:
    """The first date and the first time in the text. Nothing, if either is impossible."""
    nothing = Readings("", {}, False)
    text = normalize("NFKC", text)
    if text.isdecimal():
        by_order = dict([*_unseparated(text), *_counted(text)])
        return Readings(f"{(len(text) + 1) // 2} pairs", by_order, False)
    clock = Moment()
    numeric = _NUMERIC_DATE.fullmatch(text)  # the commonest case needs neither search
    if not numeric:
        if by_order := dict(_counted(text)):
            return Readings("counted", by_order, False)
        for unusual, usual in _RESPELLINGS:
            text = unusual.sub(usual, text)
        text = _STAMP.sub(_usual_stamp, text, count=1)
    if time := None if numeric else _TIME.search(text):
        hour, minute, second = (int(time[unit] or 0) for unit in ("hour", "minute", "second"))
        if (seconds := _clock(hour, minute, second, (time["half"] or "")[:1])) is None:
            return nothing
        clock = Moment(seconds=seconds, fraction=time["fraction"] or "")
        text = f"{text[: time.start()]} {text[time.end() :]}".strip()
    found = numeric or _date().search(text) or _PARTIAL_DATE.fullmatch(text.strip("\"'()[]"))
    written = found[0].lower() if found else ""
    parts = [part for part in _PARTS.findall(written) if part.isdecimal() or part in _months()]
    if not parts:
        return Readings("", {"": clock}, True) if time else nothing
    named = not all(map(str.isdecimal, parts))
    by_order = {}
    for order in _ORDERS.get(len(parts), ()):
        # "5 Mar 21" and "21 Mar" start with a day, unless they cannot.
        if named and order[0] == "y" and parts[0].isdecimal() and int(parts[0]) <= 31:
            continue
        if order == "ydm" and len(parts[0]) < 4:
            continue
        if (moment := _in_order(parts, order)) is not None:
            by_order[order] = Moment(*moment[:3], *clock[3:])
    if not time and (dotted := _DOTTED_TIME.fullmatch(text)):
        by_order["HM"] = Moment(seconds=_clock(int(dotted[1]), int(dotted[2]), int(dotted[3] or 0)))
    gap = "a" if named else next(c for c in written if not c.isdecimal())
    layout = "".join("m" if not p.isdecimal() else "y" if len(p) == 4 else "n" for p in parts)
    return Readings(gap + layout, by_order, bool(time) or named or layout in ("ynn", "nny"))
