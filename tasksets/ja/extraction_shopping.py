"""Fields of orders, bookings, deliveries and advertisements."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._samples import CITIES, COMPANIES, span
from tasksets.ja._scenes import DATES, PEOPLE, hours, scene
from tasksets.relation import Relation


def relations() -> Iterator[Relation]:
    yield from orders()
    yield from bookings()
    yield from deliveries()
    yield from advertisements()
    yield from recipes()


def orders() -> Iterator[Relation]:
    family = Family("field-extraction", "Economy")
    yield from scene(
        family,
        "supplies",
        "注文の文",
        """
        {item}を{count}、{date}までに{branch}へ届けてください。
        {branch}で使う{item}を{count}注文します。納期は{date}でお願いします。
        {date}必着で、{branch}宛てに{item}を{count}お願いできますか。
        """,
        item=(
            "商品名",
            words(
                "マグカップ 電卓 マウス 加湿器 水筒 クッション 置き時計 延長コード 消しゴム 収納箱"
            ),
        ),
        count=("数量（単位付き）", span("個", 2, 40)),
        date=("納期", DATES),
        branch=("届け先", [city + "支店" for city in CITIES]),
    )
    yield from scene(
        family,
        "cafe",
        "カフェの注文",
        """
        {drink}の{size}を{count}と、{food}をください。
        {food}と、{size}の{drink}を{count}お願いします。
        すみません、{drink}を{size}で{count}、あと{food}もお願いします。
        """,
        drink=(
            "飲み物",
            words("カフェラテ 紅茶 ココア 抹茶ラテ アイスコーヒー ほうじ茶 レモネード"),
        ),
        size=("サイズ（「サイズ」まで）", words("Sサイズ Mサイズ Lサイズ")),
        count=("飲み物の数（単位付き）", span("杯", 1, 5)),
        food=(
            "食べ物",
            words("ドーナツ スコーン チーズケーキ ホットサンド マフィン プリン ワッフル"),
        ),
    )


def bookings() -> Iterator[Relation]:
    family = Family("field-extraction", "Living")
    yield from scene(
        family,
        "restaurant",
        "飲食店の予約",
        """
        {date}の{time}から{party}で予約した{name}です。席は{seat}を希望します。
        {name}と申します。{date}の{time}に、{seat}を{party}でお願いできますか。
        {party}で{seat}を予約したいです。日時は{date}の{time}、名前は{name}です。
        """,
        date=("日付", DATES),
        time=("時刻", hours(11, 20)),
        party=("人数（単位付き）", span("名", 2, 10)),
        name=("予約者の名字", PEOPLE),
        seat=("希望の席", words("個室 座敷 テラス席 テーブル席 カウンター席 窓際の席")),
    )
    yield from scene(
        family,
        "hotel",
        "宿泊の依頼",
        """
        {date}から{nights}、{city}で{room}を探しています。予算は{budget}です。
        {city}のホテルの{room}を、予算{budget}で{date}から{nights}取ってください。
        予算{budget}で{city}に{nights}したいです。{date}チェックインで、部屋は{room}がいいです。
        """,
        date=("チェックイン日", DATES),
        nights=("泊数（単位付き）", span("泊", 1, 5)),
        city=("宿泊する都市", CITIES),
        room=("部屋の種類", words("シングル ツイン ダブル 和室 和洋室")),
        budget=("予算（単位付き）", span("万円", 3, 12)),
    )


def deliveries() -> Iterator[Relation]:
    family = Family("field-extraction", "Internet")
    yield from scene(
        family,
        "parcel",
        "配送の通知",
        """
        {sender}からのお荷物（伝票番号{number}）を{date}の{slot}にお届けします。
        伝票番号{number}のお荷物は{date}の{slot}に配達予定です。差出人は{sender}です。
        """,
        sender=("差出人", COMPANIES),
        number=("伝票番号", [f"{n}-{n * 7 % 9000 + 1000}" for n in range(1000, 9999, 37)]),
        date=("配達日", DATES),
        slot=("配達の時間帯", words("午前中 14〜16時 16〜18時 18〜20時 19〜21時")),
    )
    yield from scene(
        family,
        "payment",
        "決済の通知",
        """
        {date}に{shop}で{amount}のお支払いがありました。支払い方法は{method}です。
        {method}で{amount}を支払いました（{shop}、{date}）。
        {shop}でのご利用代金{amount}を、{date}に{method}で受け付けました。
        """,
        date=("利用日", DATES),
        shop=(
            "店名",
            words(
                "青葉書店 みなと薬局 ひばり食堂 つばき生花店 こだま電器 かえで珈琲 若草ベーカリー"
            ),
        ),
        amount=("金額（単位付き）", span("円", 300, 9900, 10)),
        method=(
            "支払い方法",
            words("クレジットカード 電子マネー コード決済 デビットカード 商品券"),
        ),
    )


def advertisements() -> Iterator[Relation]:
    family = Family("field-extraction", "Economy")
    yield from scene(
        family,
        "flat",
        "物件の紹介",
        """
        {station}から徒歩{walk}、築{age}の{layout}で、家賃は{rent}です。
        家賃{rent}の{layout}が空きました。築{age}、{station}まで歩いて{walk}です。
        """,
        station=(
            "最寄り駅（「駅」まで）",
            [s + "駅" for s in words("中野 荻窪 三鷹 大宮 船橋 町田 川崎 赤羽 調布")],
        ),
        walk=("駅までの時間（単位付き）", span("分", 2, 20)),
        age=("築年数（「築」は除き、単位付き）", span("年", 2, 40)),
        layout=("間取り", words("1K 1DK 1LDK 2DK 2LDK 3LDK")),
        rent=("家賃（単位付き）", span("万円", 6, 18)),
    )
    yield from scene(
        family,
        "job",
        "求人広告",
        """
        {city}で{role}を{count}募集中。時給{wage}、{days}から勤務できます。
        時給{wage}の{role}、{days}から歓迎。勤務地は{city}で、採用予定は{count}です。
        """,
        city=("勤務地", CITIES),
        role=("職種", words("レジ係 調理補助 事務員 清掃員 配達員 塾講師 受付係 販売員")),
        count=("募集人数（単位付き）", span("名", 1, 8)),
        wage=("時給（単位付き）", span("円", 1200, 1800, 50)),
        days=("最低の勤務日数（「週」から）", span("日", 1, 4, before="週")),
    )


def recipes() -> Iterator[Relation]:
    family = Family("field-extraction", "Living")
    yield from scene(
        family,
        "simmer",
        "レシピの手順",
        """
        {vegetable}を{cut}にし、{seasoning}を加えて{heat}で{time}煮ます。
        {cut}にした{vegetable}を{heat}で{time}炒め、最後に{seasoning}で味を調えます。
        """,
        vegetable=("野菜", words("大根 にんじん なす ごぼう れんこん じゃがいも 玉ねぎ かぶ")),
        cut=("切り方", words("薄切り 輪切り 乱切り 細切り 半月切り")),
        seasoning=("調味料", words("しょうゆ みそ 塩 めんつゆ ポン酢 オイスターソース")),
        heat=("火加減", words("弱火 中火 強火")),
        time=("加熱時間（単位付き）", span("分", 3, 12)),
    )
    yield from scene(
        family,
        "bake",
        "お菓子の作り方",
        """
        薄力粉{flour}と砂糖{sugar}を混ぜて{sweet}の生地を作り、{heat}のオーブンで焼きます。
        {sweet}には砂糖{sugar}と薄力粉{flour}を使います。オーブンは{heat}に予熱します。
        """,
        flour=("薄力粉の量（単位付き）", span("g", 100, 250, 10)),
        sugar=("砂糖の量（単位付き）", span("g", 30, 90, 5)),
        sweet=(
            "お菓子の名前",
            words("クッキー マフィン スコーン マドレーヌ パウンドケーキ タルト"),
        ),
        heat=("オーブンの温度（単位付き）", span("度", 160, 200, 10)),
    )
