"""What the teacher's front end is told about sets of children, and what is in store for them."""

from typing import Literal, TypedDict

from multiwidgets.screens.text import Phrase


class PupilSet(TypedDict):
    """Children who can be chosen in one press. Only a saved group has a `title`."""

    kind: Literal["stuck", "done", "saved", "else"]
    title: str
    pupils: list[str]


class Waiting(TypedDict):
    """Something queued, and the `pupils` who have yet to get it."""

    run: str
    title: str
    pupils: list[str]


class HomeworkView(TypedDict):
    """`page` is the name of its file. It was `setOn` a day once any of its files was saved."""

    page: str
    address: str
    pupils: int
    setOn: str | None


class Plans(TypedDict):
    """`chosen` is null for everyone. Those `offList` were chosen too, and can be sent nothing.

    `undo` says what can be undone, and `pairs` are the teacher's own. So many pupils are
    `stranded` with work that holds her own code, which a restart has lost.
    """

    chosen: list[str] | None
    offList: list[str]
    sets: list[PupilSet]
    queue: list[Waiting]
    pairs: list[list[str]]
    undo: list[Phrase]
    stranded: int
    homework: HomeworkView | None
