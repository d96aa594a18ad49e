"""`multiwidgets teach`: who is let in, running it twice, stopping it, and its shortcut."""

import json
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import multiwidgets as mw
from multiwidgets.activities.classroom.storage.store import Store
from multiwidgets.cli import shortcut
from multiwidgets.cli.teach import _screen_on_a_free_class
from multiwidgets.hosts.live.tickets import GRACE, Tickets
from tests.classroom.tablets import PICKED, Tablet, asked, new_message, until
from tests.course.teaching import teach


def fetch(address, path, ticket=None, **headers):
    line = HTTPConnection(urlsplit(address).netloc, timeout=30)
    line.request("GET" if ticket is None else "POST", path, ticket, headers)
    reply = line.getresponse()
    return reply.status, reply.read().decode()


def key_for(address):
    parts = urlsplit(address)
    status, key = fetch(address, "/key", parts.fragment, Origin=f"http://{parts.netloc}")
    assert status == 200
    return key


def line_to(address, **options):
    return connect(f"ws://{urlsplit(address).netloc}/socket", proxy=None, max_size=None, **options)


class Teacher:
    def __init__(self, line):
        self.line, self.traits = line, {"_ack": None}

    def send(self, intent, **fields):
        self.last = new_message(intent, **fields)
        self.line.send(json.dumps(self.last))

    def reply(self):
        while (self.traits["_ack"] or {}).get("id") != self.last["id"]:
            self.traits |= json.loads(self.line.recv(60))
        assert "error" not in self.traits["_ack"]
        return self.traits["_view"]

    def press(self, intent, **fields):
        self.send(intent, **fields)
        return self.reply()

    def open_room(self):
        self.press("list", text="Ada\nBen")
        return self.press("open_room", way=None, jupyter="")["entrance"]["url"]


@contextmanager
def teacher_at(address):
    with line_to(address) as line:
        line.send(json.dumps({"key": key_for(address)}))
        yield Teacher(line)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with teach(home) as first, teacher_at(first.address) as teacher:
        yield home, first, teacher, teacher.open_room()


def test_only_the_teachers_own_browser_is_let_in(running):
    home, first, _, pupils_url = running
    with teach(home) as second:
        address, parts = second.address, urlsplit(second.address)
    own, elsewhere = f"http://{parts.netloc}", f"school.example:{parts.port}"
    listening = [x for x in psutil.Process(first.process.pid).net_connections() if not x.raddr]
    assert {one.laddr.ip for one in listening} == {"127.0.0.1"}
    assert "Ada" not in fetch(address, "/")[1]
    assert fetch(address, "/key", "guess", Origin=own)[0] == 403
    assert fetch(address, "/key", parts.fragment, Origin="http://school.example")[0] == 403
    rebound = {"Host": elsewhere, "Origin": f"http://{elsewhere}"}
    assert fetch(address, "/key", parts.fragment, **rebound)[0] == 404
    with pytest.raises(InvalidStatus, match="403"), line_to(address, origin=f"http://{elsewhere}"):
        pass
    with (
        socket.create_connection((parts.hostname, parts.port)) as own_socket,
        pytest.raises(InvalidStatus, match="404"),
        connect(f"ws://{elsewhere}/socket", sock=own_socket, proxy=None),
    ):
        pass
    for message in {"key": parts.fragment}, {"key": "é"}, new_message("download", pupil=None), []:
        with line_to(address) as line, pytest.raises(ConnectionClosed):
            line.send(json.dumps(message))
            line.recv(30)
    with line_to(pupils_url) as line:  # Even the key is worth nothing on the pupils' side.
        line.send(json.dumps({"type": "enter", "key": key_for(address)}))
        assert "Ada" not in line.recv(30)


def test_a_second_command_says_so_and_leads_to_the_first(running):
    home, first, _, pupils_url = running
    with teach(home / "lessons") as second, teacher_at(second.address) as teacher:
        assert second.process.wait(60) == 0
        assert "already running" in second.said and "already" not in first.said
        assert teacher.press("hello")["entrance"]["url"] == pupils_url


def test_pupils_work_while_a_lessons_notebook_runs(running):
    home, _, teacher, url = running
    folder = home / "lessons" / "my-lessons"
    code = "import os\nopen('begun', 'w').close()\nwhile os.path.exists('begun'): pass\n'Hello'"
    nbformat.write(new_notebook(cells=[new_code_cell(code)]), folder / "slow.ipynb")
    teacher.press("send", picked=asked(answer="56"), pupils=None)
    teacher.send("consider", picked=PICKED | {"what": "my-lessons/slow.ipynb"})
    until((folder / "begun").exists, 60)
    ada = Tablet(url, "Ada")
    ada.do("answer", given=["56"], tries=0)
    ada.close()
    (folder / "begun").unlink()
    assert teacher.reply()["tiles"][0]["marks"] == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="It sends signals.")
def test_however_it_ends_nothing_is_lost_and_only_ctrl_c_shuts_the_room(tmp_path):
    endings = [signal.SIGHUP, signal.SIGKILL, signal.SIGINT, signal.SIGTERM]
    for earlier, ending in enumerate(endings):
        with teach(tmp_path) as running, teacher_at(running.address) as teacher:
            view = teacher.press("hello")
            assert bool(view["entrance"]) == (earlier in (1, 2))
            url = teacher.open_room()
            picked = asked(answer=str(earlier))
            teacher.press("send", picked=picked, pupils=None)
            ada = Tablet(url, "Ada", device="0" * 32)
            ada.do("answer", given=[str(earlier)], tries=0)
            running.process.send_signal(ending)
            assert running.process.wait(60) == (-ending if ending == signal.SIGKILL else 0)
            ada.close()
    room = mw.Classroom(folder=tmp_path / "lessons/teachers/class", host="127.0.0.1")
    assert [one.answer for one in room.answers] == [0, 1, 2, 3]
    room.close()


def test_a_ticket_is_spent_soon_after_its_first_use(tmp_path, monkeypatch):
    tickets = Tickets(tmp_path)
    used, unused = (Tickets(tmp_path).issue().encode() for _ in range(2))
    assert tickets.redeem(used) and tickets.redeem(used)
    later = time.time() + GRACE + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert (tickets.redeem(used), tickets.redeem(unused)) == (False, True)


ODD = """/home/Zoë O'Neil/100% "maths" $HOME `x` \\ & co"""


def test_a_shortcut_for_windows_quotes_its_paths():
    ending, content = shortcut.shortcut_file("win32", r"C:\Py 3\python.exe", r"C:\Zoë & 100%")
    assert (ending, content.decode().split("\r\n")[2:]) == (
        ".cmd",
        [
            "chcp 65001 >nul",
            r'"C:\Py 3\python.exe" "-m" "multiwidgets" "teach" "C:\Zoë & 100%%" || pause',
            "",
        ],
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It needs sh.")
@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_a_shortcut_passes_on_any_folders_name(system, tmp_path):
    python = tmp_path / "my python"
    python.write_bytes(b'#!/bin/sh\nprintf "%s\\n" "$@"\n')
    python.chmod(0o755)
    text = shortcut.shortcut_file(system, str(python), ODD)[1].decode()
    command = ["sh", "-c", text]
    if system == "linux":
        line = text.partition("Exec=")[2].splitlines()[0].replace("\\\\", "\\").replace("%%", "%")
        command = [word.replace("\\$", "$").replace("\\`", "`") for word in shlex.split(line)]
    printed = subprocess.check_output(command, encoding="utf-8", stdin=subprocess.DEVNULL)
    assert printed.splitlines() == ["-m", "multiwidgets", "teach", ODD]


def test_a_shortcut_is_offered_until_answered_and_replaces_only_itself(tmp_path, monkeypatch):
    desktop = tmp_path / "Desktop"
    monkeypatch.setattr(shortcut, "user_desktop_path", lambda: desktop)

    def shortcut_to(year):
        (course := tmp_path / year / "lessons").mkdir(parents=True, exist_ok=True)
        return shortcut.DesktopShortcut(course, course)

    assert shortcut_to("4").state is None
    desktop.mkdir()
    shortcut_to("4").decline()
    assert (shortcut_to("4").state, shortcut_to("5").state) == ("declined", "offered")
    for year in "45":
        shortcut_to(year).make()
    assert shortcut_to("4").state == shortcut_to("5").state == "made"
    monkeypatch.setattr(sys, "executable", "/newer/python")
    assert shortcut_to("4").state == "offered"
    shortcut_to("4").make()
    assert sorted(b"/newer" in file.read_bytes() for file in desktop.iterdir()) == [False, True]


def test_it_opens_a_free_class_while_a_notebook_has_the_last_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(Store(tmp_path / "class")):
        with pytest.raises(OSError, match="open in another notebook"):
            _screen_on_a_free_class()
        mw.Classroom(["Cy"], folder="class-2").close()
        screen = _screen_on_a_free_class()
    try:
        notices = [one["text"]["key"] for one in screen.view()["notices"]]
        assert (screen.pupils, notices) == (("Cy",), ["class.notice.openElsewhere"])
        screen.on_switch_class(str(tmp_path.resolve() / "class"))
        assert screen.pupils == ()
    finally:
        screen.room.close()
