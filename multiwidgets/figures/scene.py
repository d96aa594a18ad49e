"""A picture as a list of marks, drawn once and painted by matplotlib or by Pillow."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal, NamedTuple

from .art import HEIGHT, art_named
from .lettering import width_of
from .outlines import Contour, Shape, box, oval, through
from .palette import COLOURS

Align = Literal["left", "center", "right"]

_HALF_CAPITAL = 0.365


class Label(NamedTuple):
    text: str
    at: complex  # on the baseline
    size: float
    colour: str
    bold: bool
    align: Align


class Stamp(NamedTuple):
    """A piece of art, by the name of its file."""

    name: str
    corner: complex
    scale: float  # negative when upside down, which only print needs


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def cut_top(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """The top `height` of it, and what is left below a gap."""
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def inset(self, margin: float) -> "Area":
        x, y, width, height = self
        return Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Area"]:
        """Equal cells, row by row."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Area(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def packed(self, count: int, aspect: float, widest: float) -> list["Area"]:
        """The largest `count` cells of a height-to-width `aspect` that fit, centred as a block."""
        if not count:
            return []
        width, _, columns = max(
            (min(widest, self.width / n, self.height / aspect / -(-count // n)), count % n == 0, n)
            for n in range(1, count + 1)
        )
        rows, (x, y) = -(-count // columns), self.centre
        across, down = columns * width, rows * width * aspect
        return Area(x - across / 2, y - down / 2, across, down).grid(columns, rows)[:count]


class Scene:
    """Marks in painting order. y grows downwards; colours are palette names or "#rrggbb"."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.marks: list[Shape | Label | Stamp] = []
        self._scale, self._shift = 1.0, 0j

    @contextmanager
    def placed(self, x: float, y: float, scale: float) -> Iterator[None]:
        """Draw in other units, with the origin at (x, y)."""
        before = self._scale, self._shift
        self._scale, self._shift = self._scale * scale, self._point(x, y)
        try:
            yield
        finally:
            self._scale, self._shift = before

    def shape(
        self,
        contours: Iterable[Contour],
        fill: str | None,
        stroke: str | None = None,
        width: float = 1,
    ) -> None:
        fill, stroke = (colour and COLOURS.get(colour, colour) for colour in (fill, stroke))
        shape = Shape(tuple(contours), fill, stroke, width)
        if shape.contours:
            unmoved = self._scale == 1 and not self._shift
            self.marks.append(shape if unmoved else shape.moved(self._scale, self._shift))

    def rect(
        self, area: Area, fill: str | None, radius: float = 0, line: float = 0, stroke: str = "ink"
    ) -> None:
        self.shape([box(*area, radius)], fill, stroke if line else None, line)

    def circle(
        self, x: float, y: float, radius: float, fill: str, line: float = 0, stroke: str = "ink"
    ) -> None:
        self.shape([oval(x, y, radius, radius)], fill, stroke if line else None, line)

    def line(self, points: Iterable[complex], colour: str, width: float) -> None:
        self.shape([through(points, closed=False)], None, colour, width)

    def dashes(self, points: Iterable[complex], colour: str, width: float) -> None:
        dashes = []
        for start, end in pairwise(points):
            dashes += _dashed(start, end - start, round(abs(end - start) / width / 6))
        self.shape(dashes, None, colour, width)

    def insert(self, other: "Scene", area: Area) -> Area:
        """Another scene, as large as fits in the middle of an area. Returns where it lies."""
        scale, (x, y) = min(area.width / other.width, area.height / other.height), area.centre
        width, height = other.width * scale, other.height * scale
        place = Area(x - width / 2, y - height / 2, width, height)
        with self.placed(place.x, place.y, scale):
            scale, shift = self._scale, self._shift
        for mark in other.marks:
            if isinstance(mark, Label):
                mark = mark._replace(at=mark.at * scale + shift, size=mark.size * scale)
            elif isinstance(mark, Stamp):
                mark = mark._replace(corner=mark.corner * scale + shift, scale=mark.scale * scale)
            else:
                mark = mark.moved(scale, shift)
            self.marks.append(mark)
        return place

    def cut_line(self, area: Area) -> None:
        """Dashes round an area. Those of two areas that share an edge fall on each other."""
        x, y, width, height = area
        corner, dashes = complex(x, y), []
        for side, opposite in (complex(width), height * 1j), (height * 1j, complex(width)):
            for start in corner, corner + opposite:
                dashes += _dashed(start, side, max(round(abs(side) / 4), 1))
        self.shape(dashes, None, "ink", 0.2)

    def art(self, name: str, x: float, y: float, height: float, upside_down: bool = False) -> None:
        """Art centred on (x, y)."""
        scale = (-height if upside_down else height) / HEIGHT
        corner = self._point(x - art_named(name).width * scale / 2, y - HEIGHT * scale / 2)
        self.marks.append(Stamp(name, corner, scale * self._scale))

    def text(
        self,
        text: object,
        x: float,
        y: float,
        size: float,
        colour: str = "ink",
        *,
        align: Align = "center",
        bold: bool = True,
        fit: float | None = None,
    ) -> None:
        """One line whose capitals are centred on y, shrunk if it is wider than `fit`."""
        words = str(text)
        if not words:
            return
        if fit is not None:
            size = min(size, fit / max(width_of(words, bold), 0.1))
        at = self._point(x, y + size * _HALF_CAPITAL)
        colour = COLOURS.get(colour, colour)
        self.marks.append(Label(words, at, size * self._scale, colour, bold, align))

    def _point(self, x: float, y: float) -> complex:
        return complex(x, y) * self._scale + self._shift


def _dashed(start: complex, along: complex, gaps: int) -> list[Contour]:
    """Return a line that begins and ends with a dash, with gaps as long as its dashes."""
    count = 2 * gaps + 1
    ends = [start + along * n / count for n in range(count + 1)]
    return [through(ends[n : n + 2], closed=False) for n in range(0, count, 2)]
