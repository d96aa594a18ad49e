"""A whole class as one file to take home from Binder. docs/formats.md has the format."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import PureWindowsPath
from types import MappingProxyType
from typing import NamedTuple

from multiwidgets.activities.classroom.home.homework import folder_of, page_address
from multiwidgets.activities.classroom.pupils.class_list import checked_names
from multiwidgets.activities.course.notebook.finding import OWN
from multiwidgets.common.checks import float_between, int_between, integer, one_of, short_repr
from multiwidgets.learning.answer_csv import HEADER, MAX_BYTES, csv_line
from multiwidgets.learning.answers import (
    Answers,
    every_row,
    from_csv_text,
    register_of,
    with_register,
)
from multiwidgets.learning.class_report import by_player
from multiwidgets.learning.register import Register
from multiwidgets.learning.table_files import decoded
from multiwidgets.migrations.class_download import VERSION, upgraded
from multiwidgets.screens.text import LANGUAGES

from .notes import from_fields
from .runs import note_from

_LIST, _ANSWERS = "class.json", "answers.csv"
_OUR_HEADINGS = re.compile(rb"player([,;\t])a\1b\1answer\1")
_WRAPPING = 1_000_000  # bytes, for what a zip adds to its files


@dataclass
class Ties:
    """A pupil's saved groups, the name of their chosen partner, and their former names."""

    groups: list[str] = field(default_factory=list)
    partner: str | None = None
    other_names: list[str] = field(default_factory=list)


class ClassFile(NamedTuple):
    """`pupils` has each name's picture, if it is known. `deleted` is as in the room's settings."""

    pupils: dict[str, int | None]
    answers: Answers
    deleted: dict[str, float]
    ties: Mapping[str, Ties] = MappingProxyType({})
    language: str | None = None
    homework_folder: str = ""
    lessons: Mapping[str, bytes] = MappingProxyType({})  # the files of the teacher's own, by path


def packed(file: ClassFile) -> bytes:
    listed = [{"name": name, "picture": picture} for name, picture in file.pupils.items()]
    runs = list(map(asdict, register_of(file.answers).notes))
    about = {"version": VERSION, "pupils": listed, "deleted": file.deleted, "runs": runs}
    about |= {
        "language": file.language,
        "homework_folder": file.homework_folder,
        "ties": {name: vars(one) for name, one in file.ties.items()},
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_LIST, json.dumps(about, ensure_ascii=False, indent=1))
        entry = zipfile.ZipInfo(_ANSWERS, archive.getinfo(_LIST).date_time)
        entry.compress_type = zipfile.ZIP_DEFLATED
        with io.TextIOWrapper(archive.open(entry, "w"), "utf-8", newline="") as table:
            table.write(HEADER)
            table.writelines(map(csv_line, every_row(file.answers)))
    return with_lessons(content.getvalue(), file.lessons)


def with_lessons(download: bytes, lessons: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO(download)
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        for name, one in lessons.items():
            archive.writestr(f"{OWN}/{name}", one)
    return content.getvalue()


def room_for_lessons(download: bytes) -> int:
    """Return how many more bytes a download can hold, and still be uploaded."""
    with zipfile.ZipFile(io.BytesIO(download)) as archive:
        return MAX_BYTES - _WRAPPING - sum(part.file_size for part in archive.infolist())


def uploaded(content: bytes) -> ClassFile | None:
    """Read a download, or its answers alone (Safari unpacks a zip). Any other file gives None."""
    if content.startswith(b"PK\x03\x04") and _LIST.encode() in content:
        return _unpacked(content)
    if _OUR_HEADINGS.search(content[:40]):
        answers = from_csv_text(decoded(content)[0])
        names = checked_names(by_player(every_row(answers)))
        return ClassFile(dict.fromkeys(names), answers, {})
    return None


def _unpacked(content: bytes) -> ClassFile:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"Unpacked, it is over the limit of {MAX_BYTES / 1e6:g} MB.")
            # A Mac unpacks a download, and packs it again inside a folder.
            deepest_first = sorted(archive.namelist(), key=lambda path: -path.count("/"))
            paths = {path.rpartition("/")[2]: path for path in deepest_first}
            about = json.loads(archive.read(paths[_LIST]))
            text, _ = decoded(archive.read(paths[_ANSWERS]))
            lessons = _lessons_in(archive, f"{paths[_LIST].removesuffix(_LIST)}{OWN}/")
        if integer(about["version"], "Its version") > VERSION:
            raise ValueError("It was saved by a newer multiwidgets: upgrade to open it.")
        about = upgraded(about)
        deleted = {
            mark: float_between(at, "A time", 0, 10**11)
            for mark, at in dict(about["deleted"]).items()
        }
        names = checked_names(one["name"] for one in about["pupils"])
        pictures = [int_between(one["picture"], "A picture", 0, 10**6) for one in about["pupils"]]
        notes = list(map(note_from, about.get("runs", [])))
        ties = {
            name: from_fields(Ties, dict(one)) for name, one in dict(about.get("ties", {})).items()
        }
        language = about.get("language") and one_of(about["language"], "Its language", LANGUAGES)
        folder = folder_of(page_address(str(about.get("homework_folder", "")), ""))
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, json.JSONDecodeError):
        raise ValueError("It is cut short or damaged: download the class again.") from None
    answers = with_register(from_csv_text(text), Register(names, notes))
    pupils: dict[str, int | None] = dict(zip(names, pictures, strict=True))
    return ClassFile(pupils, answers, deleted, ties, language, folder, lessons)


def _lessons_in(archive: zipfile.ZipFile, folder: str) -> dict[str, bytes]:
    """A path that would lead out of the folder, on any system, is refused."""
    files = {}
    for path in archive.namelist():
        if path.startswith(folder) and not path.endswith("/"):
            name = PureWindowsPath(path.removeprefix(folder))
            if name.anchor or ".." in name.parts:
                raise ValueError(
                    f"It has a file outside its folder of lessons, {short_repr(path)}."
                )
            if name.parts and not any(part.startswith(".") for part in name.parts):
                files[name.as_posix()] = archive.read(path)
    return files
