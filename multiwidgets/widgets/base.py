"""The one anywidget shell: it carries a screen's settings, view and intents."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from threading import RLock
from typing import Any, TypeVar

import anywidget
import traitlets

from ..engine.files import FilePath
from ..screens.screen import Screen

T = TypeVar("T")


@cache
def bundle(name: str) -> str:
    # As text, not a path: anywidget would watch a path and keep closed widgets alive.
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


class Setting(traitlets.TraitType[T, T]):
    """A trait that is one of the screen's settings, checked there and synced both ways."""

    def __init__(self) -> None:
        super().__init__(allow_none=True)
        self.tag(sync=True)

    def default(self, obj: Any = None) -> Any:
        return obj._screen.settings[self.name]

    def _validate(self, obj: Any, value: Any) -> Any:
        return super()._validate(obj, obj._screen.checked(self.name, value))


def _sent() -> Any:
    """A trait that only Python writes."""
    return traitlets.Any(None, allow_none=True).tag(sync=True)


class Widget(anywidget.AnyWidget):
    """What all the widgets share."""

    language = Setting[str]()

    _view = _sent()
    _text = _sent()
    _ack = _sent()
    _kept = _sent()
    # marimo reruns dependent cells only when the front end writes a trait.
    _seen = traitlets.Any(None, allow_none=True).tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        # Newer kernels deliver messages on a thread of their own, while a cell runs.
        self._lock = RLock()
        self._updating = False
        self._esm, self._css = bundle(f"{screen.kind}.js"), bundle(f"{screen.kind}.css")
        super().__init__(_view=screen.view(), _text=screen.text(), _kept=screen.kept())
        self._publish()
        screen.notify = self._refresh
        self.on_msg(self._receive)

    def export_html(self, path: FilePath, *, runtime: str | None = None) -> None:
        """Write one web page that plays with no kernel. `runtime` is a Pyodide folder's address."""
        from ..classroom.page import export_page

        export_page(self._screen, path, runtime)

    def close(self) -> None:
        if screen := getattr(self, "_screen", None):
            screen.close()
        super().close()

    def notify_change(self, change: Any) -> None:
        # The screen hears first, so that an observer finds the whole widget up to date.
        name, screen = change["name"], self._screen
        if name in screen.options and screen.settings[name] != change["new"]:
            with self._update():
                try:
                    screen.configure(**{option: getattr(self, option) for option in screen.options})
                except (TypeError, ValueError):  # each is valid alone, but they disagree
                    self._trait_values.update(screen.settings)
                    raise
        super().notify_change(change)

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """Take settings from the front end, and show there what goes wrong."""
        names = [name for name in sync_data if name in self._screen.options]
        try:
            for name in names:  # traitlets would keep those that come before a bad one
                self._screen.checked(name, sync_data[name])
            super().set_state(sync_data)
        except Exception as error:
            self._show_error({"id": None}, error)
            self.send_state(names)

    def _publish(self) -> None:
        """Copy to read-only traits what the screen has worked out."""

    @contextmanager
    def _update(self) -> Iterator[None]:
        """Change the screen, then send all that changed in one message."""
        with self._lock:
            if self._updating:
                yield
                return
            self._updating, before = True, dict(self._screen.settings)
            try:
                with self.hold_sync():
                    try:
                        yield
                    finally:
                        self._view, self._text = self._screen.view(), self._screen.text()
            finally:
                self._updating = False
            # After the view, so that a long game's record does not delay the picture.
            self._kept = self._screen.kept()
            # All at once, so that no observer finds settings that disagree.
            with self.hold_trait_notifications():
                for name, value in list(self._screen.settings.items()):
                    if value != before[name]:
                        setattr(self, name, value)
            self._publish()

    def _refresh(self) -> None:
        with self._update():
            pass

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        ack: dict[str, Any] = {"id": None}
        try:
            # A view that is behind has missed an update, which an unchanged trait would not repeat.
            revision = self._view.get("revision")
            if revision and isinstance(message, dict) and message.get("revision") != revision:
                self.send_state(["_view", "_text", "_kept"])
            with self._update():
                self._ack = ack = self._screen.receive(message)
        except Exception as error:  # from an observer; the host would show it nowhere
            self._show_error(ack, error)

    def _show_error(self, ack: dict[str, Any], error: Exception) -> None:
        self._ack = None
        self._ack = {**ack, "error": f"{type(error).__name__}: {error}"}

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        from base64 import b64encode

        from ..figures.stills import still_png

        found = super()._repr_mimebundle_(**kwargs)
        if found:
            found[0]["image/png"] = b64encode(still_png(self._screen.picture())).decode("ascii")
        return found

    def __repr__(self) -> str:
        screen = self._screen
        changed = [
            f"{name}={value!r}"
            for name, value in screen.settings.items()
            if value != screen.options[name][0]
        ]
        return f"{type(self).__name__}({', '.join(changed)})"
