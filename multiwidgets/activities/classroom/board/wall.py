"""What the class sees on the wall, whether from the projector's window or the teacher's own."""

from collections.abc import Mapping
from dataclasses import dataclass

from multiwidgets.activities.classroom.pupils.roster import Roster
from multiwidgets.activities.classroom.sendings.sending import Sending
from multiwidgets.activities.classroom.sendings.work import ClassWork

from .wall_view import Exhibit, Showing

MOST_EXHIBITS = 4


@dataclass
class Shown:
    showing: Showing = "activity"
    is_marked: bool = False
    exhibits: tuple[Exhibit, ...] = ()


class Wall:
    """It lives on the room's queue. Only its activity outlasts a restart.

    The teacher gathers exhibits in the `tray`, and none is on the wall until she shows them.
    """

    def __init__(self, work: ClassWork, roster: Roster) -> None:
        self._work, self._roster = work, roster
        self.projectors: set[object] = set()  # the sessions of the windows that show it
        self.tray: tuple[Exhibit, ...] = ()
        self._run = self._run_of_class = roster.settings.run
        self._shown = Shown()
        self._place: object = None

    @property
    def sending(self) -> Sending | None:
        """What goes to the whole class goes on the wall. What goes to a few leaves it alone."""
        sendings, run = self._work.sendings, self._roster.settings.run
        if run != self._run_of_class:
            self._run = self._run_of_class = run
            self.tray = ()
        if self._run not in sendings:
            self._run = run if run in sendings else next(reversed(sendings), None)
        return sendings.get(self._run or "")

    def put_up(self, run: str) -> None:
        if self.sending and run in self._work.sendings:
            self._run = run

    def put_up_latest(self) -> None:
        self.put_up(next(reversed(self._work.sendings), ""))

    @property
    def shown(self) -> Shown:
        """Another step or another activity takes down whatever was shown over the last one."""
        sending = self.sending
        steps = sending.front.screen.steps() if sending else []
        if (place := (self._run, [step.is_shown for step in steps])) != self._place:
            self._place, self._shown = place, Shown()
        return self._shown

    def show(self, showing: Showing) -> None:
        self.shown.showing = showing

    def toggle(self, key: str, offered: Mapping[str, Exhibit]) -> None:
        others = tuple(one for one in self.tray if one["key"] != key)
        if others != self.tray:
            self.tray = others
        elif key in offered and len(others) < MOST_EXHIBITS:
            self.tray = (*others, offered[key])

    def move_forward(self, key: str) -> None:
        keys, tray = [one["key"] for one in self.tray], list(self.tray)
        if key in keys[1:]:
            place = keys.index(key)
            tray.insert(place - 1, tray.pop(place))
            self.tray = tuple(tray)

    def show_tray(self) -> None:
        self.shown.exhibits = self.tray
        self.show("ways")

    def forget_exhibits(self) -> None:
        self.tray, self._shown = (), Shown()
