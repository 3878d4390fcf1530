"""Copying a table's file, with new cells spliced in."""

import errno
import os
import stat
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from styleicl.errors import InputError
from styleicl.runs.atomic import atomic_path
from styleicl.tables.delimited.reader import DelimitedTable
from styleicl.tables.delimited.writer import DelimitedWriter
from styleicl.tables.json.reader import JsonTable
from styleicl.tables.json.writer import JsonWriter
from styleicl.tables.opening import TABLE_SUFFIXES
from styleicl.tables.parquet.reader import ParquetTable
from styleicl.tables.parquet.writer import ParquetWriter
from styleicl.tables.table import Table
from styleicl.tables.writer import Answers, Changes, ColumnType, FileWriter


def write_filled(
    table: Table,
    destination: str | os.PathLike[str],
    answers: Answers,
    *,
    added_columns: Mapping[str, ColumnType] | None = None,
    overwrite: bool = True,
    **changes: Any,
) -> list[str]:
    """Write a copy of the table's file, and return notes on answers that it could not take as is.

    `answers` has one item for each of `table.rows()`: new cells by column, or None. A new cell of
    None clears the old one. `added_columns` and `changes` are the fields of `Changes`, whose
    `on_refusal` hears of a row that cannot take its answer before the next answer is drawn.
    """
    check_destination(table, destination)
    writer = _writer_for(table)(table, Changes(added_columns or {}, **changes))
    try:
        with atomic_path(os.path.realpath(destination), overwrite=overwrite) as temporary:
            _check_unchanged(table)
            create_like(temporary, table.path, Path(destination))
            writer.write(temporary, answers)
            _check_unchanged(table)
    except FileExistsError:
        raise InputError(
            f"{destination} appeared during the run. Move it and run the same command, "
            "or pass --overwrite."
        ) from None
    except OSError as error:
        raise _unwritable(Path(destination), error) from error
    return writer.notes()


def write_side_file(path: Path, text: str, sources: Iterable[Path] = ()) -> None:
    """Whole or not at all, in UTF-8, and for no one who may not read the `sources`."""
    with atomic_path(os.path.realpath(path)) as temporary:
        create_like(temporary, *sources, path)
        temporary.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")


def check_side_file(path: Path, flag: str, others: Sequence[Path], *, overwrite: bool) -> None:
    """Fail now if `write_side_file` should not write there. `others` are read or written too."""
    same = (path.samefile(p) for p in others if path.exists() and p.exists())
    if path.resolve() in [other.resolve() for other in others] or any(same):
        raise InputError(f"{path} is read or written for another purpose too. Change {flag}.")
    if not path.resolve().parent.is_dir():
        raise InputError(f"There is no folder {path.parent}. Create it, or change {flag}.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a folder or a device. Give {flag} the name of a file.")
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists already. Change {flag}, or pass --overwrite.")


def create_like(path: Path, *sources: Path) -> None:
    """Create an empty file that nobody may read or write who may not do so in each source."""
    found = [source.stat() for source in sources if source.exists()]
    mode = 0o666
    for status in found:
        mode &= status.st_mode | 0o600
    path.touch(mode, exist_ok=False)
    if groups := {status.st_gid for status in found} - {path.stat().st_gid}:
        made = path.stat().st_mode
        path.chmod(made & (0o707 | (made & 0o7) << 3))  # another group gets what all others do
        with suppress(OSError):  # unless the user can hand it to the sources' group
            if len(groups) == 1 and all(status.st_gid in groups for status in found):
                os.chown(path, -1, *groups)
                path.chmod(made)


def check_destination(
    table: Table, destination: str | os.PathLike[str], also_read: Iterable[Path] = ()
) -> None:
    """Fail now, rather than after the work, if `write_filled` could not write there."""
    path = Path(destination)
    try:
        if path.exists():
            _check_existing(path, [table.path, *also_read])
        with tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent):
            pass
    except OSError as error:
        raise _unwritable(path, error) from error

    suffix, suffixes = path.suffix.lower(), _writer_for(table).suffixes
    if table.path.suffix.lower() == ".xlsm":  # Excel will not open its copy as an .xlsx
        suffixes = ()
    if suffix in TABLE_SUFFIXES and suffix not in (*suffixes, table.path.suffix.lower()):
        raise InputError(
            f"{path}: the copy has the format of {table.path}. "
            f"Give --output a name that ends in {table.path.suffix or suffixes[0]}."
        )


def _check_existing(path: Path, inputs: Iterable[Path]) -> None:
    if any(map(path.samefile, inputs)):
        raise InputError(
            f"{path} is the input or another file that is read, and those are never overwritten. "
            "Change --output."
        )
    if not path.is_file():
        raise InputError(f"{path} is a folder or a device. Give --output the name of a file.")
    if not path.stat().st_mode & stat.S_IWUSR:  # a rename would not mind
        raise InputError(f"{path} is read-only. Allow writing to it, or change --output.")
    for lock in (f"~${path.name}", f".~lock.{path.name}#"):  # Excel's and LibreOffice's
        if os.path.lexists(path.with_name(lock)):
            raise InputError(
                f"{path} is open in a spreadsheet. Close it or change --output; "
                f"if it is not open, delete the leftover file {lock}."
            )
    path.open("r+b").close()  # on Windows this fails while another program holds the file


def _check_unchanged(table: Table) -> None:
    status = table.path.stat() if table.path.exists() else None
    if status is None or table.stamp != (status.st_size, status.st_mtime_ns):
        raise InputError(
            f"{table.path} changed after it was read, so answers could land in the wrong rows. "
            "Run the command again."
        )


def _writer_for(table: Table) -> type[FileWriter]:
    match table:
        case DelimitedTable():
            return DelimitedWriter
        case JsonTable():
            return JsonWriter
        case ParquetTable():
            return ParquetWriter

    from styleicl.tables.workbook.writer import WorkbookWriter

    return WorkbookWriter


def _unwritable(path: Path, error: OSError) -> InputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        problem = "the disk is full. Free some space"
    elif error.errno in (errno.ENOENT, errno.ENOTDIR):
        problem = f"there is no folder {path.parent}. Create it"
    else:
        problem = f"{error.strerror or error}. Check permissions and close it in other programs"
    return InputError(f"{path} cannot be written: {problem}, or change --output.")
