"""Kana, character widths and numerals."""

import unicodedata

_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TO_HIRAGANA = {wide: code for code, wide in _TO_KATAKANA.items()}
_TO_FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}
_TO_HALF_KANA = {
    ord(unicodedata.normalize("NFKC", chr(code))): code for code in range(0xFF61, 0xFFA0)
}
KANJI_DIGITS = "〇一二三四五六七八九"


def katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def full_width(text: str) -> str:
    return text.translate(_TO_FULL_WIDTH)


def half_width_kana(text: str) -> str:
    return unicodedata.normalize("NFD", text).translate(_TO_HALF_KANA)


def kanji_digits(text: str) -> str:
    """Digit by digit, as in vertical writing: 205 is 二〇五."""
    return text.translate(str.maketrans("0123456789", KANJI_DIGITS))


def kanji_number(number: int) -> str:
    """With place words, for 1 to 99,999,999: 205 is 二百五."""
    text = ""
    if number >= 10_000:
        text = kanji_number(number // 10_000) + "万"
    for place, word in ((1000, "千"), (100, "百"), (10, "十"), (1, "")):
        if digit := number // place % 10:
            text += ("" if digit == 1 and word else KANJI_DIGITS[digit]) + word
    return text


def decimal(number: float) -> str:
    """Without trailing zeros or the noise of binary fractions."""
    return f"{number:.6f}".rstrip("0").rstrip(".")
