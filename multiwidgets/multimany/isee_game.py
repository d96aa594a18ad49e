"""Setting up a game of I See!, and printing it."""

from collections.abc import Iterable
from typing import Any

from ..engine.checks import flag, one_of, tagged
from ..engine.game import Game
from ..engine.luck import Dealer
from ..engine.moves import AnyMove, Pass
from ..engine.players import Players
from .builds import Build
from .cards import building_cards, number_cards, prepared_buildings, prepared_numbers
from .isee import MATCHING, TABLE, Claim, GiveUp, ISeeState
from .isee_strategies import STRATEGIES
from .reactions import calls


class ISeeGame(Game[ISeeState]):
    """I See!: be the first to match the number card with buildings from the table.

    `simplified` takes the small decks and, unless `take_turns` says otherwise, turns instead of
    a race. `score` is "cards" or "sum". `deal` and `targets` list the first building and number
    cards. With `always_match`, cards on the table are swapped whenever they hold no match.

    >>> game = ISeeGame(deal=[1, 2, 2, 3, 4, 5], targets=[12])
    >>> game.play(Claim(1))
    >>> game.play(Build((1, 2), (2, 5)))
    >>> game.scores
    (0, 1)
    """

    _kind = "isee"
    _title = "I See!"
    _most_players = 5
    _move_types = (Claim, GiveUp, Build, Pass)
    _strategies = STRATEGIES

    def __init__(
        self,
        players: Players = 2,
        *,
        seed: int | None = None,
        first: int = 0,
        simplified: bool = False,
        take_turns: bool | None = None,
        score: str = "cards",
        building_deck: Iterable[int] | None = None,
        number_deck: Iterable[int] | None = None,
        deal: Iterable[int] = (),
        targets: Iterable[int] = (),
        always_match: bool = False,
    ) -> None:
        super().__init__(players, seed=seed, first=first)
        simplified = flag(simplified, "simplified")
        always_match = flag(always_match, "always_match")
        take_turns = simplified if take_turns is None else flag(take_turns, "take_turns")
        score = one_of(score, "score", ("cards", "sum"))
        buildings = building_cards(building_deck, simplified)
        if len(buildings) < TABLE:
            raise ValueError(
                f"There are too few building cards: the table needs {TABLE}, "
                f"and building_deck has {len(buildings)}."
            )
        numbers = number_cards(number_deck, simplified)
        in_play = MATCHING._matchable(numbers, buildings) if always_match else numbers
        if not in_play:
            which = " that the building cards can match" if numbers else ""
            why = f"There are too few number cards: number_deck needs at least one{which}."
            raise tagged("numbers", ValueError(why))
        deal = prepared_buildings(deal, buildings)
        targets = prepared_numbers(targets, numbers, in_play)

        dealers = Dealer(self._seed, "buildings", deal), Dealer(self._seed, "numbers", targets)
        table, pile, _ = dealers[0].draw(TABLE, buildings)
        state = ISeeState(
            player=self._first,
            table=table,
            target=None,
            claimant=None,
            locked=frozenset(),
            won=((),) * len(self._players),
            pile=pile,
            discards=(),
            number_pile=in_play,
            unclaimed=(),
            take_turns=take_turns,
            score=score,
            always_match=always_match,
        )
        setup = {
            "take_turns": take_turns,
            "score": score,
            "building_deck": buildings,
            "number_deck": numbers,
            "deal": deal,
            "targets": targets,
            "always_match": always_match,
        }
        self._begin(state._turned(self._first, dealers[1]), dealers, setup)

    def _mover(self, state: ISeeState, move: AnyMove | None = None) -> int | None:
        if isinstance(move, Claim):
            return move.seat
        return state.player if state.take_turns else state.claimant

    def _bot_move(self) -> Any:
        """As if only bots played: the quickest calls, and a card that none sees is given up."""
        if self.state.claimant is not None:
            return super()._bot_move()
        seen = calls(self.state, self._players, self._seed)
        return Claim(seen[0].seat) if seen else GiveUp()

    def _describe(self) -> tuple[str, list[str]]:
        state, names = self.state, self.names
        lines = [f"Table: {' '.join(map(str, state.table))}"]
        for seat, name in enumerate(names):
            locked = " (locked out)" if seat in state.locked else ""
            lines.append(f"{name}: score {state.scores[seat]}{locked}")
        seat_to_move = self._mover(state)
        if seat_to_move is None:
            return f"who sees {state.target}?", lines
        verb = "look for" if state.claimant is None else "show"
        return f"{names[seat_to_move]} to {verb} {state.target}", lines
