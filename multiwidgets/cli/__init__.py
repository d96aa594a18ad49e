"""The `multiwidgets` command."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence

from .arguments import complain, parser_of_commands


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Whatever goes wrong is said in one line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal can show every name
    words, lab_options = list(sys.argv[1:] if argv is None else argv), []
    if words[:1] == ["lessons"] and "--" in words:
        words, lab_options = words[: words.index("--")], words[words.index("--") + 1 :]
    known = argparse.Namespace(lab_options=lab_options)
    options = parser_of_commands().parse_args(words or ["--help"], known)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: complain(f"warning: {message}")
            options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        complain(_reason(error))
        return 1
    return 0


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    expected = isinstance(error, ValueError | TypeError | OSError | ImportError)
    return str(error) if expected else f"{type(error).__name__}: {error}"
