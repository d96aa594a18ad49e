"""Runs `multiwidgets teach` as a teacher would, with a home folder of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

# Tests listen on loopback only, so that stands for the school's network.
COMMAND = (
    "import signal, sys\n"
    "from multiwidgets.activities.classroom.devices import listener\n"
    "from multiwidgets.cli import main\n"
    "listener.own_addresses = lambda: ['127.0.0.1']\n"
    "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # A background job ignores it.
    "sys.exit(main())"
)


class Teaching(NamedTuple):
    process: subprocess.Popen
    address: str
    said: str


@contextmanager
def teach(home, *words):
    variables = os.environ | {"HOME": str(home), "XDG_CONFIG_HOME": str(home / ".config")}
    variables.pop("XDG_DESKTOP_DIR", None)
    command = [sys.executable, "-c", COMMAND, "teach", "--no-browser", *words]
    with subprocess.Popen(
        command, cwd=home, env=variables, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            said = ""
            while not (address := re.search(r"http://\S+", said)):
                line = process.stdout.readline()
                assert line, f"It ended after saying: {said}"
                said += line
            yield Teaching(process, address[0], said)
        finally:
            process.kill()
