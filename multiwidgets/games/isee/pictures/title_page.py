"""I See! on the launcher's still."""

from multiwidgets.figures.houses import building, building_card, number_card
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.figures.scenery import outdoors
from multiwidgets.games.definition import Chosen
from multiwidgets.screens.pictures.words import Words


def poster(scene: Scene, area: Area) -> None:
    level, x = outdoors(scene, area, 10, "night"), area.centre[0]
    building_card(scene, x - 62, level - 21, 42, 2, 2)
    building(scene, x - 2, level - 32, 64, 3, 4)
    number_card(scene, Area(x + 40, level - 54, 42, 54), 12)


def options(player: Chosen, chosen: Chosen, words: Words) -> list[str]:
    seconds = player["seconds"]
    clock = words("launcher.clock.seconds" if seconds else "launcher.clock.none", n=seconds)
    return [] if chosen["take_turns"] else [clock]
