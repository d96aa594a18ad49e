"""The Practice widget."""

from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import Widget
from multiwidgets.learning.answers import Answers

from .screen import PracticeScreen


class Practice(Widget, screen=PracticeScreen):
    """A few minutes of times tables for one child, in a town that lights up as they are learned.

    With no `player` it asks who is playing. The browser remembers each child, and `answers` are
    earlier ones to go on from. `check=True` asks 25 questions, six seconds each, with no help.

    >>> practice = Practice("Ada", tables=[6, 7, 8], questions=10)
    >>> practice.tables, len(practice.answers)
    ([6, 7, 8], 0)
    """

    @property
    def answers(self) -> Answers:
        """Every answer given here, with those that were passed in or remembered."""
        screen: PracticeScreen = screen_of(self)
        return screen.answers
