"""A pair's new game, whose `start` or first `picture` hangs with its new seed."""

import threading

import pytest

import multiwidgets as mw
from multiwidgets.hosts.live import limits
from tests.classroom.tablets import is_taken, notices, until
from tests.games.manual_games import Noughts


@pytest.mark.parametrize("hook", ["start", "picture"])
def test_it_stops_nobody_and_the_teacher_is_told(room, join, monkeypatch, hook):
    mended = threading.Event()

    def hanging(self, given):
        while self.seed > 1 and not mended.wait(0.01):
            pass
        return getattr(Noughts, hook)(self, given)

    ada, ben = join(room, "Ada"), join(room, "Ben")
    room.show(mw.Play(type("Hangs", (Noughts,), {hook: hanging})(seed=1)), together=2)
    for tablet in [ada, ben] * 3 + [ada]:
        tablet.look().do("move", number=0)
    with monkeypatch.context() as patched:
        patched.setattr(limits, "FUNCTION_SECONDS", 0.2)
        ada.do("new")
    assert (ben.look().shown["step"], ben.shown["over"]) == (7, True)
    assert "A new game in Noughts and crosses: TimeoutError" in until(lambda: notices(room))[0][1]
    mended.set()
    assert is_taken(ben.do("new", first=1))
    assert (ada.look().shown["step"], ada.shown["player"], ada.shown["trouble"]) == (0, 1, "")
