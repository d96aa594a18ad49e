"""JupyterLite's kernel drops a None that it sends, and hands over a null as Pyodide's `jsnull`."""

import sys
from typing import Any

_NULL = getattr(sys.modules.get("pyodide.ffi"), "jsnull", None)


def to_front_end(data: Any) -> Any:
    return data if _NULL is None else _replaced(data, None, _NULL)


def from_front_end(data: Any) -> Any:
    return data if _NULL is None else _replaced(data, _NULL, None)


def _replaced(data: Any, old: object, new: object) -> Any:
    if isinstance(data, dict):
        return {key: _replaced(one, old, new) for key, one in data.items()}
    if isinstance(data, list | tuple):
        return [_replaced(one, old, new) for one in data]
    return new if data is old else data
