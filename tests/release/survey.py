"""What this checkout offers and plays, through public names only.

`python -m tests.release.survey FILE` records it for a new release. Never edit an older record.
"""

import argparse
import inspect
import json
import sys
from hashlib import sha256
from pathlib import Path

import anywidget

import multiwidgets as mw
from multiwidgets.cli.arguments import parser_of_commands

FIXTURES = Path(__file__).parents[1] / "fixtures"
BOTS = ["expert", "gentle", "greedy", "random"]
DENSE = mw.Board(30, stars=range(1, 30, 2), four_cards=[4, 10, 16])
SETUPS = {
    "circus": (mw.CircusGame, BOTS, {}),
    "circus advanced": (mw.CircusGame, BOTS[:3], {"advanced": True, "board": mw.Board(20)}),
    "circus dense": (mw.CircusGame, BOTS, {"board": DENSE, "fresh_deck": True, "first": 2}),
    "circus long": (mw.CircusGame, BOTS[:2], {"board": mw.Board(230), "ranks": range(1, 13)}),
    "isee": (mw.ISeeGame, BOTS, {}),
    "isee turns": (mw.ISeeGame, BOTS[:2], {"simplified": True, "always_match": True}),
    "isee sum": (mw.ISeeGame, BOTS[:3], {"score": "sum", "targets": [12, 7]}),
    "construction": (mw.ConstructionGame, BOTS[:3], {}),
    "construction product": (
        mw.ConstructionGame,
        ["random", "expert"],
        {"min_buildings": 2, "combine": "product", "layout": (4, 5)},
    ),
}


NEEDED = {
    "Question": ["?"],
    "Play": [mw.CircusGame()],
    "Puzzle": [mw.CircusGame(seed=1)],
    "Lesson": ["Title", ["Text"]],
    "Course": [[FIXTURES.parents[1] / "examples" / "play.ipynb"]],
    "Editor": [FIXTURES.parents[1] / "examples" / "play.ipynb"],
}


def public_objects():
    """One of each kind of thing that a user can hold."""
    games = [kind(seed=1) for kind in (mw.CircusGame, mw.ISeeGame, mw.ConstructionGame)]
    for game in games:
        game.play(game.legal_moves()[0])
        yield from ((type(one).__name__, one) for one in (game, game.state, game.history[0]))
    report = mw.review(games[0]).report
    answers = mw.read_answers(FIXTURES / "answers-v1.csv")
    yield from {
        "report": report,
        "step": report.steps[0],
        "answers": answers,
        "answer": answers[0],
        "slip": answers.slips()[0],
        "Build": mw.Build((3, 4)),
        "Board": mw.Board(),
        "Bot": mw.Bot(),
        "StrategyError": mw.StrategyError(""),
        "Distribution": mw.move_lengths(),
        "chances": mw.win_chances(mw.CircusGame(fresh_deck=True)),
        "simulation": mw.simulate(mw.CircusGame, ["greedy", "random"], 1),
        "tournament": mw.tournament(mw.CircusGame, ["greedy", "random"], 1),
    }.items()
    for name in mw.__all__:
        kind = getattr(mw, name)
        if isinstance(kind, type) and issubclass(kind, anywidget.AnyWidget):
            yield name, kind(*NEEDED.get(name, ()))


def parameters(function):
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:  # built into Python
        return []
    return [[one.name, one.kind.name, repr(one.default)] for one in found]


def offered():
    """The parameters of each public name, and of each attribute of what they make."""
    found = {f"mw.{name}": parameters(getattr(mw, name)) for name in mw.__all__}
    borrowed = {*dir(anywidget.AnyWidget()), *dir(Exception), *dir(tuple)}
    for label, thing in public_objects():
        for name in sorted(set(dir(thing)) - borrowed):
            if not name.startswith("_"):
                value = getattr(thing, name)
                found[f"{label}.{name}"] = parameters(value) if inspect.ismethod(value) else []
    return found


def flags():
    actions = parser_of_commands()._actions
    commands = next(one for one in actions if isinstance(one, argparse._SubParsersAction))
    return sorted(
        f"{name} {word}"
        for name, parser in commands.choices.items()
        for action in parser._actions
        for word in action.option_strings or [action.dest]
    )


def played(name):
    """A simulation's outcomes, and a digest of every move in it."""
    kind, bots, rules = SETUPS[name]
    result = mw.simulate(kind, bots, games=4, seed=7, **rules)
    games = [result.game(n) for n in range(result.games)]
    return {
        "rows": [[row["seed"], row["turns"], row["winner"]] for row in result.rows],
        "scores": [list(game.scores) for game in games],
        "moves": sha256(repr([game.history for game in games]).encode()).hexdigest(),
    }


def solved():
    """Exact answers, to be compared within rounding."""
    found = {}
    for name, board in ("usual", mw.Board()), ("dense", DENSE):
        for strategy in "greedy", "expert":
            for answer in mw.game_lengths, mw.landing_chances, mw.facts_practised:
                chances = answer(board, strategy)
                found[f"{answer.__name__} {name} {strategy}"] = [chances.mean, chances.spread]
    return found


def survey():
    games = {name: played(name) for name in SETUPS}
    return {"offered": offered(), "flags": flags(), "played": games, "solved": solved()}


if __name__ == "__main__":
    sections = []
    for title, section in survey().items():
        if isinstance(section, dict):
            lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in section.items()]
            sections.append(f' "{title}": {{\n' + ",\n".join(lines) + "\n }")
        else:
            sections.append(f' "{title}": {json.dumps(section)}')
    Path(sys.argv[1]).write_text("{\n" + ",\n".join(sections) + "\n}\n", encoding="utf-8")
