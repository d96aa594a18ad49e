"""Two multiplication board games, Multimany and Multi Circus, and their mathematics.

>>> import multiwidgets as mw
>>> mw.solutions(12, [1, 2, 2, 3, 4, 5])
[Build((3, 4)), Build((1, 2), (2, 5))]

The names offered here are the public ones. The modules behind them may change.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._version import __version__ as __version__

# Each name's module is imported on first use, so the games never wait for a display library.
_NAMES = {
    "analysis.buildable": ["chance_buildable"],
    "analysis.deals": ["move_lengths", "products"],
    "analysis.distribution": ["Distribution"],
    "analysis.journeys": ["facts_practised", "game_lengths", "landing_chances"],
    "analysis.simulation": ["simulate", "tournament"],
    "circus.board": ["Board"],
    "circus.game": ["CircusGame"],
    "circus.rules": ["Move"],
    "classroom.reading": ["read_answers"],
    "engine.bots": ["StrategyError"],
    "engine.moves": ["IllegalMove", "Pass"],
    "engine.players": ["Bot"],
    "figures.grids": ["plot_table", "plot_windows"],
    "figures.printing.kit": ["print_kit"],
    "figures.printing.worksheet": ["worksheet"],
    "games": ["load"],
    "multimany.builds": ["Build", "solutions"],
    "multimany.construction": ["Take"],
    "multimany.construction_game": ["ConstructionGame"],
    "multimany.isee": ["Claim", "GiveUp"],
    "multimany.isee_game": ["ISeeGame"],
    "widgets.building": ["Building"],
    "widgets.explorables": ["BoardDesigner", "MoveLengths", "TimesTable", "Windows"],
    "widgets.games": ["Circus", "Construction", "ISee", "review"],
    "widgets.launcher": ["Launcher"],
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names}

if _TYPE_CHECKING:
    from .analysis.buildable import chance_buildable as chance_buildable
    from .analysis.deals import move_lengths as move_lengths
    from .analysis.deals import products as products
    from .analysis.distribution import Distribution as Distribution
    from .analysis.journeys import facts_practised as facts_practised
    from .analysis.journeys import game_lengths as game_lengths
    from .analysis.journeys import landing_chances as landing_chances
    from .analysis.simulation import simulate as simulate
    from .analysis.simulation import tournament as tournament
    from .circus.board import Board as Board
    from .circus.game import CircusGame as CircusGame
    from .circus.rules import Move as Move
    from .classroom.reading import read_answers as read_answers
    from .engine.bots import StrategyError as StrategyError
    from .engine.moves import IllegalMove as IllegalMove
    from .engine.moves import Pass as Pass
    from .engine.players import Bot as Bot
    from .figures.grids import plot_table as plot_table
    from .figures.grids import plot_windows as plot_windows
    from .figures.printing.kit import print_kit as print_kit
    from .figures.printing.worksheet import worksheet as worksheet
    from .games import load as load
    from .multimany.builds import Build as Build
    from .multimany.builds import solutions as solutions
    from .multimany.construction import Take as Take
    from .multimany.construction_game import ConstructionGame as ConstructionGame
    from .multimany.isee import Claim as Claim
    from .multimany.isee import GiveUp as GiveUp
    from .multimany.isee_game import ISeeGame as ISeeGame
    from .widgets.building import Building as Building
    from .widgets.explorables import BoardDesigner as BoardDesigner
    from .widgets.explorables import MoveLengths as MoveLengths
    from .widgets.explorables import TimesTable as TimesTable
    from .widgets.explorables import Windows as Windows
    from .widgets.games import Circus as Circus
    from .widgets.games import Construction as Construction
    from .widgets.games import ISee as ISee
    from .widgets.games import review as review
    from .widgets.launcher import Launcher as Launcher
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'multiwidgets' has no attribute {name!r}")
        value = globals()[name] = getattr(_import_module(f".{_HOMES[name]}", __name__), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
