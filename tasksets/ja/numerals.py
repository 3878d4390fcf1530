"""Ways of writing numbers: commas, 漢数字, 万 and 億, percentages, signs and rounding."""

from collections.abc import Iterator

from tasksets.ja._family import Family
from tasksets.ja._script import decimal, kanji_digits, kanji_number
from tasksets.ja._wording import rewriting, telling
from tasksets.relation import Relation


def relations() -> Iterator[Relation]:
    yield from money_formats()
    yield from kanji_numerals()
    yield from myriads()
    yield from ratios()
    yield from signs()
    yield from padding()
    yield from rounding()


def money_formats() -> Iterator[Relation]:
    family = Family("number-money-format", "Economy")
    for name, request, given, wanted in (
        ("commas", "数に3桁ごとのカンマを入れて", "{}", "{:,}"),
        ("no-commas", "数から桁区切りのカンマを取り除いて", "{:,}", "{}"),
        ("yen", "数値をカンマ区切りにして末尾に「円」を付けて", "{}", "{:,}円"),
        ("digits", "金額を数字だけにして", "{:,}円", "{}"),
        ("symbol", "金額の「円」を外し、先頭に「¥」を付けて", "{:,}円", "¥{:,}"),
        ("from-symbol", "「¥」付きの金額を「1,000円」の形にして", "¥{:,}", "{:,}円"),
        ("receipt", "金額を領収書用の「¥1,000-」の形にして", "{}円", "¥{:,}-"),
        ("formal", "金額を「金1,000円也」の形にして", "{:,}円", "金{:,}円也"),
        ("from-formal", "領収書の金額をカンマなしの数値にして", "金{:,}円也", "{}"),
        ("invoice", "金額を英文請求書用の「JPY 1,000」の形にして", "{:,}円", "JPY {:,}"),
    ):
        amounts = [n * family.rng.choice([10, 100, 1000]) for n in family.numbers(100, 2999)]
        pairs = [(given.format(n), wanted.format(n)) for n in amounts]
        yield family.ask(name, telling(request), pairs)


def kanji_numerals() -> Iterator[Relation]:
    family = Family("number-kanji", "School")
    for name, subject, form, shape, numbers in (
        ("small", "2桁の数", "「二十三」", "{}", family.numbers(10, 99)),
        ("hundreds", "3桁の数", "「百二十三」", "{}", family.numbers(100, 999)),
        ("price", "お品書きの値段", "「千二百円」", "{}円", family.numbers(300, 9950, 50)),
        ("article", "条文の番号", "「第二十三条」", "第{}条", family.numbers(1, 120)),
    ):
        yield from family.both(
            name,
            rewriting(subject, f"{form}のような漢数字"),
            rewriting(f"漢数字で書かれた{subject}", "算用数字（カンマなし）の表記"),
            [(shape.format(n), shape.format(kanji_number(n))) for n in numbers],
        )
    yield from family.both(
        "year",
        rewriting("西暦", "1桁ずつの漢数字（「二〇二〇年」の形）"),
        rewriting("縦書き用の西暦", "算用数字の表記"),
        [(f"{n}年", kanji_digits(f"{n}年")) for n in family.numbers(1900, 2030)],
    )
    formal = str.maketrans("一二三十", "壱弐参拾")
    amounts = [kanji_number(n) + "円" for n in family.numbers(10_000, 390_000, 10_000)]
    pairs = [(text, text.translate(formal)) for text in amounts if text.translate(formal) != text]
    yield family.ask("daiji", telling("金額の一・二・三・十を大字（壱・弐・参・拾）にして"), pairs)


def myriads() -> Iterator[Relation]:
    family = Family("number-myriad", "News")
    rng = family.rng
    counts = [n * rng.choice([1, 10]) for n in family.numbers(1, 99)]
    tenths = [n for n in family.numbers(11, 299) if n % 10]
    for name, subject, plain, form, pairs in (
        (
            "man",
            "金額",
            "カンマ区切りの円単位",
            "「○万円」の形",
            [(f"{n * 10_000:,}円", f"{n}万円") for n in counts],
        ),
        (
            "mixed",
            "来場者数",
            "カンマなしの算用数字の人数",
            "新聞式の「1万2000人」の形",
            [(f"{n * 1000}人", f"{n // 10}万{n % 10}000人") for n in tenths],
        ),
        (
            "decimal",
            "再生回数",
            "カンマ区切りの回数",
            "「1.2万回」の形",
            [(f"{n * 1000:,}回", f"{n / 10}万回") for n in tenths],
        ),
        (
            "oku",
            "予算額",
            "「1億2000万円」の形",
            "「1.2億円」の形",
            [(f"{n // 10}億{n % 10}000万円", f"{n / 10}億円") for n in tenths],
        ),
        (
            "thousands",
            "決算書の金額",
            "カンマ区切りの円単位",
            "千円単位（「12千円」の形）",
            [(f"{n * 1000:,}円", f"{n}千円") for n in counts],
        ),
    ):
        yield from family.both(name, rewriting(subject, form), rewriting(subject, plain), pairs)


def buai(percent: int) -> str:
    wari, bu = divmod(percent, 10)
    return (f"{wari}割" if wari else "") + (f"{bu}分" if bu else "")


def ratios() -> Iterator[Relation]:
    family = Family("number-ratio", "School")
    percents = family.numbers(1, 99)
    averages = [str(n) for n in family.numbers(201, 389) if "0" not in str(n)]
    fractions = [(top, bottom) for bottom in range(2, 13) for top in range(1, bottom)]
    for name, first, second, pairs in (
        ("decimal", "小数", "百分率（%）", [(decimal(n / 100), f"{n}%") for n in percents]),
        ("buai", "パーセント", "歩合（割・分）", [(f"{n}%", buai(n)) for n in percents]),
        ("buai-decimal", "歩合", "小数の割合", [(buai(n), decimal(n / 100)) for n in percents]),
        (
            "batting",
            "「.345」の形の打率",
            "「割・分・厘」の言い方",
            [(f".{n}", "{}割{}分{}厘".format(*n)) for n in averages],
        ),
        (
            "fraction",
            "「1/2」の形の分数",
            "「2分の1」の形の言い方",
            [(f"{top}/{bottom}", f"{bottom}分の{top}") for top, bottom in fractions],
        ),
    ):
        yield from family.both(name, rewriting(first, second), rewriting(second, first), pairs)


def signs() -> Iterator[Relation]:
    family = Family("number-sign", "Economy")
    for name, subject, signed, form, minus, plus, unit in (
        ("triangle", "損益", "マイナス記号の表記", "負の数に▲が付く表記", "▲{}", "{}", ""),
        (
            "brackets",
            "残高",
            "マイナス記号の表記",
            "負の数が半角かっこで囲まれた表記",
            "({})",
            "{}",
            "",
        ),
        ("change", "前年比", "符号（+/-）の表記", "「5%増」「5%減」の形", "{}減", "{}増", "%"),
        (
            "market",
            "株価の値動き",
            "符号（+/-）の表記",
            "「5円高」「5円安」の形",
            "{}安",
            "{}高",
            "円",
        ),
    ):
        pairs = []
        for size in family.numbers(1, 60 if unit == "%" else 999):
            amount = f"{size}{unit}"
            if family.rng.random() < 0.6:
                pairs.append((f"-{amount}", minus.format(amount)))
            else:
                pairs.append((f"+{amount}" if unit else amount, plus.format(amount)))
        yield from family.both(name, rewriting(subject, form), rewriting(subject, signed), pairs)


def padding() -> Iterator[Relation]:
    family = Family("number-padding", "Other")
    for name, subject, width in (
        ("ticket", "整理番号", 3),
        ("staff", "社員番号", 5),
        ("slip", "伝票番号", 6),
        ("member", "会員番号", 4),
    ):
        yield from family.both(
            name,
            telling(f"{subject}をゼロ埋めして{width}桁にそろえて"),
            telling(f"{subject}の先頭のゼロを取り除いて"),
            [(str(n), f"{n:0{width}}") for n in family.numbers(1, min(10 ** (width - 1), 1500))],
        )


def rounding() -> Iterator[Relation]:
    family = Family("number-rounding", "School")
    for name, verb, tenths in (
        ("down", "切り捨てて", 0),
        ("nearest", "四捨五入して", 5),
        ("up", "切り上げて", 9),
    ):
        pairs = [(f"{n / 10}", str((n + tenths) // 10)) for n in family.numbers(11, 999)]
        yield family.ask(f"whole-{name}", telling(f"小数第1位を{verb}整数にして"), pairs)
        pairs = [(f"{n}円", f"{(n + tenths) // 10 * 10}円") for n in family.numbers(101, 989)]
        yield family.ask(f"tens-{name}", telling(f"金額の一の位を{verb}10円単位にして"), pairs)
        pairs = [(f"{n / 100:.2f}", f"{(n + tenths) // 10 / 10}") for n in family.numbers(101, 999)]
        yield family.ask(f"tenths-{name}", telling(f"小数第2位を{verb}小数第1位までにして"), pairs)
