import sqlite3
import time
from contextlib import closing
from functools import cache

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.library import picker
from tests.classroom.tablets import Tablet, inside

NAMES = ["Ada", "Ben", "Cy", "Dee"]

_run_once = cache(picker.lesson_maker)


@pytest.fixture
def open_room(tmp_path):
    """Opens rooms on loopback. A room keeps its port when its folder is opened again.

    None is on a usual port, which a test in another process would take while the room is closed.
    """
    rooms, folders = [], set()

    def opened(names=NAMES, **keywords):
        keywords = {"folder": tmp_path / "class", "host": "127.0.0.1"} | keywords
        if keywords["folder"] not in folders:
            keywords.setdefault("port", 0)
        folders.add(keywords["folder"])
        rooms.append(mw.Classroom(names, **keywords))
        return rooms[-1]

    yield opened
    for one in rooms:
        one.close()


@pytest.fixture
def room(open_room):
    return open_room()


@pytest.fixture
def join():
    tablets = []

    def joined(room, *arguments, **options):
        tablets.append(Tablet(getattr(room, "url", room), *arguments, **options))
        return tablets[-1]

    yield joined
    for one in tablets:
        one.close()


@pytest.fixture
def restart(open_room):
    """Closes a room and opens its folder again, as a new kernel would. The tablets reconnect."""

    def restarted(room, *tablets, meanwhile=None):
        file = inside(room, lambda inner: inner.store.file)
        room.close()
        if meanwhile:
            with closing(sqlite3.connect(file)) as db, db:
                meanwhile(db)
        room = open_room(None, folder=file.parent)
        for tablet in tablets:
            tablet.connect()
        return room

    return restarted


@pytest.fixture
def lessons_run_once(monkeypatch):
    """The picker runs each supplied notebook only the first time that any test sends it."""
    monkeypatch.setattr(picker, "lesson_maker", _run_once)


@pytest.fixture
def wait_hours(monkeypatch):
    """Puts the calendar forward, and no clock by which anything is timed."""

    def waited(hours):
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + 3600 * hours)

    return waited
