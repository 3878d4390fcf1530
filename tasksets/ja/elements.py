"""The chemical elements, by their Japanese names, with facts from mendeleev."""

from collections.abc import Iterator
from typing import Any

from tasksets.ja._family import Family, words
from tasksets.ja._wording import asking, choosing, rewriting
from tasksets.relation import Relation

SOURCE = "mendeleev, model-labelled"  # the Japanese names are our own list
# In order of atomic number.
NAMES = words("""
水素 ヘリウム リチウム ベリリウム ホウ素 炭素 窒素 酸素 フッ素 ネオン ナトリウム マグネシウム
アルミニウム ケイ素 リン 硫黄 塩素 アルゴン カリウム カルシウム スカンジウム チタン バナジウム
クロム マンガン 鉄 コバルト ニッケル 銅 亜鉛 ガリウム ゲルマニウム ヒ素 セレン 臭素 クリプトン
ルビジウム ストロンチウム イットリウム ジルコニウム ニオブ モリブデン テクネチウム ルテニウム
ロジウム パラジウム 銀 カドミウム インジウム スズ アンチモン テルル ヨウ素 キセノン セシウム
バリウム ランタン セリウム プラセオジム ネオジム プロメチウム サマリウム ユウロピウム ガドリニウム
テルビウム ジスプロシウム ホルミウム エルビウム ツリウム イッテルビウム ルテチウム ハフニウム
タンタル タングステン レニウム オスミウム イリジウム 白金 金 水銀 タリウム 鉛 ビスマス ポロニウム
アスタチン ラドン フランシウム ラジウム アクチニウム トリウム プロトアクチニウム ウラン
ネプツニウム プルトニウム
""")
SERIES = {
    "Alkali metals": "アルカリ金属",
    "Alkaline earth metals": "アルカリ土類金属",
    "Halogens": "ハロゲン",
    "Noble gases": "貴ガス",
}


def relations() -> Iterator[Relation]:
    from mendeleev.mendeleev import get_all_elements

    by_number: dict[int, Any] = {int(e.atomic_number): e for e in get_all_elements()}
    known = {name: by_number[number] for number, name in enumerate(NAMES, 1)}
    familiar = {name: element for name, element in known.items() if element.atomic_number <= 56}

    family = Family("chemical-symbol", "School", SOURCE)
    yield from family.both(
        "symbol",
        asking("この元素の元素記号"),
        asking("この元素記号が表す元素の日本語名"),
        [(name, element.symbol) for name, element in known.items()],
    )
    yield from family.both(
        "english",
        asking("この元素の英語名", "アメリカ式のつづりを小文字で書くこと。"),
        rewriting("英語の元素名", "日本語"),
        [(name, element.name.lower()) for name, element in known.items()],
    )

    family = Family("element-table-position", "School", SOURCE)
    yield from family.both(
        "name",
        asking("この元素の原子番号"),
        asking("この原子番号の元素の名前"),
        [(name, str(element.atomic_number)) for name, element in familiar.items()],
    )
    pairs = [(element.symbol, str(element.atomic_number)) for element in familiar.values()]
    yield family.ask("protons", asking("この元素記号の原子がもつ陽子の数"), pairs)

    family = Family("element-table-position", "School", SOURCE)
    pairs = [(name, f"第{element.period}周期") for name, element in familiar.items()]
    yield family.ask("period", asking("この元素の周期表での周期", "「第1周期」の形で。"), pairs)
    pairs = [(name, f"{element.group_id}族") for name, element in familiar.items()]
    yield family.ask("group", asking("この元素の周期表での族", "「1族」の形で。"), pairs)
    pairs = [(name, f"{element.block}ブロック") for name, element in familiar.items()]
    yield family.ask("block", choosing("元素", ["sブロック", "pブロック", "dブロック"]), pairs)
    pairs = [(name, SERIES[e.series]) for name, e in known.items() if e.series in SERIES]
    yield family.ask("series", choosing("元素", SERIES.values()), pairs)
