"""The answers in a sheet's rows, as a widget wrote them or as a teacher typed them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, compress, islice, pairwise
from typing import Any, NamedTuple

from multiwidgets.common.checks import listed, short_repr
from multiwidgets.engine.players import MAX_NAME, checked_name
from multiwidgets.migrations import answer_files

from .answer_csv import KINDS, MAX_BYTES, MAX_FACTOR, TOTAL, WITHOUT_FACT, Answer, fact_of, is_right
from .cells import value_of
from .grids import unfolded
from .headings import NEEDED, Header, checked, names_in, nearest_header
from .mix_ups import key_doubts, namesake_doubts, told_apart
from .name_headings import joined
from .questions import fact_asked
from .tables import TITLE_ROWS, Row, cell_at, rows_in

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
    """Read the CSV that `csv_text` wrote, which a spreadsheet may have saved again since."""
    if len(text) > MAX_BYTES:
        raise ValueError(f"it is too large: the limit is {MAX_BYTES / 1e6:g} MB")
    return sheet_of_rows(rows_in(text), ends_in_line=not text.endswith(("\r", "\n")))


def sheet_of_rows(rows: Iterable[Row], *, ends_in_line: bool, in_workbook: bool = False) -> Sheet:
    """Read a table. A fault is a ValueError that names the row and the cause.

    It takes one row at a time, since a year's cells would need more memory than its answers.
    """
    rows = iter(rows)
    top = list(islice(rows, TITLE_ROWS))
    header, rows = nearest_header(top), chain(top, rows)
    if header.missing and top and _heads_gradebook(top[0][1]):
        return Sheet([], {}, doubts=("it is a gradebook, which holds no answers",))
    header = checked(header)
    width = len(header.names)
    if header.is_ours and ends_in_line:
        rows = _with_whole_end(rows, width)
    if header.facts:
        asks_twice = len({fact_asked(header.names[n]) for n in header.facts}) < len(header.facts)
        rows, header, doubts = unfolded(list(rows), header)
        sheet = _sheet(rows, header)
        doubts[1:] = [] if asks_twice else namesake_doubts(sheet.answers)
        return sheet._replace(doubts=(*sheet.doubts, *doubts), is_grid=True)
    if in_workbook:  # where a cell under no heading is only a jotting
        rows = ((number, [*cells, *[""] * width][:width]) for number, cells in rows)
    return _sheet(rows, header)


def _with_whole_end(rows: Iterable[Row], width: int) -> Iterator[Row]:
    """Pass on the rows, but refuse a last one that lacks cells."""
    for row, following in pairwise(chain(rows, [None])):
        assert row
        if following is None and len(row[1]) < width:
            raise ValueError(f"row {row[0]} is cut short: download the file again")
        yield row


def _heads_gradebook(cells: list[str]) -> bool:
    """Whether a row has the headings of our own gradebook, which may be saved among the answers."""
    return len(cells) > 1 and all(map(_GRADEBOOK_COLUMN.search, cells[1:]))


def _sheet(rows: Iterable[Row], header: Header) -> Sheet:
    unread = {name: n for n, name in enumerate(header.names) if n not in header.places.values()}
    others: dict[str, list[str]] = {name: [] for name in unread}
    answers: list[Answer] = []
    old = []  # A browser's file may have the short rows of version 1 under the longer headings.
    doubts: dict[str, str] = {}  # the first of each kind
    for number, cells, row in _rows_of_answers(rows, header):
        try:
            _check_length(cells, header)
            if doubt := _drop_unreadable_seconds(row):
                doubts.setdefault("seconds", f"row {number}: {doubt}")
            if doubt := _doubt_about_question(row):
                doubts.setdefault("fact", f"row {number}: {doubt}")
            answers.append(_answer(row))
        except ValueError as error:
            raise ValueError(f"row {number}: {error}") from None
        for name, place in unread.items():
            others[name].append(cell_at(cells, place))
        if "run" not in row:
            old.append(len(answers) - 1)
    if "fact" in doubts and not any(one.a for one in answers):
        raise ValueError(doubts.pop("fact").removesuffix(_NO_FACT))
    if header.is_ours:
        for n, answer in zip(old, answer_files.upgraded([answers[n] for n in old]), strict=True):
            answers[n] = answer
        return Sheet(answers, others, True, tuple(doubts.values()))
    # In any language, a total is a name that has only a number beside it.
    children = {one.player for one in answers if _says_anything(one)}
    are_kept = [one.player in children for one in answers]
    others = {name: list(compress(cells, are_kept)) for name, cells in others.items()}
    answers, namesakes = told_apart(list(compress(answers, are_kept)), others)
    return Sheet(
        answers, others, False, (*doubts.values(), *namesakes, *key_doubts(answers, others))
    )


def _rows_of_answers(
    rows: Iterable[Row], header: Header
) -> Iterator[tuple[int, list[str], dict[str, str]]]:
    """Yield each row that holds an answer: its number, its cells, and those read, by column."""
    above: dict[str, str] = {}
    for number, cells in rows:
        if number <= header.row or _RULED.fullmatch("".join(cells)):
            continue
        width = len(cells)
        row = {name: cells[place] for name, place in header.places.items() if place < width}
        filled = list(filter(None, map(str.strip, cells)))
        if len(filled) == 1 and _is_remark(filled[0]):
            above |= {name: cell for name, cell in row.items() if cell.strip()}  # may head a list
        elif row.get("kind") in KINDS:  # A widget writes no totals, and leaves nothing out.
            yield number, cells, (above := row)
        elif _is_total(row, filled[0], above.get("player", "")) or _is_header(cells, header):
            above = {}
        else:
            yield number, cells, (above := _filled_down(row, above))


def _is_remark(cell: str) -> bool:
    """Whether the only cell of a row is without the numbers of a fact."""
    return cell.startswith("#") or not re.search(r"\d[^\d:/.-]+\d|^\d+$", cell)


def _is_total(row: dict[str, str], first: str, child: str) -> bool:
    """Whether a row adds up others, such as those of the `child` above it."""
    name = row.get("player", "").strip()
    if name.startswith("'"):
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
        and (cell.strip() in _DITTO or (column in typed_once and not cell.strip()))
    }


def _check_length(cells: list[str], header: Header) -> None:
    if len(cells) == len(header.names):
        return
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
    fields: dict[str, Any] = dict.fromkeys(NEEDED)
    for column, cell in row.items():
        if column != "fact" and (value := value_of(cell, column)) is not None:
            fields[column] = value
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
    if (a is None and b is None) or answer.kind in WITHOUT_FACT:
        return answer
    if a is None or b is None:
        raise ValueError(f"{'a' if a is None else 'b'} is empty; a fact needs both a and b")
    if answer.kind not in KINDS and not fact_of(answer):
        raise ValueError(f"a and b must be from 1 to {MAX_FACTOR}, not {a} and {b}")
    return answer._replace(correct=is_right(answer)) if answer.correct is None else answer
