"""The SVG files that the screen also uses, read as shapes."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

from .outlines import Contour, Shape, Step, box, oval
from .palette import ART, COLOURS

HEIGHT = 100


class Art(NamedTuple):
    width: float
    shapes: tuple[Shape, ...]


def recoloured(name: str, old: str, new: str) -> str:
    """The name of a piece of art with one of the palette's colours in place of another."""
    return name if old == new else f"{name} {old} {new}"


@cache
def art_named(name: str) -> Art:
    file, *change = name.split()
    drawing = (ART / f"{file}.svg").read_text(encoding="utf-8")
    if change:
        drawing = drawing.replace(COLOURS[change[0]], COLOURS[change[1]])
    root = ElementTree.fromstring(drawing)
    return Art(float(root.attrib["viewBox"].split()[2]), tuple(_shapes(root, {})))


def _shapes(element: ElementTree.Element, inherited: dict[str, str]) -> Iterator[Shape]:
    style, tag = inherited | element.attrib, element.tag.rpartition("}")[2]
    if tag in ("svg", "g"):
        shapes = [shape for child in element for shape in _shapes(child, style)]
    else:
        paints = (style.get(key, "none") for key in ("fill", "stroke"))
        fill, stroke = (None if paint == "none" else paint for paint in paints)
        width = float(style.get("stroke-width", 1))
        shapes = [Shape(_contours(tag, element.attrib), fill, stroke, width)]
    if transform := element.get("transform"):
        shapes = [shape.moved(*_rotation(transform)) for shape in shapes]
    yield from shapes


def _contours(tag: str, attributes: dict[str, str]) -> tuple[Contour, ...]:
    def numbers(names: str) -> list[float]:
        return [float(attributes.get(name, 0)) for name in names.split()]

    if tag == "path":
        return tuple(_path(attributes["d"]))
    if tag == "rect":
        return (box(*numbers("x y width height rx")),)
    return (oval(*numbers({"circle": "cx cy r r", "ellipse": "cx cy rx ry"}[tag])),)


def _path(data: str) -> Iterator[Contour]:
    pen = RecordingPen()
    parse_path(data, pen)
    start = here = 0j
    steps: list[Step] = []
    for verb, pairs in pen.value:
        points = tuple(complex(*pair) for pair in pairs)
        if not points:
            yield Contour(start, tuple(steps), verb == "closePath")
            continue
        if verb == "moveTo":
            start, steps = points[0], []
        elif verb == "qCurveTo":
            handle, end = points
            steps.append(((here + 2 * handle) / 3, (end + 2 * handle) / 3, end))
        else:
            steps.append(points)
        here = points[-1]


def _rotation(transform: str) -> tuple[complex, complex]:
    found = re.fullmatch(r"rotate\((\S+) (\S+) (\S+)\)", transform)
    if not found:
        raise ValueError(f"The art's only transform is rotate(degrees x y), not {transform}.")
    degrees, x, y = map(float, found.groups())
    turn = cmath.rect(1, math.radians(degrees))
    return turn, complex(x, y) * (1 - turn)
