"""A text file's encoding, and its lines, with a clear error where they cannot be read."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from styleicl.console import log
from styleicl.errors import InputError
from styleicl.tables.limits import MAX_DETECTED_BYTES

BOM = "\ufeff"
UNICODE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")  # longest first

_UNDECODED = "\udc80"  # stands for bytes that cannot be decoded, and occurs in no valid text
codecs.register_error("styleicl", lambda error: (_UNDECODED, getattr(error, "end", 0)))


class TextFile(NamedTuple):
    path: Path
    encoding: str
    has_bom: bool

    def lines(self) -> Iterator[str]:
        """The lines with their own line ends, without the byte-order mark."""
        with self.path.open(encoding=self.encoding, errors="styleicl", newline="") as file:
            for number, line in enumerate(file, 1):
                if _UNDECODED in line:
                    raise InputError(
                        f"{self.path}, line {number}: the text is not valid {self.encoding}. "
                        "Name the file's encoding with --encoding, or save it again as UTF-8."
                    )
                yield line.removeprefix(BOM) if number == 1 else line


def open_text(path: Path, encoding: str | None = None) -> TextFile:
    with path.open("rb") as file:
        content = file.read(min(path.stat().st_size, MAX_DETECTED_BYTES))
    named = _checked(encoding) if encoding else None
    for marked in UNICODE_ENCODINGS:  # the copy gets the same mark
        if content.startswith(BOM.encode(marked)):  # proof, where an option may be for other files
            return TextFile(path, marked, has_bom=True)
    return TextFile(path, named or _detected(path, content), has_bom=False)


def _checked(encoding: str) -> str:
    try:
        "".encode(encoding)
    except (LookupError, ValueError):
        raise InputError(
            f"Unknown encoding {encoding!r}. Give --encoding a name such as utf-8, cp1252 or cp932."
        ) from None
    name = codecs.lookup(encoding).name
    # These three would add a byte-order mark of their own on writing.
    return {"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}.get(name, name)


def _detected(path: Path, content: bytes) -> str:
    import chardet

    # Text in another encoding seldom forms UTF-8 by chance, so this is UTF-8 with a damaged line.
    as_utf8 = content.decode(errors="replace")
    if len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) > 4 * as_utf8.count("\ufffd"):
        return "utf-8"
    encoding = chardet.detect(
        content, max_bytes=MAX_DETECTED_BYTES, compat_names=False, prefer_superset=False
    )["encoding"]
    if encoding is None:
        raise InputError(
            f"{path}: this is not a text file. Save it as CSV, xlsx, JSON, JSON Lines or Parquet, "
            "or name its encoding with --encoding."
        )
    if encoding in ("ascii", "utf-8"):
        return "utf-8"
    word = re.search(
        r'(?<![^\s,;"])[^\s,;"]{0,20}[^\0-\x7f][^\s,;"]{0,20}|$', content.decode(encoding, "ignore")
    )
    shown = f", which gives {word[0]!r}" if word and word[0] else ""
    log.warning(
        f"{path} is not UTF-8 and was read as {encoding}{shown}. "
        "If that is wrong, name the encoding with --encoding."
    )
    return encoding
