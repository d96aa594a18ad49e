"""A whole game to print and cut out."""

from collections.abc import Iterable
from typing import Any

from ...circus.board import Board, checked_board
from ...circus.cards import DEFAULT_RANKS, checked_ranks
from ...engine.checks import brief, listed
from ...engine.files import FilePath
from ...engine.game import Game
from ...multimany.builds import Matching
from ...multimany.cards import building_cards, number_cards
from .circus_kit import circus_pages
from .multimany_kit import multimany_pages
from .pages import write_pdf

_COMPONENTS = {"circus": ("board", "ranks"), "multimany": ("building_deck", "number_deck")}


def print_kit(
    path: FilePath,
    game: str | Game[Any] = "circus",
    paper: str = "A4",
    *,
    board: Board | None = None,
    ranks: Iterable[int] | None = None,
    building_deck: Iterable[int] | None = None,
    number_deck: Iterable[int] | None = None,
) -> None:
    """Write a PDF of a game to cut out, with its rules, for "A4" or "Letter" paper.

    `game` is "circus", "multimany", or a game whose components are to be printed.
    The keywords replace the usual components, or that game's.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     print_kit(pathlib.Path(folder, "kit.pdf"), board=Board(20), ranks=range(2, 6))
    """
    parts: dict[str, Any] = {}
    matching = Matching()
    if isinstance(game, Game):
        parts, matching = dict(game._setup), getattr(game.state, "matching", matching)
        game = "circus" if game._kind == "circus" else "multimany"
    if not isinstance(game, str) or game not in _COMPONENTS:
        raise ValueError(
            f"game must be 'circus', 'multimany' or a game such as w.game, not {brief(game)}."
        )
    given = {
        "board": board,
        "ranks": ranks,
        "building_deck": building_deck,
        "number_deck": number_deck,
    }
    for name, value in given.items():
        if value is not None:
            if name not in _COMPONENTS[game]:
                raise ValueError(
                    f"A {game} kit has no {name}: it takes {listed(_COMPONENTS[game])}. "
                    "Leave it out, or pass the other game."
                )
            parts[name] = value

    if game == "circus":
        ranks = checked_ranks(parts.get("ranks", DEFAULT_RANKS))
        pages = circus_pages(checked_board(parts.get("board")), ranks)
        write_pdf(path, pages, paper, "Multi Circus")
        return
    buildings = building_cards(parts.get("building_deck"))
    numbers = number_cards(parts.get("number_deck"))
    if len(buildings) < 2 or not numbers:
        raise ValueError(
            "There are too few cards: building_deck needs at least two, and number_deck one."
        )
    write_pdf(path, multimany_pages(buildings, numbers, matching), paper, "Multimany")
