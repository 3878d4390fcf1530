"""Excel's number format codes, cut into sections and tokens."""

import re
from functools import lru_cache
from itertools import pairwise

Section = tuple[str, ...]

# Formats that a workbook names only by number, and that openpyxl lacks or has wrong. Excel shows
# most of them in the reader's locale, which the file does not record: 58 has a Japanese era in
# Tokyo and no year in Beijing. So they get the one form that nobody misreads.
BUILTIN_CODES = {
    **dict.fromkeys((14, *range(27, 37), *range(50, 59), *range(71, 75), 81), "yyyy-mm-dd"),
    **dict.fromkeys((22, 77), "yyyy-mm-dd h:mm"),
    **dict.fromkeys((32, 75), "h:mm"),
    **dict.fromkeys((33, 76), "h:mm:ss"),
    31: 'yyyy"年"m"月"d"日"',
    44: '"$"#,##0.00;"$"(#,##0.00);"$"-',
}

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|g+|e+|a{3,4}|.',
    re.IGNORECASE | re.DOTALL,
)


@lru_cache(maxsize=256)
def sections(code: str) -> tuple[Section, ...]:
    """`0.0;(0.0)` has two sections. One may be empty, and then shows nothing."""
    tokens = _TOKEN.findall(code)
    ends = [-1, *(index for index, token in enumerate(tokens) if token == ";"), len(tokens)]
    return tuple(tuple(tokens[start + 1 : end]) for start, end in pairwise(ends))


def literal(token: str) -> str:
    """What a token shows that stands for no part of the value."""
    if len(token) == 1:
        return token
    match token[0]:
        case '"':
            return token[1:-1]
        case "\\":
            return token[1]
        case "[":  # a currency, as in [$€-407]; else a colour, a condition or a locale
            return token[2:-1].partition("-")[0] if token[1] == "$" else ""
        case "_" | "*":  # padding
            return ""
    return token
