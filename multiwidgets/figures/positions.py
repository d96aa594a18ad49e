"""A game's position as a matplotlib figure."""

from collections.abc import Mapping
from typing import Any

from matplotlib.axes import Axes

from .stills import scene_of
from .vector import plot_scene


def plot_position(position: Mapping[str, Any], ax: Axes | None = None) -> Axes:
    """Draw what `Game._position` describes."""
    return plot_scene(scene_of(position), ax)
