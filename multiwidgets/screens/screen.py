"""What every screen shares: checked settings, a view, and intents from the front end."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Self

from ..engine.checks import brief, listed, one_of
from .text import LANGUAGES, catalogue

Plain = dict[str, Any]
Check = Callable[[Any, str], Any]


class Stale(Exception):
    """An intent that was meant for an earlier view."""


class Intent(dict[str, Any]):
    """A message from the front end, in which a missing field is a clear error."""

    def __missing__(self, key: str) -> Any:
        raise ValueError(f"The message lacks {key!r}. Reload the page and try again.")


def language(value: Any, name: str) -> str:
    return one_of(value, name, LANGUAGES)


class Screen:
    """A widget without its host, so that Jupyter and an exported page run the same code.

    Settings are plain data that both sides may write. All else reaches the front end in
    `view()`, and comes back as an intent, which the method `on_<type>` handles.
    """

    kind: ClassVar[str]  # also the name of its bundle
    sections: ClassVar[tuple[str, ...]]  # of the catalogue
    # Each setting's default, and the check that returns a clean value or raises.
    options: ClassVar[Mapping[str, tuple[Any, Check]]] = {"language": ("en", language)}

    def __init__(self, **settings: Any) -> None:
        self.settings: Plain = {name: default for name, (default, _) in self.options.items()}
        self.settings |= {name: self.checked(name, value) for name, value in settings.items()}
        # The host's hook for a change that no message caused, such as a move made in a cell.
        self.notify: Callable[[], None] = lambda: None

    def checked(self, name: str, value: Any) -> Any:
        if name not in self.options:
            raise TypeError(f"There is no setting {brief(name)}: use {listed(self.options, 'or')}.")
        return self.options[name][1](value, name)

    def configure(self, **changes: Any) -> None:
        """Change settings: all of them or, on an error, none."""
        self.settings |= {name: self.checked(name, value) for name, value in changes.items()}

    def view(self) -> Plain:
        """What to draw, beyond the settings."""
        return {}

    def kept(self) -> Plain | None:
        """What the browser should keep, to outlive the kernel."""
        return None

    def picture(self) -> Plain:
        """Plain data for a still picture."""
        return {"kind": self.kind, **self.settings}

    def text(self) -> dict[str, str]:
        return catalogue(self.settings["language"], ("common", *self.sections))

    def snapshot(self) -> Plain:
        """Plain data from which `restored` makes this screen again."""
        return {"settings": self.settings}

    @classmethod
    def restored(cls, snapshot: Plain) -> Self:
        return cls(**snapshot["settings"])

    def receive(self, message: object) -> Plain:
        """Act on a message from the front end, and return its acknowledgement."""
        intent = Intent(message if isinstance(message, dict) else {})
        ack: Plain = {"id": str(intent.get("id"))[:100]}
        try:
            self.handle(intent)
        except Stale:
            ack["stale"] = "That message was out of date: the game had moved on. Try again."
        except (TypeError, ValueError) as error:
            ack["error"] = str(error)
        except Exception as error:  # a host would show it nowhere
            ack["error"] = f"{type(error).__name__}: {error}"
        return ack

    def handle(self, intent: Intent) -> None:
        kind = intent["type"]
        handler = getattr(self, f"on_{kind}", None) if isinstance(kind, str) else None
        if handler is None:
            raise ValueError(f"There is no message {brief(kind)}. Reload the page and try again.")
        handler(intent)

    def on_hello(self, intent: Intent) -> None:
        """A view asks whether Python is there; the acknowledgement is the answer."""

    def close(self) -> None:
        self.notify = lambda: None
