"""A class list on the teacher's screen, while she picks its columns and unticks rows."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from multiwidgets.common.checks import int_between, ints_between, ints_in_order
from multiwidgets.learning.names import name_key
from multiwidgets.learning.tables import MAX_COLUMNS, cell_at

from .class_list import LONGEST_NAME, MOST_ROWS, checked_names, checked_size, likeliest
from .list_table import ListTable

_SHOWN = LONGEST_NAME + 1  # letters of a cell


class ListColumn(TypedDict):
    place: int
    heading: str
    sample: str


class ListRow(TypedDict):
    """A row starts ticked unless it has a `doubt`."""

    row: int
    name: str
    doubt: Literal["heading", "other", "twice"] | None


class ListChoiceView(TypedDict):
    file: str | None  # None for pasted text
    isGuessed: bool  # its letters may be wrong
    sheets: list[str]
    sheet: int
    columns: list[ListColumn]
    picked: list[int]
    rows: list[ListRow]


class ListChoice:
    """The tables of a file or of pasted text, and the sheet and columns picked so far."""

    def __init__(self, tables: list[ListTable], file: str | None) -> None:
        self.file = file
        self._tables = tables
        self._sheet = tables.index(likeliest(tables)[0])
        self.pick(self._sheet, None)

    def pick(self, sheet: int, columns: Sequence[int] | None) -> None:
        """Show a sheet by these columns, or with None by those that are sure to hold names."""
        sheet = int_between(sheet, "The sheet", 0, len(self._tables) - 1)
        table = checked_size(self._tables[sheet]).with_likely_heading()
        if columns is not None:
            places = ints_in_order(columns, "columns", 0, MAX_COLUMNS - 1, MAX_COLUMNS)
            table = table._replace(columns=places)
        self._sheet, self._table = sheet, table
        self.view = self._view()

    def names(self, rows: Sequence[int]) -> list[str]:
        """Return the names in the rows that were ticked."""
        ticked = set(ints_between(rows, "rows", 1, self._table.rows[-1][0], MOST_ROWS))
        if names := checked_names(line.name for line in self._table.lines() if line.row in ticked):
            return names
        raise ValueError("No name is ticked: tick at least one.")

    def _view(self) -> ListChoiceView:
        table = self._table
        lines = table.lines()
        no_pupils = {line.row for line in lines if line.role != "pupil"}
        top = table.heading[0] if table.heading else 0
        below = [cells for row, cells in table.rows if row > top and row not in no_pupils]
        columns = [
            ListColumn(
                place=place,
                heading=table.heading_of(place)[:_SHOWN],
                sample=next(filter(None, (cell_at(one, place) for one in below)), "")[:_SHOWN],
            )
            for place in table.places
        ]
        rows, seen = [], set()
        for line in lines:
            row = ListRow(row=line.row, name=line.name[:_SHOWN], doubt=None)
            if line.role != "pupil":
                row["doubt"] = line.role
            elif (key := name_key(line.name)) in seen:
                row["doubt"] = "twice"
            else:
                seen.add(key)
            rows.append(row)
        return ListChoiceView(
            file=self.file,
            isGuessed=table.is_guessed,
            sheets=[one.title for one in self._tables],
            sheet=self._sheet,
            columns=columns,
            picked=list(table.columns),
            rows=rows,
        )
