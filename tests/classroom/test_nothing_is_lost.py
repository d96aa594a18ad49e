"""A class through broken lines, killed kernels, full disks and the journey home."""

import sqlite3
import subprocess
import sys
import threading
from base64 import b64encode
from contextlib import closing, contextmanager
from io import BytesIO
from zipfile import ZipFile

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.devices import listener
from multiwidgets.activities.classroom.storage.notes import to_json
from multiwidgets.hosts.notebook.traits import screen_of
from tests.classroom.tablets import (
    PLAIN,
    download,
    inside,
    is_taken,
    on_board,
    press,
    until,
    upload,
)

SCRIPT = """
import sys, multiwidgets as mw
port = 0 if sys.argv[2:] else None
room = mw.Classroom(["Ada", "Ben", "Cy"], folder=sys.argv[1], host="127.0.0.1", port=port)
room.show(mw.Circus(board=mw.Board(stars=[])), together=2, pupils=["Ada", "Ben"])
room.show(mw.Question("Even?", lambda n: n % 2 == 0), pupils=["Cy"])
print(room.url, flush=True)
while True:  # like a cell that never ends
    pass
"""


@contextmanager
def script(*arguments):
    with subprocess.Popen(
        [sys.executable, "-c", SCRIPT, *arguments], stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def test_a_killed_kernel_comes_back_at_the_same_address_and_games_go_on(tmp_path, join, open_room):
    with script(tmp_path, "on a port that no other test will take") as url:
        ada, ben, cy = (join(url, name) for name in ("Ada", "Ben", "Cy"))
        ada.circus_move()
        cy.do("answer", given=["3"], tries=0)
        ben.circus_move(right=False)
        before = ben.shown
        with pytest.raises(OSError, match="open in another notebook"):
            open_room(folder=tmp_path)
    with script(tmp_path) as again:
        assert again == url
        for tablet in ada, ben, cy:
            tablet.connect()
        assert (ben.shown["position"], ben.shown["turn"]) == (before["position"], before["turn"])
        assert cy.shown["tries"] == [["3"]]
        ben.send(**ben.last)
        ben.circus_move()
    answers = open_room(None, folder=tmp_path, host=None).answers
    assert [(one.player, one.attempt) for one in answers] == [
        ("Ada", 1),
        ("Cy", 1),
        ("Ben", 1),
        ("Ben", 2),
    ]


@pytest.mark.parametrize("kind", ["lesson", "teams", "lengths", "practice", "puzzle"])
def test_every_activity_goes_on_with_no_cell_to_send_it_again(open_room, join, kind):
    room = open_room()
    ada = join(room, "Ada")
    if kind == "lesson":
        room.show(mw.Lesson("L", ["a", mw.Question("2 × 3?", 6), mw.Circus()]), together="class")
        on_board(room, "step", step=1)
        ada.look().do_in_part(0, "answer", given=["5"], tries=0)
    elif kind == "teams":
        room.show(mw.ISee(always_match=True), together="class")
        on_board(room, "next", phase="ready", card=0)
        ada.look().do("find", card=1, buildings=ada.builds()[0], seconds=1)
    elif kind == "lengths":
        room.show(mw.MoveLengths(), together="class")
        ada.look().do("deal", {"prediction": {4: 1}}, n=10)
    elif kind == "practice":
        room.show(mw.Practice())
        ada.look().practise()
    else:
        room.show(mw.puzzles(mw.CircusGame, 1, seed=1)[0])

    def state():
        shown = ada.look().shown
        held = [{**part["traits"]["_view"], "revision": 0} for part in shown.get("parts", ())]
        return shown.get("step"), held, shown.get("me"), shown.get("marks"), ada.part.get("tally")

    before, answers = state(), room.answers
    room.close()
    room = open_room()
    ada.connect()
    assert (state(), room.answers) == (before, answers)


def test_a_message_sent_twice_counts_once_even_on_a_new_line(room, join):
    ada = join(room, "Ada")
    room.show(mw.MoveLengths())
    ada.look().do("deal", n=10)
    sent = ada.last
    ada.send(**sent)
    ada.close()
    ada.connect()
    ada.send(**sent)
    assert (sum(ada.part["tally"].values()), is_taken(ada.part["_ack"])) == (10, True)


def test_running_the_cell_twice_makes_one_room_and_keeps_the_games(open_room, join):
    first = open_room()
    first.show(mw.Circus())
    ada = join(first, "Ada")
    ada.circus_move()
    press(first, "list", text="Ada\nBen\nLate")
    threads = threading.active_count()
    second = open_room()
    second.show(mw.Circus())
    assert second.url == first.url
    assert threading.active_count() <= threads
    assert (ada.look().shown["step"], screen_of(second).view()["listed"]) == (1, 3)
    second.show(mw.Circus(), fresh=True)
    assert ada.look().shown["step"] == 0


def test_a_room_that_was_left_open_opens_again_and_one_that_was_shut_does_not(
    open_room, monkeypatch, tmp_path
):
    monkeypatch.setattr(listener, "own_addresses", lambda: ["127.0.0.1"])
    room = open_room(host=None)
    press(room, "open_room", way=None, jupyter="")
    url, note = room.url, inside(room, lambda inner: to_json(inner.listener.address))
    room.close()
    room = open_room(host=None)
    assert room.url is None
    room.close()
    with closing(sqlite3.connect(tmp_path / "class" / "class.sqlite")) as db, db:
        # A killed kernel leaves it so.
        db.execute("UPDATE notes SET json = ? WHERE name = 'address'", [note])
    assert open_room(host=None).url == url


def test_a_full_disk_is_said_plainly_and_the_answer_is_asked_again(room, join):
    ada = join(room, "Ada")
    room.show(mw.Practice(questions=200, seed=1))
    inside(room, lambda inner: inner.store._db.execute("PRAGMA max_page_count = 1").close())
    ada.look()
    given = 0
    while ada.practise() if ada.view["parts"] else False:
        given += 1
    assert "not saved" in ada.traits["_ack"]["error"]
    assert ada.view["held"] == "unsaved"
    assert "The disk is full" in screen_of(room).view()["trouble"]
    inside(room, lambda inner: inner.store._db.execute("PRAGMA max_page_count = 99999").close())
    until(lambda: ada.look().view["parts"])
    assert len(ada.shown["marks"]) == len(room.answers) == given
    ada.practise()
    assert len(room.answers) == given + 1


def test_a_class_is_downloaded_and_uploaded_whole_and_once(open_room, join, tmp_path):
    room = open_room(["=Ada", "Zoë <b>"])
    room.show(mw.Practice())
    join(room, "=Ada").practise()
    content = download(room)
    fresh = open_room(None, folder=tmp_path / "binder", host=None)
    assert "cut short" in upload(fresh, "class.zip", content[:-30])["error"]
    for _ in range(2):
        assert "error" not in upload(fresh, "class.zip", content)
    assert fresh.answers == room.answers
    assert fresh.pupils == ("=Ada", "Zoë <b>")
    safari = open_room(None, folder=tmp_path / "unpacked", host=None)
    upload(safari, "answers.csv", ZipFile(BytesIO(content)).read("answers.csv"))
    assert (safari.answers, safari.pupils) == (room.answers, ("=Ada",))


def test_homework_dropped_on_progress_joins_the_class_once(open_room, join):
    room = open_room()
    content = b64encode(
        b"player,a,b,answer,date\nADA,7,8,56,2026-03-02\nADA,7,8,56,2026-03-02"
    ).decode()
    for _ in range(2):
        press(room, "tab", tab="progress")
        for message in {"type": "file", "name": "ada.csv", "content": content}, {"type": "read"}:
            press(room, "part", number=0, message=message)
    room.close()
    assert [(one.player, one.answer) for one in open_room().answers] == [("Ada", 56)] * 2


def test_a_childs_data_is_exported_and_then_leaves_no_trace(open_room, join, tmp_path):
    room = open_room(["Zebedee", "Ben"])
    zebedee, ben = join(room, "Zebedee"), join(room, "Ben")
    room.show(mw.ISee(always_match=True), together="class")
    room.show(mw.Circus(seed=1, board=PLAIN), together=2)
    zebedee.circus_move()
    ben.circus_move()
    content = download(room, "Zebedee")
    assert (content.count(b"Zebedee"), b"Ben" in content) == (1, False)
    press(room, "erase", pupil="Zebedee")
    assert (zebedee.look().view["phase"], [one.player for one in room.answers]) == (
        "names",
        ["Ben"],
    )
    assert ben.look().shown["step"] == 2
    assert [
        file.name
        for file in (tmp_path / "class").iterdir()
        if b"zebedee" in file.read_bytes().lower()
    ] == []


def test_a_child_who_has_left_the_list_can_still_be_deleted(room, join):
    room.show(mw.Practice())
    for name in "Ada", "Ben":
        join(room, name).practise()
    press(room, "list", text="BEN\nCy")
    assert press(room, "tab", tab="pupils")["unlisted"] == ["Ada"]
    assert press(room, "erase", pupil="Ada")["unlisted"] == []
    assert [one.player for one in room.answers] == ["BEN"]


def test_restarts_store_a_lessons_answers_once(open_room, join):
    room = open_room()
    ada = join(room, "Ada")
    room.show(mw.Lesson("Sevens", [mw.Question("What is 7 × 8?", 56), "Well done."]))
    ada.look().do_in_part(0, "answer", given=["56"], tries=0)
    for _ in range(2):
        room.close()
        room = open_room()
        ada.connect()
        ada.do_in_part(0, "hello")
        ada.do("step", step=0)
    assert [one.answer for one in room.answers] == [56]
    assert room.answers.mastery("Ada") == {(7, 8): "learning"}
