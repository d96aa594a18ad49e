"""Setting up a game of Major Construction, and printing it."""

from collections.abc import Iterable
from typing import Any

from ..engine.checks import brief, flag, tagged, wholes
from ..engine.game import Game
from ..engine.luck import Dealer
from ..engine.moves import Pass
from ..engine.players import Players
from .builds import Build, checked_matching
from .cards import MAX_DECK, building_cards, number_cards, prepared_buildings, prepared_numbers
from .construction import HAND, ConstructionState, Take
from .construction_strategies import STRATEGIES
from .warehouse import Cell


class ConstructionGame(Game[ConstructionState]):
    """Major Construction: fetch cards from the warehouse and match your numbers on a shared site.

    `layout` is (rows, columns) and `chip` the (row, column) where the chip starts. A match has
    `min_buildings` to three buildings, whose windows `combine` by "sum" or "product".
    `deal` lists the warehouse row by row, and `targets` the first number cards.

    >>> game = ConstructionGame(layout=(1, 3), deal=[3, 4, 5], targets=[12])
    >>> for move in Take(0, 0), Pass(), Take(0, 1):
    ...     game.play(move)
    >>> game.state.site
    (3, 4)
    """

    _kind = "construction"
    _title = "Major Construction"
    _most_players = 3
    _move_types = (Take, Build, Pass)
    _strategies = STRATEGIES

    def __init__(
        self,
        players: Players = 2,
        *,
        seed: int | None = None,
        first: int = 0,
        simplified: bool = False,
        layout: tuple[int, int] | None = None,
        chip: tuple[int, int] | None = None,
        min_buildings: int = 1,
        combine: str = "sum",
        building_deck: Iterable[int] | None = None,
        number_deck: Iterable[int] | None = None,
        deal: Iterable[int] = (),
        targets: Iterable[int] = (),
    ) -> None:
        super().__init__(players, seed=seed, first=first)
        seats, simplified = len(self._players), flag(simplified, "simplified")
        matching = checked_matching(min_buildings, combine)
        buildings = building_cards(building_deck, simplified)
        usual = (4, 4) if simplified else (5, 5)
        rows, columns = usual if layout is None else _pair(layout, "layout", 1)
        if rows * columns > len(buildings):
            why = (
                f"There are too few building cards: a {rows}×{columns} layout needs "
                f"{rows * columns}, and the deck has {len(buildings)}. Pass a smaller layout."
            )
            raise tagged("layout", ValueError(why))
        chip = ((rows - 1) // 2, (columns - 1) // 2) if chip is None else _pair(chip, "chip", 0)
        if chip[0] >= rows or chip[1] >= columns:
            raise ValueError(
                f"chip={chip} is outside the warehouse, "
                f"whose cells go from (0, 0) to {(rows - 1, columns - 1)}."
            )
        numbers = number_cards(number_deck, simplified)
        pile = matching._matchable(numbers, buildings)
        if len(pile) < HAND * seats:
            why = (
                f"There are too few number cards: {seats} player(s) need {HAND * seats}, and "
                f"number_deck has {len(pile)} that these rules and building cards can match."
            )
            raise tagged("numbers", ValueError(why))
        deal = prepared_buildings(deal, buildings)
        targets = prepared_numbers(targets, numbers, pile)
        if len(deal) > rows * columns:
            raise ValueError(
                f"deal has {len(deal)} cards, but a {rows}×{columns} layout holds "
                f"{rows * columns}: pass fewer cards or a larger layout."
            )

        dealers = Dealer(self._seed, "buildings", deal), Dealer(self._seed, "numbers", targets)
        cards = dealers[0].draw(rows * columns, buildings)[0]
        held, pile, _ = dealers[1].draw(HAND * seats, pile)
        state = ConstructionState(
            player=self._first,
            warehouse=tuple(cards[n : n + columns] for n in range(0, len(cards), columns)),
            chip=chip,
            site=(),
            hands=tuple(held[n : n + HAND] for n in range(0, len(held), HAND)),
            has_taken=False,
            won=((),) * seats,
            used=(),
            number_pile=pile,
            passes=0,
            is_over=False,
            matching=matching,
        )
        setup = {
            "layout": (rows, columns),
            "chip": chip,
            **matching._asdict(),
            "building_deck": buildings,
            "number_deck": numbers,
            "deal": deal,
            "targets": targets,
        }
        self._begin(state, dealers, setup)

    def _rematch_first(self) -> int:
        return self.scores.index(min(self.scores))

    def _describe(self) -> tuple[str, list[str]]:
        state, names = self.state, self.names
        lines = [
            "".join(
                f"[{card or '.'}]" if (r, c) == state.chip else f"{card or '.':^3}"
                for c, card in enumerate(row)
            ).rstrip()
            for r, row in enumerate(state.warehouse)
        ]
        lines.append(f"Site: {' '.join(map(str, state.site)) or 'empty'}")
        for name, hand, score in zip(names, state.hands, state.scores, strict=True):
            lines.append(f"{name}: numbers {' '.join(map(str, hand)) or 'none'}; score {score}")
        task = "build or pass" if Pass() in self._legal else "take a card"
        return f"{names[state.player]} to {task}", lines


def _pair(value: Any, name: str, least: int) -> Cell:
    found = wholes(value, name, least, MAX_DECK, 100) if isinstance(value, Iterable) else ()
    if len(found) != 2:
        raise ValueError(f"{name} is a row and a column, such as (4, 5), not {brief(value)}.")
    return found[0], found[1]
