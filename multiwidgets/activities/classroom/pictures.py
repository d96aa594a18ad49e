"""A class as a still. It has no name and no code, since a saved notebook gets passed on."""

from multiwidgets.figures.parts import BODY, backdrop
from multiwidgets.figures.scene import Scene
from multiwidgets.figures.scenery import outdoors
from multiwidgets.screens.pictures.words import Words
from multiwidgets.screens.screen import Screen

_MOST_SHOWN = 40


def classroom_scene(screen: Screen, pupils: int) -> Scene:
    words = Words(screen, "progress")
    scene = backdrop(words("title"), note=words("progress.class", n=pupils) if pupils else "")
    outdoors(scene, BODY, 20, "sand")
    cells = BODY.inset(26).packed(min(pupils, _MOST_SHOWN) or 6, 1, 120)
    for n, cell in enumerate(cells):
        scene.rect(cell.inset(4), "white", 12, 2)
        scene.art(f"piece-{n % 6}", *cell.centre, cell.width * 0.7)
    return scene
