"""What the front end is told about a child's practice."""

from typing import Literal, NotRequired, TypedDict

from multiwidgets.learning.looks import Paint, Present, Resident, Roof
from multiwidgets.learning.schedule import Form

Phase = Literal["ask", "split", "shown", "right", "taken"]


class PracticeBuilding(TypedDict):
    """`columns` windows in a row. A cloud hides the number of `rows` while that is the answer."""

    rows: int | None
    columns: int


class PracticeQuestion(TypedDict):
    """Of a × b = product, the number that is asked is null until it is given or shown.

    `cut` is the rows above and below the cut after a miss, and `known` says that this answer
    has made the fact known. A check has no `building`, and its answers are only "taken". Its
    clock has run for `elapsed` seconds.
    """

    phase: Phase
    form: Form
    a: int
    b: int | None
    product: int | None
    building: PracticeBuilding | None
    cut: tuple[int, int] | None
    wrong: int | None
    slip: str | None
    known: bool
    elapsed: float


class PracticeResult(TypedDict):
    """`mended` counts the misses put right at the second try."""

    right: int
    mended: int
    missed: list[tuple[int, int]]


class TownHouse(TypedDict):
    """`lit` is the greatest share of its windows that it has had. It `isAsking` for a visit."""

    a: int
    b: int
    street: int
    lit: float
    resident: Resident | None
    paint: Paint
    roof: Roof
    garden: Present | None
    isAsking: bool


class TownStreet(TypedDict):
    """It counts all the buildings of its table, of which some stand in other streets."""

    table: int
    lit: int
    total: int


class TownView(TypedDict):
    """There is a house for each fact that was met, of those `planned`."""

    houses: list[TownHouse]
    streets: list[TownStreet]
    planned: int
    rounds: int
    presents: list[Present]
    guests: list[Resident]
    hasMorePresents: bool
    best: int
    paints: list[Paint]
    roofs: list[Roof]


class TownNews(TypedDict):
    """What one round has changed. The buildings that have `risen` are new, or have more light."""

    risen: list[tuple[int, int]]
    lit: list[tuple[int, int]]
    movedIn: list[tuple[int, int]]
    present: Present | None
    guest: Resident | None
    parades: list[int]
    isBest: bool


class BigTop(TypedDict):
    """The class's lights, and how many children have `finished` a round. It names nobody."""

    lit: int
    total: int
    finished: int


class PracticeView(TypedDict):
    """`marks` has one for each question so far: right first time, or null during a check.

    `children` are those in the answers that were passed in, and `seconds` is a check's limit.
    The browser may have the player's town under any of her `names`.
    """

    revision: int
    player: str
    names: list[str]
    children: list[str]
    mayChange: bool
    isUnderWay: bool
    tables: list[int]
    chosen: list[int]
    town: TownView
    news: TownNews | None
    bigTop: BigTop | None
    length: int
    seconds: int | None
    marks: list[bool | None]
    question: PracticeQuestion | None
    result: PracticeResult | None
    mayLeave: NotRequired[bool]  # for the launcher's title page
