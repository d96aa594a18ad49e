"""The track alone, with a student's own numbers on its spaces."""

from collections.abc import Callable, Mapping, Sequence
from math import floor, hypot, isfinite, log10
from numbers import Real
from typing import Any

from multiwidgets.common.checks import int_between, short_repr
from multiwidgets.figures.lettering import shortened
from multiwidgets.figures.palette import heat_colour
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.games.circus.board import Board
from multiwidgets.games.circus.view import board_view

from .arena import Arena, arena, laid_out

_TRACK = Area(0, 0, 900, 480)
_LEGIBLE = 12  # the least radius of a space that has room for a value
_WIDE, _HIGH = 2.1, 0.95  # a label's size, in radii
# Where a label may stand from its space, in radii, the best first: above, and then beside it.
_PLACES = (
    -1.275j,
    0.6 - 1.275j,
    -0.6 - 1.275j,
    1.6 - 0.9j,
    -1.6 - 0.9j,
    1.9,
    -1.9,
    1.6 + 0.9j,
    -1.6 + 0.9j,
)


def board_scene(board: Board, values: Any) -> Scene:
    """Draw a board. Each value is on a label by its space, the redder the larger."""
    labels = _checked(board, values)
    numbers = [value for value in labels.values() if not isinstance(value, str)]
    low, high = min(numbers, default=0), max(numbers, default=0)
    written, laid = _writer(numbers), laid_out(_TRACK, board.length)
    places = _places(laid, sorted(labels)) if laid.radius >= _LEGIBLE else {}
    # A label beside a bend may stand out from the tent.
    reach = max((abs(at.real - _TRACK.centre[0]) for at in places.values()), default=0)
    margin = max(reach + _WIDE / 2 * laid.radius + 2 - _TRACK.width / 2, 0)
    scene = Scene(_TRACK.width + 2 * margin, _TRACK.height + 36 * (low < high))
    spots, radius = arena(scene, track := _TRACK._replace(x=margin), board_view(board))
    for space, value in labels.items():
        share = 0 if isinstance(value, str) or low == high else (value - low) / (high - low)
        fill = heat_colour(share)
        if places:
            text = value if isinstance(value, str) else written(value)
            _label(scene, places[space] + margin, radius, text, fill)
        else:
            scene.circle(spots[space].real, spots[space].imag, radius, fill, radius * 0.07)
    if low < high:
        _key(scene, track, written(low), written(high))
    return scene


def _checked(board: Board, values: Any) -> dict[int, float | str]:
    if isinstance(values, list | tuple) or hasattr(values, "__array__"):
        values = values.items() if hasattr(values, "items") else enumerate(values)
    elif isinstance(values, Mapping):
        values = values.items()
    else:
        raise TypeError(
            f"values is a dict by space, like {{5: 0.3}}, or a list, not {short_repr(values)}."
        )
    labels: dict[int, float | str] = {}
    for given, value in values:
        space = int_between(given, "A space in values", 0, board.length)
        if isinstance(value, Real) and isfinite(value):
            labels[space] = float(value)
        elif value is not None and value == value:  # A missing value gets no label.
            labels[space] = shortened(value, 8)
    return labels


def _writer(numbers: Sequence[float]) -> Callable[[float], str]:
    """Return what writes these numbers alike: to three digits of the largest, or two below 1."""
    largest = max(map(abs, numbers), default=0)
    if largest and not 1e-4 <= largest < 1e6:
        return "{:.1e}".format
    power = floor(log10(largest or 1))
    most = max(2 - power - (power < 0), 0)
    needed = (n for n in range(most) if all(round(one, n) == round(one, most) for one in numbers))
    places = next(needed, most)
    return lambda number: f"{number:z.{places}f}"


def _places(laid: Arena, spaces: Sequence[int]) -> dict[int, complex]:
    """Return the centre of each space's label, where it hides least of the others."""
    spots, places = [spot / laid.radius for spot in laid.spots], dict[int, complex]()

    def hidden(space: int, at: complex) -> float:
        others = (spot - at for other, spot in enumerate(spots) if other != space)
        gaps = (
            hypot(max(abs(to.real) - _WIDE / 2, 0), max(abs(to.imag) - _HIGH / 2, 0))
            for to in others
        )
        labels = (other - at for other in places.values())
        overlaps = (max(_WIDE - abs(to.real), 0) * max(_HIGH - abs(to.imag), 0) for to in labels)
        return sum(max(0.85 - gap, 0) for gap in gaps) + sum(overlaps)  # A rim may be hidden.

    for space in spaces:
        options = [spots[space] + to for to in _PLACES]
        costs = [hidden(space, at) + 0.06 * rank for rank, at in enumerate(options)]
        places[space] = options[costs.index(min(costs))]
    return {space: at * laid.radius for space, at in places.items()}


def _label(scene: Scene, at: complex, radius: float, text: str, fill: str) -> None:
    width, height = _WIDE * radius, _HIGH * radius
    scene.rect(
        Area(at.real - width / 2, at.imag - height / 2, width, height), fill, radius / 4, 1.2
    )
    scene.text(text, at.real, at.imag, 0.68 * radius, fit=width - 3)


def _key(scene: Scene, track: Area, low: str, high: str) -> None:
    strip = Area(track.centre[0] - 120, track.bottom + 10, 240, 18)
    for n, cell in enumerate(strip.grid(12, 1)):
        scene.rect(cell, heat_colour(n / 11), 0, 0.5)
    scene.text(low, strip.x - 8, strip.centre[1], 16, align="right")
    scene.text(high, strip.right + 8, strip.centre[1], 16, align="left")
