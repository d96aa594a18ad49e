"""What is shown of a student's game: its picture outside the widget, its dice and its scores."""

import re
from base64 import b64decode
from typing import NamedTuple

import pytest
from IPython.core.formatters import DisplayFormatter

import multiwidgets as mw
from tests.games.manual_games import Noughts, Pig
from tests.messages import do


class Scores(NamedTuple):
    player: int
    scores: tuple


class Dice(mw.Game):
    """Score as many dice as you choose."""

    def start(self, dealer):
        self.secret = dealer.roll(100)
        return Scores(0, (0, 0))

    def moves_in(self, state):
        return [0, 2, 7]

    def after(self, state, move, dealer):
        return Scores(0, (sum(dealer.roll(20) for _ in range(move)), 0))


def image_in(page):
    return b64decode(re.search(r'<img src="data:image/svg\+xml;base64,([^"]*)"', page)[1]).decode()


def test_a_game_shows_its_picture_as_an_image_at_the_end_of_a_cell():
    class Noisy(Noughts):
        def picture(self, state):
            return super().picture(state).replace("</svg>", "<script>ran()</script></svg>")

    game = Noisy(['<b title="x">', "Ben"])
    game.play(4)
    game.play(0)
    page = DisplayFormatter().format(game)[0]["text/html"]
    assert "<circle" in image_in(page)
    assert re.findall(r"<(\w+)", page) == ["p", "img"]
    assert "&lt;b title=&quot;x&quot;&gt; to move" in page


def test_a_game_with_no_picture_shows_as_text():
    assert list(DisplayFormatter().format(Pig())[0]) == ["text/plain"]
    assert "text/html" not in mw.Play(Pig())._repr_mimebundle_()[0]


def test_the_still_has_the_picture_of_the_position_on_show():
    game = Noughts()
    game.play(4)
    assert "<path" in image_in(mw.Play(game)._repr_mimebundle_()[0]["text/html"])
    assert "<path" not in image_in(mw.Play(game, review_step=0)._repr_mimebundle_()[0]["text/html"])


def test_a_move_shows_its_own_dice_and_never_those_of_the_start():
    w = mw.Play(Dice(seed=1))
    for number in 1, 0, 2, 1:
        do(w, "move", number=number)
    first, none, too_many, last = (one["rolls"] for one in w._view["position"]["recent"])
    assert (len(first), none, too_many, len(last)) == (2, [], [], 2)
    assert [sum(first), sum(last)] == [w.game.states[n].scores[0] for n in (1, 4)]
    do(w, "undo")
    do(w, "undo")
    do(w, "move", number=1)
    assert sum(w._view["position"]["recent"][-1]["rolls"]) == w.game.scores[0]


@pytest.mark.parametrize(("kind", "fields"), [(Dice, []), (Pig, [("pot", "0")])])
def test_the_scores_are_never_a_field(kind, fields):
    w = mw.Play(kind())
    assert w._view["position"]["fields"] == fields
    assert w._repr_mimebundle_()[0]["image/png"]


@pytest.mark.parametrize("mark", ["('hop', 2)", "hop,2", "hop, 2"])
def test_a_move_of_several_parts_is_written_with_no_brackets_and_can_be_marked(mark):
    class Hops(Dice):
        def moves_in(self, state):
            return [("hop", 2), ((0, 1), 2)]

        def picture(self, state):
            return f'<svg viewBox="0 0 9 9"><circle r="4" data-move="{mark}"/></svg>'

    view = mw.Play(Hops())._view
    assert view["turn"]["moves"] == ["hop, 2", "((0, 1), 2)"]
    assert [one["move"] for one in view["position"]["picture"]["outlines"]] == ["hop, 2"]
