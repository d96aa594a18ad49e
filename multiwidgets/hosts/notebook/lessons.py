"""The course's notebooks: copying them, and opening them."""

import os
import re
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from multiwidgets.common.files import FilePath, checked_path, natural_key, write_atomically

from .manual import manual_files

START, GAMES, TEACHER = "start.ipynb", "play.ipynb", "teachers/index.ipynb"
TEACHERS = "teachers"  # the folder of the notes and the classes
LINKED = "binder.ipynb"  # It shows whatever a link to Binder asks for.

_KINDS = {".ipynb", ".md", ".py", ".csv"}
_MARKING = re.compile(rb"from marking import|import marking\b")


def _originals() -> Path:
    """Inside the package when it came from a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[2]
    for folder in (package / "examples", package.parent / "examples"):
        if (folder / START).is_file():
            return folder
    raise FileNotFoundError(f"The lessons are missing from {package}: install it again.")


def course_notebooks() -> list[Path]:
    """The start page, and those beside it."""
    return sorted(_originals().glob("*.ipynb"))


def supplied_lessons() -> list[Path]:
    """Return those that have a number, in its order, and then the quiz."""
    return [
        *sorted(_originals().glob("[0-9]*.ipynb"), key=natural_key),
        _originals() / "quiz.ipynb",
    ]


def needs_python(lesson: Path) -> bool:
    """Say whether pupils write code in a lesson, as they do if it imports what marks their code."""
    with suppress(OSError):
        return _MARKING.search(lesson.read_bytes()) is not None
    return False


def lessons_without_code() -> list[Path]:
    """Return those in which nobody writes Python, so that they can be pages."""
    return [file for file in supplied_lessons() if not needs_python(file)]


def _shipped() -> dict[Path, bytes]:
    """The lessons and the manual, by their names in a teacher's folder."""
    originals = _originals()
    files = {}
    for original in originals.rglob("*"):
        name = original.relative_to(originals)
        if original.suffix in _KINDS and not any(part.startswith(".") for part in name.parts):
            files[name] = original.read_bytes()
    return files | manual_files(originals.parent)


def copy_lessons(folder: FilePath) -> tuple[list[Path], list[Path]]:
    """Copy what the folder lacks. Returns the files copied, and those that differ and were kept."""
    folder = checked_path(folder)
    copied, kept = [], []
    for name, content in sorted(_shipped().items()):
        copy = folder / name
        if not os.path.lexists(copy):
            if copy.parent.is_file():
                raise NotADirectoryError(f"{copy.parent} is a file: choose another folder.")
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(copy, content)
            copied.append(name)
        elif not copy.is_file() or copy.read_bytes() != content:
            kept.append(name)
    return copied, kept


def open_lessons(folder: FilePath, options: Sequence[str] = ()) -> None:
    """Run JupyterLab on a folder's start page until it is stopped. `options` outrank ours."""
    try:
        from jupyterlab.labapp import LabApp
    except ImportError:
        raise ImportError(
            f'JupyterLab is not installed. Run "{sys.executable}" -m pip install jupyterlab, '
            "then this command again."
        ) from None
    ours = {
        ("--ServerApp.root_dir", "--notebook-dir"): checked_path(folder).resolve(),
        ("--LabApp.default_url",): f"/lab/tree/{START}",
        ("--ServerApp.allow_root", "--allow-root"): True,
    }
    given = {option.partition("=")[0] for option in options}
    defaults = [f"{names[0]}={value}" for names, value in ours.items() if given.isdisjoint(names)]
    # JupyterLab's terminals should find this command, whether or not the venv was activated.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    # These defaults turn off JupyterLab's offer of news, which would cover part of the launcher.
    configs = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).with_name("config"))]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, configs))
    LabApp.launch_instance([*defaults, *options])  # type: ignore[no-untyped-call]
