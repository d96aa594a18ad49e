"""What the front end is told about the wall. None of it has a name."""

from typing import Literal, TypedDict

from multiwidgets.screens.typeset import Typeset

Showing = Literal["activity", "answers", "ways", "entrance"]


class Exhibit(TypedDict):
    """One child's picture or sentence, as it was when the teacher picked it. It has no name.

    A sentence has no `svg`, and the `words` of a picture say what its way is.
    """

    key: str
    svg: str | None
    words: str


class SpreadBar(TypedDict):
    text: str
    pupils: int
    isRight: bool | None


class Spread(TypedDict):
    """The `others` gave answers that have no bar, such as words of their own."""

    prompt: str
    bars: list[SpreadBar]
    others: int
    answered: int
    pupils: int
    solution: str | None
    isChosen: bool  # The bars are in the teacher's words.
    typeset: Typeset


class WallView(TypedDict):
    """`run` is that of the activity, and `isMarked` says that the right answer is given away."""

    run: str | None
    showing: Showing
    spread: Spread | None
    isMarked: bool
    exhibits: list[Exhibit]


class Entrance(TypedDict):
    """`qr` has the code's rows of "0" and "1". `isUnused` says that nobody is coming."""

    url: str
    qr: list[str]
    way: str
    isUnused: bool


class ProjectorLink(TypedDict):
    """The `url` holds the secret that lets a window work the wall."""

    url: str
    isOpen: bool
