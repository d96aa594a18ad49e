"""The screen of a puzzle. It holds a game's own screen, and marks each turn played there."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, Self, TypedDict, cast

from multiwidgets.common.checks import flag, int_between, items, one_of, short_repr
from multiwidgets.engine.game import Game, reseat
from multiwidgets.engine.players import checked_name, unnamed
from multiwidgets.games.puzzler import Goal, Line, Verdict, has_ended_turn
from multiwidgets.games.registry import CLASSES, definition_of
from multiwidgets.games.variant_puzzles import for_variant
from multiwidgets.learning.names import name_key
from multiwidgets.screens.container import Container
from multiwidgets.screens.game import GameScreen, GameState
from multiwidgets.screens.game_specs import fields_of, game_in_fields, record_of
from multiwidgets.screens.screen import (
    AnswersById,
    Asked,
    Screen,
    ScreenProgress,
    Spec,
    Stale,
    State,
)
from multiwidgets.screens.settings import Setting, optional
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.typeset import Formulas, Typeset
from multiwidgets.screens.viewer import AUTHOR, Occupant, Viewer

from .lines import line_at, places_of

MISSES = 2  # before the answer may be shown
MOST_MATCHES = 8
LONGEST = 200  # letters, in a prompt
_MOST_TRIES = 10_000

# A try that is "wrong", or that has "found" one match of several, stays on the board to be seen.
Phase = Literal["trying", "wrong", "found", "solved", "showing", "shown"]


class Find(TypedDict):
    written: str | None  # until it is found or shown
    found: bool


class PuzzleView(TypedDict):
    """`written` and `why` are about the turn on the board. `finds` is for the goal "every"."""

    revision: int
    prompt: str
    phase: Phase
    written: str
    why: Phrase | None
    finds: list[Find]
    mayShow: bool
    typeset: Typeset


class PuzzleSpec(Spec):
    """The `position` is what can be seen of the game. The whole game is in `luck`."""

    position: str
    goal: Any
    prompt: str | None
    typeset: NotRequired[Typeset]


class PuzzleState(State):
    """Each try is a turn, with every move as its place among the legal ones.

    `underWay` has the phase and the board while a turn or the showing of the answer is under way.
    """

    tries: list[list[int]]
    misses: int
    shown: bool
    underWay: NotRequired[tuple[Phase, GameState] | None]


class PuzzleScreen(Container):
    kind = "puzzle"
    sections = ("aloud", "puzzle")
    has_work = True

    player = Setting[str | None](None, optional(lambda value, name: checked_name(value)))

    def __init__(
        self,
        game: Game[Any],
        goal: Goal = "best",
        prompt: str | None = None,
        *,
        formulas: Formulas | None = None,
        **settings: Any,
    ) -> None:
        super().__init__(**settings)
        if (definition := definition_of(game)) is None:
            raise TypeError(
                "A puzzle needs a position in one of the three games, such as "
                f"mw.CircusGame(seed=1) or w.game, not {short_repr(game)}."
            )
        if game.is_over:
            raise ValueError("This game is over, so there is no move to find: undo a move first.")
        if not isinstance(prompt, str | None):
            raise TypeError(f"prompt must be some words in quotes, not {short_repr(prompt)}.")
        if prompt and len(prompt) > LONGEST:
            raise ValueError(f"prompt is too long: the limit is {LONGEST} letters.")
        self.goal, self.prompt = one_of(goal, "goal", ("best", "every")), prompt
        self._formulas = formulas or Formulas()
        self._plain_prompt = self._formulas.plain(prompt or "")
        self._puzzler = definition.puzzler
        self.start = self._puzzler.staged(game)
        people = [
            one if isinstance(one, str) else unnamed(n) for n, one in enumerate(self.start.players)
        ]
        reseat(self.start, people)
        self._seat = self.start.to_move(self.start.state)
        self._matches = self._checked_matches() if goal == "every" else []
        self.board: GameScreen[Any] = definition.screen(
            self.start.copy(), hints=0, language=self.language
        )
        self.add_part(self.board)
        if self.start.state.variant:
            self._puzzler = for_variant(self._puzzler, self.start, self.board.judge)
        self._tries: list[Line] = []
        self._misses = self._rows_read = 0
        self._phase: Phase = "trying"
        self._verdict: Verdict | None = None
        self._seat_player()

    def _checked_matches(self) -> list[Line]:
        matches = list(self._puzzler.matches(self.start.state))
        if not 0 < len(matches) <= MOST_MATCHES:
            raise ValueError(
                f'The goal "every" needs 1 to {MOST_MATCHES} matches that can be built now, and '
                f"this position in {self.start.title} has {len(matches)}. Choose another, or "
                'pass goal="best".'
            )
        return matches

    def configure(self, **changes: Any) -> None:
        super().configure(**changes)
        self._seat_player()

    def _seat_player(self) -> None:
        names = list(self.start.names)
        if player := self.player:
            # If the player already sits elsewhere, the two change places.
            mine = names[self._seat]
            names = [mine if name_key(name) == name_key(player) else name for name in names]
            names[self._seat] = player
        reseat(self.board.game, names)

    @property
    def correct(self) -> bool | None:
        return {"solved": True, "showing": False, "shown": False}.get(self._phase)

    @property
    def _line(self) -> Line:
        """The moves on the board."""
        return tuple(self.board.game.history[len(self.start.history) :])

    @property
    def _found(self) -> list[Line]:
        return [line for line in dict.fromkeys(self._tries) if line in self._matches]

    @property
    def _missing(self) -> list[Line]:
        return [line for line in self._matches if line not in self._tries]

    def _asked(self) -> str:
        return (
            self._plain_prompt or self.text()["task.every" if self._matches else self._puzzler.task]
        )

    def view(self, viewer: Viewer = AUTHOR) -> PuzzleView:
        state, verdict = self.start.state, self._verdict
        finds = [
            Find(written=self._puzzler.written(state, line), found=line in self._tries)
            if line in self._tries or self._phase == "shown"
            else Find(written=None, found=False)
            for line in self._found + self._missing
        ]
        return PuzzleView(
            revision=self.revision,
            prompt=self._asked(),
            phase=self._phase,
            written=verdict.written if verdict else "",
            why=verdict.why if verdict else None,
            finds=finds,
            mayShow=self._misses >= MISSES and self.correct is None,
            typeset=self._formulas.for_view([self.prompt]),
        )

    def part_view(self, part: Screen, viewer: Viewer) -> Mapping[str, object]:
        """The board never plays on, and never announces a winner."""
        board = dict(part.view(viewer)) | {"over": False, "winners": (), "mayUndo": False}
        board["praise"] = []
        if not self._line:  # how the position came about is not the child's doing
            board["position"] = cast(dict[str, object], board["position"]) | {"last": None}
        if self._phase != "trying":
            board |= {"turn": None, "player": self._seat, "status": None}
        return board

    @property
    def title(self) -> str:
        return f"{self.start.title}: {self._asked()}"

    def progress(self, viewer: Viewer = AUTHOR) -> ScreenProgress:
        return ScreenProgress(is_done=self.correct is not None)

    def outline(self) -> list[Asked]:
        return [Asked(self.log.place_of("")["question"], self._asked(), [], None)]

    # Tries.

    def route(self, part: Screen, intent: str) -> Screen | None:
        """Only the game's own moves get through."""
        return part if self._phase == "trying" and intent not in GameScreen.intents else None

    def after_part(self) -> None:
        for row in self.board.log.written[self._rows_read :]:
            if row.kind in ("product", "typed"):  # asked on the way, and the board remembers it
                self.record(**row._asdict() | {"question": ""})
            elif row.kind == "match" and not row.correct:  # the board shows why
                self._log(row.shown, False)
        self._rows_read = len(self.board.log.written)
        if self._phase == "trying" and self._line and has_ended_turn(self.board.game):
            repeated, verdict = self._line in self._found, self._mark()
            if not repeated:
                # One match of several is not yet the puzzle's outcome.
                is_partial = verdict.right and self._missing
                self._log(verdict.written, None if is_partial else verdict.right)

    def _mark(self) -> Verdict:
        line, repeated = self._line, self._line in self._found
        verdict = self._puzzler.verdict(self.start.state, line)
        self._tries.append(line)
        if self._matches:
            right, left = line in self._matches, len(self._missing)
            key = "every.repeated" if repeated else "every.left" if left else "every.all"
            verdict = Verdict(right, phrase(key, n=left), verdict.written)
        self._verdict = verdict
        self._phase = "wrong" if not verdict.right else "found" if self._missing else "solved"
        if not (verdict.right or self._puzzler.leaves_wrong_tries):
            self._take_back()
        self.revision += 1
        return verdict

    def _log(self, written: str, correct: bool | None) -> None:
        self.record(
            self.board.names[self._seat],
            game=self.kind,
            kind="question",
            prompt=self._asked(),
            response=written,
            move=self.log.step,
            correct=correct,
            attempt=self._misses + 1,
        )
        self._misses += correct is False

    def _set_up(self, phase: Phase) -> None:
        self._phase, self._verdict = phase, None
        self._take_back()
        self.revision += 1

    def _take_back(self) -> None:
        for _ in self._line:
            self.board.game.undo()

    def on_again(self) -> None:
        if self._phase not in ("wrong", "found"):
            raise Stale
        self._set_up("trying")

    def on_show(self) -> None:
        if self._misses < MISSES or self.correct is not None:
            raise Stale
        self._set_up("showing")

    def on_show_next(self, revision: int) -> None:
        """One more move of the answer. With `revision`, two views do not make two."""
        if self._phase != "showing" or revision != self.revision:
            raise Stale
        self._show_next()

    def _show_next(self) -> None:
        state = self.start.state
        answer = self._missing[0] if self._matches else self._puzzler.best(state)
        self.board.play(answer[len(self._line)])
        self.revision += 1
        if self._line == answer:
            self._phase, self._verdict = "shown", self._puzzler.verdict(state, answer)
            if self._matches:
                self._verdict = self._verdict._replace(why=phrase("every.shown"))

    # Spec and state.

    def spec(self, *, played: bool = True) -> PuzzleSpec:
        spec: PuzzleSpec = {
            "kind": self.kind,
            "settings": super().spec()["settings"],
            "position": str(self.start),
            "luck": fields_of(self.start),
            "goal": self.goal,
            "prompt": self.prompt,
        }
        return {**spec, "typeset": self._formulas.by_source} if self._formulas.by_source else spec

    @classmethod
    def from_spec(cls, spec: PuzzleSpec) -> Self:
        game = game_in_fields(spec["luck"], CLASSES)
        formulas = Formulas(spec.get("typeset", {}))
        return cls(game, spec["goal"], spec["prompt"], formulas=formulas, **spec["settings"])

    def state(self) -> PuzzleState:
        is_under_way = self._phase in ("trying", "showing") and bool(
            self._tries or self.log.own or self._line
        )
        return {
            **super().state(),
            "tries": [places_of(line, self.start) for line in self._tries],
            "misses": self._misses,
            "shown": self.correct is False,
            "underWay": (self._phase, self._board_state()) if is_under_way else None,
        }

    def _board_state(self) -> GameState:
        """Only the moves are kept of the game, since the cards to come may be dealt anew."""
        return {**self.board.state(), "game": {"line": places_of(self._line, self.start)}}

    def restore(self, state: PuzzleState, answers: AnswersById) -> None:
        super().restore(state, answers)
        stored = items(state["tries"], "tries", _MOST_TRIES)
        self._tries = [line_at(one, self.start, is_whole=True) for one in stored]
        self._misses = int_between(state["misses"], "misses", 0, 10**6)
        self._set_up("showing")  # so that what is replayed is not logged again
        if under_way := state.get("underWay"):
            phase, board = under_way
            for move in line_at(board["game"]["line"], self.start, is_whole=False):
                self.board.play(move)
            self.board.restore({**board, "game": record_of(self.board.game)}, answers)
            self._phase = "showing" if phase == "showing" else "trying"
        elif flag(state["shown"], "shown"):
            while self._phase == "showing":
                self._show_next()
        elif self._tries:
            for move in self._tries.pop():
                self.board.play(move)
            self._mark()
        else:
            self._phase = "trying"

    def people(self) -> list[str]:
        return [self.player or ""]

    def rename(self, names: Sequence[str]) -> None:
        self.configure(player=next(filter(None, names), None))

    def seat(self, pupils: Sequence[Occupant]) -> None:
        """The board keeps its people, since no bot plays on it."""
        self.rename([pupils[0].name])
