"""Setting up JupyterLite's kernel, before it runs its first cell."""

import os
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType, TracebackType
from typing import Any

from multiwidgets.hosts.notebook.lessons import course_notebooks

from .advice import advice_on, lacks_only_a_figure


class NotInBrowser(Exception):
    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def prepare() -> None:
    """Start IPython as JupyterLite would, and fit it to the site."""
    if not find_spec("micropip"):
        _do_without_installer()
    # The kernel goes on to the notebook's folder, but over plain HTTP it cannot see that.
    # This one has the lessons and marking.py too.
    os.chdir(course_notebooks()[0].parent)
    warnings.filterwarnings("ignore", "tqdm:disabling monitor")  # which would need a thread
    shell = import_module("pyodide_kernel").ipython_shell
    shell.Completer.use_jedi = False  # Tab works without it, and it is thousands of files.
    shell.set_custom_exc((Exception,), _show_error)
    shell.events.register("pre_run_cell", lambda _: _name_notebook(shell.kernel.get_parent()))


def _name_notebook(request: dict[str, Any]) -> None:
    """Name the notebook as a Jupyter server would, so that its kept work is its own."""
    os.environ["JPY_SESSION_NAME"] = request["metadata"].get("notebook", "")


def _do_without_installer() -> None:
    """Stand in for piplite, which the kernel imports. `%pip` then fails for want of micropip."""

    async def code_for_pip(words: list[str]) -> str:
        return "import micropip"

    piplite = ModuleType("piplite")
    vars(piplite).update(piplite=piplite, cli=piplite, get_transformed_code=code_for_pip)
    sys.modules.update(dict.fromkeys(["piplite", "piplite.piplite", "piplite.cli"], piplite))


def _show_error(
    shell: Any, kind: type, error: Exception, trace: TracebackType, tb_offset: int | None = None
) -> None:
    """Show what cannot work in a browser as a sentence, and any other error as usual."""
    advice = advice_on(error)
    if lacks_only_a_figure(error):
        print(advice, file=sys.stderr)  # An error would stop Run All.
    elif advice:
        shell.showtraceback((NotInBrowser, NotInBrowser(advice), None))
    else:
        shell.showtraceback((kind, error, trace), tb_offset=tb_offset)
