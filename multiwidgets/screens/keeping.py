"""What a browser keeps of a game, and opening it again. docs/formats.md has the format."""

import json
import os
from hashlib import shake_128
from typing import Any

from ..engine import records
from ..engine.checks import brief, integer
from ..engine.game import Game
from ..engine.players import Bot, Player, strategy_name
from ..games import GAMES
from .answers import Answers
from .logbook import new_id
from .screen import Plain

VERSION = 1
_PROCESS = new_id()


def key_for(*identity: object) -> str:
    """The same whenever the same cell of the same notebook is run."""
    text = json.dumps([os.environ.get("JPY_SESSION_NAME"), *identity])
    return shake_128(text.encode()).hexdigest(8)


def blank(key: str, owner: str) -> Plain:
    """An entry with no game yet, by which a browser finds the earlier ones."""
    return {"version": VERSION, "key": key, "id": owner, "process": _PROCESS}


def entry(key: str, owner: str, game: Game[Any], answers: Answers) -> Plain:
    return {
        **blank(key, owner),
        "kind": game._kind,
        "names": game.names,
        "moves": len(game._moves),
        "over": game.is_over,
        "game": records.to_text(game),
        "answers": answers._text(),
        "rows": len(answers),
        "asked": [answer.id for answer in game._answers],
    }


def _role(player: Player) -> object:
    if isinstance(player, Bot):
        return player.name, strategy_name(player.strategy), player.level
    return player


def opened(kept: Any, like: Game[Any] | None = None) -> tuple[Game[Any], Answers]:
    """The game and answers in an entry. Students' strategies are taken from the game `like`."""
    fields = {"id": str, "game": str, "answers": str, "asked": list}
    if not isinstance(kept, dict) or not all(isinstance(kept.get(k), fields[k]) for k in fields):
        raise ValueError("The game kept in this browser is damaged. Forget it and start afresh.")
    if integer(kept.get("version"), "The kept game's version") > VERSION:
        raise ValueError(
            f"This game was kept in format {brief(kept['version'])} by a newer multiwidgets: "
            "upgrade to resume it."
        )
    try:
        game = records.from_text(kept["game"], GAMES, {})
    except ValueError as error:
        raise ValueError(f"Cannot resume this game: {str(error).rstrip('.')}.") from None
    if like and list(map(_role, like.players)) == list(map(_role, game.players)):
        game._players = like.players
    answers, asked = Answers._from_text(kept["answers"]), set(map(str, kept["asked"]))
    game._answers = [answer for answer in answers if answer.id in asked]
    return game, answers
