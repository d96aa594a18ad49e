"""The screen of two cards that make a building. Dragging and counting stay in the browser."""

from collections.abc import Mapping
from typing import Any, ClassVar

from ..engine.checks import flag, whole
from ..multimany.cards import MAX_STRIPES
from .screen import Check, Plain, Screen


def _stripes(value: Any, name: str) -> int:
    return whole(value, f"{name}, a card's stripes,", 1, MAX_STRIPES)


class BuildingScreen(Screen):
    kind = "building"
    sections = ("reveal", "building")
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **Screen.options,
        "a": (3, _stripes),
        "b": (4, _stripes),
        "crossed": (True, flag),
        "show_factors": (True, flag),
        "show_windows": (True, flag),
        "show_product": (True, flag),
    }

    def view(self) -> Plain:
        return {"mostStripes": MAX_STRIPES}

    def picture(self) -> Plain:
        # Cards laid apart are a question, which the still must not answer.
        hidden = () if self.settings["crossed"] else ("show_windows", "show_product")
        return super().picture() | dict.fromkeys(hidden, False)
