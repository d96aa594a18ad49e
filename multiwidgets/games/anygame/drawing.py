"""A game's own picture, made ready for the front end.

The front end shows the SVG as an image, in which a browser runs no script, loads nothing and lets
no style out. Only the outlines of its moves enter the page, by the lists of geometry here.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from xml.etree.ElementTree import Element

from multiwidgets.engine.own_picture import NAMESPACES, box_of, checked_picture, length_of, svg_text

from .view import BoardPicture, Outline

_DEEPEST, _MOST_VISITS = 40, 100_000  # A `use` may lead back to itself, or repeat others.
_BOX = ("x", "y", "width", "height")
_GEOMETRY = {
    "g": (),
    "svg": (*_BOX, "viewBox", "preserveAspectRatio"),
    "rect": (*_BOX, "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polygon": ("points",),
    "polyline": ("points",),
    "path": ("d",),
}
_DRAWN_AS = {"a": "g", "use": "g", "symbol": "svg", "image": "rect", "foreignObject": "rect"}


def board_picture(drawn: object, moves: Iterable[str]) -> BoardPicture:
    """Check what `picture` returned, and find the parts of it that stand for these moves."""
    root = checked_picture(drawn)
    outlines = _Tracer(root, moves).inside(root, _lettering(root, {}), False, 0)
    return BoardPicture(svg=svg_text(root), box=box_of(root), outlines=outlines)


def _key(move: str) -> str:
    """Let "hop,2" and "('hop', 2)" stand for the same move."""
    return re.sub(r"(?<=,)\s+|'", "", move.strip()).removeprefix("(").removesuffix(")")


def _lettering(element: Element, inherited: Mapping[str, str]) -> dict[str, str]:
    """Return the attributes and styles that hold in an element, for the size and place of text."""
    styles = re.findall(r"([\w-]+)\s*:\s*([^;]+)", element.get("style", ""))
    return {**inherited, **element.attrib, **{name: value.strip() for name, value in styles}}


def _box_round_text(element: Element, look: Mapping[str, str]) -> dict[str, str]:
    """Guess the room that some text takes, since only the image knows its font."""
    size = length_of(look.get("font-size"), 16)
    width = size * max(0.65 * len("".join(element.itertext()).strip()), 1)
    left = {"middle": 0.5, "end": 1}.get(look.get("text-anchor", ""), 0) * width
    above = size * (0.6 if look.get("dominant-baseline") in ("middle", "central") else 0.95)
    box = length_of(element.get("x")) - left, length_of(element.get("y")) - above, width, size * 1.2
    return {name: f"{number:g}" for name, number in zip(_BOX, box, strict=True)}


class _Tracer:
    """Copies the geometry of the parts that are marked as moves, and of the groups round them."""

    def __init__(self, root: Element, moves: Iterable[str]) -> None:
        moves = list(moves)
        self._moves = {_key(move): move for move in moves} | {move: move for move in moves}
        self._by_id = {f"#{one.get('id')}": one for one in root.iter() if one.get("id")}
        self._visits = count()

    def inside(
        self, elements: Iterable[Element], look: Mapping[str, str], is_marked: bool, depth: int
    ) -> list[Outline]:
        drawn = (one for one in elements if not one.tag.endswith("}symbol"))
        return [found for one in drawn for found in self._traced(one, look, is_marked, depth + 1)]

    def _traced(
        self, element: Element, look: Mapping[str, str], is_marked: bool, depth: int
    ) -> Iterator[Outline]:
        if depth > _DEEPEST or next(self._visits) > _MOST_VISITS:
            raise ValueError(
                f"picture returned SVG with over {_MOST_VISITS:,} parts, or over {_DEEPEST} "
                "inside each other. Does a <use> lead back to itself?"
            )
        name, look = element.tag.rpartition("}")[2], _lettering(element, look)
        tag, given = _DRAWN_AS.get(name, name), dict(element.attrib)
        if name == "text":
            tag, given = "rect", given | _box_round_text(element, look)
        mark = element.get("data-move")
        move = None if mark is None else self._moves.get(mark, self._moves.get(_key(mark)))
        if tag not in _GEOMETRY or (mark is not None and move is None):
            return
        is_marked = is_marked or move is not None
        children: list[Outline] = []
        if name == "use" and is_marked:
            shift = f"translate({length_of(given.get('x'))} {length_of(given.get('y'))})"
            given["transform"] = f"{given.get('transform', '')} {shift}".strip()
            children = self._used_by(element, look, depth)
        elif tag in ("g", "svg"):
            children = self.inside(element, look, is_marked, depth)
        if children or (is_marked and tag not in ("g", "svg")):
            kept = {key: given[key] for key in (*_GEOMETRY[tag], "transform") if key in given}
            outline = Outline(tag=tag, attributes=kept, children=children)
            yield outline if move is None else {**outline, "move": move}

    def _used_by(self, use: Element, look: Mapping[str, str], depth: int) -> list[Outline]:
        address = use.get("href") or use.get(f"{{{NAMESPACES['xmlns:xlink']}}}href", "")
        if (used := self._by_id.get(address)) is None:
            return []
        found = list(self._traced(used, look, True, depth + 1))
        for symbol in (one for one in found if one["tag"] == "svg"):
            symbol["attributes"] |= {key: use.attrib[key] for key in _BOX[2:] if key in use.attrib}
        return found
