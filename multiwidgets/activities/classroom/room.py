"""A class in session. Every change to it is a method here, which runs on the room's queue."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from tornado.ioloop import PeriodicCallback

from multiwidgets.hosts.live.collector import Freezer
from multiwidgets.hosts.live.functions import FunctionRunner
from multiwidgets.hosts.live.queue import Queue
from multiwidgets.hosts.live.server import Session
from multiwidgets.learning.answer_csv import Answer, under_name
from multiwidgets.screens.controller import Ack, Pending

from .board.wall import Wall
from .devices.listener import Address, Listener
from .pupils.attendance import Attendance, Visitor
from .pupils.registrar import Registrar
from .pupils.roster import Pupil, RoomSettings, Roster
from .sendings.dispatcher import Dispatcher
from .sendings.group import Group
from .sendings.sending import Sending
from .sendings.up_next import UpNext
from .sendings.work import ClassWork
from .storage.answer_log import AnswerLog
from .storage.notes import from_fields, to_json
from .storage.store import LoggedAnswer, Store
from .teacher.notices import TeacherNews

P = ParamSpec("P")
T = TypeVar("T")
Method = Callable[Concatenate["Room", P], T]

_OBJECTS_A_PUPIL = 200  # roughly, in a connection and a screen
_HEARTBEAT = 30  # seconds between two notes of who is here


def _queued(method: Method[P, T]) -> Method[P, T]:
    """Make a method run on the queue, whichever thread calls it."""

    @wraps(method)
    def queued(room: "Room", /, *args: P.args, **keywords: P.kwargs) -> T:
        def run() -> T:
            if room.is_closed:
                raise ValueError("This room is closed: run the cell with mw.Classroom again.")
            return method(room, *args, **keywords)

        return room.queue.call(run)

    return queued


def _change(method: Method[P, T]) -> Method[P, T]:
    """Make a method run on the queue, after which everyone is put in their place and redrawn."""

    @wraps(method)
    def change(room: "Room", /, *args: P.args, **keywords: P.kwargs) -> T:
        room.commit()
        try:
            return method(room, *args, **keywords)
        finally:
            room._settle()
            room._redraw()

    return _queued(change)


class Room:
    """Another thread reads it through `queue.call`. `session_for` serves one device."""

    def __init__(self, folder: Path, session_for: Callable[..., Session]) -> None:
        self.queue, self.news, self.runner = Queue(), TeacherNews(), FunctionRunner()
        self.trouble = ""  # why nothing can be saved
        self.is_closed = False
        self._freezer = Freezer()
        try:
            self.queue.call(self._open, folder, partial(session_for, self))
        except BaseException:
            self.news.close()
            self.queue.close()
            raise

    def _open(self, folder: Path, session_for: Callable[..., Session]) -> None:
        self.store = store = Store(folder)
        try:
            settings = store.read("room", partial(from_fields, RoomSettings)).get("room")
            address = store.read("address", partial(from_fields, Address)).get("address")
            pupils = store.read("pupil/", partial(from_fields, Pupil)).values()
            self.roster, self.log = (
                Roster(settings or RoomSettings(), pupils),
                AnswerLog(store.entries()),
            )
            for id, name in self.log.names().items():
                if id not in self.roster.pupils:  # Their own note was damaged.
                    self.roster.add(Pupil(name, id))
            self.work = ClassWork(store, self.roster, self.log)
            self.attendance = Attendance(self.roster)
            self.up_next = UpNext(store, self.roster, self.work, self.attendance)
        except BaseException:
            store.close()
            raise
        self.wall = Wall(self.work, self.roster)
        self.dispatcher = Dispatcher(
            self.roster, self.work, self.log, self.attendance, self.up_next
        )
        self.registrar = Registrar(
            store, self.roster, self.work, self.log, self.dispatcher.forget_undo
        )
        for title in self.up_next.lost:
            self.news.report("unqueued", title=title)
        self.listener = Listener(address or Address(), session_for, self.runner)
        self._noted = time.time()
        self._clock = PeriodicCallback(self._tick, 1000)
        self._clock.start()

    def close(self) -> None:
        self.queue.call(self._close)
        self.news.close()
        self.queue.close()

    def _close(self) -> None:
        if not self.is_closed:
            self._clock.stop()
            self.listener.shut()
            self._freezer.thaw()
            self._save()
            self.is_closed = True
            self.store.close()

    # What follows any change.

    def _settle(self) -> None:
        self.commit()
        self.attendance.settle()
        self._move_on_finishers()
        # They are in the list's order, so that neighbours on it are paired.
        here = [pupil for pupil in self.roster.listed if pupil in self.attendance.here]
        for run, sending in self.work.sendings.items():
            unplaced = [one for one in here if one.run == run and not sending.group_of(one)]
            with self.reporting_errors("Giving out the screens"):
                for group in sending.place(unplaced):
                    self.work.save_soon(group)
                    self._redraw(group.pupils)
        self._tell_screens_who_is_here()
        with self._saving():
            self.work.close_unused()
        self._save()
        if self.listener.is_open:
            count = len(self.log) + _OBJECTS_A_PUPIL * len(here)
            self._freezer.keep(count, is_anyone_waiting=bool(here))
        else:
            self._freezer.thaw()

    def _move_on_finishers(self) -> bool:
        """Give what is queued to those who are due to have it. Return whether anyone was."""
        due = []
        with self.reporting_errors("The queue"), self._saving():
            for pupil in (due := self.up_next.due()):
                self.up_next.move_on(pupil)
                self._redraw([pupil])
        return bool(due)

    def _tell_screens_who_is_here(self) -> None:
        for run, sending in self.work.sendings.items():
            for group in sending.groups:
                pupils = group.pupils
                away = [
                    one for one in pupils if group.is_shared and self.attendance.is_away(one, run)
                ]
                is_held = self.roster.settings.paused or all(one.run != run for one in pupils)
                with self.reporting_errors("Seating a group"):
                    if group.seat(away) | group.hold(is_held):
                        self.work.save_soon(group)
                        self._redraw(pupils)

    def _redraw(self, pupils: Iterable[Pupil] | None = None) -> None:
        """Redraw these pupils' devices, or with None every device, and the teacher's screens."""
        here, everyone = self.attendance.here, self.attendance.visitors
        for visitor in everyone if pupils is None else filter(None, map(here.get, pupils)):
            visitor.redraw()
        self.news.redraw_soon()

    def _notes(self) -> dict[str, str | None]:
        notes: dict[str, str | None] = {
            f"pupil/{id}": to_json(pupil) for id, pupil in self.roster.pupils.items()
        }
        return notes | {
            "room": to_json(self.roster.settings),
            "address": to_json(self.listener.address),
        }

    def _save(self) -> None:
        with self._saving():
            self.work.save_unsaved(self._notes())
            if self.trouble:
                self.trouble = ""
                self._redraw()
        if places := self.store.newly_damaged:
            self.news.report("damaged", ", ".join(places), n=len(places))
            places.clear()

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """A disk that fails is for everyone to see, and the class stays as it is meanwhile."""
        try:
            yield
        except OSError as error:
            if self.trouble != str(error):
                self.trouble = str(error)
                self._redraw()

    @contextmanager
    def reporting_errors(self, where: str) -> Iterator[None]:
        """An error on one screen is for the teacher to see, and the rest of the class goes on."""
        try:
            yield
        except Exception as error:
            self.news.report_error(where, error)

    def _tick(self) -> None:
        self.commit()
        if self.listener.follow_network():
            self.news.redraw_soon()
        if self._move_on_finishers():
            self._settle()
        self._tell_screens_who_is_here()
        if self.trouble or time.time() - self._noted > _HEARTBEAT:
            self._noted = time.time()
            for pupil in self.attendance.here:
                pupil.seen = self._noted
            self.listener.note_time(self._noted)
            self._settle()
        with self._saving():
            self.work.save_unsaved()
        if self.listener.is_open:  # A pupil may have fallen idle.
            self.news.redraw_soon()

    # What a device does.

    @_queued
    def pick(self, visitor: Visitor, pupil: Pupil) -> None:
        """Give a device a name, or have it ask the teacher for one that is in use."""
        if self.attendance.is_taken(pupil, visitor):
            self.attendance.ask(visitor, pupil)
        else:
            self.attendance.sit(visitor, pupil)
        self._after_names_change()

    @_queued
    def give_up_name(self, visitor: Visitor) -> None:
        if visitor.pupil and self.attendance.phase_of(visitor) == "seated":
            visitor.pupil.device = None
        visitor.pupil = visitor.request = None
        self._after_names_change()

    @_queued
    def move_on(self, pupil: Pupil) -> None:
        """Give a child who has finished what is queued for them, without the wait."""
        with self._saving():
            self.up_next.move_on(pupil)
        self._settle()
        self._redraw([pupil])

    def _after_names_change(self) -> None:
        """Redraw only the devices that have no seat, since a whole class picks names at once."""
        seated = set(self.attendance.here.values())
        self._settle()
        for visitor in self.attendance.visitors - seated.intersection(
            self.attendance.here.values()
        ):
            visitor.redraw()
        self.news.redraw_soon()

    @_queued
    def act(
        self, sending: Sending, group: Group, pupil: Pupil | None, message: object
    ) -> Ack | Pending:
        """Pass on a pupil's message, or with None the teacher's. Hers is committed at once."""
        gone = Ack(id=None, stale="That activity is no longer on show.")

        def is_current() -> bool:
            if self.work.is_due(group):  # A partner's answer is in the log only once it is stored.
                self.commit()
            is_open = not self.is_closed and self.work.sendings.get(sending.run) is sending
            return is_open and sending.has(group)

        def finish(action: Callable[[Any], Ack], value: Any) -> Ack:
            if not is_current():
                return gone
            ack = action(value)
            self._after_message(sending, group, pupil, message)
            return ack

        if not is_current():
            return gone
        reply = group.controller.start(message, sending.viewer_of(pupil))
        if isinstance(reply, Pending):
            return Pending(
                reply.function, partial(finish, reply.done), partial(finish, reply.failed)
            )
        self._after_message(sending, group, pupil, message)
        return reply

    def _after_message(
        self, sending: Sending, group: Group, pupil: Pupil | None, message: object
    ) -> None:
        while group.controller.faults:
            self.news.report("fault", group.controller.faults.pop(0))
        self.work.save_after_message(group, group.controller.is_minor(message))
        if not pupil:
            self.commit()
        # In teams, one pupil's try changes no other pupil's screen.
        affected = [pupil] if pupil and sending.in_teams else group.pupils
        if _is_work(message):
            self.work.note_use(sending)
            self.attendance.acted |= dict.fromkeys(affected, time.time())
        for led in () if pupil else sending.lead():
            self.work.save_soon(led)
            affected += led.pupils
        self._redraw(affected)

    def commit(self) -> None:
        """Save what pupils' messages have done. No device may be shown it before."""
        with self._saving():
            self.work.commit()

    # What the teacher does.

    @_change
    def open_for_cell(self, host: str | None, port: int | None) -> None:
        self.listener.open_for_cell(host, port)

    @_change
    def open_for_teacher(
        self, way: str | None, ways: list[str], jupyter: str, port: int | None
    ) -> None:
        before = self.listener.address.way
        self.listener.open_for_teacher(way, ways, jupyter, port)
        if self.listener.address.way != before:  # At a new address every browser has a new key.
            self.roster.settings.locked = False
            for pupil in self.roster.listed:
                pupil.device = None

    @_change
    def shut(self) -> None:
        """End the lesson, so that any tablet may take any name next time."""
        self.listener.shut()
        self.roster.settings.locked = self.roster.settings.paused = False
        for pupil in self.roster.listed:
            pupil.device = None

    @_change
    def update(self, /, **settings: Any) -> None:
        """Change some of the room's settings."""
        vars(self.roster.settings).update(settings)
        if "paused" in settings:  # Nobody is idle for having waited.
            self.attendance.acted = dict.fromkeys(self.attendance.acted, time.time())

    @_queued
    def lock(self, is_locked: bool) -> None:
        """Keep new devices out, or let them in. Nothing changes for a pupil who has a seat."""
        self.roster.settings.locked = is_locked
        self._after_names_change()

    @_change
    def change(self, action: Callable[[], None]) -> None:
        """Call a method of the `dispatcher` or the `registrar`."""
        action()

    @_queued
    def change_wall(self, change: Callable[[Wall], None]) -> None:
        change(self.wall)
        self.news.redraw_soon()

    @_change
    def lead(self, run: str, is_led: bool) -> None:
        if sending := self.work.sendings.get(run):
            self.work.lead(sending, is_led)

    @_change
    def answer_request(self, number: int, is_let_in: bool) -> None:
        """Seat exactly the device that the teacher picked, or turn it away."""
        for request, visitor in self.attendance.requests().items():
            if request.number == number:
                for asker in self.attendance.asking_for(request.pupil) if is_let_in else [visitor]:
                    asker.request = None
                if is_let_in:
                    self.attendance.sit(visitor, request.pupil)

    @_change
    def free(self, name: str, action: Literal["free", "remove"]) -> None:
        """Free a name for any device to take. A device that is removed cannot take another."""
        pupil = self.roster.find(name)
        if action == "remove" and pupil.device:
            self.roster.settings.removed[pupil.device] = pupil.id
        pupil.device = None

    @_change
    def let_back(self, device: str) -> None:
        self.roster.settings.removed.pop(device, None)

    @_change
    def take_list(self, names: list[str]) -> None:
        self.registrar.take_list(names)

    @_change
    def add_pupils(self, pictures: Mapping[str, int | None]) -> None:
        self.registrar.add_pupils(pictures)

    @_queued
    def add_answers(self, answers: list[Answer]) -> list[str]:
        """Store answers from files, under the roster's spellings. Return their pupils' ids.

        Their towns wait for `log.take_summary`.
        """
        names, before = dict.fromkeys(answer.player for answer in answers), len(self.roster.pupils)
        pupils = {name: self.roster.called(name) or self.roster.add(Pupil(name)) for name in names}
        entries = [
            LoggedAnswer(pupil.id, None, under_name(answer, pupil.name))
            for answer in answers
            for pupil in [pupils[answer.player]]
        ]
        notes = self._notes() if len(self.roster.pupils) > before else {}
        self.log.add_older(self.store.save(notes, entries))
        return [pupil.id for pupil in pupils.values()]

    @_change
    def erase(self, name: str) -> None:
        self.registrar.erase(name)
        self.wall.forget_exhibits()


def _is_work(message: object) -> bool:
    """Say whether a person did something, and not only their device."""
    while isinstance(message, dict) and message.get("type") == "part":
        message = message.get("message")
    if not isinstance(message, dict):
        return False
    return bool(message.get("settings")) or message.get("type") not in ("hello", "bot", "more")
