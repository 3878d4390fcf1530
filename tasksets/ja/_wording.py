"""Polite, plain and exam-style wordings of one request. A `note` settles the answer's form."""

from collections.abc import Iterable

from tasksets.dealing import position


def asking(what: str, note: str = "") -> list[str]:
    """For a noun phrase, such as この国の通貨."""
    endings = ["を答えてください。", "を書きなさい。", "を教えて。", "は？", "を答えよ。"]
    endings += ["を教えてください。", "を書いてください。"]
    phrases = [what]
    # 次の日 would be read as "the next day".
    if what.startswith("この") and not what.startswith(("この日の", "この日を")):
        phrases.append("次の" + what.removeprefix("この"))
    return _shuffled(phrase + ending + note for phrase in phrases for ending in endings)


def rewriting(subject: str, form: str, note: str = "") -> list[str]:
    """For putting a subject (日付) into a form (和暦)."""
    comma = "、" if "を" in form else ""  # keeps two を apart
    wordings = [
        f"{subject}を{comma}{form}に直してください。",
        f"次の{subject}を{comma}{form}に書き換えなさい。",
        f"この{subject}を{comma}{form}にして。",
        f"{subject}を{comma}{form}に変換してください。",
        f"この{subject}を{comma}{form}にするとどうなりますか。",
        f"以下の{subject}を{comma}{form}に直しなさい。",
        f"次の{subject}を{comma}{form}にしてください。",
    ]
    return _shuffled(wording + note for wording in wordings)


def telling(request: str, note: str = "") -> list[str]:
    """For a request that ends in the te-form, such as 空白を取り除いて."""
    return _shuffled(request + ending + note for ending in ("ください。", "。", "もらえますか。"))


def extracting(text: str, field: str, note: str = "") -> list[str]:
    """For copying a field (宛先) out of a text (メール)."""
    wordings = [
        f"{text}から{field}を抜き出してください。",
        f"次の{text}から、{field}だけを取り出しなさい。",
        f"この{text}にある{field}をそのまま書いて。",
        f"{text}の中の{field}を抽出してください。",
    ]
    return _shuffled(wording + note for wording in wordings)


def choosing(subject: str, labels: Iterable[str], rule: str = "") -> list[str]:
    """For a closed set of labels, after the rule that decides between them."""
    quoted = [f"「{label}」" for label in labels]
    listed, which = "".join(quoted), "どちら" if len(quoted) == 2 else "どれ"
    wordings = [
        f"この{subject}は{listed}の{which}ですか。",
        f"次の{subject}を{listed}のいずれかに分類してください。",
        f"{subject}が{listed}の{which}に当たるか答えなさい。",
        f"この{subject}は{listed}の{which}？",
        f"次の{subject}に当てはまるものを{listed}から選べ。",
    ]
    return _shuffled(rule + wording for wording in wordings)


def _shuffled(wordings: Iterable[str]) -> list[str]:
    # A short relation uses only the first few, which should not always be the same ones.
    return sorted(wordings, key=position)
