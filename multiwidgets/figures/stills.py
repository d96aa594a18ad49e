"""Still pictures of the widgets, for pages that cannot run them. Needs no matplotlib."""

from collections.abc import Callable, Mapping
from typing import Any

from ..engine.checks import one_of
from .raster import png_of
from .scene import Scene
from .scenes import circus, covers, multimany, products

_SCENES: dict[str, Callable[[Mapping[str, Any]], Scene]] = {
    "circus": circus.circus_scene,
    "isee": multimany.isee_scene,
    "construction": multimany.construction_scene,
    "building": lambda p: products.building_scene(p["a"], p["b"], *_shown(p)),
    "windows": lambda p: products.factors_scene(p["n"], p["rows"], *_shown(p)),
    "table": lambda p: products.table_scene(p["size"], p["hidden"]),
    "bars": lambda p: covers.bars_scene(p["title"], p["values"]),
    "board": lambda p: circus.board_scene(p["board"]),
    "launcher": lambda p: covers.launcher_scene(),
}


def _shown(picture: Mapping[str, Any]) -> tuple[bool, bool, bool]:
    return picture["show_factors"], picture["show_windows"], picture["show_product"]


def scene_of(picture: Mapping[str, Any]) -> Scene:
    """The scene for a game's position or a widget's settings, by its "kind"."""
    return _SCENES[one_of(picture.get("kind"), "A picture's kind", _SCENES)](picture)


def still_png(picture: Mapping[str, Any]) -> bytes:
    """A picture, as `scene_of` takes it, as a small PNG."""
    return png_of(scene_of(picture))
