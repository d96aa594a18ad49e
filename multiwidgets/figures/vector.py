"""Painting a scene with matplotlib."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Transform

from .art import art_named
from .axes import axes_for, safe_text, text_style
from .outlines import Shape
from .scene import Label, Scene, Stamp

_UNITS_AN_INCH = 100


def plot_scene(scene: Scene, ax: Axes | None) -> Axes:
    """Fill the axes with a scene, whose units become the data coordinates."""
    ax = axes_for(ax, (scene.width / _UNITS_AN_INCH, scene.height / _UNITS_AN_INCH))
    ax.set(xlim=(0, scene.width), ylim=(scene.height, 0), aspect="equal")
    ax.set_axis_off()
    ax.add_artist(SceneArtist(scene, ax.transData))
    return ax


class SceneArtist(Artist):
    """A scene whose lines and letters grow with its shapes, whatever the size of the figure."""

    def __init__(self, scene: Scene, transform: Transform) -> None:
        super().__init__()
        self.set_transform(transform)
        self.set_in_layout(False)
        self._marks: list[tuple[Shape, Path] | tuple[Label, Text]] = []
        for mark in scene.marks:
            if isinstance(mark, Label):
                self._marks.append((mark, _text(mark, transform)))
            elif isinstance(mark, Stamp):
                shapes = [s.moved(mark.scale, mark.corner) for s in art_named(mark.name).shapes]
                self._marks += [(shape, _path(shape)) for shape in shapes]
            else:
                self._marks.append((mark, _path(mark)))

    def get_children(self) -> list[Artist]:
        return [drawn for _, drawn in self._marks if isinstance(drawn, Text)]

    def set_figure(self, fig: Any) -> None:
        super().set_figure(fig)
        for text in self.get_children():
            text.set_figure(fig)

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible():
            return
        transform = self.get_transform()
        (left, _), (right, _) = transform.transform([(0, 0), (1, 0)])
        points = float(abs(right - left) / renderer.points_to_pixels(1))
        for mark, drawn in self._marks:
            if isinstance(mark, Shape) and isinstance(drawn, Path):
                pen = renderer.new_gc()
                pen.set_foreground(mark.stroke or "none")
                pen.set_linewidth(mark.width * points if mark.stroke else 0)
                pen.set_capstyle("round")
                pen.set_joinstyle("round")
                pen.set_snap(False)
                renderer.draw_path(pen, drawn, transform, to_rgba(mark.fill) if mark.fill else None)
                pen.restore()
            # matplotlib would enlarge letters smaller than a point.
            elif isinstance(mark, Label) and isinstance(drawn, Text) and mark.size * points >= 1:
                drawn.set_fontsize(mark.size * points)
                drawn.draw(renderer)
        self.stale = False


def _text(label: Label, transform: Transform) -> Text:
    words = safe_text(label.text, len(label.text))
    style = text_style(words)
    return Text(
        label.at.real,
        label.at.imag,
        words,
        color=label.colour,
        # Fallback fonts seldom come in bold.
        fontweight="bold" if label.bold and len(style["fontfamily"]) == 1 else "normal",
        horizontalalignment=label.align,
        transform=transform,
        **style,
    )


def _path(shape: Shape) -> Path:
    points, codes = [], []
    for start, steps, closed, _ in shape.contours:
        points.append(start)
        codes.append(Path.MOVETO)
        for step in steps:
            points += step
            codes += [Path.LINETO] if len(step) == 1 else [Path.CURVE4] * 3
        if closed:
            points.append(start)
            codes.append(Path.CLOSEPOLY)
    return Path([(point.real, point.imag) for point in points], codes)
