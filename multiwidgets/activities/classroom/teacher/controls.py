"""The teacher's say over who is in the room: the class list, the way in and the devices."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal
from weakref import WeakValueDictionary

from multiwidgets.activities.classroom.devices.listener import ways_in
from multiwidgets.activities.classroom.devices.session import session_for
from multiwidgets.activities.classroom.pupils.class_list import class_list
from multiwidgets.activities.classroom.pupils.roster import new_code, new_key
from multiwidgets.activities.classroom.room import Room
from multiwidgets.activities.classroom.storage import class_file, transfer
from multiwidgets.activities.classroom.storage.carried_lessons import add_lessons, packed_lessons
from multiwidgets.activities.classroom.storage.classes import FIRST, Classes
from multiwidgets.activities.progress.view import SentFile
from multiwidgets.common.checks import as_sentence, flag, int_between, listed, one_of, short_repr
from multiwidgets.common.files import FilePath, checked_path
from multiwidgets.hosts.live.collector import no_collections
from multiwidgets.learning.answer_csv import MAX_BYTES
from multiwidgets.learning.answers import Answers, csv_text
from multiwidgets.screens.screen import Message, UserCall
from multiwidgets.screens.settings import Setting
from multiwidgets.screens.specs import digest
from multiwidgets.screens.viewer import Viewer

from .list_controls import ListControls

# So that a cell that is run twice makes one room. Until it is closed, its own thread holds it.
_rooms = WeakValueDictionary[Path, Room]()


class _NotGiven(str):
    """A default that can be told from the same word in a cell."""


_USUAL_FOLDER = _NotGiven(FIRST)


def _room_in(folder: FilePath) -> Room:
    path = checked_path(folder).resolve()
    room = _rooms.get(path)
    if room is None or room.is_closed:
        room = _rooms[path] = Room(path, session_for)
    return room


class RoomControls(ListControls):
    """The half of the teacher's screen that has nothing to do with what is taught."""

    hide_names = Setting[bool](False, flag)

    def __init__(
        self,
        pupils: Iterable[str] | FilePath | None = None,
        folder: FilePath = _USUAL_FOLDER,
        host: str | None = None,
        port: int | None = None,
        *,
        columns: Sequence[str] | Sequence[int] | None = None,
        encoding: str | None = None,
        **settings: Any,
    ) -> None:
        super().__init__(**settings)
        if pupils is None and columns is not None:
            raise TypeError('columns needs a file, as in Classroom("list.csv", columns=[...]).')
        names = None if pupils is None else class_list(pupils, columns, encoding)
        if host is not None and not (isinstance(host, str) and host.strip()):
            raise TypeError(f'host must be an address such as "127.0.0.1", not {short_repr(host)}.')
        self._host, self._port = host, None if port is None else int_between(port, "port", 0, 65535)
        self._ways = ways_in(host)
        # A cell that gives a list or a folder is about that one class.
        self.classes = Classes(Path()) if pupils is None and folder is _USUAL_FOLDER else None
        self._take_class(self.classes.last() if self.classes else folder, *settings)
        room = self.room
        given_before = room.queue.call(lambda: room.roster.settings.given)
        # The same list again must not undo what the teacher has since changed on screen.
        if names is not None and given_before != (given := digest(json.dumps(names))):
            room.take_list(names)
            room.update(given=given)
        room.open_for_cell(host, self._port)
        self._begin()

    def _take_class(self, folder: FilePath, *kept: str) -> None:
        """Show a folder's class, with the settings that it remembers but for those `kept`."""
        self.room = room = _room_in(folder)
        self._file: SentFile | None = None
        self._upload = bytearray()  # the pieces of a file that have come so far
        room.update(**{name: self.settings[name] for name in kept})
        stored = room.queue.call(lambda: dict(vars(room.roster.settings)))
        self.settings = {name: stored[name] for name in self.settings}

    def _begin(self) -> None:
        """Set up the rest of the screen, now that it has its room."""

    @property
    def url(self) -> str | None:
        room = self.room
        return room.queue.call(lambda: room.listener.url(room.roster.settings.code))

    @property
    def pupils(self) -> tuple[str, ...]:
        return self.room.queue.call(lambda: tuple(one.name for one in self.room.roster.listed))

    @property
    def answers(self) -> Answers:
        return transfer.file_of(self.room).answers

    def configure(self, **changes: Any) -> None:
        """The class remembers every setting of the teacher's screen."""
        before = dict(self.settings)
        super().configure(**changes)
        if changed := {name: one for name, one in self.settings.items() if one != before[name]}:
            self.room.update(**changed)

    def handle(self, message: Message, viewer: Viewer) -> UserCall | None:
        self._file = None
        try:
            return super().handle(message, viewer)
        except OSError as error:  # Ours are plain sentences, which need no "OSError" before them.
            raise ValueError(str(error)) from error

    def on_upload(self, name: str, content: str, start: int = 0, is_last: bool = True) -> None:
        """Take a piece of a class list or of a downloaded class, in base 64, from the byte `start`.

        A year's answers are more than Jupyter's server takes in one message.
        """
        whole, self._upload = self._upload if start else bytearray(), bytearray()
        try:
            if start != len(whole):
                raise ValueError("A piece of it was lost on the way: upload it again.")
            whole += b64decode(content)
            if len(whole) > MAX_BYTES:
                raise ValueError(f"It is over the limit of {MAX_BYTES / 1e6:g} MB.")
            if not is_last:
                self._upload = whole
            else:
                with no_collections():
                    self._take_file(str(name), bytes(whole))
        except ValueError as error:
            raise ValueError(f"Cannot read {name}. {as_sentence(error)}") from None

    def _take_file(self, name: str, content: bytes) -> None:
        if not (file := class_file.uploaded(content)):
            return self._offer_file(name, content)
        is_new = not self.pupils
        transfer.add_file(self.room, file)
        if is_new and file.language:
            self.configure(language=file.language)
        added, damaged = add_lessons(file.lessons)
        if added:
            self.room.news.report("lessons", items=added, n=len(added))
        if damaged:
            detail = f"These lessons in {name} are damaged, and were left out: {listed(damaged)}."
            self.room.news.report("fault", detail)

    def on_download(self, pupil: str | None) -> None:
        """Send one pupil's answers, or with null the whole class."""
        room = self.room
        if pupil is None:
            name, content = f"class-{date.today()}.zip", self._whole_class()
        else:
            own = room.queue.call(lambda: Answers(room.log.of(room.roster.find(pupil).id)))
            name, content = f"{pupil}-{date.today()}.csv", csv_text(own).encode()
        self._file = SentFile(name=name, content=b64encode(content).decode())

    def _whole_class(self) -> bytes:
        download = class_file.packed(transfer.file_of(self.room))
        lessons, left_out = packed_lessons(class_file.room_for_lessons(download))
        if left_out:
            self.room.news.report("lessonsLeft", items=left_out)
        return class_file.with_lessons(download, lessons)

    def on_open_room(self, way: str | None, jupyter: str) -> None:
        self._ways = ways_in(self._host)
        self.room.open_for_teacher(way, self._ways, str(jupyter), self._port)

    def on_shut_room(self) -> None:
        self.room.shut()

    def on_lock(self, locked: bool) -> None:
        self.room.lock(flag(locked, "locked"))

    def on_pause(self, paused: bool) -> None:
        self.room.update(paused=flag(paused, "paused"))

    def on_new_code(self) -> None:
        self.room.update(code=new_code(), projector=new_key())

    def on_request(self, number: int, let_in: bool) -> None:
        self.room.answer_request(number, flag(let_in, "let_in"))

    def on_device(self, pupil: str, action: Literal["free", "remove"]) -> None:
        one_of(action, "action", ("free", "remove"))
        self.room.free(pupil, action)

    def on_rename(self, pupil: str, name: str) -> None:
        self.room.change(lambda: self.room.registrar.rename(pupil, name))

    def on_merge(self, pupil: str, into: str) -> None:
        self.room.change(lambda: self.room.registrar.merge(pupil, into))

    def on_let_back(self, device: str) -> None:
        self.room.let_back(device)

    def on_noted(self) -> None:
        self.room.news.notices = []
