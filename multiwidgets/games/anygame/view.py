"""What the front end is told about a game that it does not know."""

from typing import NotRequired, TypedDict


class Outline(TypedDict):
    """An SVG element, with nothing but its geometry. Pressing one with a `move` plays that move."""

    tag: str
    attributes: dict[str, str]
    children: list["Outline"]
    move: NotRequired[str]


class BoardPicture(TypedDict):
    """`svg` is shown only as an image, and the `outlines` of its moves lie over it."""

    svg: str
    box: tuple[float, float, float, float]
    outlines: list[Outline]


class PlayedMove(TypedDict):
    """A move as it prints, with the `rolls` of its dice."""

    seat: int
    move: str
    rolls: list[int]


class AnyPosition(TypedDict):
    """Without a `picture`, the board shows the state's `fields` or else the `description`.

    A state with no fields but the turn and the scores is shown as a race.
    `about` has the paragraphs of the game's docstring, and `fault` says which hook failed.
    """

    picture: BoardPicture | None
    fields: list[tuple[str, str]] | None
    description: str
    fault: str
    recent: list[PlayedMove]
    about: list[str]


class AnyTurn(TypedDict):
    """The legal moves as they print, if a person at this device is to choose."""

    moves: list[str]
