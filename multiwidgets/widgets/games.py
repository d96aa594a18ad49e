"""The widgets of the three games."""

import inspect
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, TypeAlias, TypeVar

import traitlets

from ..circus.game import CircusGame
from ..engine.checks import brief, listed
from ..engine.game import Game
from ..engine.players import BUILT_IN, Players
from ..multimany.construction_game import ConstructionGame
from ..multimany.isee_game import ISeeGame
from ..screens import keeping
from ..screens.answers import Answers
from ..screens.circus import CircusScreen
from ..screens.construction import ConstructionScreen
from ..screens.game import GameScreen
from ..screens.isee import ISeeScreen
from ..screens.review import GameReview
from .base import Setting, Widget

T = TypeVar("T")
PerPlayer: TypeAlias = T | Iterable[T] | Mapping[str, T]


class GameWidget(Widget):
    """What the games' widgets share.

    `game` is live both ways, and `state` is its state, to `observe`. `hints` is True, False or
    how many of the three steps are offered; like `ask` and `seconds`, it may be a list by seat
    or a dict by name. Bots wait `pace` seconds before a move, and not at all while `paused`.
    """

    _screen_type: ClassVar[type[GameScreen[Any]]]
    _screen: GameScreen[Any]

    game: Any = traitlets.Any()
    state = traitlets.Any(read_only=True)
    hints = Setting[Any]()
    pace = Setting[float]()
    paused = Setting[bool]()
    review_step = Setting[int | None]()

    def __init__(self, players: Any, keywords: dict[str, Any], **settings: Any) -> None:
        screen = self._screen_type(self._game_from(players, keywords), **settings)
        if keywords.get("seed") is not None:
            screen.key = keeping.key_for(screen.key, screen.game.seed)
        super().__init__(screen)

    def _game_from(self, players: Any, keywords: dict[str, Any]) -> Game[Any]:
        game_type, widget = self._screen_type.game_type, type(self).__name__
        if "game" in keywords:
            if players != 2:
                raise TypeError(f"{widget} takes players or a game, not both.")
            players = self._screen_type.checked_game(keywords.pop("game"))
        if isinstance(players, Game):
            if keywords:
                raise TypeError(
                    f"{widget}(game) shows a game that is already set up: "
                    f"pass {listed(keywords)} to {game_type.__name__}(...) instead."
                )
            return players
        rules = inspect.signature(game_type).parameters
        for keyword in keywords:
            if keyword not in rules:
                settings = (name for name in self._screen_type.options if name != "review_step")
                offered = listed([*rules, *settings], "or")
                raise TypeError(f"{widget} has no option {brief(keyword)}: use {offered}.")
        game = game_type(players, **keywords)
        for name in game.players:
            if isinstance(name, str) and name in BUILT_IN:  # `simulate` would take it for a bot
                advice = f"For the computer to play, pass mw.Bot({name!r})."
                warnings.warn(f"{name!r} is seated as a person. {advice}", stacklevel=4)
        return game

    @property
    def answers(self) -> Answers:
        """Each question put to a person in this widget, and the answer."""
        return self._screen.log.answers

    @property
    def report(self) -> GameReview:
        """The game so far in review: arithmetic, choices and luck."""
        return self._screen.reviewer().review

    @traitlets.validate("game")
    def _check_game(self, proposal: Any) -> Game[Any]:
        return self._screen.checked_game(proposal["value"])

    def notify_change(self, change: Any) -> None:
        if change["name"] == "game" and change["new"] is not self._screen.game:
            with self._update():
                self._screen.show(change["new"])
        super().notify_change(change)

    def _publish(self) -> None:
        self.game = self._screen.game
        self.set_trait("state", self.game.state)

    def __repr__(self) -> str:
        return str(self._screen.game)


class Circus(GameWidget):
    """Multi Circus. Takes CircusGame's keywords, or a game; `ask=False` skips the question.

    >>> w = Circus(["Ada", "Ben"], seed=7, ask={"Ben": False})
    >>> w.game.play(w.game.legal_moves()[0])
    >>> w.state.positions
    ((7,), (0,))
    """

    _screen_type = CircusScreen
    game: CircusGame
    ask = Setting[Any]()

    def __init__(
        self,
        players: Players | Game[Any] = 2,
        *,
        ask: PerPlayer[bool] = True,
        hints: PerPlayer[int] = True,
        pace: float = 1.5,
        paused: bool = False,
        language: str = "en",
        **keywords: Any,
    ) -> None:
        super().__init__(
            players, keywords, ask=ask, hints=hints, pace=pace, paused=paused, language=language
        )


class ISee(GameWidget):
    """I See!. Takes ISeeGame's keywords, or a game; `seconds=None` takes the clock away.

    >>> ISee(deal=[1, 2, 2, 3, 4, 5], targets=[12], seconds=[3, None]).state.target
    12
    """

    _screen_type = ISeeScreen
    game: ISeeGame
    seconds = Setting[Any]()

    def __init__(
        self,
        players: Players | Game[Any] = 2,
        *,
        seconds: PerPlayer[float | None] = 3,
        hints: PerPlayer[int] = True,
        pace: float = 1.5,
        paused: bool = False,
        language: str = "en",
        **keywords: Any,
    ) -> None:
        settings = {"hints": hints, "pace": pace, "paused": paused, "language": language}
        super().__init__(players, keywords, seconds=seconds, **settings)


class Construction(GameWidget):
    """Major Construction. Takes ConstructionGame's keywords, or a game.

    >>> Construction(layout=(5, 6)).state.chip
    (2, 2)
    """

    _screen_type = ConstructionScreen
    game: ConstructionGame

    def __init__(
        self,
        players: Players | Game[Any] = 2,
        *,
        hints: PerPlayer[int] = True,
        pace: float = 1.5,
        paused: bool = False,
        language: str = "en",
        **keywords: Any,
    ) -> None:
        super().__init__(
            players, keywords, hints=hints, pace=pace, paused=paused, language=language
        )


def review(game: Game[Any] | Widget, *, language: str | None = None) -> GameWidget:
    """Step through a game on its board, beside a chart of the race. `.report` has the figures.

    >>> game = CircusGame(seed=1)
    >>> game.play(game.legal_moves()[0])
    >>> len(review(game).report.steps)
    1
    """
    if isinstance(game, Widget):
        host: Any = game
        game, language = getattr(host, "game", host), language or host.language
    for widget_type in (Circus, ISee, Construction):
        if isinstance(game, widget_type._screen_type.game_type):
            widget = widget_type(game.copy(), paused=True, language=language or "en")
            widget.review_step = 0
            return widget
    raise TypeError(f"review needs a game, such as w.game, not {brief(game)}.")
