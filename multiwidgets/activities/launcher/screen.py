"""The launcher's screen: a title page, and the game or the practice that it started."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, Self

from multiwidgets.activities.practice.screen import PracticeScreen, PracticeState
from multiwidgets.common.checks import cause_of, flag, one_of, short_repr
from multiwidgets.engine.game import Game
from multiwidgets.engine.luck import Luck, checked_seed
from multiwidgets.engine.players import BUILT_IN, LEVELS
from multiwidgets.games.registry import CLASSES, GAMES, definition_of
from multiwidgets.learning.answer_csv import Answer
from multiwidgets.screens.container import Container
from multiwidgets.screens.game import GameScreen, GameState
from multiwidgets.screens.game_notes import game_in, notes_of
from multiwidgets.screens.screen import AnswersById, Screen, ScreenProgress, Spec, Stale, State
from multiwidgets.screens.text import LANGUAGES, catalogue, phrase
from multiwidgets.screens.viewer import AUTHOR, Occupant, Viewer

from .choices import NEW_PLAYER, Choices, checked_choices, for_one_pupil
from .python_line import python_line
from .recipe import Recipe, recipe
from .view import GameOffer, LauncherView, Offered, TitleView

Showing = Literal["title", "game", "practice"]

_PRACTICE = 0  # its number as a part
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


class LauncherSpec(Spec):
    """`luck` is the seed of the next game. `parts` has the game in hand, if there is one."""

    choices: Choices
    playing: bool
    parts: list[Spec]
    startedWith: Choices | None


class LauncherState(State):
    """`startedWith` has the choices behind the `game` in hand. Undo can bring back one `before`."""

    showing: Showing
    game: GameState | None
    startedWith: Choices | None
    choices: NotRequired[Choices]
    seed: NotRequired[str]
    practice: NotRequired[PracticeState]
    before: NotRequired[tuple[GameState, Choices | None] | None]


class LauncherScreen(Container):
    kind = "launcher"
    sections = ("game", "launcher")
    has_work = has_links = True
    teachers_only = ("open",)

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.choices = checked_choices({})
        self.seed = checked_seed(None)  # of the next game, unless one is typed
        self.in_hand: GameScreen[Any] | None = None
        self.showing: Showing = "title"
        self._started_with: Choices | None = None
        self._set_aside: tuple[GameScreen[Any], GameState, Choices | None] | None = None
        self._game_number = self._game_work = 0  # its number as a part, and its `work_number`
        self._practice = PracticeScreen()
        self.add_part(self._practice)
        self._practice.log.join(self.log, None)

    def show(self, game: Game[Any]) -> None:
        """Play a game from elsewhere. People named on the title page keep their settings."""
        screen_type = self.screen_for(game)
        people = [player for player in self.choices["players"] if not player["bot"]]
        known: dict[str, Mapping[str, object]] = {one["name"].strip(): one for one in people}
        settings = {
            setting: {name: known[name][setting] for name in game.names if name in known}
            for setting in screen_type.per_player()
            if notes_of(game).saved_settings is None
        }
        self._put_in_hand(screen_type(game, **settings), None)

    @staticmethod
    def screen_for(game: object) -> type[GameScreen[Any]]:
        if definition := definition_of(game):
            return definition.screen
        if isinstance(game, Game):
            raise TypeError(f"{game.title} has no screen: play it in cells, and print it.")
        raise TypeError(
            f"The launcher shows a game, such as mw.ISeeGame(), not {short_repr(game)}."
        )

    def _put_in_hand(self, screen: GameScreen[Any], choices: Choices | None) -> None:
        if self.in_hand:
            if self.in_hand.game.history:
                self._set_aside = self.in_hand, self.in_hand.state(), self._started_with
            self.remove_part(self._game_number)
        screen.configure(language=self.language)
        screen.log.join(self.log, None)
        self._game_number, self._game_work = self.add_part(screen), screen.work_number
        self.in_hand, self.showing, self._started_with = screen, "game", choices
        self.work_number += 1
        # It follows from the last, so that a class that shares one seed stays level.
        self.seed = Luck(screen.game.seed, "next launch").below(10**9)

    def close(self) -> None:
        if self.in_hand:
            self.in_hand.close()

    # The parts.

    def parts_shown(self) -> list[int]:
        return {"title": [], "game": [self._game_number], "practice": [_PRACTICE]}[self.showing]

    def part_view(self, part: Screen, viewer: Viewer) -> Mapping[str, object]:
        view = {**part.view(viewer), "mayLeave": True}
        if part is self.in_hand and self._set_aside and view["review"] is None:
            view["mayUndo"] = True
        return view

    def route(self, part: Screen, intent: str) -> Screen:
        """Any game can be opened from another's menu, and undo leads back to the last."""
        undoes_start = intent == "undo" and self._set_aside and self._is_as_started()
        return self if intent in ("leave", "open") or undoes_start else part

    def _is_as_started(self) -> bool:
        return bool(self.in_hand and self.in_hand.untouched and not self.in_hand.replaced_a_game)

    def after_part(self) -> None:
        if self.in_hand and self.in_hand.work_number != self._game_work:
            self._game_work = self.in_hand.work_number
            self.work_number += 1

    def kinds_inside(self, *, later: bool = False) -> set[str]:
        shown = {self.parts[number].kind for number in self.parts_shown()}
        return {*GAMES, self._practice.kind} if later else shown

    # The view.

    def view(self, viewer: Viewer = AUTHOR) -> LauncherView:
        title = self._title_page(viewer) if self.showing == "title" else None
        return LauncherView(revision=self.revision, title=title)

    def progress(self, viewer: Viewer = AUTHOR) -> ScreenProgress:
        part = self._practice if self.showing == "practice" and viewer.is_pupil else self.in_hand
        return part.progress(viewer)._replace(title=part.title) if part else ScreenProgress()

    def _recipe(self, choices: Choices) -> Recipe:
        return recipe(choices, self.seed, self.language)

    def _title_page(self, viewer: Viewer) -> TitleView:
        wanted, problem, hides_code = self._recipe(self.choices), None, viewer.is_pupil
        try:
            wanted.screen()
        except (TypeError, ValueError) as error:
            # The phrase says what to press, where the error says what to pass.
            key, most = cause_of(error) or "other", wanted.game.screen.game_type.most_players
            problem = phrase(f"launcher.cannot.{key}", n=most, why=str(error))
        line = self._line_of(self.in_hand.game) if self.in_hand and not hides_code else None
        return TitleView(
            offered=_OFFERED,
            choices=self.choices,
            seed="" if hides_code else str(self.seed),
            line=None if problem or hides_code else python_line(wanted),
            problem=problem,
            inHand={"line": line} if self.in_hand else None,
        )

    def _line_of(self, game: Game[Any]) -> str | None:
        """Return None unless the line makes this game: one opened since may differ."""
        if self._started_with is None:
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
        poster = {"practice.title": practice["title"], "practice.about": practice["practice.about"]}
        return super().text() | titles | poster

    # Spec and state.

    def spec(self, *, played: bool = True) -> LauncherSpec:
        is_playing = self.showing == "game"
        game = self.in_hand if played or is_playing else None
        return {
            **super().spec(),
            "luck": self.seed,
            "choices": self.choices,
            "playing": is_playing,
            "parts": [game.spec(played=played)] if game else [],
            "startedWith": self._started_with if game else None,
        }

    @classmethod
    def from_spec(cls, spec: LauncherSpec) -> Self:
        screen, seed = cls(**spec["settings"]), {"seed": spec["seed"]} if "seed" in spec else {}
        for game in spec["parts"][:1]:
            screen_type = GAMES[one_of(game["kind"], "The game", GAMES)].screen
            part = screen_type.from_spec({**game, **seed})  # type: ignore[typeddict-item]
            screen._put_in_hand(part, _choices_or_none(spec["startedWith"]))
        screen.choices = checked_choices({**spec["choices"], **dict.fromkeys(seed, "")})
        screen.seed = checked_seed(seed.get("seed", spec.get("luck")))
        screen.showing = "game" if flag(spec["playing"], "playing") and screen.in_hand else "title"
        return screen

    def state(self) -> LauncherState:
        return {
            **super().state(),
            "showing": self.showing,
            "game": self.in_hand.state() if self.in_hand else None,
            "startedWith": self._started_with,
            "choices": self.choices,
            "seed": str(self.seed),
            "practice": self._practice.state(),
            "before": self._set_aside[1:] if self._set_aside else None,
        }

    def restore(self, state: LauncherState, answers: AnswersById) -> None:
        super().restore(state, answers)
        started_with = _choices_or_none(state["startedWith"])
        if game := state["game"]:
            # The game that was handed out knows where a link to it starts.
            is_alike = self.in_hand and self.in_hand.kind == game["kind"] and self._is_as_started()
            screen = self.in_hand if self.in_hand and is_alike else _new_screen(game)
            screen.restore(game, answers)
            self._put_in_hand(screen, started_with)
        self._set_aside = None
        if before := state.get("before"):
            earlier = _new_screen(before[0])
            earlier.restore(before[0], answers)
            self._set_aside = earlier, before[0], _choices_or_none(before[1])
        if practice := state.get("practice"):
            if all(one in answers for one in practice["answers"]):
                self._practice.restore(practice, answers)
            else:  # The round comes back with the child's own town.
                self._practice.hand_to(practice["player"])
        self.choices = checked_choices(state.get("choices") or started_with or self.choices)
        self.seed = checked_seed(int(state.get("seed", self.seed)))
        shown = state["showing"]
        self.showing = shown if shown == "practice" or (shown == "game" and game) else "title"

    # Who is playing.

    def people(self) -> list[str]:
        if self.in_hand:
            return self.in_hand.people()
        return [player["name"] for player in self.choices["players"] if not player["bot"]]

    def rename(self, names: Sequence[str]) -> None:
        if self.in_hand:
            self.in_hand.rename(names)
        self._practice.rename(names)
        self.choices = checked_choices(self.choices)  # a copy
        people = [player for player in self.choices["players"] if not player["bot"]]
        for player, name in zip(people, names, strict=False):
            player["name"] = name

    def keeps(self, answer: Answer) -> bool:
        """Practice is kept under each child's own name, whoever plays the game."""
        return answer.game != self._practice.kind

    def seat(self, pupils: Sequence[Occupant]) -> None:
        for part in self.parts.values():
            part.seat(pupils)
        self.choices = for_one_pupil(self.choices, pupils[0].name)

    # Intents.

    def needs_revision(self, intent: str) -> bool:
        return intent == "start"

    def on_choose(self, choices: Choices, viewer: Viewer) -> None:
        choices = checked_choices(choices)
        self.choices = for_one_pupil(choices, viewer.name) if viewer.is_pupil else choices

    def on_language(self, language: str) -> None:
        self.configure(language=language)

    def on_start(self, choices: Choices, viewer: Viewer) -> None:
        if self.showing != "title":
            raise Stale
        self.on_choose(choices, viewer)
        self._put_in_hand(self._recipe(self.choices).screen(), self.choices)

    def on_open(self, text: str) -> None:
        self.show(game_in(text, CLASSES))

    def on_undo(self) -> None:
        """Take back the start of a game that took the place of another."""
        if not (self._set_aside and self._is_as_started()):
            raise Stale
        earlier, _, choices = self._set_aside
        screen = type(earlier)(earlier.game, **earlier.settings)
        screen.log.run, screen.log.round = earlier.log.run, earlier.log.round
        screen.log.restore(earlier.log.own)
        self._put_in_hand(screen, choices)
        self._set_aside = None

    def on_practise(self, viewer: Viewer) -> None:
        """On a page, another child may have typed their name over that of the first."""
        typed = [one["name"].strip() for one in self.choices["players"] if not one["bot"]]
        if viewer.name and not viewer.is_pupil and any(typed):
            self._practice.rename([name for name in typed if name])
        self.showing = "practice"

    def on_back(self) -> None:
        """Turn back to the game in hand."""
        self.showing = "game" if self.in_hand else "title"

    def on_leave(self) -> None:
        """Turn to the title page."""
        self.showing = "title"


def _choices_or_none(choices: Any) -> Choices | None:
    return checked_choices(choices) if choices else None


def _new_screen(state: GameState) -> GameScreen[Any]:
    screen_type = GAMES[one_of(state["kind"], "The game", GAMES)].screen
    return screen_type(screen_type.game_type())
