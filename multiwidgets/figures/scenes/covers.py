"""Pictures of the widgets that show neither a position nor a product."""

from collections.abc import Mapping

from ..lettering import shortened
from ..outlines import box
from ..palette import ring_colour
from ..scene import Area, Scene
from .circus import performer
from .houses import building, number_card
from .parts import WIDTH, backdrop, bunting


def bars_scene(title: str, values: Mapping[int, float]) -> Scene:
    """The chance of each move length; question marks while there are no values."""
    scene = backdrop(shortened(title, 80))
    # Keys are strings once they have been through JSON.
    chances = {int(spaces): float(chance) for spaces, chance in values.items()}
    rings = range(1, max(chances, default=8) + 1)
    tallest, floor = max(chances.values(), default=0) or 1, 372
    for spaces, cell in zip(rings, Area(24, 0, WIDTH - 48, 0).grid(len(rings), 1), strict=True):
        x, width = cell.centre[0], min(cell.width * 0.74, 90)
        height = 260 * chances.get(spaces, 0) / tallest
        if height:
            scene.shape(
                [box(x - width / 2, floor - height, width, height)], ring_colour(spaces), "ink", 2
            )
        if chances:
            scene.text(f"{chances.get(spaces, 0):.1%}", x, floor - height - 16, 18)
        else:
            scene.text("?", x, floor - 130, 64, "grey")
        performer(scene, spaces, x, floor + 46, 72)
        scene.text(spaces, x, floor + 104, 22)
    scene.line([complex(24, floor), complex(WIDTH - 24, floor)], "ink", 3)
    return scene


def launcher_scene() -> Scene:
    scene = backdrop()
    bunting(scene, Area(16, 2, WIDTH - 32, 40), 4)
    scene.text("Pick a game", WIDTH / 2, 80, 36)
    games = ("Multi Circus", "lilac"), ("I See!", "sky"), ("Major Construction", "mint")
    for (title, colour), cell in zip(games, Area(16, 112, 768, 304).grid(3, 1), strict=True):
        scene.rect(cell.inset(9), colour, 18, 2.5)
        scene.text(title, cell.centre[0], 376, 24, fit=216)
    scene.art("big-top", 144, 214, 132)
    for x, spaces in (76, 6), (212, 8), (144, 5):
        scene.art(f"performer-{spaces}", x, 302, 84)
    building(scene, 380, 246, 150, 3, 4)
    number_card(scene, Area(438, 254, 68, 88), 12)
    scene.art("crane", 652, 240, 196)
    scene.art("chip", 572, 306, 52)
    for seat in range(6):
        scene.art(f"piece-{seat}", 225 + 70 * seat, 454, 54)
    return scene
