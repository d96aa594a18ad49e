"""Buildings, and the ways to match a number card with them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import prod
from typing import Any, Literal, NamedTuple, get_args

from multiwidgets.common.checks import int_between, integer, items, listed, one_of, short_repr
from multiwidgets.engine.dealer import Cards
from multiwidgets.engine.moves import AnyMove, IllegalMove

from .cards import MAX_NUMBER, MAX_STRIPES, building_cards

MAX_BUILDINGS = 3
Building = tuple[int, int]

Combine = Literal["sum", "product"]


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Build(AnyMove):
    """Match a number card with one to three buildings, each a pair of cards, in any order.

    >>> Build((5, 2), (1, 2))
    Build((1, 2), (2, 5))
    >>> Build((5, 2), (1, 2)).windows
    (2, 10)
    """

    buildings: tuple[Building, ...]

    def __init__(self, *buildings: Iterable[int]) -> None:
        object.__setattr__(self, "buildings", tuple(sorted(map(_building, buildings))))

    @classmethod
    def _of(cls, buildings: tuple[Building, ...]) -> "Build":
        """A build of buildings already checked and sorted: the solver makes thousands."""
        build = object.__new__(cls)
        object.__setattr__(build, "buildings", buildings)
        return build

    @property
    def cards(self) -> Cards:
        """The building cards used."""
        return tuple(card for building in self.buildings for card in building)

    @property
    def windows(self) -> tuple[int, ...]:
        """Each building's windows."""
        return tuple(a * b for a, b in self.buildings)

    def __getnewargs__(self) -> tuple[Building, ...]:
        return self.buildings

    def __repr__(self) -> str:
        return f"Build({', '.join(map(str, self.buildings))})"


def _building(cards: Any) -> Building:
    pair = items(cards, "A building", 100) if isinstance(cards, Iterable) else ()
    if len(pair) != 2 or isinstance(pair[0], list | tuple):
        raise IllegalMove(
            "A building is exactly two cards, as in Build((1, 2), (2, 5)), "
            f"not {short_repr(cards)}."
        )
    a, b = sorted(integer(card, "A building card") for card in pair)
    return a, b


# A stock is a handful of building cards as one int, with a field for each stripe count, so that
# one subtraction tells whether it holds a build. The top bit of a field shows a shortage.
_FIELD = 10
_GUARDS = sum(1 << (_FIELD * stripes + _FIELD - 1) for stripes in range(MAX_STRIPES))


def stock_of(cards: Iterable[int]) -> int:
    """Building cards as a stock. Stocks add and subtract as the cards do."""
    return sum([1 << _FIELD * (card - 1) for card in cards])


def holds(stock: int, needed: int) -> bool:
    return ((stock | _GUARDS) - needed) & _GUARDS == _GUARDS


class Matching(NamedTuple):
    """What counts as a match: the fewest buildings allowed, and how their windows combine."""

    min_buildings: int = 1
    combine: str = "sum"


def total(build: Build, matching: Matching) -> int:
    """The number that a build makes."""
    return sum(build.windows) if matching.combine == "sum" else prod(build.windows)


def builds_for(target: int, cards: Cards, matching: Matching) -> tuple[Build, ...]:
    """The builds that make `target` from `cards`, fewest buildings first."""
    return tuple(_from_stock(target, stock_of(cards), max(cards, default=0), matching))


def matchable(targets: Iterable[int], cards: Cards, matching: Matching) -> Iterator[int]:
    """The targets that `cards` can match, each on its own."""
    stock, most = stock_of(cards), max(cards, default=0)
    return (target for target in targets if any(_from_stock(target, stock, most, matching)))


def _from_stock(target: int, stock: int, most_stripes: int, matching: Matching) -> Iterator[Build]:
    guarded = stock | _GUARDS
    for build, needed in recipes(target, most_stripes, matching):
        if (guarded - needed) & _GUARDS == _GUARDS:  # `holds`, without the cost of a call
            yield build


def arithmetic(build: Build, matching: Matching) -> str:
    """A build written out: "1×2 + 2×5"."""
    facts = [f"{a}×{b}" for a, b in build.buildings]
    if matching.combine == "sum" or len(facts) == 1:
        return " + ".join(facts)
    return " × ".join(f"({fact})" for fact in facts)


def build_refusal(build: Build, cards: Cards, targets: Cards, matching: Matching) -> str:
    """Why a build from `cards` matches none of the targets."""
    if not matching.min_buildings <= len(build.buildings) <= MAX_BUILDINGS:
        counts = listed(range(matching.min_buildings, MAX_BUILDINGS + 1), "or")
        return f"Use {counts} buildings, not {len(build.buildings)}."
    for card in build.cards:
        if card not in cards:
            return f"There is no card with {card} stripes to build with."
        if build.cards.count(card) > cards.count(card):
            return f"There are not enough cards with {card} stripes. No card serves twice."
    wanted = listed(dict.fromkeys(targets), "or") if targets else "a number that you hold"
    return f"{arithmetic(build, matching)} makes {total(build, matching)}, not {wanted}."


def checked_matching(min_buildings: Any, combine: Any) -> Matching:
    return Matching(
        int_between(min_buildings, "min_buildings", 1, MAX_BUILDINGS),
        one_of(combine, "combine", get_args(Combine)),
    )


@lru_cache(maxsize=2048)
def recipes(target: int, most_stripes: int, matching: Matching) -> tuple[tuple[Build, int], ...]:
    """Every build that makes `target` from an endless supply, with the stock that it needs."""
    by_windows: dict[int, list[Building]] = {}
    for a, b in _buildings(most_stripes):
        by_windows.setdefault(a * b, []).append((a, b))
    adding, ways = matching.combine == "sum", []
    # All but the last building are tried in order, and the last is looked up.
    for start, made in _starts(most_stripes, matching):
        rest, over = (target - made, 0) if adding else divmod(target, made)
        if not over and rest in by_windows:
            ways += [(*start, last) for last in by_windows[rest] if (last,) >= start[-1:]]
    return tuple((Build._of(way), stock_of(sum(way, ()))) for way in ways)


def _buildings(most_stripes: int) -> list[Building]:
    return list(combinations_with_replacement(range(1, most_stripes + 1), 2))


@lru_cache(maxsize=MAX_STRIPES)
def _starts(most_stripes: int, matching: Matching) -> list[tuple[tuple[Building, ...], int]]:
    """Return every build less its last building, with the number that it makes so far."""
    return [
        (start, total(Build._of(start), matching))
        for count in range(matching.min_buildings - 1, MAX_BUILDINGS)
        for start in combinations_with_replacement(_buildings(most_stripes), count)
    ]


def solutions(
    target: int, cards: Iterable[int], *, min_buildings: int = 1, combine: Combine = "sum"
) -> list[Build]:
    """The ways to match a number with these building cards, fewest buildings first.

    >>> solutions(12, [1, 2, 2, 3, 4, 5])
    [Build((3, 4)), Build((1, 2), (2, 5))]
    """
    if cards is None:
        raise TypeError("cards must be a list of building cards, such as [1, 2, 2, 3, 4, 5].")
    matching = checked_matching(min_buildings, combine)
    target = int_between(target, "target", 1, MAX_NUMBER)
    return list(builds_for(target, building_cards(cards, name="cards"), matching))
