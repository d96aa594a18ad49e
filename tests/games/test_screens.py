"""The games' screens, driven by the messages that the front end sends."""

import json
import random
from pathlib import Path

import pytest

import multiwidgets as mw
from multiwidgets.games.circus.screen import CircusScreen
from multiwidgets.games.construction.screen import ConstructionScreen
from multiwidgets.games.isee.screen import ISeeScreen
from tests.messages import controller_of, do, entry_of, resumed, tell

TWELVE = {"deal": [1, 2, 2, 3, 4, 5], "targets": [12], "seed": 1}
SCREENS = [
    (CircusScreen, {}),
    (CircusScreen, {"advanced": True, "board": mw.Board(12)}),
    (ISeeScreen, {"number_deck": range(1, 26, 3)}),
    (ISeeScreen, {"simplified": True}),
    (ConstructionScreen, {"layout": (3, 4)}),
    (ConstructionScreen, {"layout": (3, 4), "min_buildings": 2, "combine": "product"}),
]


def keys_in(value):
    if isinstance(value, dict):
        own = [value["key"]] if "key" in value else []
        return own + keys_in(list(value.values()))
    return [key for item in value for key in keys_in(item)] if isinstance(value, list) else []


@pytest.mark.parametrize(("screen_type", "options"), SCREENS)
def test_every_hint_and_review_step_is_plain_data_with_words_for_it(screen_type, options):
    game = screen_type.game_type(["Ada", "Ben"], seed=3, **options)
    screen, views = screen_type(game), []
    while not game.is_over:
        seat = screen.people_deciding(game.state)[0]
        while screen.view()["seats"][seat]["mayHint"]:
            do(screen, "hint", seat=seat)
            views.append(screen.view())
        moves = game.legal_moves()
        game.play(moves[len(game.history) * 7 % len(moves)])
    for step in range(len(game.history) + 1):
        do(screen, "review", step=step)
        views.append(screen.view())
    keys = set(keys_in(json.loads(json.dumps(views))))
    assert {key.split(".")[0] for key in keys} == {"hint", "move", "praise", "review"}
    assert keys <= set(screen.text())
    assert {answer.hints for answer in screen.log.answers} == {3}


@pytest.mark.parametrize(("screen_type", "options"), SCREENS)
def test_bots_finish_a_game_through_the_screen(screen_type, options):
    screen = screen_type(screen_type.game_type([mw.Bot("gentle"), mw.Bot()], seed=2, **options))
    while screen.view()["botWait"] is not None:
        do(screen, "bot")
    assert screen.game.is_over
    assert len(screen.log.answers) == 0


ODD_NUMBERS = [0.0, -0.0, 0.5, 3.0, -1e308, 1e308, 5e-324, *map(float, ("inf", "-inf", "nan"))]
ODD_TEXTS = ["", " ", "0", "12", "x", "²", "٣", "é€", "\0", "\n", "𝟘"]
FIELDS = (
    "cards piece product seat buildings target row column first step pace paused entries seconds"
)


def junk(luck, depth=3):
    if depth and luck.random() < 0.4:
        return [junk(luck, depth - 1) for _ in range(luck.randrange(4))]
    return luck.choice(luck.choice([[None], [False, True], range(-1, 14), ODD_NUMBERS, ODD_TEXTS]))


@pytest.mark.parametrize(("screen_type", "options"), SCREENS[::2])
def test_a_malformed_message_is_explained_and_changes_nothing(screen_type, options):
    luck = random.Random(1)
    for intent in [*screen_type.intents, "resume", "nonsense", 3] * 12:
        screen = screen_type(screen_type.game_type(seed=1, **options))
        for _ in range(luck.randrange(4)):
            screen.game.play(screen.game.legal_moves()[0])
        fields = {name: junk(luck) for name in FIELDS.split()}
        del fields[luck.choice(FIELDS.split())]
        before = screen.view(), entry_of(screen)
        ack = tell(screen, intent, **fields)
        if "error" in ack:
            assert "Error" not in ack["error"], (intent, fields)
            assert (screen.view(), entry_of(screen)) == before, (intent, fields)
        json.dumps(screen.view(), allow_nan=False)


@pytest.mark.parametrize("message", [None, "move", [], {}, {"type": "pass"}])
def test_a_message_without_its_parts_says_what_to_do(message):
    assert (
        "Reload the page" in controller_of(CircusScreen(mw.CircusGame())).receive(message)["error"]
    )


def test_a_message_for_an_earlier_view_is_refused():
    screen = CircusScreen(mw.CircusGame(deal=[4, 5, 2] * 2))
    move = {"cards": [4, 5], "piece": 0, "product": 20, "revision": screen.revision}
    do(screen, "move", **move)
    assert "out of date" in tell(screen, "move", **move)["stale"]
    assert len(screen.game.history) == 1


def test_the_product_is_not_sent_while_it_is_the_question():
    screen = CircusScreen(mw.CircusGame(deal=[7, 8, 2]))
    assert {pair["product"] for pair in screen.view()["turn"]["pairs"]} == {None}


def test_a_person_cannot_move_for_a_bot_nor_a_bot_for_a_person():
    screen = CircusScreen(mw.CircusGame([mw.Bot(), "Ada"], deal=[4, 5, 2]))
    assert "not your turn" in tell(screen, "move", cards=[4, 5], piece=0, product=20)["error"]
    screen.game.play(mw.Move(4, 5))
    assert "stale" in tell(screen, "bot")
    assert len(screen.game.history) == 1


def test_no_card_is_on_show_twice_and_a_card_keeps_its_suit():
    screen = CircusScreen(game := mw.CircusGame(6, seed=1, ranks=range(2, 8)))
    while not game.is_over:
        before, mover = screen.view()["position"]["suits"], game.state.player
        game.play(game.legal_moves()[0])
        suits = screen.view()["position"]["suits"]
        cards = list(zip(sum(game.state.hands, ()), sum(suits, ()), strict=True))
        assert len(set(cards)) == len(cards)
        assert all(suits[seat] == before[seat] for seat in range(6) if seat != mover)


def test_undo_in_i_see_goes_back_to_before_the_call():
    screen = ISeeScreen(mw.ISeeGame(**TWELVE))
    do(screen, "claim", seat=1)
    do(screen, "build", seat=1, buildings=[[3, 4]])
    do(screen, "undo")
    assert screen.game.history == ()
    assert screen.view()["position"]["target"] == 12


def test_people_cannot_give_up_a_card_that_a_bot_has_seen():
    screen = ISeeScreen(mw.ISeeGame(["Ada", mw.Bot("expert")], **TWELVE))
    do(screen, "turn")
    do(screen, "give_up")
    assert screen.game.history == (mw.Claim(1),)
    assert [(a.player, a.kind, a.correct) for a in screen.log.answers] == [
        ("Ada", "gave up", False)
    ]


@pytest.mark.parametrize(("laid", "kind"), [([[1, 2]], "timeout"), ([[3, 4]], "match")])
def test_when_time_runs_out_a_match_counts_and_half_of_one_blames_no_fact(laid, kind):
    screen = ISeeScreen(mw.ISeeGame(**TWELVE))
    do(screen, "claim", seat=0)
    do(screen, "build", seat=0, buildings=laid, late=True)
    assert [answer.kind for answer in screen.log.answers] == [kind]
    assert screen.log.answers.to_practise() == []


def test_undo_takes_back_a_new_game():
    screen = CircusScreen(game := mw.CircusGame())
    game.play(game.legal_moves()[0])
    do(screen, "new")
    assert screen.view()["mayUndo"]
    do(screen, "undo")
    assert (screen.game, len(game.history)) == (game, 1)


def test_the_clock_is_set_for_each_player():
    screen = ISeeScreen(mw.ISeeGame(["Ada", "Ben", "Cy"]), seconds={"Ben": None, "Cy": 10})
    assert screen.view()["turn"]["seconds"] == [3, None, 10]


def test_a_rematch_keeps_rules_and_answers_and_offers_the_start_to_the_lowest_scorer():
    game = mw.ConstructionGame(layout=(1, 3), deal=[3, 4, 5], targets=[1, 2, 3, 12], seed=1)
    screen = ConstructionScreen(game)
    for move in mw.Take(0, 0), mw.Pass(), mw.Take(0, 1):
        game.play(move)
    do(screen, "build", buildings=[[3, 4]], target=12)
    assert (game.scores, screen.view()["rematchFirst"]) == ((0, 12), 0)
    do(screen, "new", first=1)
    assert (screen.game.history, screen.game.state.player) == ((), 1)
    assert len(screen.game.state.warehouse[0]) == 3
    assert len(screen.log.answers) == 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"version": 3}, "newer"), ({"state": "{"}, "damaged"), ({"answers": None}, "damaged")],
)
def test_a_kept_game_that_cannot_be_resumed_names_the_cause(damage, cause):
    screen = CircusScreen(game := mw.CircusGame())
    assert cause in tell(screen, "resume", entries=[entry_of(screen) | damage])["error"]
    assert screen.game is game


def test_a_game_kept_in_format_1_is_still_found_by_its_cell(monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    fixture = Path(__file__).parents[1] / "fixtures" / "kept-v1.json"
    screen = CircusScreen(mw.CircusGame(["Ada", "Ben"], seed=7, deal=[4, 5, 2]))
    kept = json.loads(fixture.read_text(encoding="utf-8"))
    assert kept["key"] in controller_of(screen).autosave_view()["oldKeys"]
    assert len(resumed(screen, kept).game.history) == 1
    assert [one.answer for one in screen.reviewer().review.mistakes] == [21]


def test_a_resumed_game_gets_its_students_strategy_back():
    bots = [mw.Bot(lambda state, moves: moves[-1]), mw.Bot(lambda state, moves: moves[0])]
    kept = entry_of(CircusScreen(mw.CircusGame(bots, seed=1)))
    screen = resumed(CircusScreen(mw.CircusGame(bots, seed=1)), kept)
    do(screen, "bot")
    assert screen.game.history == mw.CircusGame(seed=1).legal_moves()[-1:]
