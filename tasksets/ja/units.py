"""Converting and rewriting quantities, in metric, traditional and kitchen units."""

from collections.abc import Iterator

from tasksets.ja._family import Family, records
from tasksets.ja._script import decimal
from tasksets.ja._wording import extracting, rewriting
from tasksets.relation import Relation

# name, what is measured, the large unit, the small unit, small units in one large,
# and the amounts in the large unit: from, to and step, in tenths
Conversion = tuple[str, str, str, str, float, int, int, int]
METRIC: list[Conversion] = [
    ("km", "距離", "km", "m", 1000, 1, 150, 1),
    ("m", "長さ", "m", "cm", 100, 1, 99, 1),
    ("cm", "寸法", "cm", "mm", 10, 5, 400, 5),
    ("kg", "重さ", "kg", "g", 1000, 1, 99, 1),
    ("t", "積載量", "t", "kg", 1000, 5, 200, 5),
    ("l", "容量", "L", "mL", 1000, 1, 50, 1),
    ("g", "成分量", "g", "mg", 1000, 1, 50, 1),
    ("kw", "消費電力", "kW", "W", 1000, 1, 60, 1),
]
TRADITIONAL: list[Conversion] = [
    ("tsubo", "土地の面積", "坪", "平方メートル", 3.3, 100, 2000, 50),
    ("tsubo-jo", "部屋の広さ", "坪", "畳", 2, 15, 200, 5),
    ("go", "米の量", "合", "mL", 180, 5, 100, 5),
    ("sho", "酒の量", "升", "合", 10, 5, 150, 5),
    ("shaku", "材木の長さ", "尺", "寸", 10, 10, 120, 5),
    ("ri", "街道の道のり", "里", "km", 4, 10, 300, 10),
]
KITCHEN: list[Conversion] = [
    ("cup", "だしの量", "カップ", "mL", 200, 5, 100, 5),
    ("rice", "米の分量", "合", "g", 150, 5, 100, 5),
    ("pasta", "パスタの分量", "人前", "g", 100, 10, 120, 5),
]
UNIT_NAMES = {
    "length": ("長さ", "km:キロメートル m:メートル cm:センチメートル mm:ミリメートル"),
    "weight": ("重さ", "kg:キログラム g:グラム mg:ミリグラム t:トン"),
    "label": ("商品の表示", "L:リットル mL:ミリリットル kcal:キロカロリー %:パーセント"),
}


def relations() -> Iterator[Relation]:
    yield from conversions(Family("unit-conversion", "School"), METRIC, state_rate=False)
    yield from conversions(Family("unit-conversion", "Living"), TRADITIONAL, state_rate=True)
    yield from kitchen()
    yield from compound_quantities()
    yield from quantity_parts()


def conversions(family: Family, table: list[Conversion], state_rate: bool) -> Iterator[Relation]:
    for name, subject, large, small, rate, low, high, step in table:
        note = f"1{large}は{decimal(rate)}{small}とします。" if state_rate else ""
        pairs = [
            (decimal(n / 10) + large, decimal(n * rate / 10) + small)
            for n in family.numbers(low, high, step)
        ]
        yield family.ask(name, rewriting(subject, f"{small}単位", note), pairs)
        if rate in (2, 4, 10, 100, 200, 1000):  # the other divisions are too hard
            inverse = [(b, a) for a, b in pairs]
            yield family.ask(f"{name}-inverse", rewriting(subject, f"{large}単位", note), inverse)


def kitchen() -> Iterator[Relation]:
    family = Family("unit-conversion", "Living")
    yield from conversions(family, KITCHEN, state_rate=True)
    seasonings = ["しょうゆ", "みりん", "酒", "酢", "ごま油", "牛乳", "水"]
    spoons = [(s, n) for s in seasonings for n in range(1, 7)]
    for name, spoon, size in (("tablespoon", "大さじ", 15), ("teaspoon", "小さじ", 5)):
        note = f"{spoon}1は{size}mLです。材料名は残します。"
        yield from family.both(
            name,
            rewriting(f"{spoon}の分量", "mL表記", note),
            rewriting("調味料の分量", f"{spoon}の表記", note),
            [(f"{s} {spoon}{n}", f"{s} {n * size}mL") for s, n in spoons],
        )


def compound_quantities() -> Iterator[Relation]:
    family = Family("unit-conversion", "School")
    for name, subject, large, small, rate, amounts in (
        ("height", "身長", "m", "cm", 100, family.numbers(101, 195)),
        ("route", "道のり", "km", "m", 1000, family.numbers(1050, 9950, 50)),
        ("parcel", "荷物の重さ", "kg", "g", 1000, family.numbers(1050, 9950, 50)),
        ("water", "水のかさ", "L", "dL", 10, family.numbers(11, 99)),
    ):
        yield from family.both(
            name,
            rewriting(subject, f"「○{large}○{small}」の形"),
            rewriting(f"2つの単位で書かれた{subject}", f"{small}だけの表記"),
            [(f"{n}{small}", f"{n // rate}{large}{n % rate}{small}") for n in amounts if n % rate],
        )


def quantity_parts() -> Iterator[Relation]:
    family = Family("unit-quantity-part", "Living")
    rng = family.rng
    for name, (subject, listed) in UNIT_NAMES.items():
        rows = [(decimal(n / 10), rng.choice(records(listed))) for n in family.numbers(5, 995, 5)]
        pairs = [(number + unit[0], number) for number, unit in rows]
        yield family.ask(f"{name}-number", extracting(subject, "数値"), pairs)
        pairs = [(number + unit[1], unit[1]) for number, unit in rows]
        yield family.ask(f"{name}-unit", extracting(subject, "単位"), pairs)
    sizes = [[f"{rng.randrange(20, 185, 5)}cm" for _ in range(3)] for _ in range(60)]
    for index, (name, side) in enumerate((("width", "幅"), ("depth", "奥行き"), ("tall", "高さ"))):
        pairs = [("W{}×D{}×H{}".format(*size), size[index]) for size in sizes]
        yield family.ask(name, extracting("家具のサイズ表記", f"{side}（単位付き）"), pairs)
