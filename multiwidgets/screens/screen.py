"""What every screen shares: checked settings, a view, and intents from the front end."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NotRequired, Self, TypedDict

from multiwidgets.common.checks import cause_of, listed, short_repr
from multiwidgets.engine.watching import Watchers

from .settings import AnySetting, Setting, word
from .text import LANGUAGES, catalogue

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene
    from multiwidgets.learning.answers import Answers

Snapshot = dict[str, Any]  # JSON, in a page or a link: docs/formats.md has the format
Message = dict[str, Any]  # an intent's "type" and fields, with its "id" and "revision"


class Ack(TypedDict):
    """Python's reply to a message. Its id is null when a setting was refused.

    An `error` is in English. In any other language, a `sentence` goes before it.
    """

    id: str | None
    error: NotRequired[str]
    sentence: NotRequired[str]
    stale: NotRequired[str]


class Stale(Exception):
    """An intent that was meant for an earlier view."""


@cache  # most methods are inherited
def _fields_of(method: Callable[..., None]) -> list[inspect.Parameter]:
    return list(inspect.signature(method).parameters.values())[1:]


class Screen:
    """A widget without its host, so that Jupyter and an exported page run the same code.

    Settings are plain data that both sides may write. All else reaches the front end in `view()`,
    and comes back as an intent: a call of the method `on_<type>`. The annotations of these methods
    are the front end's types, but a method still checks the values that it is sent.
    """

    kind: ClassVar[str]  # the name of its bundle, which links store too
    sections: ClassVar[tuple[str, ...]]  # of the catalogue
    has_links: ClassVar[bool] = True  # whether a link may hold its whole set-up
    teachers_only: ClassVar[tuple[str, ...]] = ()  # the intents that a pupil may not send
    leads: ClassVar[tuple[str, ...]] = ()  # the settings that follow the teacher's, when `is_led`
    declared: ClassVar[dict[str, AnySetting[Any]]]
    intents: ClassVar[dict[str, list[inspect.Parameter]]]  # the fields of each

    language = Setting[str]("en", word(*LANGUAGES))

    in_class = False  # it is shown on pupils' devices
    is_led = False
    sender: int | None = None  # where pupils share it, the seat whose device is looking or acting

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        members = [member for base in reversed(cls.__mro__) for member in vars(base).values()]
        cls.declared = {one.name: one for one in members if isinstance(one, AnySetting)}
        cls.intents = {
            name.removeprefix("on_"): _fields_of(getattr(cls, name))
            for name in dir(cls)
            if name.startswith("on_")
        }

    def __init__(self, **settings: Any) -> None:
        self.settings = {name: setting.usual for name, setting in self.declared.items()}
        self.settings |= {name: self.checked(name, value) for name, value in settings.items()}
        self.watchers = Watchers()  # its widget, and any screens that hold it
        # For a change that no message caused, such as a move made in a cell.
        self.notify: Callable[[], None] = self.watchers.tell

    def checked(self, name: str, value: Any) -> Any:
        if name not in self.declared:
            offered = listed(self.declared, "or")
            raise TypeError(f"There is no setting {short_repr(name)}: use {offered}.")
        return self.declared[name].check(value, name)

    def configure(self, **changes: Any) -> None:
        """Change settings: all of them or, on an error, none."""
        self.settings |= {name: self.checked(name, value) for name, value in changes.items()}

    def view(self) -> Mapping[str, object]:
        """What to draw, beyond the settings."""
        raise NotImplementedError

    def scene(self) -> "Scene":
        """A still picture. Import what draws it in here: a page has no pictures."""
        raise NotImplementedError

    def text(self) -> dict[str, str]:
        return catalogue(self.language, ("common", "browser", *self.sections))

    def kept(self) -> Any:
        """What the browser should keep, to outlive the kernel: a `KeptScreen` has an entry."""
        return None

    def held_kinds(self) -> set[str]:
        """The other screens' bundles that its front end needs."""
        return set()

    def close(self) -> None:
        self.notify = lambda: None

    # For an exported page.

    def snapshot(self) -> Snapshot:
        """Plain data from which `restored` makes this screen again."""
        return {"settings": self.settings}

    @classmethod
    def restored(cls, snapshot: Snapshot) -> Self:
        return cls(**snapshot["settings"])

    def check_portable(self) -> None:
        """Refuse what no page can carry."""

    def reseed(self, seed: int) -> None:
        """Deal afresh, as a link with a seed asks."""
        if "seed" in self.declared:
            self.configure(seed=seed)

    def rewind(self, handed_out: "Screen") -> None:
        """Go back to where a link should start, on a page that began as `handed_out`."""

    # For a live class.

    def twin(self) -> Self:
        """The same activity for someone else. Unlike a snapshot, it may hold functions."""
        return self.restored(self.snapshot())

    def enrol(self, name: str, earlier: "Answers") -> None:
        """Make this one pupil's own screen. `earlier` is what they have answered before."""
        self.in_class = True

    def for_whole_class(self) -> "Screen | None":
        """The one screen on which a class plays this together, if there is one."""
        return None

    def pool(self, pupils: Sequence[Self]) -> None:
        """Show what has been done on the screens that this one leads."""

    def open_settings(self) -> Collection[str]:
        """Those that its front end may write."""
        fixed = {"language", "seed", *(self.leads if self.is_led else ())} if self.in_class else ()
        return [name for name in self.declared if name not in fixed]

    def traits(self) -> dict[str, object]:
        """What its front end is told when another screen holds it, but for the text."""
        if not self.in_class:
            return self.settings | {"_view": self.view(), "_kept": self.kept()}
        shown = {name: None if name == "seed" else one for name, one in self.settings.items()}
        return shown | {"_view": self.view(), "_kept": None, "_inClass": True, "_led": self.is_led}

    def forbids(self, intent: str) -> bool:
        """Whether a pupil may not send this now."""
        return intent in self.teachers_only

    # Intents.

    def receive(self, message: object) -> Ack:
        """Act on a message from the front end, and return its acknowledgement."""
        fields = message if isinstance(message, dict) else {}
        ack = Ack(id=str(fields.get("id"))[:100])
        try:
            self.handle(field_of(fields, "type"), fields)
        except Stale:
            ack["stale"] = "That message was out of date: the game had moved on. Try again."
        except Exception as error:  # a host would show it nowhere
            kind = "" if isinstance(error, TypeError | ValueError) else f"{type(error).__name__}: "
            return self.refusal(ack, f"{kind}{error}", cause_of(error), fields.get("type"))
        return ack

    def refusal(self, ack: Ack, error: str, *causes: object) -> Ack:
        """`ack` with an error, and the sentence for the first of `causes` that has one."""
        if self.language == "en":
            return {**ack, "error": error}
        sentences = catalogue(self.language, ["errors"])
        cause = next((str(one) for one in causes if str(one) in sentences), "other")
        return {**ack, "error": error, "sentence": sentences[cause]}

    def receive_held(self, settings: Mapping[str, object], message: object) -> Ack:
        """The same from inside another screen, after the settings written there meanwhile."""
        refused, allowed = Ack(id=None), self.open_settings()
        try:
            if changes := {name: one for name, one in settings.items() if name in allowed}:
                self.configure(**changes)
        except (TypeError, ValueError) as error:
            refused = self.refusal(refused, str(error), cause_of(error))
        return refused | self.receive(message)

    def handle(self, intent: object, message: Message) -> None:
        if not isinstance(intent, str) or intent not in self.intents:
            raise ValueError(f"There is no message {short_repr(intent)}. {_RELOAD}")
        if self.in_class and self.forbids(intent):
            raise ValueError("That is for your teacher to do.")
        fields = self.intents[intent]
        wanted = [one for one in fields if one.name in message or one.default is one.empty]
        getattr(self, f"on_{intent}")(**{one.name: field_of(message, one.name) for one in wanted})

    def on_hello(self) -> None:
        """A view asks whether Python is there; the acknowledgement is the answer."""


_RELOAD = "Reload the page and try again."


def field_of(message: Message, name: str) -> Any:
    if name not in message:
        raise ValueError(f"The message lacks {name!r}. {_RELOAD}")
    return message[name]
