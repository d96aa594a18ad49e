"""The screen of any game. Whatever may hang or fail in a student's code is run apart."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Lock
from typing import TYPE_CHECKING, Any

from multiwidgets.common.checks import int_between, short_repr
from multiwidgets.engine.bots import built_in_move
from multiwidgets.engine.game import Game, rolls_of
from multiwidgets.engine.luck import Luck
from multiwidgets.screens.game import GameScreen, checked_hints
from multiwidgets.screens.game_notes import Classes
from multiwidgets.screens.game_view import GameView, Hint, Marks
from multiwidgets.screens.screen import Stale, UserCall
from multiwidgets.screens.settings import PerPlayer
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.viewer import AUTHOR, Viewer

from .faults import fault_in
from .sights import Sight, sight_of, text_of
from .view import AnyPosition, AnyTurn, PlayedMove

if TYPE_CHECKING:
    from multiwidgets.screens.chances import Forecast
    from multiwidgets.screens.review import Reviewer

MOST_SEATS = 6  # There are so many pieces.
_RECENT_MOVES = 5
_MOST_DICE = 6  # of one move, that there is room to show
_KEPT_SIGHTS = 60


class DisplayError(Exception):
    """A move can be made, but a hook that shows its outcome fails."""

    def __init__(self, fault: str, move: Any) -> None:
        super().__init__(fault)
        self.move = move


def _one_hint(value: Any, name: str) -> int:
    return min(checked_hints(value, name), 1)


class PlayScreen(GameScreen[Game[Any]]):
    kind = "anygame"
    sections = ("game", "review", "anygame")
    game_type = Game

    hints = PerPlayer[int](True, _one_hint)

    @classmethod
    def checked_game(cls, game: Any) -> Game[Any]:
        if isinstance(game, type) and issubclass(game, Game):
            raise TypeError(f"Play shows a game, not a class. Add brackets: {game.__name__}().")
        if not isinstance(game, Game):
            raise TypeError(f"Play shows a game, such as Pig(), not {short_repr(game)}.")
        if len(game.players) > MOST_SEATS:
            raise ValueError(f"Play has {MOST_SEATS} seats, and this game has {len(game.players)}.")
        return game

    @classmethod
    def game_classes(cls) -> Classes:
        from multiwidgets.games.registry import CLASSES

        return CLASSES

    def text(self) -> dict[str, str]:
        title = str(self.game.title).replace("{", "(").replace("}", ")")  # or they would be blanks
        return super().text() | {"title": title}

    def begin(self) -> None:
        self._sights: dict[object, Sight] = {}
        self._working = Lock()  # Both of a pair may ask for more of the review.
        self._seat_counts: list[int] = []

    def forget(self) -> None:
        self._advised: str | None = None
        self._needs_stand_in = False

    def seat_counts(self) -> Sequence[int]:
        """A game for two may not say so in `most_players`, so each number is tried.

        It is tried on the deal that a class would get, so a fault in that shows before it is sent.
        """
        if not self._seat_counts:
            game, counts = self.game, {len(self.names)}
            for count in range(1, min(game.most_players, MOST_SEATS) + 1):
                with suppress(Exception):
                    type(game)(count, seed=game.seed, **game.setup)
                    counts.add(count)
            self._seat_counts = sorted(counts)
        return self._seat_counts

    # The view.

    def is_over(self, state: Any) -> bool:
        return self.game.is_over and state is self.game.state

    def own_status(self) -> str | None:
        return self._sight(self.game, len(self.game.history)).status

    def position(self, step: int, reviewing: bool) -> AnyPosition:
        game, sight = self.game, self._sight(self.game, step)
        about = inspect.cleandoc(type(game).__doc__ or "").partition(">>>")[0]
        return AnyPosition(
            picture=sight.picture,
            fields=sight.fields,
            description=sight.description,
            fault=sight.fault,
            recent=[self._played(number) for number in range(step)[-_RECENT_MOVES:]],
            about=[" ".join(lines.split()) for lines in about.split("\n\n") if lines.strip()],
        )

    def _played(self, number: int) -> PlayedMove:
        game, rolls = self.game, rolls_of(self.game, number)
        return PlayedMove(
            seat=int(game.to_move(game.states[number])),
            move=text_of(game.history[number]),
            rolls=rolls if len(rolls) <= _MOST_DICE else [],
        )

    def _sight(self, game: Game[Any], step: int) -> Sight:
        """Return how a position looks. It is kept, since a figure is slow to draw."""
        state = game.states[step]
        key, sights = (step, state, game.names), self._sights
        kept = sights.pop(key, None)
        sight = sights[key] = kept or sight_of(game, state)
        for old in list(sights)[:-_KEPT_SIGHTS]:
            sights.pop(old, None)
        return sight

    def turn(self, viewer: Viewer) -> AnyTurn | None:
        if not self.deciding(viewer):
            return None
        return AnyTurn(moves=list(map(text_of, self.game.legal_moves())))

    def view(self, viewer: Viewer = AUTHOR) -> GameView[object, object]:
        view: GameView[Any, Any] = super().view(viewer)
        state = self.game.states[view["step"]]
        view["player"] = 0 if view["over"] else int(self.game.to_move(state))
        view["unfinished"] = view["unfinished"] and not self.trouble
        if viewer.is_pupil:  # A fault's own words may give away cards, or the seed.
            words = self.text()["fault.tell"]
            view["trouble"] = view["trouble"] and words
            view["position"]["fault"] = view["position"]["fault"] and words
        return view

    def advice(self, seat: int, step: int) -> Hint:
        if self._advised is None:  # after an undo or a reload
            self._advised = ""
            with suppress(Exception):
                self._advised = _expert_move(self.game)
        text = phrase("hint.move", move=self._advised)
        return Hint(cards=(), move=self._advised, text=text) if self._advised else Hint(cards=())

    def written(self, state: Any, move: Any) -> Phrase:
        return phrase("move", move=text_of(move))

    def marks(self, move: Any) -> Marks:
        return Marks(cards=(), move=text_of(move))

    def new_reviewer(self) -> "Reviewer":
        from .judge import AnyReviewer

        return AnyReviewer(self.game, self.written, self.marks)

    def new_forecast(self) -> "Forecast":
        from multiwidgets.screens.chances import Forecast

        from .judge import SolvedChances

        return Forecast(self.game, SolvedChances(self.game))

    # Intents.

    def on_move(self, number: int, viewer: Viewer) -> UserCall:
        """Play one of the turn's moves, by its place among them."""
        self.person(viewer)
        moves = self.game.legal_moves()
        move = moves[int_between(number, "The move's number", 0, len(moves) - 1)]
        return self._moving("A move", viewer, lambda game: move, self._failed)

    def on_bot(self, viewer: Viewer) -> UserCall:
        if self.bot_wait() is None or self.paused:
            raise Stale
        needs_stand_in = self._needs_stand_in

        def choose(game: Game[Any]) -> Any:
            return (self.with_stand_ins(game.copy()) if needs_stand_in else game).bot_move()

        def failed(error: BaseException) -> None:
            if viewer.role == "author" or needs_stand_in:
                return self._failed(error)
            # The class plays on. The fault may be in the rules, so the stand-in runs apart too.
            self._needs_stand_in = True
            self.revision += 1

        return self._moving("A bot", viewer, choose, failed)

    def _moving(
        self,
        what: str,
        viewer: Viewer,
        choose: Callable[[Game[Any]], Any],
        failed: Callable[[BaseException], None],
    ) -> UserCall:
        """Make a move in a copy first, and draw its outcome, so that a fault changes nothing."""

        def rehearse(game: Game[Any]) -> Any:
            move, state = choose(game), game.state
            try:
                game.play(move)
            except Exception as error:
                error.add_note(f"The move was {short_repr(move)}, in {str(state)[:600]}.")
                raise
            if fault := self._sight(game, len(game.history)).fault:
                raise DisplayError(fault, move)  # so that a class's teacher is told
            return move

        def play_if_possible(error: BaseException) -> None:
            return self.play(error.move) if isinstance(error, DisplayError) else failed(error)

        return self.apart(what, viewer, rehearse, self.play, play_if_possible)

    def on_hint(self, seat: int, viewer: Viewer) -> UserCall:
        seat, give = self.person(viewer, seat), super().on_hint

        def advise(move: str) -> None:
            give(seat, viewer)
            self._advised = move

        return self.apart("A hint", viewer, _expert_move, advise, self._failed)

    def on_more(self, viewer: Viewer) -> UserCall:
        work, working = self.slice_of_work(viewer), self._working

        def work_alone() -> None:
            with working:
                work()

        def failed(error: BaseException) -> None:
            self.drop_work()
            self.configure(chances=False)
            self._failed(error)

        return UserCall(
            f"The review or chances of {self.title}", work_alone, lambda _: None, failed
        )

    def on_new(self, first: int | None = None, viewer: Viewer = AUTHOR) -> UserCall:
        """Deal and draw the new game apart first, since another seed may make a hook hang."""
        first = first if first is None else int_between(first, "first", 0, len(self.names) - 1)
        deal = super().on_new

        def rehearse(game: Game[Any]) -> None:
            dealt = self.next_game(game, first)
            sight_of(dealt, dealt.state)

        return self.apart("A new game", viewer, rehearse, lambda _: deal(first), self._failed)

    def on_retry(self) -> None:
        super().on_retry()
        self._sights.clear()  # The hook may have been mended.

    def _failed(self, error: BaseException) -> None:
        notes = getattr(error, "__notes__", ())
        self.trouble = "\n".join([fault_in(self.game, error), *notes])


def _expert_move(game: Game[Any]) -> str:
    return text_of(built_in_move(game, "expert", Luck(game.seed, "hint")))
