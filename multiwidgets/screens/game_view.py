"""What the front end is told about any game."""

from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar

from .demonstration import Gesture
from .text import Name, Phrase

Position = TypeVar("Position")
Turn = TypeVar("Turn")
Topic = Literal["arithmetic", "choices", "luck"]

_VAST = 1e15  # JSON has no infinity.


class Seat(TypedDict):
    name: Name
    shortName: Name
    bot: bool
    score: float
    mayHint: bool


class Marks(TypedDict):
    """The parts of the board that a move uses."""

    cards: tuple[int, ...]
    product: NotRequired[int]
    piece: NotRequired[int]
    cell: NotRequired[tuple[int, int] | None]
    move: NotRequired[str]  # as it prints, in a game that marks its own picture


class Hint(Marks):
    """In a review it has no text, and marks the better move."""

    text: NotRequired[Phrase]


class ReviewedMove(TypedDict):
    seat: int | None
    text: Phrase
    marks: Marks


class Remark(TypedDict):
    area: Literal[Topic, "turning"]
    text: Phrase
    seat: NotRequired[int]


class TurningPoint(TypedDict):
    """Two steps between which a seat's chance leapt."""

    start: int
    end: int
    seat: int
    before: int
    after: int


class ChancesView(TypedDict):
    """In percent: the `shares` of the position shown, once known, and a review's `line`."""

    shares: list[int] | None
    exact: bool
    line: list[tuple[int, list[int]]]  # by step
    turningPoints: list[TurningPoint]


class ReviewView(TypedDict):
    """The moments and totals are those of the first `judged` moves."""

    judged: int
    race: tuple[tuple[float, ...], ...]
    moments: list[int]
    unit: str
    topics: tuple[Topic, ...]
    totals: list[dict[Topic, float]]
    estimates: dict[Topic, bool]
    move: ReviewedMove | None
    missed: list[int]  # matches, by seat
    facts: list[list[str]]  # to practise, by seat
    remarks: list[Remark]


class GameView(TypedDict, Generic[Position, Turn]):
    """`step` moves led to the `position`. `turn` is what people may do now.

    `status` is a subclass's own line, if it has one. A `variant` changes some of the rules.
    """

    kind: str
    revision: int
    seed: str
    step: int
    seats: list[Seat]
    people: list[str]
    player: int
    over: bool
    winners: tuple[int, ...]
    status: str | None
    variant: bool
    position: Position
    turn: Turn | None
    botWait: float | None
    paused: bool
    pace: float
    mayUndo: bool
    rematchFirst: int
    hint: Hint | None
    trouble: str
    printed: str
    review: ReviewView | None
    chances: ChancesView | None
    unfinished: bool  # the review or the chances, which `more` takes further
    praise: list[Phrase | None]
    demonstration: list[Gesture] | None
    mayLeave: NotRequired[bool]  # for the launcher's title page


def shown_score(score: Any) -> float:
    """Return a score as JSON can hold it. In someone's own game it may be a Fraction."""
    number = round(float(score), 2)
    return int(number) if number.is_integer() else max(-_VAST, min(_VAST, number))
