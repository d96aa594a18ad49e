"""Playing many games between bots: `simulate` and `tournament`."""

from collections.abc import Generator, Iterable, Mapping
from contextlib import closing, suppress
from itertools import combinations
from typing import TYPE_CHECKING, Any

from multiwidgets.common.checks import flag, in_order, int_between, items
from multiwidgets.engine.bots import StrategyError
from multiwidgets.engine.game import Game
from multiwidgets.engine.players import Bot, Strategy

from .progress import with_progress
from .results import Simulation, Tournament
from .runs import MirroredRun, Outcome, Played, PositionRun, Run
from .shared_random import random_kept

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_GAMES = 10_000_000
MAX_ENTRANTS = 100

Entrant = str | Strategy | Bot
Entrants = Mapping[str, Entrant] | Iterable[Entrant]


def simulate(
    game: type[Game[Any]] | Game[Any],
    players: Entrants,
    games: int = 1000,
    seed: int | None = None,
    *,
    max_turns: int | None = None,
    progress: bool = True,
    executor: "Executor | None" = None,
    rotate: bool | None = None,
    **rules: Any,
) -> Simulation:
    """Play many games between strategies. Other keywords go to the game.

    The players change seats from game to game, unless the set-up differs by seat, as with a head
    start. `rotate=True` or `rotate=False` decides that for any set-up.
    Given a game and not its class, each plays on from that position, in the seats as listed.
    An `executor`, such as a ProcessPoolExecutor, plays the same games on more cores.
    A game stops at `max_turns`. An interrupt returns the games so far, marked `partial`.

    >>> from multiwidgets import CircusGame
    >>> def mine(state, moves):
    ...     return moves[-1]
    >>> result = simulate(CircusGame, ["expert", mine], games=100, seed=1)
    >>> result.win_rates[0] > 0.9, result.game(7).is_over
    (True, True)
    """
    bots, games = bots_of(players), int_between(games, "games", 1, MAX_GAMES)
    kind = PositionRun if isinstance(game, Game) else Run
    run = kind(game, bots, [tuple(range(len(bots)))], seed, max_turns, rules, rotate)
    return Simulation(run, _play(run, games, progress, executor, None), games)


def tournament(
    game: type[Game[Any]],
    players: Entrants,
    games: int = 200,
    seed: int | None = None,
    *,
    max_turns: int | None = None,
    progress: bool = True,
    executor: "Executor | None" = None,
    **rules: Any,
) -> Tournament:
    """Let every pair of strategies play `games` games: the same deals, each from both seats.

    A head start therefore goes to each in turn; `simulate` gives it to one of them.
    A strategy that raises or returns an illegal move forfeits that game, and play goes on.

    >>> from multiwidgets import CircusGame
    >>> entrants = {"lost": lambda state, moves: None, "best": "expert", "quick": "greedy"}
    >>> result = tournament(CircusGame, entrants, games=20, seed=1)
    >>> list(result.win_rates), result.forfeits
    (['best', 'quick', 'lost'], {'lost': 40})
    """
    if "rotate" in rules:
        raise TypeError(
            "A tournament plays each deal from both seats, so it takes no rotate. "
            "To keep the seats, use simulate."
        )
    # The results go by name, so a set will do. Its own order differs from one session to the next.
    if isinstance(players, set | frozenset):
        players = sorted(bots_of(list(players)), key=lambda bot: bot.name)
    bots = bots_of(players)
    if len(bots) < 2:
        raise ValueError(
            "A tournament needs two players or more, like {'mine': mine, 'expert': 'expert'}."
        )
    # An odd game out has no mirror, so the entrants share its first seat about evenly.
    pairs = [(a, b) if (a + b) % 2 else (b, a) for a, b in combinations(range(len(bots)), 2)]
    games = len(pairs) * int_between(games, "games", 1, MAX_GAMES // len(pairs))
    run = MirroredRun(game, bots, pairs, seed, max_turns, rules, rotate=True)
    errors: dict[str, StrategyError] = {}
    return Tournament(run, _play(run, games, progress, executor, errors), games, errors)


def bots_of(players: Entrants) -> list[Bot]:
    if isinstance(players, Mapping):
        named = items(players.items(), "players", MAX_ENTRANTS)
        return [_bot(entrant, name) for name, entrant in named]
    return [_bot(entrant) for entrant in in_order(players, "players", MAX_ENTRANTS)]


def _bot(entrant: Any, name: str | None = None) -> Bot:
    if isinstance(entrant, Bot):
        return entrant if name is None else Bot(entrant.strategy, name=name, level=entrant.level)
    return Bot(entrant, name=entrant if name is None and isinstance(entrant, str) else name)


def _play(
    run: Run,
    games: int,
    progress: bool,
    executor: "Executor | None",
    errors: dict[str, StrategyError] | None,
) -> list[Outcome]:
    """The games finished before any interrupt. A failure goes into `errors`, or is raised."""
    if executor is None:
        playing = _one_by_one(run, games)
    else:
        from .workers import spread  # multiprocessing is slow to import

        playing = spread(run, games, executor)
    outcomes: list[Outcome] = []
    counting = closing(with_progress(range(games), "game", games, shown=flag(progress, "progress")))
    with suppress(KeyboardInterrupt), counting as numbers, closing(playing) as results:
        for n, (outcome, error) in zip(numbers, results, strict=True):
            if error is not None:
                if errors is None:
                    raise error
                errors.setdefault(run.names[run.seating(n)[error.seat]], error)
            outcomes.append(outcome)
    return outcomes


def _one_by_one(run: Run, games: int) -> Generator[Played, None, None]:
    with random_kept():
        for n in range(games):
            yield run.play(n)[1:]
