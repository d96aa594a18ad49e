"""The still of any game. It shows the description, since only a browser can draw every SVG."""

from multiwidgets.figures.lettering import clipped
from multiwidgets.figures.parts import panel
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.screens.pictures.frame import GameFrame
from multiwidgets.screens.pictures.still import Traits
from multiwidgets.screens.pictures.words import Words

_MOST_LINES, _MOST_MOVES = 16, 12


def still(traits: Traits, words: Words) -> Scene:
    """Draw the position in a game's view."""
    view = traits["_view"]
    frame, position, turn = GameFrame(view, words), view["position"], view["turn"]
    status = words("choose" if turn else "thinking", name=frame.names[view["player"]])
    scene, body = frame.opened(view["player"], status)
    board, side = body.cut_left(body.width * 0.64, 8)
    panel(scene, board)
    lines = [f"{name}: {value}" for name, value in position["fields"] or ()]
    if position["fields"] == []:
        lines = [
            f"{name}: {one['score']}" for name, one in zip(frame.names, view["seats"], strict=True)
        ]
    _lines(scene, board.inset(16), lines or position["description"].splitlines())
    for seat in range(len(frame.names)):
        plate, side = side.cut_top(34, 4)
        frame.seat(scene, plate, seat)
    moves = turn["moves"] if turn else []
    if len(moves) > _MOST_MOVES:
        moves = [*moves[: _MOST_MOVES - 1], "…"]
    for move, cell in zip(moves, side.grid(3, _MOST_MOVES // 3, 4), strict=False):
        button = cell.cut_top(min(cell.height, 40))[0]
        scene.rect(button, "gold", 12, 1.5, "ink")
        scene.text(clipped(move, 8), *button.centre, 16, fit=button.width - 8)
    return scene


def _lines(scene: Scene, area: Area, lines: list[str]) -> None:
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 1], "…"]
    pitch = min(area.height / max(len(lines), 1), 40)
    top = area.centre[1] - pitch * (len(lines) - 1) / 2
    for n, line in enumerate(lines):
        shown = clipped(line[:100], area.width / 13)
        scene.text(shown, area.centre[0], top + n * pitch, pitch * 0.7, fit=area.width)
