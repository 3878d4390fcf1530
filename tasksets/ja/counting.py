"""How numbers are read aloud: alone, with counters, and in dates and times."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._script import kanji_number
from tasksets.ja._wording import asking, rewriting, telling
from tasksets.relation import Pair, Relation

SOURCE = "model-labelled"
DIGITS = ["", *words("いち に さん よん ご ろく なな はち きゅう")]
IRREGULAR_PLACES = {
    300: "さんびゃく",
    600: "ろっぴゃく",
    800: "はっぴゃく",
    3000: "さんぜん",
    8000: "はっせん",
}
# counter: its reading, its reading after っ, and the last digits (0 for ten) that double to っ
COUNTERS = {
    "本": ("ほん", "ぽん", "1680"),
    "匹": ("ひき", "ぴき", "1680"),
    "杯": ("はい", "ぱい", "1680"),
    "個": ("こ", "こ", "1680"),
    "回": ("かい", "かい", "1680"),
    "件": ("けん", "けん", "1680"),
    "冊": ("さつ", "さつ", "180"),
    "歳": ("さい", "さい", "180"),
    "点": ("てん", "てん", "180"),
    "頭": ("とう", "とう", "180"),
    "通": ("つう", "つう", "180"),
    "枚": ("まい", "", ""),
    "台": ("だい", "", ""),
    "番": ("ばん", "", ""),
    "円": ("えん", "", ""),
    "人": ("にん", "", ""),
}
DOUBLED = {"1": "いっ", "6": "ろっ", "8": "はっ", "0": "じゅっ"}
AFTER_THREE = {"本": "ぼん", "匹": "びき", "杯": "ばい"}
MONTHS = words("いち に さん し ご ろく しち はち く じゅう じゅういち じゅうに")
FIRST_DAYS = words("ついたち ふつか みっか よっか いつか むいか なのか ようか ここのか とおか")
MINUTES = {5: "ごふん", 15: "じゅうごふん", 25: "にじゅうごふん", 45: "よんじゅうごふん"}


def relations() -> Iterator[Relation]:
    yield from numerals()
    yield from counters()
    yield from calendar()


def spoken(number: int) -> str:
    text = spoken(number // 10_000) + "まん" if number >= 10_000 else ""
    for place, word in ((1000, "せん"), (100, "ひゃく"), (10, "じゅう"), (1, "")):
        if digit := number // place % 10:
            regular = ("" if digit == 1 and word else DIGITS[digit]) + word
            text += IRREGULAR_PLACES.get(digit * place, regular)
    return text


def counted(number: int, counter: str) -> str:
    """The reading, for 1 to 99; nothing where two readings are both common."""
    plain, after_stop, doubling = COUNTERS[counter]
    last = str(number % 10)
    if last == "8" and doubling and counter not in "冊歳":
        return ""  # はっぽん or はちほん
    if (counter, last) in (("人", "7"), ("人", "9"), ("番", "4")) or (number, counter) == (
        20,
        "歳",
    ):
        return ""
    if counter == "人" and number <= 2:
        return ("ひとり", "ふたり")[number - 1]
    if last in doubling:
        whole = spoken(number).removesuffix(DIGITS[int(last)] or "じゅう")
        return whole + DOUBLED[last] + after_stop
    if last == "4" and counter in "円人":
        return spoken(number).removesuffix("ん") + plain
    return spoken(number) + (AFTER_THREE.get(counter, plain) if last == "3" else plain)


def day_of_month(day: int) -> str:
    if day <= 10:
        return FIRST_DAYS[day - 1]
    if day == 20:
        return "はつか"
    ending = {4: "よっか", 7: "しちにち", 9: "くにち"}.get(day % 10)
    return spoken(day - day % 10) + ending if ending else spoken(day) + "にち"


def hour_of_day(hour: int) -> str:
    return ("よ" if hour == 4 else MONTHS[hour - 1]) + "じ"


def numerals() -> Iterator[Relation]:
    family = Family("number-reading", "School", SOURCE)
    note = "4は「よん」、7は「なな」、9は「きゅう」と読みます。"
    ranges = {
        "tens": ("2桁の数", 11, 99, 1),
        "hundreds": ("3桁の数", 100, 990, 10),
        "thousands": ("4桁の数", 2000, 9900, 100),
        "myriads": ("大きな数", 10_000, 990_000, 10_000),
    }
    for name, (subject, low, high, step) in ranges.items():
        yield from family.both(
            name,
            telling(f"この{subject}の読み方をひらがなで書いて", note),
            rewriting(f"ひらがなで書かれた{subject}", "算用数字", "カンマは付けません。"),
            [(str(n), spoken(n)) for n in family.numbers(low, high, step)],
            4,
        )
    pairs = [(kanji_number(n), spoken(n)) for n in family.numbers(10, 990, 5)]
    yield family.ask("kanji", rewriting("漢数字", "ひらがな", note), pairs, 5)


def counters() -> Iterator[Relation]:
    family = Family("number-reading", "Living", SOURCE)
    for counter, (plain, _, doubling) in COUNTERS.items():
        note = "7は「なな」" + ("、「じっ」は「じゅっ」" if doubling else "") + "とします。"
        pairs = [(f"{n}{counter}", counted(n, counter)) for n in range(1, 41)]
        wordings = telling(f"「{counter}」の付いた数の読み方をひらがなで書いて", note)
        yield family.ask(f"read-{plain}", wordings, [pair for pair in pairs if pair[1]], 3)
    mixed = [
        (f"{kanji_number(n)}{counter}", counted(n, counter))
        for counter in COUNTERS
        for n in range(1, 7)
        if counted(n, counter)
    ]
    yield family.ask("mixed", asking("この漢数字と助数詞の読み", "ひらがなで書くこと。"), mixed)


def calendar() -> Iterator[Relation]:
    family = Family("number-reading", "Living", SOURCE)
    days = [day for day in range(1, 29) if day not in (17, 27)]  # しちにち or ななにち
    hours = range(1, 13)
    halves = (("午前", "ごぜん"), ("午後", "ごご"))
    groups: dict[tuple[str, str, str], list[Pair]] = {
        ("day", "日にち", "「5日」"): [(f"{d}日", day_of_month(d)) for d in days],
        ("date", "日付", "「5月3日」"): [
            (f"{m}月{d}日", f"{MONTHS[m - 1]}がつ{day_of_month(d)}") for m in hours for d in days
        ],
        ("hour", "午前・午後の時刻", "「午前5時」"): [
            (f"{half}{h}時", said + hour_of_day(h)) for half, said in halves for h in hours
        ],
        ("clock", "時刻", "「5時15分」"): [
            (f"{h}時{m}分", hour_of_day(h) + said) for h in hours for m, said in MINUTES.items()
        ],
    }
    for (name, subject, shape), pairs in groups.items():
        note = "7時は「しちじ」と読みます。" if "時" in subject else ""
        yield from family.both(
            name,
            rewriting(subject, "ひらがなの読み", note),
            rewriting(f"ひらがなの{subject}", f"{shape}のような表記"),
            pairs,
            7,
        )
