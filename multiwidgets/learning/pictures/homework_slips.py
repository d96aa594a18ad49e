"""Slips to take home: a child's name, a street of her town, and the QR code of her own link."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

import segno

from multiwidgets.figures.lettering import shortened, wrapped
from multiwidgets.figures.outlines import box
from multiwidgets.figures.printing.pages import HEIGHT, WIDTH
from multiwidgets.figures.printing.wording import Wording
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.learning.homework import Town

from .town import street

_ON_A_PAGE = 4
_CODE = 60  # mm, with its quiet margin
_STEPS = ("blue", "green", "red")


class Slip(NamedTuple):
    """With no `link`, the child is told to open the page's file."""

    town: Town
    link: str | None


def slip_pages(
    slips: Sequence[Slip], title: str, day: date, page_name: str, words: Wording
) -> Iterator[Scene]:
    places = Area(0, 0, WIDTH, HEIGHT).grid(1, _ON_A_PAGE)
    for start in range(0, len(slips), _ON_A_PAGE):
        scene = Scene(WIDTH, HEIGHT)
        for slip, place in zip(slips[start:], places, strict=False):
            left, right = place.cut_left(WIDTH - _CODE - 2)
            _heading(
                scene, left, slip.town.name, title, words("slip.for", day=words.long_date(day))
            )
            first = words("slip.scan") if slip.link else words("slip.open", file=page_name)
            second = words("slip.press" if slip.link else "slip.type")
            _steps(scene, left, [first, second, words("slip.handIn")])
            row = Area(left.x + 4, left.bottom - 22, left.width - 5, 19)
            street(scene, row, slip.town, words)
            square = Area(right.x, right.centre[1] - _CODE / 2, _CODE, _CODE)
            if slip.link:
                _qr_code(scene, square, slip.link)
            else:
                _file(scene, square.inset(4), page_name)
            scene.cut_line(place)
        yield scene


def _heading(scene: Scene, area: Area, name: str, title: str, note: str) -> None:
    x, room = area.x + 20, area.width - 21
    scene.art("crane", area.x + 10.5, area.y + 10.5, 14)
    scene.text(shortened(name, 60), x, area.y + 6.5, 6.4, align="left", fit=room)
    scene.text(shortened(title, 60), x, area.y + 13, 3.8, "blue", align="left", fit=room)
    scene.text(note, x, area.y + 17.6, 2.9, "dusk", align="left", bold=False, fit=room)


def _steps(scene: Scene, area: Area, steps: list[str]) -> None:
    for n, (step, colour) in enumerate(zip(steps, _STEPS, strict=True)):
        y, room = area.y + 24.3 + n * 6.6, area.width - 13
        scene.circle(area.x + 6.6, y, 2.5, colour)
        scene.text(n + 1, area.x + 6.6, y, 3.2, "white")
        size = 3.3 if len(wrapped(step, room / 3.3)) == 1 else 2.8
        lines = wrapped(step, room / size)
        for row, line in enumerate(lines):
            down = (row - (len(lines) - 1) / 2) * 3.1
            scene.text(line, area.x + 11.5, y + down, size, align="left", bold=False)


def _qr_code(scene: Scene, area: Area, link: str) -> None:
    """It is black, and one shape, so that no hairline parts its squares."""
    rows = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
    unit = area.width / (len(rows) + 8)  # A reader needs four blank squares on every side.
    x, y = area.x + 4 * unit, area.y + 4 * unit
    bars = [
        box(x + bar.start() * unit, y + n * unit, len(bar[0]) * unit, unit)
        for n, row in enumerate(rows)
        for bar in re.finditer("1+", row)
    ]
    scene.shape(bars, "#000000")


def _file(scene: Scene, area: Area, name: str) -> None:
    scene.rect(area, "cream", 4)
    x, y = area.centre
    scene.art("big-top", x, y - 5, 30)
    scene.text(name, x, area.bottom - 8, 3.6, fit=area.width - 4)
