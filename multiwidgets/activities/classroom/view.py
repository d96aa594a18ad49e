"""What the front end is told about a class, on the teacher's screen and on a pupil's."""

from typing import Literal, NotRequired, TypedDict

from multiwidgets.activities.editor.question_form import QuestionForm, QuestionLimits
from multiwidgets.activities.progress.view import SentFile
from multiwidgets.screens.container import PartView
from multiwidgets.screens.screen import Note
from multiwidgets.screens.text import Name, Phrase

from .board.gallery_view import GalleryView
from .board.wall_view import Entrance, ProjectorLink, WallView
from .pupils.list_choice import ListChoiceView
from .teacher.plans_view import Plans

Tab = Literal["join", "send", "pupils", "ways", "board", "results", "progress"]
Obstacle = Literal["colab", "network"]
PupilState = Literal["absent", "away", "here", "idle", "stuck", "done"]
InHand = Literal["open", "right", "second", "wrong", "answered"]
PupilPhase = Literal["new", "code", "removed", "locked", "names", "elsewhere", "seated"]
Shelf = Literal["play", "own", "young", "middle", "older", "oldest", "explore"]
ShortcutState = Literal["offered", "declined", "made"]
Sign = Literal["star", "banana", "trophy", "big-top", "triangle", "crane", "circle", "hand"]


class NameCard(TypedDict):
    name: str
    picture: int
    taken: bool


class NameRequest(TypedDict):
    """A device asks for a name that is in use, and shows the `sign`."""

    number: int
    name: str
    sign: Sign


class PupilView(TypedDict):
    """While it is `held`, there is no part."""

    phase: PupilPhase
    names: list[NameCard]
    me: NameCard | None
    asked: NameRequest | None
    held: Literal["paused", "unsaved"] | None
    next: str | None  # the title of what is queued, once they have finished
    parts: list[PartView]


class Notice(TypedDict):
    """Something that the teacher should know.

    The `detail`, in English, and the `items`, in the class's language, show when she asks for them.
    """

    text: Phrase
    detail: str
    items: list[str]


class Tile(TypedDict):
    """`marks` are the latest tries, and `outcomes` are of the questions on their screen."""

    name: str
    picture: int
    state: PupilState
    activity: str | None
    where: Name | None
    marks: list[bool]
    outcomes: list[InHand]
    mates: list[str]


class Running(TypedDict):
    """`isLed` is null unless the teacher may pace it."""

    name: str
    title: str
    pupils: int
    isLed: bool | None


class Offer(TypedDict):
    """One thing in the picker, and the ways in which it may be done `together`.

    Its `picture` is SVG, unless the front end has a poster for it.
    """

    what: str
    group: Literal["practice", "game", "explore", "question", "lesson"]
    title: str
    together: list[int | Literal["class"]]
    shelf: Shelf
    picture: NotRequired[str]
    ages: NotRequired[str]
    needsPython: NotRequired[bool]


class DeletedLesson(TypedDict):
    what: str
    title: str


class QuickQuestion(TypedDict):
    """What the form for a question starts from, and what Python makes of it as it is now."""

    blank: QuestionForm
    limits: QuestionLimits
    reading: Phrase | None
    problem: Phrase | None
    keptIn: str | None  # the title of the lesson to which it has just been added


class ClassCard(TypedDict):
    """The `name` is empty until the teacher has given her first class one."""

    folder: str
    name: str
    isShown: bool


class ClassesView(TypedDict):
    cards: list[ClassCard]
    shortcut: ShortcutState | None


class RemovedDevice(TypedDict):
    device: str
    name: str


class EarlierWork(TypedDict):
    """What has been picked was begun before. It `goesOn` unless the teacher says otherwise."""

    what: str
    goesOn: bool


class ClassroomView(TypedDict):
    """The part, if any, is the `wall`'s activity, the tab's screen or the `watched` pupil's.

    In the picker it is the editor, or the picture that she is setting up.
    """

    tab: Tab
    classes: ClassesView | None  # null where a cell names its class
    entrance: Entrance | None
    ways: list[str]
    languages: list[str]
    obstacle: Obstacle | None
    onBinder: bool
    pulse: int | None
    locked: bool
    paused: bool
    trouble: str
    notices: list[Notice]
    requests: list[NameRequest]
    names: list[str]  # on every tab, unlike the tiles
    listed: int
    here: int
    tiles: list[Tile]
    unlisted: list[str]
    removed: list[RemovedDevice]
    running: list[Running]
    offers: list[Offer]
    earlier: EarlierWork | None
    deleted: list[DeletedLesson]
    question: QuickQuestion
    isEditing: bool
    largestFactor: int  # of a fact that a quiz may ask
    longestTitle: int  # of a new lesson
    plans: Plans
    wall: WallView | None
    projector: ProjectorLink | None
    notes: list[Note]
    gallery: GalleryView | None
    watched: str | None
    isCovered: bool  # The watched pupil's screen is held back until the teacher asks for it.
    parts: list[PartView]
    partKey: str
    file: SentFile | None
    listChoice: ListChoiceView | None
