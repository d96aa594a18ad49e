"""The tables in a text file or a workbook. Class lists and results are both read through here."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from multiwidgets.common.checks import listed, short_repr

from .answer_csv import BOM, MAX_BYTES
from .tables import MAX_COLUMNS, NotATable, Row, rows_in, within_limit

MAX_CELLS = 25_000_000  # in a workbook, with the empty ones between those that are filled
AS_CSV = "save it as CSV UTF-8"

_LAST_ROW = 1_048_576  # in Excel
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# On a few names chardet takes Windows-1252 for any of these, so they are read only when asked for.
# Its own `include_encodings` is not in the chardet 5 that Colab has already imported.
_NEVER_GUESSED = [
    *(f"{kind}{n}" for kind in ("cp", "ibm", "windows-") for n in range(1251)),
    *(f"{kind}{n}" for kind in ("cp", "windows-") for n in range(1253, 1259)),
    *(f"{kind}{n}" for kind in ("iso-8859-", "iso8859-") for n in range(1, 17)),
    *("macgreek", "maciceland", "maclatin2", "macroman", "macturkish", "hp-roman8", "tis-620"),
    *("big5", "euc-jp", "euc-kr", "gb18030", "johab", "shift_jis", "koi8-r", "koi8-t", "koi8-u"),
]


class Table(NamedTuple):
    rows: list[Row]
    title: str = ""  # of a workbook's sheet
    is_guessed: bool = False  # it is not Unicode, so its letters may be wrong
    ends_in_line: bool = False  # with no line break, as a download that was cut short does


def tables_in(
    content: bytes, encoding: str | None = None, most_cells: int = MAX_CELLS
) -> list[Table]:
    """Return a text's one table, or one for each sheet. A fault is a ValueError with its cause."""
    if content.startswith(_OLD_OFFICE):
        raise ValueError(f"it is an old or locked workbook, or a document; open it and {AS_CSV}")
    is_word = content.startswith(_ZIP) and b"word/document" in content
    if is_word or content.startswith((b"%PDF", b"{\\rtf")):
        raise NotATable(f"it is a PDF or a document; copy its table to a spreadsheet, and {AS_CSV}")
    if content.startswith(_ZIP):
        return _sheets(content, most_cells)
    text, is_guessed = decoded(content, encoding)
    if "\0" in text:  # which no editor shows
        line = len(text[: text.index("\0") + 1].splitlines())
        raise NotATable(
            f"line {line} has a NUL byte, so the file is damaged or is not text; "
            "get a fresh copy, or retype that line"
        )
    return [Table(list(rows_in(text)), "", is_guessed, not text.endswith(("\r", "\n")))]


def checked_encoding(encoding: str | None) -> str | None:
    try:
        if encoding is not None:
            "a".encode(encoding)
    except (LookupError, TypeError, ValueError):
        raise ValueError(
            f"There is no encoding {short_repr(encoding)}: pass one such as 'cp1251'."
        ) from None
    return encoding


def decoded(content: bytes, encoding: str | None = None) -> tuple[str, bool]:
    """Return a file's text, and whether its letters are a guess. Unicode ignores `encoding`."""
    from bs4 import UnicodeDammit

    if content in (b"", BOM.encode()):  # of which it would log a false complaint
        return "", False
    # UTF-16 with no mark can pass for UTF-8, but for its NUL bytes.
    expected = [encoding] if b"\0" in content else ["utf-8", encoding]
    read = UnicodeDammit(
        content,
        user_encodings=list(filter(None, expected)),
        exclude_encodings=[] if encoding else _NEVER_GUESSED,
    )
    text, codec = read.unicode_markup or "", read.original_encoding or ""
    is_known = codec.startswith("utf") or codec == (encoding or "").lower()
    return text, not text.isascii() and (read.contains_replacement_characters or not is_known)


def doubt_about_letters(names: Iterable[str]) -> str:
    """Return what to say of the names in a table whose encoding was guessed."""
    shown = listed(map(short_repr, sorted(names, key=str.isascii)[:10]))
    return (
        f"it is not Unicode, and names were read as {shown}. If that is wrong, {AS_CSV}, "
        "or pass its encoding, such as encoding='cp1251' or 'mac_roman'"
    )


def _sheets(content: bytes, most_cells: int) -> list[Table]:
    tables: dict[str, list[Row]] = {}
    count = 0
    for title, row in _workbook_rows(content):
        count += len(row[1])
        if count > most_cells:
            raise ValueError(f"it has too many cells: the limit is {most_cells:,}")
        tables.setdefault(title, []).append(within_limit(row))
    return [Table(rows, title) for title, rows in tables.items()]


def _workbook_rows(content: bytes) -> Iterator[tuple[str, Row]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"unpacked, it is over the limit of {MAX_BYTES / 1e6:g} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles that it does not keep
            for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True):
                # One column more shows a table that is too wide. A stray cell beyond is not read.
                values = sheet.iter_rows(1, _LAST_ROW, 1, MAX_COLUMNS + 1, values_only=True)
                yield from ((sheet.title, row) for row in _filled(values))
    except Exception as error:  # a damaged workbook can raise anything
        raise ValueError(
            f"it does not open as an Excel workbook ({error}); open it and {AS_CSV}"
        ) from None


def _filled(rows: Iterable[Sequence[object]]) -> Iterator[Row]:
    """Yield the rows that hold anything, as text, each as far as its last value."""
    previous = None
    for number, values in enumerate(rows, 1):
        if values is previous:  # openpyxl gives one tuple for all the rows of a gap
            continue
        previous, cells = values, []
        left = len(values) - values.count(None)
        for value in values:
            if not left:
                break
            cells.append("" if value is None else str(value))
            left -= value is not None
        if any(map(str.strip, cells)):
            yield number, cells
