"""Outlines of shapes. A point is a complex number, x + yj, with y growing downwards."""

from collections.abc import Iterable
from typing import NamedTuple

# How far a Bézier curve's handles reach for a quarter circle.
_QUARTER = 0.5523

Step = tuple[complex, ...]  # a line's end, or a cubic curve's two handles and end


class Contour(NamedTuple):
    start: complex
    steps: tuple[Step, ...]
    closed: bool
    is_circle: bool = False

    def moved(self, scale: complex, shift: complex) -> "Contour":
        """Scaled and turned by `scale`, then shifted."""
        steps = tuple([tuple([point * scale + shift for point in step]) for step in self.steps])
        return Contour(self.start * scale + shift, steps, self.closed, self.is_circle)


class Shape(NamedTuple):
    """Contours and their paint. Colours are "#rrggbb", or None for no paint."""

    contours: tuple[Contour, ...]
    fill: str | None
    stroke: str | None
    width: float

    def moved(self, scale: complex, shift: complex) -> "Shape":
        contours = tuple([contour.moved(scale, shift) for contour in self.contours])
        return Shape(contours, self.fill, self.stroke, self.width * abs(scale))


def through(points: Iterable[complex], closed: bool = True) -> Contour:
    """Straight lines from point to point."""
    start, *rest = points
    return Contour(start, tuple([(point,) for point in rest]), closed)


def bend(start: complex, corner: complex, end: complex) -> Step:
    """A quarter of an ellipse that rounds a corner."""
    return start + (corner - start) * _QUARTER, end + (corner - end) * _QUARTER, end


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Contour:
    first = complex(x, y)
    corners = first + width, first + complex(width, height), first + height * 1j, first
    if not radius:
        return through(corners)
    radius = min(radius, width / 2, height / 2)
    steps: list[Step] = []
    for corner, heading in zip(corners, (1, 1j, -1, -1j), strict=True):
        before, after = corner - heading * radius, corner + heading * 1j * radius
        steps += [(before,), bend(before, corner, after)]
    return Contour(first + radius, tuple(steps), True)


def oval(x: float, y: float, across: float, down: float) -> Contour:
    centre = complex(x, y)
    spokes = across, down * 1j, -across, -down * 1j
    steps = [
        bend(centre + a, centre + a + b, centre + b)
        for a, b in zip(spokes, spokes[1:] + spokes[:1], strict=True)
    ]
    return Contour(centre + across, tuple(steps), True, across == down)
