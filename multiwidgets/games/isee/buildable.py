"""The chance that a deal of building cards can match a number."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import comb

from multiwidgets.common.checks import int_between, ints_between
from multiwidgets.engine.dealer import check_prepared
from multiwidgets.games.multimany.builds import MAX_BUILDINGS, Combine, checked_matching, recipes
from multiwidgets.games.multimany.cards import MAX_NUMBER, building_cards

from .rules import TABLE

MAX_CARDS = 30
MAX_DEALS = 500_000  # different deals, by stripes; the usual deck has at most 1,378


def chance_buildable(
    target: int,
    cards: int = TABLE,
    *,
    held: Iterable[int] = (),
    building_deck: Iterable[int] | None = None,
    min_buildings: int = 1,
    combine: Combine = "sum",
) -> Fraction:
    """The exact chance that `cards` building cards, dealt from the full deck, match `target`.

    Those `held` are among the `cards`, and only the others are dealt, from the rest of the deck.

    >>> chance_buildable(12)
    Fraction(100651, 118755)
    >>> chance_buildable(12, 2, held=[3])  # one of the five 4s
    Fraction(5, 29)
    """
    target = int_between(target, "target", 1, MAX_NUMBER)
    cards = int_between(cards, "cards", 0, MAX_CARDS)
    matching, deck = checked_matching(min_buildings, combine), building_cards(building_deck)
    if cards > len(deck):
        raise ValueError(f"There are too few building cards to deal {cards}: only {len(deck)}.")
    held = ints_between(held, "held", 1, MAX_NUMBER, MAX_CARDS)
    check_prepared(held, deck, "held", "hold only cards of the deck, or pass building_deck")
    if len(held) > cards:
        raise ValueError(f"held has {len(held)} cards, which count among the {cards}: raise cards.")
    pile, cards = Counter(deck) - Counter(held), cards - len(held)
    if _different_deals(pile.values(), cards) > MAX_DEALS:
        raise ValueError(
            f"There are too many different deals of {cards} cards to count: the limit is "
            f"{MAX_DEALS:,}. Deal fewer cards, or use fewer kinds of card."
        )
    builds = [Counter(build.cards) for build, _ in recipes(target, max(deck, default=0), matching)]
    # Deal one kind of card at a time. Deals that leave the same builds possible are merged.
    deals = Counter({(0, (1 << len(builds)) - 1): 1})
    for stripes in range(1, max(deck, default=0) + 1):
        have = held.count(stripes)
        served = [
            sum([1 << n for n, build in enumerate(builds) if build[stripes] <= count + have])
            for count in range(2 * MAX_BUILDINGS + 1)
        ]
        before, deals = deals, Counter()
        for (dealt, possible), ways in before.items():
            for count in range(min(pile[stripes], cards - dealt) + 1):
                if left := possible & served[min(count, 2 * MAX_BUILDINGS)]:
                    deals[dealt + count, left] += ways * comb(pile[stripes], count)
    matches = sum([ways for (dealt, _), ways in deals.items() if dealt == cards])
    return Fraction(matches, comb(pile.total(), cards))


def _different_deals(copies: Iterable[int], cards: int) -> int:
    """The most different deals of any size up to `cards`."""
    deals = [1] + [0] * cards
    for most in copies:
        deals = [sum(deals[max(size - most, 0) : size + 1]) for size in range(cards + 1)]
    return max(deals)
