"""What lets a room keep up with a large class and a busy teacher, and that it loses nothing."""

import json
import sys

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.devices.session import PupilSession
from multiwidgets.activities.classroom.storage.answer_log import AnswerLog, summary_of
from multiwidgets.activities.classroom.storage.store import LoggedAnswer
from multiwidgets.hosts.live.pages import PupilSocket
from multiwidgets.hosts.live.threads import short_turns
from multiwidgets.learning.answers import Answer
from tests.classroom.tablets import inside, new_message, until


@pytest.fixture
def tablets(room, join):
    room.show(mw.Question("7 × 8?", 56))
    return [join(room, name) for name in room.pupils]


def answer_together(room, tablets):
    """Have every answer arrive while the room is busy. Return the acknowledgements."""

    def send(_):
        for tablet in tablets:
            answer = new_message("answer", given=["56"], tries=0)
            number = tablet.view["parts"][0]["number"]
            tablet.socket.send(json.dumps(new_message("part", number=number, message=answer)))

    inside(room, send)
    return [json.loads(tablet.socket.recv(timeout=20))["_ack"] for tablet in tablets]


def test_answers_that_arrive_together_share_a_commit_before_any_reply(room, tablets, monkeypatch):
    events, send = [], PupilSocket.send
    inside(room, lambda inner: inner.store._db.set_trace_callback(events.append))
    monkeypatch.setattr(PupilSocket, "send", lambda *given: [events.append("reply"), send(*given)])
    assert [list(ack) for ack in answer_together(room, tablets)] == [["id"]] * 4
    order = [
        "answer" if "INTO answers" in one else one
        for one in events
        if one in ("COMMIT", "reply") or "INTO answers" in one
    ]
    first = order.index("answer")
    assert order[first : first + 9] == ["answer"] * 4 + ["COMMIT"] + ["reply"] * 4


def test_if_that_commit_fails_each_is_told_and_asked_again(room, tablets):
    inside(room, lambda inner: inner.store._db.execute("PRAGMA query_only = ON").close())
    assert all("not saved" in ack["error"] for ack in answer_together(room, tablets))
    inside(room, lambda inner: inner.store._db.execute("PRAGMA query_only = OFF").close())
    for tablet in tablets:
        until(lambda tablet=tablet: tablet.look().view["parts"])
        assert not tablet.shown["tries"]
    assert len(room.answers) == 0


def test_each_is_told_even_if_the_disk_recovers_before_the_replies(room, tablets, monkeypatch):
    def start_and_meet_a_full_disk(session, message):
        reply, inner = start(session, message), session._room
        inner.store._db.execute("PRAGMA query_only = ON").close()
        inner.commit()
        inner.store._db.execute("PRAGMA query_only = OFF").close()
        inner._settle()  # as when the clock ticks, or another child presses her name
        return reply

    start = PupilSession.start
    monkeypatch.setattr(PupilSession, "start", start_and_meet_a_full_disk)
    (ack,) = answer_together(room, tablets[:1])
    assert len(room.answers) == 0
    assert "not saved" in ack.get("error", "")


def test_a_summary_made_apart_takes_in_the_answers_that_came_meanwhile():
    entries = [LoggedAnswer("ada", None, Answer("Ada", 7, 8, 56, id=f"k-{n}")) for n in range(3)]
    log = AnswerLog(entries[:1])
    past = log.past_of("ada")
    log.add(entries[1:])
    log.take_summary(past, summary_of(past))
    assert log.town_of("ada", "Ada") == AnswerLog(entries).town_of("ada", "Ada")
    log.erase("ada")
    log.take_summary(past, summary_of(past))
    assert not log.standings_of("ada")


def test_threads_take_short_turns_until_the_last_room_is_shut(open_room):
    before = sys.getswitchinterval()
    with short_turns():
        room = open_room()
    assert sys.getswitchinterval() < 0.001
    room.close()
    assert sys.getswitchinterval() == pytest.approx(before, rel=0.01)
