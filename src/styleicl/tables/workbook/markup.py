"""Editing a part's XML as bytes. A parser would write everything out again, in its own way."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import IO
from xml.etree.ElementTree import Element, XMLPullParser
from xml.sax.saxutils import escape

from openpyxl.utils.cell import column_index_from_string

from styleicl.tables.limits import MAX_XML_BYTES

CHUNK_BYTES = 1 << 20
_PARSED_BYTES = 1 << 16  # at a time, since their elements take much more
_ROW_END = re.compile(rb".*</(?:[\w.-]+:)?(?:row|si)>", re.DOTALL)


class TooLargeError(Exception):
    """The message says what in the workbook is."""


@cache
def tags(name: str) -> re.Pattern[bytes]:
    """Matches the start tags of elements with this name, and their namespace's `prefix`."""
    return re.compile(
        rb"""<(?P<prefix>[\w.-]+:|)(?:%b)(?=[\s/>])(?:[^>"']++|"[^"]*"|'[^']*')*+>"""
        % name.encode()
    )


@cache
def elements(name: str) -> re.Pattern[bytes]:
    """Matches whole elements of a kind that does not nest: the start `tag`, `body` and `end`."""
    body = rb"(?:[^<]++|<!\[CDATA\[.*?\]\]>|<(?!/(?P=prefix)%b\s*>))*+" % name.encode()
    whole = rb"(?P<tag>%b)(?:(?<=/>)|(?P<body>%b)(?P<end></[^>]+>))" % (tags(name).pattern, body)
    return re.compile(whole, re.DOTALL)


@cache
def _attribute(name: str) -> re.Pattern[bytes]:
    return re.compile(rb"""\s%b\s*=\s*["']([^"']*)["']""" % name.encode())


def attribute(tag: bytes, name: str) -> str:
    found = _attribute(name).search(tag)
    return found[1].decode() if found else ""


def with_attribute(tag: bytes, name: str, value: object) -> bytes:
    if found := _attribute(name).search(tag):
        return tag[: found.start(1)] + str(value).encode() + tag[found.end(1) :]
    end = len(tag) - 1 - tag.endswith(b"/>")
    return tag[:end] + f' {name}="{value}"'.encode() + tag[end:]


def edit_tags(xml: bytes, name: str, edit: Callable[[bytes], bytes]) -> bytes:
    return tags(name).sub(lambda found: edit(found[0]), xml)


def escaped(text: str) -> str:
    """As content or as an attribute. Text that looks like a workbook's own `_x000D_` is escaped."""
    text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text).replace("\r", "_x000D_")
    return escape(text, {'"': "&quot;"})


def cells_of(row: re.Match[bytes]) -> Iterator[tuple[int, re.Match[bytes]]]:
    """Each cell with its column, which it may leave unsaid."""
    column = 0
    for cell in elements("c").finditer(row.string, row.end("tag"), row.end()):
        letters = attribute(cell["tag"], "r").rstrip("0123456789")
        column = column_index_from_string(letters) if letters else column + 1
        yield column, cell


def whole_rows(xml: IO[bytes]) -> Iterator[bytes]:
    """A sheet in chunks that end between rows, or the shared strings in chunks between those."""
    rest = b""
    while chunk := xml.read(CHUNK_BYTES):
        if len(rest) > MAX_XML_BYTES:
            raise TooLargeError(
                f"one of its rows or cells is over the limit of {MAX_XML_BYTES / 1e6:.0f} MB"
            )
        found = _ROW_END.match(chunk)
        if found:
            yield rest + found[0]
        rest = chunk[found.end() :] if found else rest + chunk
    yield rest


def parsed(xml: IO[bytes]) -> Iterator[Element]:
    """Each element of a sheet or of the shared strings, as it ends."""
    parser: XMLPullParser[Element] = XMLPullParser()
    for chunk in whole_rows(xml):
        for start in range(0, len(chunk), _PARSED_BYTES):
            parser.feed(chunk[start : start + _PARSED_BYTES])
            yield from (event[-1] for event in parser.read_events())  # type: ignore[misc]
    parser.close()
    yield from (event[-1] for event in parser.read_events())  # type: ignore[misc]
