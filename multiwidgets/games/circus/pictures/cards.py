"""Multi Circus on paper: its rings and its cards."""

from collections.abc import Sequence

from multiwidgets.figures.palette import mixed, ring_colour
from multiwidgets.figures.parts import number_list, numeral, performer
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.games.circus.board import PERFORMERS


def ring(scene: Scene, area: Area, spaces: int, products: Sequence[int], unit: float) -> None:
    """A ring's performer, name, products and move. `unit` is the height of the performer."""
    colour, middle = ring_colour(spaces), area.centre[1]
    scene.rect(area, mixed(colour, "white", 0.65), unit * 0.3, unit * 0.035, colour)
    performer(scene, spaces, area.x + unit * 0.55, middle, unit)
    left, right = area.x + unit * 1.12, area.x + area.width - unit * 0.45
    name_at = left + unit * 0.08, area.y + unit * 0.23
    scene.text(PERFORMERS[spaces], *name_at, unit * 0.23, "dusk", align="left")
    room = Area(left, area.y + unit * 0.4, right - left - unit * 0.42, area.height - unit * 0.46)
    number_list(scene, room, products, unit * 0.36)
    scene.circle(right, middle, unit * 0.34, "ink")
    scene.text(f"+{spaces}", right, middle, unit * 0.34, "white")


def rings(
    scene: Scene, area: Area, found: Sequence[tuple[int, Sequence[int]]], unit: float
) -> None:
    """The rings one under another; one with many products is taller."""
    shares = [max(len(products) / 12, 1) for _, products in found]
    pitch, y = min(area.height / sum(shares), unit * 1.5), area.y
    for (spaces, products), share in zip(found, shares, strict=True):
        row = Area(area.x, y, area.width, pitch * (share - 0.09))
        ring(scene, row, spaces, products, min(unit, pitch * 0.86))
        y += pitch * share


def playing_card(scene: Scene, area: Area, rank: int, suit: int) -> None:
    """A small card: its rank over its suit."""
    (x, _), size = area.centre, area.width
    scene.rect(area, "white", size * 0.16, size * 0.05)
    scene.text(rank, x, area.y + area.height * 0.31, size * 0.6, suit_colour(suit), fit=size * 0.78)
    scene.art(f"suit-{suit}", x, area.y + area.height * 0.76, size * 0.42)


def table_card(scene: Scene, area: Area, table: int) -> None:
    """Dark and framed, so that nobody takes it for a playing card."""
    (x, _), size = area.centre, area.width
    scene.rect(area, "purple", size * 0.16, size * 0.04)
    scene.rect(area.inset(size * 0.09), None, size * 0.1, size * 0.03, "gold")
    numeral(scene, table, x, area.y + area.height * 0.36, size * 0.54, "white")
    scene.text("×", x, area.y + area.height * 0.73, size * 0.5, "glow")


def suit_colour(suit: int) -> str:
    return "ink" if suit % 2 else "red"
