"""Notebook servers on this machine's loopback address, each with folders of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import nbformat
import psutil

SETTINGS = {
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/codemirror-extension:plugin": {"defaultConfig": {"cursorBlinkRate": 0}},
}
# Or each server would start Node and npm, to look for language servers.
CONFIG = {"LanguageServerManager": {"autodetect": False}}

# These redraw parts of JupyterLab for every message to or from a kernel.
BUSY_PLUGINS = [
    "@jupyterlab/application-extension:faviconbusy",
    "@jupyterlab/apputils-extension:kernel-status",
    "@jupyterlab/notebook-extension:kernel-status",
    "@jupyterlab/console-extension:kernel-status",
    "@jupyterlab/notebook-extension:execution-indicator",
    "@jupyterlab/debugger-extension",
]


class Server(NamedTuple):
    url: str
    folder: Path  # of its notebooks
    pid: int


def write_notebook(path, *cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


def _write_json(file, value):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value), encoding="utf-8")


def free_port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


@contextmanager
def serve(home, *arguments, python=sys.executable, variables=()):
    """Run `python -m ARGUMENTS` in home/notebooks, with "{port}" filled in, until it answers."""
    home = Path(home)
    folder = home / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    for plugin, values in SETTINGS.items():
        _write_json(home / "settings" / f"{plugin.replace(':', '/')}.jupyterlab-settings", values)
    _write_json(home / "config" / "jupyter_server_config.json", CONFIG)
    folders = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "IPYTHONDIR": "ipython",
        "XDG_CONFIG_HOME": "config",
    }
    environment = {**os.environ, **{name: str(home / path) for name, path in folders.items()}}
    environment.update(variables)
    port = free_port()
    command = [python, "-m", *(word.replace("{port}", str(port)) for word in arguments)]
    log = home / "server.log"
    with log.open("wb") as output:
        process = psutil.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        _wait_for(port, process, log)
        yield Server(f"http://127.0.0.1:{port}", folder, process.pid)
    finally:
        with suppress(psutil.NoSuchProcess):
            for member in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        process.wait()


def _wait_for(port, process, log):
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{log.read_text(encoding='utf-8')}")


JUPYTER = (
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port={port}",
    "--IdentityProvider.token=",
    "--expose-app-in-browser",
)


def jupyterlab(home, without=()):
    page = {"disabledExtensions": dict.fromkeys(without, True), "buildCheck": False}
    _write_json(Path(home) / "config" / "labconfig" / "page_config.json", page)
    return serve(home, "jupyterlab", *JUPYTER, "--LabApp.extension_manager=readonly")
