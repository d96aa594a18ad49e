"""Multi Circus on the launcher's still."""

from multiwidgets.figures.parts import rays
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.games.definition import Chosen
from multiwidgets.screens.pictures.words import Words


def poster(scene: Scene, area: Area) -> None:
    x, level = area.centre[0], area.bottom - 4
    scene.rect(area, "glow", 12)
    rays(scene, area.inset(3), complex(x, level), "pink", 20)
    scene.art("big-top", x, level - 42, 84)
    for aside, spaces in (-68, 6), (68, 5):
        scene.art(f"performer-{spaces}", x + aside, level - 22, 44)


def options(player: Chosen, chosen: Chosen, words: Words) -> list[str]:
    ask = player["ask"]
    return [] if ask is True else [words(f"launcher.ask.{ask}".lower())]
