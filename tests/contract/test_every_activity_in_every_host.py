"""Every registered activity, in every host, through seeded runs of intents and interruptions.

After each step the view is what it was, and every answer is there once, under the right name.
"""

import json
import random
from contextlib import closing
from fractions import Fraction
from functools import partial

import pytest

import multiwidgets as mw
from multiwidgets.registry import ACTIVITIES, kinds_on, screen_class
from multiwidgets.screens.patches import patch
from multiwidgets.screens.specs import clone, key_of, screen_from, to_json
from tests.contract.children import next_act
from tests.contract.hosts import Class, Notebook, Page, screens_in
from tests.release.survey import FIXTURES

SEEDS, STEPS = 2, 50
PLAYERS = ["Ada", mw.Bot("gentle")]
# These differ between two lives of one screen, and no child can see them.
UNSEEN = {"revision", "number", "elapsed", "_ack", "_autosave", "_pictures"}


def a_lesson():
    guess = mw.Question("What do you think?", show=mw.Windows())
    steps = [
        guess,
        mw.Question("What is the chance?", Fraction(7, 20), recalls=guess, hint="Count."),
        mw.Question("Which?", 12, choices=[4, 12, 7]),
        mw.Circus(PLAYERS, seed=2),
        (mw.Building(), mw.Puzzle(mw.CircusGame(1, seed=3))),
        mw.Practice(questions=3),
    ]
    return mw.Lesson("All sorts", steps)


def a_quiz():
    steps = [
        mw.Question("Which?", 12, choices=[4, 12, 7], feedback={4: "One row.", 7: "A sum."}),
        mw.Question("Draw it.", draw=True),
        mw.Question("How many?", 12, hint="Count."),
    ]
    return mw.Lesson("Friday quiz", steps, quiz=True)


# A game needs no line here, nor does an activity whose widget needs no arguments.
SAMPLES = {
    "circus": [partial(mw.Circus, PLAYERS, seed=1, board=mw.Board(16))],
    "anygame": [lambda: mw.Play(mw.CircusGame(PLAYERS, seed=1, board=mw.Board(16)))],
    "teams": [partial(mw.ISee, PLAYERS, seed=1)],
    "practice": [partial(mw.Practice, questions=4), partial(mw.Practice, check=True)],
    "question": [
        lambda: mw.Question("What is the chance?", 0.35, show=mw.Building(), hint="Count."),
        partial(mw.Question, "Why?"),
        partial(mw.Question, "How many?", 5, feedback={4: "One more?"}, tries=4, draw=True),
    ],
    "paper": [lambda: mw.Question("Draw it.", show=mw.Windows(), draw=True)],
    "puzzle": [
        lambda: mw.Puzzle(mw.CircusGame(1, seed=1, deal=[4, 5, 9], positions=[[1]])),
        lambda: mw.Puzzle(mw.ISeeGame(seed=1, deal=[1, 2, 3, 4, 5, 5], targets=[10]), "every"),
        lambda: mw.Puzzle(mw.ConstructionGame(seed=4, layout=(3, 3))),
    ],
    "lesson": [a_lesson, a_quiz],
    "course": [partial(mw.Course, [FIXTURES / "lesson.ipynb"])],
}
REFUSED = {
    ("course", Page): "A page holds one lesson",
    ("course", Class): "one lesson at a time",
    ("progress", Class): "not sent to pupils",
    ("classroom", Page): "cannot be a page",
    ("classroom", Class): "not sent to pupils",
    ("editor", Page): "cannot be a page",
    ("editor", Class): "not sent to pupils",
}


def samples_of(kind, folder):
    if kind == "classroom":
        return [partial(mw.Classroom, ["Cy"], folder=folder / "other")]
    if kind == "editor":
        return [partial(mw.Editor, folder / "mine.ipynb")]
    if kind in SAMPLES:
        return SAMPLES[kind]
    widget = getattr(mw, ACTIVITIES[kind].name)
    return [partial(widget, PLAYERS, seed=1) if kind in kinds_on("game") else widget]


def together(kind, seed):
    """A game is also played in pairs, where a bot stands in for the child who has handed over."""
    return (
        "class"
        if kind == "teams"
        else 2
        if kind in (*kinds_on("game"), "anygame") and seed % 2
        else None
    )


def seen(host):
    """Return what a child could see."""
    traits = {name: one for name, one in host.traits.items() if name == "_view" or name[0] != "_"}
    traits.pop("layout", None)
    return json.loads(
        json.dumps(traits),
        object_hook=lambda fields: {k: one for k, one in fields.items() if k not in UNSEEN},
    )


def changes(before, host):
    return list(patch(before, seen(host)))


def ack_at(host, path):
    found = {at: traits for at, _, traits in screens_in(host.kind, host.traits)}
    return found.get(path, {}).get("_ack") or {}


def play(host, luck):
    """Take one step at a time, and check each. Return the answers given."""
    log, left, last = [], {}, None
    for step in range(STEPS):
        before, was_kept, event = seen(host), host.remembers, luck.random()
        if event < 0.72:
            act = next_act(host.kind, host.traits, luck)
            last = host.send(act.path, {**act.message, "id": f"view:{step}"})
            ack, new = ack_at(host, act.path), [one for one in host.answers() if one not in log]
            host.recall()
            assert "Error" not in ack.get("error", ""), act
            # Hints that led to no answer are logged at the next move, even if a stand-in makes it.
            given = [one for one in new if one.kind != "hint" or act.message["type"] != "bot"]
            assert {one.player for one in given} <= host.may_answer(), act
            if act.response and ack.keys() == {"id"} and seen(host) != before:
                assert act.response in [one.response for one in new], act
            assert len([one for one in new if one.kind not in ("hint", "question")]) <= 1, act
            log += new
        elif event < 0.80 and last:
            host.deliver(last)
            assert changes(before, host) == [], last
        elif event < 0.93:
            (host.reload if event < 0.86 else host.restart)()
            last = last if isinstance(host, Class) else None  # Only a tablet has an outbox.
            assert not was_kept or changes(before, host) == []
        else:
            child = host.child
            if host.hand_over("Ben" if child == "Ada" else "Ada"):
                left[child], last = before if was_kept else None, None
                if left.get(host.child) and not getattr(host, "together", None):
                    assert changes(left[host.child], host) == []
        stored = host.answers()
        assert {*stored} == {*log}
        assert len({one.id for one in stored}) == len(stored)
    return log


@pytest.mark.parametrize("host_type", [Notebook, Page, Class])
@pytest.mark.parametrize("kind", ACTIVITIES)
def test_nothing_is_lost_doubled_or_given_to_another_child(kind, host_type, tmp_path):
    answers = []
    for number, make in enumerate(samples_of(kind, tmp_path)):
        if refusal := REFUSED.get((kind, host_type)):
            with pytest.raises(ValueError, match=refusal):
                host_type(make, tmp_path)
            return
        for seed in range(SEEDS):
            options = {"together": together(kind, seed)} if host_type is Class else {}
            with closing(host_type(make, tmp_path / f"{number}-{seed}", **options)) as host:
                answers += play(host, random.Random(f"{kind} {seed}"))
    if screen_class(kind).has_work and kind != "designer":
        assert answers
    for answer in answers:
        assert answer.activity and answer.run and answer.question, answer
        assert answer.prompt or answer.kind == "hint", answer


@pytest.mark.parametrize("kind", [kind for kind in ACTIVITIES if (kind, Page) not in REFUSED])
def test_the_same_cell_gives_the_same_key_and_so_does_every_copy(kind, tmp_path):
    for make in samples_of(kind, tmp_path):
        screen = make()._screen
        copies = make()._screen, clone(screen), screen_from(json.loads(to_json(screen.spec())))
        assert {key_of(one.spec()) for one in copies} == {key_of(screen.spec())}
