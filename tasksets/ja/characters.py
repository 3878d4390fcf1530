"""Character widths, kana, romaji and letters within words."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._samples import GIVEN_NAMES, SURNAMES, day, fill, long_date, person
from tasksets.ja._script import full_width, half_width_kana, hiragana, katakana
from tasksets.ja._wording import asking, choosing, rewriting
from tasksets.ja._words import LOANWORDS, SINO_NOUNS
from tasksets.relation import Relation

# No long vowels or small kana, so that each has one romanisation in each system.
KANA_WORDS = words("""
さくら すし てがみ はなび ふじさん つくえ ちず しお たまご さかな くるま でんわ まつり ゆかた
たたみ こたつ みかん すいか いちご なす かぼす うどん そば おにぎり せなか あたま ひざ かがみ
まくら はさみ ふで えのぐ くつした てぶくろ めがね かばん さいふ ねこ いぬ うさぎ きつね たぬき
すずめ つばめ からす かえる ほたる くじら いるか ひまわり あさがお もみじ たけのこ わさび だいこん
にんじん れんこん あした ことし ひかり かぜ くもり にじ ほし つき うみ やま かわ しま みなと まち
ともだち かぞく こども むかし なまえ ことば おんがく からて おりがみ ふろしき のれん ざぶとん
せんす
""")
SYLLABLES = words("""
あa いi うu えe おo かka きki くku けke こko さsa しshi すsu せse そso たta ちchi つtsu てte とto
なna にni ぬnu ねne のno はha ひhi ふfu へhe ほho まma みmi むmu めme もmo やya ゆyu よyo らra
りri るru れre ろro わwa んn がga ぎgi ぐgu げge ごgo ざza じji ずzu ぜze ぞzo だda でde どdo ばba
びbi ぶbu べbe ぼbo
""")
ROMAJI = {syllable[0]: syllable[1:] for syllable in SYLLABLES}
KUNREI = ROMAJI | {"し": "si", "ち": "ti", "つ": "tu", "ふ": "hu", "じ": "zi"}
ENGLISH = words("""
mail login password account server folder backup update search cloud printer monitor network
wireless tablet camera battery coupon member online sale shop ticket guide office meeting report
schedule project support download profile setting message calendar
""")
INDEX_ROWS = {
    "あ行": "あいうえお",
    "か行": "かきくけこ",
    "さ行": "さしすせそ",
    "た行": "たちつてと",
    "な行": "なにぬねの",
    "は行": "はひふへほ",
    "ま行": "まみむめも",
}


def relations() -> Iterator[Relation]:
    yield from widths()
    yield from kana()
    yield from romaji()
    yield from letter_case()
    yield from letters_of_words()
    yield from scripts()


def widths() -> Iterator[Relation]:
    family = Family("character-width", "Internet")
    codes = [f"{family.rng.choice('ABCKMST')}X-{n}" for n in family.numbers(100, 999)]
    for name, subject, texts in (
        ("digits", "数字", [str(n) for n in family.numbers(10, 99_999)]),
        ("letters", "英字", ENGLISH),
        ("code", "型番の英数字と記号", codes),
        ("date", "日付の数字", [long_date(d) for d in family.draws(day)]),
    ):
        pairs = [(full_width(text), text) for text in texts]
        yield from family.both(
            name, rewriting(f"全角の{subject}", "半角"), rewriting(subject, "全角"), pairs
        )
    names = [katakana(fill("{surname_kana} {given_kana}", p)) for p in family.draws(person)]
    for name, subject, texts in (("kana", "カタカナ語", LOANWORDS), ("payee", "口座名義", names)):
        yield from family.both(
            name,
            rewriting(f"半角の{subject}", "全角カタカナ"),
            rewriting(subject, "半角カタカナ"),
            [(half_width_kana(text), text) for text in texts],
        )


def kana() -> Iterator[Relation]:
    family = Family("kana-switch", "School")
    names = [fill("{surname_kana} {given_kana}", p) for p in family.draws(person)]
    for name, subject, texts in (
        ("word", "言葉", KANA_WORDS),
        ("loanword", "外来語", [hiragana(word) for word in LOANWORDS]),
        ("name", "氏名の読み", names),
        ("surname", "名字", [row[1] for row in SURNAMES]),
        ("given-name", "名前", [row[1] for row in GIVEN_NAMES]),
    ):
        yield from family.both(
            name,
            rewriting(f"ひらがなの{subject}", "カタカナ"),
            rewriting(f"カタカナの{subject}", "ひらがな"),
            [(text, katakana(text)) for text in texts],
        )


def romanised(word: str, table: dict[str, str]) -> str:
    return "".join(table[letter] for letter in word)


def romaji() -> Iterator[Relation]:
    family = Family("kana-romaji", "School")
    hepburn = [(word, romanised(word, ROMAJI)) for word in KANA_WORDS]
    yield from family.both(
        "hepburn",
        rewriting("ひらがな", "小文字のヘボン式ローマ字"),
        rewriting("ローマ字", "ひらがな"),
        hepburn,
    )
    yield from family.both(
        "kunrei",
        rewriting("ひらがな", "小文字の訓令式ローマ字"),
        rewriting("訓令式のローマ字", "ひらがな"),
        [(word, romanised(word, KUNREI)) for word in KANA_WORDS],
    )
    yield from family.both(
        "katakana",
        rewriting("カタカナ", "大文字のヘボン式ローマ字"),
        rewriting("大文字のローマ字", "カタカナ"),
        [(katakana(word), spelt.upper()) for word, spelt in hepburn],
    )
    for name, subject, rows in (("surname", "名字", SURNAMES), ("given", "名前", GIVEN_NAMES)):
        wordings = rewriting(
            f"ひらがなの{subject}", "パスポート用の大文字ローマ字", "長音は省きます。"
        )
        yield family.ask(name, wordings, [(row[1], row[2].upper()) for row in rows])
    pairs = [(romanised(word, KUNREI), spelt) for word, spelt in hepburn]
    wordings = rewriting("訓令式のローマ字", "ヘボン式")
    yield family.ask("respell", wordings, [(a, b) for a, b in pairs if a != b])


def letter_case() -> Iterator[Relation]:
    family = Family("letter-case", "Internet")
    names = [fill("{given_roman} {surname_roman}", p) for p in family.draws(person)]
    for name, subject, texts in (("word", "英単語", ENGLISH), ("name", "ローマ字の氏名", names)):
        yield from family.both(
            name,
            rewriting(subject, "すべて大文字"),
            rewriting(subject, "すべて小文字"),
            [(text.lower(), text.upper()) for text in texts],
        )
        pairs = [(family.rng.choice([t.lower(), t.upper()]), t.title()) for t in texts]
        yield family.ask(f"{name}-title", rewriting(subject, "語頭だけ大文字の表記"), pairs)


def letters_of_words() -> Iterator[Relation]:
    family = Family("word-letter", "School")
    longer = [word for word in KANA_WORDS if len(word) >= 3]
    for name, what, texts, part in (
        ("first", "この言葉の最初の1文字", KANA_WORDS, slice(1)),
        ("last", "この言葉の最後の1文字", KANA_WORDS, slice(-1, None)),
        ("second", "この言葉の2文字目", longer, slice(1, 2)),
        ("first-kanji", "この熟語の1字目の漢字", SINO_NOUNS, slice(1)),
        ("last-kanji", "この熟語の2字目の漢字", SINO_NOUNS, slice(1, 2)),
    ):
        yield family.ask(name, asking(what), [(text, text[part]) for text in texts])
    pairs = [(w, row) for w in KANA_WORDS for row, heads in INDEX_ROWS.items() if w[0] in heads]
    yield family.ask("index", asking("この言葉が五十音順の索引で入る行（「あ行」など）"), pairs)


def scripts() -> Iterator[Relation]:
    family = Family("character-type", "Internet")
    numbers = [str(n) for n in family.numbers(10, 9999)]
    samples = {
        "hiragana": ("ひらがな", KANA_WORDS),
        "katakana": ("カタカナ", LOANWORDS),
        "kanji": ("漢字", SINO_NOUNS),
        "latin": ("英字", ENGLISH),
        "digits": ("数字", numbers),
    }
    for name in words("""
hiragana-katakana hiragana-katakana-kanji kanji-latin-digits katakana-latin hiragana-kanji
hiragana-katakana-kanji-latin-digits
"""):
        chosen = dict(samples[key] for key in name.split("-"))
        pairs = [(text, label) for label, texts in chosen.items() for text in texts]
        yield family.ask(name, choosing("入力の文字の種類", chosen), pairs)
