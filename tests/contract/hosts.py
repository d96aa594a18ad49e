"""Each host as a child meets it: what is on show, and what a restart or a hand-over does."""

import json
from functools import lru_cache

import multiwidgets as mw
from multiwidgets.hosts.page.host import Host
from multiwidgets.learning.answers import from_csv_text
from multiwidgets.screens.specs import to_json
from tests.classroom.tablets import Tablet, on_board
from tests.hosts.wire import Wire

answers_in = lru_cache(from_csv_text)  # Few files change from one step to the next.
parsed = lru_cache(4)(json.loads)  # One step looks at the same view many times.


def screens_in(kind, traits, path=()):
    yield path, kind, traits
    for part in traits["_view"].get("parts", ()):
        yield from screens_in(part["kind"], part["traits"], (*path, part["number"]))


def addressed(path, message):
    for number in reversed(path):
        message = {"type": "part", "number": number, "message": message}
    return message


class Browser:
    """Keeps entries as frontend/screens/keeping does."""

    def __init__(self):
        self.entries = {}

    def keep(self, kind, traits):
        for _, _, inner in screens_in(kind, traits):
            autosave = inner.get("_autosave")
            if autosave and autosave["isBegun"] and not autosave["isHeld"]:
                entry = json.loads(json.dumps(autosave["entry"]))
                for old in entry["id"], (entry["replaces"] or {}).get("id"):
                    self.entries.pop(old, None)
                self.entries[entry["id"]] = entry

    def newest(self, wanted):
        return [entry for entry in reversed(self.entries.values()) if wanted(entry)]

    def answers(self):
        """An answer may be in two entries, but must be the same in both."""
        files = (answers_in("".join(entry["answers"])) for entry in self.entries.values())
        return list(dict.fromkeys(answer for file in files for answer in file))


class InBrowser:
    """What a notebook and a page share."""

    def __init__(self, make, folder):
        self.make, self.browser, self.child = make, Browser(), "Ada"
        self.start()

    def send(self, path, message):
        self.deliver(message := addressed(path, message))
        self.browser.keep(self.kind, self.traits)
        return message

    def recall(self):
        """Practice asks for its child's town whenever it is drawn."""
        for path, kind, traits in list(screens_in(self.kind, self.traits)):
            if kind == "practice" and traits["_view"]["player"]:
                own = traits["_autosave"]["entry"]
                town = self.browser.newest(
                    lambda one, own=own: (
                        one["kind"] == "practice"
                        and one["names"] == own["names"]
                        and one["id"] != own["id"]
                    )
                )
                self.send(path, {"type": "recall", "entries": town})

    @property
    def remembers(self):
        """Whether what is on show has been kept. A picture alone begins as its cell made it."""
        screens = screens_in(self.kind, self.traits)
        autosave = next(filter(None, (one.get("_autosave") for _, _, one in screens)), None)
        return bool(autosave and autosave["isBegun"])

    def answers(self):
        return self.browser.answers()

    def close(self):
        pass


class Notebook(InBrowser):
    """Nobody is asked for a name, but by Practice and a lesson."""

    def start(self):
        self.widget = self.make()
        self.kind = self.widget._screen.kind
        self.reload()
        if self.kind == "course":
            self.send((), {"type": "pick", "lesson": 0})
        if self.kind == "practice":
            self.send((), {"type": "name", "name": self.child})
            return self.recall()
        for path, _, traits in screens_in(self.kind, self.traits):
            if autosave := traits.get("_autosave"):
                place = autosave["entry"]["place"]
                offers = self.browser.newest(lambda one, place=place: one["place"] == place)
                self.send(path, {"type": "resume", "entries": offers})
                break
        self.recall()

    def reload(self):
        self.wire = Wire(self.widget)

    def restart(self):
        """A launcher does not keep who was practising, so the child presses their name again."""
        names = self._practisers()
        self.widget.close()
        self.start()
        for path, name in self._practisers().items():
            if names.get(path) and not name:
                self.send(path, {"type": "name", "name": names[path]})
                self.recall()

    def _practisers(self):
        screens = screens_in(self.kind, self.traits)
        return {path: one["_view"]["player"] for path, kind, one in screens if kind == "practice"}

    @property
    def traits(self):
        state = self.wire.state
        return state | {name: parsed(state[name]["json"]) for name in ("_view", "_autosave")}

    def deliver(self, message):
        self.wire.send(json.loads(json.dumps(message)))

    def hand_over(self, child):
        if self.kind != "practice":
            return False
        self.child = child
        self.send((), {"type": "name", "name": child})
        self.recall()
        return True

    def may_answer(self):
        return {self.child} if self.kind == "practice" else {"Ada", "Player 1"}

    def close(self):
        self.widget.close()


class Page(InBrowser):
    """For a restart it is exported again."""

    def start(self):
        screen = self.make()._screen
        self.kind, self.spec = screen.kind, to_json(screen.spec())
        self.reload()

    def reload(self):
        self.host, self.traits = Host(self.spec), {}
        self.ask(follow="")
        if self.traits["_people"] is not None:
            entries = self.browser.newest(lambda one: one["who"] == [self.child])
            self.ask(begin={"place": "page", "who": [self.child], "entries": entries})
        self.recall()

    restart = start

    def ask(self, **request):
        self.traits |= json.loads(self.host.answer(json.dumps(request)))

    def deliver(self, message):
        self.ask(send=message)

    def hand_over(self, child):
        self.child = child
        self.reload()
        return True

    def may_answer(self):
        return {self.child}


class Class:
    """One tablet on a real socket. After a restart, the teacher's cell is run again."""

    remembers = True

    def __init__(self, make, folder, together=None):
        self.make, self.folder, self.together, self.child = make, folder, together, "Ada"
        self._open()
        self.tablet = Tablet(self.room.url, "Ada")
        if together == "class":
            on_board(self.room, "next", phase="ready", card=0)
        self.tablet.look()

    def _open(self):
        self.room = mw.Classroom(["Ada", "Ben"], folder=self.folder, host="127.0.0.1", port=0)
        self.room.show(self.make(), together=self.together)

    @property
    def kind(self):
        return self.tablet.view["parts"][0]["kind"]

    @property
    def traits(self):
        return self.tablet.part

    def send(self, path, message):
        number = self.tablet.view["parts"][0]["number"]
        self.deliver(message := addressed((number, *path), message))
        return message

    def deliver(self, message):
        self.tablet.send(**message)

    def reload(self):
        self.tablet.close()
        self.tablet.connect()

    def restart(self):
        self.room.close()
        self._open()
        self.tablet.url = self.room.url
        self.reload()

    def recall(self):
        pass

    def hand_over(self, child):
        self.child = child
        self.tablet.send(type="leave")
        self.tablet.pick(child)
        return True

    def may_answer(self):
        return {self.child}

    def answers(self):
        return list(self.room.answers)

    def close(self):
        self.tablet.close()
        self.room.close()
