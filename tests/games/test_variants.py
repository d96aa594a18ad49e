"""In a subclass that changes a rule, all advice follows that rule, and none claims to be exact."""

import json
import pickle
import random

import pytest

import multiwidgets as mw
from multiwidgets.activities.puzzle.screen import PuzzleScreen
from multiwidgets.games.registry import definition_of
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.screens.viewer import AUTHOR, Occupant, Viewer
from tests.games import variants
from tests.games.variants import VARIANTS

every_variant = pytest.mark.parametrize(("kind", "setup"), VARIANTS)
TWELVE = {"deal": [1, 2, 2, 3, 4, 5], "targets": [12]}
ONE, TWO = mw.Build((3, 4)), mw.Build((1, 2), (2, 5))


def positions(kind, setup, seed=1):
    """The same game, before each of its random moves."""
    game, choose = kind(seed=seed, **setup), random.Random(seed).choice
    while not game.is_over:
        yield game
        game.play(choose(game.legal_moves()))


def finished(kind, setup):
    *_, game = positions(kind, setup)
    return game


def screen_for(game, **settings):
    return definition_of(game).screen(game, **settings)


def send(screen, intent, **fields):
    screen.handle({"type": intent, **fields}, AUTHOR)


def site_of_3_and_4(kind, targets):
    game = kind(1, seed=1, layout=(2, 3), chip=(0, 0), deal=[5, 3, 4, 5, 5, 5], targets=targets)
    for move in mw.Take(0, 1), mw.Pass(), mw.Take(0, 2):
        game.play(move)
    return game


@every_variant
def test_a_state_answers_as_its_game_does(kind, setup):
    for game in positions(kind, setup):
        state = game.state
        assert (state.legal_moves(), state.is_over) == (game.legal_moves(), False)
        assert mw.best_move(state) == mw.best_move(game) in game.legal_moves()
    assert (game.state.is_over, game.state.winners) == (True, game.winners)
    for before, move, after in zip(game.states, game.history, game.states[1:], strict=False):
        assert before.after(move, seed=1).scores == after.scores


@every_variant
def test_every_bot_plays_only_legal_moves(kind, setup):
    for pair in ["expert", "gentle"], ["greedy", "random"]:
        assert not mw.simulate(kind, pair, games=4, seed=1, **setup).capped


@every_variant
def test_the_review_recommends_legal_moves_as_estimates(kind, setup):
    game = finished(kind, setup)
    report = mw.review(game).report
    assert report.choices_are_estimates
    for state, step in zip(game.states, report.steps, strict=False):
        called = (
            state.after(mw.Claim(step.blamed[0]))
            if step.move == mw.GiveUp() and step.blamed
            else state
        )
        assert {step.better, *step.missed} - {None} <= set(called.legal_moves())


@every_variant
def test_the_screen_shows_every_position_with_its_hints_and_the_end(kind, setup):
    for game in positions(kind, setup):
        screen = screen_for(game.copy())
        seat = screen.deciding(AUTHOR)[0]
        for _ in range(3):
            send(screen, "hint", seat=seat)
            assert json.loads(json.dumps(screen.view()))["hint"]["text"]["key"] in screen.text()
    view = screen_for(game).view()
    assert (view["over"], view["winners"], view["variant"]) == (True, game.winners, True)


@every_variant
def test_a_puzzles_answer_can_be_played_and_is_right(kind, setup):
    for game in positions(kind, setup):
        puzzle = PuzzleScreen(game)
        for move in puzzle._puzzler.best(puzzle.start.state):
            puzzle.board.play(move)
        puzzle.after_part()
        assert puzzle.correct


@every_variant
def test_chances_are_not_exact_and_a_state_gives_those_of_its_game(kind, setup):
    game = kind(seed=1, **setup)
    assert not mw.win_chances(game, "greedy", games=2).exact
    assert not mw.win_chances(game.state, "greedy", games=2).exact
    screen = screen_for(game, chances=True)
    while screen.view()["chances"]["shares"] is None:
        send(screen, "more")
    assert not screen.view()["chances"]["exact"]


def test_the_expert_and_a_state_leave_a_forbidden_square_alone():
    game = variants.NoSquares(deal=[9, 9, 2], positions=[[32], [0]], fresh_deck=True)
    assert mw.best_move(mw.CircusGame(**game.setup)) == mw.Move(9, 9)
    assert mw.best_move(game) == mw.Move(9, 2)
    for play in game.play, game.state.after:
        with pytest.raises(mw.IllegalMove, match="rules of this game do not allow"):
            play(mw.Move(9, 9))


def test_advice_goes_by_where_a_move_really_leads():
    game = variants.OddGoesBack(deal=[9, 7, 2], positions=[[20], [0]], seed=1)
    assert game.state.landing(mw.Move(9, 7)) == game.state.after(mw.Move(9, 7)).scores[0] == 18
    assert mw.best_move(game).product % 2 == 0
    game.play(mw.Move(9, 7))
    made = screen_for(game).view()["position"]["last"]["move"]
    assert (made["to"], made["moved"], made["jump"]) == (18, -2, None)
    assert mw.review(game).report.steps[0].better.product % 2 == 0


def test_a_rival_who_chooses_is_asked_and_chooses_badly():
    game = variants.RivalChooses([mw.Bot(), "Ada"], deal=[9, 9, 2], positions=[[32], [0]])
    assert screen_for(game).deciding(AUTHOR) == (1,)
    assert mw.best_move(game) == mw.Move(9, 2)


def test_experts_go_by_what_a_match_really_scores():
    game = variants.CardABuilding(**TWELVE)
    game.play(mw.Claim(0))
    assert mw.best_move(game) == TWO
    game.play(ONE)
    step = mw.review(game).report.steps[1]
    assert (step.better, step.cost, step.missed) == (TWO, 1, ())

    game = variants.OddIsLost(1, layout=(1, 3), chip=(0, 0), deal=[1, 3, 5], targets=[15, 8, 12])
    for move in mw.Take(0, 1), mw.Pass(), mw.Take(0, 2):
        game.play(move)
    assert (game.legal_moves()[0], mw.best_move(game)) == (mw.Build((3, 5)), mw.Pass())
    assert screen_for(game).advice(0, 3)["text"]["key"] == "hint.pass"


def test_a_subclass_that_changes_no_rule_keeps_the_exact_answers():
    class Renamed(mw.CircusGame):
        def status(self, state):
            return "Roll up!"

    game = Renamed(fresh_deck=True, deal=[9, 8, 5, 3, 3, 4])
    chances = mw.win_chances(game, "greedy")
    assert (round(chances[0], 6), chances.exact) == (0.829205, True)
    assert screen_for(game).view()["status"] == "Roll up!"
    game.play(mw.Move(9, 5))
    assert not mw.review(game).report.choices_are_estimates


def test_a_built_in_name_for_another_strategy_has_no_exact_answer():
    class Lazy(mw.CircusGame):
        strategies = mw.CircusGame.strategies | {"greedy": lambda state, moves, luck: moves[-1]}

    exact = [mw.win_chances(Lazy(fresh_deck=True), one, 2).exact for one in ("greedy", "expert")]
    assert exact == [False, True]


def test_a_state_keeps_its_rules_when_pickled_and_differs_from_the_usual_one():
    state = variants.NoSquares(deal=[5, 5, 2], seed=1).state
    again = pickle.loads(pickle.dumps(state))
    assert (again, hash(again), again.legal_moves()) == (state, hash(state), (mw.Move(5, 2),))
    assert state != mw.CircusGame(deal=[5, 5, 2], seed=1).state


def test_the_circus_screen_offers_the_games_moves_with_its_words():
    view = screen_for(variants.SmallProducts(["Ada"], deal=[9, 8, 7])).view()
    assert (view["status"], view["turn"]["mayPass"]) == ("Ada, keep it to 40", True)
    assert [one["why"] for one in view["turn"]["refused"]] == [
        "Products over 40 are too heavy."
    ] * 3
    turn = screen_for(variants.NoSquares(deal=[5, 5, 2])).view()["turn"]
    assert turn["refused"] == [{"cards": (5, 5), "why": None}]


def test_a_true_sum_that_is_not_allowed_is_refused_and_is_no_answer():
    isee = screen_for(variants.SeeTwo(**TWELVE))
    send(isee, "claim", seat=0)
    with pytest.raises(mw.IllegalMove, match="Show two buildings"):
        send(isee, "build", seat=0, buildings=[(3, 4)])
    site = screen_for(site_of_3_and_4(variants.BuildTwo, [12, 24, 16]))
    with pytest.raises(mw.IllegalMove, match="rules of this game do not allow"):
        send(site, "build", buildings=[(3, 4)], target=12)
    assert not isee.log.answers
    assert not site.log.answers
    assert site.advice(0, 3)["text"]["key"] == "hint.barred"


def test_a_player_who_must_build_can_and_is_offered_no_pass():
    screen = screen_for(site_of_3_and_4(variants.MustBuild, [12, 24, 16]))
    assert not screen.view()["turn"]["mayPass"]
    send(screen, "build", buildings=[(3, 4)], target=12)
    assert screen.game.scores == (12,)


def test_giving_up_is_right_when_the_rules_allow_no_match():
    screen = screen_for(variants.SeeTwo(deal=[5] * 5 + [4], targets=[25]))
    send(screen, "give_up")
    assert [answer.correct for answer in screen.log.answers] == [True, True]


def test_a_status_does_not_tell_a_number_card_that_is_face_down():
    screen = screen_for(variants.SeeTwo(["Ada", mw.Bot()], **TWELVE))
    assert screen.view()["status"] is None
    send(screen, "turn")
    assert screen.view()["status"] == "Two buildings for 12"


def test_a_puzzle_asks_only_for_the_matches_that_are_allowed():
    assert len(screen_of(mw.Puzzle(variants.SeeTwo(**TWELVE), "every")).view()["finds"]) == 1


@pytest.mark.parametrize("usual", [mw.CircusGame, mw.ISeeGame, mw.ConstructionGame])
def test_puzzles_are_not_dealt_for_a_subclass_and_the_advice_works(usual):
    mine = type("Mine", (usual,), {})
    with pytest.raises(TypeError, match=r"usual rules.*mw.Puzzle\(Mine\(seed=1\)\)"):
        mw.puzzles(mine)
    assert type(mw.Puzzle(mine(seed=1)).game) is mine


def test_a_puzzle_faults_a_turn_that_only_the_usual_rules_favour():
    puzzle = screen_of(mw.Puzzle(variants.OddGoesBack(deal=[9, 7, 2], positions=[[20], [0]])))
    puzzle.board.play(mw.Move(9, 7))
    puzzle.after_part()
    assert (puzzle.view()["phase"], puzzle.view()["why"]["key"]) == ("wrong", "variant.worse")


def test_show_me_plays_a_legal_turn_or_none():
    circus, isee = screen_for(variants.SmallProducts()), screen_for(variants.SeeTwo())
    for screen in circus, isee:
        send(screen, "demonstrate")
    shown = [one["view"] for one in circus.view()["demonstration"] if "view" in one]
    assert shown[-1]["variant"]
    assert shown[-1]["position"]["last"]["move"]["product"] <= 40
    assert isee.view()["demonstration"] == []


def test_a_whole_class_plays_by_the_games_rules():
    teams = screen_for(variants.SeeTwo(**TWELVE)).for_whole_class()
    teams.seat([Occupant("Ada")])
    teams.on_next("ready", 0)
    ada = Viewer("pupil", "Ada", 0)
    with pytest.raises(mw.IllegalMove, match="Show two buildings"):
        teams.on_find(ada, 1, [(3, 4)], 1)
    teams.on_find(ada, 1, TWO.buildings, 1)
    teams.on_next("building", 1)
    assert teams.view()["builds"] == [{"buildings": TWO.buildings, "pupils": 1}]
