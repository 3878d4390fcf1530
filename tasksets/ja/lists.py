"""Short lists, labelled records and bracketed notes."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._samples import CITIES, FOODS, GOODS, SURNAMES
from tasksets.ja._wording import asking, extracting, telling
from tasksets.relation import Relation

SUBJECTS = words("国語 算数 理科 社会 英語 音楽 図工 体育 家庭 道徳")
PEOPLE = [row[0] for row in SURNAMES]


def relations() -> Iterator[Relation]:
    yield from positions()
    yield from separators()
    yield from brackets()


def positions() -> Iterator[Relation]:
    family = Family("list-item", "Living")
    for name, what, items, joint, index in (
        ("first", "この買い物メモの最初の品", FOODS, "、", 0),
        ("last", "この買い物メモの最後の品", FOODS, "、", -1),
        ("second", "この備品リストの2番目の品", GOODS, "、", 1),
        ("origin", "この旅程の出発地", CITIES, "→", 0),
        ("destination", "この旅程の最終目的地", CITIES, "→", -1),
        ("first-stop", "この旅程で出発後に最初に立ち寄る都市", CITIES, "→", 1),
        ("second-period", "この時間割（1時間目から順）の2時間目の教科", SUBJECTS, "・", 1),
        ("third-period", "この時間割（1時間目から順）の3時間目の教科", SUBJECTS, "・", 2),
        ("anchor", "このリレーの走順で最後に走る人", PEOPLE, "→", -1),
    ):
        rows = [family.rng.sample(items, family.rng.randint(3, 5)) for _ in range(60)]
        yield family.ask(name, asking(what), [(joint.join(row), row[index]) for row in rows])


def separators() -> Iterator[Relation]:
    family = Family("list-separator", "Other")
    for name, request, items, old, new in (
        ("csv", "読点の区切りを半角カンマに置き換えて", FOODS, "、", ","),
        ("from-csv", "カンマ区切りの品名を読点区切りにして", GOODS, ",", "、"),
        ("dots", "空白で区切られた名字を中黒（・）でつないで", PEOPLE, " ", "・"),
        ("slashes", "中黒の区切りを半角スラッシュに変えて", SUBJECTS, "・", "/"),
        ("arrows", "訪問する都市を読点ではなく矢印（→）でつないで", CITIES, "、", "→"),
        ("search", "材料の読点を半角スペースに変えて検索語にして", FOODS, "、", " "),
        ("and", "スラッシュで区切られた品を「と」でつないで", FOODS, "/", "と"),
    ):
        rows = [family.rng.sample(items, family.rng.randint(2, 3)) for _ in range(60)]
        yield family.ask(name, telling(request), [(old.join(row), new.join(row)) for row in rows])


def brackets() -> Iterator[Relation]:
    family = Family("bracketed-text", "Internet")
    topics = [
        topic + ending
        for topic in words("定例会議 見積書 納期 新人研修 健康診断 請求書 歓迎会 契約更新")
        for ending in ("について", "の件", "のご連絡")
    ]
    for name, text, inner, outer, template, insides, outsides in (
        (
            "subject",
            "メールの件名",
            "【】の中の語",
            "【】の部分を除いた本題",
            "【{0}】{1}",
            words("重要 至急 再送 確認 依頼 社内 共有 訂正 相談 要返信"),
            topics,
        ),
        (
            "product",
            "商品名",
            "かっこ内の色",
            "かっこの前の品名",
            "{1}（{0}）",
            words("黒 白 赤 青 緑 紺 グレー ベージュ ピンク 茶"),
            GOODS[:2] + GOODS[8:10] + GOODS[15:19],
        ),
        (
            "channel",
            "チャットの表示名",
            "[]の中の勤務地",
            "[]の前の名字",
            "{1}[{0}]",
            CITIES,
            PEOPLE,
        ),
    ):
        rows = [(a, b) for a in insides for b in outsides]
        for index, (part, field) in enumerate((("inside", inner), ("outside", outer))):
            pairs = [(template.format(*row), row[index]) for row in rows]
            yield family.ask(f"{name}-{part}", extracting(text, field), pairs)
