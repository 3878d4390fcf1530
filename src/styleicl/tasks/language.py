"""Whether a task is in Japanese or in English."""

import re
from collections.abc import Sequence

from styleicl.tables.table import name_key
from styleicl.tasks.task import Example

_JAPANESE = re.compile("[ぁ-ヿ一-鿿ｦ-ﾟ]")
_CODES = {
    **dict.fromkeys(("en", "eng", "english", "英語"), "en"),
    **dict.fromkeys(("ja", "jp", "jpn", "japanese", "日本語"), "ja"),
}


def language_code(name: str) -> str:
    """`ja` for `Japanese`, `JA` or `ja-JP`. Other languages keep the name given."""
    return _CODES.get(name_key(re.split("[-_]", name)[0]), name)


def detect_language(instruction: str, examples: Sequence[Example]) -> str:
    """`ja` if the instruction or half of the examples are written in Japanese, else `en`."""
    in_japanese = sum(bool(_JAPANESE.search(each.input + each.output)) for each in examples)
    is_japanese = len(_JAPANESE.findall(instruction)) > len(instruction) / 4
    return "ja" if is_japanese or 2 * in_japanese >= len(examples) else "en"
