"""An answer, and its line of CSV. docs/answers.md has the format."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .names import tidied

BOM = "\ufeff"  # without it, Excel takes UTF-8 for the local Windows encoding
MAX_FACTOR = 12
MAX_ANSWERS = 1_000_000
MAX_BYTES = 200 * MAX_ANSWERS  # so that a whole folder, merged, fits in one file

ASKS_FOR_B = ("factor", "division")
NOT_ANSWERS = ("hint", "choice")  # rows for a hint that was asked for, and a choice in the town
WITHOUT_FACT = (*NOT_ANSWERS, "question")  # whatever their a and b
# Any other kind is a teacher's own word for a result on paper.
KINDS = {"product", "typed", *ASKS_FOR_B, "match", "timeout", "gave up", "question", *NOT_ANSWERS}

Fact = tuple[int, int]  # the smaller number first: 8×7 and 7×8 are one fact


class Answer(NamedTuple):
    """One question put to a person. `a` and `b` are None where no single fact was asked."""

    player: str
    a: int | None
    b: int | None
    answer: int | None
    correct: bool | None = None  # None where nothing was right or wrong
    game: str = ""  # such as "circus"
    kind: str = ""  # one of KINDS
    shown: str = ""  # the buildings tried, such as "1x2 + 2x5"
    attempt: int = 1
    hints: int = 0
    seconds: float | None = None
    move: int | None = None  # how many moves the game had had
    time: str = ""  # ISO 8601, UTC
    id: str = ""  # the same in every copy, so that an answer handed in twice counts once
    activity: str = ""  # the title of what was sent or opened
    run: str = ""  # which sending or sitting of it
    question: str = ""  # which question in that run
    prompt: str = ""  # what was asked
    response: str = ""  # what the child gave, as typed
    picture: str = ""  # the picture or drawing as the child left it, in JSON


def unique_id(answer: Answer) -> str | None:
    """Return the id if a widget made it. A teacher's own id column may number the pupils."""
    if answer.kind in KINDS:
        return answer.id if answer.id and not answer.id.isdigit() else None
    return answer.id if re.fullmatch(r"[a-z][a-z0-9]{7,}-\d+", answer.id) else None


def under_name(answer: Answer, name: str) -> Answer:
    """Return the answer as this player's. It is copied only if that changes it."""
    return answer if answer.player == name else answer._replace(player=name)


def fact_of(answer: Answer) -> Fact | None:
    """The times-table fact that an answer put to the test, if any."""
    a, b = answer.a, answer.b
    if a is None or b is None or answer.kind in WITHOUT_FACT:
        return None
    small, large = (a, b) if a <= b else (b, a)
    return (small, large) if small >= 1 and large <= MAX_FACTOR else None


def is_right(answer: Answer) -> bool:
    """The answer's mark, or without one, whether its number fits its fact."""
    if answer.correct is not None or answer.a is None or answer.b is None:
        return bool(answer.correct)
    return answer.answer == (answer.b if answer.kind in ASKS_FOR_B else answer.a * answer.b)


TOTAL = re.compile(r"(?i)\b((sub|grand ?)?totals?|average|gesamt(summe|ergebnis)?|итого|всего)\b:?")
_FORMULA = re.compile(r"[=+\-@＝＋－＠'\s]")
# Names that would be taken for a number, a date ("May 2") or a truth value.
_WORDS_CONVERTED = (
    r"(jan|feb|mar|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\w*\W*\d.*"
    r"|true|false|wahr|falsch|vrai|faux|verdadero|falso|истина|ложь"
)
_CONVERTED = re.compile(rf"[\W\d].*|{_WORDS_CONVERTED}", re.IGNORECASE | re.DOTALL)

# Other text that would be taken for one of those. A plain whole number comes back as it was.
_REFORMATTED = re.compile(
    rf"(?!(0|[1-9]\d{{0,10}})\Z)[\d\s.,/:%()eE$€£-]+|{_WORDS_CONVERTED}", re.I | re.DOTALL
)
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_FREE_TEXT = ("activity", "prompt", "response")


def at_risk(text: str, column: str) -> bool:
    """Whether this text would be run or changed unless it starts with an apostrophe."""
    if column == "player" and (_CONVERTED.fullmatch(text) or TOTAL.search(text)):
        return True
    if column in _FREE_TEXT and _REFORMATTED.fullmatch(text):
        return True
    return bool(_FORMULA.match(text)) or tidied(text) != text


@lru_cache(maxsize=4096, typed=True)  # A year's answers repeat the same few values.
def csv_cell(value: object, column: str) -> str:
    if isinstance(value, str):
        return _quoted(f"'{value}" if at_risk(value, column) else value)
    if isinstance(value, int):
        return str(int(value))
    return "" if value is None else _quoted(str(value))


def _quoted(text: str) -> str:
    # Unlike csv.writer, quote for every separator: a spreadsheet may split on any of them.
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def csv_line(values: Iterable[object], separator: str = ",") -> str:
    return separator.join(map(csv_cell, values, Answer._fields)) + "\r\n"


HEADER = BOM + csv_line(Answer._fields)
