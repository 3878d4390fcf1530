"""Classifying a quantity by a rule that the instruction states."""

from collections.abc import Iterator
from itertools import pairwise

from tasksets.ja._family import Family
from tasksets.ja._wording import asking
from tasksets.relation import Relation

# A rule is: name | what is asked | the input | unit | scale | the step between values. The scale
# runs from the lowest value to the highest, with the labels between the cuts. A value on a cut
# takes the label after it.
RULES = {
    "News": """
hot-day|日の区分|最高気温{}|度|25 夏日 30 真夏日 35 猛暑日 39.5|0.1
frost|日の区分|最低気温{}|度|-8 冬日 0 冬日でない 9|0.1
rain|雨の強さ|1時間に{}の雨|mm|10 やや強い雨 20 強い雨 30 激しい雨 49|1
wind|風の強さ|平均風速{}|m/s|10 やや強い風 15 強い風 20 非常に強い風 29|0.5
umbrella|日に持っていく傘|降水確率{}|%|0 不要 30 折りたたみ傘 60 長傘 100|2
humidity|部屋の状態|湿度{}|%|15 乾燥 40 適湿 60 多湿 90|1
snow|積雪への対応|積雪{}|cm|1 様子見 15 除雪 45|1
river|川の警戒段階|水位{}|m|0.5 平常 3 注意 5 警戒 7|0.1
""",
    "Health": """
fever|体温の区分|体温{}|度|35.8 平熱 37.5 発熱 39.6|0.1
bmi|人の体格の区分|BMI {}||15.5 低体重 18.5 普通体重 25 肥満 33|0.1
pressure|血圧の判定|最高血圧{}|mmHg|100 基準内 140 高め 175|1
steps|日の歩数目標の判定|{}歩きました|歩|2000 未達成 8000 達成 15000|100
sleep|睡眠時間の区分|昨夜は{}眠った|時間|3 短め 6 標準 9 長め 12|0.25
pulse|脈拍の区分|脈拍は毎分{}|回|42 遅い 60 普通 100 速い 130|1
salt|日の塩分の判定|食塩相当量{}|g|4 目標内 7.5 目標超過 12|0.1
meal|食事の区分|{}の定食|kcal|300 軽め 500 普通 800 多め 1200|10
""",
    "School": """
pass|試験の結果|得点は{}でした|点|20 不合格 60 合格 100|1
grade|答案の評価|期末試験{}|点|40 不可 60 可 70 良 80 優 100|1
attendance|学生の受験資格|出席率{}|%|45 なし 80 あり 100|1
placement|生徒のクラス|クラス分けテスト{}|点|10 基礎 50 標準 80 発展 100|1
essay|作文の長さの判定|{}の作文|字|300 不足 600 適切 800 超過 1100|10
credits|学生の進級判定|修得単位は{}|単位|30 留年 62 進級 90|1
sprint|記録の級|50m走で{}|秒|6.8 1級 8 2級 9 3級 10.5|0.1
reading|児童の読書賞|1年間で{}読んだ|冊|10 銅賞 30 銀賞 50 金賞 90|1
""",
    "Economy": """
shipping|注文の送料の扱い|ご注文金額は{}です|円|500 有料 5000 無料 9900|100
rank|会員のランク|年間購入額{}|万円|1 一般 15 シルバー 30 ゴールド 60|1
stock|商品の発注判断|在庫は残り{}|個|1 発注する 20 発注しない 60|1
approval|経費の承認者|{}の備品購入|万円|1 課長 15 部長 50 社長 90|1
parcel|荷物の区分|3辺の合計が{}|cm|30 小型 60 中型 100 大型 160|1
review|商品の評判|平均評価{}||1 低評価 3 普通 4 高評価 5|0.1
target|営業成績の判定|目標達成率{}|%|60 未達 100 達成 140|1
wholesale|注文の価格区分|{}の注文|箱|1 通常価格 30 卸価格 80|1
""",
    "Smart Devices": """
battery|残量での電池アイコンの色|バッテリー残量{}|%|1 赤 20 黄 50 緑 100|1
storage|ストレージの状態|使用率{}|%|30 正常 80 警告 99|1
speed|回線の区分|下り{}|Mbps|1 低速 30 中速 100 高速 300|1
thermostat|室温での運転モード|現在の室温は{}|度|8 暖房 18 停止 28 冷房 36|0.5
air|部屋の換気の要否|CO2濃度{}|ppm|400 不要 1000 必要 1800|10
attachment|ファイルの送り方|{}のファイル|MB|1 メール添付 25 共有リンク 80|1
latency|通信の状態|応答時間{}|ms|5 良好 50 普通 150 不安定 300|5
light|明るさでの照明の動作|照度{}|ルクス|10 点灯 200 消灯 600|10
""",
    "Community": """
adult|人の区分|{}です|歳|3 未成年 18 成人 45|1
population|人の年齢区分|年齢は{}|歳|1 年少人口 15 生産年齢人口 65 老年人口 95|1
admission|来館者の料金区分|{}の来館者|歳|1 子ども 13 大人 65 シニア 85|1
rubbish|ごみの区分|一番長い辺が{}|cm|5 普通ごみ 30 粗大ごみ 120|1
room|集まりの会場|参加者は{}|人|3 和室 15 会議室 40 ホール 100|1
group|申し込みの区分|{}での見学|名|1 個人 20 団体 50|1
commute|生徒の通学方法|学校まで{}|km|0.3 徒歩 2 自転車 6 バス 12|0.1
ride|子の乗車の可否|身長{}|cm|90 乗れない 120 乗れる 150|1
""",
}


def relations() -> Iterator[Relation]:
    for category, rules in RULES.items():
        family = Family("threshold-rule", category)
        for rule in rules.strip().splitlines():
            yield classify(family, *rule.split("|"))


def stated(cuts: list[str], labels: list[str], unit: str) -> str:
    ranges = [f"{cuts[0]}{unit}未満"]
    ranges += [f"{low}{unit}以上{high}{unit}未満" for low, high in pairwise(cuts)]
    ranges += [f"{cuts[-1]}{unit}以上"]
    clauses = [f"{span}は「{label}」" for span, label in zip(ranges, labels, strict=True)]
    return "、".join(clauses) + "とします。"


def classify(
    family: Family, name: str, subject: str, template: str, unit: str, scale: str, step: str
) -> Relation:
    (low, *cuts, high), labels = scale.split()[::2], scale.split()[1::2]
    count = round((float(high) - float(low)) / float(step))
    values = [round(float(low) + index * float(step), 2) for index in range(count + 1)]
    pairs = [
        (template.format(f"{value:g}{unit}"), labels[sum(value >= float(cut) for cut in cuts)])
        for value in values
    ]
    rule = stated(cuts, labels, unit)
    wordings = [rule + wording for wording in asking(f"この{subject}")]
    return family.ask(name, wordings, pairs)
