"""The devices that are connected: how far each has got on the way in, and who sits where."""

import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, get_args

from multiwidgets.activities.classroom.view import PupilPhase, Sign
from multiwidgets.hosts.live import limits

from .roster import Pupil, Roster

AWAY = 20  # seconds offline, after which a bot takes a pupil's seat in a group
SIGNS: tuple[Sign, ...] = get_args(Sign)


class Request(NamedTuple):
    """A device asks for a name that is in use, and shows the `sign` so that it can be told."""

    number: int
    pupil: Pupil
    sign: Sign


@dataclass(eq=False)
class Visitor:
    """One tab of one device. `code` is the room's code, once the tab has given it."""

    address: str
    redraw: Callable[[], None]
    device: str = ""
    code: str = ""
    pupil: Pupil | None = None
    request: Request | None = None
    budget: limits.Budget = field(default_factory=limits.Budget)


class Attendance:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.visitors: set[Visitor] = set()
        self.here: dict[Pupil, Visitor] = {}
        self.acted: dict[Pupil, float] = {}  # when each pupil last did or was given something
        self._budgets = defaultdict[Pupil, limits.Budget](limits.Budget)  # A reload keeps it.
        self._guesses: dict[str, limits.TokenBucket] = {}  # by address
        self._request_numbers = count()
        self._began = time.time()

    def phase_of(self, visitor: Visitor) -> PupilPhase:
        settings, pupil = self._roster.settings, visitor.pupil
        if not visitor.device:
            return "new"
        if visitor.device in settings.removed:
            return "removed"
        if pupil and pupil.device == visitor.device:
            return "seated" if self.here.get(pupil) is visitor else "elsewhere"
        if self._roster.held_by(visitor.device):
            return "names"
        if visitor.code != settings.code:
            return "code"
        return "locked" if settings.locked else "names"

    def is_taken(self, pupil: Pupil, visitor: Visitor) -> bool:
        """Say whether this device needs the teacher's leave to have a name."""
        is_free = pupil.holder is None and not self._roster.settings.locked
        return not (is_free or pupil.holder == visitor.device)

    def is_away(self, pupil: Pupil, run: str) -> bool:
        """Say whether a pupil has left their seat in this run."""
        is_offline = pupil not in self.here and time.time() - max(pupil.seen, self._began) > AWAY
        return is_offline or not pupil.device or pupil.run != run

    # The code.

    def is_guessing(self, address: str) -> bool:
        return address in self._guesses and self._guesses[address].wait() > 0

    def enter(self, visitor: Visitor, device: str, code: str) -> None:
        """Take the code that was typed. A device that holds a name needs none."""
        visitor.device, wanted = device, self._roster.settings.code
        typed = code.strip().lower().encode()
        if self._roster.held_by(device) or secrets.compare_digest(typed, wanted.encode()):
            visitor.code = wanted
        elif typed:
            fresh = limits.TokenBucket(limits.GUESSES_A_SECOND, limits.GUESS_BURST)
            self._guesses.setdefault(visitor.address, fresh).spend()

    # Names.

    def sit(self, visitor: Visitor, pupil: Pupil) -> None:
        """A device holds one name, so it gives up any other, in whichever tab."""
        for other in self._roster.listed:
            if other.device == visitor.device:
                other.device = None
        pupil.device, pupil.seen = visitor.device, time.time()
        visitor.pupil, visitor.budget = pupil, self._budgets[pupil]
        self.here[pupil], self.acted[pupil] = visitor, time.time()
        for other_tab in self.visitors:
            if other_tab.device == visitor.device:
                other_tab.request = None

    def ask(self, visitor: Visitor, pupil: Pupil) -> None:
        """Ask for a name, with a sign that no other device shows for it. A device asks once."""
        for other in self.visitors:
            if other.device == visitor.device:
                other.request = None
        rivals = self.asking_for(pupil)
        if len(rivals) == len(SIGNS):
            rivals.pop(0).request = None
        number, shown = (
            next(self._request_numbers),
            {one.request.sign for one in rivals if one.request},
        )
        # Signs go round, so that one which has just been given up is not shown by another device.
        in_turn = (SIGNS[n % len(SIGNS)] for n in count(number))
        visitor.request = Request(number, pupil, next(one for one in in_turn if one not in shown))

    def requests(self) -> dict[Request, Visitor]:
        """Return the devices that are asking for a name, the first to ask first."""
        asking = {one.request: one for one in self.visitors if one.request}
        return {request: asking[request] for request in sorted(asking)}

    def asking_for(self, pupil: Pupil) -> list[Visitor]:
        return [visitor for request, visitor in self.requests().items() if request.pupil is pupil]

    def leave(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        if (pupil := visitor.pupil) and self.here.get(pupil) is visitor:
            del self.here[pupil]
            pupil.seen = time.time()

    def settle(self) -> None:
        """Follow a change in the roster. A name that is freed goes to its asker, if it has one."""
        for request, visitor in self.requests().items():
            pupil = request.pupil
            if pupil.place is None or self.phase_of(visitor) != "names":
                visitor.request = None
            elif not self.is_taken(pupil, visitor) and self.asking_for(pupil) == [visitor]:
                self.sit(visitor, pupil)
        self.here = {pupil: one for pupil, one in self.here.items() if pupil.device == one.device}
