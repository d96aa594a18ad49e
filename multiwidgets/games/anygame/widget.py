"""The widget of any game."""

from inspect import Parameter
from typing import Any

from multiwidgets.engine.game import Game
from multiwidgets.engine.own_picture import picture_html
from multiwidgets.hosts.notebook.game_widget import GameWidget
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import positional

from .screen import PlayScreen


class Play(GameWidget, screen=PlayScreen):
    """Any game, such as one of your own, with a button for each move, bots, undo and a review.

    It shows the game's `status`, and its `picture` or else what `describe` says. A part of the
    picture with the attribute `data-move` plays that move when it is pressed.

    >>> from multiwidgets import Bot, CircusGame
    >>> Play(CircusGame(["Ada", Bot("expert")])).state.scores
    (0, 0)
    """

    @classmethod
    def _parameters(cls) -> list[Parameter]:
        settings = [one for one in super()._parameters() if one.name in PlayScreen.declared]
        return [positional("game", Game), *settings]

    @classmethod
    def _new_screen(cls, arguments: dict[str, Any]) -> PlayScreen:
        return PlayScreen(**arguments)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Add the game's own picture to the still. Whatever shows no HTML gets the description."""
        found, screen = super()._repr_mimebundle_(**kwargs), screen_of(self)
        position = screen.view()["position"]
        if found and (picture := position["picture"]):
            shown = picture_html(picture["svg"], screen.title, position["description"])
            found[0]["text/html"] = shown
        return found

    def __repr__(self) -> str:
        """Call none of the game's hooks, since a fault in one would hide the widget."""
        return f"Play({self.game!r})"
