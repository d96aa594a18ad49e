"""A simulated child who practises once a day, and decorates a building afterwards."""

from datetime import datetime, timedelta
from random import Random

from multiwidgets.activities.practice.screen import PracticeScreen
from multiwidgets.learning.answers import Answers, every_row
from tests.messages import do


def play_round(screen, is_right=lambda fact: True):
    """Play to the end of a round, and return the view. A miss is put right at the second try."""
    view = do(screen, "begin")
    while view["question"]:
        a, b, form = screen.state()["asking"]["question"]["task"]
        right = str(a * b if form == "typed" else b)
        if not is_right((min(a, b), max(a, b))):
            do(screen, "answer", given="1", seconds=5)
        do(screen, "answer", given=right, seconds=3)
        view = do(screen, "next")
    return view


def look_of(house, **changes):
    """Return the fields of the intent that decorates a house."""
    return {
        name: house[name] for name in ("a", "b", "resident", "paint", "roof", "garden")
    } | changes


def days_earlier(answers, days):
    def moved(time):
        return (datetime.fromisoformat(time) - timedelta(days)).strftime("%Y-%m-%dT%H:%M:%SZ")

    return [one._replace(time=moved(one.time)) for one in every_row(Answers(answers))]


def school_days(count, tables, skill=0.85, name="Ada"):
    """Yield each day's last view, and the answers so far as they are on the next school day."""
    luck, answers = Random(1), []
    for day in range(1, count + 1):
        screen = PracticeScreen(name, answers=answers, tables=tables, seed=day)
        town = play_round(screen, lambda fact: luck.random() < skill)["town"]
        house = luck.choice(town["houses"])
        view = do(screen, "decorate", **look_of(house, garden=town["presents"][-1]))
        answers = days_earlier(screen.answers, 1 if day % 5 else 3)
        yield view, answers


def homes(town):
    return {(one["a"], one["b"]): one["resident"] for one in town["houses"] if one["resident"]}
