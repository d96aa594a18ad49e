"""The launcher's screen: a title page, and the game or the practice that it started."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from multiwidgets.activities.practice.screen import PracticeScreen
from multiwidgets.common.checks import cause_of, flag, short_repr
from multiwidgets.engine.game import Game
from multiwidgets.engine.luck import Luck, checked_seed
from multiwidgets.engine.players import BUILT_IN, LEVELS
from multiwidgets.games.registry import CLASSES, GAMES, definition_of
from multiwidgets.learning.answers import Answers
from multiwidgets.screens.game import GameScreen
from multiwidgets.screens.game_work import game_in, kept_game, saved_with
from multiwidgets.screens.keeping import Kept, KeptScreen, Work
from multiwidgets.screens.screen import Message, Screen, Snapshot, Stale, field_of
from multiwidgets.screens.text import LANGUAGES, catalogue, phrase

from .choices import NEW_PLAYER, Choices, checked_choices, for_one_pupil
from .python_line import python_line
from .recipe import Recipe, recipe
from .view import GameOffer, LauncherGame, LauncherPractice, LauncherTitle, Offered, TitleView

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene

_REPLACING = ("start", "resume", "undo")  # each may put another game in hand
_OFFERED = Offered(
    games={
        kind: GameOffer(
            mostPlayers=game.screen.game_type.most_players,
            ticks=game.options.ticks,
            menus=game.options.menus,
            botsHaveLevels=game.options.bots_have_levels,
        )
        for kind, game in GAMES.items()
    },
    bots=BUILT_IN,
    levels=LEVELS,
    languages=LANGUAGES,
    player=NEW_PLAYER,
)


class LauncherScreen(KeptScreen):
    kind = "launcher"
    sections = ("game", "launcher")
    teachers_only = ("open",)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.choices = checked_choices({})
        self.seed = checked_seed(None)  # of the next game, unless one is typed
        self.in_hand: GameScreen[Any] | None = None
        self.playing = False
        self._started_with: Choices | None = None  # the choices behind the game in hand
        self._set_aside: tuple[GameScreen[Any], Choices | None] | None = None  # for undo
        self._turns = 0  # of the page, and the revisions of earlier games
        self._practice = PracticeScreen(language=self.language)
        self._practising = False

    @property
    def revision(self) -> int:
        in_hand = self.in_hand.revision if self.in_hand else 0
        return self._turns + in_hand + self._practice.revision - 1

    def configure(self, **changes: Any) -> None:
        super().configure(**changes)
        self._practice.configure(language=self.language)
        if self.in_hand:
            self.in_hand.configure(language=self.language)

    def show(self, game: Game[Any]) -> None:
        """Play a game from elsewhere. People named on the title page keep their settings."""
        screen_type = self.screen_for(game)
        people = [player for player in self.choices["players"] if not player["bot"]]
        known: dict[str, Mapping[str, object]] = {one["name"].strip(): one for one in people}
        settings = {
            setting: {name: known[name][setting] for name in game.names if name in known}
            for setting in screen_type.per_player()
            if game not in saved_with
        }
        self._seat(screen_type(game, **settings), None)

    @staticmethod
    def screen_for(game: object) -> type[GameScreen[Any]]:
        if definition := definition_of(game):
            return definition.screen
        if isinstance(game, Game):
            raise TypeError(f"{game.title} has no screen: play it in cells, and print it.")
        raise TypeError(
            f"The launcher shows a game, such as mw.ISeeGame(), not {short_repr(game)}."
        )

    def _seat(self, screen: GameScreen[Any], choices: Choices | None) -> None:
        self._turns += 1 + (self.in_hand.revision if self.in_hand else 0)
        self._practising = False
        if self.in_hand and self.in_hand.game.history:
            self._set_aside = self.in_hand, self._started_with
        if self.in_hand:
            self.in_hand.close()
        screen.use_log(self.log)
        screen.in_class = self.in_class
        screen.notify = lambda: self.notify()
        screen.configure(language=self.language)
        self.in_hand, self.playing, self._started_with = screen, True, choices
        # It follows from the last, so that a class that shares one seed stays level.
        self.seed = Luck(screen.game.seed, "next launch").below(10**9)

    def _recipe(self, choices: Choices) -> Recipe:
        return recipe(choices, self.seed, self.language)

    # The view.

    def view(self) -> LauncherTitle | LauncherGame | LauncherPractice:
        if self._practising:
            return {"revision": self.revision, "practice": self._practice.view()}
        if self.in_hand and self.playing:
            game = self.in_hand.view()
            game["mayUndo"] |= self._set_aside is not None and game["review"] is None
            return {"revision": self.revision, "turns": self._turns, "game": game}
        return {"revision": self.revision, "title": self._title_page()}

    def _title_page(self) -> TitleView:
        wanted, problem = self._recipe(self.choices), None
        try:
            wanted.screen()
        except (TypeError, ValueError) as error:
            # The phrase says what to press, where the error says what to pass.
            key, most = cause_of(error) or "other", wanted.game.screen.game_type.most_players
            problem = phrase(f"launcher.cannot.{key}", n=most, why=str(error))
        return TitleView(
            offered=_OFFERED,
            choices=self.choices,
            seed="" if self.in_class else str(self.seed),
            line=None if problem or self.in_class else python_line(wanted),
            problem=problem,
            inHand={"line": self._line_of(self.in_hand.game)} if self.in_hand else None,
        )

    def _line_of(self, game: Game[Any]) -> str | None:
        """None unless it makes this game: one opened since, or kept long ago, may differ."""
        if self._started_with is None or self.in_class:
            return None
        # A rematch has another seed and starter, and the people may have been renamed.
        now: Choices = {**self._started_with, "seed": str(game.seed), "first": game.first}
        wanted = self._recipe(now)._replace(players=list(game.players))
        try:
            made = wanted.screen().game
        except (TypeError, ValueError):
            return None
        return python_line(wanted) if made.setup == game.setup else None

    def text(self) -> dict[str, str]:
        titles = {f"launcher.{kind}": catalogue(self.language, [kind])["title"] for kind in GAMES}
        practice = self._practice.text()
        titles |= {key: practice[key] for key in ("practice.title", "practice.about")}
        playing = self.in_hand.text() if self.in_hand and self.playing else {}
        return super().text() | titles | (practice if self._practising else playing)

    def scene(self) -> "Scene":
        from multiwidgets.screens.pictures.words import Words

        from .pictures import title_scene

        if self._practising:
            return self._practice.scene()
        if self.in_hand and self.playing:
            return self.in_hand.scene()
        return title_scene(self._title_page(), Words(self))

    def kept(self) -> Kept:
        """A child's town is kept as it is anywhere else, apart from the game in hand."""
        is_town = self._practising or (self._practice.given and not self.in_hand)
        return self._practice.kept() if is_town else super().kept()

    def work(self) -> Work:
        if self.in_hand is None:
            return Work(kind=self.kind, names=(), moves=0, game="")
        return {**self.in_hand.work(), "choices": self._started_with}

    def take_up(self, kept: Kept, answers: Answers) -> None:
        self._go_on_with(kept_game(kept, answers, CLASSES), kept)

    def _go_on_with(self, game: Game[Any], stored: Mapping[str, Any]) -> None:
        """Go on with a game, under the settings and choices that were stored beside it."""
        choices = checked_choices(stored["choices"]) if stored.get("choices") else None
        screen = self.screen_for(game)(game, **stored.get("settings", {}))
        self.configure(language=screen.language)
        self._seat(screen, choices)
        self.choices = choices or self.choices

    def close(self) -> None:
        if self.in_hand:
            self.in_hand.close()
        super().close()

    # For an exported page.

    def snapshot(self) -> Snapshot:
        return super().snapshot() | {
            "choices": self.choices,
            "seed": self.seed,
            "playing": self.playing,
            "table": self.in_hand and {**self.in_hand.snapshot(), "choices": self._started_with},
        }

    @classmethod
    def restored(cls, snapshot: Snapshot) -> Self:
        screen = super().restored(snapshot)
        if in_hand := snapshot["table"]:
            screen._go_on_with(game_in(in_hand["game"], CLASSES), in_hand)
        screen.choices = checked_choices(snapshot["choices"])
        screen.seed = checked_seed(snapshot["seed"])
        screen.playing = flag(snapshot["playing"], "playing") and bool(in_hand)
        return screen

    def check_portable(self) -> None:
        if self.in_hand:
            self.in_hand.check_portable()

    def reseed(self, seed: int) -> None:
        if self.in_hand:
            self.in_hand.reseed(seed)
        self.seed, self.choices = seed, {**self.choices, "seed": ""}

    def rewind(self, handed_out: Screen) -> None:
        if not self.playing:
            self.in_hand = None
        if self.in_hand and isinstance(handed_out, LauncherScreen):
            self.in_hand.rewind(handed_out.in_hand)

    def people(self) -> list[str]:
        if self.in_hand and self.playing:
            return self.in_hand.people()
        return [player["name"] for player in self.choices["players"] if not player["bot"]]

    def rename(self, names: Sequence[str]) -> None:
        if self.in_hand and self.playing:
            self.in_hand.rename(names)
        self.choices = checked_choices(self.choices)  # a copy
        people = [player for player in self.choices["players"] if not player["bot"]]
        for player, name in zip(people, names, strict=False):
            player["name"] = name

    def enrol(self, name: str, earlier: Answers) -> None:
        for screen in filter(None, (self._practice, self.in_hand)):
            screen.enrol(name, earlier)
        super().enrol(name, earlier)
        self.on_choose(self.choices)

    # Intents. Those that it does not know are for the game in hand.

    def handle(self, intent: object, message: Message) -> None:
        if intent in _REPLACING and field_of(message, "revision") != self.revision:
            raise Stale
        if self._practising and intent in list(self._practice.intents):
            return self._pass_to_practice(intent, message)
        if self.in_hand is None or intent in list(self.intents):
            return super().handle(intent, message)
        if not self.playing:
            raise Stale
        revision = self.in_hand.revision if message.get("revision") == self.revision else None
        self.in_hand.handle(intent, {**message, "revision": revision})

    def _pass_to_practice(self, intent: object, message: Message) -> None:
        revision = self._practice.revision if message.get("revision") == self.revision else None
        self._practice.handle(intent, {**message, "revision": revision})
        self.log.merge(Answers(self._practice.given[-1:]))

    def on_practise(self) -> None:
        """Turn to Practice. A page has asked already who is playing."""
        if self.who and not self._practice.player:
            self._practice.rename(self.who)
        self.playing, self._practising = False, True
        self._turns += 1

    def on_choose(self, choices: Choices) -> None:
        self.choices = checked_choices(choices)
        if self.in_class and self.who:
            self.choices = for_one_pupil(self.choices, self.who[0])

    def on_language(self, language: str) -> None:
        self.configure(language=language)

    def on_start(self, choices: Choices) -> None:
        if self.playing:
            raise Stale
        self.on_choose(choices)
        self._seat(self._recipe(self.choices).screen(), self.choices)

    def on_open(self, text: str) -> None:
        self.show(game_in(text, CLASSES))

    def on_undo(self) -> None:
        """Take back a move, or else the start of a game that took the place of another."""
        if not (self.in_hand and self.playing):
            raise Stale
        if self._set_aside and self.in_hand.untouched and not self.in_hand.replaced_a_game:
            earlier, choices = self._set_aside
            self._seat(type(earlier)(earlier.game, **earlier.settings), choices)
            self._set_aside = None
        else:
            self.in_hand.handle("undo", {"revision": self.in_hand.revision})

    def on_page(self, playing: bool) -> None:
        """Turn to the title page, or back to the game in hand."""
        self.playing = flag(playing, "playing") and self.in_hand is not None
        self._practising = False
        self._turns += 1
