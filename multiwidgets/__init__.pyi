# Written by frontend/write_types.py from __init__.py and the widgets. Change those.
# ruff: noqa
# fmt: off
import collections.abc
import datetime
import fractions
import multiwidgets.activities.classroom.widget
import multiwidgets.activities.course.widget
import multiwidgets.activities.editor.widget
import multiwidgets.activities.explorables.area_model.widget
import multiwidgets.activities.explorables.board_designer.widget
import multiwidgets.activities.explorables.building.widget
import multiwidgets.activities.explorables.division.widget
import multiwidgets.activities.explorables.fraction_cards.widget
import multiwidgets.activities.explorables.hops.widget
import multiwidgets.activities.explorables.move_lengths.screen
import multiwidgets.activities.explorables.move_lengths.widget
import multiwidgets.activities.explorables.times_table.widget
import multiwidgets.activities.explorables.windows.widget
import multiwidgets.activities.launcher.widget
import multiwidgets.activities.lesson.widget
import multiwidgets.activities.practice.widget
import multiwidgets.activities.progress.widget
import multiwidgets.activities.puzzle.widget
import multiwidgets.activities.question.widget
import multiwidgets.games.anygame.widget
import multiwidgets.games.circus.widget
import multiwidgets.games.construction.widget
import multiwidgets.games.isee.widget
import multiwidgets.hosts.notebook.widget
import multiwidgets.learning.answer_csv
import os
import traitlets.traitlets
import typing
from ._version import __version__ as __version__
from .activities.explorables.figures import plot_table as plot_table
from .activities.explorables.figures import plot_windows as plot_windows
from .activities.progress.pdfs import report_cards as report_cards
from .activities.progress.pdfs import worksheet as worksheet
from .analysis.chances import best_move as best_move
from .analysis.chances import win_chances as win_chances
from .analysis.distribution import Distribution as Distribution
from .analysis.environment import env as env
from .analysis.simulation import simulate as simulate
from .analysis.simulation import tournament as tournament
from .analysis.solving import solve as solve
from .engine.bots import StrategyError as StrategyError
from .engine.game import Game as Game
from .engine.moves import IllegalMove as IllegalMove
from .engine.moves import Pass as Pass
from .engine.players import Bot as Bot
from .engine.rules import Rules as Rules
from .games.circus.board import Board as Board
from .games.circus.deals import products as products
from .games.circus.game import CircusGame as CircusGame
from .games.circus.journeys import facts_practised as facts_practised
from .games.circus.journeys import game_lengths as game_lengths
from .games.circus.journeys import landing_chances as landing_chances
from .games.circus.rules import CircusState as CircusState
from .games.circus.rules import Move as Move
from .games.construction.game import ConstructionGame as ConstructionGame
from .games.construction.rules import ConstructionState as ConstructionState
from .games.construction.rules import Take as Take
from .games.isee.buildable import chance_buildable as chance_buildable
from .games.isee.game import ISeeGame as ISeeGame
from .games.isee.rules import Claim as Claim
from .games.isee.rules import GiveUp as GiveUp
from .games.isee.rules import ISeeState as ISeeState
from .games.kits import print_kit as print_kit
from .games.multimany.builds import Build as Build
from .games.multimany.builds import solutions as solutions
from .games.registry import load as load
from .games.widgets import review as review
from .learning.reading import read_answers as read_answers

_Gives = typing.TypeVar("_Gives")
_Takes = typing.TypeVar("_Takes")

class _Trait(typing.Generic[_Gives, _Takes]):
    def __get__(self, widget: object, owner: object) -> _Gives: ...
    def __set__(self, widget: object, value: _Takes) -> None: ...

class AreaModel(multiwidgets.activities.explorables.area_model.widget.AreaModel):
    """A building of `a` rows and `b` columns, up to 999×99, with lines to drag through it."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    a: int
    b: int
    a_parts: _Trait[tuple[int, ...] | None, collections.abc.Iterable[int] | None]
    b_parts: _Trait[tuple[int, ...] | None, collections.abc.Iterable[int] | None]
    method: _Trait[str, typing.Literal["expanded", "compact"]]
    blocks: bool | None
    show_partials: bool
    show_product: bool
    show_controls: _Trait[bool | tuple[str, ...], bool | collections.abc.Iterable[str]]
    def __init__(
        self,
        a: int = 23,
        b: int = 14,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        a_parts: collections.abc.Iterable[int] | None = None,
        b_parts: collections.abc.Iterable[int] | None = None,
        method: typing.Literal["expanded", "compact"] = 'expanded',
        blocks: bool | None = None,
        show_partials: bool = True,
        show_product: bool = True,
        show_controls: bool | collections.abc.Iterable[str] = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class BoardDesigner(multiwidgets.activities.explorables.board_designer.widget.BoardDesigner):
    """Place stars, four-card spaces and jumps on a track of up to 200, and see how it plays."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    length: int
    stars: _Trait[tuple[int, ...], collections.abc.Iterable[int]]
    four_cards: _Trait[tuple[int, ...], collections.abc.Iterable[int]]
    jumps: _Trait[dict[int, int], collections.abc.Mapping[int, int]]
    ranks: _Trait[tuple[int, ...] | dict[int, int], collections.abc.Iterable[int] | collections.abc.Mapping[int, int]]
    def __init__(
        self,
        board: Board | None = None,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        length: int = 40,
        stars: collections.abc.Iterable[int] = ...,
        four_cards: collections.abc.Iterable[int] = ...,
        jumps: collections.abc.Mapping[int, int] = ...,
        ranks: collections.abc.Iterable[int] | collections.abc.Mapping[int, int] = ...,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Building(multiwidgets.activities.explorables.building.widget.Building):
    """Two striped cards to drag and turn. Windows light up where their stripes cross."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    a: int
    b: int
    crossed: bool
    angle: float | None
    offset: _Trait[tuple[float, float] | None, collections.abc.Iterable[float] | None]
    theme: _Trait[str, typing.Literal["windows", "outfits"]]
    copies: int
    grouping: _Trait[str, typing.Literal["street", "tower", "terrace"]]
    show_factors: bool
    show_windows: bool
    show_product: bool
    show_controls: _Trait[bool | tuple[str, ...], bool | collections.abc.Iterable[str]]
    def __init__(
        self,
        a: int = 3,
        b: int = 4,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        crossed: bool = True,
        angle: float | None = None,
        offset: collections.abc.Iterable[float] | None = None,
        theme: typing.Literal["windows", "outfits"] = 'windows',
        copies: int = 1,
        grouping: typing.Literal["street", "tower", "terrace"] = 'street',
        show_factors: bool = True,
        show_windows: bool = True,
        show_product: bool = True,
        show_controls: bool | collections.abc.Iterable[str] = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Circus(multiwidgets.games.circus.widget.Circus):
    """Multi Circus. Takes CircusGame's keywords, or a game."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    chances: bool
    review_step: int | None
    hints: _Trait[int | list[int] | dict[str, int], int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int]]
    pace: float
    paused: bool
    ask: _Trait[bool | str | None | list[bool | str | None] | dict[str, bool | str | None], bool | str | None | collections.abc.Iterable[bool | str | None] | collections.abc.Mapping[str, bool | str | None]]
    game: CircusGame
    state: _Trait[CircusState, typing.Never]
    def __init__(
        self,
        players: int | collections.abc.Iterable[str | Bot] | CircusGame = 2,
        *,
        seed: int | None = None,
        first: int = 0,
        advanced: bool = False,
        ranks: collections.abc.Iterable[int] | collections.abc.Mapping[int, int] = ...,
        board: Board | None = None,
        fresh_deck: bool = False,
        deal: collections.abc.Iterable[int] = ...,
        positions: collections.abc.Iterable[collections.abc.Iterable[int]] | None = None,
        tables: collections.abc.Iterable[int] | None = None,
        hand: int = 3,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        chances: bool = False,
        review_step: int | None = None,
        hints: int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int] = True,
        pace: float = 1.5,
        paused: bool = False,
        ask: bool | str | None | collections.abc.Iterable[bool | str | None] | collections.abc.Mapping[str, bool | str | None] = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
        game: CircusGame = ...,
    ) -> None: ...

class Classroom(multiwidgets.activities.classroom.widget.Classroom):
    """A live class: pupils open `url` on their own devices, and get whatever you `show`."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    hide_names: bool
    def __init__(
        self,
        pupils: collections.abc.Iterable[str] | str | os.PathLike[str] | None = None,
        folder: str | os.PathLike[str] = 'class',
        host: str | None = None,
        port: int | None = None,
        *,
        columns: collections.abc.Sequence[str] | collections.abc.Sequence[int] | None = None,
        encoding: str | None = None,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        hide_names: bool = False,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Construction(multiwidgets.games.construction.widget.Construction):
    """Major Construction. Takes ConstructionGame's keywords, or a game."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    chances: bool
    review_step: int | None
    hints: _Trait[int | list[int] | dict[str, int], int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int]]
    pace: float
    paused: bool
    game: ConstructionGame
    state: _Trait[ConstructionState, typing.Never]
    def __init__(
        self,
        players: int | collections.abc.Iterable[str | Bot] | ConstructionGame = 2,
        *,
        seed: int | None = None,
        first: int = 0,
        simplified: bool = False,
        layout: tuple[int, int] | None | traitlets.traitlets.HasTraits | dict[str, str] = None,
        chip: tuple[int, int] | None = None,
        min_buildings: int = 1,
        combine: typing.Literal["sum", "product"] = 'sum',
        building_deck: collections.abc.Iterable[int] | None = None,
        number_deck: collections.abc.Iterable[int] | None = None,
        deal: collections.abc.Iterable[int] = ...,
        targets: collections.abc.Iterable[int] = ...,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        chances: bool = False,
        review_step: int | None = None,
        hints: int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int] = True,
        pace: float = 1.5,
        paused: bool = False,
        game: ConstructionGame = ...,
    ) -> None: ...

class Course(multiwidgets.activities.course.widget.Course):
    """Notebooks to pick from, on shelves by age, each opening as a Lesson."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    def __init__(
        self,
        notebooks: str | collections.abc.Iterable[str | os.PathLike[str]] | None = None,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Division(multiwidgets.activities.explorables.division.widget.Division):
    """A pile of `n` windows, up to 144, to put into floors of `by` or to share among `by` floors."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    n: int
    by: int
    meaning: _Trait[str, typing.Literal["grouping", "sharing"]]
    floors: _Trait[tuple[int, ...], collections.abc.Iterable[int]]
    left_over: int
    show_counts: bool
    show_result: bool
    show_hints: bool
    show_controls: bool
    def __init__(
        self,
        n: int = 29,
        by: int = 4,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        meaning: typing.Literal["grouping", "sharing"] = 'grouping',
        floors: collections.abc.Iterable[int] = ...,
        left_over: int = 0,
        show_counts: bool = True,
        show_result: bool = True,
        show_hints: bool = True,
        show_controls: bool = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Editor(multiwidgets.activities.editor.widget.Editor):
    """Write a lesson or a quiz by form, beside what a pupil will see."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class FractionCards(multiwidgets.activities.explorables.fraction_cards.widget.FractionCards):
    """Two partly clear cards to cross. Light passes only where both are clear."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    a_clear: _Trait[list[int] | None, collections.abc.Iterable[int] | None]
    b_clear: _Trait[list[int] | None, collections.abc.Iterable[int] | None]
    crossed: bool
    reading: _Trait[str, typing.Literal["area", "chance"]]
    drops: int
    trial: int
    seed: int | None
    show_factors: bool
    show_panes: bool
    show_product: bool
    show_controls: _Trait[bool | tuple[str, ...], bool | collections.abc.Iterable[str]]
    def __init__(
        self,
        a: fractions.Fraction | int | str | collections.abc.Iterable[int] = '2/3',
        b: fractions.Fraction | int | str | collections.abc.Iterable[int] = '3/4',
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        a_clear: collections.abc.Iterable[int] | None = None,
        b_clear: collections.abc.Iterable[int] | None = None,
        crossed: bool = True,
        reading: typing.Literal["area", "chance"] = 'area',
        drops: int = 0,
        trial: int = 1,
        seed: int | None = None,
        show_factors: bool = True,
        show_panes: bool = True,
        show_product: bool = True,
        show_controls: bool | collections.abc.Iterable[str] = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Hops(multiwidgets.activities.explorables.hops.widget.Hops):
    """One to three performers who hop along the circus track, and meet at common multiples."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    hops: _Trait[tuple[int, ...], collections.abc.Iterable[int]]
    length: int
    hopped: _Trait[tuple[int, ...] | None, collections.abc.Iterable[int] | None]
    locked: _Trait[tuple[int, ...], collections.abc.Iterable[int]]
    reading: _Trait[str, typing.Literal["meeting", "times", "further"]]
    show_factors: bool
    show_product: bool
    show_numbers: bool
    show_meetings: bool
    show_comparison: bool
    show_controls: _Trait[bool | tuple[str, ...], bool | collections.abc.Iterable[str]]
    def __init__(
        self,
        hops: collections.abc.Iterable[int] = ...,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        length: int = 40,
        hopped: collections.abc.Iterable[int] | None = None,
        locked: collections.abc.Iterable[int] = ...,
        reading: typing.Literal["meeting", "times", "further"] = 'meeting',
        show_factors: bool = True,
        show_product: bool = True,
        show_numbers: bool = True,
        show_meetings: bool = True,
        show_comparison: bool = True,
        show_controls: bool | collections.abc.Iterable[str] = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class ISee(multiwidgets.games.isee.widget.ISee):
    """I See!. Takes ISeeGame's keywords, or a game; `seconds=None` takes the clock away."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    chances: bool
    review_step: int | None
    hints: _Trait[int | list[int] | dict[str, int], int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int]]
    pace: float
    paused: bool
    seconds: _Trait[float | None | list[float | None] | dict[str, float | None], float | None | collections.abc.Iterable[float | None] | collections.abc.Mapping[str, float | None]]
    game: ISeeGame
    state: _Trait[ISeeState, typing.Never]
    def __init__(
        self,
        players: int | collections.abc.Iterable[str | Bot] | ISeeGame = 2,
        *,
        seed: int | None = None,
        first: int = 0,
        simplified: bool = False,
        take_turns: bool | None = None,
        score: typing.Literal["cards", "sum"] = 'cards',
        building_deck: collections.abc.Iterable[int] | None = None,
        number_deck: collections.abc.Iterable[int] | None = None,
        deal: collections.abc.Iterable[int] = ...,
        targets: collections.abc.Iterable[int] = ...,
        always_match: bool = False,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        chances: bool = False,
        review_step: int | None = None,
        hints: int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int] = True,
        pace: float = 1.5,
        paused: bool = False,
        seconds: float | None | collections.abc.Iterable[float | None] | collections.abc.Mapping[str, float | None] = 3,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
        game: ISeeGame = ...,
    ) -> None: ...

class Launcher(multiwidgets.activities.launcher.widget.Launcher):
    """A title page that picks a game, its players and its rules with no code, and then plays it."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    def __init__(
        self,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Lesson(multiwidgets.activities.lesson.widget.Lesson):
    """One step at a time: Markdown, one of our widgets, a figure, or several of them in brackets."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    step: int
    _ended: bool
    def __init__(
        self,
        title: str,
        steps: collections.abc.Iterable[object],
        *,
        quiz: bool = False,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        step: int = 0,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...
    @classmethod
    def from_notebook(
        cls,
        path: str | os.PathLike[str],
        *,
        language: str = 'en',
    ) -> Lesson:
        """Run a notebook's code, and make steps of its text, widgets and figures."""

class MoveLengths(multiwidgets.activities.explorables.move_lengths.widget.MoveLengths):
    """How far a hand of Multi Circus moves: predict it, deal hands, then see the exact bars."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    cards: int
    pick: _Trait[str, typing.Literal["longest", "shortest", "random"]]
    ranks: _Trait[tuple[int, ...] | dict[int, int], collections.abc.Iterable[int] | collections.abc.Mapping[int, int]]
    moves: int
    predict: bool
    prediction: _Trait[dict[int, float], collections.abc.Mapping[int, float]]
    tally: _Trait[dict[int, int], collections.abc.Mapping[int, int]]
    pinned: _Trait[multiwidgets.activities.explorables.move_lengths.screen.HandSetup | None, collections.abc.Mapping[str, typing.Any] | None]
    show: _Trait[str, typing.Literal["counts", "fractions", "percentages"]]
    bar: int | None
    seed: int | None
    def __init__(
        self,
        cards: int = 3,
        pick: typing.Literal["longest", "shortest", "random"] = 'longest',
        ranks: collections.abc.Iterable[int] | collections.abc.Mapping[int, int] = ...,
        *,
        board: Board | None = None,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        moves: int = 1,
        predict: bool = True,
        prediction: collections.abc.Mapping[int, float] = ...,
        tally: collections.abc.Mapping[int, int] = ...,
        pinned: collections.abc.Mapping[str, typing.Any] | None = None,
        show: typing.Literal["counts", "fractions", "percentages"] = 'percentages',
        bar: int | None = None,
        seed: int | None = None,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Play(multiwidgets.games.anygame.widget.Play):
    """Any game, such as one of your own, with a button for each move, bots, undo and a review."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    chances: bool
    review_step: int | None
    hints: _Trait[int | list[int] | dict[str, int], int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int]]
    pace: float
    paused: bool
    def __init__(
        self,
        game: Game[typing.Any],
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        chances: bool = False,
        review_step: int | None = None,
        hints: int | collections.abc.Iterable[int] | collections.abc.Mapping[str, int] = True,
        pace: float = 1.5,
        paused: bool = False,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Practice(multiwidgets.activities.practice.widget.Practice):
    """A few minutes of times tables for one child, in a town that lights up as they are learned."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    tables: _Trait[list[int], collections.abc.Iterable[int]]
    questions: int
    check: bool
    seed: int | None
    def __init__(
        self,
        player: str | None = None,
        tables: collections.abc.Iterable[int] = ...,
        *,
        answers: collections.abc.Iterable[multiwidgets.learning.answer_csv.Answer] | None = None,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        questions: int = 20,
        check: bool = False,
        seed: int | None = None,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Progress(multiwidgets.activities.progress.widget.Progress):
    """A class's times tables over time: who knows what, and who needs help with what."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    hide_names: bool
    first: _Trait[str | None, str | datetime.date | None]
    last: _Trait[str | None, str | datetime.date | None]
    def __init__(
        self,
        answers: collections.abc.Iterable[multiwidgets.learning.answer_csv.Answer] | None = None,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        hide_names: bool = False,
        first: str | datetime.date | None = None,
        last: str | datetime.date | None = None,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Puzzle(multiwidgets.activities.puzzle.widget.Puzzle):
    """A game's position on its own board. The `goal` is the \"best\" turn, or \"every\" match."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    player: str | None
    def __init__(
        self,
        game: Game[typing.Any],
        goal: typing.Literal["best", "every"] = 'best',
        prompt: str | None = None,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        player: str | None = None,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Question(multiwidgets.activities.question.widget.Question):
    """A prompt that marks its own answer, with any of our widgets to `show` as its picture."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    player: str | None
    def __init__(
        self,
        prompt: str,
        answer: int | fractions.Fraction | float | str | collections.abc.Set[int | fractions.Fraction | float | str] | collections.abc.Callable[[typing.Any], object] | None = None,
        show: multiwidgets.hosts.notebook.widget.Widget | None = None,
        choices: collections.abc.Iterable[object] | None = None,
        hint: str | None = None,
        explain: str | None = None,
        *,
        feedback: collections.abc.Mapping[typing.Any, str] | None = None,
        tries: int = 2,
        draw: bool = False,
        recalls: multiwidgets.hosts.notebook.widget.Widget | None = None,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        player: str | None = None,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class TimesTable(multiwidgets.activities.explorables.times_table.widget.TimesTable):
    """The times table, up to 12×12, as streets of buildings."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    size: int
    colour: _Trait[str, typing.Literal["none", "ring", "parity", "multiples"]]
    colours: _Trait[tuple[tuple[int, int, str], ...], collections.abc.Iterable[typing.Any] | collections.abc.Callable[[int, int], object] | None]
    multiple: int
    hidden: bool
    revealed: _Trait[tuple[tuple[int, int], ...], collections.abc.Iterable[collections.abc.Iterable[int]]]
    product: int | None
    show_controls: bool
    def __init__(
        self,
        size: int = 10,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        colour: typing.Literal["none", "ring", "parity", "multiples"] = 'none',
        colours: collections.abc.Iterable[typing.Any] | collections.abc.Callable[[int, int], object] | None = ...,
        multiple: int = 3,
        hidden: bool = False,
        revealed: collections.abc.Iterable[collections.abc.Iterable[int]] = ...,
        product: int | None = None,
        show_controls: bool = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

class Windows(multiwidgets.activities.explorables.windows.widget.Windows):
    """Every building with `n` windows, up to 144, side by side."""
    language: _Trait[str, typing.Literal["en", "de", "es", "fr", "ru"]]
    n: int
    rows: int | None
    split: int
    split_by: _Trait[str, typing.Literal["rows", "columns"]]
    show_factors: bool
    show_windows: bool
    show_product: bool
    show_controls: _Trait[bool | tuple[str, ...], bool | collections.abc.Iterable[str]]
    def __init__(
        self,
        n: int = 12,
        *,
        language: typing.Literal["en", "de", "es", "fr", "ru"] = 'en',
        rows: int | None = None,
        split: int = 0,
        split_by: typing.Literal["rows", "columns"] = 'rows',
        show_factors: bool = True,
        show_windows: bool = True,
        show_product: bool = True,
        show_controls: bool | collections.abc.Iterable[str] = True,
        layout: traitlets.traitlets.HasTraits | dict[str, str] | None = None,
    ) -> None: ...

def move_lengths(
    cards: int = 3,
    pick: typing.Literal["longest", "shortest", "random"] = 'longest',
    ranks: collections.abc.Iterable[int] | collections.abc.Mapping[int, int] = ...,
    *,
    board: Board | None = None,
    tables: collections.abc.Iterable[int] | None = None,
) -> Distribution[int, fractions.Fraction]:
    """The exact chance of each length of move, from a hand of `cards` cards."""

def puzzles(
    game: type[Game[typing.Any]],
    count: int = 10,
    level: int = 1,
    seed: int | None = None,
) -> list[Puzzle]:
    """Different puzzles of a `level` from 1 to 3, each with one clear answer."""
