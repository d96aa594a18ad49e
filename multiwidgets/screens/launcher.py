"""The launcher's screen: a title page, and the screen of the game that it started."""

from typing import Any, Self

from ..engine.checks import brief, flag
from ..engine.game import Game
from ..engine.luck import Luck, checked_seed
from ..engine.players import BUILT_IN, LEVELS
from ..games import from_text
from . import keeping
from .choices import (
    LAYOUTS,
    MOST_PLAYERS,
    NEW_PLAYER,
    OWN_SETTINGS,
    SCREENS,
    Recipe,
    checked_choices,
    reason,
    recipe,
)
from .game import GameScreen
from .logbook import Logbook, new_id
from .screen import Intent, Plain, Screen, Stale
from .text import LANGUAGES, catalogue

_OFFERED = {
    "games": MOST_PLAYERS,
    "bots": BUILT_IN,
    "levels": LEVELS,
    "layouts": LAYOUTS,
    "languages": LANGUAGES,
    "player": NEW_PLAYER,
}


class LauncherScreen(Screen):
    kind = "launcher"
    sections = ("game", "launcher")

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.choices = checked_choices({})
        self.seed = checked_seed(None)  # of the next game, unless one is typed
        self.table: GameScreen[Any] | None = None  # the game in hand
        self.playing = False
        self.log = Logbook()
        self.id, self.key = new_id(), keeping.key_for(self.kind)
        self._started_with: Plain | None = None  # the choices behind the game in hand
        self._turns = 0  # of the page, and the revisions of earlier games

    @property
    def revision(self) -> int:
        return self._turns + (self.table.revision if self.table else 0)

    def configure(self, **changes: Any) -> None:
        super().configure(**changes)
        if self.table:
            self.table.configure(language=self.settings["language"])

    def show(self, game: Game[Any]) -> None:
        """Play a game from elsewhere. People named on the title page keep their settings."""
        screen_type = self.screen_for(game)
        people = [player for player in self.choices["players"] if not player["bot"]]
        known = {one["name"].strip(): one for one in people if one["name"].strip() in game.names}
        settings = {
            setting: {name: player[setting] for name, player in known.items()}
            for setting in OWN_SETTINGS
            if setting in screen_type.options
        }
        self._seat(screen_type(game, **settings), None)

    @staticmethod
    def screen_for(game: Any) -> type[GameScreen[Any]]:
        if not isinstance(game, Game):
            raise TypeError(f"The launcher shows a game, such as mw.ISeeGame(), not {brief(game)}.")
        return SCREENS[game._kind]

    def _seat(self, table: GameScreen[Any], choices: Plain | None) -> None:
        self._turns = self.revision + 1
        if self.table:
            self.table.close()
        self.log.close_question()
        table.log, table.notify = self.log, lambda: self.notify()
        table.configure(language=self.settings["language"])
        self.table, self.playing, self._started_with = table, True, choices
        # It follows from the last, so that a class that shares one seed stays level.
        self.seed = Luck(table.game.seed, "next launch").below(10**9)

    def _recipe(self, choices: Plain) -> Recipe:
        return recipe(choices, self.seed, self.settings["language"])

    # The view.

    def view(self) -> Plain:
        if self.table and self.playing:
            return {"revision": self.revision, "turns": self._turns, "game": self.table.view()}
        return {"revision": self.revision, "title": self._title_page()}

    def _title_page(self) -> Plain:
        wanted, problem = self._recipe(self.choices), None
        try:
            wanted.screen()
        except (TypeError, ValueError) as error:
            problem = reason(error, wanted.kind)
        return {
            "offered": _OFFERED,
            "choices": self.choices,
            "seed": str(self.seed),
            "line": None if problem else wanted.line(),
            "problem": problem,
            "inHand": self.table and {"line": self._line_of(self.table.game)},
        }

    def _line_of(self, game: Game[Any]) -> str | None:
        if self._started_with is None:
            return None
        # A rematch has another seed and starter.
        now = {**self._started_with, "seed": str(game.seed), "first": game._first}
        return self._recipe(now).line()

    def text(self) -> dict[str, str]:
        language = self.settings["language"]
        titles = {f"launcher.{kind}": catalogue(language, [kind])["title"] for kind in SCREENS}
        return super().text() | titles | (self.table.text() if self.table and self.playing else {})

    def kept(self) -> Plain:
        if self.table is None:
            return keeping.blank(self.key, self.id)
        entry = keeping.entry(self.key, self.id, self.table.game, self.log.answers)
        return {**entry, "settings": dict(self.table.settings), "choices": self._started_with}

    def picture(self) -> Plain:
        return self.table.picture() if self.table and self.playing else super().picture()

    def snapshot(self) -> Plain:
        held = self.table and {**self.table.snapshot(), "choices": self._started_with}
        own = {"choices": self.choices, "seed": self.seed, "playing": self.playing, "table": held}
        return super().snapshot() | own

    @classmethod
    def restored(cls, snapshot: Plain) -> Self:
        screen = super().restored(snapshot)
        if held := snapshot["table"]:
            screen._take_up(from_text(held["game"]), held)
        screen.choices = checked_choices(snapshot["choices"])
        screen.seed = checked_seed(snapshot["seed"])
        screen.playing = flag(snapshot["playing"], "playing") and bool(held)
        return screen

    def _take_up(self, game: Game[Any], held: Plain) -> None:
        """Go on with a game, under the settings and choices that were stored beside it."""
        choices = checked_choices(held["choices"]) if held.get("choices") else None
        table = self.screen_for(game)(game, **held.get("settings", {}))
        self.configure(language=table.settings["language"])
        self._seat(table, choices)
        self.choices = choices or self.choices

    def close(self) -> None:
        if self.table:
            self.table.close()
        super().close()

    # Intents.

    def handle(self, intent: Intent) -> None:
        if self.table is None or hasattr(self, f"on_{intent['type']}"):
            return super().handle(intent)
        if not self.playing:
            raise Stale
        current = intent.get("revision") == self.revision
        self.table.handle(Intent(intent, revision=self.table.revision if current else None))

    def on_choose(self, intent: Intent) -> None:
        self.choices = checked_choices(intent["choices"])

    def on_language(self, intent: Intent) -> None:
        self.configure(language=intent["language"])

    def on_start(self, intent: Intent) -> None:
        self._on_title_page(intent)
        self.on_choose(intent)
        self._seat(self._recipe(self.choices).screen(), self.choices)

    def on_open(self, intent: Intent) -> None:
        self._on_title_page(intent)
        if not isinstance(intent["text"], str):
            raise TypeError(f"A saved game is text, not {brief(intent['text'])}.")
        self.show(from_text(intent["text"]))

    def on_resume(self, intent: Intent) -> None:
        self._on_title_page(intent)
        game, answers = keeping.opened(intent["kept"])
        self._take_up(game, intent["kept"])
        self.log.merge(answers)
        self.id = intent["kept"]["id"]

    def on_page(self, intent: Intent) -> None:
        """Turn to the title page, or back to the game in hand."""
        self.playing = flag(intent["playing"], "playing") and self.table is not None
        self._turns += 1

    def _on_title_page(self, intent: Intent) -> None:
        if self.playing or intent["revision"] != self.revision:
            raise Stale
