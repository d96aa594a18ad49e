"""The screen of two cards that make a building. Dragging and counting stay in the browser."""

from typing import TYPE_CHECKING, Any, TypedDict

from multiwidgets.common.checks import flag, int_between
from multiwidgets.games.multimany.cards import MAX_STRIPES
from multiwidgets.screens.screen import Screen
from multiwidgets.screens.settings import Setting

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene


def _stripes(value: Any, name: str) -> int:
    return int_between(value, f"{name}, a card's stripes,", 1, MAX_STRIPES)


class BuildingView(TypedDict):
    mostStripes: int


class BuildingScreen(Screen):
    kind = "building"
    sections = ("reveal", "building")

    a = Setting[int](3, _stripes, positional=True)
    b = Setting[int](4, _stripes, positional=True)
    crossed = Setting[bool](True, flag)
    show_factors = Setting[bool](True, flag)
    show_windows = Setting[bool](True, flag)
    show_product = Setting[bool](True, flag)

    def view(self) -> BuildingView:
        return {"mostStripes": MAX_STRIPES}

    def scene(self) -> "Scene":
        from .pictures.products import building_scene

        return building_scene(self)
