"""Pages as a web site, with its own copy of the runtime."""

import gzip
import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from multiwidgets.common.checks import listed
from multiwidgets.common.files import FilePath, checked_path, write_atomically
from multiwidgets.screens.screen import Screen

from .export import (
    FROM_DISK,
    PUBLIC_RUNTIME,
    PYODIDE_VERSION,
    RUNTIME_FILES,
    Link,
    as_text,
    page_of,
)

RUNTIME = "pyodide/"  # the folder of a site's own copy

_WRITTEN = ".multiwidgets-site.json"


class Annex(NamedTuple):
    """More files for a site, by their names, and the link to them that every page gets."""

    link: Link
    files: dict[str, bytes]


def write_site(
    screens: Mapping[str, Screen],
    folder: FilePath,
    runtime_folder: FilePath | None = None,
    make_annex: Callable[[], Annex] | None = None,
) -> None:
    """Write a linked page for each screen, by its file's name, and a copy of any Pyodide given.

    Only files that an earlier call wrote, and that are unchanged since, are replaced.
    """
    site = checked_path(folder)
    files = {} if runtime_folder is None else _runtime_copy(checked_path(runtime_folder))
    runtime = RUNTIME if files else PUBLIC_RUNTIME
    titles = {name: screen.text()["title"] for name, screen in screens.items()}
    if make_annex:
        (title, address), more = make_annex()
        titles, files = {address: title} | titles, files | more
    for name, screen in screens.items():
        links = [(title, other) for other, title in titles.items() if other != name]
        # With no luck, each visit shuffles for itself.
        files[name] = page_of({**screen.spec(), "luck": None}, runtime, links)

    digests, earlier = {name: _digest(content) for name, content in files.items()}, _written(site)
    for name, digest in digests.items():
        file = site / name
        for parent in site, file.parent:
            if parent.exists() and not parent.is_dir():
                raise NotADirectoryError(f"{parent} is a file, not a folder: choose another name.")
        found = _digest(file.read_bytes()) if file.is_file() else ""
        if file.exists() and found not in (digest, earlier.get(name)):
            raise FileExistsError(
                f"{file} is not as this command wrote it, so nothing was changed. "
                "Move it away, or choose another folder."
            )
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(site / name, content)
    write_atomically(site / _WRITTEN, json.dumps(earlier | digests, indent=1).encode())


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _written(site: Path) -> dict[str, str]:
    """The digest of each file that was written here before."""
    try:
        return dict(json.loads((site / _WRITTEN).read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}


def check_runtime(source: Path) -> None:
    """Raise FileNotFoundError unless this folder holds a Pyodide."""
    if missing := [name for name in RUNTIME_FILES if not (source / name).is_file()]:
        raise FileNotFoundError(
            f"{source} is not a Pyodide folder: it lacks {listed(missing)}. "
            f"`npm install pyodide@{PYODIDE_VERSION}` puts one in node_modules/pyodide."
        )


def _runtime_copy(source: Path) -> dict[str, bytes]:
    check_runtime(source)
    files = {name: (source / name).read_bytes() for name in RUNTIME_FILES}
    # A page opened from disk may load a script beside it, but may not read any other file.
    packed = {name: as_text(gzip.compress(data, 4, mtime=0)) for name, data in files.items()}
    files[FROM_DISK] = f"window.pyodideFiles = {json.dumps(packed)};\n".encode()
    return {f"{RUNTIME}{name}": content for name, content in files.items()}
