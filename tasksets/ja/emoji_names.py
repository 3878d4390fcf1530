"""The Japanese names of familiar emoji, from CLDR by way of the emoji package."""

import re
from collections.abc import Iterator

from tasksets.ja._family import Family, unambiguous, words
from tasksets.ja._wording import asking
from tasksets.relation import Relation

# Blocks of things with plain names. Faces and symbols have names that nobody could guess.
GROUPS = {
    "animal": ("生き物", [(0x1F400, 0x1F422), (0x1F426, 0x1F429), (0x1F980, 0x1F9A9)]),
    "food": ("食べ物や飲み物", [(0x1F345, 0x1F37C), (0x1F950, 0x1F96F)]),
    "transport": ("乗り物や交通", [(0x1F680, 0x1F6A7), (0x1F6F4, 0x1F6F9)]),
    "clothing": ("身につける物", [(0x1F451, 0x1F462), (0x1F9E2, 0x1F9E6), (0x1F97B, 0x1F97F)]),
    "leisure": ("行事や遊び", [(0x1F380, 0x1F393), (0x1F3A0, 0x1F3C0)]),
    "tool": ("道具", [(0x1F4CC, 0x1F4D0), (0x1F526, 0x1F52E), (0x1F9ED, 0x1F9FD)]),
}
# Names that only tell two similar pictures apart, or whose capitals the package has lost.
ODD_NAME = re.compile("[_a-z0-9]|正面|信号|の顔|アールブイ|牡|牝")
# Names that fit a second emoji just as well, such as the animal's face or a front view.
SHARED_NAMES = words("""
馬 ネコ イヌ トラ ブタ サル ウサギ ネズミ ハツカネズミ クジラ ドラゴン 羊 にわとり おんどり 鳥 魚
電車 路面電車 自動車 バス タクシー パトカー 船 新幹線 ケーブルカー ロープウェイ モノレール トラック
コンパス 映画 料理 アイスクリーム サンダル ブーツ スキー マイク 音符 押しピン 長距離走 なべ
""")


def relations() -> Iterator[Relation]:
    import emoji

    emoji.config.load_language("ja")
    family = Family("emoji-name", "Internet", "CLDR")
    for name, (subject, blocks) in GROUPS.items():
        symbols = [chr(code) for first, last in blocks for code in range(first, last + 1)]
        pairs = [(symbol, emoji.EMOJI_DATA[symbol]["ja"].strip(":")) for symbol in symbols]
        pairs = [(symbol, called) for symbol, called in pairs if not ODD_NAME.search(called)]
        yield family.ask(name, asking(f"この{subject}の絵文字の標準の日本語名"), pairs)
        inverse = [(called, symbol) for symbol, called in pairs if called not in SHARED_NAMES]
        wordings = asking(f"この名前に当たる{subject}の絵文字")
        yield family.ask(f"{name}-inverse", wordings, unambiguous(inverse))
