"""A game as versioned JSON, and back by replaying it. docs/formats.md has the format."""

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .checks import brief, integer, items, listed, one_of
from .moves import AnyMove
from .players import Bot, Player, Strategy, UnsavedStrategy, checked_name, strategy_name

if TYPE_CHECKING:
    from .game import Game

FORMAT = "multiwidgets-game"
VERSION = 1
MAX_BYTES = 8_000_000
MAX_MOVES = 100_000
_FIELDS = ("game", "players", "seed", "first", "setup", "dealt", "moves", "undone")


def to_text(game: "Game[Any]") -> str:
    if len(game._moves) + len(game._undone) > MAX_MOVES:
        raise ValueError(f"This game is too long to save: the limit is {MAX_MOVES:,} moves.")
    record = {
        "format": FORMAT,
        "version": VERSION,
        "game": game._kind,
        "players": [_player_record(player) for player in game.players],
        "seed": game.seed,
        "first": game._first,
        "setup": game._plain_setup(),
        "dealt": _dealt(game),
        "moves": [_move_record(move) for move in game._moves],
        "undone": [_move_record(move) for move in reversed(game._undone)],
    }
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in record.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_text(
    text: str | bytes, games: Mapping[str, type["Game[Any]"]], strategies: Mapping[str, Strategy]
) -> "Game[Any]":
    """The game that `text` records. Any fault is a ValueError that names it."""
    try:
        record = _parse(text)
        kind = games[one_of(record["game"], '"game"', games)]
        game = _set_up(kind, record, strategies)
        _replay(game, record)
    except TypeError as error:
        raise ValueError(str(error)) from None
    return game


def _parse(text: str | bytes) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise ValueError(f"it is too large: the limit is {MAX_BYTES / 1e6:g} MB")
    if not text.strip():
        raise ValueError("it is empty")
    try:
        record = json.loads(text)
    except RecursionError:
        raise ValueError("its JSON is nested too deeply to be a saved game") from None
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text; if it was edited, save it as UTF-8") from None
    except ValueError as error:
        raise ValueError(f"it is cut short or is not JSON ({error})") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise ValueError("it is not a game saved by multiwidgets")
    version = integer(record.get("version"), '"version"')
    if version > VERSION:
        raise ValueError(
            f"it is format version {brief(version)}, from a newer multiwidgets; "
            f"this one reads up to version {VERSION}, so upgrade it"
        )
    if version < 1:
        raise ValueError(f"there is no format version {brief(version)}")
    if missing := [f'"{field}"' for field in _FIELDS if field not in record]:
        raise ValueError(f"it lacks {listed(missing)}")
    return record


def _set_up(
    kind: type["Game[Any]"], record: dict[str, Any], strategies: Mapping[str, Strategy]
) -> "Game[Any]":
    setup = record["setup"]
    if not isinstance(setup, dict):
        raise ValueError(f'"setup" must hold the rules and components, not {brief(setup)}')
    players = [_player(entry, strategies) for entry in items(record["players"], '"players"', 100)]
    game = kind._from_setup(players, integer(record["seed"], '"seed"'), record["first"], setup)
    # A gap would be filled by today's default, which may not be what was played.
    if missing := [f'"{key}"' for key in game._setup if setup.get(key) is None]:
        raise ValueError(f'its "setup" lacks {listed(missing)}')
    return game


def _replay(game: "Game[Any]", record: dict[str, Any]) -> None:
    moves = items(record["moves"], '"moves"', MAX_MOVES)
    undone = items(record["undone"], '"undone"', MAX_MOVES - len(moves))
    kinds = {kind.__name__: kind for kind in game._move_types}
    for number, entry in enumerate(moves + undone, 1):
        try:
            name, *arguments = items(entry, "A move", 4)
            game.play(kinds[one_of(name, "A move's name", kinds)](*arguments))
        except (TypeError, ValueError) as error:
            raise ValueError(f"move {number}, {brief(entry)}, cannot be played: {error}") from None
    for _ in undone:
        game.undo()
    if record["dealt"] != _dealt(game):
        raise ValueError('the cards in "dealt" are not the ones that its seed and moves deal')


def _dealt(game: "Game[Any]") -> dict[str, list[int]]:
    return {dealer.deck: dealer.dealt for dealer in game._dealers}


def _move_record(move: AnyMove) -> list[object]:
    return [type(move).__name__, *move._arguments()]


def _player_record(player: Player) -> object:
    if isinstance(player, str):
        return player
    key = "strategy" if isinstance(player.strategy, str) else "function"
    return {"name": player.name, key: strategy_name(player.strategy), "level": player.level}


def _player(entry: object, strategies: Mapping[str, Strategy]) -> Player:
    if not isinstance(entry, dict):
        return checked_name(entry)
    if set(entry) == {"name", "function", "level"}:
        name = checked_name(entry["function"])
        strategy = strategies.get(name) or UnsavedStrategy(name)
    elif set(entry) == {"name", "strategy", "level"}:
        strategy = entry["strategy"]
    else:
        raise ValueError(f'a bot needs "name", "strategy" and "level", not {brief(entry)}')
    return Bot(strategy, name=entry["name"], level=entry["level"])
