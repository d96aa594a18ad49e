"""Results inside the teacher's screen, kept up as the pupils answer."""

import time
from collections.abc import Mapping
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.storage.runs import Snapshot
from multiwidgets.activities.results.screen import ResultsScreen
from multiwidgets.learning.answer_csv import Answer
from multiwidgets.learning.register import sending_of
from multiwidgets.learning.runs import RunIndex
from multiwidgets.screens.controller import Traits

from .tab_part import TabPart

# Python runs one thread at a time, so a year's answers are sorted in slices, with rests between.
_AT_ONCE, _REST = 400, 0.001


class _RoomIndex:
    """A room's answers by run. It outlasts the tab, so that they are gone through only once."""

    def __init__(self) -> None:
        self.index, self.changes = RunIndex(), 0
        self.lock = Lock()  # A press and a redraw come on different threads.
        self._edition, self._taken = 0, 0  # of the room's log
        self._snapshot: Snapshot | None = None

    def catch_up(self, room: Room) -> None:
        snapshot = None
        while snapshot is None:
            edition, answers, snapshot = room.queue.call(self._read, room)
            if edition != self._edition:  # A pupil has been renamed or deleted.
                self.index, self._snapshot = RunIndex(), None
                self._edition, self._taken = edition, 0
            self.index.add(answers)
            self._taken += len(answers)
            self.changes += len(answers)
            if snapshot is None:
                time.sleep(_REST)
        if snapshot != self._snapshot:
            self._snapshot = snapshot
            self.index.take_register(snapshot.register())
            self.changes += 1

    def _read(self, room: Room) -> tuple[int, list[Answer], Snapshot | None]:
        """Return the log's edition and its next answers, and with the last of them a snapshot."""
        log, work = room.log, room.work
        answers = log.some(self._taken if log.edition == self._edition else 0, _AT_ONCE)
        if len(answers) == _AT_ONCE:
            return log.edition, answers, None
        return log.edition, answers, work.runs.snapshot(room.roster, work.sendings)


_indexes = WeakKeyDictionary[Room, _RoomIndex]()


class ResultsTab(TabPart):
    screen: ResultsScreen

    def __init__(self, room: Room, settings: Mapping[str, Any]) -> None:
        super().__init__(room, settings)
        self._source = _indexes.setdefault(room, _RoomIndex())
        self._changes_shown = 0

    def new_screen(self, settings: Mapping[str, Any]) -> ResultsScreen:
        return ResultsScreen(**settings)

    def follow(self, settings: Mapping[str, Any]) -> None:
        with self._source.lock:
            super().follow(settings)

    def traits(self) -> Traits:
        with self._source.lock:
            self._catch_up()
            return super().traits()

    def receive(self, message: object) -> None:
        with self._source.lock:
            self._catch_up()
            super().receive(message)

    def show_handed_in(self, added: list[Answer]) -> None:
        self._catch_up()
        self.screen.show_latest_of({sending_of(answer.run) for answer in added})

    def _catch_up(self) -> None:
        source = self._source
        source.catch_up(self.room)
        if source.changes != self._changes_shown:
            self._changes_shown, self.screen.index = source.changes, source.index
            self.screen.redraw()
