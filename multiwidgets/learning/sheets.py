"""The answers in a sheet's rows, as a widget wrote them or as a teacher typed them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from multiwidgets.common.checks import listed, short_repr
from multiwidgets.engine.players import MAX_NAME, checked_name
from multiwidgets.migrations import answer_files

from .answer_csv import KINDS, MAX_BYTES, MAX_FACTOR, NOT_ANSWERS, TOTAL, Answer, fact_of, is_right
from .cells import value_of
from .grids import unfolded
from .headings import NEEDED, Header, checked, names_in, nearest_header
from .mix_ups import key_doubts, namesake_doubts, told_apart
from .name_headings import joined
from .questions import fact_asked
from .tables import Row, cell_at, each_row_in, rows_in

_AT_ONCE = 500  # rows
_FACT_COLUMNS = ("a", "b", "fact")
_RULED = re.compile(r"[-–—=_\s]*")  # a row that only draws a line
_NO_FACT = "; such answers count towards no fact"
_GRADEBOOK_COLUMN = re.compile(r", \d{4}-\d\d-\d\d\b| \([^\W\d]+ .+\)$")  # a day, or "(out of 5)"
_DITTO = set('"〃”“„')


class Sheet(NamedTuple):
    answers: list[Answer]
    others: dict[str, list[str]]  # the columns that are not read, with a cell for each answer
    is_ours: bool = False  # written by `to_csv`, so perhaps merged from other sheets
    doubts: tuple[str, ...] = ()
    name: str = ""
    is_grid: bool = False  # with a row a child, so perhaps a summary of another sheet


def sheet_of_text(text: str) -> Sheet:
    """Read the CSV that `csv_text` wrote."""
    if len(text) > MAX_BYTES:
        raise ValueError(f"it is too large: the limit is {MAX_BYTES / 1e6:g} MB")
    ends_in_line = not text.endswith(("\r", "\n"))
    if not ends_in_line and (answers := _in_todays_format(each_row_in(text, ","))):
        return Sheet(answers, {}, is_ours=True)
    return sheet_of_rows(rows_in(text, ","), ends_in_line=ends_in_line)


def _in_todays_format(rows: Iterator[Row]) -> list[Answer] | None:
    """Read a few rows at a time, since a year's cells take more memory than its answers.

    Any other table gives None: its rows may depend on each other.
    """
    answers, headings = list[Answer](), list(islice(rows, 1))
    if [tuple(cells) for _, cells in headings] != [Answer._fields]:
        return None
    while some := list(islice(rows, _AT_ONCE)):
        if any(len(cells) != len(Answer._fields) or not cells[0].strip() for _, cells in some):
            return None
        answers += sheet_of_rows(headings + some, ends_in_line=False).answers
    return answers


def sheet_of_rows(rows: list[Row], *, ends_in_line: bool, in_workbook: bool = False) -> Sheet:
    """Read a table. A fault is a ValueError that names the row and the cause."""
    header = nearest_header(rows)
    if header.missing and rows and _heads_gradebook(rows[0][1]):
        return Sheet([], {}, doubts=("it is a gradebook, which holds no answers",))
    header = checked(header)
    width = len(header.names)
    if header.is_ours and ends_in_line and len(rows[-1][1]) < width:
        raise ValueError(f"row {rows[-1][0]} is cut short: download the file again")
    if header.facts:
        asks_twice = len({fact_asked(header.names[n]) for n in header.facts}) < len(header.facts)
        rows, header, doubts = unfolded(rows, header)
        sheet = _sheet(rows, header)
        doubts[1:] = [] if asks_twice else namesake_doubts(sheet.answers)
        return sheet._replace(doubts=(*sheet.doubts, *doubts), is_grid=True)
    if in_workbook:  # where a cell under no heading is only a jotting
        rows = [(number, [*cells, *[""] * width][:width]) for number, cells in rows]
        rows = [(number, cells) for number, cells in rows if any(map(str.strip, cells))]
    return _sheet(rows, header)


def _heads_gradebook(cells: list[str]) -> bool:
    """Whether a row has the headings of our own gradebook, which may be saved among the answers."""
    return len(cells) > 1 and all(map(_GRADEBOOK_COLUMN.search, cells[1:]))


def _sheet(rows: list[Row], header: Header) -> Sheet:
    found: list[tuple[Answer, list[str]]] = []
    doubts: dict[str, str] = {}  # the first of each kind
    above: dict[str, str] = {}
    for number, cells in rows:
        if number <= header.row or _RULED.fullmatch("".join(cells)):
            continue
        row = {name: cells[place] for name, place in header.places.items() if place < len(cells)}
        filled = [cell.strip() for cell in cells if cell.strip()]
        if len(filled) == 1 and _is_remark(filled[0]):
            above |= {name: cell for name, cell in row.items() if cell.strip()}  # may head a list
        elif _is_total(row, filled[0], above.get("player", "")) or _is_header(cells, header):
            above = {}
        else:
            above = _filled_down(row, above)
            try:
                _check_length(cells, header)
                if doubt := _drop_unreadable_seconds(above):
                    doubts.setdefault("seconds", f"row {number}: {doubt}")
                if doubt := _doubt_about_question(above):
                    doubts.setdefault("fact", f"row {number}: {doubt}")
                found.append((_answer(above), cells))
            except ValueError as error:
                raise ValueError(f"row {number}: {error}") from None
    if "fact" in doubts and not any(one.a for one, _ in found):
        raise ValueError(doubts.pop("fact").removesuffix(_NO_FACT))
    # In any language, a total is a name that has only a number beside it.
    children = {one.player for one, _ in found if header.is_ours or _says_anything(one)}
    found = [(answer, cells) for answer, cells in found if answer.player in children]
    others = {
        name: [cell_at(cells, place) for _, cells in found]
        for place, name in enumerate(header.names)
        if place not in header.places.values()
    }
    answers = [answer for answer, _ in found]
    if header.is_ours:
        # A browser's file may have the short rows of version 1 under the longer headings.
        run = header.places.get("run")
        old = [n for n, (_, cells) in enumerate(found) if run is None or len(cells) <= run]
        for n, answer in zip(old, answer_files.upgraded([answers[n] for n in old]), strict=True):
            answers[n] = answer
        return Sheet(answers, others, True, tuple(doubts.values()))
    answers, namesakes = told_apart(answers, others)
    return Sheet(
        answers, others, False, (*doubts.values(), *namesakes, *key_doubts(answers, others))
    )


def _is_remark(cell: str) -> bool:
    """Whether the only cell of a row is without the numbers of a fact."""
    return cell.startswith("#") or not re.search(r"\d[^\d:/.-]+\d|^\d+$", cell)


def _is_total(row: dict[str, str], first: str, child: str) -> bool:
    """Whether a row adds up others, such as those of the `child` above it."""
    name = row.get("player", "").strip()
    if row.get("kind") in KINDS or name.startswith("'"):
        return False
    if "player" in row and not any(row.get(column, "").strip() for column in _FACT_COLUMNS):
        return not name or bool(TOTAL.search(name) or TOTAL.fullmatch(first))
    labels = first, name, name.replace(child.strip(), "").strip()
    return any(map(TOTAL.fullmatch, labels))


def _is_header(cells: list[str], header: Header) -> bool:
    return names_in(cells[:1]) == names_in(header.names[:1]) and names_in(cells) == header.names


def _says_anything(answer: Answer) -> bool:
    return answer.a is not None or answer.correct is not None or answer.kind in KINDS


def _filled_down(row: dict[str, str], above: dict[str, str]) -> dict[str, str]:
    """The row with what its ditto marks stand for, and the name or date typed once above it."""
    has_name = any(row.get(column, "").strip() for column in ("player", "surname"))
    typed_once = ("date",) if has_name else ("date", "player", "surname")
    return row | {
        column: above[column]
        for column, cell in row.items()
        if column in above
        and row.get("kind") not in KINDS
        and (cell.strip() in _DITTO or (column in typed_once and not cell.strip()))
    }


def _check_length(cells: list[str], header: Header) -> None:
    if any(map(str.strip, cells[len(header.names) :])):
        raise ValueError(
            "it has more cells than the header has columns; "
            "put quotation marks round any cell with a comma in it"
        )
    needed = [name for name in (*NEEDED, "fact") if name in header.places]
    if absent := [name for name in needed if header.places[name] >= len(cells)]:
        raise ValueError(f"it has no cell for {listed(absent, 'or')}")


def _drop_unreadable_seconds(row: dict[str, str]) -> str:
    """A spreadsheet turns 2.5 into the 2nd of May, which is no reason to lose the answer."""
    for column in "seconds", "milliseconds":
        try:
            value_of(row.get(column, ""), column)
        except ValueError as error:
            del row[column]
            return f"{error}; such answers have no time taken"
    return ""


def _doubt_about_question(row: dict[str, str]) -> str:
    question = row.get("fact", "").strip()
    if not question or fact_asked(question):
        return ""
    return (
        f"question must be a product or division in the tables, such as 7 x 8, not "
        f"{short_repr(question)}{_NO_FACT}"
    )


def _answer(row: dict[str, str]) -> Answer:
    if question := row.get("fact", "").strip():
        row = row | _cells_for(question, row.get("answer", ""))
    values = {column: value_of(cell, column) for column, cell in row.items() if column != "fact"}
    fields: dict[str, Any] = dict.fromkeys(NEEDED)
    fields |= {column: value for column, value in values.items() if value is not None}
    if surname := fields.pop("surname", ""):
        fields["player"] = joined([fields["player"], surname])
    if "milliseconds" in fields:
        fields.setdefault("seconds", fields.pop("milliseconds") / 1000)
    if date := fields.pop("date", ""):
        time = fields.get("time", "")
        if not re.match(r"\d{4}-", time):
            fields["time"] = f"{date} {time}" if re.match(r"\d\d?:\d\d", time) else date
    if row["player"].strip() in _DITTO:
        raise ValueError(f"the ditto mark {short_repr(row['player'])} has no name above it")
    return _marked(Answer(**fields))


def _cells_for(question: str, response: str) -> dict[str, str]:
    """Return the cells that a widget would have written for this question.

    Beside one of our kinds an id would be taken for ours, so the teacher's own is dropped.
    """
    if not (asked := fact_asked(question)):
        return {
            "kind": "question",
            "id": "",
            "prompt": question,
            "response": response,
            "answer": "",
        }
    cells = {"a": str(asked.a), "b": str(asked.b)}
    return cells | {"kind": asked.kind, "id": ""} if asked.kind else cells


def _marked(answer: Answer) -> Answer:
    checked_name(answer.player[:MAX_NAME])  # a namesake's number may take it past the limit
    a, b = answer.a, answer.b
    if (a is None and b is None) or answer.kind in ("question", *NOT_ANSWERS):
        return answer
    if a is None or b is None:
        raise ValueError(f"{'a' if a is None else 'b'} is empty; a fact needs both a and b")
    if answer.kind not in KINDS and not fact_of(answer):
        raise ValueError(f"a and b must be from 1 to {MAX_FACTOR}, not {a} and {b}")
    return answer._replace(correct=is_right(answer)) if answer.correct is None else answer
