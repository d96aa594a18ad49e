"""The screen of how far a hand moves: a prediction, a tally of deals and the exact bars."""

from collections import Counter
from collections.abc import Mapping, Set
from fractions import Fraction
from functools import lru_cache
from typing import Any, ClassVar

from ..analysis.deals import (
    MAX_HAND,
    PICKS,
    Hand,
    deal_hands,
    hands_by_length,
    move_lengths,
    ways_by_product,
)
from ..analysis.distribution import Distribution
from ..circus.board import DEFAULT_BOARD, MAX_RANK, PERFORMERS
from ..circus.cards import DEFAULT_RANKS, HAND, SUITS, checked_ranks
from ..engine.checks import brief, flag, one_of, real, whole
from ..engine.luck import Cards, Luck, checked_seed
from .explorable import Explorable, optional
from .screen import Check, Intent, Plain, Screen

FORMS = ("counts", "fractions", "percentages")
MAX_DEAL = 1000
MAX_TALLY = 10**12
MAX_LISTED = 120

Setup = tuple[int, str, Cards]
_SETUP: dict[str, tuple[Any, Check]] = {
    "cards": (HAND, lambda value, name: whole(value, name, 2, MAX_HAND)),
    "pick": ("longest", lambda value, name: one_of(value, name, PICKS)),
    "ranks": (tuple(DEFAULT_RANKS), lambda value, name: checked_ranks(value)),
}


def _spaces(value: Any, name: str) -> int:
    return whole(value, f"A move's length in {name}", 1, len(PERFORMERS))


def _by_spaces(check: Check, example: str) -> Check:
    """A check for a mapping from move lengths, whose keys are text once they have been in JSON."""
    digits = {str(spaces): spaces for spaces in PERFORMERS}

    def checked(value: Any, name: str) -> dict[int, Any]:
        if not isinstance(value, Mapping):
            raise TypeError(f"{name} must be a dict such as {example}, not {brief(value)}.")
        found = {
            _spaces(digits.get(key, key), name): check(amount, f"Each value in {name}")
            for key, amount in value.items()
        }
        return {spaces: found[spaces] for spaces in sorted(found) if found[spaces]}

    return checked


def _pinned(value: Any, name: str) -> Plain:
    if not isinstance(value, Mapping) or not value.keys() <= _SETUP.keys():
        raise TypeError(
            f"{name} must be a dict of cards, pick and ranks, such as {{'cards': 4}}, "
            f"not {brief(value)}."
        )
    return {key: check(value.get(key, usual), key) for key, (usual, check) in _SETUP.items()}


def _setup(settings: Plain) -> Setup:
    return settings["cards"], settings["pick"], settings["ranks"]


def _key(setup: Setup) -> str:
    cards, pick, ranks = setup
    return f"{cards}/{pick}/{','.join(map(str, ranks))}"


@lru_cache(maxsize=2)
def _hands(setup: Setup) -> dict[int, list[Hand]]:
    return hands_by_length(*setup)


@lru_cache(maxsize=256)
def _bars(setup: Setup) -> Plain:
    ways = dict.fromkeys(PERFORMERS, 0)
    # On the usual rings, a larger product never makes a shorter move.
    for product, count in ways_by_product(*setup).items():
        ways[DEFAULT_BOARD.spaces(product)] += count
    total = sum(ways.values())
    return {
        "ways": list(ways.values()),
        "total": total,
        "fractions": [str(Fraction(count, total)) for count in ways.values()],
        "mean": sum(spaces * count for spaces, count in ways.items()) / total,
    }


def _one_change_from(setup: Setup) -> list[Setup]:
    """This set-up, and every other that one press or drag leads to."""
    cards, pick, ranks = setup
    near = [(size, pick, ranks) for size in range(2, MAX_HAND + 1)]
    near += [(cards, other, ranks) for other in PICKS]
    near += [(cards, pick, tuple(sorted({*ranks} ^ {rank}))) for rank in range(1, MAX_RANK + 1)]
    return [one for one in near if one[0] <= SUITS * len(one[2])]


class MoveLengthsScreen(Explorable):
    kind = "lengths"
    sections = ("rings", "lengths")
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {
        **Screen.options,
        **_SETUP,
        "predict": (True, flag),
        "prediction": ({}, _by_spaces(lambda value, name: real(value, name, 0, 1), "{4: 0.25}")),
        "tally": ({}, _by_spaces(lambda value, name: whole(value, name, 0, MAX_TALLY), "{4: 10}")),
        "pinned": (None, optional(_pinned)),
        "show": ("percentages", lambda value, name: one_of(value, name, FORMS)),
        "bar": (None, optional(_spaces)),
        "seed": (None, optional(lambda value, name: checked_seed(value))),
    }

    _last: Hand | None = None

    @property
    def distribution(self) -> Distribution[int, Fraction]:
        return move_lengths(*_setup(self.settings))

    def fitted(self, settings: Plain, changed: Set[str]) -> Plain:
        for setup in filter(None, (settings, settings["pinned"])):
            deal_hands(0, *_setup(setup))  # refuses a hand larger than the deck
        if changed & {"tally", *_SETUP}:
            self._last = None
            if "tally" not in changed:  # it counted other hands
                return settings | {"tally": {}}
        return settings

    def on_deal(self, intent: Intent) -> None:
        n, tally = whole(intent["n"], "The hands to deal", 1, MAX_DEAL), self.settings["tally"]
        luck = Luck(checked_seed(self.settings["seed"]), f"after {sum(tally.values())}")
        hands = deal_hands(n, *_setup(self.settings), seed=luck.below(2**32))
        self.configure(tally=Counter(tally) + Counter(hand.length for hand in hands))
        self._last = hands[-1]

    def view(self) -> Plain:
        setup, pinned = _setup(self.settings), self.settings["pinned"]
        # Bars are sent before they are asked for, so that no control waits for the kernel.
        setups = _one_change_from(setup) + ([_setup(pinned)] if pinned else [])
        return {
            "mostCards": MAX_HAND,
            "mostRank": MAX_RANK,
            "suits": SUITS,
            "bars": {_key(one): _bars(one) for one in setups},
            "last": self._last and self._last._asdict(),
            "behind": self._behind(setup),
        }

    def _behind(self, setup: Setup) -> Plain | None:
        """The hands behind the open bar, the commonest first."""
        if (spaces := self.settings["bar"]) is None:
            return None
        hands = sorted(_hands(setup).get(spaces, ()), key=lambda hand: -hand.ways)
        return {
            "key": f"{_key(setup)}/{spaces}",
            "hands": [hand._asdict() for hand in hands[:MAX_LISTED]],
            "more": len(hands[MAX_LISTED:]),
        }

    def picture(self) -> Plain:
        exact = self.distribution
        values = {} if self.settings["predict"] else {k: float(v) for k, v in exact.items()}
        return {"kind": "bars", "title": exact.title, "values": values}
