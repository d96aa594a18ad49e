"""Scripted pupils, who speak to a room over a real WebSocket on loopback."""

import json
import secrets
import time
from base64 import b64decode, b64encode
from contextlib import ExitStack

from websockets.sync.client import connect

import multiwidgets as mw
from multiwidgets.activities.classroom.library import picker
from multiwidgets.activities.editor.question_form import form_of
from multiwidgets.hosts.notebook.traits import screen_of

PLAIN = mw.Board(stars=[])  # so that turns alternate


def asked(prompt="Why?", answer="", **choices):
    """Return a quick question as it is picked. Each of its `choices` is right or not."""
    rows = [{"text": text, "isRight": is_right} for text, is_right in choices.items()]
    form = {"prompt": prompt, "answer": answer, "choices": rows}
    form = form_of({}, "en") | form | {"kind": "choice" if rows else "typed"}
    return {"what": "question", "together": 1, "tables": [], "question": form}


PICKED = asked()  # With another "what", it is anything else.


def until(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)
    return found


def socket_of(url):
    return url.replace("http", "ws", 1).rpartition("/")[0] + "/socket"


def new_message(intent, settings=None, /, **fields):
    return {"type": intent, "id": secrets.token_hex(4), "settings": settings or {}, **fields}


def is_taken(ack):
    """Say whether an acknowledgement complains of nothing."""
    return list(ack) == ["id"]


def try_press(room, intent, /, **fields):
    """Send what the teacher's front end would, and return the acknowledgement."""
    with room._lock:
        room._receive(room, new_message(intent, **fields), [])
        return room._ack


def press(room, intent, /, **fields):
    """Send an intent of the teacher's that must be taken, and return the new view."""
    ack = try_press(room, intent, **fields)
    assert is_taken(ack), ack
    return screen_of(room).view()


def inside(room, read):
    """Call a function with a widget's `Room`, on that room's queue."""
    inner = screen_of(room).room
    return inner.queue.call(read, inner)


def group_of(room, name):
    return inside(room, lambda inner: inner.work.group_of(inner.roster.find(name)))


def on_board(room, intent, settings=None, **fields):
    """Work the teacher's own screen of the activity. Returns its traits."""
    press(room, "tab", tab="board")
    view = press(room, "part", number=0, message=new_message(intent, settings, **fields))
    return view["parts"][0]["traits"]


def states(room):
    return {tile["name"]: tile["state"] for tile in screen_of(room).view()["tiles"]}


def tile(room, name):
    return next(one for one in screen_of(room).view()["tiles"] if one["name"] == name)


def plans(room):
    return screen_of(room).view()["plans"]


def titles(room):
    """Return the title of what each pupil has."""
    view = screen_of(room).view()
    running = {one["name"]: one["title"] for one in view["running"]}
    return {one["name"]: running.get(one["activity"]) for one in view["tiles"]}


def notices(room):
    """Return what each of the teacher's notices is about, and its detail."""
    shown = screen_of(room).view()["notices"]
    return [(one["text"]["key"].rpartition(".")[2], one["detail"]) for one in shown]


def quick_offers():
    """All in the picker but the lessons in Python, which simulate thousands of games."""
    return [one for one in picker.offers("en") if not one.get("needsPython")]


def download(room, pupil=None):
    return b64decode(press(room, "download", pupil=pupil)["file"]["content"])


def upload(room, name, content, **piece):
    return try_press(room, "upload", name=name, content=b64encode(content).decode(), **piece)


def files_with(folder, *words):
    """Return the names of the files that hold any of these words, in any case."""
    contents = {file.name: file.read_bytes().lower() for file in folder.iterdir()}
    return [
        name for name, text in contents.items() if any(w.lower().encode() in text for w in words)
    ]


class Tablet:
    def __init__(self, url, name=None, device=None, **options):
        self.url, self.name, self.device = url, None, device or secrets.token_hex(16)
        self.traits, self.heard, self._lines = {}, [], ExitStack()
        self.connect(**options)
        if name:
            self.pick(name)

    def connect(self, **options):
        line = connect(
            socket_of(self.url), proxy=None, ping_interval=None, **options
        )  # as browsers
        self.socket = self._lines.enter_context(line)
        self.greet()

    def greet(self):
        code = self.url.rpartition("/")[2]
        self.send(type="enter", device=self.device, code=code, name=self.name)

    def close(self):
        self._lines.close()

    def pick(self, name):
        self.send(type="pick", name=name)
        self.name = name if self.view["phase"] == "seated" else None

    def send(self, **message):
        self.last = {"id": secrets.token_hex(4), **message}
        self.socket.send(json.dumps(self.last))
        self.traits["_ack"] = {"id": None}
        while self.traits["_ack"]["id"] != self.last["id"]:
            self.heard.append(self.socket.recv(timeout=20))
            self.traits |= json.loads(self.heard[-1])
        return self.traits["_ack"]

    def look(self):
        """Catch up with what others have done."""
        self.send(type="hello")
        return self

    @property
    def view(self):
        return self.traits["_view"]

    @property
    def part(self):
        return self.view["parts"][0]["traits"]

    @property
    def shown(self):
        return self.part["_view"]

    def do(self, intent, written=None, /, **fields):
        """Send an intent to the activity on show. Returns the activity's acknowledgement."""
        message = new_message(intent, written, **{"revision": self.shown.get("revision"), **fields})
        self.send(type="part", number=self.view["parts"][0]["number"], message=message)
        return self.part["_ack"] if self.view["parts"] else None

    def do_in_part(self, number, intent, /, **fields):
        """Send an intent to a part of the activity on show, such as a lesson's question."""
        message = {"type": "part", "number": number, "message": new_message(intent, **fields)}
        self.send(type="part", number=self.view["parts"][0]["number"], message=message)

    def circus_move(self, right=True):
        a, b = self.look().shown["turn"]["pairs"][0]["cards"]
        return self.do("move", cards=[a, b], piece=0, product=a * b if right else 1, seconds=2)

    def practise(self, right=True):
        """One answer, from wherever the practice stands."""
        if (question := self.shown["question"]) and question["phase"] not in ("ask", "split"):
            self.do("next")
        if not self.shown["question"]:
            self.do("begin")
        question = self.shown["question"]
        a, b, product = question["a"], question["b"], question["product"]
        given = (a * b if b else product // a) + (not right)
        return self.do("answer", given=str(given), seconds=2)

    def builds(self):
        return [one.buildings for one in mw.solutions(self.shown["target"], self.shown["table"])]


class Projector(Tablet):
    """The window on the wall. Its `url` has the key after the #."""

    def greet(self):
        self.send(type="project", key=self.url.rpartition("#")[2])

    def listen(self):
        """Wait for what the room sends unasked."""
        self.traits |= json.loads(self.socket.recv(timeout=20))
        return self
