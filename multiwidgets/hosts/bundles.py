"""The front end's scripts and styles."""

from functools import cache
from pathlib import Path

from multiwidgets.screens.screen import Screen

_STATIC = Path(__file__).with_name("static")


@cache
def bundle(name: str) -> str:
    # As text, not a path: anywidget would watch a path and keep closed widgets alive.
    return (_STATIC / name).read_text(encoding="utf-8")


def bundles_for(screen: Screen) -> dict[str, dict[str, str]]:
    """Those of the screens that it holds, and no others."""
    return {
        kind: {"script": bundle(f"{kind}.js"), "styles": bundle(f"{kind}.css")}
        for kind in sorted(screen.held_kinds())
    }
