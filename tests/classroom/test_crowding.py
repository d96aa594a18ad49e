"""No device, however it behaves, keeps the class out or gets another's place."""

import asyncio
import secrets
import socket
import time
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.sync.client import connect

import multiwidgets as mw
from multiwidgets.activities.classroom.devices import listener
from multiwidgets.activities.classroom.pupils import attendance
from multiwidgets.hosts.live import limits, server
from tests.classroom.tablets import group_of, inside, notices, press, socket_of, states


@pytest.fixture
def waits(monkeypatch):
    """The seconds for which the server would have made each message wait."""
    found = []

    async def sleep(seconds):
        if seconds:  # or it only lets other messages have their turn
            found.append(seconds)

    clock = SimpleNamespace(sleep=sleep, get_running_loop=asyncio.get_running_loop)
    monkeypatch.setattr(server, "asyncio", clock)
    return found


@pytest.mark.parametrize("chosen", [0, 1, 2])
def test_the_teacher_lets_in_the_device_whose_sign_she_picks(room, join, chosen):
    ada = join(room, "Ada")
    asking = [join(room, "Ada") for _ in range(3)]
    shown = [tablet.view["asked"] for tablet in asking]
    assert len({request["sign"] for request in shown}) == 3
    for tab in "join", "send", "pupils", "ways", "board", "results", "progress":
        assert press(room, "tab", tab=tab)["requests"] == shown
    assert press(room, "request", number=shown[chosen]["number"], let_in=True)["requests"] == []
    assert [one for one in [ada, *asking] if one.look().view["me"]] == [asking[chosen]]


def test_a_press_for_a_device_that_has_gone_lets_in_no_other(room, join):
    join(room, "Ada")
    gone = join(room, "Ada")
    request = gone.view["asked"]
    gone.send(type="leave")
    other = join(room, "Ada")
    press(room, "request", number=request["number"], let_in=True)
    assert other.look().view["asked"]["sign"] != request["sign"]
    press(room, "request", number=other.view["asked"]["number"], let_in=False)
    assert (other.look().view["asked"], other.view["phase"]) == (None, "names")


def test_a_freed_name_that_two_ask_for_waits_for_the_teacher(room, join):
    for _ in range(3):
        join(room, "Ada")
    view = press(room, "device", pupil="Ada", action="free")
    assert (len(view["requests"]), view["here"]) == (2, 0)


def test_no_two_devices_show_one_sign_for_a_name(room, join):
    for _ in range(len(attendance.SIGNS) + 3):
        join(room, "Ada")
    signs = [request["sign"] for request in press(room, "hello")["requests"]]
    assert sorted(signs) == sorted(attendance.SIGNS)


def test_one_device_holds_one_name_however_many_tabs_it_has(room, join):
    device = secrets.token_hex(16)
    for name in room.pupils:
        join(room, name, device)
    assert list(states(room).values()) == ["absent", "absent", "absent", "here"]
    assert join(room, "Ada").view["phase"] == "seated"


@pytest.mark.parametrize("idle", ["connection", "socket", "with the code"])
def test_idle_connections_make_way_and_no_seated_pupil_does(room, join, monkeypatch, idle):
    monkeypatch.setattr(limits, "CONNECTIONS", 6)
    ada, address = join(room, "Ada"), urlsplit(room.url)
    with ExitStack() as lines:
        for _ in range(20):
            if idle == "connection":
                lines.enter_context(socket.create_connection((address.hostname, address.port)))
            elif idle == "socket":
                lines.enter_context(connect(socket_of(room.url), proxy=None))
            else:
                join(room)
        assert (join(room, "Ben").view["phase"], ada.look().view["phase"]) == ("seated", "seated")
        assert inside(room, lambda inner: len(inner.listener._server.streams)) <= 6


def test_a_guesser_is_slowed_and_reported_and_a_pupil_at_his_address_gets_in(
    room, join, monkeypatch, waits
):
    monkeypatch.setattr(limits, "GUESS_BURST", 5)
    monkeypatch.setattr(limits, "GUESSES_A_SECOND", 0.001)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 1000)
    guesser = join(f"{room.url.rpartition('/')[0]}/wrong")
    for _ in range(7):
        guesser.send(type="enter", device=guesser.device, code="again")
    assert (guesser.view["phase"], notices(room)) == ("code", [("guessing", "")])
    assert join(room, "Ada").view["phase"] == "seated"
    # The right code waits too, or its speed would give it away.
    assert waits == [limits.SECONDS_A_SLOW_GUESS] * 3


@pytest.mark.parametrize("work", ["an intent", "a function"])
def test_a_pupil_pays_for_costly_work_even_after_a_reload(room, join, monkeypatch, waits, work):
    def costly(*_):
        until = time.thread_time() + 1.2 * limits.SECONDS_BURST
        while time.thread_time() < until:
            pass

    monkeypatch.setattr(limits, "SHARE_OF_TIME", 0.0001)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 10)
    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(mw.Question("Why?", costly if work == "a function" else None))
    if work == "an intent":
        monkeypatch.setattr(group_of(room, "Ada").screen, "handle", costly)
    ada.look().do("answer", given=["So"], tries=0)
    ada.close()
    ada.connect()
    ben.look()
    assert waits == []
    ada.look()
    assert (sum(waits) > 8, "{}" in ada.heard) == (True, True)


def test_a_room_that_was_given_a_host_opens_there_again(room, monkeypatch):
    # It stands for the school's network.
    monkeypatch.setattr(listener, "own_addresses", lambda: ["127.0.0.2"])
    url = room.url
    press(room, "shut_room")
    view = press(room, "open_room", way=None, jupyter="http://localhost:8888/")
    assert (urlsplit(room.url).hostname, view["ways"]) == (urlsplit(url).hostname, ["127.0.0.1"])
