"""How the package's games draw themselves: as a figure, an animation, or the end of a cell."""

from typing import TYPE_CHECKING, Any, ClassVar

from multiwidgets.common.checks import float_between, int_between
from multiwidgets.common.files import FilePath, checked_ending, write_atomically
from multiwidgets.engine.game import Game, S
from multiwidgets.engine.positions import game_at

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from multiwidgets.figures.scene import Scene

MOST_FRAMES = 500


class DrawnGame(Game[S]):
    """A game whose board is the still of its screen."""

    _kind: ClassVar[str]  # of that screen
    _drawn_with: ClassVar[dict[str, Any]] = {}  # the screen's settings

    def plot(self, ax: "Axes | None" = None, *, step: int | None = None) -> "Axes":
        """Draw the position with matplotlib: now, or after `step` moves."""
        from multiwidgets.figures.vector import plot_scene

        return plot_scene(self._scene(step), ax)

    def animate(self, path: FilePath, *, seconds: float = 1) -> None:
        """Write the game so far as a GIF, which shows each position for so many `seconds`."""
        from multiwidgets.figures.raster import gif_of

        file, seconds = checked_ending(path, ".gif"), float_between(seconds, "seconds", 0.05, 60)
        if (moves := len(self.history)) >= MOST_FRAMES:
            raise ValueError(
                f"An animation shows up to {MOST_FRAMES} positions, and this game has {moves + 1}."
            )
        write_atomically(file, gif_of(map(self._scene, range(moves + 1)), seconds))

    def _repr_png_(self) -> bytes | None:
        try:
            from multiwidgets.figures.raster import png_of
        except ModuleNotFoundError:  # JupyterLite may lack Pillow, and then shows the text.
            return None
        return png_of(self._scene(None))

    def _scene(self, step: int | None) -> "Scene":
        from .figures import scene_of

        game, moves = self.copy(), len(self.history)
        for _ in range(moves - int_between(moves if step is None else step, "step", 0, moves)):
            game.undo()
        return scene_of(self._kind, game, **self._drawn_with)


def state_png(state: Any) -> bytes | None:
    """Draw a state of one of the package's games, for the end of a cell."""
    game: Any = game_at(state)
    png: bytes | None = game._repr_png_()
    return png
