"""Positions in I See! and Major Construction."""

from collections.abc import Mapping
from typing import Any

from ...multimany.warehouse import routes
from ..scene import Area, Scene
from .houses import building_card, number_card
from .parts import backdrop, ending, name_of, player_panel

_PLOT = 1.17  # a card and its roof need a cell this much taller than wide


def isee_scene(position: Mapping[str, Any]) -> Scene:
    target, mover = position["target"], position["claimant"]
    status = f"Who sees {target}?"
    if mover is not None:
        status = f"{name_of(position, mover)} to show {target}"
    elif position["take_turns"]:
        mover = position["player"]
        status = f"{name_of(position, mover)} to look for {target}"
    scene = backdrop(position["title"], "crane", ending(position) or status)
    scene.rect(Area(250, 72, 536, 338), "sky", 16)
    for count, cell in zip(position["table"], Area(262, 78, 512, 326).grid(3, 2), strict=True):
        _card(scene, cell, count)
    if target is None:
        scene.art("trophy", 130, 240, 190)
    else:
        number_card(scene, Area(36, 110, 180, 236), target)
        scene.text(f"{len(position['number_pile'])} more to come", 126, 374, 16, "dusk")
    cells = Area(10, 418, 780, 74).packed(len(position["names"]), 74 / 156, 156)
    for seat, cell in enumerate(cells):
        panel = cell.inset(4)
        player_panel(scene, panel, position, seat, mover)
        left, room = panel.x + 50, panel.width - 56
        scene.text(name_of(position, seat), left, panel.y + 18, 15, align="left", fit=room)
        out = ", out" if seat in position["locked"] else ""
        score = f"{position['scores'][seat]}{out}"
        scene.text(score, left, panel.y + 44, 24, "dusk", align="left", fit=room)
    return scene


def construction_scene(position: Mapping[str, Any]) -> Scene:
    mover, site = position["player"], position["site"]
    taking = not (position["has_taken"] or position["is_over"])
    reachable = routes(position["warehouse"], position["chip"]) if taking else {}
    status = f"{name_of(position, mover)} to {'take a card' if reachable else 'build or pass'}"
    scene = backdrop(position["title"], "crane", ending(position) or status)
    scene.rect(Area(14, 72, 416, 416), "sand", 16)
    rows, columns = len(position["warehouse"]), len(position["warehouse"][0])
    width = min(400 / columns, 400 / rows / _PLOT, 130)
    across, down = width * columns, width * rows * _PLOT
    for n, cell in enumerate(
        Area(222 - across / 2, 280 - down / 2, across, down).grid(columns, rows)
    ):
        row, column = divmod(n, columns)
        if (row, column) in reachable:
            scene.rect(cell, "white", width * 0.14, width * 0.03, "orange")
        if count := position["warehouse"][row][column]:
            _card(scene, cell, count)
        else:
            scene.rect(cell.inset(width * 0.14), None, width * 0.1, width * 0.025, "tan")
        if (row, column) == tuple(position["chip"]):
            # On a card it stands aside, so that the stripes can still be counted.
            x, y = cell.centre
            aside = width * 0.2 if count else 0
            scene.art("chip", x + aside, y + aside * 1.7, width * (0.56 if count else 0.8))

    top = 492 - 72 * len(position["hands"])
    scene.rect(Area(442, 72, 344, top - 78), "sky", 16)
    scene.text("Construction site", 614, 90, 15)
    if not site:
        scene.art("crane", 614, (top + 94) / 2, min(top - 140, 180))
    for count, cell in zip(
        site, Area(450, 104, 328, top - 116).packed(len(site), _PLOT, 90), strict=True
    ):
        _card(scene, cell, count)
    for seat, hand in enumerate(position["hands"]):
        panel = Area(442, top + 72 * seat + 3, 344, 65)
        player_panel(scene, panel, position, seat, mover)
        scene.text(name_of(position, seat), 492, panel.y + 20, 16, align="left", fit=140)
        score = f"Score {position['scores'][seat]}"
        scene.text(score, 492, panel.y + 45, 15, "dusk", align="left", fit=140)
        for place, number in enumerate(hand):
            number_card(scene, Area(642 + 47 * place, panel.y + 7, 42, 51), number)
    return scene


def _card(scene: Scene, cell: Area, count: int) -> None:
    size, (x, y) = min(cell.width, cell.height / _PLOT) * 0.85, cell.centre
    building_card(scene, x, y + size * 0.085, size, count)
