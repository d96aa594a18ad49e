"""The Progress widget."""

from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import Widget
from multiwidgets.learning.answers import Answers

from .screen import ProgressScreen


class Progress(Widget, screen=ProgressScreen):
    """A class's times tables over time: who knows what, and who needs help with what.

    Answer files can be dropped onto it. `first` and `last` are days, such as "2026-03-02".
    Unlike other exported pages, this one holds the answers, and the names unless they are hidden.

    >>> progress = Progress(hide_names=True)
    >>> progress.answers
    No answers yet
    """

    @property
    def answers(self) -> Answers:
        """Those that were passed in or dropped, whatever the dates on show."""
        screen: ProgressScreen = screen_of(self)
        return screen.answers
