"""Readings, classes and origins of common words, looked up in UniDic."""

from collections.abc import Iterator
from itertools import combinations

from tasksets.ja import _words
from tasksets.ja._family import Family, words
from tasksets.ja._script import hiragana
from tasksets.ja._wording import asking, choosing, rewriting, telling
from tasksets.ja._words import entries, sole, verb_class
from tasksets.relation import Relation

SOURCE = "UniDic"
NOUNS = _words.SINO_NOUNS + _words.NATIVE_NOUNS
VERBS = _words.VERBS + _words.OTHER_VERBS


def relations() -> Iterator[Relation]:
    yield from readings()
    yield from parts_of_speech()
    yield from origins()
    yield from conjugation_classes()
    yield from loanwords()


def reading(word: str) -> str:
    """In katakana; nothing if there are several. Lemmas are compared, as they have no rendaku."""
    lemma = sole(word, "lForm")
    return lemma if lemma and lemma == entries(word)[0].kana else ""


def readings() -> Iterator[Relation]:
    family = Family("word-reading", "School", SOURCE)
    groups = {
        "compound": ("熟語", _words.SINO_NOUNS),
        "native-noun": ("言葉", _words.NATIVE_NOUNS),
        "verb": ("動詞", VERBS),
        "adjective": ("形容詞", _words.I_ADJECTIVES),
    }
    for name, (subject, group) in groups.items():
        pairs = [(word, reading(word)) for word in group if reading(word)]
        wordings = asking(f"この{subject}の読み方", "全体をひらがなで書くこと。")[:6]
        wordings += rewriting(subject, "ひらがな")
        yield family.ask(f"{name}-hiragana", wordings, [(w, hiragana(r)) for w, r in pairs])
        if name in ("compound", "native-noun"):
            wordings = telling(f"この{subject}の読みをカタカナで書いて")
            wordings += telling(f"{subject}にカタカナでフリガナを付けて")
            yield family.ask(f"{name}-katakana", wordings, pairs, 10)


def parts_of_speech() -> Iterator[Relation]:
    family = Family("part-of-speech", "School", SOURCE)
    groups = {
        "noun": ("名詞", "名詞", NOUNS),
        "verb": ("動詞", "動詞", VERBS),
        "adjective": ("形容詞", "形容詞", _words.I_ADJECTIVES),
        "adjectival-noun": ("形容動詞", "形状詞", _words.NA_ADJECTIVES),
        "adverb": ("副詞", "副詞", _words.ADVERBS),
    }
    # School grammar cites a 形容動詞 with its だ; UniDic lists the stem and calls it 形状詞.
    members = {
        key: [w + "だ" * (tag == "形状詞") for w in group if sole(w, "pos1") == tag]
        for key, (_, tag, group) in groups.items()
    }
    for keys in [*combinations(groups, 3), tuple(groups)]:
        pairs = [(word, groups[key][0]) for key in keys for word in members[key]]
        wordings = choosing("単語の品詞", [groups[key][0] for key in keys])
        yield family.ask("-".join(keys), wordings, pairs, 6)


def origins() -> Iterator[Relation]:
    family = Family("word-stratum", "Liberal Arts", SOURCE)
    labels = {"和": "和語", "漢": "漢語", "外": "外来語"}
    pairs = [
        (word, labels[stratum])
        for word in NOUNS + _words.LOANWORDS
        if (stratum := sole(word, "goshu")) in labels
    ]
    wordings = choosing("言葉", labels.values()) + choosing("単語の語種", labels.values())
    yield family.ask("three-strata", wordings + choosing("名詞", labels.values()), pairs, 30)
    two = ["和語", "漢語"]
    wordings = choosing("言葉", two) + choosing("名詞の語種", two)
    yield family.ask("native-or-sino", wordings, [p for p in pairs if p[1] in two], 20)


def conjugation_classes() -> Iterator[Relation]:
    family = Family("verb-conjugation-class", "School", SOURCE)
    classes = [(verb, verb_class(verb)) for verb in VERBS if verb_class(verb)]
    labels = ["五段活用", "上一段活用", "下一段活用"]
    wordings = choosing("動詞の活用の種類", labels)
    yield family.ask("school", wordings, [(v, c + "活用") for v, c in classes], 10)
    pairs = [(v, "五段動詞" if c == "五段" else "一段動詞") for v, c in classes]
    yield family.ask("godan-or-ichidan", choosing("動詞", ["五段動詞", "一段動詞"]), pairs, 12)
    pairs = [(v, "1グループ" if c == "五段" else "2グループ") for v, c in classes]
    pairs += [(v + "する", "3グループ") for v in words(SURU_NOUNS)]
    groups = ["1グループ", "2グループ", "3グループ"]
    yield family.ask("learner", choosing("動詞", groups, "日本語教育の動詞の分類です。"), pairs, 9)


SURU_NOUNS = """
勉強 運動 散歩 掃除 洗濯 料理 旅行 説明 質問 連絡 相談 報告 準備 練習 研究 卒業 結婚 応援 確認
参加 案内 出発 到着 予約 修理 検索 保存 登録 変更 協力
"""


def english(word: str) -> str:
    """UniDic gives a loanword's source after a hyphen: テーブル-table."""
    source = sole(word, "lemma").partition("-")[2]
    return source.lower() if source.isascii() and source.isalpha() else ""


def loanwords() -> Iterator[Relation]:
    family = Family("english-vocabulary", "School", SOURCE)
    pairs = [(word, english(word)) for word in _words.LOANWORDS if english(word)]
    forward = rewriting("カタカナ語", "英語のつづり（小文字）")
    forward += asking("この外来語に当たる英単語", "すべて小文字で書くこと。")
    # English spells these in two ways, or with a capital, or more often in the other number.
    unsettled = words("""
plastics christmas manner doughnut whisky catalog humor pajamas sandal yogurt racket
""")
    pairs = [pair for pair in pairs if pair[1] not in unsettled]
    yield family.ask("katakana-to-english", forward, pairs)
    # These have two accepted spellings, with and without a long vowel or ヴ.
    varying = words("""
ソファー コンピューター プリンター サーバー メロディー コメディー パーティー バイオリン ユニホーム
アイデア マネージャー サンドイッチ センサー ダイヤモンド
""")
    backward = rewriting("英単語", "カタカナ語") + asking("この英単語の外来語としてのカタカナ表記")
    yield family.ask(
        "english-to-katakana", backward, [(e, w) for w, e in pairs if w not in varying]
    )
