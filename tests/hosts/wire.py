"""What passes between a widget and its front end, with no browser."""

import json

from jsonpatch import apply_patch

import multiwidgets as mw


class Wire:
    """Takes the place of a widget's comm, and keeps the state as a browser would."""

    def __init__(self, widget):
        self.widget, self.bytes, self.deaf = widget, 0, False
        self.state = json.loads(json.dumps(widget.get_state()))
        widget.comm.send = self._hear

    def _hear(self, data, **_):
        text = json.dumps(data)
        self.bytes += len(text)
        if not self.deaf:
            self.state |= json.loads(text)["state"]
        for name in "_view", "_autosave":
            whole, patch = self.state[name], self.state[f"{name}_patch"]
            if patch and patch["number"] == whole["number"] + 1:
                value = apply_patch(json.loads(whole["json"]), patch["json"], in_place=True)
                whole.update(number=patch["number"], json=json.dumps(value))

    def copy(self, name):
        return json.loads(self.state[name]["json"])

    def send(self, message, part=False):
        """Returns the bytes that came back."""
        before = self.bytes
        if part:
            message = {"type": "part", "number": 0, "message": message}
        self.widget._receive(self.widget, message, [])
        return self.bytes - before


def long_circus(players=2):
    return mw.Circus(players, board=mw.Board(length=1000), ranks=[1, 2], fresh_deck=True, seed=1)


def next_move(widget):
    a, b = widget.game.legal_moves()[0].cards
    move = {"type": "move", "cards": [a, b], "piece": 0, "product": a * b, "seconds": 2.5}
    return {**move, "id": f"view:{widget._view['revision']}", "revision": widget._view["revision"]}
