"""The screen of two cards that make a building. Dragging and counting stay in the browser."""

from collections.abc import Set
from math import hypot
from typing import Any, NotRequired, TypedDict

from multiwidgets.activities.explorables.explorable import Controls, Explorable, Settings, controls
from multiwidgets.common.checks import flag, float_between, in_order, int_between, short_repr
from multiwidgets.games.multimany.cards import MAX_STRIPES
from multiwidgets.screens.screen import AnswersById, State
from multiwidgets.screens.settings import Setting, between, optional, word
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.viewer import AUTHOR, Viewer

from .overlap import APART, CROSSED, Place, panes
from .street import GROUPINGS, MOST_COPIES, Street, bracketed

MOST_CLOTHES = 6  # hats, and coats
FARTHEST = 130  # Any farther apart, the cards would leave the picture.
_SCENE = ("theme", "copies", "grouping")


def _stripes(value: Any, name: str) -> int:
    return int_between(value, f"{name}, a card's stripes,", 0, MAX_STRIPES)


def _measure(value: Any, name: str, most: int) -> float:
    """A whole number stays an int, so that a cell says angle=45."""
    number = float_between(value, name, -most, most)
    return int(number) if number.is_integer() else number


def _angle(value: Any, name: str) -> float:
    return _measure(value, f"{name}, in degrees,", 360)


def _offset(value: Any, name: str) -> tuple[float, float]:
    pair = in_order(value, name, 100) if hasattr(value, "__iter__") else ()
    if len(pair) != 2:
        raise ValueError(f"{name} must be two numbers, such as (20, 0), not {short_repr(value)}.")
    along, across = (_measure(one, f"Each number in {name}", FARTHEST) for one in pair)
    if hypot(along, across) > FARTHEST:
        raise ValueError(f"{name} must be at most {FARTHEST} from (0, 0), not {(along, across)}.")
    return along, across


def _with_one_place(settings: Settings, changed: Set[str]) -> Settings:
    """Make `crossed` and the second card's place agree, by whichever was not changed."""
    usual = (CROSSED if settings["crossed"] else APART)._asdict()
    given = {name: settings[name] for name in usual if settings[name] is not None}
    place = Place(**usual | given)
    if "crossed" in changed and place.is_crossed != settings["crossed"]:
        place = Place(**usual | {name: given[name] for name in given.keys() & changed})
        if place.is_crossed != settings["crossed"]:
            raise ValueError(
                f"crossed={settings['crossed']} does not fit angle={place.angle} and "
                f"offset={place.offset}: cards are crossed at angle=90 and offset=(0, 0)."
            )
    return settings | place._asdict() | {"crossed": place.is_crossed}


def _check_outfits(settings: Settings) -> None:
    if max(settings["a"], settings["b"]) > MOST_CLOTHES:
        raise ValueError(
            f'theme="outfits" has {MOST_CLOTHES} hats and {MOST_CLOTHES} coats: a and b must be '
            f"from 0 to {MOST_CLOTHES}, not {settings['a']} and {settings['b']}."
        )
    if settings["copies"] > 1:
        raise ValueError('theme="outfits" has one building: copies must be 1.')


class BuildingView(TypedDict):
    mostStripes: int
    mostClothes: int
    mostCopies: int
    isSideways: bool


class BuildingState(State):
    isSideways: NotRequired[bool]


class BuildingScreen(Explorable):
    kind = "building"
    sections = ("reveal", "building")

    a = Setting[int](3, _stripes, positional=True)
    b = Setting[int](4, _stripes, positional=True)
    crossed = Setting[bool](True, flag)
    # Left out, these two follow from `crossed`. Once the screen is made they are never None.
    angle = Setting[float | None](None, optional(_angle))
    offset = Setting[tuple[float, float] | None](None, optional(_offset))
    theme = Setting[str]("windows", word("windows", "outfits"))
    copies = Setting[int](1, between(1, MOST_COPIES))
    grouping = Setting[str]("street", word(*GROUPINGS))
    show_factors = Setting[bool](True, flag)
    show_windows = Setting[bool](True, flag)
    show_product = Setting[bool](True, flag)
    show_controls = Setting[Controls](True, controls("stripes", "turn", "count", "scenes", "eyes"))

    minor = ("hello", "turn")
    _is_sideways = False  # The building has been turned, so that it has `b` rows.

    def checked(self, name: str, value: Any) -> Any:
        """An angle or offset of None leaves the card where it is."""
        value = super().checked(name, value)
        return self.settings[name] if value is None else value

    def fitted(self, settings: Settings, changed: Set[str]) -> Settings:
        if settings["theme"] == "outfits":
            _check_outfits(settings)
        return _with_one_place(settings, changed)

    def configure(self, **changes: Any) -> None:
        super().configure(**changes)
        self.on_turn(self._is_sideways)

    def on_turn(self, is_sideways: bool) -> None:
        """Both cards turn together, so the second one's place on the first stays the same."""
        self._is_sideways = flag(is_sideways, "is_sideways") and self.crossed and self.copies == 1

    @property
    def product(self) -> int:
        return self.copies * self.a * self.b

    @property
    def crossings(self) -> int:
        if self.crossed:  # A widget asks at every change, and cutting out each pane is slow.
            return self.a * self.b
        return len(panes(self.a, self.b, Place(self.settings["angle"], self.settings["offset"])))

    @property
    def _sides(self) -> tuple[int, int]:
        return (self.b, self.a) if self._is_sideways else (self.a, self.b)

    def quantities(self) -> dict[str, object]:
        if self.theme == "outfits":
            return {"hats": self.a, "coats": self.b, "outfits": self.product}
        rows, columns = self._sides
        found: dict[str, object] = {"rows": rows, "columns": columns, "windows": self.product}
        if self.copies > 1:
            groups, each = Street(self.copies, self.a, self.b, self.grouping).groups
            found |= {"buildings": self.copies, "groups": groups, "in each group": each}
        return found

    def way(self) -> Phrase:
        rows, columns = self._sides
        if not self.crossed:
            a, b, n = min(rows, columns), max(rows, columns), self.crossings
            return phrase("way.askew", a=a, b=b, n=n) if n else phrase("way.apart", a=a, b=b)
        if self.theme == "outfits":
            return phrase("clothes", a=self.a, b=self.b)
        if self.copies > 1:
            factors = bracketed(self.grouping, self.copies, self.a, self.b)
            return phrase(f"way.{self.grouping}", factors=factors)
        return phrase("rowsOf", rows=rows, columns=columns)

    def as_left(self) -> dict[str, Any]:
        # Turning a building does not make its hats into coats.
        a, b = (self.a, self.b) if self.theme == "outfits" else self._sides
        names = "crossed", "angle", "offset", *_SCENE
        return {"a": a, "b": b} | {name: self.settings[name] for name in names}

    def view(self, viewer: Viewer = AUTHOR) -> BuildingView:
        return {
            "mostStripes": MAX_STRIPES,
            "mostClothes": MOST_CLOTHES,
            "mostCopies": MOST_COPIES,
            "isSideways": self._is_sideways,
        }

    def state(self) -> BuildingState:
        return {**super().state(), "isSideways": self._is_sideways}

    def restore(self, state: BuildingState, answers: AnswersById) -> None:
        super().restore(state, answers)
        self.on_turn(state.get("isSideways", False))
