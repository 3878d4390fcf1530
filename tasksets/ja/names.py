"""Names of people and companies, as forms, address labels and rosters want them."""

from collections.abc import Iterator

from tasksets.ja._family import Family, words
from tasksets.ja._samples import COMPANIES, fill, person
from tasksets.ja._wording import asking, extracting, rewriting, telling
from tasksets.relation import Relation

FULL = "{surname} {given}"
JOINED = "{surname}{given}"
KANA = "{surname_kana} {given_kana}"
ROMAN = "{given_roman} {surname_roman}"
WITH_KANA = f"{FULL}（{KANA}）"
DEPARTMENTS = words("営業部 総務部 人事部 経理部 開発部 広報部 企画部 法務部 製造部 購買部")
TITLES = words("部長 課長 係長 主任 次長 本部長")
LEGAL_FORMS = {"株式会社": "(株)", "有限会社": "(有)", "合同会社": "(同)"}


def relations() -> Iterator[Relation]:
    yield from parts()
    yield from layouts()
    yield from honorifics()
    yield from initials()
    yield from company_forms()
    yield from business_cards()


def reshape(family: Family, name: str, wordings: list[str], given: str, wanted: str) -> Relation:
    pairs = [(fill(given, p), fill(wanted, p)) for p in family.draws(person)]
    return family.ask(name, wordings, pairs)


def parts() -> Iterator[Relation]:
    family = Family("name-part", "Community")
    for name, text, field, given, wanted in (
        ("surname", "氏名", "姓", FULL, "{surname}"),
        ("given", "氏名", "下の名前", FULL, "{given}"),
        ("joined-surname", "空白のない氏名", "名字", JOINED, "{surname}"),
        ("joined-given", "空白のない氏名", "下の名前", JOINED, "{given}"),
        ("kana-surname", "氏名のふりがな", "姓の部分", KANA, "{surname_kana}"),
        ("kana-given", "氏名のふりがな", "名の部分", KANA, "{given_kana}"),
        ("roman-surname", "名・姓の順のローマ字氏名", "姓", ROMAN, "{surname_roman}"),
        ("roman-given", "名・姓の順のローマ字氏名", "名", ROMAN, "{given_roman}"),
        ("roster-kana", "名簿の行", "姓のふりがな", WITH_KANA, "{surname_kana}"),
        ("roster-kanji", "名簿の行", "漢字の氏名", WITH_KANA, FULL),
    ):
        yield reshape(family, name, extracting(text, field), given, wanted)


def layouts() -> Iterator[Relation]:
    family = Family("name-layout", "Community")
    listed = "{surname_roman}, {given_roman}"
    for name, request, given, wanted in (
        ("space", "姓と名の間に半角スペースを入れて", JOINED, FULL),
        ("join", "氏名の空白を詰めて", FULL, JOINED),
        ("swap", "名・姓の順で入力された氏名を姓・名の順に直して", "{given} {surname}", FULL),
        ("form", "姓と名の欄を半角スペースでつないで", "姓：{surname} 名：{given}", FULL),
        ("csv", "氏名を姓と名に分け、半角カンマで区切って", JOINED, "{surname},{given}"),
        ("roman-swap", "ローマ字の氏名を姓が先の順にして", ROMAN, "{surname_roman} {given_roman}"),
        ("citation", "ローマ字の氏名を文献リスト用の「姓, 名」の形にして", ROMAN, listed),
        ("from-citation", "「姓, 名」の形の著者名を「名 姓」の順に戻して", listed, ROMAN),
    ):
        yield reshape(family, name, telling(request), given, wanted)
    people = family.draws(person)
    pairs = [(fill(ROMAN, p), f"{p.surname_roman.upper()} {p.given_roman}") for p in people]
    yield family.ask("official", rewriting("ローマ字の氏名", "「YAMADA Taro」の形"), pairs)


def honorifics() -> Iterator[Relation]:
    family = Family("name-honorific", "Community")
    for name, request, given, wanted in (
        ("sama", "宛名の氏名の後ろに、空白を挟んで「様」を付けて", FULL, FULL + " 様"),
        ("san", "氏名を「名字＋さん」の呼び方にして", FULL, "{surname}さん"),
        ("sensei", "講師の氏名を「名字＋先生」の形にして", FULL, "{surname}先生"),
        ("chan", "園児の名前を「下の名前＋ちゃん」にして", KANA, "{given_kana}ちゃん"),
        ("dono", "表彰状用に、氏名の空白を詰めて「殿」を付けて", FULL, JOINED + "殿"),
    ):
        yield reshape(family, name, telling(request), given, wanted)
    rng = family.rng
    names = [fill(JOINED, p) for p in family.draws(person)]
    pairs = [(name + rng.choice(words("様 さん 殿 先生 氏")), name) for name in names]
    yield family.ask("strip", telling("名前から敬称を取り除いて"), pairs)


def initials() -> Iterator[Relation]:
    family = Family("name-layout", "Other")
    for name, form, wanted in (
        ("dots", "名・姓の順のイニシャル（「T.Y.」の形）", "{given_roman[0]}.{surname_roman[0]}."),
        ("plain", "名・姓の頭文字2文字（「TY」の形）", "{given_roman[0]}{surname_roman[0]}"),
        ("reversed", "姓・名の順の頭文字（「Y・T」の形）", "{surname_roman[0]}・{given_roman[0]}"),
        ("given", "名だけ頭文字の「T. Yamada」の形", "{given_roman[0]}. {surname_roman}"),
        ("surname", "姓だけ頭文字の「Taro Y.」の形", "{given_roman} {surname_roman[0]}."),
        ("paper", "論文の著者表記（「Yamada T」の形）", "{surname_roman} {given_roman[0]}"),
        ("anonymous", "姓の頭文字による匿名表記（「Yさん」の形）", "{surname_roman[0]}さん"),
    ):
        yield reshape(family, name, rewriting("ローマ字の氏名", form), ROMAN, wanted)


def company_forms() -> Iterator[Relation]:
    family = Family("name-company-form", "Economy")
    rng = family.rng
    firms = [
        (rng.choice(["{0}{1}", "{1}{0}"]), rng.choice(list(LEGAL_FORMS)), core)
        for core in COMPANIES
    ]
    full = [shape.format(form, core) for shape, form, core in firms]
    short = [shape.format(LEGAL_FORMS[form], core) for shape, form, core in firms]
    yield from family.both(
        "abbreviate",
        telling("会社名の法人格を(株)(有)(同)の略記にして"),
        telling("会社名の(株)(有)(同)を正式な表記に戻して"),
        zip(full, short, strict=True),
    )
    for name, subject, texts in (("full", "会社名", full), ("short", "略記された取引先名", short)):
        rows = list(zip(texts, firms, strict=True))
        pairs = [(text, core) for text, (_, _, core) in rows]
        yield family.ask(f"{name}-core", telling(f"{subject}から法人格を取り除いて"), pairs)
        pairs = [(text, form) for text, (_, form, _) in rows]
        wordings = asking(f"この{subject}が示す会社の種類", "「株式会社」のように書きます。")
        yield family.ask(f"{name}-form", wordings, pairs)
    before = [("株式会社" + core, "前株") for core in COMPANIES]
    after = [(core + "株式会社", "後株") for core in COMPANIES]
    yield family.ask("position", asking("この社名が「前株」か「後株」か"), before + after)


def business_cards() -> Iterator[Relation]:
    family = Family("name-part", "Economy")
    rng = family.rng
    fields = {"company": "会社名", "department": "部署名", "title": "役職", "person": "氏名"}
    for layout, text, template in (
        ("card", "名刺の表記", "{company} {department} {title} {person}"),
        ("signature", "メールの署名", "{person}（{company}／{department}／{title}）"),
    ):
        for key, field in fields.items():
            cards = [
                {
                    "company": rng.choice(COMPANIES) + "株式会社",
                    "department": rng.choice(DEPARTMENTS),
                    "title": rng.choice(TITLES),
                    "person": fill(JOINED, someone),
                }
                for someone in family.draws(person)
            ]
            pairs = [(template.format_map(card), card[key]) for card in cards]
            yield family.ask(f"{layout}-{key}", extracting(text, field), pairs)
