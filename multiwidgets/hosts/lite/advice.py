"""What to say of an error that comes only from running in a browser."""

from traceback import walk_tb

_NO_CLASS = (
    "These notebooks have no live class, since pupils cannot connect to a browser. "
    "Run `multiwidgets teach` on your own computer, or use Binder or a JupyterHub."
)
_NO_WORKERS = (
    "Python in a browser has no threads or processes. "
    "Leave out the executor, and the games are played one after another."
)
_NOT_ON_SITE = (
    "This site's Python has no {library}, so it cannot {do}. The games and simulations work "
    "without it. Reload the page in case a download failed, or ask for a site made with "
    "the public Pyodide."
)
_DRAW = "draw figures"
_LIBRARIES = {  # by the name that is imported
    "matplotlib": ("matplotlib", _DRAW),
    "PIL": ("Pillow", _DRAW),
    "fontTools": ("fontTools", _DRAW),
    "numpy": ("NumPy", "run this cell"),
    "pandas": ("pandas", "make data frames"),
    "micropip": ("micropip", "install packages"),
}
_WORKERS = ("concurrent.futures.process", "multiprocessing")


def advice_on(error: BaseException) -> str | None:
    """Return a sentence to show in place of a traceback, or None for an ordinary error."""
    inside = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
    is_import = isinstance(error, ImportError)
    if is_import and any(name.startswith("multiwidgets.activities.classroom.") for name in inside):
        return _NO_CLASS
    is_thread = isinstance(error, RuntimeError) and "can't start new thread" in str(error)
    if is_thread or any(one.startswith(_WORKERS) for one in inside):
        return _NO_WORKERS
    if isinstance(error, ModuleNotFoundError) and error.name in _LIBRARIES:
        library, do = _LIBRARIES[error.name]
        return _NOT_ON_SITE.format(library=library, do=do)
    return None


def lacks_only_a_figure(error: BaseException) -> bool:
    """Return whether a cell stopped for want of a library that only draws."""
    missing = error.name if isinstance(error, ModuleNotFoundError) else None
    return missing in _LIBRARIES and _LIBRARIES[missing][1] == _DRAW
