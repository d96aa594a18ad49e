"""Major Construction on the launcher's still."""

from multiwidgets.figures.houses import building
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.figures.scenery import outdoors
from multiwidgets.games.definition import Chosen
from multiwidgets.screens.pictures.words import Words


def poster(scene: Scene, area: Area) -> None:
    level, x = outdoors(scene, area, 10, "night"), area.centre[0]
    scene.art("crane", x - 18, level - 46, 96)
    scene.art("chip", x - 72, level - 14, 30)
    building(scene, x + 58, level - 26, 52, 2, 5)


def options(player: Chosen, chosen: Chosen, words: Words) -> list[str]:
    return []
