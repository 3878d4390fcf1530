"""Fields of notices from schools, neighbourhoods and offices."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._samples import COMPANIES, span
from tasksets.ja._scenes import DATES, PEOPLE, WEEKDAYS, hours, scene
from tasksets.relation import Relation


def relations() -> Iterator[Relation]:
    yield from school()
    yield from neighbourhood()
    yield from office()
    yield from lost_property()


def school() -> Iterator[Relation]:
    family = Family("field-extraction", "School")
    yield from scene(
        family,
        "outing",
        "学校のお便り",
        """
        {grade}は{date}に{place}へ校外学習に行きます。{item}を持って{time}に集合してください。
        {date}の{place}見学について、{grade}の集合は{time}、持ち物は{item}です。
        """,
        grade=("対象の学年（「年生」まで）", span("年生", 1, 6)),
        date=("実施日", DATES),
        place=("行き先", words("科学館 動物園 水族館 浄水場 消防署 博物館 パン工場 美術館")),
        item=("持ち物", words("水筒 お弁当 筆記用具 雨具 しおり 帽子")),
        time=("集合時刻", hours(8, 9)),
    )
    yield from scene(
        family,
        "homework",
        "宿題の連絡",
        """
        {subject}の宿題は{book}の{page}です。{day}までに{teacher}先生に出してください。
        {teacher}先生から連絡です。{day}までに{subject}の{book}の{page}をやっておくこと。
        """,
        subject=("教科", words("国語 数学 理科 社会 英語")),
        book=("教材", words("教科書 問題集 ドリル ワーク")),
        page=("ページ（「ページ」まで）", span("ページ", 5, 120)),
        day=("締め切りの曜日", WEEKDAYS[:5]),
        teacher=("先生の名字", PEOPLE),
    )


def neighbourhood() -> Iterator[Relation]:
    family = Family("field-extraction", "Community")
    yield from scene(
        family,
        "event",
        "回覧板のお知らせ",
        """
        {date}に{place}で{event}を開きます。参加費は{fee}、定員は{capacity}です。
        {event}の参加者を{capacity}まで募集します。会場は{place}、開催日は{date}、費用は{fee}です。
        """,
        date=("開催日", DATES),
        place=("会場", words("公民館 市民センター 集会所 福祉会館 児童館 区民ホール")),
        event=("催しの名前", words("料理教室 将棋大会 防災講座 体操教室 落語会 書道教室 映画会")),
        fee=("参加費（単位付き）", span("円", 100, 1500, 100)),
        capacity=("定員（単位付き）", span("人", 10, 80, 5)),
    )
    yield from scene(
        family,
        "rubbish",
        "ごみ収集の案内",
        """
        {area}の{kind}は毎週{day}に収集します。{time}までに出してください。
        {kind}は{day}の{time}までに集積所へお願いします（{area}）。
        """,
        area=("地区名", words("本町 栄町 緑町 桜台 旭町 若葉台 松原 東町")),
        kind=("ごみの種類", words("燃えるごみ 燃えないごみ 古紙 ペットボトル 空き缶 空きびん")),
        day=("収集の曜日", WEEKDAYS[:6]),
        time=("ごみを出す期限の時刻", hours(7, 9)),
    )


def office() -> Iterator[Relation]:
    family = Family("field-extraction", "Other")
    yield from scene(
        family,
        "meeting",
        "会議の連絡",
        """
        {topic}の打ち合わせを{date}の{time}から{room}で行います。進行は{chair}さんです。
        {chair}さんの進行で、{date}に{topic}について話し合います。{time}に{room}へお集まりください。
        """,
        topic=("議題", words("来期予算 採用計画 新商品 展示会 品質改善 社内研修 事務所移転")),
        date=("日付", DATES),
        time=("開始時刻", hours(9, 17)),
        room=("場所", words("第1会議室 第2会議室 第3会議室 大会議室 応接室 研修室")),
        chair=("進行役の名字（敬称なし）", PEOPLE),
    )
    yield from scene(
        family,
        "call",
        "電話の伝言メモ",
        """
        {receiver}さんへ。{time}に{company}の{caller}様から、{matter}の件でお電話がありました。
        {company}の{caller}様より{matter}の件で{time}に入電。{receiver}さん、折り返しをお願いします。
        """,
        receiver=("伝言を受け取る人の名字（敬称なし）", PEOPLE),
        time=("電話があった時刻", hours(9, 17)),
        company=("相手の会社名", COMPANIES),
        caller=("電話をかけてきた人の名字（敬称なし）", PEOPLE),
        matter=(
            "用件（「の件」は除く）",
            words("見積もり 納期 請求書 契約更新 日程変更 返品 在庫"),
        ),
    )


def lost_property() -> Iterator[Relation]:
    family = Family("field-extraction", "Community")
    yield from scene(
        family,
        "item",
        "落とし物の届け出",
        """
        {day}の{time}ごろ、{place}で{colour}の{item}をなくしました。
        {colour}の{item}を探しています。{place}で{day}の{time}ごろに落としたようです。
        """,
        day=("曜日", WEEKDAYS),
        time=("時刻", hours(7, 21)),
        place=("場所", words("駅のホーム 図書館 バスの車内 中央公園 商店街 駐輪場 市役所")),
        colour=("色", words("黒 紺 赤 茶色 水色 ベージュ 緑")),
        item=("なくした物", words("財布 傘 手袋 定期入れ 水筒 マフラー 帽子 ポーチ")),
    )
    yield from scene(
        family,
        "pet",
        "迷子のペットの貼り紙",
        """
        {age}の{animal}の{name}を探しています。{date}に家からいなくなりました。
        {date}から{animal}が行方不明です。名前は{name}、年齢は{age}です。
        """,
        age=("年齢（単位付き）", span("歳", 1, 12)),
        animal=("ペットの種類", words("柴犬 三毛猫 黒猫 インコ トイプードル うさぎ チワワ")),
        name=("ペットの名前", words("ポチ タマ モモ ココ ハナ ソラ マロン コタロウ きなこ")),
        date=("いなくなった日", DATES),
    )
