"""The rows of a table in text. An exported page uses this, so it needs no library."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from .answer_csv import BOM

Row = tuple[int, list[str]]  # numbered as a spreadsheet shows it

MAX_COLUMNS = 500  # a form has three for each of the 144 facts
TITLE_ROWS = 50  # among which the headings are looked for

_SEPARATORS = "\t;|,"  # a comma is the likeliest to be part of a cell
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|.+")  # StringIO would take four bytes a letter.
_ENOUGH_COLUMNS = 4  # to be sure of a separator


class NotATable(ValueError):
    """A file is damaged, or holds something other than rows and columns."""


def rows_in(text: str) -> Iterator[Row]:
    """Yield the rows of CSV that hold anything. A fault is a ValueError that names its row."""
    text = text.lstrip(BOM).rstrip("\x1a")
    if stated := re.match(r'"?sep=([\t;|,])"?(?=[\r\n])', text):
        text, separator = text[stated.end() :], stated[1]
    else:
        separator = max(_SEPARATORS, key=lambda sign: _evenness(text[:100_000], sign))
    return map(within_limit, _split(text, separator, strict=True))


def within_limit(row: Row) -> Row:
    number, cells = row
    if len(cells) <= MAX_COLUMNS:
        return row
    if any(map(str.strip, cells[MAX_COLUMNS:])):
        raise NotATable(f"row {number} has too many columns: the limit is {MAX_COLUMNS}")
    return number, cells[:MAX_COLUMNS]


def cell_at(cells: list[str], place: int) -> str:
    """Return a cell without its spaces, or "" where the row has ended."""
    return cells[place].strip() if place < len(cells) else ""


def _evenness(text: str, separator: str) -> int:
    """Score how well a separator cuts the first rows into columns that line up."""
    rows = islice(_split(text, separator, strict=False), 2 * TITLE_ROWS)
    widths = Counter(len(cells) for _, cells in rows)
    return max((n * (min(width, _ENOUGH_COLUMNS) - 1) for width, n in widths.items()), default=0)


def _split(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    number, in_cell = 0, False
    ditto = re.compile(rf'(^|[{separator}]) *" *(?=[{separator}])')

    def lines() -> Iterator[str]:
        # A lone quotation mark would open a cell that swallows the rows below it.
        nonlocal in_cell
        for line in (found[0] for found in _LINE.finditer(text)):
            is_lone, in_cell = not in_cell and line.count('"') == 1, True
            yield ditto.sub(r"\1〃", line) if is_lone else line

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for number, cells in enumerate(reader, 1):
            in_cell = False
            # A spreadsheet that expects semicolons keeps each of our lines in a single cell.
            if len(cells) == 1 and cells[0].count(separator) >= _ENOUGH_COLUMNS - 1:
                cells = next(csv.reader([re.sub("[\r\n]", " ", cells[0])], delimiter=separator))
            if any(map(str.strip, cells)):
                yield number, cells
    except csv.Error as error:
        raise NotATable(
            f"row {number + 1} has a stray quotation mark or a huge cell ({error})"
        ) from None
