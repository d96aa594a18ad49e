"""Carries `-X warn_default_encoding` into the processes that share out the tests."""

import os
import sys

FLAG = "PYTHONWARNDEFAULTENCODING"


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        os.environ.pop(FLAG, None)  # a kernel would print its libraries' warnings into notebooks
    elif sys.flags.warn_default_encoding and config.getoption("numprocesses", None):
        os.environ[FLAG] = "1"
