"""Finding the formulas that depend on filled cells, and dropping their outdated results.

Excel obeys a workbook's request to calculate on opening. LibreOffice calculates only formulas that
have no saved result, and pandas would read the outdated one. Dependencies are followed by whole
columns, so a formula may lose a result that was still right, which costs only its calculation.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple
from xml.sax.saxutils import unescape
from zipfile import ZipFile

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError
from openpyxl.utils.cell import range_boundaries

from styleicl.tables.workbook.markup import attribute, cells_of, elements, whole_rows
from styleicl.tables.workbook.package import Package, decoded, read_part, related
from styleicl.tables.workbook.ranges import MAX_COLUMNS

_UNKNOWN = 10 * MAX_COLUMNS  # as the last column, it marks a place that a formula computes
_HAS_FORMULA = re.compile(rb"f(?<=[<:]f)[\s>]")
_ROW_NUMBER = re.compile(rb"(?<![\w'])(\$?[A-Z]{1,3}\$?)\d+(?![\w!' \[\]])")
_COMPUTES_A_PLACE = re.compile(r"INDIRECT\(|OFFSET\(|:", re.IGNORECASE)


class Columns(NamedTuple):
    part: str
    first: int = 1
    last: int = MAX_COLUMNS


Key = tuple[str, int, bytes]  # a sheet's part, a column, and a formula without its row numbers


class Formulas:
    def __init__(
        self,
        package: Package,
        archive: ZipFile,
        part: str,
        filled: Collection[int],
        read: Collection[int],
    ) -> None:
        """The answers were made from the columns that were `read`, so those keep their results."""
        self._sheets = {title.casefold(): each for title, each in package.sheets.items()}
        self._anywhere = [Columns(each, 1, _UNKNOWN) for each in package.sheets.values()]
        self._names: dict[str, list[str]] = {}
        for name in read_part(archive, package.part).iterfind("{*}definedNames/*"):
            self._names.setdefault(name.get("name", "").casefold(), []).append(name.text or "")
        self._tables: dict[str, tuple[Columns, list[str]]] = {}
        for each in package.sheets.values():
            for table in (read_part(archive, p) for p in related(archive, each, "table").values()):
                names = [decoded(c.get("name", "")) for c in table.iterfind("{*}tableColumns/*")]
                area = _columns(each, table.attrib["ref"])
                self._tables[table.get("displayName", "").casefold()] = area, names

        found = self._all(archive)
        self.exist = bool(found)
        kept = [Columns(part, column, column) for column in read]
        for key, (own, used) in found.items():
            if _overlap([own], kept):  # only a place that a formula names is sure to be read
                found[key] = own, [each for each in used if each.last < _UNKNOWN]
        self._outdated: set[Key] = set()
        changed = {Columns(part, column, column) for column in filled}
        while changed:
            hit = [key for key, (_, used) in found.items() if _overlap(used, changed)]
            self._outdated.update(hit)
            changed = {found.pop(key)[0] for key in hit}
        self.outdated_parts = {key[0] for key in self._outdated}

    def without_outdated_results(self, part: str, xml: bytes) -> bytes:
        """`xml` is whole rows of the sheet in `part`."""
        pieces, position = [], 0
        for key, cell, _ in _formulas_in(part, xml) if part in self.outdated_parts else ():
            if key in self._outdated and (result := elements("v").search(xml, *cell.span())):
                pieces.append(xml[position : result.start()])
                position = result.end()
        return b"".join([*pieces, xml[position:]])

    def _all(self, archive: ZipFile) -> dict[Key, tuple[Columns, list[Columns]]]:
        """The columns that each kind of formula fills, and those that it reads."""
        found: dict[Key, tuple[Columns, list[Columns]]] = {}
        for part in self._sheets.values():
            with archive.open(part) as xml:
                chunks = filter(_HAS_FORMULA.search, whole_rows(xml))
                for key, _, formula in (f for chunk in chunks for f in _formulas_in(part, chunk)):
                    if key not in found:
                        ref, column = attribute(formula["tag"], "ref"), key[1]
                        own = _columns(part, ref) if ref else Columns(part, column, column)
                        text = unescape(
                            (formula["body"] or b"").decode(), {"&quot;": '"', "&apos;": "'"}
                        )
                        reach = own.last - own.first  # a shared formula moves with its cell
                        used = [c._replace(last=c.last + reach) for c in self._read_by(part, text)]
                        found[key] = own, used
        return found

    def _read_by(self, part: str, formula: str, within: tuple[str, ...] = ()) -> Iterator[Columns]:
        try:
            tokens = Tokenizer(f"={formula}").items
        except (TokenizerError, IndexError):
            tokens = []
            yield from self._anywhere
        for token in tokens:
            if token.type == Token.FUNC and _COMPUTES_A_PLACE.search(token.value):
                yield from self._anywhere
            elif token.subtype == Token.RANGE:
                yield from self._meant_by(part, token.value, within)

    def _meant_by(self, part: str, reference: str, within: tuple[str, ...]) -> Iterator[Columns]:
        name, _, selection = reference.casefold().partition("[")
        title, _, place = reference.rpartition("!")
        title = title.removeprefix("'").removesuffix("'").replace("''", "'").casefold()
        if name in self._tables:
            area, names = self._tables[name]
            selection = "[" + re.sub("'(.)", r"\1", selection)
            named = [
                n for n, each in enumerate(names, area.first) if f"[{each.casefold()}]" in selection
            ]
            yield Columns(area.part, min(named), max(named)) if named else area
        elif (name := place.casefold()) in self._names:
            for formula in self._names[name] if name not in within else ():
                yield from self._read_by(part, formula, (*within, name))
        elif not title.startswith("[") and not name.startswith(("_xlpm.", "#")):
            try:  # the line above leaves out other files, LET's variables and broken references
                yield _columns(self._sheets[title] if title else part, place)
            except (KeyError, ValueError):  # such as a range over several sheets
                yield from self._anywhere


def _formulas_in(part: str, xml: bytes) -> Iterator[tuple[Key, re.Match[bytes], re.Match[bytes]]]:
    """Each formula's key, cell and element. The cells of a shared formula have one key."""
    for row in elements("row").finditer(xml):
        for column, cell in cells_of(row) if _HAS_FORMULA.search(row[0]) else ():
            if formula := elements("f").search(xml, *cell.span()):
                if shared := attribute(formula["tag"], "si"):
                    yield (part, 0, shared.encode()), cell, formula
                else:
                    yield (
                        (part, column, _ROW_NUMBER.sub(rb"\1", formula["body"] or b"")),
                        cell,
                        formula,
                    )


def _columns(part: str, ref: str) -> Columns:
    first, _, last, _ = range_boundaries(ref)
    return Columns(part, first or 1, last or MAX_COLUMNS)


def _overlap(these: Collection[Columns], those: Collection[Columns]) -> bool:
    return any(
        a.part == b.part and a.first <= b.last and b.first <= a.last for a in these for b in those
    )
