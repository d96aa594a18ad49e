"""The notebooks that the picker offers as lessons: ours by age, and the teacher's own."""

import filecmp
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

from multiwidgets.activities.classroom.storage.classes import other_copies
from multiwidgets.activities.classroom.view import DeletedLesson, Offer
from multiwidgets.activities.course.ages import Ages, ages_in
from multiwidgets.activities.course.notebook.covers import cover_picture
from multiwidgets.activities.course.notebook.finding import OWN, own_lessons, saved_at
from multiwidgets.activities.lesson.notebook.steps import cover_of
from multiwidgets.common.files import natural_key
from multiwidgets.figures.lettering import shortened
from multiwidgets.hosts.notebook.lessons import LINKED, START, needs_python, supplied_lessons

MOST_OWN = 100
BIN = ".deleted"  # the folder beside a lesson to which it goes when it is deleted
_LONGEST_TITLE = 40
_COURSE = Path("..")  # as the teacher's page sees it


def lessons() -> dict[str, Path]:
    """Return each lesson by the name under which it is offered."""
    return _ours() | own()


def lesson_offers() -> list[Offer]:
    hers = own()
    files = _ours() | hers
    offers = {
        name: _offer(name, file.absolute(), saved_at(file), name in hers)
        for name, file in files.items()
    }
    # Two versions of a lesson have one title, so the later poster gets a number.
    taken = set[str]()
    for name in sorted(hers, key=lambda name: (hers[name].is_absolute(), hers[name].stem)):
        title = offers[name]["title"]
        titles = (f"{title} ({n})" if n > 1 else title for n in count(1))
        taken.add(free := next(one for one in titles if one not in taken))
        offers[name] = offers[name] | {"title": free}
    return list(offers.values())


def deleted() -> dict[str, Path]:
    """Return the lessons that she can bring back, by their paths."""
    bins = (folder / BIN for folder in [*_own_folders(), *_other_folders()])
    return {str(file): file for folder in bins for file in sorted(folder.glob("*.ipynb"))}


def deleted_offers() -> list[DeletedLesson]:
    return [DeletedLesson(what=what, title=title_of(file)) for what, file in deleted().items()]


def title_of(file: Path) -> str:
    return _offer(file.name, file.absolute(), saved_at(file), True)["title"]


def own_folder() -> Path:
    """Return where the teacher's lessons belong: in her course, or else beside this notebook."""
    return _own_folders()[-1]


def _own_folders() -> list[Path]:
    is_course = any((_COURSE / page).is_file() for page in (START, LINKED))
    return [_COURSE, Path(), _COURSE / OWN] if is_course else [Path(OWN)]


def _other_folders() -> list[Path]:
    """Return, as absolute paths, where her other copies of the course keep her lessons."""
    copies = other_copies(_COURSE.resolve()) if (_COURSE / START).is_file() else []
    return [folder for copy in copies for folder in (copy, copy / OWN)]


def _ours() -> dict[str, Path]:
    """Of ours, the teacher's copy: beside this notebook, or above the teacher's page."""
    return {
        file.stem: next(filter(Path.is_file, [Path(file.name), _COURSE / file.name]), file)
        for file in supplied_lessons()
    }


def own() -> dict[str, Path]:
    """Return those last saved in any of her copies of the course, in the order of their names."""
    found = own_lessons(*_own_folders())
    for file in own_lessons(*_other_folders()):
        # A course that was copied whole has brought her lessons with it.
        if not any(_is_same(file, one) for one in [*found, own_folder() / BIN / file.name]):
            found.append(file)
    latest = set(sorted(found, key=saved_at)[-MOST_OWN:])
    return {_name_of(file): file for file in sorted(found, key=natural_key) if file in latest}


def _is_same(file: Path, other: Path) -> bool:
    with suppress(OSError):
        return file.name == other.name and filecmp.cmp(file, other, shallow=False)
    return False


def _name_of(file: Path) -> str:
    """A file's own name may be in several folders."""
    if file.is_absolute():
        return str(file)
    return file.name if file.parent == _COURSE else f"{file.parent.name or '.'}/{file.name}"


@lru_cache(2 * MOST_OWN)
def _offer(name: str, file: Path, saved: int, is_own: bool) -> Offer:
    """It is remembered until the file is saved, since the picker is drawn at every answer."""
    title, about = file.stem, ""
    with suppress(OSError, ValueError):  # Sending it says what is wrong.
        cover = cover_of(file)
        title, about = cover["title"] or title, cover["about"]
    shelf, ages = ages_in(about) or Ages("middle", "")
    return Offer(
        what=name,
        group="lesson",
        title=shortened(title, _LONGEST_TITLE),
        together=[1, "class"],
        shelf="own" if is_own else shelf,
        picture=cover_picture(file),
        ages=ages,
        needsPython=needs_python(file),
    )
