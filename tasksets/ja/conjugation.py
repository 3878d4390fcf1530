"""Conjugating verbs, by their class in UniDic, and adjectives."""

from collections.abc import Callable, Iterator

from tasksets.ja._family import Family
from tasksets.ja._wording import rewriting
from tasksets.ja._words import I_ADJECTIVES, NA_ADJECTIVES, VERBS, verb_class
from tasksets.relation import Pair, Relation

SOURCE = "UniDic"
ENDINGS = "うくぐすつぬぶむる"
ROWS = {
    "a": "わかがさたなばまら",
    "i": "いきぎしちにびみり",
    "e": "えけげせてねべめれ",
    "o": "おこごそとのぼもろ",
}
TE_ENDINGS = ["って", "いて", "いで", "して", "って", "んで", "んで", "んで", "って"]

# name, how the form is described, the vowel of a 五段 stem, the 五段 suffix, the 一段 suffix
Form = tuple[str, str, str, str, str]
FORMS: list[Form] = [
    ("masu", "ます形", "i", "ます", "ます"),
    ("mashita", "丁寧な過去の形（〜ました）", "i", "ました", "ました"),
    ("masen", "丁寧な否定の形（〜ません）", "i", "ません", "ません"),
    ("mashou", "誘う言い方（〜ましょう）", "i", "ましょう", "ましょう"),
    ("tai", "希望を表す形（〜たい）", "i", "たい", "たい"),
    ("nasai", "「〜なさい」の形", "i", "なさい", "なさい"),
    ("nai", "ない形", "a", "ない", "ない"),
    ("nakatta", "過去の否定（〜なかった）", "a", "なかった", "なかった"),
    ("naide", "「〜ないで」の形", "a", "ないで", "ないで"),
    ("nakereba", "否定の条件（〜なければ）", "a", "なければ", "なければ"),
    ("zuni", "「〜ずに」の形", "a", "ずに", "ずに"),
    ("passive", "受身形（〜れる・られる）", "a", "れる", "られる"),
    ("causative", "使役形（〜せる・させる）", "a", "せる", "させる"),
    ("potential", "可能形（ら抜きでない形）", "e", "る", "られる"),
    ("causative-past", "使役の過去形（〜せた・させた）", "a", "せた", "させた"),
    ("volitional", "意向形（〜う・よう）", "o", "う", "よう"),
    ("imperative", "話し言葉の命令形（「書け」「見ろ」の形）", "e", "", "ろ"),
    ("conditional", "条件形（〜ば）", "e", "ば", "れば"),
]
I_FORMS = [
    ("past", "過去形（〜かった）", "かった"),
    ("negative", "否定形（〜くない）", "くない"),
    ("past-negative", "過去の否定（〜くなかった）", "くなかった"),
    ("te", "て形", "くて"),
    ("conditional", "条件形（〜ければ）", "ければ"),
    ("becoming", "変化を表す「〜くなる」の形", "くなる"),
    ("noun", "「さ」で終わる名詞", "さ"),
    ("excess", "「〜すぎる」の形", "すぎる"),
]
NA_FORMS = [
    ("past", "過去形（〜だった）", "だった"),
    ("negative", "否定形（〜ではない）", "ではない"),
    ("attributive", "連体形", "な"),
    ("adverbial", "動詞を修飾する形（〜に）", "に"),
]


def relations() -> Iterator[Relation]:
    yield from stem_forms()
    yield from te_forms()
    yield from adjectives()


def inflect(verb: str, form: Form) -> str:
    _, _, row, godan, ichidan = form
    if verb_class(verb) != "五段":
        return verb[:-1] + ichidan
    return verb[:-1] + ROWS[row][ENDINGS.index(verb[-1])] + godan


def te_form(verb: str) -> str:
    if verb == "行く":
        return "行って"
    is_godan = verb_class(verb) == "五段"
    return verb[:-1] + (TE_ENDINGS[ENDINGS.index(verb[-1])] if is_godan else "て")


def ta_form(verb: str) -> str:
    te = te_form(verb)
    return te[:-1] + ("た" if te[-1] == "て" else "だ")


def known_verbs() -> list[str]:
    return [verb for verb in VERBS if verb_class(verb)]


def to_dictionary_form(family: Family, name: str, subject: str, pairs: list[Pair]) -> Relation:
    # 行って is also a form of 行う.
    inverse = [(form, verb) for verb, form in pairs if not form.startswith("行っ")]
    return family.ask(f"from-{name}", rewriting(subject, "辞書形"), inverse, 8)


def stem_forms() -> Iterator[Relation]:
    family = Family("verb-conjugation", "School", SOURCE)
    for form in FORMS:
        name, described = form[:2]
        pairs = [(verb, inflect(verb, form)) for verb in known_verbs()]
        yield family.ask(name, rewriting("動詞", described), pairs, 10)
        if name in ("masu", "nai"):
            yield to_dictionary_form(family, name, f"{described}の動詞", pairs)


def te_forms() -> Iterator[Relation]:
    family = Family("verb-conjugation", "School", SOURCE)
    forms: list[tuple[str, str, Callable[[str], str], str]] = [
        ("te", "て形", te_form, ""),
        ("ta", "た形", ta_form, ""),
        ("teiru", "「〜ている（でいる）」の形", te_form, "いる"),
        ("tekudasai", "依頼の「〜てください（でください）」の形", te_form, "ください"),
        ("tara", "条件の「〜たら（だら）」の形", ta_form, "ら"),
    ]
    for name, described, stem, suffix in forms:
        pairs = [(verb, stem(verb) + suffix) for verb in known_verbs()]
        yield family.ask(name, rewriting("動詞", described), pairs, 10)
        if not suffix:
            yield to_dictionary_form(family, name, f"{described}の動詞", pairs)


def adjectives() -> Iterator[Relation]:
    family = Family("adjective-conjugation", "School", "model-labelled")
    for name, described, suffix in I_FORMS:
        pairs = [(word, word[:-1] + suffix) for word in I_ADJECTIVES]
        yield family.ask(f"i-{name}", rewriting("形容詞", described), pairs, 5)
    pairs = [(word[:-1] + suffix, word) for word in I_ADJECTIVES for *_, suffix in I_FORMS[:5]]
    yield family.ask("i-dictionary", rewriting("活用した形容詞", "終止形"), pairs, 6)
    for name, described, suffix in NA_FORMS:
        pairs = [(word + "だ", word + suffix) for word in NA_ADJECTIVES]
        yield family.ask(f"na-{name}", rewriting("形容動詞", described), pairs)
