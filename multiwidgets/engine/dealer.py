"""Dealing cards and rolling dice, so that a seed gives one game and undo never deals again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from multiwidgets.common.checks import int_between

from .luck import BLOCK, block_of

T = TypeVar("T")
Cards = tuple[int, ...]
Counts = dict[str, int]  # how many cards each deck has dealt
DICE = "dice"  # the deck that rolls come from


class Shuffle(NamedTuple):
    """Another seed, for every card after the first few of each deck."""

    seed: int
    after: Counts


class _Deck:
    __slots__ = ("dealt", "key", "later_keys", "prepared", "words")

    def __init__(self, key: str, prepared: tuple[Any, ...]) -> None:
        self.key, self.prepared = key, prepared
        self.later_keys: tuple[tuple[int, str], ...] = ()  # each takes over from some card on
        self.words: list[int] = []
        self.dealt: list[Any] = []  # the cards past the dealer's count were taken back

    def add_words(self) -> None:
        start = len(self.words)
        block = block_of(self.key, start // BLOCK)
        for first, key in self.later_keys:
            kept = max(first - start, 0)
            block = block[:kept] + block_of(key, start // BLOCK)[kept:]
        self.words += block

    def shuffle(self, name: str, shuffle: Shuffle) -> None:
        # Not the key of a new game, or shuffling with the game's own seed would change nothing.
        first, key = shuffle.after.get(name, 0), f"{shuffle.seed}/{name}/shuffled"
        self.later_keys += ((first, key),)
        self.prepared = self.prepared[:first]
        del self.words[first - first % BLOCK :]

    def copy(self) -> "_Deck":
        clone = _Deck(self.key, self.prepared)
        clone.later_keys, clone.words, clone.dealt = self.later_keys, [*self.words], [*self.dealt]
        return clone


class Dealer:
    """The only source of chance in a game.

    A card is chosen as it is drawn, so no state holds an order to reveal. The nth card of a deck
    always takes the nth number of that deck's luck.
    """

    __slots__ = ("_counts", "_decks", "_seed", "_shuffles")

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._shuffles: tuple[Shuffle, ...] = ()
        self._decks: dict[str, _Deck] = {}
        # Replaced, never changed: a game keeps it with each position, and puts it back.
        self._counts: Counts = {}

    def roll(self, sides: int = 6) -> int:
        """A die's number, from 1 to `sides`."""
        return self.draw(1, faces_of(sides), deck=DICE)[0][0]

    def prepare(self, cards: Iterable[Any], deck: str = "cards") -> None:
        """In `start`, name the cards that a deck deals first."""
        self._decks[deck] = _Deck(f"{self._seed}/{deck}", tuple(cards))
        for shuffle in self._shuffles:
            self._decks[deck].shuffle(deck, shuffle)

    def draw(
        self, count: int, pile: Sequence[T], discards: tuple[T, ...] = (), deck: str = "cards"
    ) -> tuple[tuple[T, ...], tuple[T, ...], tuple[T, ...]]:
        """The cards drawn, and the pile and discards left. The discards renew an empty pile."""
        if deck not in self._decks:
            self.prepare((), deck)
        source, counts = self._decks[deck], self._counts.copy()
        words, prepared = source.words, source.prepared
        start, left, drawn = counts.get(deck, 0), [*pile], []
        n, end = start, start + count
        while len(words) < end:
            source.add_words()
        while n < end:
            if not left:
                if not discards:
                    break
                left, discards = [*discards], ()
            if prepared and n < len(prepared) and prepared[n] in left:
                place = left.index(prepared[n])
            else:
                place = words[n] * len(left) >> 32
            drawn.append(left.pop(place))
            n += 1
        source.dealt[start:] = drawn
        counts[deck] = n
        self._counts = counts
        return tuple(drawn), tuple(left), discards

    def _shuffle(self, shuffle: Shuffle) -> None:
        self._shuffles += (shuffle,)
        for name, deck in self._decks.items():
            deck.shuffle(name, shuffle)

    def _copy(self) -> "Dealer":
        clone = Dealer(self._seed)
        clone._shuffles, clone._counts = self._shuffles, self._counts
        clone._decks = {name: deck.copy() for name, deck in self._decks.items()}
        return clone

    def _dealt(self, counts: Counts) -> dict[str, list[Any]]:
        return {deck: self._decks[deck].dealt[:count] for deck, count in counts.items()}


def faces_of(sides: int) -> range:
    return range(1, int_between(sides, "sides", 1, 10_000) + 1)


def without(cards: Iterable[T], taken: Iterable[T]) -> tuple[T, ...]:
    """The cards left, in order, once one copy of each taken card is gone."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def shares_held(cards: Sequence[int | None], deck: Cards) -> list[float]:
    """For each kind of card in a deck, from the lowest, the share of its copies among `cards`."""
    return [min(cards.count(card) / copies, 1) for card, copies in _copies_in(deck)]


@lru_cache(maxsize=16)
def _copies_in(deck: Cards) -> list[tuple[int, int]]:
    return sorted(Counter(deck).items())


def check_prepared(prepared: Cards, deck: Cards, name: str, advice: str) -> None:
    """Refuse prepared cards that the deck does not hold."""
    for card, wanted in Counter(prepared).items():
        held = deck.count(card)
        if not held:
            raise ValueError(f"{name} has a {card}, but the deck has none: {advice}.")
        if wanted > held:
            raise ValueError(
                f"{name} has the {card} {wanted} times, but the deck holds only {held}: "
                f"take some out of {name}."
            )
