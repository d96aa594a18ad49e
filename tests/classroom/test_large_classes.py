"""What is put off or done only once for a large class, and that nothing is lost by it."""

import gc
import weakref

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.screen import ClassroomScreen
from multiwidgets.activities.classroom.storage import transfer
from multiwidgets.activities.classroom.storage.store import LoggedAnswer, Store
from multiwidgets.hosts.live import collector
from multiwidgets.learning.answers import Answer, Answers, csv_text
from multiwidgets.learning.homework import town_of
from tests.classroom.tablets import inside, is_taken, press, until, upload

EARLIER = [
    Answer("Ada", 7, 8, 56, True, "practice", "typed", time=time, id=f"kabcdefgh-{n}")
    for n in range(300)
    for time in [f"2026-03-{28 - n % 28:02}T09:00:00Z"]
]
FILE = csv_text(Answers(EARLIER)).encode()


def is_visited(thing):
    return any(one is thing for one in gc.get_objects())


def test_the_collector_passes_over_many_answers_only_while_the_room_is_open(room, monkeypatch):
    monkeypatch.setattr(collector, "MANY", len(EARLIER))
    assert is_taken(upload(room, "year.csv", FILE))
    assert gc.isenabled()
    assert not is_visited(room.answers[0])
    press(room, "shut_room")
    assert is_visited(room.answers[0])


def test_a_small_class_and_a_refused_file_leave_the_collector_as_it_was(room):
    assert "error" in upload(room, "year.csv", FILE.replace(b",56,", b",many,"))
    assert gc.isenabled()
    assert is_taken(upload(room, "year.csv", FILE))
    assert is_visited(room.answers[0])


def test_a_room_is_kept_until_it_is_closed_and_no_longer(tmp_path):
    def is_gone():
        gc.collect()
        return room() is None

    room = weakref.ref(ClassroomScreen(["Ada"], tmp_path).room)
    assert not is_gone()
    assert ClassroomScreen(folder=tmp_path).room is room()
    room().close()
    until(is_gone)


@pytest.mark.parametrize("pieces", [1, 3])
def test_a_town_has_all_that_an_upload_stored_even_if_the_disk_fills(
    room, join, monkeypatch, pieces
):
    def save_until_full(store, notes, entries=()):
        if entries and next(room_left, None) is None:
            raise OSError("The disk is full.")
        return save(store, notes, entries)

    room.show(mw.Practice())
    join(room, "Ada").practise(right=False)
    save, room_left = Store.save, iter(range(pieces))
    monkeypatch.setattr(transfer, "_AT_ONCE", 100)
    monkeypatch.setattr(Store, "save", save_until_full)
    assert is_taken(upload(room, "year.csv", FILE)) == (pieces == 3)
    assert len(room.answers) == 1 + 100 * pieces
    town = inside(room, lambda inner: inner.log.town_of(inner.roster.find("Ada").id, "Ada"))
    assert town == town_of("Ada", list(room.answers))


@pytest.mark.parametrize(
    ("given", "kept"),
    [("7 × 8 😀", "7 × 8 😀"), ("a\0b", "a\ufffdb"), ("\ud83d", "\ufffd"), ("\\ud83d", "\\ud83d")],
)
def test_an_answer_in_memory_is_the_one_that_the_disk_gives_back(tmp_path, given, kept):
    store = Store(tmp_path)
    entries = [
        LoggedAnswer("ada", None, EARLIER[0]._replace(id="", response=one)) for one in ("", given)
    ]
    saved = store.save({}, entries)
    assert saved == list(store.entries())
    assert saved[1].answer.response == kept
    store.close()
