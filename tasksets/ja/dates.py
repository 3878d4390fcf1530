"""Dates as Japanese offices write them: formats, 和暦, 年度 and closing days."""

import calendar
from collections.abc import Iterator
from datetime import date, timedelta

from tasksets.ja._family import Family
from tasksets.ja._samples import day, long_date, month_day
from tasksets.ja._script import kanji_number
from tasksets.ja._wording import asking, choosing, extracting, rewriting
from tasksets.relation import Relation

FORMATS = {
    "kanji": ("「2020年4月1日」の形", "{y}年{m}月{d}日"),
    "slash": ("YYYY/MM/DD形式", "{y}/{m:02}/{d:02}"),
    "iso": ("YYYY-MM-DD形式", "{y}-{m:02}-{d:02}"),
    "digits": ("8桁の数字（YYYYMMDD）", "{y}{m:02}{d:02}"),
    "dots": ("ゼロ埋めなしのピリオド区切り（年.月.日）", "{y}.{m}.{d}"),
}
ERAS = [("令和", "R", date(2019, 5, 1)), ("平成", "H", date(1989, 1, 8))]
ERAS += [("昭和", "S", date(1926, 12, 25))]


def relations() -> Iterator[Relation]:
    yield from formats()
    yield from eras()
    yield from era_abbreviations()
    yield from fiscal_periods()
    yield from fields()
    yield from shifts()
    yield from boundaries()


def written(when: date, template: str) -> str:
    return template.format(y=when.year, m=when.month, d=when.day)


def formats() -> Iterator[Relation]:
    family = Family("date-format", "Other")
    for source, (_, template) in FORMATS.items():
        subject = {"kanji": "年月日", "digits": "8桁の日付", "slash": "スラッシュ区切りの日付"}
        for target, (form, wanted) in FORMATS.items():
            if source in subject and source != target:
                pairs = [(written(d, template), written(d, wanted)) for d in family.draws(day)]
                yield family.ask(f"{source}-to-{target}", rewriting(subject[source], form), pairs)
    yield from family.both(
        "month-day",
        rewriting("「月/日」の日付", "「4月1日」の形"),
        rewriting("月日", "「4/1」の形"),
        [(f"{d.month}/{d.day}", month_day(d)) for d in family.draws(day)],
    )
    pairs = [
        (month_day(d), f"{kanji_number(d.month)}月{kanji_number(d.day)}日")
        for d in family.draws(day)
    ]
    yield family.ask(
        "vertical", rewriting("日付", "縦書き用の漢数字（「十二月二十日」の形）"), pairs
    )


def era_of(when: date) -> tuple[str, str, int]:
    name, letter, start = next(era for era in ERAS if when >= era[2])
    return name, letter, when.year - start.year + 1


def era_year(when: date) -> str:
    name, _, year = era_of(when)
    return f"{name}{'元' if year == 1 else year}年"


def eras() -> Iterator[Relation]:
    family = Family("date-era", "Community")
    for name, era, first, last in (("showa", "昭和", 1927, 1988), ("heisei", "平成", 1990, 2018)):
        yield from family.both(
            name,
            rewriting("西暦の年", f"{era}の年"),
            rewriting(f"{era}の年", "西暦"),
            [(f"{y}年", era_year(date(y, 6, 1))) for y in family.numbers(first, last)],
        )
    for name, subject, first, last in (
        ("recent", "申請日", 2019, 2026),
        ("birth", "生年月日", 1960, 2015),
    ):
        days = [day(family.rng, first, last) for _ in range(60)]
        yield from family.both(
            name,
            rewriting(f"西暦の{subject}", "和暦", "1年は「元年」と書きます。"),
            rewriting(f"和暦の{subject}", "西暦"),
            [(long_date(d), era_year(d) + month_day(d)) for d in days],
        )
    days = [day(family.rng, 1960, 2026) for _ in range(200)]
    pairs = [(long_date(d), era_of(d)[0]) for d in days]
    yield family.ask("era-name", choosing("日付の元号", ["昭和", "平成", "令和"]), pairs)


def era_abbreviations() -> Iterator[Relation]:
    family = Family("date-era", "Community")
    days = [d for d in (day(family.rng, 1970, 2026) for _ in range(200)) if era_of(d)[2] > 1]
    shapes = {
        "dots": ("和暦の日付", "「R2.4.1」", "{e}{y}.{m}.{d}", "{m}月{d}日"),
        "padded": ("和暦の年月日", "「R02/04/01」", "{e}{y:02}/{m:02}/{d:02}", "{m}月{d}日"),
        "month": ("和暦の年月", "「R2.4」", "{e}{y}.{m}", "{m}月"),
        "year": ("和暦の年", "「R2」", "{e}{y}", ""),
    }
    for name, (subject, shape, short, rest) in shapes.items():
        pairs = [
            (
                era_year(d) + written(d, rest),
                short.format(e=era_of(d)[1], y=era_of(d)[2], m=d.month, d=d.day),
            )
            for d in days
        ]
        yield from family.both(
            name,
            rewriting(subject, f"{shape}のような略記"),
            rewriting(f"{shape}のような略記", f"元号が漢字の{subject}"),
            pairs,
        )


def fiscal_periods() -> Iterator[Relation]:
    family = Family("date-fiscal-period", "Economy")
    for name, start, calendar_name in (
        ("april", 4, "4月始まりの会計年度"),
        ("january", 1, "12月決算の会社の事業年度"),
        ("october", 10, "9月決算の会社の事業年度"),
    ):
        months = [(long_date(d), (d.month - start) % 12) for d in family.draws(day)]
        rule = f"{calendar_name}で考えます。"
        pairs = [(text, f"第{month // 3 + 1}四半期") for text, month in months]
        yield family.ask(f"{name}-quarter", asking("この日付が属する四半期", rule), pairs)
        pairs = [(text, "上期" if month < 6 else "下期") for text, month in months]
        yield family.ask(f"{name}-half", choosing("日付", ["上期", "下期"], rule), pairs)
    for name, subject, template in (
        ("day", "日付", "{y}年{m}月{d}日"),
        ("month", "年月", "{y}年{m}月"),
        ("slip", "伝票の日付", "{y}/{m:02}/{d:02}"),
    ):
        pairs = [(written(d, template), f"{d.year - (d.month < 4)}年度") for d in family.draws(day)]
        yield family.ask(
            f"year-of-{name}", asking(f"この{subject}が属する年度（4月始まり）"), pairs
        )


def fields() -> Iterator[Relation]:
    family = Family("date-field", "Other")
    parts = {"year": ("年", "{y}年"), "month": ("月", "{m}月"), "day": ("日", "{d}日")}
    parts |= {"year-month": ("年と月", "{y}年{m}月")}
    for source, subject in (("kanji", "日付"), ("iso", "ハイフン区切りの日付")):
        for name, (part, wanted) in parts.items():
            pairs = [
                (written(d, FORMATS[source][1]), written(d, wanted)) for d in family.draws(day)
            ]
            note = f"「{written(date(2020, 4, 1), wanted)}」の形で書きます。"
            yield family.ask(f"{source}-{name}", asking(f"この{subject}の{part}", note), pairs)
    weekdays = [(d, "月火水木金土日"[d.weekday()]) for d in family.draws(day)]
    pairs = [(f"{long_date(d)}（{w}）", f"{w}曜日") for d, w in weekdays]
    yield family.ask("weekday", asking("この日付の曜日", "「月曜日」の形で書きます。"), pairs)
    pairs = [(f"{long_date(d)}（{w}）", month_day(d)) for d, w in weekdays]
    yield family.ask("month-day", extracting("曜日付きの日付", "月日"), pairs)


def add_months(when: date, months: int) -> date:
    year, month = divmod(when.year * 12 + when.month - 1 + months, 12)
    return date(year, month + 1, 1)


def shifts() -> Iterator[Relation]:
    family = Family("date-shift", "Living")
    for days, said in ((1, "翌日"), (-1, "前日"), (2, "翌々日"), (7, "1週間後"), (-3, "3日前")):
        pairs = [(long_date(d), long_date(d + timedelta(days))) for d in family.draws(day)]
        yield family.ask(f"days{days:+}", asking(f"この日の{said}の日付"), pairs)
    for months, said in (
        (1, "翌月"),
        (-1, "前月"),
        (6, "半年後"),
        (12, "翌年同月"),
        (-12, "前年同月"),
    ):
        shown = [(d, add_months(d, months)) for d in family.draws(day)]
        pairs = [(written(a, "{y}年{m}月"), written(b, "{y}年{m}月")) for a, b in shown]
        yield family.ask(f"months{months:+}", asking(f"この年月の{said}"), pairs)


def month_end(when: date) -> date:
    return when.replace(day=calendar.monthrange(when.year, when.month)[1])


def boundaries() -> Iterator[Relation]:
    family = Family("date-shift", "Economy")
    for name, what, months, due in (
        ("month-start", "この日を含む月の初日", 0, 1),
        ("month-end", "この日を含む月の末日", 0, 0),
        ("next-month-start", "この申込日の翌月1日に始まる契約の開始日", 1, 1),
        ("next-month-end", "この請求日に対する支払期限（翌月末）", 1, 0),
        ("next-tenth", "この利用日の代金の引き落とし日（翌月10日）", 1, 10),
        ("next-25th", "この勤務日の給料の支給日（翌月25日）", 1, 25),
        ("second-fifth", "この納品日に対する入金日（翌々月5日）", 2, 5),
    ):
        shown = [(d, add_months(d, months)) for d in family.draws(day)]
        pairs = [
            (long_date(a), long_date(b.replace(day=due or month_end(b).day))) for a, b in shown
        ]
        yield family.ask(name, asking(what, "休日は考えません。" if months else ""), pairs)
