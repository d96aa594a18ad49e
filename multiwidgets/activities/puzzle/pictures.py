"""A puzzle as a still, which never shows its answer."""

from contextlib import closing
from typing import cast

from multiwidgets.figures.parts import HEIGHT, WIDTH, backdrop, paragraph, tag
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.games.registry import GAMES
from multiwidgets.screens.pictures.words import Words

from .screen import PuzzleScreen

_MOST_SHOWN = 12


def puzzle_scene(puzzle: PuzzleScreen) -> Scene:
    view, scene = puzzle.view(), backdrop()
    banner, body = Area(0, 0, WIDTH, HEIGHT).inset(8).cut_top(62, 6)
    scene.rect(banner, "lilac", 12, 1.5)
    scene.art("puzzle", banner.x + 34, banner.centre[1], 48)
    paragraph(scene, banner.inset(4).cut_left(64)[1], view["prompt"], 26, align="left")
    if finds := min(len(view["finds"]), _MOST_SHOWN):
        row, body = body.cut_top(24, 6)
        for cell in row.packed(finds, 0.4, 60):
            tag(scene, "  ?  ", *cell.centre, 18, "white", "dusk")
    scene.rect(scene.insert(_as_set(puzzle), body), None, 10, 1.5, "sand")
    return scene


def _as_set(puzzle: PuzzleScreen) -> Scene:
    """The board with no try on it, and no word of the move that led there."""
    game = puzzle.board.game.copy()
    for _ in game.history[len(puzzle.start.history) :]:
        game.undo()
    with closing(type(puzzle.board)(game, language=puzzle.language)) as board:
        view = board.view()
        view["position"] = cast(dict[str, object], view["position"]) | {"last": None}
        return GAMES[board.kind].pictures().still(view, Words(board))
