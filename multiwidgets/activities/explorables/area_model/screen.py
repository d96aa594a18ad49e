"""The screen of the area model."""

from collections.abc import Set
from typing import Any, TypedDict

from multiwidgets.activities.explorables.explorable import Controls, Explorable, Settings, controls
from multiwidgets.common.checks import flag, ints_between
from multiwidgets.screens.settings import Check, Setting, between, optional, word
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.viewer import AUTHOR, Viewer

from .written import Parts, WrittenMethod, compact, place_values

MOST_ROWS, MOST_COLUMNS = 999, 99
MOST_PARTS = 3
MOST_TO_SCALE = 99  # rows, unless `blocks` says otherwise


class AreaModelView(TypedDict):
    """The limits of the sides, and the compact method if that is the one on show."""

    most: dict[str, int]
    mostToScale: int
    written: WrittenMethod | None


def _parts(most: int) -> Check:
    return optional(lambda value, name: ints_between(value, name, 1, most, MOST_PARTS))


class AreaModelScreen(Explorable):
    kind = "area"
    sections = ("reveal", "area")

    a = Setting[int](23, between(1, MOST_ROWS), positional=True)
    b = Setting[int](14, between(1, MOST_COLUMNS), positional=True)
    a_parts = Setting[Parts | None](None, _parts(MOST_ROWS))
    b_parts = Setting[Parts | None](None, _parts(MOST_COLUMNS))
    method = Setting[str]("expanded", word("expanded", "compact"))
    blocks = Setting[bool | None](None, optional(flag))
    show_partials = Setting[bool](True, flag)
    show_product = Setting[bool](True, flag)
    show_controls = Setting[Controls](
        True, controls("knobs", "sides", "times_ten", "blocks", "method", "eyes")
    )

    def checked(self, name: str, value: Any) -> Any:
        # Once there are parts, None asks for the usual ones, and the trait must show those.
        if value is None and name in ("a_parts", "b_parts") and self.settings[name]:
            return place_values(self.settings[name.removesuffix("_parts")])
        return super().checked(name, value)

    def fitted(self, settings: Settings, changed: Set[str]) -> Settings:
        for side in "a", "b":
            name, whole = f"{side}_parts", settings[side]
            parts, usual = settings[name], place_values(whole)
            adds_up = parts is not None and sum(parts) == whole
            if adds_up and (parts == usual or settings["method"] != "compact"):
                continue
            if adds_up and name in changed:
                raise ValueError(
                    f"The compact method cuts {whole} into {list(usual)}, not {list(parts)}: "
                    f'leave out {name}, or use method="expanded".'
                )
            if parts is not None and name in changed:
                raise ValueError(
                    f"{name} must add up to {side}, which is {whole}, "
                    f"but {list(parts)} adds up to {sum(parts)}."
                )
            settings = settings | {name: usual}
        return settings

    def quantities(self) -> dict[str, object]:
        return {"a": self.a, "b": self.b, "product": self.a * self.b}

    def way(self) -> Phrase:
        """The same parts in any order are the same way."""
        rows, columns = (
            " + ".join(map(str, sorted(parts or (), reverse=True)))
            for parts in (self.a_parts, self.b_parts)
        )
        return phrase("way", rows=rows, columns=columns)

    def view(self, viewer: Viewer = AUTHOR) -> AreaModelView:
        shown = {"show_partials": self.show_partials, "show_product": self.show_product}
        return {
            "most": {"a": MOST_ROWS, "b": MOST_COLUMNS},
            "mostToScale": MOST_TO_SCALE,
            "written": compact(self.a, self.b, **shown) if self.method == "compact" else None,
        }
