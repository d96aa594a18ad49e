"""The Python libraries of a site's notebooks: those that it carries, and Pyodide's own."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZipFile

from multiwidgets.screens.text import LANGUAGES

from .wheel import package_files, zipped

# Pyodide loads what a cell imports, but not what multiwidgets imports for it.
PRELOADED = ("micropip", "matplotlib", "pillow", "pandas")

_NOT_CARRIED = {
    *(*PRELOADED, "fonttools"),
    *("psutil", "tornado"),  # for a live class
    *("jedi", "jupyterlab-widgets", "widgetsnbextension"),
}
_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "os_name": "posix"}
# Each library that is carried has Python for whatever it also has compiled.
_COMPILED = (".so", ".pyd", ".dll", ".dylib", ".pyc")


def carried_libraries(course: dict[Path, bytes], kernel_wheels: Path) -> tuple[list[str], bytes]:
    """Return their names, and a zip of them as they are installed here, for site-packages."""
    libraries = _needed_by(["multiwidgets", "tqdm"])
    ours = libraries.pop("multiwidgets")
    files = {f"multiwidgets-{ours.version}.dist-info/METADATA": _metadata(ours)}
    for name, file in package_files().items():
        if not name.startswith(("examples/", "docs/")):
            files[f"multiwidgets/{name}"] = file.read_bytes()
    beside_start = {name: one for name, one in course.items() if len(name.parts) == 1}
    files |= {f"multiwidgets/examples/{name}": one for name, one in beside_start.items()}
    for library in libraries.values():
        files.update(_files_of(library))
    for wheel in sorted(kernel_wheels.glob("*.whl")):
        if not wheel.name.startswith("widgetsnbextension-3"):  # for ipywidgets 7
            with ZipFile(wheel) as opened:
                files |= {name: opened.read(name) for name in opened.namelist()}
    return sorted(libraries), zipped(files)


def _metadata(library: Distribution) -> bytes:
    return (library.read_text("METADATA") or "").encode()


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _needed_by(names: Iterable[str]) -> dict[str, Distribution]:
    from packaging.requirements import Requirement

    found, waiting = dict[str, Distribution](), list(names)
    while waiting:
        if (name := _normal(waiting.pop())) not in found and name not in _NOT_CARRIED:
            found[name] = distribution(name)
            needs = map(Requirement, found[name].requires or ())
            waiting += [x.name for x in needs if not x.marker or x.marker.evaluate(_BROWSER)]
    return found


def _files_of(library: Distribution) -> Iterator[tuple[str, bytes]]:
    if not library.files:
        raise FileNotFoundError(
            f"{library.name} is installed with no list of its files: use a virtual environment."
        )
    locales = {"root", *(one.partition("-")[0] for one in LANGUAGES)}
    locales |= {one.replace("-", "_") for one in LANGUAGES}
    for file in library.files:
        # The first two tell of this computer's folders.
        is_local = file.parts[0] == ".." or file.name in ("RECORD", "direct_url.json")
        is_foreign = file.parent.name == "locale-data" and file.stem not in {*locales, "LICENSE"}
        if not (is_local or is_foreign or file.suffix in _COMPILED):
            yield file.as_posix(), file.read_binary()


def local_packages(runtime: Path) -> tuple[list[str], dict[str, bytes]]:
    """Return the names and files of those `PRELOADED` that this Pyodide has, with what they need.

    A full distribution has them all, and npm's has none.
    """
    lock = runtime / "pyodide-lock.json"
    try:
        packages = json.loads(lock.read_bytes())["packages"]
    except (KeyError, TypeError, ValueError):
        raise ValueError(f"{lock} is damaged: get Pyodide again.") from None

    def with_needs(name: str) -> set[str]:
        return {name}.union(*(with_needs(_normal(one)) for one in packages[name]["depends"]))

    files = {name: runtime / one["file_name"] for name, one in packages.items()}
    wanted = [with_needs(name) for name in PRELOADED if name in packages]
    whole = [names for names in wanted if all(files[name].is_file() for name in names)]
    names = sorted(set[str]().union(*whole))
    return names, {files[name].name: files[name].read_bytes() for name in names}
