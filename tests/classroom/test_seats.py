"""Nobody gets further than their seat."""

import json
import socket
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import multiwidgets as mw
from multiwidgets.activities.classroom.devices import listener
from multiwidgets.hosts.live import limits
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.screens.viewer import Viewer
from tests.classroom.tablets import (
    group_of,
    is_taken,
    press,
    states,
    try_press,
)
from tests.figures.looking import scene_of

SEED = 987654321


def elsewhere(room, code):
    return f"{room.url.rpartition('/')[0]}/{code}"


def test_nothing_listens_until_the_teacher_opens_the_room(open_room, join, monkeypatch):
    monkeypatch.setattr(listener, "own_addresses", lambda: ["127.0.0.1"])
    room = open_room(host=None)
    assert room.url is None
    press(room, "open_room", way=None, jupyter="http://localhost:8888/")
    assert len(room.url) <= len("http://127.0.0.1:65535/abcdefg")
    port = int(room.url.split(":")[2].partition("/")[0])
    assert join(room, "Ada").view["phase"] == "seated"
    press(room, "shut_room")
    assert (room.url, states(room)["Ada"]) == (None, "absent")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_with_no_network_the_teacher_is_told(open_room, monkeypatch):
    monkeypatch.setattr(listener, "own_addresses", list)
    ack = try_press(open_room(host=None), "open_room", way=None, jupyter="")
    assert ack["error"].startswith("This computer is on no network")


def test_without_the_code_there_are_no_names(room, join):
    with build_opener(ProxyHandler({})).open(room.url) as reply:
        assert b"Ada" not in reply.read()
    ada, stranger = join(room, "Ada"), join(elsewhere(room, "wrong"))
    assert "stale" in stranger.send(type="pick", name="Ben")
    assert (stranger.view["phase"], "Ada" in "".join(stranger.heard)) == ("code", False)
    ada.close()
    ada.connect()
    assert ada.view["phase"] == "seated"


def test_a_code_is_typed_in_any_case(room, join):
    assert join(room.url.upper().replace("HTTP", "http")).view["phase"] == "names"


def test_a_name_in_use_is_taken_only_when_the_teacher_frees_it(room, join):
    ada = join(room, "Ada")
    room.show(mw.Circus(seed=1))
    ada.circus_move()
    ada.close()
    spare = join(room, "Ada")
    assert (spare.view["phase"], spare.view["asked"]["name"]) == ("names", "Ada")
    assert screen_of(room).view()["requests"] == [spare.view["asked"]]
    press(room, "device", pupil="Ada", action="free")
    assert spare.look().shown["step"] == 1
    ada.connect()
    assert (ada.view["phase"], ada.view["parts"]) == ("names", [])


def test_a_second_tab_takes_over_and_a_device_is_handed_on(room, join):
    first = join(room, "Ada")
    second = join(room, "Ada", first.device)
    assert (first.look().view["phase"], second.view["phase"]) == ("elsewhere", "seated")
    second.send(type="leave")
    second.pick("Ben")
    assert [states(room)[name] for name in ("Ada", "Ben")] == ["absent", "here"]


def test_the_room_is_locked_a_device_removed_and_let_back_and_the_code_changed(room, join):
    ada, ben, waiting, old = join(room, "Ada"), join(room, "Ben"), join(room), room.url
    press(room, "lock", locked=True)
    assert (waiting.look().view["phase"], waiting.view["names"]) == ("locked", [])
    assert "stale" in waiting.send(type="pick", name="Cy")
    press(room, "lock", locked=False)

    (removed,) = press(room, "device", pupil="Ben", action="remove")["removed"]
    ben.close()
    ben.connect()
    assert ben.view["phase"] == "removed"
    assert "stale" in ben.send(type="pick", name="Cy")
    press(room, "let_back", device=removed["device"])
    ben.pick("Ben")
    assert ben.name == "Ben"

    press(room, "new_code")
    assert [one.look().view["phase"] for one in (waiting, join(old), join(room))] == [
        "code",
        "code",
        "names",
    ]
    ada.close()
    ada.connect()
    assert ada.view["phase"] == "seated"


@pytest.mark.parametrize("game", [mw.Circus, mw.ISee, mw.Construction])
def test_a_pupil_cannot_move_for_another_or_change_the_game(room, join, game):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(shown := game(seed=SEED, hints=0), together=2)
    move = shown.game.legal_moves()[0]
    intent, fields = {
        mw.Circus: lambda: ("move", {"cards": move.cards, "piece": 0, "product": move.product}),
        mw.ISee: lambda: ("claim", {"seat": 0}),
        mw.Construction: lambda: ("take", {"row": move.row, "column": move.column}),
    }[game]()
    assert "not your turn" in ben.look().do(intent, **fields)["error"]
    assert is_taken(ada.look().do(intent, **fields))
    for intent in (
        "undo",
        "new",
        "review",
        "names",
        "open",
        "pace",
        "pause",
        "branch",
        "chances",
    ):
        assert "teacher" in ben.look().do(intent)["error"]
    ben.do("hello", {"hints": 3, "review_step": 0})
    assert (ben.part["hints"], ben.shown["step"]) == (0, 1)
    assert str(SEED) not in "".join(ada.heard + ben.heard)


@pytest.mark.parametrize(
    "intent", ["lock", "pause", "send", "device", "download", "erase", "watch"]
)
def test_a_pupil_has_none_of_the_teachers_controls(room, join, intent):
    assert intent in screen_of(room).intents
    assert "There is no message" in join(room, "Ada").send(type=intent)["error"]


def test_what_a_pupil_may_send_to_each_screen_has_been_decided(room, join):
    """A new intent is open to pupils unless `teachers_only` or `forbids` says otherwise."""
    join(room, "Ada")
    allowed = {}
    for widget in (
        mw.Circus(),
        mw.Practice(),
        mw.Question("?"),
        mw.Lesson("L", ["a"]),
        mw.Launcher(),
    ):
        room.show(widget)
        screen, pupil = group_of(room, "Ada").screen, Viewer("pupil", "Ada")
        allowed[screen.kind] = " ".join(
            one for one in screen.intents if not screen.forbids(one, pupil)
        )
    assert allowed == {
        "circus": "bot demonstrate hello hint more move new pass retry undo",
        "practice": "answer begin decorate hello name next tables town",
        "question": "answer draft drawn hello",
        "lesson": "finish hello step",
        "launcher": "back choose hello language leave practise start undo",
    }


def test_no_answer_comes_in_advance_and_none_of_anothers(room, join):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    later = mw.Question("Later?", 4321, explain="Explained")
    room.show(mw.Lesson("L", [mw.Question("Now?", 8765, hint="Hinted"), later]), together="class")
    for number in 0, 1:
        ada.look().do_in_part(number, "answer", given=["5555"], tries=0)
    assert [one.answer for one in room.answers] == [5555]
    room.show(mw.Practice(seed=SEED, answers=room.answers))
    heard = "".join(ben.look().heard)
    assert [
        word
        for word in ("4321", "8765", "Explained", "Hinted", "5555", str(SEED))
        if f'"{word}"' in heard or f":{word}," in heard
    ] == []
    assert "_autosave" not in ben.part


def test_a_review_is_each_pupils_own_and_has_only_their_mistakes(room, join):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(mw.Circus(seed=1, board=mw.Board(8)), together=2)
    ada.circus_move(right=False)
    while not ada.look().shown["over"]:
        (ada if ada.shown["turn"] else ben).circus_move()
    ben.look().do("review", step=0)
    assert ada.look().shown["review"] is None
    ada.do("review", step=0)
    mistakes = [
        [one["arithmetic"] for one in tablet.look().shown["review"]["totals"]]
        for tablet in (ada, ben)
    ]
    assert mistakes == [[1, 0], [0, 0]]


def test_other_origins_are_refused(room, join):
    with pytest.raises(InvalidStatus, match="403"):
        join(room, origin="http://elsewhere.example")


@pytest.mark.parametrize("sent", ["x" * (limits.MESSAGE_BYTES + 1), "{", "[" * 9000])
def test_a_huge_or_broken_message_ends_only_that_connection(room, join, sent):
    ada, ben = join(room, "Ada"), join(room, "Ben")
    ben.socket.send(sent)
    with pytest.raises(ConnectionClosed):
        ben.look()
    assert ada.look().view["phase"] == "seated"


@pytest.mark.parametrize("junk", [None, 7, [], {}, "\ud800", [[]], {"type": []}])
def test_junk_in_any_field_is_answered(room, join, junk):
    room.show(mw.Circus(seed=1))
    ada, guest = join(room, "Ada"), join(elsewhere(room, ""))
    guest.send(type="enter", device=junk, code=junk, name=junk)
    guest.send(type="enter", device=guest.device, code=junk, name=junk)
    guest.send(type="pick", name=junk)
    ada.send(type="part", number=ada.view["parts"][0]["number"], message=junk)
    ada.do("hello", junk)
    assert (guest.view["phase"], is_taken(ada.circus_move())) == ("code", True)


def test_a_token_bucket_allows_a_burst_and_then_its_rate(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    bucket = limits.TokenBucket(2, 3)
    for _ in range(4):
        assert bucket.wait() == 0
        bucket.spend()
    assert bucket.wait() == 0.5
    now[0] = 0.5
    assert bucket.wait() == 0


def test_a_still_and_a_repr_have_no_name_and_no_code(room):
    shown = json.dumps(room._repr_mimebundle_()[0]["text/plain"]) + repr(vars(scene_of(room)))
    assert ("Ada" in shown, room.url[-7:] in shown) == (False, False)
    with pytest.raises(ValueError, match="cannot be a page"):
        room.export_html("class.html")
