"""Fields of made-up weather, sports, business and traffic reports."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._samples import CITIES, COMPANIES, span
from tasksets.ja._scenes import DATES, PEOPLE, hours, scene
from tasksets.relation import Relation

SCHOOLS = [name + "高校" for name in words("青葉 若草 白樺 山吹 朝霧 桜台 東陵 西丘 南浜 北原")]


def relations() -> Iterator[Relation]:
    yield from weather()
    yield from sports()
    yield from business()
    yield from traffic()


def weather() -> Iterator[Relation]:
    family = Family("field-extraction", "News")
    yield from scene(
        family,
        "forecast",
        "天気予報",
        """
        あすの{city}は{sky}、最高気温は{high}、最低気温は{low}で、降水確率は{chance}です。
        {city}の予報は{sky}で、降水確率{chance}。朝は{low}まで下がり、日中は{high}まで上がります。
        """,
        city=("都市名", CITIES),
        sky=("天気", words("曇り 曇り時々晴れ 曇りのち雨 晴れのち曇り 曇り一時雨")),
        high=("最高気温（単位付き）", span("度", 18, 27)),
        low=("最低気温（単位付き）", span("度", 9, 17)),
        chance=("降水確率（単位付き）", span("%", 20, 60, 10)),
    )
    yield from scene(
        family,
        "typhoon",
        "台風情報",
        """
        {storm}は{place}の南の海上を時速{speed}で{heading}へ進んでいます。中心気圧は{pressure}です。
        中心気圧{pressure}の{storm}は、{place}付近を{heading}に時速{speed}で進んでいます。
        """,
        storm=("台風の呼び名（「台風」から）", span("号", 1, 25, before="台風")),
        place=("地名", words("石垣島 宮古島 奄美大島 種子島 八丈島 父島 屋久島")),
        speed=("速さ（「時速」は除き、単位付き）", span("キロ", 10, 45, 5)),
        heading=("進む方角", words("北 北東 北西 西 北北東 東北東")),
        pressure=("中心気圧（単位付き）", span("hPa", 930, 995, 5)),
    )


def sports() -> Iterator[Relation]:
    family = Family("field-extraction", "News")
    yield from scene(
        family,
        "baseball",
        "試合結果の記事",
        """
        {winner}が{loser}を{score}で破り、{hero}選手が{inning}に決勝打を放った。
        {loser}は{winner}に{score}で敗れた。{inning}に{hero}選手に決勝打を許した。
        {inning}の{hero}選手の一打が決め手となり、{winner}が{score}で{loser}に勝った。
        """,
        winner=("勝った学校", SCHOOLS),
        loser=("負けた学校", SCHOOLS),
        score=("スコア", [f"{won}対{lost}" for won in range(2, 10) for lost in range(won)]),
        hero=("決勝打を打った選手の名字", PEOPLE),
        inning=("決勝打が出た回（「回」まで）", span("回", 3, 9)),
    )
    yield from scene(
        family,
        "marathon",
        "マラソンの記事",
        """
        {city}で開かれた大会で、{runner}選手が{time}で{rank}に入った。
        {runner}選手は{city}のレースで{rank}となり、記録は{time}だった。
        """,
        city=("開催地", CITIES),
        runner=("選手の名字", PEOPLE),
        time=("記録", span("分", 10, 45, before="2時間")),
        rank=("順位（「位」まで）", span("位", 2, 12)),
    )


def business() -> Iterator[Relation]:
    family = Family("field-extraction", "News")
    yield from scene(
        family,
        "earnings",
        "決算のニュース",
        """
        {company}が{date}に発表した決算は、売上高が{sales}、営業利益が{profit}だった。
        {company}は{date}、営業利益が{profit}になったと発表した。売上高は{sales}だった。
        """,
        company=("会社名", COMPANIES),
        date=("発表日", DATES),
        sales=("売上高（単位付き）", span("億円", 120, 980, 10)),
        profit=("営業利益（単位付き）", span("億円", 3, 45)),
    )
    yield from scene(
        family,
        "launch",
        "新商品のニュース",
        """
        {company}は新しい{product}を{date}に発売する。価格は{price}で、{units}の販売を目指す。
        {date}、{company}から{price}の{product}が登場する。販売目標は{units}だ。
        """,
        company=("発売する会社", [name for name in COMPANIES if name.endswith(("電機", "工業"))]),
        product=(
            "製品の種類",
            words("炊飯器 掃除機 空気清浄機 ドライヤー 電子レンジ 扇風機 除湿機"),
        ),
        date=("発売日", DATES),
        price=("価格（単位付き）", span("円", 9800, 59800, 1000)),
        units=("販売目標（単位付き）", span("万台", 1, 20)),
    )


def traffic() -> Iterator[Relation]:
    family = Family("field-extraction", "News")
    yield from scene(
        family,
        "delay",
        "運行情報",
        """
        {time}ごろに発生した{cause}の影響で、{line}に最大{delay}の遅れが出ています。
        {line}は{cause}のため、{time}現在、最大{delay}遅れて運転しています。
        """,
        time=("時刻", hours(6, 22)),
        cause=("遅れの原因", words("信号故障 車両故障 停電 倒木 落雷 濃霧 ポイント故障")),
        line=("路線名", words("中央線 山手線 京葉線 常磐線 横浜線 南武線 阪和線 埼京線")),
        delay=("遅れの長さ（単位付き）", span("分", 5, 55, 5)),
    )
    yield from scene(
        family,
        "coach",
        "高速バスの案内",
        """
        {origin}発{destination}行きのバスは、{time}に{stand}から発車します。運賃は{fare}です。
        {destination}へお越しの方は{stand}へどうぞ。{origin}を{time}に出る便で、運賃は{fare}です。
        """,
        origin=("出発地", words("東京 横浜 名古屋 京都 大阪 金沢 長野 静岡")),
        destination=("行き先", words("東京 横浜 名古屋 京都 大阪 金沢 長野 静岡")),
        time=("発車時刻", hours(6, 22)),
        stand=("乗り場（「乗り場」まで）", span("番乗り場", 1, 9)),
        fare=("運賃（単位付き）", span("円", 2500, 7500, 100)),
    )
