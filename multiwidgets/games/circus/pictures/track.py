"""The track of Multi Circus as it is printed."""

import math
from itertools import pairwise
from typing import NamedTuple

from multiwidgets.figures.outlines import Contour, Step, bend
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.games.circus.board import Board

# How far a bend's space stands out from its rows, in spaces.
_BULGE = 0.8


class Track(NamedTuple):
    """A serpentine from the top left of an area: straight rows, and one space on each bend."""

    centres: tuple[complex, ...]
    radius: float  # of a space

    def road(self) -> Contour:
        steps: list[Step] = []
        leaving = False  # a bend
        for here, there in pairwise(self.centres):
            if here.imag == there.imag:
                steps.append((there,))
                continue
            corner = complex(here.real, there.imag) if leaving else complex(there.real, here.imag)
            steps.append(bend(here, corner, there))
            leaving = not leaving
        return Contour(self.centres[0], tuple(steps), False)


def fitted_track(area: Area, steps: int) -> Track:
    """The track with the largest spaces that the area has room for."""
    tracks = (_in_rows(area, steps, rows) for rows in range(1, math.isqrt(steps) + 1))
    return max(tracks, key=lambda track: track.radius)


def _in_rows(area: Area, steps: int, rows: int) -> Track:
    # Every row has a space; the first and last are longer, having a bend at one end only.
    counts = [1] * rows
    bulges = [_BULGE * ((row > 0) + (row < rows - 1)) for row in range(rows)]
    for _ in range(steps + 1 - rows - (rows - 1)):
        counts[min(range(rows), key=lambda row: counts[row] + bulges[row])] += 1
    across = max(count + bulge for count, bulge in zip(counts, bulges, strict=True))
    pitch = min(area.width / max(across, 5), area.height / rows)
    gap = min(area.height / rows, pitch * 1.25)
    left, right = area.x + pitch / 2, area.x + area.width - pitch / 2
    centres = []
    for row, count in enumerate(counts):
        y = area.centre[1] + (row - (rows - 1) / 2) * gap
        start, end, onward = (right, left, -pitch) if row % 2 else (left, right, pitch)
        first = start + onward * _BULGE * (row > 0)
        last = end - onward * _BULGE * (row < rows - 1)
        centres += [
            complex(first + (last - first) * n / max(count - 1, 1), y) for n in range(count)
        ]
        if row < rows - 1:
            centres.append(complex(end, y + gap / 2))
    return Track(tuple(centres), pitch * 0.39)


def draw_track(scene: Scene, area: Area, board: Board, spaces: range | None = None) -> Track:
    """The board's spaces, or a run of them."""
    spaces = spaces or range(board.length + 1)
    track = fitted_track(area, len(spaces) - 1)
    radius, road = track.radius, track.road()
    scene.shape([road], None, "tan", radius * 1.5)
    scene.shape([road], None, "sand", radius * 1.24)
    special = dict.fromkeys(board.stars, ("star", "glow"))
    special |= dict.fromkeys(board.four_cards, ("four-cards", "lilac"))
    for start, end in board.jumps.items():
        special[start] = ("trapeze", "mint") if end > start else ("banana", "pink")
    special |= {0: ("triangle", "white"), board.length: ("circle", "white")}
    crowded = len(spaces) > 200
    for here, there in () if crowded else pairwise(track.centres):
        if here.imag == there.imag:
            ahead = math.copysign(radius * 0.09, (there - here).real)
            middle = (here + there) / 2
            arrow = middle - ahead - 2j * ahead, middle + ahead, middle - ahead + 2j * ahead
            scene.line(arrow, "brown", radius * 0.08)
    for start, end in board.jumps.items():
        if start in spaces and end in spaces:
            here, there = (track.centres[spaces.index(space)] for space in (start, end))
            colour = "green" if end > start else "wine"
            jump_arrow(scene, here, there, radius, colour, 3.2 if here.imag == there.imag else 0.6)
    for space, centre in zip(spaces, track.centres, strict=True):
        x, y = centre.real, centre.imag
        art, fill = special.get(space, (None, "white"))
        scene.circle(x, y, radius, fill, 0 if crowded else radius * 0.08)
        if art is None:
            if not crowded or space % 10 == 0:
                scene.text(space, x, y, radius * 0.9, fit=radius * 1.7)
        elif space in (0, board.length) or crowded:
            start = space == 0
            scene.art(art, x + radius * 0.14 * start, y, radius * (1.35 if start else 2.1))
        else:
            scene.art(art, x, y - radius * 0.32, radius * 1.4)
            scene.text(space, x, y + radius * 0.58, radius * 0.52, fit=radius)
        if space in board._jumps and not crowded:
            # The other end may be on another sheet.
            tag = Area(x - radius * 0.85, y + radius * 0.81, radius * 1.7, radius * 0.46)
            scene.rect(tag, "ink", radius * 0.23)
            scene.text(
                f"to {board._jumps[space]}", *tag.centre, radius * 0.38, "white", fit=radius * 1.5
            )
    return track


def bowed(here: complex, there: complex, by: float) -> complex:
    """The point that lies so far above the middle of the way between two others."""
    aside = (there - here) / abs(there - here) * (-1j if there.real > here.real else 1j)
    return (here + there) / 2 + aside * by


def jump_arrow(
    scene: Scene, here: complex, there: complex, radius: float, colour: str, bend: float
) -> None:
    """An arrow that bows upwards by half its `bend`, in radii."""
    bow = bowed(here, there, radius * bend)
    ahead = (there - bow) / abs(there - bow) * radius
    tip = there - ahead * 1.1
    arc = Contour(here, (((here + 2 * bow) / 3, (tip + 2 * bow) / 3, tip),), False)
    for pen, width in ("white", 0.32), (colour, 0.17):
        scene.shape([arc], None, pen, radius * width)
        scene.line(
            [tip - ahead * (0.45 + 0.32j), tip, tip - ahead * (0.45 - 0.32j)], pen, radius * width
        )
