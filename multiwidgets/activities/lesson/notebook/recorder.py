"""A stand-in for Jupyter's output areas, which keeps what cells display in its order."""

import io
import sys
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from importlib.util import find_spec
from types import ModuleType
from typing import Any
from unittest import mock

import IPython.display
import ipywidgets  # type: ignore[import-untyped]

from multiwidgets.hosts.notebook.widget import Widget

from .cells import Cell
from .outputs import Output, bundle_outputs, omission_of, outputs_of, printed_outputs

_recording: list["Recorder"] = []  # A notebook may make a lesson of another.


class Area:
    """The outputs of a cell, of an Output widget or of a display with an id, which may change."""

    def __init__(self) -> None:
        self.contents: list[Output | Area] = []
        self.is_stale = False  # It is to be cleared when the next output comes.

    def add(self, *contents: "Output | Area") -> None:
        if contents and self.is_stale:
            self.contents, self.is_stale = [], False
        self.contents += contents

    def __iter__(self) -> Iterator[Output]:
        for one in self.contents:
            yield from one if isinstance(one, Area) else [one]


class Recorder:
    """Its methods take the place of IPython's functions of the same names."""

    _cell: Cell

    def __init__(self) -> None:
        self._open: list[Area] = []  # The innermost is written to.
        self._areas: dict[object, Area] = {}  # by Output widget, or by display id
        self._printed = io.StringIO()
        self.widgets: list[Widget] = []  # all of ours that were displayed, even if erased since
        # Any module may have imported these already, as ipywidgets has.
        self._imported = [
            (module, name)
            for module in list(sys.modules.values())
            for name, (real, _) in _DIVERTED.items()
            if isinstance(module, ModuleType) and vars(module).get(name) is real
        ]

    @contextmanager
    def recording(self, cell: Cell) -> Iterator[Area]:
        self._cell, self._open = cell, [Area()]
        with ExitStack() as stack:
            _recording.append(self)
            stack.callback(_recording.pop)
            stack.enter_context(redirect_stdout(self._printed))
            for patch in self._patches():
                stack.enter_context(patch)
            stack.callback(self.show_figures)
            yield self._open[0]

    def _patches(self) -> Iterator[Any]:
        for module, name in self._imported:
            yield mock.patch.object(module, name, _DIVERTED[name][1])
        if find_spec("matplotlib"):  # JupyterLite may lack it.
            # Or a cell's plot would go onto a figure that the caller has open.
            yield mock.patch("matplotlib._pylab_helpers.Gcf.figs", OrderedDict())
            yield mock.patch("matplotlib.pyplot.show", lambda *_, **__: self.show_figures())
            yield mock.patch("matplotlib.figure.Figure.show", lambda one, **_: self.display(one))
        yield mock.patch("ipywidgets.Output.__enter__", lambda widget: self._enter(widget))
        yield mock.patch("ipywidgets.Output.__exit__", lambda *_: self._leave())
        # Outside Jupyter, Plotly would open a browser and wait for it.
        if "plotly" in sys.modules or ("plotly" in self._cell.source and find_spec("plotly")):
            yield mock.patch("plotly.io.show", lambda figure, *_, **__: self.display(figure))

    def display(
        self, *things: Any, raw: bool = False, display_id: Any = None, **options: Any
    ) -> Any:
        if options.get("clear"):
            self.clear_output(wait=True)
        contents = [one for thing in things for one in self._contents(thing, raw)]
        self.widgets += [one for one in contents if isinstance(one, Widget)]
        if not display_id:
            return self._add(*contents)
        name = None if display_id is True else display_id
        handle = IPython.display.DisplayHandle(name)  # type: ignore[no-untyped-call]
        area = self._areas.setdefault(handle.display_id, Area())
        area.contents = contents
        if not options.get("update"):
            self._add(area)
        return handle

    def publish_display_data(self, data: dict[str, Any], *_: Any, **__: Any) -> None:
        self.display(data, raw=True)

    def clear_output(self, wait: bool = False) -> None:
        self._add()
        area = self._open[-1]
        area.contents, area.is_stale = area.contents if wait else [], wait

    def _contents(self, thing: Any, is_bundle: bool = False) -> list[Output | Area]:
        if is_bundle:
            left_out = self._cell.omission("output", next(iter(thing), ""))
            return [*bundle_outputs(thing, self._cell, left_out)] if thing else []
        if isinstance(thing, ipywidgets.Output) and not thing.outputs:
            return [self._areas.setdefault(thing, Area())]
        if isinstance(thing, ipywidgets.Accordion | ipywidgets.Tab):  # Their pages are hidden.
            return [omission_of(thing, self._cell)]
        if isinstance(thing, ipywidgets.Box):
            return [one for child in thing.children for one in self._contents(child)]
        return [*outputs_of(thing, self._cell)]

    def _add(self, *contents: Output | Area) -> None:
        """Whatever has been printed meanwhile goes first."""
        printed = printed_outputs(self._printed.getvalue(), self._cell)
        self._printed.seek(0)
        self._printed.truncate()
        self._open[-1].add(*printed, *contents)

    def show_figures(self) -> None:
        pyplot: Any = sys.modules.get("matplotlib.pyplot")
        figures = [pyplot.figure(n) for n in pyplot.get_fignums()] if pyplot else []
        for figure in figures:
            pyplot.close(figure)
        self.display(*figures)

    def _enter(self, widget: ipywidgets.Output) -> None:
        self._add()
        self._open.append(self._areas.setdefault(widget, Area()))

    def _leave(self) -> None:
        self._add()
        self._open.pop()


def _diverted(name: str, real: Callable[..., Any]) -> Callable[..., Any]:
    """A module that is first imported by a cell keeps this function after the lesson is made."""

    def call(*arguments: Any, **keywords: Any) -> Any:
        return (getattr(_recording[-1], name) if _recording else real)(*arguments, **keywords)

    return call


_DIVERTED = {
    name: (getattr(IPython.display, name), _diverted(name, getattr(IPython.display, name)))
    for name in ("display", "clear_output", "publish_display_data")
}
