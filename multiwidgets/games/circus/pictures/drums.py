"""The rings as the screen shows them: a row of drums, each with its performer on top."""

from collections.abc import Sequence

from multiwidgets.figures.outlines import oval
from multiwidgets.figures.palette import mixed, ring_colour
from multiwidgets.figures.parts import tag
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.games.circus.board import PERFORMERS
from multiwidgets.games.circus.view import CircusPosition

_ACT = 58  # the height of a performer and the drum's top
_PITCH, _RIM, _GAP = 36, 8, 4


def drums_height(position: CircusPosition, width: float) -> float:
    if position["typed"]:
        return _ACT + 32
    rows, _, pitch = _arranged(position, width)
    return _ACT + rows * pitch + 6


def drums(scene: Scene, area: Area, position: CircusPosition, lit: int | None) -> None:
    """Each ring's products or, while they are typed, only the band that they lie in."""
    if position["typed"]:
        bands = {band["spaces"]: band for band in position["bands"]}
        cells = area.grid(len(position["rings"]), 1, _GAP)
        for (spaces, _), cell in zip(position["rings"], cells, strict=True):
            side = _drum(scene, cell, spaces, spaces in bands)
            if band := bands.get(spaces):
                span = f"{band['low']}–{band['high']}" if band["high"] else f"{band['low']}+"
                scene.text(span, *side.centre, 17, fit=side.width - 8)
        return
    _, columns, pitch = _arranged(position, area.width)
    spare = (area.width + _GAP - sum(columns) * pitch) / len(columns)
    rings, x = dict(position["rings"]), area.x
    for spaces, across in zip(PERFORMERS, columns, strict=True):
        cell = area._replace(x=x, width=across * pitch + spare - _GAP)
        side = _drum(scene, cell, spaces, spaces in rings)
        _products(scene, side, spaces, rings.get(spaces, ()), across, pitch, lit)
        x = cell.right + _GAP


def _arranged(position: CircusPosition, width: float) -> tuple[int, list[int], float]:
    """The rows of products, each drum's columns, and the distance between products."""
    rings = dict(position["rings"])
    for rows, least in (2, 0.94), (3, 0.74), (4, 0.6), (5, 0):
        columns = [max(-(-len(rings.get(spaces, ())) // rows), 1) for spaces in PERFORMERS]
        pitch = min((width - len(columns) * (_RIM + _GAP)) / sum(columns), _PITCH * 2.4 / rows)
        if pitch >= least * _PITCH:
            break
    return rows, columns, min(pitch, _PITCH)


def _drum(scene: Scene, area: Area, spaces: int, in_play: bool) -> Area:
    """Returns its side."""
    x, top = area.centre[0], area.y + _ACT - 14
    colour = ring_colour(spaces) if in_play else mixed("mist", "white", 0.5)
    scene.rect(Area(area.x, top - 6, area.width, area.bottom - top + 6), colour, 11, 1.5)
    scene.shape([oval(x, top - 2, area.width / 2, 12)], "red", "ink", 1.5)
    scene.shape([oval(x, top - 2, area.width / 2 - 4, 9.5)], "sand")
    scene.art(f"performer-{spaces}", x, area.y + 22, 46)
    tag(scene, f"+{spaces}", x, top + 6, 14, "ink", "white")
    return area.cut_top(_ACT)[1]


def _products(
    scene: Scene,
    area: Area,
    spaces: int,
    products: Sequence[int],
    across: int,
    pitch: float,
    lit: int | None,
) -> None:
    rows = [products[start : start + across] for start in range(0, len(products), across)]
    disc = mixed(ring_colour(spaces), "white", 0.7)
    for down, row in enumerate(rows):
        for along, product in enumerate(row):
            x = area.centre[0] + (along - (len(row) - 1) / 2) * pitch
            y = area.centre[1] + (down - (len(rows) - 1) / 2) * pitch - 1
            fill, colour = ("ink", "glow") if product == lit else (disc, "ink")
            scene.circle(x, y, pitch * 0.47, fill, 0.8)
            scene.text(product, x, y, pitch * 0.5, colour, fit=pitch * 0.8)
