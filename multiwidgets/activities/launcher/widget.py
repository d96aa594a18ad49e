"""The Launcher widget."""

from typing import Any

from multiwidgets.hosts.notebook.traits import Live, screen_of
from multiwidgets.hosts.notebook.widget import Widget
from multiwidgets.learning.answers import Answers

from .screen import LauncherScreen


class Launcher(Widget, screen=LauncherScreen):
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

    game: Any = Live(
        lambda screen: screen.in_hand and screen.in_hand.game,
        check=lambda screen, game: screen.screen_for(game).checked_game(game),
        write=LauncherScreen.show,
    )
    state: Any = Live(lambda screen: screen.in_hand and screen.in_hand.game.state)

    @property
    def answers(self) -> Answers:
        """Each question put to a person in any game or practice started here, and the answer."""
        screen: LauncherScreen = screen_of(self)
        return screen.log.answers
