"""The table in a class list: its headings, and the names that some of its columns give."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from multiwidgets.learning.answer_csv import TOTAL
from multiwidgets.learning.name_headings import joined, name_headings
from multiwidgets.learning.names import name_key, tidied
from multiwidgets.learning.table_files import Table
from multiwidgets.learning.tables import TITLE_ROWS, Row, cell_at

_MARKER = re.compile(r"^(\d{1,3}[.):]?\s+|\d{1,3}[.)]|[-*•–]\s*)")
_RULE = re.compile(r"[!-/:-@\[-`{-~–—]*|```\w+")  # a line of dashes or the like
_TITLE = re.compile(
    r"(?i):$|^\d|\b((fore|sur)?names?|class|year|grade|list|register|roster|report|learners?"
    r"|klasse|liste|classe|clase|lista|класс|список|ф\.и\.о)\b"
)
_UNDERLINE = re.compile(r"[-=_–—]{3,}")
_MOST_TITLES = 3  # such as the school, the class and the teacher
_NUMBER = re.compile(r"\d*")
_SURNAME_FIRST = re.compile(r"([^,]+), ?(?![JS]r\b)([^,]+)")
# What school systems list among the pupils.
_LABEL = re.compile(r"(?i)date|points( possible)?|test student|student test")
_ADULT = re.compile(
    r"(?i)teacher|aide|administrator|proctor|staff|ta|observer|owner|parent|guardian|relative"
)

Role = Literal["pupil", "heading", "other"]


class Line(NamedTuple):
    """The name that one row gives, and what that row seems to be."""

    row: int
    name: str
    role: Role


class ListTable(NamedTuple):
    """`columns` are the places of the name's parts, in order. It is empty unless they are sure."""

    rows: list[Row]
    title: str
    is_guessed: bool
    heading: Row | None = None
    columns: Sequence[int] = ()

    @property
    def places(self) -> list[int]:
        """The columns that hold anything."""
        return sorted({n for _, cells in self.rows for n, cell in enumerate(cells) if cell})

    def heading_of(self, place: int) -> str:
        return cell_at(self.heading[1], place) if self.heading else ""

    def lines(self) -> list[Line]:
        """Return a line for each row that has anything in `columns`."""
        roles = [n for n in self.places if self.heading_of(n).casefold() == "role"]
        lines = []
        for row, cells in self.rows:
            parts = [part for place in self.columns if (part := cell_at(cells, place))]
            if self.heading and len(parts) == 1 and (found := _SURNAME_FIRST.fullmatch(parts[0])):
                parts = [found[2], found[1].strip()]
            name = joined(parts)
            role: Role = "pupil"
            if self.heading and (row <= self.heading[0] or cells == self.heading[1]):
                role = "heading"
            elif self.heading and _is_no_pupil(name, [cell_at(cells, n) for n in roles]):
                role = "other"
            lines.append(Line(row, name, role))
        return [line for line in lines if line.name]

    def headed(self, headings: Sequence[str]) -> "ListTable | None":
        """Return the table with the columns that have these headings, if it has them all."""
        wanted = [name_key(_cleaned(heading)) for heading in headings]
        for row in self.rows[:TITLE_ROWS]:
            keys = list(map(name_key, row[1]))
            if all(key in keys for key in wanted):
                return self._replace(heading=row, columns=[keys.index(key) for key in wanted])
        return None

    def with_likely_heading(self) -> "ListTable":
        """Return the table with a heading to offer: the first row that fills most columns."""
        top = self.rows[:TITLE_ROWS]
        if self.heading or self.columns or not top:
            return self
        counts = [_count(cells) for _, cells in top]
        enough = max(2, 0.6 * max(counts))
        full = (row for row, count in zip(top, counts, strict=True) if count >= enough)
        return self._replace(heading=next(full, None))


def list_table(table: Table) -> ListTable:
    """Tidy a table, and choose its columns where its headings or its shape leave no doubt."""
    rows = [(number, list(map(_cleaned, cells))) for number, cells in table.rows]
    rows = [row for row in rows if not (_RULE.fullmatch("".join(row[1])) or _is_comment(row[1]))]
    if heading := _known_heading(rows):
        return ListTable(rows, table.title, table.is_guessed, heading, _sure_columns(heading[1]))
    as_typed = table.rows
    if len(rows) == 1:  # all the names on one line
        as_typed = []
        rows = [(number, [cell]) for number, cell in enumerate(filter(None, rows[0][1]), 1)]
    worded = {n for _, cells in rows for n, cell in enumerate(cells) if not _NUMBER.fullmatch(cell)}
    if len(worded) == 1 and (title := _title(rows, min(worded), as_typed)):
        return ListTable(rows, table.title, table.is_guessed, title)
    unheaded = ListTable(rows, table.title, table.is_guessed)
    columns = list(worded) or unheaded.places
    return unheaded._replace(columns=columns) if len(columns) == 1 else unheaded


def _cleaned(cell: str) -> str:
    return _MARKER.sub("", tidied(cell).replace("**", ""))  # which is bold in Markdown


def _count(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _is_comment(cells: list[str]) -> bool:
    """A # alone heads the column of numbers."""
    return cells[0].startswith("#") and cells[0] != "#"


def _known_heading(rows: list[Row]) -> Row | None:
    """Return the first row that heads a column as names. Only titles may stand above it."""
    widest = 0
    for row in rows[:TITLE_ROWS]:
        # Below other headings, "student" is a role.
        if name_headings(row[1]).columns and widest < max(3, _count(row[1])):
            return row
        widest = max(widest, _count(row[1]))
    return None


def _title(rows: list[Row], place: int, as_typed: list[Row]) -> Row | None:
    """Return the last of the rows atop a single column that their words or layout set apart."""
    typed = {number: " ".join(cells).replace("**", "").strip() for number, cells in as_typed}

    def is_numbered(row: Row) -> bool:
        return bool(_MARKER.match(typed.get(row[0], "")))

    def is_underlined(row: Row) -> bool:
        return bool(_UNDERLINE.fullmatch(typed.get(row[0] + 1, "")))

    def is_worded(row: Row) -> bool:
        return bool(_TITLE.search(cell_at(row[1], place)))

    def is_title(row: Row) -> bool:
        # What is true of the last name too sets nothing apart.
        return any(sign(row) and not sign(rows[-1]) for sign in (is_underlined, is_worded))

    top = rows[:-1][:_MOST_TITLES]
    for n, row in reversed(list(enumerate(top))):
        if is_title(row) or (not is_numbered(row) and all(map(is_numbered, rows[n + 1 :]))):
            return row
    return None


def _sure_columns(cells: list[str]) -> list[int]:
    """Beside a first name, Name is the surname only if no other column could be that."""
    headings = name_headings(cells)
    rest = [cell for place, cell in enumerate(cells) if place not in headings.columns]
    is_pair = headings.first and headings.whole and not headings.last
    return [] if is_pair and any("name" in cell.casefold() for cell in rest) else headings.columns


def _is_no_pupil(name: str, roles: list[str]) -> bool:
    roles = [*roles, name.partition(":")[0]] if ":" in name else roles  # as in Teacher: Mrs Hill
    return bool(
        TOTAL.fullmatch(name) or _LABEL.fullmatch(name) or any(map(_ADULT.fullmatch, roles))
    )
