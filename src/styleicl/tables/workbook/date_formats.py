"""Dates, times and durations as Excel shows them."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from styleicl.tables.workbook.format_codes import Section, literal

# Written out because `calendar` follows the process's locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
ERAS = (
    (date(2019, 5, 1), "R", "令和"),
    (date(1989, 1, 8), "H", "平成"),
    (date(1926, 12, 25), "S", "昭和"),
    (date(1912, 7, 30), "T", "大正"),
    (date(1868, 1, 1), "M", "明治"),
)
_DAY_ZERO = datetime(1899, 12, 30)
_FIELD = re.compile(r"[ymdhs]+|\[[hms]+\]")


@lru_cache(maxsize=4096)  # slow, and the dates of a table repeat
def show_date(value: date | time | timedelta, section: Section) -> str:
    tokens = [token.lower() for token in section]
    fields = [index for index, token in enumerate(tokens) if _FIELD.fullmatch(token)]
    if not fields and not any(token[0] in "ega" for token in tokens if token != "general"):
        return str(value)
    if isinstance(value, time) and fields and all(tokens[i][0] in "ymd" for i in fields):
        return str(value)  # a number of a format that means a date in one locale, a time in another

    places = tokens.count("0")  # decimals of a second
    moment = _as_datetime(value) + timedelta(seconds=0.5 / 10**places)
    has_half_days = "am/pm" in tokens or "a/p" in tokens
    parts = _parts(moment, has_half_days, is_japanese="411]" in "".join(tokens))
    shown = [parts.get(token.lower(), literal(token)) for token in section]

    # `m` is the month, except after an hour or before a second.
    kinds = ["", *(tokens[index].strip("[")[0] for index in fields), ""]
    for order, index in enumerate(fields):
        if tokens[index] in ("m", "mm") and (kinds[order] == "h" or kinds[order + 2] == "s"):
            shown[index] = str(moment.minute).zfill(len(tokens[index]))
    decimals = iter(f"{moment.microsecond:06}")
    return "".join(
        next(decimals, "0") if token == "0" else text
        for token, text in zip(tokens, shown, strict=True)
    ).strip()


def _as_datetime(value: date | time | timedelta) -> datetime:
    match value:
        case datetime():
            return value.replace(tzinfo=None)
        case date():
            return datetime.combine(value, time())
        case time():
            return datetime.combine(_DAY_ZERO, value, tzinfo=None)
    return _DAY_ZERO + value


def _parts(moment: datetime, has_half_days: bool, *, is_japanese: bool) -> dict[str, str]:
    start, initial, era = next((each for each in ERAS if each[0] <= moment.date()), ERAS[-1])
    elapsed = int((moment - _DAY_ZERO).total_seconds())
    numbers = {
        "e": moment.year - start.year + 1,
        "m": moment.month,
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if has_half_days else moment.hour,
        "s": moment.second,
    }
    durations = {"h": elapsed // 3600, "m": elapsed // 60, "s": elapsed}
    month, weekday = MONTHS[moment.month - 1], WEEKDAYS[moment.weekday()]
    day_kanji = "月火水木金土日"[moment.weekday()]
    half_day = (("午前", "午後") if is_japanese else ("AM", "PM"))[moment.hour >= 12]
    return {
        **{key * n: f"{value:0{n}}" for key, value in numbers.items() for n in (1, 2)},
        **{f"[{key * n}]": f"{value:0{n}}" for key, value in durations.items() for n in (1, 2)},
        **dict.fromkeys(("y", "yy"), f"{moment.year % 100:02}"),
        **dict.fromkeys(("yyy", "yyyy"), str(moment.year)),
        "mmm": month[:3],
        "mmmm": month,
        "mmmmm": month[0],
        "ddd": weekday[:3],
        "dddd": weekday,
        "aaa": day_kanji,
        "aaaa": f"{day_kanji}曜日",
        "g": initial,
        "gg": era[0],
        "ggg": era,
        "am/pm": half_day,
        "a/p": "AP"[moment.hour >= 12],
    }
