"""Made-up people, companies, dates and addresses. Names are common parts combined at random."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from tasksets.ja._family import records, words

SURNAMES = records("""
佐藤:さとう:Sato 鈴木:すずき:Suzuki 高橋:たかはし:Takahashi 田中:たなか:Tanaka 伊藤:いとう:Ito
渡辺:わたなべ:Watanabe 山本:やまもと:Yamamoto 中村:なかむら:Nakamura 小林:こばやし:Kobayashi
加藤:かとう:Kato 吉田:よしだ:Yoshida 山田:やまだ:Yamada 佐々木:ささき:Sasaki
山口:やまぐち:Yamaguchi 松本:まつもと:Matsumoto 井上:いのうえ:Inoue 木村:きむら:Kimura
林:はやし:Hayashi 清水:しみず:Shimizu 森:もり:Mori 池田:いけだ:Ikeda 橋本:はしもと:Hashimoto
阿部:あべ:Abe 石川:いしかわ:Ishikawa 前田:まえだ:Maeda 藤田:ふじた:Fujita 岡田:おかだ:Okada
長谷川:はせがわ:Hasegawa 村上:むらかみ:Murakami 坂本:さかもと:Sakamoto 青木:あおき:Aoki
西村:にしむら:Nishimura 福田:ふくだ:Fukuda 三浦:みうら:Miura 原田:はらだ:Harada
野口:のぐち:Noguchi
""")
GIVEN_NAMES = records("""
太郎:たろう:Taro 花子:はなこ:Hanako 健太:けんた:Kenta 美咲:みさき:Misaki 翔太:しょうた:Shota
陽子:ようこ:Yoko 大輔:だいすけ:Daisuke 由美:ゆみ:Yumi 直樹:なおき:Naoki 彩香:あやか:Ayaka
拓也:たくや:Takuya 恵子:けいこ:Keiko 誠:まこと:Makoto 葵:あおい:Aoi 和也:かずや:Kazuya
真由美:まゆみ:Mayumi 達也:たつや:Tatsuya 七海:ななみ:Nanami 蓮:れん:Ren 千尋:ちひろ:Chihiro
一郎:いちろう:Ichiro 明日香:あすか:Asuka 修:おさむ:Osamu 奈々:なな:Nana 雄介:ゆうすけ:Yusuke
里奈:りな:Rina 秀樹:ひでき:Hideki 春香:はるか:Haruka 悟:さとる:Satoru 麻衣:まい:Mai
哲也:てつや:Tetsuya 絵里:えり:Eri
""")
TOWNS = records("""
北海道:旭川市:神楽 青森県:青森市:長島 岩手県:盛岡市:本宮 秋田県:秋田市:山王 山形県:山形市:松波
福島県:郡山市:朝日 茨城県:つくば市:竹園 栃木県:宇都宮市:塙田 群馬県:前橋市:大手町
埼玉県:川口市:青木 埼玉県:所沢市:並木 千葉県:船橋市:湊町 千葉県:柏市:旭町 東京都:新宿区:西新宿
東京都:港区:赤坂 東京都:渋谷区:恵比寿 東京都:世田谷区:三軒茶屋 東京都:三鷹市:下連雀
神奈川県:藤沢市:辻堂 神奈川県:鎌倉市:大船 新潟県:長岡市:大手通 石川県:金沢市:広坂
長野県:松本市:深志 岐阜県:岐阜市:薮田南 静岡県:沼津市:大手町 愛知県:豊田市:西町
三重県:四日市市:安島 滋賀県:大津市:京町 京都府:長岡京市:開田 大阪府:吹田市:江坂町
大阪府:豊中市:中桜塚 兵庫県:姫路市:安田 奈良県:奈良市:大宮町 岡山県:倉敷市:阿知 広島県:呉市:中央
香川県:高松市:番町 愛媛県:松山市:一番町 福岡県:春日市:原町 大分県:大分市:府内町
鹿児島県:鹿児島市:鴨池 沖縄県:那覇市:泉崎
""")
CITIES = words("""
札幌 青森 盛岡 仙台 秋田 山形 水戸 宇都宮 前橋 東京 横浜 新潟 富山 金沢 長野 静岡 名古屋 京都 大阪
神戸 奈良 松江 岡山 広島 高松 松山 高知 福岡 長崎 熊本 鹿児島 那覇
""")
COMPANIES = [
    stem + trade
    for stem in words("青葉 若草 みなと ひばり 朝霧 つばき 白樺 こだま 山吹 あおぞら 月見 かえで")
    for trade in words("商事 工業 食品 印刷 物産 運輸 設計 電機")
]
GOODS = words("""
ボールペン ノート コピー用紙 封筒 クリアファイル 付箋 電卓 はさみ マグカップ タオル 乾電池
延長コード マウス キーボード 加湿器 傘 水筒 弁当箱 スリッパ 洗剤 歯ブラシ 目覚まし時計 クッション
フライパン 手帳 リュック 電気ケトル イヤホン 座布団 ハンガー
""")
FOODS = words("""
りんご みかん バナナ ぶどう 桃 梨 いちご トマト きゅうり なす 大根 にんじん 玉ねぎ キャベツ 白菜
卵 牛乳 豆腐 納豆 食パン うどん 鮭 豚肉 チーズ
""")
BUILDINGS = [
    stem + kind
    for stem in words("さくら 青葉 ひまわり みどり 富士見 若葉 つばき 朝日")
    for kind in words("ハイツ マンション ビル コーポ 荘")
]


@dataclass(frozen=True)
class Person:
    surname: str
    surname_kana: str
    surname_roman: str
    given: str
    given_kana: str
    given_roman: str


def person(rng: Random) -> Person:
    return Person(*rng.choice(SURNAMES), *rng.choice(GIVEN_NAMES))


def fill(template: str, someone: Person) -> str:
    return template.format_map(vars(someone))


def day(rng: Random, first_year: int = 1995, last_year: int = 2030) -> date:
    start = date(first_year, 1, 1)
    return start + timedelta(rng.randint(0, (date(last_year, 12, 31) - start).days))


def long_date(when: date) -> str:
    return f"{when.year}年{when.month}月{when.day}日"


def month_day(when: date) -> str:
    return f"{when.month}月{when.day}日"


def span(unit: str, low: int, high: int, step: int = 1, before: str = "") -> list[str]:
    """Every quantity in a range, written out: 1,000円, 1,100円 and so on."""
    return [f"{before}{number:,}{unit}" for number in range(low, high + 1, step)]
