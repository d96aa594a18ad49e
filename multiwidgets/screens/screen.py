"""What every screen is: a spec, a state, a view for each viewer, and intents."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple, NotRequired, Self, TypedDict

from multiwidgets.common.checks import int_between, items, listed, short_repr
from multiwidgets.engine.players import checked_name, unnamed
from multiwidgets.engine.watching import Watchers
from multiwidgets.learning.answers import Answer
from multiwidgets.learning.logbook import Logbook
from multiwidgets.learning.names import tidied

from .mathml import Run
from .settings import AnySetting, Setting, word
from .text import LANGUAGES, Phrase, catalogue
from .viewer import AUTHOR, Occupant, Viewer

Message = dict[str, Any]  # an intent's "type" and fields, with its "id", "revision" and "settings"
AnswersById = Mapping[str, Answer]

RELOAD = "Reload the page and try again."


class Spec(TypedDict):
    """What a screen is made from. It holds nobody's answers.

    `luck` holds whatever chance chose, and a link adds a `seed` to have it dealt afresh.
    """

    kind: str
    settings: dict[str, Any]
    luck: NotRequired[Any]
    seed: NotRequired[int]


class State(TypedDict):
    """All that has happened on a screen, as JSON that a browser can hold. `answers` are ids."""

    kind: str
    settings: dict[str, Any]
    run: str
    round: int
    answers: list[str]


class ScreenProgress(NamedTuple):
    """How far someone has got.

    They are not due to act while it is another player's turn. A `title` names the work, if that is
    not the screen's own title. Their marks are secret while a check is under way.
    """

    where: Phrase | None = None
    is_done: bool = False
    is_due: bool = True
    title: str = ""
    are_marks_secret: bool = False


class Asked(NamedTuple):
    """A question. `id` is the `question` of its answers, and `step` its heading in a lesson.

    One that `is_optional` lies on a lesson's easier or harder path. Its texts are plain, with 1/4
    in place of TeX, and `typeset` has their formulas.
    """

    id: str
    prompt: str
    choices: list[str]
    solution: str | None
    step: str = ""
    is_optional: bool = False
    typeset: Mapping[str, list[Run]] = {}


class ScreenStep(NamedTuple):
    """One step of an activity, and the screens on it."""

    title: str
    screens: list["Screen"]
    is_shown: bool


class Note(TypedDict):
    """Something for the teacher alone to read at these `steps`. A general one is for all."""

    heading: str
    html: str
    steps: list[int]
    isGeneral: bool


class UserCall(NamedTuple):
    """An intent returns this to have a teacher's or student's function run, which may hang or fail.

    `function` must not touch the screen. `done` is given its result, and `failed` its error.
    """

    what: str
    function: Callable[[], Any]
    done: Callable[[Any], None]
    failed: Callable[[BaseException], None]


class Stale(Exception):
    """An intent was meant for an earlier view."""


@cache  # most methods are inherited
def _parameters_of(method: Callable[..., object]) -> list[inspect.Parameter]:
    return list(inspect.signature(method).parameters.values())[1:]


class Screen:
    """An activity without its host. A `Controller` connects it to a notebook, a page or a class.

    Settings are plain data that both sides may write. All else reaches the front end in `view`,
    and comes back as an intent: a call of the method `on_<type>`, which may also ask for the
    `viewer`. Its annotations are the front end's types, but it still checks what it is sent.
    """

    kind: ClassVar[str]  # its line in the registry, and the name of its bundle
    sections: ClassVar[tuple[str, ...]]  # of the catalogue
    declared: ClassVar[dict[str, AnySetting[Any]]]
    intents: ClassVar[dict[str, list[inspect.Parameter]]]  # the parameters of each

    has_work: ClassVar[bool] = False  # Its state is worth offering again after a restart.
    follows_child: ClassVar[bool] = False  # That work is one child's, wherever they do it.
    survives_edits: ClassVar[bool] = False  # It can go on from the state of another spec.
    has_links: ClassVar[bool] = True  # A link may hold its whole spec.
    not_for_pupils: ClassVar[str] = ""  # why it cannot be sent to a class, if it cannot
    pupils_adjust: ClassVar[bool] = False  # Pupils may write its settings.
    teachers_only: ClassVar[tuple[str, ...]] = ()  # the intents that a pupil may not send
    minor: ClassVar[tuple[str, ...]] = ("hello",)  # the intents that may be saved a moment later
    is_freehand: ClassVar[bool] = False  # A child can put anything in this picture.
    leads: ClassVar[tuple[str, ...]] = ()  # the settings in which a led pupil follows the teacher

    language = Setting[str]("en", word(*LANGUAGES))

    notes: Sequence[Note] = ()  # They are not in the spec, so no pupil or page gets them.
    revision = 0  # It counts the changes that make earlier intents stale.
    work_number = 0  # It changes when other work is put in hand, so that the old is not saved over.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        members = [member for base in reversed(cls.__mro__) for member in vars(base).values()]
        cls.declared = {one.name: one for one in members if isinstance(one, AnySetting)}
        cls.intents = {
            name.removeprefix("on_"): _parameters_of(getattr(cls, name))
            for name in dir(cls)
            if name.startswith("on_")
        }

    def __init__(self, **settings: Any) -> None:
        self.settings = {name: setting.usual for name, setting in self.declared.items()}
        self.settings |= {name: self.checked(name, value) for name, value in settings.items()}
        self.log = Logbook()
        self.watchers = Watchers()  # its widget, and any containers that show it

    def checked(self, name: str, value: Any) -> Any:
        """Return a clean value for one setting, or raise an error that names the cause."""
        if name not in self.declared:
            offered = listed(self.declared, "or")
            raise TypeError(f"There is no setting {short_repr(name)}: use {offered}.")
        return self.declared[name].check(value, name)

    def configure(self, **changes: Any) -> None:
        """Change all of these settings or, on an error, none."""
        self.settings |= {name: self.checked(name, value) for name, value in changes.items()}

    def close(self) -> None:
        """Let go of anything outside the screen that refers to it."""

    # What is shown.

    def view(self, viewer: Viewer = AUTHOR) -> Mapping[str, object]:
        """Return what to draw for one viewer, beyond the settings."""
        raise NotImplementedError

    def text(self) -> dict[str, str]:
        """Return the sentences that its front end needs."""
        keeping = ["keeping"] if self.has_work else []
        return catalogue(self.language, ("common", "browser", *keeping, *self.sections))

    @property
    def title(self) -> str:
        return self.text()["title"]

    def kinds_inside(self, *, later: bool = False) -> set[str]:
        """Return the kinds of the screens that it shows, or that it may show `later`."""
        return set()

    def progress(self, viewer: Viewer = AUTHOR) -> ScreenProgress:
        return ScreenProgress()

    def asked(self) -> Asked | None:
        """Return the question on show, if the class's answers to it can be set side by side."""
        return None

    def outline(self) -> list[Asked]:
        """Return all that it will ask, in order, as far as that is known before it begins."""
        return [asked] if (asked := self.asked()) else []

    def steps(self) -> list[ScreenStep]:
        return [ScreenStep(self.title, [self], is_shown=True)]

    def way(self) -> Phrase | None:
        """Say what has been made of a picture, such as "cut 5 + 3". Other screens return None.

        Two pictures with the same words are the same way. Its `pictures` module has a `sketch`.
        """
        return None

    def pictures(self) -> list["Screen"]:
        """Return the pictures on show that a child can handle or draw."""
        return [self] if self.way() else []

    def as_left(self) -> dict[str, Any]:
        """Return the settings that draw a picture as it is now."""
        return {name: self.settings[name] for name in self.declared if name != "language"}

    def left_out(self, language: str) -> list[str]:
        """Return a sentence for each thing of its author's that could not be shown."""
        return []

    def quantities(self) -> Mapping[str, object]:
        """Return, by name, the numbers in a picture that a question might ask for."""
        return {}

    # Spec and state. Every copy, link and save is derived from these.

    def spec(self, *, played: bool = True) -> Spec:
        """Return what makes this screen for someone else. `played` includes the moves so far."""
        return Spec(kind=self.kind, settings=dict(self.settings))

    @classmethod
    def from_spec(cls, spec: Any) -> Self:
        return cls(**cls.settings_in(spec))

    @classmethod
    def settings_in(cls, spec: Spec) -> dict[str, Any]:
        seed = {"seed": spec["seed"]} if "seed" in spec and "seed" in cls.declared else {}
        return spec["settings"] | seed

    def state(self) -> State:
        # The language is the host's to choose, and a seed may be too long for a browser's numbers.
        settings = {k: v for k, v in self.settings.items() if k not in ("language", "seed")}
        ids = [answer.id for answer in self.log.own]
        return State(
            kind=self.kind, settings=settings, run=self.log.run, round=self.log.round, answers=ids
        )

    def restore(self, state: Any, answers: AnswersById) -> None:
        """Go on from a state. A damaged one may raise anything, so try it on a clone first."""
        if state["kind"] != self.kind:
            raise ValueError(f"It is the work of another activity, {short_repr(state['kind'])}.")
        self.configure(**state["settings"])
        self.log.run = str(state["run"]) or self.log.run
        self.log.round = int_between(state["round"], "round", 0, 10**9)
        self.log.restore(answers[one] for one in state["answers"] if one in answers)

    # Who is using it.

    def people(self) -> list[str]:
        """Return a name, or "", for each person whom a host should ask for theirs."""
        return []

    def rename(self, names: Sequence[str]) -> None:
        """Give those people these names."""

    def record(self, player: str, **fields: Any) -> Answer:
        """Write down an answer. It gets its id, time, run and activity here.

        A notebook's viewer has no name, and a file of answers needs one, so "" is "Player 1".
        """
        self.log.activity = self.title
        return self.log.write(player or unnamed(0), **fields)

    def keeps(self, answer: Answer) -> bool:
        """Say whether a new answer belongs in this screen's autosave, and not only in a part's."""
        return True

    def answers_to_hand_in(self) -> Iterable[Answer]:
        return self.log.rows

    # In a group, or with a whole class.

    @property
    def most_together(self) -> int:
        """How many pupils can share it, each on their own device."""
        return 1

    def seat(self, pupils: Sequence[Occupant]) -> None:
        """Give the screen to these pupils. Call it again when one comes, goes or is renamed."""
        self.rename([pupils[0].name])

    def for_whole_class(self) -> "Screen | None":
        """Return the one screen on which a class plays this together, if there is one."""
        return None

    def follow(self, leader: Self) -> bool:
        """Take the teacher's settings for its `leads`. Return whether that is a change."""
        wanted = {name: leader.settings[name] for name in self.leads}
        if is_behind := any(self.settings[name] != value for name, value in wanted.items()):
            self.configure(**wanted)
        return is_behind

    def pool(self, screens: Sequence[Self], is_led: bool) -> None:
        """Show what pupils have done on their screens, which follow this one if `is_led`."""

    def after_pause(self, seconds: float) -> None:
        """Give back the time for which the class was paused."""

    # Intents.

    def writable_settings(self, viewer: Viewer) -> Collection[str]:
        if not viewer.is_pupil:
            return self.declared
        fixed = {"language", "seed", *(self.leads if viewer.is_led else ())}
        return [name for name in self.declared if self.pupils_adjust and name not in fixed]

    def forbids(self, intent: str, viewer: Viewer) -> bool:
        """Say whether this viewer may not send this intent now."""
        if intent == "names":  # Where the host has asked, it hands over to the next child itself.
            return bool(viewer.name)
        return viewer.is_pupil and intent in self.teachers_only

    def needs_revision(self, intent: str) -> bool:
        """Say whether an intent is meant for one view only, and makes a new one."""
        return False

    def handle(self, message: Message, viewer: Viewer) -> UserCall | None:
        """Call the method for an intent that the controller has allowed."""
        given = {**message, "viewer": viewer}
        parameters = self.intents[message["type"]]
        wanted = [one.name for one in parameters if one.name in given or one.default is one.empty]
        method: Callable[..., UserCall | None] = getattr(self, f"on_{message['type']}")
        return method(**{name: field_of(given, name) for name in wanted})

    def on_hello(self) -> None:
        """A view asks whether Python is there; the acknowledgement is the answer."""

    def on_names(self, names: list[str]) -> None:
        """Take the people's names, as they typed them. One may be left empty."""
        self.rename(typed_names(names))


def typed_names(names: Any) -> list[str]:
    typed = items(names, "names", 100)
    return [tidied(checked_name(name)) if str(name).strip() else "" for name in typed]


def field_of(message: Message, name: str) -> Any:
    if name not in message:
        raise ValueError(f"The message lacks {name!r}. {RELOAD}")
    return message[name]
