"""What is chosen on the launcher's title page, and the game and line of Python that follow."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..circus.board import MAX_RANK, Board
from ..engine.checks import brief, cause_of, flag, items, one_of, whole, wholes
from ..engine.players import BUILT_IN, LEVELS, MAX_NAME, Bot, Player, checked_name
from ..multimany.cards import number_cards
from .circus import CircusScreen
from .construction import ConstructionScreen
from .game import HINT_STEPS, GameScreen
from .isee import ISeeScreen
from .screen import Check, Plain
from .text import phrase

_SCREENS: tuple[type[GameScreen[Any]], ...] = (CircusScreen, ISeeScreen, ConstructionScreen)
SCREENS = {screen.kind: screen for screen in _SCREENS}
MOST_PLAYERS = {kind: screen.game_type._most_players for kind, screen in SCREENS.items()}
OWN_SETTINGS = ("ask", "hints", "seconds")
LAYOUTS = ("4×4", "4×5", "5×5", "5×6")

# About five minutes, at 20 to 25 seconds a move.
_SHORT_SPACES, _SHORT_NUMBERS, _SHORT_LAYOUT = 48, 12, (3, 4)
_FEWEST_NUMBERS = 18
_TIMES = range(2, 11)

Fields = Mapping[str, tuple[Any, Check]]


def _typed(value: Any, name: str) -> str:
    if not isinstance(value, str) or len(value) > MAX_NAME:
        raise ValueError(f"{name} must be text of up to {MAX_NAME} letters, not {brief(value)}.")
    return checked_name(value) if value.strip() else value


def _word(*words: str) -> Check:
    return lambda value, name: one_of(value, name, words)


def _filled(given: Any, name: str, fields: Fields) -> Plain:
    if not isinstance(given, dict) or not set(given) <= set(fields):
        raise ValueError(f"{name} cannot be {brief(given)}.")
    return {key: check(given.get(key, usual), key) for key, (usual, check) in fields.items()}


def _players(value: Any, name: str) -> list[Plain]:
    found = items(value, name, max(MOST_PLAYERS.values()))
    return [_filled(player, "A player", _PLAYER) for player in found]


def _clock(value: Any, name: str) -> int | None:
    return None if value is None else whole(value, name, 1, 600)


_PLAYER: Fields = {
    "name": ("", _typed),
    "bot": ("", _word("", *BUILT_IN)),
    "level": ("", _word("", *LEVELS)),
    "ask": (True, flag),
    "hints": (HINT_STEPS, lambda value, name: whole(value, name, 0, HINT_STEPS)),
    "seconds": (3, _clock),
}
_RULES = ("advanced", "fresh_deck", "simplified", "take_turns", "always_match", "sum", "product")
_CHOICES: Fields = {
    "game": ("circus", _word(*SCREENS)),
    "players": ([{}, {"bot": "gentle"}], _players),
    "first": (0, lambda value, name: whole(value, name, 0, max(MOST_PLAYERS.values()))),
    "seed": ("", _typed),  # as typed; empty leaves it to the launcher
    "short": (False, flag),
    "tables": ([], lambda value, name: sorted(set(wholes(value, name, 1, MAX_RANK, MAX_RANK)))),
    "layout": ("", _word("", *LAYOUTS)),
    **dict.fromkeys(_RULES, (False, flag)),
}
NEW_PLAYER = _filled({}, "", _PLAYER)


def checked_choices(given: Any) -> Plain:
    """Well-formed choices, with defaults for the gaps. They may still be impossible to play."""
    return _filled(given, "The launcher's choices", _CHOICES)


class Recipe(NamedTuple):
    """The arguments of a game's widget."""

    kind: str
    players: list[Player]
    keywords: Plain
    settings: Plain

    def screen(self) -> GameScreen[Any]:
        screen_type = SCREENS[self.kind]
        return screen_type(screen_type.game_type(self.players, **self.keywords), **self.settings)

    def line(self) -> str:
        widget = SCREENS[self.kind].game_type.__name__.removesuffix("Game")
        named = [f"{key}={_code(value)}" for key, value in (self.keywords | self.settings).items()]
        return f"mw.{widget}({', '.join([_code(self.players), *named])})"


def recipe(choices: Plain, seed: int, language: str) -> Recipe:
    """`seed` serves unless one was typed."""
    kind, typed = choices["game"], choices["seed"].strip()
    players = [_player(player, seat, kind) for seat, player in enumerate(choices["players"])]
    rules = {"circus": _circus, "isee": _isee, "construction": _construction}[kind](choices)
    keywords: Plain = {"seed": int(typed) if re.fullmatch(r"-?\d+", typed) else typed or seed}
    keywords |= {"first": choices["first"]} if choices["first"] else {}
    keywords |= {key: value for key, value in rules.items() if value is not None}
    settings = _own_settings(choices) | ({} if language == "en" else {"language": language})
    return Recipe(kind, players, keywords, settings)


def reason(error: Exception, kind: str) -> Plain:
    """Why a set-up cannot be played, as a phrase that says what to press, not what to pass."""
    key = cause_of(error) or "other"
    return phrase(f"launcher.cannot.{key}", n=MOST_PLAYERS[kind], why=str(error))


def _player(player: Plain, seat: int, kind: str) -> Player:
    if player["bot"]:
        return Bot(player["bot"], level=(kind == "isee" and player["level"]) or None)
    return str(player["name"]).strip() or f"Player {seat + 1}"


def _own_settings(choices: Plain) -> Plain:
    """One value where all the people agree, a list by seat where they do not."""
    options, players, settings = SCREENS[choices["game"]].options, choices["players"], {}
    for name in OWN_SETTINGS:
        values = {player[name] for player in players if not player["bot"]}
        if name in options and values - {NEW_PLAYER[name]}:
            settings[name] = values.pop() if len(values) == 1 else [one[name] for one in players]
    return settings


def _circus(choices: Plain) -> Plain:
    length = _SHORT_SPACES // max(len(choices["players"]), 2) // (3 if choices["advanced"] else 1)
    return {
        "advanced": choices["advanced"] or None,
        "ranks": choices["tables"] or None,
        "board": Board(max(length, 8)) if choices["short"] else None,
        "fresh_deck": choices["fresh_deck"] or None,
    }


def _decks(choices: Plain) -> Plain:
    """For chosen tables, their multiples as number cards, and building cards to make them."""
    tables = choices["tables"]
    if not tables:
        return {"simplified": choices["simplified"] or None}
    products = sorted({a * b for a in tables for b in _TIMES})
    return {
        "building_deck": [*_repeated(tables, 7), *_TIMES] * 2,
        "number_deck": _repeated(products, _FEWEST_NUMBERS),
    }


def _repeated(cards: list[int], least: int) -> list[int]:
    return cards * -(-least // len(cards))


def _isee(choices: Plain) -> Plain:
    rules = _decks(choices)
    if choices["short"]:
        deck = number_cards(rules.get("number_deck"), choices["simplified"])
        places = [(2 * n + 1) * len(deck) // (2 * _SHORT_NUMBERS) for n in range(_SHORT_NUMBERS)]
        rules["number_deck"] = [deck[place] for place in places]
    if choices["take_turns"] != bool(rules.get("simplified")):
        rules["take_turns"] = choices["take_turns"]
    score = "sum" if choices["sum"] else None
    return {**rules, "score": score, "always_match": choices["always_match"] or None}


def _construction(choices: Plain) -> Plain:
    rules = _decks(choices)
    if choices["short"]:
        rules["layout"] = _SHORT_LAYOUT
    elif choices["layout"]:
        rules["layout"] = tuple(map(int, choices["layout"].split("×")))
    if choices["product"]:
        rules |= {"min_buildings": 2, "combine": "product"}
    return rules


def _code(value: Any) -> str:
    """A value as a teacher would type it."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.isprintable() else repr(value)
    if isinstance(value, Bot):
        level = "" if value == Bot(value.strategy) else f", level={_code(value.level)}"
        return f"mw.Bot({_code(value.strategy)}{level})"
    if isinstance(value, Board):
        return f"mw.Board({value.length})"
    if isinstance(value, list):
        count = len(value)
        for size in range(1, count // 2 + 1 if count > 6 else 0):
            if value[:size] * (count // size) == value:
                return f"{_code(value[:size])} * {count // size}"
        return f"[{', '.join(map(_code, value))}]"
    return repr(value)
