"""Styles for number formats that a new column needs, added after the workbook's own."""

import re

from styleicl.tables.workbook.formatted import Style
from styleicl.tables.workbook.markup import attribute, elements, escaped, tags, with_attribute
from styleicl.tables.workbook.package import Package

FIRST_CUSTOM_FORMAT = 164


class AddedStyles:
    def __init__(self, package: Package) -> None:
        self._package = package
        self.codes: list[str] = []

    def style_for(self, code: str) -> Style | None:
        """None if the workbook has no styles to add to."""
        if code == "General":
            return Style()
        if not self._package.formats:
            return None
        self.codes += [] if code in self.codes else [code]
        return Style(str(len(self._package.formats) + self.codes.index(code)), code)

    def in_styles(self, xml: bytes) -> bytes:
        used = (int(attribute(tag[0], "numFmtId")) for tag in tags("numFmt").finditer(xml))
        numbers = range(first := max([FIRST_CUSTOM_FORMAT - 1, *used]) + 1, first + len(self.codes))
        if not tags("numFmts").search(xml):  # the schema puts them first
            xml = tags("styleSheet").sub(rb"\g<0><\g<prefix>numFmts/>", xml, count=1)
        codes = zip(numbers, map(escaped, self.codes), strict=True)
        xml = _appended(
            xml, "numFmts", [f'numFmt numFmtId="{n}" formatCode="{c}"' for n, c in codes]
        )
        plain = 'fontId="0" fillId="0" borderId="0" applyNumberFormat="1"'
        return _appended(xml, "cellXfs", [f'xf numFmtId="{number}" {plain}' for number in numbers])


def _appended(xml: bytes, name: str, children: list[str]) -> bytes:
    def extended(found: re.Match[bytes]) -> bytes:
        prefix = found["prefix"].decode()
        body = (found["body"] or b"") + "".join(f"<{prefix}{each}/>" for each in children).encode()
        size = len(tags(children[0].split()[0]).findall(body))
        tag = with_attribute(found["tag"], "count", size).replace(b"/>", b">")
        return tag + body + f"</{prefix}{name}>".encode()

    return elements(name).sub(extended, xml, count=1)
