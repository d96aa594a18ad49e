"""The winding track of Multi Circus."""

import cmath
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..outlines import Contour, Step, bend
from ..scene import Area, Scene


class Track(NamedTuple):
    """A serpentine from the top left of an area, with spaces at equal steps along it."""

    corner: complex
    across: float  # between the centres of the outermost spaces
    gap: float  # between rows
    rows: int
    steps: int
    radius: float  # of a space

    @property
    def straight(self) -> float:
        return self.across - self.gap

    @property
    def length(self) -> float:
        return self.rows * self.straight + (self.rows - 1) * math.pi * self.gap / 2 + self.gap

    def centre(self, step: int) -> complex:
        half = self.gap / 2
        lap, distance = self.straight + math.pi * half, self.length * step / self.steps - half
        row = min(max(int(distance // lap), 0), self.rows - 1)
        along = distance - row * lap
        point = complex(half + along)
        if along > self.straight and row < self.rows - 1:
            angle = (along - self.straight) / half - math.pi / 2
            point = complex(half + self.straight, half) + cmath.rect(half, angle)
        return self._on_row(row, point)

    def road(self) -> Contour:
        half, end = self.gap / 2, self.across - self.gap / 2
        turn = end, self.across, self.across + half * 1j, self.across + 2j * half, end + 2j * half
        steps: list[Step] = []
        for row in range(self.rows - 1):
            a, b, c, d, e = (self._on_row(row, point) for point in turn)
            steps += [(a,), bend(a, b, c), bend(c, d, e)]
        return Contour(self.corner, (*steps, (self.centre(self.steps),)), False)

    def _on_row(self, row: int, point: complex) -> complex:
        x = self.across - point.real if row % 2 else point.real
        return self.corner + complex(x, point.imag + row * self.gap)


def fitted_track(area: Area, steps: int) -> Track:
    """The track with the largest spaces that the area has room for."""
    tracks = []
    for rows in range(1, math.isqrt(steps) + 2):
        gap = area.height / rows
        pitch = min(gap, area.width / 5)
        top = area.y + (area.height - (rows - 1) * pitch) / 2
        track = Track(complex(area.x + pitch / 2, top), area.width - pitch, pitch, rows, steps, 0)
        tracks.append(track._replace(radius=min(pitch * 0.39, track.length / steps * 0.41)))
    return max(tracks, key=lambda track: track.radius)


def draw_track(
    scene: Scene, area: Area, board: Mapping[str, Any], spaces: range | None = None
) -> Track:
    """The board's spaces, or a run of them."""
    spaces = spaces or range(board["length"] + 1)
    track = fitted_track(area, len(spaces) - 1)
    radius, road = track.radius, track.road()
    scene.shape([road], None, "tan", radius * 1.5)
    scene.shape([road], None, "sand", radius * 1.24)
    special = dict.fromkeys(board["stars"], ("star", "glow"))
    special |= dict.fromkeys(board["four_cards"], ("four-cards", "lilac"))
    special |= {0: ("triangle", "white"), board["length"]: ("circle", "white")}
    crowded = len(spaces) > 200
    for step, space in enumerate(spaces):
        centre = track.centre(step)
        x, y = centre.real, centre.imag
        art, fill = special.get(space, (None, "white"))
        scene.circle(x, y, radius, fill, 0 if crowded else radius * 0.08)
        if art is None:
            if not crowded or space % 10 == 0:
                scene.text(space, x, y, radius * 0.9, fit=radius * 1.7)
        elif space in (0, board["length"]) or crowded:
            start = space == 0
            scene.art(art, x + radius * 0.14 * start, y, radius * (1.35 if start else 2.1))
        else:
            scene.art(art, x, y - radius * 0.32, radius * 1.4)
            scene.text(space, x, y + radius * 0.58, radius * 0.52, fit=radius)
    return track
