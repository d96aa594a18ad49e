"""Imports point one way, folders keep to each other's public names, and games stay at home."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

import pytest
import traitlets

import multiwidgets as mw
from multiwidgets.games.registry import GAMES
from multiwidgets.hosts.page.export import carried_files

PACKAGE = Path(mw.__file__).parent
# The lowest first. A folder may import those before it.
LAYERS = [
    "_version",
    "registry",
    "common",
    "migrations",
    "engine",
    "figures",
    "learning",
    "analysis",
]
LAYERS += ["screens", "hosts", "games", "activities", "frontend", "cli", "__main__", "__init__"]
OPTIONAL = {"pandas", "gymnasium", "numpy", "pettingzoo", "tqdm", "jupyterlab"}
OPTIONAL |= {"jupyter_core", "packaging"}  # in the extra `lite`
TREES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}


class Import(NamedTuple):
    module: str
    line: int
    name: str
    when: str  # "loading", "called" or "type checking"

    @property
    def library(self):
        return self.name.partition(".")[0]

    @property
    def target(self):
        """The module of the package that is imported, if any."""
        parent = self.name.rpartition(".")[0]
        places = self.name, f"{self.name}.__init__", parent, f"{parent}.__init__"
        return next((place for place in places if place in TREES), None)


def layer(module):
    return LAYERS.index(module.split(".")[1])


def folder(module):
    """A layer, or one game, activity or host within it."""
    parts = module.split(".")[1:-1]
    return tuple(parts[:2] if parts[:1] in (["games"], ["activities"], ["hosts"]) else parts[:1])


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


IMPORTS = [
    Import(module, line, name, when)
    for module, tree in TREES.items()
    for name, line, when in imported(tree, module.rpartition(".")[0])
]
# `import multiwidgets` reaches the public names, which load on first use.
OURS = [one for one in IMPORTS if one.target and one.name != "multiwidgets"]


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_imports_point_down():
    assert {layer(module) for module in TREES} == set(range(len(LAYERS)))
    assert [one for one in OURS if layer(one.target) > layer(one.module)] == []


def test_no_modules_import_each_other_in_a_circle():
    needs = {module: set() for module in TREES}
    for one in OURS:
        # A picture is asked for by the game that it draws, which is by then loaded.
        if one.when == "loading" or "pictures" not in one.target:
            needs[one.module].add(one.target)
    assert len(list(TopologicalSorter(needs).static_order())) == len(TREES)


def test_no_game_imports_another():
    homes = {("games", kind) for kind in GAMES}
    pairs = [(one, {folder(one.module), folder(one.target)}) for one in OURS]
    assert [one for one, pair in pairs if len(pair & homes) == 2] == []


def test_no_picture_loads_a_screen():
    def loaded_by(module):
        own = [one for one in OURS if one.module == module and one.when != "type checking"]
        found, waiting = set(), [one.target for one in own]
        while waiting:
            if (target := waiting.pop()) not in found:
                found.add(target)
                waiting += loads[target]
        return found

    loads = {module: [] for module in TREES}
    for one in OURS:
        if one.when == "loading":
            loads[one.module].append(one.target)
    screens = {
        module
        for module, tree in TREES.items()
        if any(
            isinstance(node, ast.ClassDef) and node.name.endswith("Screen") for node in tree.body
        )
    }
    pictures = [module for module in TREES if "pictures" in module.split(".")]
    assert len(screens) > 10 and len(pictures) > 10
    assert {module: found for module in pictures if (found := loaded_by(module) & screens)} == {}


@cache
def private_names(tree):
    """The names with an underscore that a module defines, and those that it takes from others."""
    defined, used = set(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            defined.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            defined.add(node.id)
        elif isinstance(node, ast.Attribute):
            own = isinstance(node.ctx, ast.Store) and ast.unparse(node.value) in ("self", "cls")
            (defined if own else used).add(node.attr)
        elif isinstance(node, ast.ImportFrom):
            used |= {alias.name for alias in node.names}
    return defined, {name for name in used if re.fullmatch(r"_[^_].*", name)}


def test_no_folder_uses_anothers_private_names():
    names = {module: private_names(tree) for module, tree in TREES.items()}
    documented = {"_replace", "_asdict", "_make", "_fields", "_repr_html_", "_repr_pretty_"}
    documented |= {"_repr_markdown_"}
    own = defaultdict(set)
    for module, (defined, _) in names.items():
        own[folder(module)] |= defined
    foreign = [
        (module, name)
        for module, (_, used) in names.items()
        for name in used - documented - own[folder(module)]
    ]
    assert foreign == []


def test_no_private_name_of_traitlets_is_used_or_overridden():
    theirs = {*dir(traitlets.HasTraits()), *dir(traitlets.Any())}
    ours = {name for tree in TREES.values() for names in private_names(tree) for name in names}
    assert {name for name in ours & theirs if re.fullmatch(r"_[^_].*", name)} == set()


@pytest.mark.parametrize("kind", GAMES)
def test_only_a_games_own_folders_ask_which_game_it_is(kind):
    name = GAMES[kind].screen.game_type.__name__
    asking = re.compile(rf"""([=!]=|\bin \(|\bcase) ?["']{kind}["']|isinstance\(.*\b{name}\b""")
    files = [file for end in ("py", "ts", "tsx") for file in PACKAGE.rglob(f"*.{end}")]
    others = [file for file in files if kind not in file.parts]
    assert [file.name for file in others if asking.search(file.read_text(encoding="utf-8"))] == []


def test_what_a_page_carries_needs_only_itself_and_the_standard_library():
    carried = {
        ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts) for file in carried_files()
    }
    needed = [one for one in IMPORTS if one.module in carried and one.when == "loading"]
    assert len(needed) > 100
    assert [
        one
        for one in needed
        if one.target not in carried and one.library not in sys.stdlib_module_names
    ] == []


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    declared = {re.match(r"[\w-]+", line)[0] for line in project["project"]["dependencies"]}
    declared.add("jupyter-server")  # only a Jupyter server loads our extension
    libraries = {
        one.library for one in IMPORTS if one.library not in OPTIONAL or one.when == "loading"
    }
    homes = packages_distributions()
    used = {homes[name][0] for name in libraries - {"multiwidgets", *sys.stdlib_module_names}}
    assert {name.lower().replace("_", "-") for name in used} <= declared


def test_importing_and_playing_load_no_display_library():
    loaded = run(
        "import sys, multiwidgets as mw\n"
        "dir(mw), mw.load, mw.read_answers\n"
        "for kind in mw.CircusGame, mw.ISeeGame, mw.ConstructionGame:\n"
        "    game = kind(); game.play(game.legal_moves()[0]); str(game)\n"
        "print(*sys.modules)"
    )
    assert "multiwidgets.games.circus.rules" in loaded
    assert not {"matplotlib", "anywidget", "ipywidgets", "numpy"} & set(loaded)


def test_a_circus_and_its_first_move_load_nothing_that_they_have_no_need_of():
    loaded = run(
        "import sys, multiwidgets as mw\n"
        "widget = mw.Circus(deal=[4, 5, 2])\n"
        "move = {'type': 'move', 'revision': 0, 'cards': [4, 5], 'piece': 0, 'product': 20}\n"
        "widget._receive(widget, move, [])\n"
        "assert len(widget.answers) == len(widget.game.history) == 1\n"
        "print(*sys.modules)"
    )
    unneeded = ("analysis", "activities", "figures", "games.multimany", "games.circus.solver")
    unneeded += ("learning.dates", "learning.sheets")
    assert [
        name for name in loaded if name.removeprefix("multiwidgets.").startswith(unneeded)
    ] == []


def test_the_lazy_names_are_the_ones_that_type_checkers_see():
    stub = ast.parse((PACKAGE / "__init__.pyi").read_bytes())
    imported = [line.names[0].asname for line in stub.body if isinstance(line, ast.ImportFrom)]
    declared = [one.name for one in stub.body if isinstance(one, ast.ClassDef | ast.FunctionDef)]
    assert sorted({*imported, *declared} - {"_Trait"}) == dir(mw)


@pytest.mark.parametrize("name", mw.__all__)
def test_a_public_name_is_offered_and_documented(name):
    assert name in dir(mw)
    assert getattr(mw, name).__name__ == name
    assert getattr(mw, name).__doc__


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(mw, "Chess")
