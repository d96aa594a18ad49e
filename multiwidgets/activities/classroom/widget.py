"""The Classroom widget."""

from collections.abc import Iterable
from typing import Any, Literal

from multiwidgets.common.checks import flag, items, short_repr
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import Widget
from multiwidgets.learning.answers import Answers

from .pupils.class_list import MOST_PUPILS
from .screen import ClassroomScreen
from .sendings.parcel import parcel_of


class Classroom(Widget, screen=ClassroomScreen):
    """A live class: pupils open `url` on their own devices, and get whatever you `show`.

    `pupils` is a list of names or a file of them; with none, paste them on screen. `columns`
    gives the headings of a file's names, first name first, and `encoding` is for a file that is not
    Unicode. The class is remembered in `folder`. Nothing listens until you press "Open the room",
    unless `host` names an address of this computer. With no list and no folder, the screen has a
    switch between your classes, and starts with the one that was last on show.

    >>> import tempfile
    >>> from multiwidgets import Circus
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     room = Classroom(["Ada", "Ben"], folder=folder)
    ...     room.show(Circus(), together=2)
    ...     print(room.url, len(room.answers))
    ...     room.close()
    None 0
    """

    _screen: ClassroomScreen

    @property
    def url(self) -> str | None:
        """What pupils open, or None while the room is shut."""
        return self._screen.url

    @property
    def pupils(self) -> tuple[str, ...]:
        """The names on the class list, in its order."""
        return self._screen.pupils

    @property
    def answers(self) -> Answers:
        """Everything in the folder, from every lesson."""
        return self._screen.answers

    def show(
        self,
        activity: Widget | None,
        pupils: Iterable[str] | str | None = None,
        together: int | Literal["class"] | None = None,
        *,
        fresh: bool | None = None,
    ) -> None:
        """Send a widget, as it is now, to everyone or to some `pupils`. None takes theirs back.

        `together` is 2 for pairs, 3 and so on, or "class": one I See! for all, one MoveLengths
        chart, or a lesson at your pace.

        What is sent again goes on where each pupil left it, unless nobody has used it for four
        hours. `fresh=True` starts it afresh, and `fresh=False` goes on even from an earlier day.
        """
        if not isinstance(activity, Widget | None):
            raise TypeError(
                f"show takes one of our widgets, such as mw.Circus(), not {short_repr(activity)}."
            )
        names: Any = [pupils] if isinstance(pupils, str) else pupils
        names = None if names is None else items(names, "pupils", MOST_PUPILS)
        fresh = None if fresh is None else flag(fresh, "fresh")
        screen = self._screen
        parcel = activity and parcel_of(screen_of(activity), together, screen.language)
        screen.send(parcel, names, fresh)
        screen.watchers.tell()

    def close(self) -> None:
        """Shut the room, and let go of its folder."""
        if screen := getattr(self, "_screen", None):
            screen.room.close()
        super().close()

    def __repr__(self) -> str:
        here, state = len(self._screen.room.attendance.here), "open" if self.url else "shut"
        return f"<Classroom: {here} of {len(self.pupils)} pupils here; {state}>"
