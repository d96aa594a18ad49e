"""Imports point one way, and the core needs only the standard library."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

import pytest

import multiwidgets as mw

PACKAGE = Path(mw.__file__).parent
LAYERS = [
    {"_version", "engine"},
    {"circus", "multimany"},
    {"games", "analysis"},
    {"screens"},
]
CORE = {part: level for level, parts in enumerate(LAYERS) for part in parts}
OPTIONAL = {"tqdm"}


class Import(NamedTuple):
    place: str
    part: str  # the part of the package that imports
    name: str
    when: str  # "loading", "called" or "type checking"

    @property
    def target(self):
        """The part of the package imported, or None for another library."""
        library, _, rest = self.name.partition(".")
        return rest.partition(".")[0] if library == "multiwidgets" else None


def imported(node, package, when="loading"):
    if isinstance(node, ast.Import):
        yield from ((alias.name, node.lineno, when) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", node.lineno, when) for alias in node.names)
    elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and when == "loading":
        when = "called"
    typing_only = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    for child in ast.iter_child_nodes(node):
        child_when = "type checking" if typing_only and child in node.body else when
        yield from imported(child, package, child_when)


def imports_in(path):
    parts = path.relative_to(PACKAGE).with_suffix("").parts
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for name, line, when in imported(tree, ".".join(["multiwidgets", *parts[:-1]])):
        yield Import(f"{'/'.join(parts)}.py:{line}", parts[0], name, when)


CORE_IMPORTS = [
    found for path in PACKAGE.rglob("*.py") for found in imports_in(path) if found.part in CORE
]


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_imports_point_down_except_to_a_figure_when_it_is_asked_for():
    assert {found.part for found in CORE_IMPORTS} >= set(CORE) - {"_version"}
    upward = [
        found
        for found in CORE_IMPORTS
        if found.target is not None
        and CORE.get(found.target, len(LAYERS)) > CORE[found.part]
        and (found.target != "figures" or found.when == "loading")
    ]
    assert upward == []


def test_the_two_games_never_import_each_other():
    games = {"circus", "multimany"}
    assert [found for found in CORE_IMPORTS if {found.part, found.target} == games] == []


def test_the_core_imports_only_the_standard_library():
    def allowed(found):
        library = found.name.partition(".")[0]
        return (
            library in {"multiwidgets", *sys.stdlib_module_names}
            or found.when == "type checking"
            or (library in OPTIONAL and found.when == "called")
        )

    assert [found for found in CORE_IMPORTS if not allowed(found)] == []


def test_importing_and_playing_load_no_display_library():
    loaded = run(
        "import sys, multiwidgets as mw\n"
        "dir(mw), mw.load, mw.read_answers\n"
        "for kind in mw.CircusGame, mw.ISeeGame, mw.ConstructionGame:\n"
        "    game = kind(); game.play(game.legal_moves()[0]); str(game)\n"
        "print(*sys.modules)"
    )
    assert "multiwidgets.circus.rules" in loaded
    assert not {"matplotlib", "anywidget", "ipywidgets", "numpy"} & set(loaded)


def test_the_lazy_names_are_the_ones_that_type_checkers_see():
    declared = [
        found.name for found in imports_in(PACKAGE / "__init__.py") if found.when == "type checking"
    ]
    lazy = [f"multiwidgets.{home}.{name}" for home, names in mw._NAMES.items() for name in names]
    assert sorted(declared) == sorted(lazy)


@pytest.mark.parametrize("name", mw.__all__)
def test_a_public_name_is_offered_and_documented(name):
    assert name in dir(mw)
    assert getattr(mw, name).__name__ == name
    assert getattr(mw, name).__doc__


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(mw, "Chess")
