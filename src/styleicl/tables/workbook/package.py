"""The zip file of XML parts that a workbook is, in its ordinary or its Strict form."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.escape import unescape

from styleicl.errors import InputError
from styleicl.tables.limits import (
    FREE_UNPACKED_BYTES,
    MAX_UNPACKED_WORKBOOK_BYTES,
    MAX_WORKBOOK_GROWTH,
    MAX_XML_BYTES,
)
from styleicl.tables.workbook.format_codes import BUILTIN_CODES
from styleicl.tables.workbook.markup import TooLargeError, parsed


class Package:
    def __init__(self, path: Path) -> None:
        self.path = path
        with self.opened() as archive:
            main = related(archive, "", "officeDocument").values()
            self.part = next(iter(main), "xl/workbook.xml")
            if not (self.part in archive.namelist() and self.part.endswith(".xml")):
                raise InputError(f"{path} is a zip file, not xlsx. Unpack it or save it as xlsx.")
            usual = max(FREE_UNPACKED_BYTES, MAX_WORKBOOK_GROWTH * path.stat().st_size)
            limit = min(usual, MAX_UNPACKED_WORKBOOK_BYTES)
            if (size := sum(part.file_size for part in archive.infolist())) > limit:
                raise InputError(
                    f"{path} unpacks to {size / 1e6:,.0f} MB, over the limit of "
                    f"{limit / 1e6:,.0f} MB for a file of its size. Save the sheet as CSV."
                )
            book = read_part(archive, self.part)
            if not book.tag.endswith("}workbook"):
                raise InputError(f"{path} is a document, not a workbook. Save its table as xlsx.")
            parts = related(archive, self.part, "worksheet")
            self.sheets: dict[str, str] = {}  # the part of each title
            self.visible: list[str] = []
            for sheet in book.iterfind("{*}sheets/*"):
                link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
                if link in parts:  # else it is a chart
                    self.sheets[sheet.attrib["name"]] = parts[link]
                    if sheet.get("state", "visible") == "visible":
                        self.visible.append(sheet.attrib["name"])
            is_1904 = any(each.get("date1904") in ("1", "true") for each in book)
            self.epoch = MAC_EPOCH if is_1904 else WINDOWS_EPOCH

            self.strings: list[str] = []
            linked = related(archive, self.part, "sharedStrings").values()
            for part in linked or {"xl/sharedStrings.xml"}.intersection(archive.namelist()):
                for element in parsed(archive.open(part)):
                    if element.tag.endswith("}si"):
                        self.strings.append(rich_text(element))
                        element.clear()

            self.formats: dict[str, str] = {}  # the number format of each style
            self.style_parts = list(related(archive, self.part, "styles").values())
            for part in self.style_parts:
                styles = read_part(archive, part)
                codes = BUILTIN_FORMATS | BUILTIN_CODES
                for code in styles.iterfind("{*}numFmts/*"):
                    codes[int(code.attrib["numFmtId"])] = code.get("formatCode") or "General"
                for index, style in enumerate(styles.iterfind("{*}cellXfs/*")):
                    self.formats[str(index)] = codes.get(int(style.get("numFmtId", 0)), "General")

    @contextmanager
    def opened(self) -> Iterator[ZipFile]:
        try:
            with ZipFile(self.path) as archive:
                yield archive
        except (InputError, MemoryError):
            raise
        except TooLargeError as error:
            raise InputError(
                f"{self.path} is not read, as {error}. Save the sheet as CSV."
            ) from None
        except Exception as error:  # zip, zlib, XML and a missing part share no other base class
            raise InputError(
                f"{self.path}: the workbook is damaged ({error}). "
                "Open it in a spreadsheet and save again."
            ) from error


def read_part(archive: ZipFile, part: str) -> Element:
    if archive.getinfo(part).file_size > MAX_XML_BYTES:
        raise TooLargeError(f"its part {part} is over the limit of {MAX_XML_BYTES / 1e6:.0f} MB")
    return fromstring(archive.read(part))


def related(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    """The parts of one kind that a part links to, by the link's id."""
    folder, name = posixpath.split(part)
    links, names = posixpath.join(folder, "_rels", f"{name}.rels"), set(archive.namelist())
    targets = {
        link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))
        for link in (read_part(archive, links) if links in names else ())
        if link.attrib["Type"].endswith(f"/{kind}")
    }
    return {link: target[1:] for link, target in targets.items() if target[1:] in names}


def rich_text(element: Element) -> str:
    """The text of a string's runs, without its furigana."""
    runs = [run for run in element if not run.tag.endswith("}rPh")]
    return decoded("".join([t.text or "" for r in runs for t in r.iter() if t.tag[-2:] == "}t"]))


def decoded(text: str) -> str:
    """Workbooks spell some characters as `_x000D_`, and an emoji as two such halves."""
    if "_x" in text:
        text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n")
