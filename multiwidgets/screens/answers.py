"""The questions put to people and their answers. docs/formats.md has the CSV format."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple, overload

from ..engine.files import FilePath, write_atomically


class Answer(NamedTuple):
    """One question put to a person. `a` and `b` are None where no single fact was asked."""

    player: str
    a: int | None
    b: int | None
    answer: int | None
    correct: bool | None = None  # None where nothing was right or wrong
    game: str = ""  # "circus", "isee" or "construction"
    kind: str = ""  # "product", "match", "timeout", "gave up" or "hint"
    shown: str = ""  # the buildings tried, such as "1x2 + 2x5"
    attempt: int = 1
    hints: int = 0
    seconds: float | None = None
    move: int | None = None  # how many moves the game had had
    time: str = ""  # ISO 8601, UTC
    id: str = ""  # the same in every copy, so that an answer handed in twice counts once


# A spreadsheet would run a cell that starts with one of these, or drop the character.
_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n", " ", "'")


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, str) and value.startswith(_FORMULA):
        return f"'{value}"
    return value


class Answers(Sequence[Answer]):
    """A sequence of Answer records."""

    def __init__(self, records: Iterable[Answer] = ()) -> None:
        self._records = list(records)

    @overload
    def __getitem__(self, index: int) -> Answer: ...
    @overload
    def __getitem__(self, index: slice) -> "Answers": ...
    def __getitem__(self, index: int | slice) -> "Answer | Answers":
        return Answers(self._records[index]) if isinstance(index, slice) else self._records[index]

    def __len__(self) -> int:
        return len(self._records)

    def to_csv(self, path: FilePath) -> None:
        """Write the answers as CSV, for a spreadsheet or `mw.read_answers`."""
        write_atomically(path, self._text().encode("utf-8"))

    def _add(self, answer: Answer) -> None:
        self._records.append(answer)

    def _text(self) -> str:
        """The text of the CSV file."""
        return csv_lines([Answer._fields, *self._records])
