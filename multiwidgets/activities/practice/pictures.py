"""A child's town as a still."""

from collections.abc import Mapping

from multiwidgets.figures.parts import BODY, backdrop
from multiwidgets.figures.scene import Area, Scene
from multiwidgets.learning.answer_csv import Fact
from multiwidgets.learning.mastery import Standing
from multiwidgets.learning.pictures.town import town_of
from multiwidgets.screens.pictures.faces import badge_of
from multiwidgets.screens.pictures.words import Words

from .view import PracticeView

_MILLIMETRE = 4  # the town is drawn in millimetres


def town_scene(view: PracticeView, found: Mapping[Fact, Standing], words: Words) -> Scene:
    """During a check the view has no town, whose lights would tell which answers were right."""
    facts, player = [(plot["a"], plot["b"]) for plot in view["town"]], view["player"]
    lit = sum(found[fact].is_known for fact in facts if fact in found)
    note = words("practice.lit", n=lit, total=len(facts)) if lit else words("practice.dark")
    if view["seconds"]:
        note = words("practice.check.about", n=view["length"], seconds=view["seconds"])
    if player:
        status = words("practice.town", name=words.name(player))
        scene = backdrop(status, badge_of(player).art, note)
    else:
        scene = backdrop(words("practice.who"), note=note)
    with scene.placed(BODY.x, BODY.y, _MILLIMETRE):
        area = Area(0, 0, BODY.width / _MILLIMETRE, BODY.height / _MILLIMETRE)
        town_of(scene, area, facts, found, night=True)
    return scene
