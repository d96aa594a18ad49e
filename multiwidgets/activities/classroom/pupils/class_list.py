"""A class list, as a teacher types, pastes or saves it."""

import os
import re
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

from multiwidgets.common.checks import as_sentence, in_order, int_between, items, listed, short_repr
from multiwidgets.common.files import read_limited
from multiwidgets.engine.players import checked_name
from multiwidgets.learning.name_headings import name_headings
from multiwidgets.learning.names import name_key, tidied
from multiwidgets.learning.table_files import (
    Table,
    checked_encoding,
    doubt_about_letters,
    tables_in,
)
from multiwidgets.learning.tables import MAX_COLUMNS, cell_at, rows_in

from .list_table import ListTable, list_table

MOST_PUPILS = 400
LONGEST_NAME = 60
MOST_BYTES = 1_000_000
MOST_ROWS = 1000
MOST_CELLS = 1_000_000

Columns = Sequence[str] | Sequence[int] | str

_FILE_NAME = re.compile(r"[^\n]+\.(csv|tsv|txt|xls[xm]?|docx?|pdf)", re.IGNORECASE)
_NO_NAMES = "there are no names in it: put one on each line"


def class_list(
    given: Any, columns: Columns | None = None, encoding: str | None = None
) -> list[str]:
    """Return the names in a list, a file or pasted text. A table in doubt needs `columns`."""
    checked_encoding(encoding)
    if not isinstance(given, os.PathLike | str):
        if columns is not None:
            raise TypeError("columns is for a file or pasted text: a list of names has none.")
        return checked_names(items(given, "The class list", MOST_PUPILS))
    is_text = isinstance(given, str) and not _FILE_NAME.fullmatch(given)
    try:
        if is_text:
            tables = pasted_tables(str(given))
        else:
            tables = file_tables(read_limited(given, MOST_BYTES), encoding)
        table = _table_of_names(tables, columns)
        names = pupils_in(table)
    except FileNotFoundError:
        raise FileNotFoundError(f"There is no file {given}: check its name.") from None
    except ValueError as error:
        what = "the class list" if is_text else given
        raise ValueError(f"Cannot read {what}. {as_sentence(error)}") from None
    if table.is_guessed and not "".join(names).isascii():
        warnings.warn(f"{given}: {doubt_about_letters(names)}.", stacklevel=2)
    # Nothing tells the title Oak from the child Ash, and a file's lines are not in the cell to see.
    if not (is_text or columns or table.heading):
        warnings.warn(
            f"{given} has no heading, so its first line was read as a pupil. If that is a title, "
            f"pass columns=[{names[0]!r}]; if it is a pupil, "
            f"pass columns=[{table.columns[0] + 1}].",
            stacklevel=2,
        )
    return names


def file_tables(content: bytes, encoding: str | None = None) -> list[ListTable]:
    if len(content) > MOST_BYTES:
        raise ValueError(f"it is too large for a class list: the limit is {MOST_BYTES / 1e6:g} MB")
    return _filled(tables_in(content, encoding, MOST_CELLS))


def pasted_tables(text: str) -> list[ListTable]:
    if len(text) > MOST_BYTES:
        raise ValueError(f"it is too long: the limit is {MOST_PUPILS} names")
    return _filled([Table(list(rows_in(text)))])


def _filled(tables: list[Table]) -> list[ListTable]:
    if filled := [table for table in map(list_table, tables) if table.rows]:
        return filled
    raise ValueError(_NO_NAMES)


def likeliest(tables: list[ListTable]) -> list[ListTable]:
    """Return the sheets that head a column as names, or else all of them."""
    return [table for table in tables if table.heading] or tables


def checked_size(table: ListTable) -> ListTable:
    if len(table.rows) > MOST_ROWS:
        raise ValueError(
            f"the table has over {MOST_ROWS:,} rows, and the limit is {MOST_PUPILS} names"
        )
    return table


def pupils_in(table: ListTable) -> list[str]:
    lines = checked_size(table).lines()
    if names := checked_names(line.name for line in lines if line.role == "pupil"):
        return names
    raise ValueError(_NO_NAMES)


def _table_of_names(tables: list[ListTable], columns: Columns | None) -> ListTable:
    if columns is None:
        table = _only(likeliest(tables))
        if table.columns:
            return table
        if table.heading and len(title := list(filter(None, table.heading[1]))) == 1:
            raise ValueError(
                f"it is not certain where the names begin. {_described([table])} If that is a "
                f"title, pass columns={title!r}; if it is a pupil, "
                f"pass columns=[{table.heading[1].index(title[0]) + 1}]"
            )
        raise ValueError(
            f"it is not certain which columns hold the names. {_described([table])} Pass the "
            "headings of the names, first name first, as columns=['...', '...']; or if it has "
            "no headings, their numbers, as columns=[1, 2]"
        )
    given = (columns,) if isinstance(columns, str) else in_order(columns, "columns", MAX_COLUMNS)
    if not given:
        raise ValueError("no column is named in columns: name at least one")
    if all(isinstance(one, str) for one in given):
        if found := [headed for table in tables if (headed := table.headed(given))]:
            return _only(found)
        headings = listed(map(short_repr, given))
        raise ValueError(f"no row has the headings {headings}. {_described(likeliest(tables))}")
    table = _only(likeliest(tables))
    last = table.places[-1] + 1
    places = [int_between(one, "A column's number", 1, last) - 1 for one in given]
    # Numbers say that there is no heading, so a row that only seemed a title is a pupil.
    is_headed = table.heading and name_headings(table.heading[1]).columns
    return table._replace(columns=places, heading=table.heading if is_headed else None)


def _only(tables: list[ListTable]) -> ListTable:
    """A school's workbook has a sheet a class."""
    if len(tables) > 1:
        raise ValueError(
            f"it has the sheets {listed(short_repr(table.title) for table in tables)}: "
            "upload it on the teacher's screen, and choose your class's sheet there"
        )
    return tables[0]


def _described(tables: list[ListTable]) -> str:
    """Return a sentence for each table that lists its columns."""
    sentences = []
    for table in tables:
        _, top = table.with_likely_heading().heading or table.rows[0]
        columns = listed(f"{n + 1} {short_repr(cell_at(top, n))}" for n in table.places)
        whose = f"The columns of {short_repr(table.title)}" if table.title else "Its columns"
        sentences.append(f"{whose} are {columns}.")
    return " ".join(sentences)


def checked_names(given: Iterable[object]) -> list[str]:
    names: dict[str, str] = {}
    for one in given:
        name = tidied(checked_name(one))
        if len(name) > LONGEST_NAME:
            raise ValueError(
                f"{short_repr(name)} is too long for a name: the limit is {LONGEST_NAME} letters. "
                "Put one name on each line."
            )
        if name_key(name) in names:
            raise ValueError(
                f"{short_repr(name)} is on the list twice: add an initial to tell them apart."
            )
        names[name_key(name)] = name
        if len(names) > MOST_PUPILS:
            raise ValueError(f"The class list is too long: the limit is {MOST_PUPILS} names.")
    return list(names.values())
