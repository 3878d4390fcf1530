"""Times of day, durations and timestamps."""

from collections.abc import Iterator
from random import Random

from tasksets.en._asking import Procedures, Record
from tasksets.en.dates import any_date
from tasksets.relation import Relation


def any_minute(rng: Random) -> int:
    return rng.randrange(0, 24 * 60, 5)


def clock(minute: int) -> str:
    return f"{minute // 60 % 24:02}:{minute % 60:02}"


def fields(rng: Random) -> Record:
    hour, minute = divmod(any_minute(rng), 60)
    half = "AM" if hour < 12 else "PM"
    return {"h": hour, "m": minute, "s": rng.randrange(60), "h12": hour % 12 or 12, "half": half}


def duration(rng: Random) -> Record:
    hours, minutes = rng.randint(2, 9), rng.randrange(5, 60, 5)
    return {"h": hours, "m": minutes, "total": hours * 60 + minutes}


def timestamp(rng: Random) -> Record:
    offset = rng.choice(["+01:00", "+09:00", "-05:00", "-08:00", "+05:30", "+02:00", "-03:00"])
    return {**fields(rng), "date": any_date(rng), "offset": offset}


def relations() -> Iterator[Relation]:
    yield from Procedures("time-format", "Living").convert(
        "time",
        fields,
        {
            "24-hour HH:MM form": "{h:02}:{m:02}",
            "12-hour form with AM or PM": "{h12}:{m:02} {half}",
            "four-digit military form": "{h:02}{m:02}",
            "the French style (9h05)": "{h}h{m:02}",
            "HH:MM:SS form": "{h:02}:{m:02}:00",
            "HH.MM form": "{h:02}.{m:02}",
        },
    )
    yield from Procedures("time-duration-format", "Entertainment").convert(
        "running time",
        duration,
        {
            "H:MM form": "{h}:{m:02}",
            "the style '1 hour 20 minutes'": "{h} hours {m} minutes",
            "the style '1h 20m'": "{h}h {m}m",
            "ISO 8601 form (PT1H20M)": "PT{h}H{m}M",
            "minutes only (80 min)": "{total} min",
        },
    )
    yield from Procedures("time-part", "Smart Devices").extract(
        "timestamp",
        timestamp,
        ["{date}T{h:02}:{m:02}:{s:02}{offset}", "{date} {h:02}:{m:02}:{s:02} {offset}"],
        {
            "the two-digit hour": "{h:02}",
            "the two-digit minutes": "{m:02}",
            "the two-digit seconds": "{s:02}",
            "the time as HH:MM": "{h:02}:{m:02}",
            "the time as HH:MM:SS": "{h:02}:{m:02}:{s:02}",
            "the UTC offset": "{offset}",
        },
    )
    yield from shifts()
    yield from periods()


def shifts() -> Iterator[Relation]:
    yield from Procedures("time-shift", "Living").apply(
        any_minute,
        {
            "the time one hour later, on the 24-hour clock": lambda t: clock(t + 60),
            "the time one hour earlier, on the 24-hour clock": lambda t: clock(t - 60),
            "the end of a half-hour meeting that starts at this time": lambda t: clock(t + 30),
            "the time for a reminder ten minutes before this": lambda t: clock(t - 10),
            "the new time of this alarm after a five-minute snooze": lambda t: clock(t + 5),
            "convert this UTC time to UTC+2": lambda t: clock(t + 120),
            "convert this UTC time to UTC-3": lambda t: clock(t - 180),
            "round this time down to the full hour": lambda t: clock(t // 60 * 60),
            "round this time up to the full hour": lambda t: clock((t + 59) // 60 * 60),
        },
        clock,
    )


def periods() -> Iterator[Relation]:
    yield from Procedures("time-of-day", "Community").apply(
        any_minute,
        {
            "label this time as night (before 06:00), morning (before 12:00), afternoon"
            " (before 18:00) or evening": lambda t: ("night", "morning", "afternoon", "evening")[
                t // 360
            ],
            "The library opens at 09:00 and closes at 20:00. Is it open or closed at this time?"
            " | Answer open for times from 09:00 to 19:59, otherwise closed.": lambda t: (
                "open" if 540 <= t < 1200 else "closed"
            ),
            "Quiet hours run from 22:00 to 07:59. Label this time quiet or normal.": lambda t: (
                "normal" if 480 <= t < 1320 else "quiet"
            ),
            "the shift on duty at this time: night (from 00:00), day (from 08:00)"
            " or late (from 16:00)": lambda t: ("night", "day", "late")[t // 480],
            "Parking is paid from 08:00 to 17:59. Is it paid or free at this time?": lambda t: (
                "paid" if 480 <= t < 1080 else "free"
            ),
        },
        clock,
    )
