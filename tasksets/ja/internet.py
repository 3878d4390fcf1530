"""E-mail addresses, URLs, file names, paths, codes and logs."""

from collections.abc import Iterator
from random import Random

from tasksets.ja._family import Family, words
from tasksets.ja._samples import day, person
from tasksets.ja._wording import extracting, telling
from tasksets.relation import Relation

Values = dict[str, str]
DOMAINS = [
    host + domain
    for host in ("", "mail.", "shop.", "news.")
    for domain in words("example.com example.jp example.co.jp example.net example.org")
]
DOCUMENTS = words("議事録 見積書 請求書 企画書 報告書 名簿 予算案 契約書 日程表 納品書 提案書 日報")


def relations() -> Iterator[Relation]:
    yield from emails()
    yield from urls()
    yield from files()
    yield from codes()
    yield from logs()


def values(rng: Random) -> Values:
    someone, when = person(rng), day(rng, 2020, 2026)
    given, surname = someone.given_roman.lower(), someone.surname_roman.lower()
    return {
        "name": someone.surname + someone.given,
        "surname": someone.surname,
        "first": given,
        "last": surname,
        "user": rng.choice([surname, f"{given}.{surname}", f"{given[0]}-{surname}"]),
        "domain": rng.choice(DOMAINS),
        "section": rng.choice(words("news products blog help recruit event shop company faq")),
        "page": rng.choice(words("index about access price contact guide detail list map")),
        "id": str(rng.randint(100, 9999)),
        "query": rng.choice(words("天気 ラーメン 温泉 求人 家計簿 花粉 新幹線 弁当 地図 映画")),
        "document": rng.choice(DOCUMENTS),
        "date": f"{when:%Y%m%d}",
        "version": str(rng.randint(1, 12)),
        "extension": rng.choice(words("pdf xlsx docx pptx csv txt")),
        "top": rng.choice(words("営業部 総務部 経理部 人事部 開発部 広報部 企画部")),
        "folder": rng.choice(words("下書き 提出済み 社外用 控え 確認中 保管 会議用")),
        "letters": rng.choice(words("TS KB MX PC LD BG WT SH CP")),
        "colour": rng.choice(words("BLK WHT RED BLU GRN NVY GRY")),
        "size": rng.choice(words("XS S M L XL")),
        "year": str(when.year),
        "minor": str(rng.randint(0, 15)),
        "patch": str(rng.randint(0, 9)),
        "time": f"{rng.randint(0, 23):02}:{rng.randint(0, 59):02}:{rng.randint(0, 59):02}",
        "level": rng.choice(words("INFO WARN ERROR DEBUG")),
        "event": rng.choice(words("接続を開始 設定を読み込み 応答を待機 再試行します 同期を中断")),
        "ip": f"{rng.choice(['192.0.2', '198.51.100', '203.0.113'])}.{rng.randint(1, 254)}",
        "method": rng.choice(words("GET POST PUT HEAD")),
        "status": rng.choice(words("200 301 302 403 404 500 503")),
    }


def reshape(family: Family, name: str, wordings: list[str], given: str, wanted: str) -> Relation:
    pairs = [(given.format_map(row), wanted.format_map(row)) for row in family.draws(values)]
    return family.ask(name, wordings, pairs)


def pick(family: Family, name: str, text: str, given: str, /, **fields: str) -> Iterator[Relation]:
    """One relation for each field of a template."""
    for key, field in fields.items():
        yield reshape(family, f"{name}-{key}", extracting(text, field), given, f"{{{key}}}")


def emails() -> Iterator[Relation]:
    family = Family("identifier-part", "Internet")
    address, header = "{user}@{domain}", "{name} <{user}@{domain}>"
    yield from pick(family, "plain", "メールアドレス", address, user="@より前", domain="ドメイン")
    yield from pick(family, "header", "差出人欄", header, name="表示名", domain="ドメイン名")
    yield reshape(
        family, "header-user", extracting("宛先欄", "アドレスのユーザー名"), header, "{user}"
    )
    staff = "{first}.{last}@example.co.jp"
    yield from pick(family, "staff", "「名.姓」形式のアドレス", staff, first="名", last="姓")
    sentence = "ご不明な点は{last}@example.jpまでお問い合わせください。"
    yield reshape(family, "notice", extracting("案内文", "アドレス"), sentence, "{last}@example.jp")

    family = Family("identifier-rewrite", "Internet")
    short = "{last}@example.jp"
    for name, request, given, wanted in (
        ("complete", "ユーザー名に「@example.jp」を付けて", "{user}", "{user}@example.jp"),
        ("star", "迷惑メール対策の「★」を「@」に戻して", "{last}★{domain}", "{last}@{domain}"),
        ("hide", "アドレスの「@」を「[at]」に置き換えて", short, "{last}[at]example.jp"),
        ("move", "ドメインをexample.comに変更して", address, "{user}@example.com"),
        ("link", "アドレスの先頭に「mailto:」を付けて", short, "mailto:" + short),
        ("mask", "@より前を、最初の1文字と「***」に置き換えて", address, "{user[0]}***@{domain}"),
    ):
        yield reshape(family, name, telling(request), given, wanted)


def urls() -> Iterator[Relation]:
    family = Family("identifier-part", "Internet")
    page = "https://{domain}/{section}/{page}.html"
    yield from pick(family, "page", "URL", page, domain="ホスト名", section="ディレクトリ名")
    yield reshape(family, "file", extracting("URL", "末尾のファイル名"), page, "{page}.html")
    yield reshape(
        family, "path", extracting("URL", "「/」で始まるパス"), page, "/{section}/{page}.html"
    )
    yield reshape(
        family, "origin", extracting("URL", "先頭からホスト名まで"), page, "https://{domain}"
    )
    search = "https://{domain}/search?q={query}&page={version}"
    yield from pick(family, "search", "検索結果のURL", search, query="検索語", version="ページ番号")
    article = "https://{domain}/{section}/{id}#{page}"
    yield from pick(family, "article", "記事のURL", article, id="記事番号", page="「#」より後ろ")


def files() -> Iterator[Relation]:
    family = Family("identifier-part", "Smart Devices")
    plain, stem = "{document}_{date}.{extension}", "{document}_{date}"
    yield from pick(
        family,
        "dated",
        "ファイル名",
        plain,
        extension="拡張子（ドットなし）",
        date="8桁の日付",
        document="書類の名前",
    )
    yield reshape(family, "stem", telling("ファイル名から拡張子を取り除いて"), plain, stem)
    draft = "{document}_{surname}_v{version}.{extension}"
    yield from pick(family, "draft", "ファイル名", draft, surname="作成者", version="版の数字")
    path = "/共有/{top}/{folder}/{document}.{extension}"
    yield from pick(
        family, "path", "パス", path, folder="ファイルの直上のフォルダー名", top="部署名"
    )
    yield reshape(
        family, "base", extracting("パス", "拡張子付きのファイル名"), path, "{document}.{extension}"
    )

    family = Family("identifier-rewrite", "Smart Devices")
    for name, request, given, wanted in (
        ("pdf", "ファイル名の拡張子をpdfに変えて", stem + ".docx", stem + ".pdf"),
        ("final", "拡張子の前に「_確定」を付けて", plain, stem + "_確定.{extension}"),
        ("backup", "ファイル名の末尾に「.bak」を足して", plain, plain + ".bak"),
        ("old", "ファイル名の先頭に「旧_」を付けて", plain, "旧_" + plain),
        ("spaces", "ファイル名の空白をアンダースコアにして", plain.replace("_", " "), plain),
        (
            "date-first",
            "ファイル名の日付と書類名を入れ替えて",
            plain,
            "{date}_{document}.{extension}",
        ),
        ("copy", "ファイル名から「 - コピー」を消して", stem + " - コピー.{extension}", plain),
    ):
        yield reshape(family, name, telling(request), given, wanted)


def codes() -> Iterator[Relation]:
    family = Family("identifier-part", "Economy")
    yield from pick(
        family,
        "sku",
        "商品コード（分類-番号-色-サイズ）",
        "{letters}-{id}-{colour}-{size}",
        letters="分類",
        id="番号",
        colour="色の記号",
        size="サイズ",
    )
    yield from pick(
        family, "invoice", "請求書番号", "INV-{year}-{id}", year="発行年", id="末尾の連番"
    )
    yield from pick(
        family,
        "release",
        "バージョン表記",
        "v{version}.{minor}.{patch}",
        version="メジャー番号（最初の数）",
        minor="マイナー番号（2番目の数）",
        patch="パッチ番号（最後の数）",
    )


def logs() -> Iterator[Relation]:
    family = Family("field-extraction", "Internet")
    yield from pick(
        family,
        "app",
        "アプリのログ",
        "{time} [{level}] user={last} {event}",
        time="時刻",
        level="ログレベル",
        last="ユーザー名",
        event="日本語のメッセージ",
    )
    yield from pick(
        family,
        "access",
        "アクセスログ",
        "{ip} {method} /{section}/{page} {status} {id}ms",
        ip="IPアドレス",
        method="HTTPメソッド",
        status="ステータスコード",
        id="応答時間の数値",
    )
