"""What the front end is told about the class's ways."""

from typing import TypedDict

from multiwidgets.screens.typeset import Typeset

from .wall_view import Exhibit


class Piece(TypedDict):
    """One child's picture, which is one of the `sketch`es. The `name` may be hidden."""

    key: str
    sketch: str
    name: str


class Way(TypedDict):
    """Alike pictures. One that `isCovered` is not shown until the teacher asks."""

    words: str
    pupils: int
    pieces: list[Piece]
    isCovered: bool


class Saying(TypedDict):
    """What one or more children gave as their first try."""

    key: str
    words: str
    pupils: int
    names: list[str]
    isRight: bool | None


class GalleryStep(TypedDict):
    number: int
    title: str


class GalleryView(TypedDict):
    """`steps` are those that have something to compare, and `sketches` has each SVG once.

    `covered` counts the sentences that are held back, because this screen may be on the wall.
    """

    title: str
    steps: list[GalleryStep]
    step: int | None
    prompt: str
    typeset: Typeset
    ways: list[Way]
    sketches: dict[str, str]
    sayings: list[Saying]
    covered: int
    tray: list[Exhibit]
