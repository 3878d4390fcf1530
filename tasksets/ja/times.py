"""Clock times and durations."""

from collections.abc import Iterator

from tasksets.ja._family import Family
from tasksets.ja._script import decimal
from tasksets.ja._wording import asking, rewriting, telling
from tasksets.relation import Relation

DAY = 24 * 60


def relations() -> Iterator[Relation]:
    yield from twelve_hour_clock()
    yield from formats()
    yield from fields()
    yield from durations()
    yield from shifts()
    yield from rounding()


def colon(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def clock(minutes: int) -> str:
    hour, minute = divmod(minutes, 60)
    return f"{hour}時{minute}分" if minute else f"{hour}時"


def half_day(minutes: int) -> str:
    return ("午前" if minutes < DAY // 2 else "午後") + clock(minutes % (DAY // 2))


def duration(amount: int, large: str = "時間", small: str = "分", base: int = 60) -> str:
    whole, rest = divmod(amount, base)
    return (f"{whole}{large}" if whole else "") + (f"{rest}{small}" if rest else "")


def twelve_hour_clock() -> Iterator[Relation]:
    family = Family("time-format", "Living")
    # The hours after noon and midnight are written as both 0時 and 12時.
    times = [t for t in family.numbers(0, DAY - 5, 5) if t // 60 % 12]
    english = {t: f"{t // 60 % 12}:{t % 60:02} {'AM' if t < DAY // 2 else 'PM'}" for t in times}
    yield from family.both(
        "half-day-colon",
        rewriting("24時間制の時刻", "「午後3時5分」の形", "0分は省きます。"),
        rewriting("午前・午後の時刻", "24時間制のHH:MM形式"),
        [(colon(t), half_day(t)) for t in times],
    )
    yield from family.both(
        "kanji",
        rewriting("時刻", "午前・午後付きの12時間制"),
        rewriting("12時間制の時刻", "24時間制（「15時5分」の形）"),
        [(clock(t), half_day(t)) for t in times],
    )
    yield from family.both(
        "english",
        rewriting("24時間表記", "「3:05 PM」の形"),
        rewriting("AM/PM付きの時刻", "24時間表記（HH:MM）"),
        [(colon(t), english[t]) for t in times],
    )
    pairs = [(english[t], half_day(t)) for t in times]
    yield family.ask("translate", rewriting("英語式の時刻", "「午後3時5分」の形"), pairs)
    pairs = [(f"{t // 60}:{t % 60:02}", colon(t)) for t in family.numbers(DAY, DAY + 295, 5)]
    yield family.ask("late-night", rewriting("番組表の深夜の時刻", "翌日の時刻（HH:MM）"), pairs)


def formats() -> Iterator[Relation]:
    family = Family("time-format", "Smart Devices")
    times = [t for t in family.numbers(300, DAY - 1) if t % 60]
    yield from family.both(
        "colon",
        rewriting("コロン区切りの時刻", "「9時5分」の形"),
        rewriting("時刻", "HH:MM形式"),
        [(colon(t), clock(t)) for t in times],
    )
    yield from family.both(
        "digits",
        rewriting("4桁の数字で打刻された時刻", "コロン区切り"),
        rewriting("時刻", "区切りのない4桁の数字"),
        [(colon(t).replace(":", ""), colon(t)) for t in times],
    )
    stamps = [(t, family.rng.randint(1, 59)) for t in times]
    yield from family.both(
        "seconds",
        rewriting("秒まである時刻", "「9時5分7秒」の形"),
        rewriting("時分秒", "HH:MM:SS形式"),
        [(f"{colon(t)}:{s:02}", f"{clock(t)}{s}秒") for t, s in stamps],
    )
    hours = [(start, end) for start in range(6, 13) for end in range(14, 24)]
    yield from family.both(
        "opening-hours",
        rewriting("営業時間", "「9:00-18:00」の形"),
        rewriting("受付時間", "「9時から18時まで」の形"),
        [(f"{a}時から{b}時まで", f"{a}:00-{b}:00") for a, b in hours],
    )
    pairs = [(f"{hour}時半", colon(hour * 60 + 30)) for hour in range(24)]
    yield family.ask("half-past", rewriting("「〜時半」という時刻", "HH:MM形式"), pairs)


def fields() -> Iterator[Relation]:
    family = Family("time-field", "Smart Devices")
    rng = family.rng
    stamps = [(t, rng.randint(0, 59)) for t in family.numbers(0, DAY - 1)]
    for name, part, values in (
        ("hour", "時", [str(t // 60) for t, _ in stamps]),
        ("minute", "分", [str(t % 60) for t, _ in stamps]),
        ("second", "秒", [str(s) for _, s in stamps]),
    ):
        pairs = [(f"{colon(t)}:{s:02}", v) for (t, s), v in zip(stamps, values, strict=True)]
        wordings = asking(f"この時刻の「{part}」の値", "ゼロ埋めはしません。")
        yield family.ask(name, wordings, pairs)
    pairs = [(f"{colon(t)}:{s:02}", colon(t)) for t, s in stamps]
    yield family.ask("drop-seconds", telling("時刻から秒を取り除いて"), pairs)
    slots = [(t, t + rng.randrange(30, 300, 15)) for t in family.numbers(420, 1080, 15)]
    for index, (name, part) in enumerate((("start", "開始"), ("end", "終了"))):
        pairs = [(f"{colon(s[0])}〜{colon(s[1])}", colon(s[index])) for s in slots]
        yield family.ask(name, asking(f"この時間帯の{part}時刻"), pairs)
        pairs = [(f"{clock(s[0])}から{clock(s[1])}まで", clock(s[index])) for s in slots]
        yield family.ask(f"shift-{name}", asking(f"このシフトの勤務{part}時刻"), pairs)


def durations() -> Iterator[Relation]:
    family = Family("time-duration", "Living")
    for name, subject, large, small, base, amounts in (
        ("minutes", "所要時間", "時間", "分", 60, family.numbers(65, 300, 5)),
        ("seconds", "再生時間", "分", "秒", 60, family.numbers(65, 300, 5)),
        ("months", "契約期間", "年", "か月", 12, family.numbers(13, 60)),
        ("days", "日数", "週間", "日", 7, family.numbers(8, 45)),
    ):
        yield from family.both(
            name,
            rewriting(subject, f"「○{large}○{small}」の形", "0の部分は省きます。"),
            rewriting(subject, f"「○{small}」だけの形"),
            [(f"{n}{small}", duration(n, large, small, base)) for n in amounts],
        )
    yield from family.both(
        "decimal-hours",
        rewriting("勤務時間", "小数の時間数（「1.5時間」の形）"),
        rewriting("小数の時間数", "時間と分"),
        [(duration(n), f"{decimal(n / 60)}時間") for n in family.numbers(75, 720, 15) if n % 60],
    )


def shifts() -> Iterator[Relation]:
    family = Family("time-shift", "Smart Devices")
    for minutes, what in (
        (60, "この時刻の1時間後"),
        (-60, "この時刻の1時間前"),
        (30, "この時刻に始まる30分の会議の終了時刻"),
        (-10, "この予定の10分前に鳴らす通知の時刻"),
        (5, "このアラームを5分遅らせた時刻"),
        (-15, "この開演時刻の15分前に当たる集合時刻"),
        (120, "この時刻にセットした2時間タイマーが切れる時刻"),
        (540, "この協定世界時（UTC）に9時間を足した日本時間"),
        (-120, "この日本時間に対応するバンコクの時刻（日本の2時間前）"),
    ):
        pairs = [(colon(t), colon(t + minutes)) for t in family.numbers(360, 1260, 5)]
        yield family.ask(f"minutes{minutes:+}", asking(what, "HH:MM形式で書きます。"), pairs)


def rounding() -> Iterator[Relation]:
    family = Family("time-rounding", "Economy")
    for step, unit in ((10, "10分"), (15, "15分"), (30, "30分"), (60, "1時間")):
        times = family.numbers(420, 1320)
        pairs = [(colon(t), colon(t - t % step)) for t in times]
        yield family.ask(f"down-{step}", telling(f"時刻を{unit}単位で切り捨てて"), pairs)
        pairs = [(colon(t), colon(t + -t % step)) for t in times]
        yield family.ask(f"up-{step}", telling(f"退勤時刻を{unit}単位で切り上げて"), pairs)
