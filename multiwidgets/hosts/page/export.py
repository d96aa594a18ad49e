"""A screen as one web page that needs no kernel."""

import gzip
import html
import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlsplit

from multiwidgets._version import __version__
from multiwidgets.common.checks import short_repr
from multiwidgets.common.files import FilePath, checked_ending, write_atomically
from multiwidgets.hosts.bundles import bundle, bundles_of
from multiwidgets.screens.screen import Screen, Spec
from multiwidgets.screens.specs import to_json

from .host import Host

PYODIDE_VERSION = "314.0.8"
PUBLIC_RUNTIME = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
RUNTIME_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
FROM_DISK = "from-disk.js"

Link = tuple[str, str]  # the title and address of another page of a site

_PACKAGE = Path(__file__).parents[2]
# What draws pictures, reads files or needs Jupyter. The rest of the package runs in a page.
_LEFT_OUT = {
    *("figures", "kits", "pdfs", "pictures"),
    *("__main__", "cli", "examples", "formulas", "reading", "table_files", "writing", "zips"),
    *("bundles", "export", "frontend", "site"),
    *("classroom", "editor", "lite", "live", "notebook", "widget", "widgets"),
}

_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="multiwidgets {version}">
<title>{title}</title>
<link rel="icon" href="data:image/svg+xml,{icon}">
<style>{style}</style>
</head>
<body>
<noscript>{noscript}</noscript>
<script type="application/json" id="handout">{handout}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def export_page(screen: Screen, path: FilePath, runtime: str | None = None) -> None:
    """Write a page that shows `screen` as it is now, without the answers given so far."""
    page = page_of(screen.spec(), _address(runtime))
    write_atomically(checked_ending(path, ".html", ".htm"), page)


def homework_page(spec: Spec, run: str) -> bytes:
    """Return the one page for a whole class, whose answers belong to this run."""
    return page_of(spec, _address(None), homework=run)


def _address(runtime: object) -> str:
    if runtime is None:
        return PUBLIC_RUNTIME
    wanted = 'the address of a Pyodide folder, such as "pyodide/" or "https://example.org/pyodide/"'
    if not isinstance(runtime, str | Path):
        raise TypeError(f"runtime must be {wanted}, not {short_repr(runtime)}.")
    if isinstance(runtime, Path):
        runtime = runtime.as_uri() if runtime.is_absolute() else quote(runtime.as_posix())
    parts = urlsplit(runtime)
    names_a_file = parts.path.endswith((".js", ".mjs"))
    if parts.scheme not in ("", "http", "https", "file") or names_a_file or parts.query:
        raise ValueError(f"runtime must be {wanted}, not {short_repr(runtime)}.")
    return f"{runtime.removesuffix('/')}/" if runtime else "./"


def page_of(spec: Spec, runtime: str, links: Sequence[Link] = (), homework: str = "") -> bytes:
    # Drawn from the same text as the page will read, so that it is the view that Python starts on.
    host = Host(text := to_json(spec), homework)
    screen, first = host.screen, host.traits()
    handout = {
        "spec": text,
        "homework": homework,
        "kind": screen.kind,
        "traits": first | {"_bundles": bundles_of(screen.kinds_inside(later=True))},
        "links": links,
        "runtime": {"address": runtime, "files": RUNTIME_FILES, "fromDisk": FROM_DISK},
        "widget": bundle(f"{screen.kind}.js"),
        "worker": bundle("worker.js"),
        "code": as_text(_code()),
    }
    return _PAGE.format(
        language=screen.language,
        version=__version__,
        title=html.escape(first["_text"]["title"]),
        noscript=html.escape(first["_text"]["page.noScript"]),
        icon=quote((_PACKAGE / "art" / "star.svg").read_bytes()),
        style=bundle("page.css") + bundle(f"{screen.kind}.css"),
        # With no "<" in it, no name can end the script or open a comment.
        handout=json.dumps(handout).replace("<", "\\u003c"),
        script=bundle("page.js"),
    ).encode("utf-8")


def as_text(content: bytes) -> str:
    return b64encode(content).decode("ascii")


def carried_files() -> list[Path]:
    """The part of this package that runs in a page."""
    files = [*_PACKAGE.rglob("*.py"), *_PACKAGE.glob("screens/catalogue/*/*.json")]
    parts = {file: file.relative_to(_PACKAGE).with_suffix("").parts for file in files}
    return sorted(file for file in files if _LEFT_OUT.isdisjoint(parts[file]))


@cache
def _code() -> bytes:
    """Those files' texts by path, as gzipped JSON. Pyodide takes ten times as long over a zip."""
    texts = {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_text(encoding="utf-8")
        for file in carried_files()
    }
    # Python looks for it outside any package.
    texts["sitecustomize.py"] = texts.pop("multiwidgets/hosts/page/sitecustomize.py")
    return gzip.compress(json.dumps(texts).encode(), 6, mtime=0)
