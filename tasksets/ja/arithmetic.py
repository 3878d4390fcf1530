"""消費税, discounts and other sums that can be done in the head."""

from collections.abc import Iterator
from operator import add, sub

from tasksets.ja._family import Family
from tasksets.ja._samples import CITIES, GOODS, SURNAMES
from tasksets.ja._wording import asking
from tasksets.relation import Relation

PEOPLE = [row[0] + "さん" for row in SURNAMES]


def relations() -> Iterator[Relation]:
    yield from consumption_tax()
    yield from discounts()
    yield from sums_and_differences()
    yield from products_and_quotients()
    yield from comparisons()
    yield from successors()


def round_prices(family: Family) -> list[int]:
    return family.numbers(100, 2000, 100) + family.numbers(3000, 20_000, 1000)


def consumption_tax() -> Iterator[Relation]:
    family = Family("price-percentage", "Economy")
    for rate, named in ((10, "消費税10%"), (8, "軽減税率8%")):
        rows = [(price, price * rate // 100) for price in round_prices(family)]
        yield from family.both(
            f"gross-{rate}",
            asking(f"この税抜価格に{named}を加えた税込価格"),
            asking(f"この税込価格（{named}）の税抜価格"),
            [(f"{price:,}円", f"{price + tax:,}円") for price, tax in rows],
        )
        pairs = [(f"税抜{price:,}円", f"{tax:,}円") for price, tax in rows]
        yield family.ask(f"tax-{rate}", asking(f"この本体価格にかかる税額（{named}）"), pairs)
    labels = [(f"{price:,}円", f"{price * 11 // 10:,}円") for price in round_prices(family)]
    for index, (name, what) in enumerate((("net", "税抜価格"), ("gross", "税込価格"))):
        pairs = [("{}（税込{}）".format(*label), label[index]) for label in labels]
        yield family.ask(f"label-{name}", asking(f"この値札に書かれた{what}"), pairs)


def discounts() -> Iterator[Relation]:
    family = Family("price-percentage", "Economy")
    for name, what, percent, unit in (
        ("half", "この定価の半額", 50, "円"),
        ("ten-off", "この値段の1割引きの価格", 90, "円"),
        ("twenty-off", "この値段から20%オフにした価格", 80, "円"),
        ("deposit", "この代金の1割に当たる手付金", 10, "円"),
        ("points", "この購入額に付くポイント（100円につき1ポイント）", 1, "ポイント"),
        ("five-points", "この購入額に対する5%還元のポイント数", 5, "ポイント"),
        ("surcharge", "この料金を2割増しにした深夜料金", 120, "円"),
    ):
        pairs = [(f"{p:,}円", f"{p * percent // 100:,}{unit}") for p in round_prices(family)]
        yield family.ask(name, asking(what, f"「{unit}」を付けること。"), pairs)


def sums_and_differences() -> Iterator[Relation]:
    family = Family("story-arithmetic", "School")
    small, large, coins = range(2, 10), range(10, 31), range(100, 500, 50)
    for name, what, story, operation, unit, firsts, seconds in (
        ("class", "この班の合計人数", "男子{}人、女子{}人", add, "人", small, small),
        ("lunch", "この買い物の合計金額", "パン{}円とお茶{}円", add, "円", coins, coins),
        ("trip", "この移動にかかる合計時間", "電車で{}分、徒歩で{}分", add, "分", large, small),
        ("birthday", "この人の将来の年齢", "いま{}歳の人の{}年後", add, "歳", large, small),
        ("sweets", "残っているあめの数", "あめが{}個あり、{}個食べた", sub, "個", large, small),
        ("seats", "この講座の空席の数", "定員{}席のうち{}席が予約済み", sub, "席", large, small),
        ("range", "この日の気温差", "最高{}度、最低{}度", sub, "度", large, small),
        (
            "change",
            "この会計のお釣り",
            "{}円を出して{}円の品を買った",
            sub,
            "円",
            (500, 1000),
            range(100, 500, 10),
        ),
    ):
        pairs = [(story.format(a, b), f"{operation(a, b)}{unit}") for a in firsts for b in seconds]
        yield family.ask(name, asking(what, "単位も付けること。"), pairs)


def products_and_quotients() -> Iterator[Relation]:
    family = Family("story-arithmetic", "School")
    small, hundreds = range(2, 10), range(100, 1000, 100)
    for name, what, story, unit, firsts in (
        ("price", "この買い物の代金", "1個{}円の品を{}個", "円", hundreds),
        ("boxes", "この荷物に入っている総数", "{}本入りが{}箱", "本", small),
        ("area", "この長方形の面積", "縦{}m、横{}m", "平方メートル", small),
        ("distance", "この移動で進む道のり", "時速{}kmで{}時間", "km", range(10, 70, 10)),
    ):
        pairs = [(story.format(a, b), f"{a * b}{unit}") for a in firsts for b in small]
        yield family.ask(name, asking(what, f"単位は「{unit}」です。"), pairs)
    for name, what, story, unit, shares in (
        ("bill", "この割り勘の1人分の金額", "{}円を{}人で払う", "円", hundreds),
        ("paper", "1人がもらう折り紙の枚数", "{}枚を{}人で等しく分ける", "枚", small),
        ("pages", "1日に読むページ数", "{}ページを{}日で均等に読む", "ページ", range(10, 60, 10)),
    ):
        pairs = [(story.format(a * b, b), f"{a}{unit}") for a in shares for b in small]
        yield family.ask(name, asking(what, "単位も付けること。"), pairs)


def comparisons() -> Iterator[Relation]:
    family = Family("largest-smallest", "Other")
    rng = family.rng
    for name, owners, unit, amounts, most, least in (
        ("price", GOODS, "円", range(300, 990, 10), "最も高い商品", "最も安い商品"),
        ("score", PEOPLE, "点", range(40, 101), "最高点の人（さん付け）", "最低点の人（さん付け）"),
        ("heat", CITIES, "度", range(12, 29), "気温が最も高い都市", "気温が最も低い都市"),
        ("route", ["電車", "バス", "車"], "分", range(15, 70, 5), "最も遅い手段", "最も早い手段"),
    ):
        for end, what, choose in (("most", most, max), ("least", least, min)):
            rows = [
                list(zip(rng.sample(amounts, 3), rng.sample(owners, 3), strict=True))
                for _ in range(60)
            ]
            pairs = [("、".join(f"{o}{n}{unit}" for n, o in row), choose(row)[1]) for row in rows]
            yield family.ask(f"{name}-{end}", asking(f"この中で{what}"), pairs)


def successors() -> Iterator[Relation]:
    family = Family("serial-neighbour", "Other")
    for name, subject, shape, last in (
        ("episode", "話数", "第{}話", 60),
        ("ticket", "受付番号", "A-{:03}", 300),
        ("meeting", "総会", "第{}回総会", 80),
        ("photo", "連番のファイル名", "IMG_{:04}.jpg", 900),
    ):
        yield from family.both(
            name,
            asking(f"この{subject}の1つ後", "同じ書き方にそろえること。"),
            asking(f"この{subject}の1つ前", "同じ書き方にそろえること。"),
            [(shape.format(n), shape.format(n + 1)) for n in family.numbers(1, last)],
        )
