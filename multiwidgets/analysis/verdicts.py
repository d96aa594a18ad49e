"""Judging one move of each game: what a better one was worth, and the luck of the deal."""

from dataclasses import dataclass
from math import fsum

from ..circus.rules import CircusState, Move
from ..circus.search import best_turn, turns, usual_cost
from ..circus.solver import EXACT_LENGTH, TURN
from ..engine.luck import Cards, without
from ..engine.moves import AnyMove, Pass
from ..engine.state import replaced
from ..multimany.builds import Build
from ..multimany.construction import ConstructionMove, ConstructionState
from ..multimany.construction_search import POINT, appraise
from ..multimany.isee import MATCHING, GiveUp, ISeeMove, ISeeState
from ..multimany.warehouse import cards_in

# A smaller difference than this is within the error of an estimate, so it blames nobody.
_DOUBT_TURNS = 0.05
_DOUBT_POINTS = 2.0
_TRIFLE = 0.005  # turns; it would be shown as 0.00


@dataclass(frozen=True)
class Step:
    """One move, judged. Values are in the report's unit, and more luck is better."""

    seat: int | None  # None when the whole table gives a number card up
    move: AnyMove
    luck: tuple[float, ...]  # for each seat, of the cards that came into play before this move
    luck_is_estimate: bool = False
    better: AnyMove | None = None
    cost: float = 0.0  # how much more the better move was worth
    cost_is_estimate: bool = False
    blamed: tuple[int, ...] = ()  # the seats that each bear the cost
    missed: tuple[Build, ...] = ()  # matches that were there but not shown


def circus_step(state: CircusState, move: Move | Pass) -> Step:
    """A turn's luck is counted at its first move: this hand against the average one."""
    seat, best = state.player, best_turn(state)
    estimate = state.advanced or not state.fresh_deck or state.board.length > EXACT_LENGTH
    luck = 0.0 if state.played else (usual_cost(state) - best.cost) / TURN
    # Later moves of the turn are judged by themselves, so this one is followed up at its best.
    cost = (min(turn.cost for turn in turns(state) if turn.first == move) - best.cost) / TURN
    worse = cost > (_DOUBT_TURNS if state.advanced else _TRIFLE)
    return Step(
        seat,
        move,
        replaced((0.0,) * len(state.hands), seat, luck),
        luck_is_estimate=estimate and not state.played,
        better=best.first if worse else None,
        cost=cost if worse else 0.0,
        cost_is_estimate=estimate,
        blamed=(seat,) if worse else (),
    )


def construction_step(
    before: ConstructionState | None, state: ConstructionState, move: ConstructionMove
) -> Step:
    moves, seat = state.legal_moves(), state.player
    values = appraise(state, moves) if len(moves) > 1 else [0]
    cost = (max(values) - values[moves.index(move)]) / POINT
    worse = cost >= _DOUBT_POINTS
    luck = _number_luck(before, state)
    return Step(
        seat,
        move,
        luck,
        luck_is_estimate=any(luck),
        better=moves[values.index(max(values))] if worse else None,
        cost=cost if worse else 0.0,
        cost_is_estimate=len(moves) > 1,
        blamed=(seat,) if worse else (),
        missed=tuple(m for m in moves if isinstance(m, Build)) if isinstance(move, Pass) else (),
    )


def _number_luck(before: ConstructionState | None, state: ConstructionState) -> tuple[float, ...]:
    """What each seat's new number cards promise, above the average of the pile they came from."""
    pile = before.number_pile if before else sum(state.hands, state.number_pile)
    if len(pile) == len(state.number_pile):
        return (0.0,) * len(state.hands)
    drawn = state.hands
    if before:
        drawn = replaced(((),) * len(drawn), before.player, without(pile, state.number_pile))
    cards = state.site + cards_in(state.warehouse)
    promise = {number: _promise(state, number, cards) for number in set(pile)}
    usual = fsum(promise[number] for number in pile) / len(pile)
    return tuple(fsum(promise[number] - usual for number in numbers) for numbers in drawn)


def _promise(state: ConstructionState, number: int, cards: Cards) -> float:
    """A number times a rough chance of matching it: the more cards it takes, the less."""
    builds = state.matching._builds(number, cards)
    if not builds:
        return 0.0
    return number * min(len(cards) / (len(builds[0].cards) * sum(map(len, state.hands))), 1) / 2


def isee_step(before: ISeeState | None, state: ISeeState, move: ISeeMove, seat: int | None) -> Step:
    """A match not shown costs its card to everyone who could have shown it."""
    luck = (0.0,) * len(state.won)
    # In a race all see the same cards, so nobody is luckier than another.
    if state.take_turns and (before is None or before.number_pile != state.number_pile):
        luck = replaced(luck, state.player, _turning_luck(state))
    if not (isinstance(move, GiveUp | Pass) and state.matches and state.target):
        return Step(seat, move, luck)
    return Step(
        seat,
        move,
        luck,
        better=state.matches[0],
        cost=_worth(state, state.target),
        blamed=state.callers if seat is None else (seat,),
        missed=state.matches,
    )


def _turning_luck(state: ISeeState) -> float:
    """What this number card offers on this table, above the average of the pile it came from."""
    assert state.target is not None
    pile = (state.target, *state.number_pile)
    there = set(pile if state.always_match else MATCHING._matchable(set(pile), state.table))
    offers = [_worth(state, number) if number in there else 0.0 for number in pile]
    return offers[0] - fsum(offers) / len(offers)


def _worth(state: ISeeState, number: int) -> float:
    return float(number if state.score == "sum" else 1)
