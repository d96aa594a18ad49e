"""The questions put to people and their answers, and the class report on them."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING, overload

from multiwidgets.common.checks import int_between, items, listed, short_repr
from multiwidgets.common.files import FilePath, checked_ending, write_atomically

from . import class_report
from .answer_csv import BOM, HEADER, MAX_ANSWERS, MAX_FACTOR, Fact, csv_line
from .answer_csv import Answer as Answer
from .names import name_key

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from .mastery import Level
    from .register import Register
    from .results import Results
    from .runs import RunIndex


class Answers(Sequence[Answer]):
    """A sequence of records with `player`, `a`, `b`, `answer` and more; pandas.DataFrame takes it.

    It shows itself as a report. There, 7×8 and 8×7 are one fact, and every try counts.

    >>> answers = Answers([Answer("Ada", 8, 7, 48), Answer("Ben", 3, 4, 12)])
    >>> answers.players, answers.to_practise()
    (('Ada', 'Ben'), [(7, 8)])
    >>> answers.slips("Ada")
    [Slip(a=7, b=8, answer=48, slip='one row short', times=1, players=('Ada',))]
    """

    def __init__(self, records: Iterable[Answer] = ()) -> None:
        # A choice in a child's town is a row, which goes wherever these go, but it is no record.
        self._rows: list[Answer] = list(records._rows if isinstance(records, Answers) else records)
        self._records = [row for row in self._rows if row.kind != "choice"]
        self._register: Register | None = None  # of the class that they come from

    @overload
    def __getitem__(self, index: int) -> Answer: ...
    @overload
    def __getitem__(self, index: slice) -> "Answers": ...
    def __getitem__(self, index: int | slice) -> "Answer | Answers":
        return Answers(self._records[index]) if isinstance(index, slice) else self._records[index]

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[Answer]:
        return iter(self._records)

    def __eq__(self, other: object) -> bool:
        return self._records == list(other) if isinstance(other, Answers | list) else NotImplemented

    def __add__(self, more: Iterable[Answer]) -> "Answers":
        """These answers and `more`. One that is in both counts once."""
        from .merging import merged
        from .sheets import Sheet

        other = checked_answers(more)
        both, _ = merged([Sheet(part._rows, {}, is_ours=True) for part in (self, other)])
        return with_register(both, self._register or other._register)

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who answered, in alphabetical order."""
        return tuple(class_report.by_player(self))

    def between(self, first: str | date, last: str | date) -> "Answers":
        """The answers from one day to another, both included, such as "2026-03-02".

        Answers with no date are left out.
        """
        from .dates import checked_day, moment_of

        start, end = checked_day(first, "first"), checked_day(last, "last")
        if start > end:
            raise ValueError(f"The first day, {start}, is after the last, {end}: swap them.")
        moments = ((moment_of(answer.time), answer) for answer in self._rows)
        within = [answer for at, answer in moments if at and start <= at.date() <= end]
        if register := self._register:
            runs = {answer.run for answer in within}
            notes = [n for n in register.notes if n.run in runs or start <= n.start.date() <= end]
            register = register._replace(notes=notes)
        return with_register(within, register)

    def results(self) -> "Results":
        """Each child's outcome at each question of every lesson, quiz, question, puzzle and check.

        It shows itself as grids, and its `rows` have a dict for each child and question.

        >>> rows = Answers([Answer("Ada", 7, 8, 48)]).results().rows
        >>> [(row["prompt"], row["response"], row["outcome"]) for row in rows]
        [('7 × 8', '48', 'wrong')]
        """
        from .results import Results

        return Results(index_of(self))

    def gradebook(self, path: FilePath) -> None:
        """Write the marks as .xlsx or .csv, with a row a child and a column a run."""
        from .gradebook import write_gradebook

        write_gradebook(index_of(self), path)

    def mastery(self, player: str) -> dict[Fact, "Level"]:
        """Whether each fact (a, b) that a child has met is "learning", "slow" or "secure".

        It rests on their latest first tries, their speed and the hints used. a <= b.
        """
        from .mastery import standings

        if player is None:
            raise TypeError("Mastery is one child's: pass a name in quotes.")
        found = standings(answers_by(self, player))
        return {fact: found[fact].level for fact in sorted(found)}

    def to_practise(self, player: str | None = None, *, count: int = 10) -> list[tuple[int, int]]:
        """Up to `count` facts that the class or one player got wrong, the weakest first.

        The list goes straight into `mw.worksheet(path, facts=...)`.
        """
        count = int_between(count, "count", 1, 1000)
        return class_report.weakest(answers_by(self, player))[:count]

    def slips(self, player: str | None = None) -> list[class_report.Slip]:
        """The wrong answers of the class or one player and their likely causes, commonest first."""
        return class_report.slips(answers_by(self, player))

    def heatmap(self, player: str | None = None, *, ax: "Axes | None" = None) -> "Axes":
        """Draw the times table with how often the class or one player got each fact right."""
        from multiwidgets.learning.pictures.heatmap import plot_heatmap

        # The whole class sets the size of the table, so that children's pictures compare.
        met = [number for fact in class_report.tally(self) for number in fact] or [2, 9]
        largest = next(size for size in (5, 9, 10, MAX_FACTOR, max(met)) if size >= max(met))
        factors = range(min(2, *met), largest + 1)
        if player is None and len(self.players) == 1:
            player = self.players[0]
        return plot_heatmap(class_report.tally(answers_by(self, player)), factors, player, ax)

    def to_csv(self, path: FilePath) -> None:
        """Write the answers as CSV, for a spreadsheet or `mw.read_answers`."""
        file = checked_ending(path, ".csv", ".tsv", ".txt")
        separator = "\t" if file.suffix.lower() == ".tsv" else ","
        lines = [csv_line(row, separator) for row in (Answer._fields, *self._rows)]
        write_atomically(file, "".join([BOM, *lines]).encode("utf-8"))

    def _add(self, answer: Answer) -> None:
        self._rows.append(answer)
        if answer.kind != "choice":
            self._records.append(answer)

    def __repr__(self) -> str:
        return "\n\n".join(part.text() for part in class_report.summaries(self)) or "No answers yet"

    def _repr_html_(self) -> str:
        return "".join(part.html() for part in class_report.summaries(self)) or repr(self)


def with_register(answers: Iterable[Answer], register: "Register | None") -> Answers:
    """Return answers whose results also have the children and questions that went unanswered."""
    found = Answers(answers)
    found._register = register
    return found


def every_row(answers: Answers) -> Sequence[Answer]:
    """Return the answers with the choices in children's towns among them, as a file has them."""
    return answers._rows


def register_of(answers: Answers) -> "Register":
    from .register import NO_REGISTER

    return answers._register or NO_REGISTER


def index_of(answers: Answers) -> "RunIndex":
    from .runs import RunIndex

    return RunIndex(answers, register_of(answers))


def checked_answers(answers: object) -> Answers:
    if isinstance(answers, Answers):
        return answers
    if isinstance(answers, Iterable) and not isinstance(answers, str | bytes | dict):
        rows = items(answers, "answers", MAX_ANSWERS)
        if all(isinstance(row, Answer) for row in rows):
            return Answers(rows)
    raise TypeError(
        "answers must come from a widget's .answers or from mw.read_answers(path), "
        f"not {short_repr(answers)}."
    )


def answers_by(answers: Answers, player: str | None) -> Answers:
    """One player's answers, or with None everyone's."""
    if player is None:
        return answers
    if not isinstance(player, str):
        raise TypeError(f"player must be a name in quotes, not {short_repr(player)}.")
    players = answers.players
    alike = [name for name in players if name_key(name) == name_key(player)]
    if alike:
        meant = player if player in alike else alike[0]
        return Answers(one for one in answers._rows if one.player == meant)
    known = [*map(short_repr, players[:40]), *(["others"] if players[40:] else [])]
    advice = f"The players are {listed(known)}." if known else "Nobody has answered yet."
    raise ValueError(f"There are no answers by {short_repr(player)}. {advice}")


def question_of(answer: Answer) -> str:
    """What was multiplied, as a child would read it."""
    return answer.shown.replace("x", "×").replace("*", "×") or f"{answer.a}×{answer.b}"


def csv_text(answers: Answers) -> str:
    """The whole CSV file, byte-order mark included."""
    return "".join([HEADER, *map(csv_line, answers._rows)])


def from_csv_text(text: str) -> Answers:
    """The answers that `csv_text` wrote. Anything else raises ValueError."""
    from .sheets import sheet_of_text

    try:
        return Answers(sheet_of_text(text).answers)
    except ValueError as error:
        raise ValueError(f"Cannot read these answers: {str(error).rstrip('.')}.") from None
