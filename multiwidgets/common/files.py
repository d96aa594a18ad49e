"""Reading and writing files without losing what was there."""

import os
import re
from pathlib import Path

from .checks import short_repr

FilePath = str | os.PathLike[str]

# Endings that choose the program a file opens in. Any other, or none, promises nothing.
_FORMATS = (
    r"\.(csv|tsv|txt|json|html?|pdf|xls[xm]?|docx?|pptx?|od[stp]|rtf|numbers|pages"
    r"|png|jpe?g|gif|svg|webp|eps|zip|gz|xml|md|py|ipynb|parquet|pkl|pickle)"
)
_CLOSE_IT = "It is open in another program, or protected: close it and try again"


def checked_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(
            f"A file's name goes in quotes, such as 'game.json', not {short_repr(path)}."
        )
    return Path(path).expanduser()


def natural_key(file: Path) -> list[str | int]:
    """Sort files by name as a person would, with "2-rows" before "10-hops"."""
    pieces = re.split(r"([0-9]+)", file.name)
    return [int(one) if n % 2 else one for n, one in enumerate(pieces)]


def checked_ending(path: object, *endings: str) -> Path:
    """A file to write, unless its name promises a format other than `endings`."""
    given = checked_path(path)
    if re.fullmatch(_FORMATS, given.suffix, re.IGNORECASE) and given.suffix.lower() not in endings:
        raise ValueError(
            f"This writes {endings[0][1:].upper()}, not {given.suffix[1:].upper()}: "
            f"call the file {given.with_suffix(endings[0]).name}."
        )
    return given


def checked_target(path: object) -> Path:
    """Return the file that a path leads to, unless no file can be written there."""
    given = checked_path(path)
    target = given.resolve()
    if target.is_dir():
        raise IsADirectoryError(f"{given} is a folder: add a file name.")
    if target.exists() and not target.is_file():
        raise OSError(f"{given} is a device or a pipe, not a file: choose another name.")
    if not target.parent.is_dir():
        raise FileNotFoundError(f"Cannot write {given}: make the folder {given.parent} first.")
    return target


def write_atomically(path: FilePath, content: bytes) -> None:
    """Replace a file whole, or leave it as it was."""
    given, target = checked_path(path), checked_target(path)
    draft = target.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        # Windows refuses to replace a file that a spreadsheet or a PDF reader has open.
        is_held = isinstance(error, PermissionError) and draft.exists() and target.exists()
        cause = _CLOSE_IT if is_held else error.strerror or str(error)
        raise OSError(error.errno, cause, str(given)) from error
    finally:
        draft.unlink(missing_ok=True)


def read_limited(path: FilePath, most: int) -> bytes:
    """A file's bytes, unless there are more than `most`."""
    given = checked_path(path)
    try:
        with given.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            content = b"" if size > most else file.read(most + 1)
    except PermissionError as error:
        if given.is_dir():  # Windows gives the same error for both
            raise IsADirectoryError(f"{given} is a folder: add a file name.") from error
        raise PermissionError(error.errno, _CLOSE_IT, str(given)) from error
    if max(size, len(content)) > most:
        raise ValueError(f"it is too large: the limit is {most / 1e6:g} MB")
    return content
