"""Telephone numbers, addresses and postal codes."""

from collections.abc import Iterator
from random import Random

from tasksets.ja._family import Family, words
from tasksets.ja._samples import BUILDINGS, TOWNS
from tasksets.ja._script import kanji_digits, kanji_number
from tasksets.ja._wording import choosing, extracting, rewriting, telling
from tasksets.relation import Relation

AREA_CODES = words("03 06 011 022 045 052 075 078 082 092 098")
DASHED, DIGITS = "{0}-{1}-{2}", "{0}{1}{2}"
Parts = tuple[str, ...]


def relations() -> Iterator[Relation]:
    yield from phone_formats()
    yield from phone_parts()
    yield from international_numbers()
    yield from address_parts()
    yield from block_numbers()
    yield from postal_formats()


def number_in(rng: Random, prefix: str, length: int) -> Parts:
    # The middle group starts with 0, which is not given to subscribers.
    middle = "0" + "".join(rng.choices("0123456789", k=length - len(prefix) - 5))
    return prefix, middle, f"{rng.randrange(10_000):04}"


def landline(rng: Random) -> Parts:
    return number_in(rng, rng.choice(AREA_CODES), 10)


def mobile(rng: Random) -> Parts:
    return number_in(rng, rng.choice(["090", "070"]), 11)


def reshape(
    family: Family, name: str, wordings: list[str], rows: list[Parts], given: str, wanted: str
) -> Relation:
    return family.ask(name, wordings, [(given.format(*row), wanted.format(*row)) for row in rows])


def phone_formats() -> Iterator[Relation]:
    family = Family("phone-format", "Smart Devices")
    for name, request, draw, given, wanted in (
        ("hyphenate", "携帯番号を3桁・4桁・4桁にハイフンで区切って", mobile, DIGITS, DASHED),
        ("digits", "電話番号からハイフンを取り除いて", landline, DASHED, DIGITS),
        ("spaces", "携帯番号のハイフンを半角スペースに置き換えて", mobile, DASHED, "{0} {1} {2}"),
        (
            "from-spaces",
            "空白区切りの電話番号をハイフン区切りにして",
            mobile,
            "{0} {1} {2}",
            DASHED,
        ),
        (
            "area",
            "電話番号を「(市外局番)市内局番-番号」の形にして",
            landline,
            DASHED,
            "({0}){1}-{2}",
        ),
        (
            "exchange",
            "電話番号を「市外局番(市内局番)番号」の形にして",
            landline,
            DASHED,
            "{0}({1}){2}",
        ),
        (
            "brackets",
            "かっこ付きの電話番号をハイフン区切りに統一して",
            landline,
            "{0}({1}){2}",
            DASHED,
        ),
        (
            "label",
            "「TEL」の表記や記号を除いて数字だけにして",
            landline,
            "TEL:({0}){1}-{2}",
            DIGITS,
        ),
        (
            "link",
            "電話番号を「tel:」に数字だけを続けたリンクにして",
            mobile,
            DASHED,
            "tel:" + DIGITS,
        ),
    ):
        yield reshape(family, name, telling(request), family.draws(draw), given, wanted)


def phone_parts() -> Iterator[Relation]:
    family = Family("phone-part", "Smart Devices")
    for name, text, field, draw, given, wanted in (
        ("area", "電話番号", "市外局番", landline, DASHED, "{0}"),
        ("exchange", "電話番号", "市内局番（中央の部分）", landline, DASHED, "{1}"),
        ("subscriber", "電話番号", "加入者番号（最後の4桁）", landline, DASHED, "{2}"),
        ("local", "固定電話の番号", "市外局番より後ろの部分", landline, DASHED, "{1}-{2}"),
        ("last-four", "ハイフンのない携帯番号", "下4桁", mobile, DIGITS, "{2}"),
        ("bracketed", "かっこ付きの電話番号", "市外局番の数字", landline, "({0}){1}-{2}", "{0}"),
    ):
        yield reshape(family, name, extracting(text, field), family.draws(draw), given, wanted)
    rng = family.rng
    rows: list[Parts] = [(*row, str(rng.randint(100, 999))) for row in family.draws(landline)]
    line = DASHED + "（内線{3}）"
    yield reshape(family, "extension", extracting("連絡先", "内線番号の数字"), rows, line, "{3}")
    yield reshape(family, "main", extracting("連絡先", "内線を除いた番号"), rows, line, DASHED)
    kinds = {
        "携帯電話": family.draws(mobile),
        "固定電話": family.draws(landline),
        "IP電話": [number_in(rng, "050", 11) for _ in range(20)],
    }
    pairs = [(DASHED.format(*row), kind) for kind, numbers in kinds.items() for row in numbers]
    yield family.ask("kind", choosing("電話番号", kinds), pairs)


def international_numbers() -> Iterator[Relation]:
    family = Family("phone-format", "Smart Devices")
    for name, subject, draw, form, shape in (
        ("mobile", "携帯番号", mobile, "「+81-」で始まるハイフン区切り", "+81-" + DASHED),
        ("landline", "固定電話の番号", landline, "「+81」で始まる空白区切り", "+81 {0} {1} {2}"),
        ("e164", "SMSの送信先", mobile, "区切りのないE.164形式（+81…）", "+81" + DIGITS),
        ("card", "名刺の電話番号", landline, "「+81 (0)」で始まる英文表記", "+81 (0)" + DASHED),
    ):
        yield from family.both(
            name,
            rewriting(subject, form),
            rewriting(f"国際表記の{subject}", "0で始まるハイフン区切りの国内表記"),
            [(DASHED.format(a, b, c), shape.format(a[1:], b, c)) for a, b, c in family.draws(draw)],
        )


def address(rng: Random) -> Parts:
    block = f"{rng.randint(1, 3)}-{rng.randint(1, 30)}-{rng.randint(1, 20)}"
    room = f"{rng.randint(1, 9)}0{rng.randint(1, 8)}"
    return *rng.choice(TOWNS), block, rng.choice(BUILDINGS), room


def address_parts() -> Iterator[Relation]:
    family = Family("address-part", "Community")
    plain, with_room = "{0}{1}{2}{3}", "{0}{1}{2}{3} {4}{5}号室"
    for name, field, given, wanted in (
        ("prefecture", "都道府県", plain, "{0}"),
        ("city", "市区町村名", plain, "{1}"),
        ("town", "町名（市区名と番地の間）", plain, "{2}"),
        ("block", "番地の数字の部分", plain, "{3}"),
        ("up-to-city", "都道府県から市区町村まで", plain, "{0}{1}"),
        ("after-prefecture", "都道府県より後ろの部分", plain, "{1}{2}{3}"),
        ("after-city", "町名以降", plain, "{2}{3}"),
        ("building", "建物名（部屋番号は除く）", with_room, "{4}"),
        ("room", "部屋番号（「号室」まで）", with_room, "{5}号室"),
        ("no-building", "建物名より前の部分", with_room, plain),
    ):
        yield reshape(family, name, extracting("住所", field), family.draws(address), given, wanted)


def block_numbers() -> Iterator[Relation]:
    family = Family("address-block-number", "Community")
    rng = family.rng
    rows = [(row[2], *row[3].split("-"), row[5]) for row in family.draws(address)]
    formal, short = "{1}丁目{2}番{3}号", "{1}-{2}-{3}"
    for name, subject, form, given, wanted in (
        ("shorten", "「丁目・番・号」の表記", "ハイフン区切り", formal, short),
        ("spell", "ハイフン区切りの番地", "「丁目・番・号」の表記", short, formal),
        (
            "town-shorten",
            "町名付きの住所",
            "番地がハイフン区切りの形",
            "{0}" + formal,
            "{0}" + short,
        ),
        ("town-spell", "略記された住所", "「○丁目○番○号」の形", "{0}" + short, "{0}" + formal),
        ("no", "「の」でつないだ番地", "ハイフン区切り", "{1}の{2}の{3}", short),
        ("room", "番地と部屋番号", "ハイフンだけでつないだ形", formal + " {4}号室", short + "-{4}"),
    ):
        yield reshape(family, name, rewriting(subject, form), rng.sample(rows, 60), given, wanted)
    pairs = [(f"{t}{a}丁目{b}番", f"{t}{kanji_number(int(a))}丁目{b}番") for t, a, b, _, _ in rows]
    yield family.ask("registry", telling("住所の丁目の数字だけを漢数字にして"), pairs)
    pairs = [(short.format(*row), kanji_digits("{1}ノ{2}ノ{3}".format(*row))) for row in rows]
    yield family.ask("vertical", rewriting("番地", "縦書き用の「一ノ二〇ノ三」の形"), pairs)


def postal_formats() -> Iterator[Relation]:
    family = Family("address-postal-format", "Community")
    for name, request, given, wanted in (
        ("hyphenate", "7桁の郵便番号にハイフンを入れて", "{0}{1}", "{0}-{1}"),
        ("digits", "郵便番号を数字7桁だけにして", "〒{0}-{1}", "{0}{1}"),
        ("mark", "郵便番号の先頭に郵便記号（〒）を付けて", "{0}-{1}", "〒{0}-{1}"),
        ("label", "7桁の数字を「〒123-4567」の形に整えて", "{0}{1}", "〒{0}-{1}"),
        ("unmark", "郵便番号から〒マークだけを外して", "〒{0}-{1}", "{0}-{1}"),
        ("first", "郵便番号の上3桁を取り出して", "〒{0}-{1}", "{0}"),
        ("last", "郵便番号の下4桁を取り出して", "〒{0}-{1}", "{1}"),
        ("boxes", "2つの入力欄に分かれた郵便番号をハイフンでつないで", "{0} {1}", "{0}-{1}"),
    ):
        rows: list[Parts] = [
            (f"{n:03}", f"{family.rng.randint(1, 99):04}") for n in family.numbers(10, 999)
        ]
        yield reshape(family, name, telling(request), rows, given, wanted)
