"""What runs a screen inside an exported page, in Pyodide. It needs the standard library only."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from importlib import import_module
from typing import Any
from urllib.parse import parse_qsl

from ..engine import records
from ..engine.checks import brief, integer
from ..engine.game import Game
from ..engine.luck import checked_seed
from ..engine.players import Bot, strategy_name
from ..screens.game import GameScreen
from ..screens.launcher import LauncherScreen
from ..screens.screen import Plain, Screen
from ..screens.text import catalogue

LINK_VERSION = 1


def table_of(screen: Screen) -> GameScreen[Any] | None:
    """The game's screen that this screen is or holds."""
    if isinstance(screen, LauncherScreen):
        return screen.table
    return screen if isinstance(screen, GameScreen) else None


def refuse_own_strategies(screen: Screen) -> None:
    table = table_of(screen)
    for player in table.game.players if table else ():
        if isinstance(player, Bot) and callable(player.strategy):
            raise ValueError(
                f"The strategy {brief(strategy_name(player.strategy))} is your own Python "
                "function, and a page never carries anyone's code. "
                'Use a built-in bot, such as mw.Bot("expert").'
            )


def traits(screen: Screen) -> Plain:
    """All that the widget's front end reads."""
    text = screen.text() | catalogue(screen.settings["language"], ["page"])
    return {**screen.settings, "_view": screen.view(), "_text": text, "_kept": screen.kept()}


class Host:
    """Answers the page's requests. Both they and the replies are JSON text."""

    def __init__(self, origin: str) -> None:
        module, name, self._snapshot = json.loads(origin)
        self._type: type[Screen] = getattr(import_module(module), name)
        self.screen = self._type.restored(self._snapshot)
        self._begin()
        self._known: dict[str, str] = {}  # the page's copy of each trait

    def answer(self, request: str) -> str:
        """Carry out a request, and reply with the traits that changed."""
        asked = json.loads(request)
        reply: Plain = {}
        if "start" in asked:
            reply = self._start(**asked["start"])
        elif "set" in asked:
            reply = self._set(asked["set"])
        elif "send" in asked:
            reply = {"_ack": self.screen.receive(asked["send"])}
        else:
            reply = {"_link": self._link()}
        for name, value in traits(self.screen).items():
            text = json.dumps(value)
            if self._known.get(name) != text:
                self._known[name], reply[name] = text, value
        return json.dumps(reply)

    def _begin(self) -> None:
        """Note the position that this page hands out, which a link to the same deal keeps."""
        table = table_of(self.screen)
        self._handed_out = table and table.game.copy()

    def _start(self, key: str, fragment: str, kept: Any) -> Plain:
        """Follow the link, then go on with the game that the browser kept for it."""
        errors = []
        try:
            self.screen = self._linked(fragment)
        except Exception as error:  # a link may hold anything at all
            why = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
            errors.append(f"This link cannot be used: {why}. Ask for the link again.")
        self._begin()
        screen = self.screen
        if isinstance(screen, GameScreen | LauncherScreen):
            screen.id = screen.key = key
            if kept is not None:
                if isinstance(screen, LauncherScreen):
                    screen.playing = False  # it resumes from its title page
                resume = {"type": "resume", "kept": kept, "revision": screen.revision}
                errors += filter(None, [screen.receive(resume).get("error")])
        return {"_ack": {"id": None, "error": " ".join(errors)}} if errors else {}

    def _set(self, settings: Plain) -> Plain:
        self._known |= {name: json.dumps(value) for name, value in settings.items()}
        try:
            self.screen.configure(**settings)
        except (TypeError, ValueError) as error:
            return {"_ack": {"id": None, "error": str(error)}}
        return {}

    def _link(self) -> str:
        """The fragment that gives this set-up and deal from its start, with no answers."""
        twin = self._type.restored(self.screen.snapshot())
        if isinstance(twin, LauncherScreen) and not twin.playing:
            twin.table = None
        if table := table_of(twin):
            start, first = _dealt(table.game, table.game.seed), self._handed_out
            if first and records.to_text(_dealt(first, first.seed)) == records.to_text(start):
                start = first.copy()
            table.show(start)
        record = {"version": LINK_VERSION, "kind": twin.kind, **twin.snapshot()}
        packed = zlib.compress(json.dumps(record, separators=(",", ":")).encode(), 9)
        return f"setup={urlsafe_b64encode(packed).decode().rstrip('=')}"

    def _linked(self, fragment: str) -> Screen:
        fields = dict(parse_qsl(fragment))
        screen = self._type.restored(self._snapshot)
        if "setup" in fields:
            record = _unpacked(fields["setup"])
            if record["kind"] != screen.kind:
                raise ValueError(f"it was made by another kind of page, {brief(record['kind'])}")
            screen = self._type.restored(record)
            refuse_own_strategies(screen)
        if "seed" in fields:
            _reseed(screen, fields["seed"])
        traits(screen)  # a screen that cannot be drawn is refused now
        return screen


def _unpacked(packed: str) -> Plain:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(f"{packed}=="), records.MAX_BYTES)
        record = json.loads(text) if unpacker.eof else None
    except (zlib.error, ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise ValueError("it is cut short, damaged or too large")
    if integer(record["version"], "its version") > LINK_VERSION:
        raise ValueError("it was made by a newer page than this one")
    return record


def _dealt(game: Game[Any], seed: int) -> Game[Any]:
    """The same set-up, prepared cards included, before its first move."""
    return game._from_setup(game.players, seed, game._first, game._setup)


def _reseed(screen: Screen, typed: str) -> None:
    seed = checked_seed(int(typed) if typed.removeprefix("-").isdecimal() else typed)
    if table := table_of(screen):
        table.show(_dealt(table.game, seed))
    if isinstance(screen, LauncherScreen):
        screen.seed, screen.choices = seed, {**screen.choices, "seed": ""}
    elif "seed" in screen.options:
        screen.configure(seed=seed)
