"""Fields of spoken commands and of messages from devices."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._samples import span
from tasksets.ja._scenes import DATES, PEOPLE, WEEKDAYS, hours, scene
from tasksets.relation import Relation

ROOMS = words("リビング 寝室 子ども部屋 書斎 和室 キッチン 客間")


def relations() -> Iterator[Relation]:
    yield from appliances()
    yield from assistants()
    yield from notifications()
    yield from health_records()
    yield from appointments()


def appliances() -> Iterator[Relation]:
    family = Family("field-extraction", "Smart Devices")
    yield from scene(
        family,
        "air",
        "エアコンへの指示",
        """
        {room}のエアコンを{mode}の{degrees}にして、{timer}後に切って。
        {timer}だけ、{room}を{degrees}の{mode}にしておいて。
        {mode}を{degrees}でつけて。場所は{room}、切タイマーは{timer}で。
        """,
        room=("部屋", ROOMS),
        mode=("運転モード", words("冷房 暖房 除湿 自動運転")),
        degrees=("設定温度（単位付き）", span("度", 18, 28)),
        timer=("運転する長さ（単位付き）", span("時間", 1, 6)),
    )
    yield from scene(
        family,
        "light",
        "照明への指示",
        """
        {time}になったら{room}の照明を{colour}にして、明るさは{level}で。
        {room}のライトを{time}に明るさ{level}の{colour}でつけて。
        """,
        time=("時刻", hours(6, 22)),
        room=("部屋", ROOMS),
        colour=("光の色", words("電球色 昼白色 昼光色 オレンジ 青 緑")),
        level=("明るさ（単位付き）", span("%", 10, 100, 10)),
    )


def assistants() -> Iterator[Relation]:
    family = Family("field-extraction", "Smart Devices")
    yield from scene(
        family,
        "reminder",
        "リマインダーの依頼",
        """
        {day}の{time}に{task}をリマインドして。通知は{device}にお願い。
        {task}を忘れないように、{day}の{time}に{device}で知らせて。
        """,
        day=("曜日", WEEKDAYS),
        time=("時刻", hours(7, 20)),
        task=(
            "用件",
            words("ごみ出し 家賃の振り込み 本の返却 歯医者の予約 水やり 犬の散歩 書類の提出"),
        ),
        device=("通知先の機器", words("スマホ タブレット 腕時計 パソコン スピーカー")),
    )
    yield from scene(
        family,
        "music",
        "音楽再生の依頼",
        """
        {room}で{genre}を音量{volume}で{length}流して。
        音量は{volume}にして、{genre}を{length}だけ{room}のスピーカーでかけて。
        """,
        room=("再生する部屋", ROOMS),
        genre=("音楽のジャンル", words("ジャズ クラシック ロック 演歌 童謡 ボサノバ 映画音楽")),
        volume=("音量の数値", span("", 2, 15)),
        length=("再生する長さ（単位付き）", span("分", 20, 90, 10)),
    )


def notifications() -> Iterator[Relation]:
    family = Family("field-extraction", "Smart Devices")
    yield from scene(
        family,
        "battery",
        "機器の通知",
        """
        {room}の{device}の電池残量は{level}です。あと{days}ほどで切れます。
        あと{days}ほどで{device}の電池が切れます（設置場所：{room}、残量{level}）。
        """,
        room=("設置場所", ROOMS),
        device=(
            "機器の名前",
            words("温度計 人感センサー リモコン 見守りカメラ 開閉センサー 体重計"),
        ),
        level=("電池残量（単位付き）", span("%", 3, 25)),
        days=("残りの日数（単位付き）", span("日", 2, 14)),
    )
    yield from scene(
        family,
        "update",
        "更新のお知らせ",
        """
        {app}アプリのバージョン{version}（{size}）を{date}に配信します。
        {date}に{app}アプリが{version}へ更新されます。{size}の空き容量が必要です。
        """,
        app=(
            "アプリの名前（「アプリ」は除く）",
            words("家計簿 天気 地図 カメラ 乗換案内 メモ 歩数計 翻訳"),
        ),
        version=(
            "バージョン番号",
            [f"{major}.{minor}" for major in range(1, 9) for minor in range(10)],
        ),
        size=("容量（単位付き）", span("MB", 20, 400, 5)),
        date=("配信日", DATES),
    )


def health_records() -> Iterator[Relation]:
    family = Family("field-extraction", "Health")
    yield from scene(
        family,
        "checkup",
        "健診の記録",
        """
        {name}さんは身長{height}、体重{weight}で、血圧は{pressure}、脈拍は{pulse}でした。
        血圧{pressure}、脈拍{pulse}。{name}さんの体重は{weight}、身長は{height}です。
        """,
        name=("受診者の名字（敬称なし）", PEOPLE),
        height=("身長（単位付き）", span("cm", 150, 185)),
        weight=("体重（単位付き）", span("kg", 48, 85)),
        pressure=(
            "血圧の値（上/下）",
            [f"{high}/{low}" for high in range(104, 140, 2) for low in range(62, 90, 2)],
        ),
        pulse=("脈拍（単位付き）", span("回/分", 55, 90)),
    )
    yield from scene(
        family,
        "workout",
        "運動の記録",
        """
        {day}は{sport}を{length}して、{energy}を消費しました。
        {length}の{sport}で{energy}を消費。{day}の記録です。
        """,
        day=("曜日", WEEKDAYS),
        sport=("運動の種目", words("ジョギング 水泳 ヨガ 筋トレ サイクリング ウォーキング テニス")),
        length=("運動した時間（単位付き）", span("分", 30, 60, 5)),
        energy=("消費カロリー（単位付き）", span("kcal", 150, 350, 10)),
    )


def appointments() -> Iterator[Relation]:
    family = Family("field-extraction", "Health")
    yield from scene(
        family,
        "visit",
        "診察予約の案内",
        """
        {date}の{time}に{department}の予約を承りました。担当は{doctor}医師です。
        {department}の{doctor}医師の診察は、{date}の{time}からです。
        """,
        date=("予約日", DATES),
        time=("予約時刻", hours(9, 17)),
        department=("診療科", words("内科 眼科 皮膚科 整形外科 耳鼻科 小児科 歯科")),
        doctor=("医師の名字", PEOPLE),
    )
    yield from scene(
        family,
        "symptom",
        "問診票の記述",
        """
        {person}が{onset}から{symptom}を訴えていて、体温は{temperature}です。
        体温は{temperature}です。{onset}から{person}に{symptom}があります。
        """,
        person=("具合の悪い人", words("息子 娘 母 父 夫 妻 祖母 祖父")),
        onset=("症状が始まった時期（「から」は除く）", words("今朝 昨夜 昨日 おととい 3日前 先週")),
        symptom=("症状", words("頭痛 腹痛 吐き気 のどの痛み めまい 寒気 だるさ")),
        temperature=("体温（単位付き）", [f"{tenths / 10}度" for tenths in range(362, 392)]),
    )
