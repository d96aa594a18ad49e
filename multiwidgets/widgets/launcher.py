"""The Launcher widget."""

from typing import Any

import traitlets

from ..screens.answers import Answers
from ..screens.launcher import LauncherScreen
from .base import Widget


class Launcher(Widget):
    """A title page that picks a game, its players and its rules with no code, and then plays it.

    `game` is the game in hand, live both ways, and `state` its state, to `observe`; both are None
    until a game starts.

    >>> from multiwidgets import CircusGame
    >>> launcher = Launcher()
    >>> launcher.game = CircusGame(["Ada", "Ben"], seed=7)
    >>> launcher.game.play(launcher.game.legal_moves()[0])
    >>> launcher.state == launcher.game.state, len(launcher.game.history)
    (True, 1)
    """

    _screen: LauncherScreen

    game: Any = traitlets.Any(None, allow_none=True)
    state = traitlets.Any(None, allow_none=True, read_only=True)

    def __init__(self, *, language: str = "en") -> None:
        super().__init__(LauncherScreen(language=language))

    @property
    def answers(self) -> Answers:
        """Each question put to a person in any game started here, and the answer."""
        return self._screen.log.answers

    @traitlets.validate("game")
    def _check_game(self, proposal: Any) -> Any:
        self._screen.screen_for(proposal["value"])
        return proposal["value"]

    def notify_change(self, change: Any) -> None:
        table = self._screen.table
        if change["name"] == "game" and change["new"] is not (table and table.game):
            with self._update():
                self._screen.show(change["new"])
        super().notify_change(change)

    def _publish(self) -> None:
        if table := self._screen.table:
            self.game = table.game
            self.set_trait("state", table.game.state)
