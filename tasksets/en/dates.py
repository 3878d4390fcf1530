"""Calendar dates: their formats, parts, periods, order and simple arithmetic."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from tasksets.en._asking import Procedures, Record, one_of, yes_no
from tasksets.en._everyday import MONTHS, WEEKDAYS, ordinal
from tasksets.relation import Relation

FORMS = {
    "YYYY-MM-DD form": "{y}-{m:02}-{d:02}",
    "MM/DD/YYYY form": "{m:02}/{d:02}/{y}",
    "DD/MM/YYYY form": "{d:02}/{m:02}/{y}",
    "dotted DD.MM.YYYY form": "{d:02}.{m:02}.{y}",
    "YYYYMMDD form": "{y}{m:02}{d:02}",
    "the style 'June 5, 1990'": "{month} {d}, {y}",
    "the style '5 June 1990'": "{d} {month} {y}",
    "the style '05-Jun-1990'": "{d:02}-{mon}-{y}",
}
SEASONS = ("winter", "spring", "summer", "autumn")


def any_date(rng: Random) -> date:
    return date(1995, 1, 1) + timedelta(days=rng.randrange(12_000))


def written(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"


def fields(rng: Random) -> Record:
    day = any_date(rng)
    return {
        "y": day.year,
        "yy": f"{day.year % 100:02}",
        "m": day.month,
        "d": day.day,
        "nth": ordinal(day.day),
        "month": MONTHS[day.month - 1],
        "mon": MONTHS[day.month - 1][:3],
        "weekday": WEEKDAYS[day.weekday()],
    }


def relations() -> Iterator[Relation]:
    yield from formats()
    yield from parts()
    yield from shifts()
    yield from periods()
    yield from comparisons()
    yield from ranges()
    yield from calendar_steps()


def formats() -> Iterator[Relation]:
    family = Procedures("date-format", "Other")
    yield from family.convert("date", fields, FORMS)
    yield from family.fill(
        fields,
        "{month} {d}, {y}",
        {
            "shorten the month in this date to three letters": "{mon} {d}, {y}",
            "write the day in this date as an ordinal, such as 3rd": "{month} {nth}, {y}",
            "write this date as M/D/YY, without padding the month or day": "{m}/{d}/{yy}",
        },
    )


def parts() -> Iterator[Relation]:
    family = Procedures("date-part", "Other")
    yield from family.extract(
        "written date",
        fields,
        ["{weekday}, {month} {d}, {y}", "{weekday} {d} {month} {y}"],
        {
            "the year": "{y}",
            "the month": "{month}",
            "the day number": "{d}",
            "the weekday": "{weekday}",
            "the month and year": "{month} {y}",
        },
    )
    yield from family.extract(
        "ISO date",
        fields,
        ["{y}-{m:02}-{d:02}"],
        {
            "the year": "{y}",
            "the two-digit month": "{m:02}",
            "the two-digit day": "{d:02}",
            "the YYYY-MM part": "{y}-{m:02}",
        },
    )


def shifts() -> Iterator[Relation]:
    family = Procedures("date-shift", "Living")
    yield from family.apply(
        any_date,
        {
            "the date of the next day, as YYYY-MM-DD": lambda d: d + timedelta(1),
            "the date of the day before, as YYYY-MM-DD": lambda d: d - timedelta(1),
            "postpone this date by one week, keeping its format": lambda d: d + timedelta(7),
            "the first day of this date's month, as YYYY-MM-DD": lambda d: d.replace(day=1),
            "the last day of this date's month, as YYYY-MM-DD": lambda d: d.replace(
                day=monthrange(d.year, d.month)[1]
            ),
        },
    )
    yield from family.apply(
        lambda rng: any_date(rng).replace(day=rng.randint(1, 28)),
        {
            "the same date one year later": lambda d: written(d.replace(year=d.year + 1)),
            "the same date one year earlier": lambda d: written(d.replace(year=d.year - 1)),
            "the tenth anniversary of this date": lambda d: written(d.replace(year=d.year + 10)),
            "the due date of a loan that ends two days after this date": lambda d: written(
                d + timedelta(2)
            ),
        },
        written,
    )


def periods() -> Iterator[Relation]:
    family = Procedures("date-period", "Economy")
    for style, show in (("ISO", date.isoformat), ("written", written)):
        yield from family.apply(
            any_date,
            {
                f"the calendar quarter of this {style} date: Q1, Q2, Q3 or Q4": lambda d: (
                    f"Q{(d.month + 2) // 3}"
                ),
                f"the half of the year that this {style} date is in: H1 or H2": lambda d: (
                    f"H{(d.month + 5) // 6}"
                ),
                f"the decade of this {style} date, such as 1980s": lambda d: f"{d.year // 10}0s",
                f"the season of this {style} date, if each lasts three months and winter"
                " starts on December 1: winter, spring, summer or autumn": lambda d: SEASONS[
                    d.month % 12 // 3
                ],
                f"label this {style} date as early (days 1-10), mid (11-20) or late": lambda d: (
                    "early" if d.day <= 10 else "mid" if d.day <= 20 else "late"
                ),
            },
            show,
        )


def comparisons() -> Iterator[Relation]:
    family = Procedures("date-comparison", "Other")

    def two_dates(rng: Random) -> list[date]:
        first = any_date(rng)
        return rng.sample([first, first + timedelta(rng.randint(1, rng.choice([90, 2000])))], 2)

    yield from family.apply(
        two_dates,
        {
            "the earlier of these two dates": min,
            "the later of these two dates": max,
            "Is the first date before or after the second? | Compare the first date with the"
            " second: before or after?": lambda d: "before" if d[0] < d[1] else "after",
            "say whether both dates are in the same year (yes or no)": lambda d: yes_no(
                d[0].year == d[1].year
            ),
        },
        lambda dates: f"{dates[0]} and {dates[1]}",
    )
    yield from family.apply(
        two_dates,
        {
            "the birthday of the older of two people born on these dates": lambda d: written(
                min(d)
            ),
            "the more recent of these dates": lambda d: written(max(d)),
        },
        lambda dates: " or ".join(map(written, dates)),
    )


def ranges() -> Iterator[Relation]:
    def stay(rng: Random) -> Record:
        start, nights = rng.randint(1, 19), rng.randint(1, 9)
        return {**fields(rng), "start": start, "end": start + nights, "nights": nights}

    yield from Procedures("date-range", "Living").fill(
        stay,
        "{month} {start}-{end}, {y}",
        {
            "the first date of this range, in full": "{month} {start}, {y}",
            "the last date of this range, in full": "{month} {end}, {y}",
            "the number of nights in a hotel stay on these dates": "{nights}",
            "spell out this range like 'May 1 to May 3'": "{month} {start} to {month} {end}",
            "rewrite this range in British order, like '1-3 May 1990'": "{start}-{end} {month} {y}",
        },
    )


def calendar_steps() -> Iterator[Relation]:
    family = Procedures("calendar-order", "School")
    yield from family.apply(
        one_of([*MONTHS, *(month[:3] for month in MONTHS)]),
        {
            "the full name of the month after this one": lambda m: step(MONTHS, m, 1),
            "the full name of the month before this one": lambda m: step(MONTHS, m, -1),
            "the full name of the month half a year after this one": lambda m: step(MONTHS, m, 6),
            "the full name of the month three months later": lambda m: step(MONTHS, m, 3),
        },
    )
    yield from family.apply(
        one_of([*WEEKDAYS, *(day[:3] for day in WEEKDAYS)]),
        {
            "If today is this day, what is tomorrow's full name?": lambda d: step(WEEKDAYS, d, 1),
            "If today is this day, what was yesterday, in full?": lambda d: step(WEEKDAYS, d, -1),
            "the full name of the weekday two days later": lambda d: step(WEEKDAYS, d, 2),
        },
    )


def step(cycle: list[str], name: str, steps: int) -> str:
    index = [entry[:3] for entry in cycle].index(name[:3])
    return cycle[(index + steps) % len(cycle)]
