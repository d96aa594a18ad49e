"""The one anywidget shell: it carries a screen's settings, view and intents."""

import inspect
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from inspect import Parameter
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar

import anywidget
import traitlets

from multiwidgets.common.checks import cause_of
from multiwidgets.common.files import FilePath
from multiwidgets.hosts.bundles import bundle, bundles_of
from multiwidgets.screens.autosave import Place
from multiwidgets.screens.controller import Ack, Controller, refusal
from multiwidgets.screens.patches import Mirror
from multiwidgets.screens.screen import Screen

from .layout import checked_layout, is_layout, with_layout
from .notebook_name import notebook_name
from .nulls import from_front_end, to_front_end
from .traits import Live, ScreenTraits, Synced

_LONG = 3000  # letters of an autosave
_ALIKE = 0.8  # the share of their letters that a slip and the name meant have in common

_made: list[list["Widget"]] = []  # for each `closing_new_widgets` that is under way


def _sent() -> Any:
    """A trait that only Python writes."""
    return traitlets.Any(None, allow_none=True).tag(sync=True)


def _mirrored(name: str) -> Any:
    """One that grows. It goes whole to a page that is loaded, and then as `<name>_patch`."""
    return _sent().tag(to_json=lambda _, widget: widget._mirrors[name].whole)


class Widget(anywidget.AnyWidget, metaclass=ScreenTraits):
    """What all the widgets share. `screen=` gives a subclass its keywords and traits."""

    _screen_type: ClassVar[type[Screen]]
    language: Any

    # Newer kernels deliver messages on a thread of their own. Widgets may share screens, so all
    # wait for one lock.
    _lock = RLock()

    _view, _view_patch = _mirrored("_view"), _sent()
    _autosave, _autosave_patch = _mirrored("_autosave"), _sent()
    _text = _sent()
    _ack = _sent()
    _bundles = _sent()
    # marimo reruns dependent cells only when the front end writes a trait.
    _seen = traitlets.Any(None, allow_none=True).tag(sync=True)

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if "_screen_type" in vars(cls):
            cls.__init__ = _constructor(cls)  # type: ignore[method-assign]

    @classmethod
    def _parameters(cls) -> list[Parameter]:
        """Whatever the screen takes besides its settings, and then those."""
        others = inspect.signature(cls._screen_type).parameters.values()
        settings = [
            Parameter(
                name,
                Parameter.POSITIONAL_OR_KEYWORD if setting.positional else Parameter.KEYWORD_ONLY,
                default=setting.default,
                annotation=setting.type,
            )
            for name, setting in cls._screen_type.declared.items()
        ]
        return [*(one for one in others if one.kind is not Parameter.VAR_KEYWORD), *settings]

    def _new_screen(self, arguments: dict[str, Any]) -> Screen:
        return self._screen_type(**arguments)

    if not TYPE_CHECKING:  # or a checker would allow any name

        def __setattr__(self, name: str, value: Any) -> None:
            if not name.startswith("_") and not hasattr(type(self), name):
                self._warn_if_misspelt(name)
            super().__setattr__(name, value)

    def _warn_if_misspelt(self, name: str) -> None:
        """It is only a warning, since a program may keep attributes of its own on a widget."""
        ours = [one for one, trait in self.traits().items() if isinstance(trait, Synced | Live)]
        for meant in get_close_matches(name.lower(), ours, n=1, cutoff=_ALIKE):
            widget = type(self).__name__
            warnings.warn(f"{widget} does not use {name}: did you mean {meant}?", stacklevel=3)

    def __init__(self, *args: Any, **keywords: Any) -> None:
        # Major Construction's warehouse has a layout too: (rows, columns).
        own = any(one.name == "layout" for one in self._parameters())
        for_game = own and not is_layout(keywords.get("layout"))
        layout = checked_layout(None if for_game else keywords.pop("layout", None))
        self._screen = screen = self._new_screen(keywords)
        self._updating = self._restoring = self._heard = False
        self._controller = Controller(screen, place=Place(notebook_name()))
        view, autosave = self._controller.traits()["_view"], self._controller.autosave_view()
        self._mirrors = {"_view": Mirror(view), "_autosave": Mirror(autosave)}
        self._esm, self._css = bundle(f"{screen.kind}.js"), bundle(f"{screen.kind}.css")
        super().__init__(
            layout=layout,
            _view=view,
            _text=screen.text(),
            _autosave=autosave,
            _bundles=bundles_of(screen.kinds_inside()),
        )
        self._publish()
        self._published = dict(screen.settings)
        screen.watchers.add(self._refresh)
        self.on_msg(self._receive)
        for made in _made:
            made.append(self)

    def export_html(self, path: FilePath, *, runtime: str | None = None) -> None:
        """Write one web page that plays with no kernel. `runtime` is a Pyodide folder's address."""
        from multiwidgets.hosts.page.export import export_page

        export_page(self._screen, path, runtime)

    def open(self) -> None:
        # anywidget reports an error in the browser for a widget that closes before it has loaded.
        if not _made:
            super().open()

    @property
    def model_id(self) -> str:
        return self.comm.comm_id if self.comm else ""

    def close(self) -> None:
        if screen := getattr(self, "_screen", None):
            screen.watchers.discard(self._refresh)
            if not screen.watchers:  # or a lesson still shows it
                screen.close()
        super().close()

    def __del__(self) -> None:
        """Jupyter holds an open widget until Python exits, when it is too late to close it."""

    def notify_change(self, change: Any) -> None:
        if self._restoring:
            return
        name, new, screen = change["name"], change["new"], self._screen
        if name in self._mirrors and self._sent_as_patch(name, new):
            return
        # The screen hears first, so that an observer finds the whole widget up to date.
        trait = getattr(type(self), name, None)
        if isinstance(trait, Synced) and screen.settings[name] != new:
            with self._update():
                try:
                    screen.configure(**{one: getattr(self, one) for one in screen.declared})
                except (TypeError, ValueError):  # each is valid alone, but they disagree
                    self._restore_settings()
                    raise
        elif isinstance(trait, Live) and trait.write and trait.read(screen) != new:
            with self._update():
                trait.write(screen, new)
        super().notify_change(change)

    def _sent_as_patch(self, name: str, value: object) -> bool:
        mirror = self._mirrors[name]
        patch, size = mirror.follow(value), len(mirror.whole["json"])
        # Only a view applies patches. With none, as under nbconvert, the state must stand alone.
        if len(patch["json"]) < size and (self._heard or (name == "_autosave" and size > _LONG)):
            setattr(self, f"{name}_patch", patch)
            return True
        return False

    def _restore_settings(self) -> None:
        """Put the traits back. Nobody has heard that they changed, so nobody is told."""
        self._restoring = True
        try:
            for name, value in self._screen.settings.items():
                setattr(self, name, value)
        finally:
            self._restoring = False

    def get_state(self, *args: Any, **keywords: Any) -> Any:
        return to_front_end(super().get_state(*args, **keywords))

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """Take settings from the front end, and show there what goes wrong."""
        sync_data = from_front_end(sync_data)
        names = [name for name in sync_data if name in self._screen.declared]
        try:
            for name in names:  # traitlets would keep those that come before a bad one
                self._screen.checked(name, sync_data[name])
            super().set_state({k: v for k, v in sync_data.items() if k not in self._mirrors})
        except Exception as error:
            self._show_error({"id": None}, error)
            self.send_state(names)

    def _publish(self) -> None:
        for name, trait in self.traits().items():
            if isinstance(trait, Live):
                self.set_trait(name, trait.read(self._screen))

    @contextmanager
    def _update(self) -> Iterator[None]:
        """Change the screen, and tell whatever else shows it."""
        with self._sending():
            yield
        self._screen.watchers.tell(but=self._refresh)

    @contextmanager
    def _sending(self) -> Iterator[None]:
        """Send all that changed in one message."""
        with self._lock:
            if self._updating:
                yield
                return
            self._updating = True
            try:
                with self.hold_sync():
                    try:
                        yield
                    finally:
                        self._bundles = bundles_of(self._screen.kinds_inside())
                        self._view = self._controller.traits()["_view"]
                        self._text = self._screen.text()
            finally:
                self._updating = False
            # After the view, so that a long game's record does not delay the picture. A kernel
            # sends on another thread, and a flush waits until that has caught up.
            if self._heard and self._screen.has_work:
                print(end="", flush=True)
            self._autosave = self._controller.autosave_view()
            before, self._published = self._published, dict(self._screen.settings)
            # All at once, so that no observer finds settings that disagree.
            with self.hold_trait_notifications():
                for name, value in list(self._screen.settings.items()):
                    if value != before[name]:
                        setattr(self, name, value)
            self._publish()

    def _refresh(self) -> None:
        with self._sending():
            pass

    def _receive(self, widget: object, message: object, buffers: object) -> None:
        ack, self._heard = Ack(id=None), True
        message = from_front_end(message)
        try:
            if isinstance(message, dict) and self._is_behind(message):
                self.send_state(["_view", "_text", "_autosave"])
            with self._update():
                self._ack = ack = self._controller.receive(message)
        except Exception as error:  # from an observer; the host would show it nowhere
            self._show_error(ack, error)

    def _is_behind(self, message: Mapping[str, object]) -> bool:
        """Whether its view has missed an update, which an unchanged trait would not repeat."""
        revision = self._view.get("revision")
        return bool(message.get("behind") or (revision and message.get("revision") != revision))

    def _show_error(self, ack: Ack, error: Exception) -> None:
        self._ack = None
        self._ack = refusal(self._screen, ack, f"{type(error).__name__}: {error}", cause_of(error))

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        found = super()._repr_mimebundle_(**kwargs)
        if found:
            # The widget must show even where its stand-in cannot be drawn, as in a JupyterLite
            # that lacks Pillow or the font.
            with suppress(ModuleNotFoundError, OSError):
                found[0]["image/png"] = self._still()
        return found

    def _still(self) -> str:
        from base64 import b64encode

        from multiwidgets.figures.raster import png_of
        from multiwidgets.screens.pictures.still import still_of

        screen = self._screen
        scene = still_of(screen.kind, screen.title, self._controller.traits(), screen.text())
        return b64encode(png_of(scene)).decode("ascii")

    def __repr__(self) -> str:
        screen = self._screen
        changed = [
            f"{name}={value!r}"
            for name, value in screen.settings.items()
            if value != screen.declared[name].usual
        ]
        return f"{type(self).__name__}({', '.join(changed)})"


@contextmanager
def closing_new_widgets() -> Iterator[None]:
    """Close the widgets that are made meanwhile, which Jupyter would otherwise keep for ever."""
    _made.append(made := list[Widget]())
    try:
        yield
    finally:
        _made.pop()
        for widget in made:
            widget.layout.close()
            widget.close()


def positional(name: str, annotation: object) -> Parameter:
    return Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=annotation)


def _constructor(widget: type[Widget]) -> Callable[..., None]:
    """An `__init__` that shows the widget's parameters in `help` and to Tab."""
    this = Parameter("self", Parameter.POSITIONAL_ONLY)
    parameters = sorted(with_layout(widget._parameters()), key=lambda one: one.kind)
    signature = inspect.Signature([this, *parameters])

    def __init__(self: Widget, /, *args: Any, **keywords: Any) -> None:
        try:
            given = signature.bind(self, *args, **keywords).arguments
        except TypeError as error:
            raise TypeError(f"{widget.__name__}() {error}.") from None
        del given["self"]
        given |= given.pop("keywords", {})
        Widget.__init__(self, **given)

    vars(__init__)["__signature__"] = signature
    return __init__
