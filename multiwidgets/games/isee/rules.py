"""The rules of I See!, as one immutable state and its transition."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from multiwidgets.common.checks import integer
from multiwidgets.engine.dealer import Cards, Dealer, without
from multiwidgets.engine.moves import AnyMove, Pass
from multiwidgets.engine.positions import stepped
from multiwidgets.engine.state import leaders, replaced
from multiwidgets.engine.variants import BARRED, Variant, unmarked
from multiwidgets.games.drawing import state_png
from multiwidgets.games.multimany.builds import Build, Matching, build_refusal, builds_for
from multiwidgets.games.multimany.cards import BUILDINGS, NUMBERS

TABLE = 6  # building cards face up
MATCHING = Matching()


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Claim(AnyMove):
    """Call "I see!" for a seat."""

    seat: int

    def __init__(self, seat: int) -> None:
        object.__setattr__(self, "seat", integer(seat, "seat"))

    def __getnewargs__(self) -> tuple[int]:
        return (self.seat,)

    def __repr__(self) -> str:
        return f"Claim({self.seat})"


@dataclass(frozen=True, slots=True)
class GiveUp(AnyMove):
    """Nobody sees a match, so the number card is discarded."""


ISeeMove = Claim | GiveUp | Build | Pass


class ISeeState(NamedTuple):
    """A position in I See!."""

    player: int  # who turned the number card
    table: Cards
    target: int | None  # None once the number cards have run out
    claimant: int | None
    locked: frozenset[int]
    won: tuple[Cards, ...]  # each seat's number cards
    pile: Cards  # sorted, like the discards and the number pile
    discards: Cards
    number_pile: Cards
    unclaimed: Cards  # the number cards that nobody won
    take_turns: bool
    score: str
    always_match: bool
    variant: Variant | None = None

    @property
    def is_over(self) -> bool:
        return not self.legal_moves() if self.variant else self.target is None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(cards) if self.score == "cards" else sum(cards) for cards in self.won)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.is_over else ()

    @property
    def callers(self) -> tuple[int, ...]:
        """The seats that may still call on this number card."""
        if self.variant:
            moves = self._replace(claimant=None).legal_moves()
            return tuple(move.seat for move in moves if isinstance(move, Claim))
        seats = (self.player,) if self.take_turns else range(len(self.won))
        return tuple(seat for seat in seats if seat not in self.locked)

    @property
    def matches(self) -> tuple[Build, ...]:
        """The builds on the table that match the number card."""
        if self.variant:
            return tuple(self._gains())
        return () if self.target is None else builds_for(self.target, self.table, MATCHING)

    def _gains(self, seat: int | None = None) -> dict[Build, int]:
        """What each match adds to the score of the claimant, or else of `seat` or any caller."""
        if self.claimant is None:
            seats = [one for one in self.callers if seat in (None, one)]
            called = [self.after(Claim(one), seed=0) for one in seats]
            gains = (state._gains() for state in called if state.claimant is not None)
            return {build: gain for one in gains for build, gain in one.items()}
        seat = self.claimant
        builds = [move for move in self.legal_moves() if isinstance(move, Build)]
        return {one: self.after(one, seed=0).scores[seat] - self.scores[seat] for one in builds}

    def _best_matches(self, seat: int | None = None) -> tuple[Build, ...]:
        """The matches that gain most, which by the usual rules is all of them."""
        if not self.variant:
            return self.matches
        gains = self._gains(seat)
        return tuple(build for build, gain in gains.items() if gain == max(gains.values()))

    def _repr_png_(self) -> bytes | None:
        return state_png(self)

    def legal_moves(self) -> tuple[ISeeMove, ...]:
        return self.variant.moves_in(self) if self.variant else self._usual_moves()

    def _usual_moves(self) -> tuple[ISeeMove, ...]:
        if self.variant:  # whose own `callers` and `matches` would ask this again
            return unmarked(self)._usual_moves()
        if self.target is None:
            return ()
        if self.claimant is None:
            return (*map(Claim, self.callers), GiveUp())
        return (*self.matches, Pass())

    def after(self, move: ISeeMove, seed: int | None = None) -> "ISeeState":
        """The position after a move. Any new cards are drawn afresh, by `seed` if it is given."""
        state: ISeeState = stepped(self, move, seed)
        return state

    def _after(self, move: ISeeMove, dealer: Dealer) -> "ISeeState":
        if isinstance(move, Claim):
            return self._replace(claimant=move.seat)
        seat, state = self.claimant, self
        assert self.target is not None
        if seat is not None and isinstance(move, Build):
            won = replaced(self.won, seat, (*self.won[seat], self.target))
            state = self._refilled(move.cards, dealer)._replace(won=won)
        else:
            if seat is not None:
                state = self._replace(claimant=None, locked=self.locked | {seat})
                if state.callers:
                    return state
            state = state._replace(unclaimed=(*self.unclaimed, self.target))
        return state._turned((self.player + 1) % len(self.won), dealer)

    def _refilled(self, used: Cards, dealer: Dealer) -> "ISeeState":
        drawn, pile, discards = dealer.draw(
            len(used), self.pile, tuple(sorted(self.discards + used)), BUILDINGS
        )
        return self._replace(
            table=_exchanged(self.table, used, drawn), pile=pile, discards=discards
        )

    def _turned(self, player: int, dealer: Dealer) -> "ISeeState":
        """The position once `player` has turned the next number card."""
        drawn, pile, _ = dealer.draw(1, self.number_pile, deck=NUMBERS)
        state = self._replace(
            player=player,
            target=drawn[0] if drawn else None,
            claimant=None,
            locked=frozenset(),
            number_pile=pile,
        )
        if self.always_match and drawn and not state.matches:
            return state._made_matchable(drawn[0])
        return state

    def _made_matchable(self, target: int) -> "ISeeState":
        """Swap in the fewest building cards that put a match on the table."""
        table = Counter(self.table)
        builds = builds_for(target, self.table + self.pile + self.discards, MATCHING)
        build = min(builds, key=lambda build: (Counter(build.cards) - table).total())
        wanted = Counter(build.cards) - table
        spare = tuple((table - Counter(build.cards)).elements())[: wanted.total()]
        from_pile = wanted & Counter(self.pile)
        return self._replace(
            table=_exchanged(self.table, spare, tuple(wanted.elements())),
            pile=without(self.pile, from_pile.elements()),
            discards=tuple(sorted(without(self.discards, (wanted - from_pile).elements()) + spare)),
        )

    def _refusal(self, move: ISeeMove) -> str:
        if move in self._usual_moves():
            return BARRED
        if self.claimant is not None:
            if isinstance(move, Build) and self.target is not None:
                return build_refusal(move, self.table, (self.target,), MATCHING)
            return "Someone has already called. Wait for them to show their buildings."
        if not isinstance(move, Claim):
            return 'Call "I see!" first. Nobody may touch the cards before calling.'
        if not 0 <= move.seat < len(self.won):
            return f"There is no seat {move.seat}. Seats go from 0 to {len(self.won) - 1}."
        if move.seat in self.locked:
            return "You have had your call on this number card. Wait for the next one."
        return "It is not your turn. Only the player who turned the card may call."


def _exchanged(table: Cards, old: Cards, new: Cards) -> Cards:
    """The table with new cards in the old ones' places, so that the others do not move."""
    places = list(table)
    for card in old:
        places[places.index(card)] = 0
    fresh = iter(new)
    return tuple(card or next(fresh) for card in places)
