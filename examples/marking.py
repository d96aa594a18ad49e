"""Marks the code that is written in the last lessons, without giving the answers away."""

from html import escape
from math import isnan, nan

from IPython.display import display

_RIGHT, _WRONG, _WAITING = "#a5e3c0", "#ffcfa6", "#dde2f0"
_BADGE = "display: inline-block; padding: 0.4em 0.9em; border-radius: 1em; color: #23244a"


def check(yours, exact):
    """Say whether a number, or each of a list of numbers, is right to three decimal places."""
    try:
        given, wanted = _numbers(yours), _numbers(exact)
    except (TypeError, ValueError):
        _say(f"Not yet: {yours!r} is not a number.", _WRONG)
        return
    if all(map(isnan, _flat(given))):
        _say("Your turn: finish this cell, then run it again.", _WAITING)
    elif _agree(given, wanted):
        _say("Correct!", _RIGHT)
    else:
        _say(f"Not yet: you have {_shown(given)}. Have another look.", _WRONG)


def predicted(guess):
    """Whether a prediction has been made. If not, ask for one."""
    if guess is None:
        _say("Make your prediction near the top. Then run this cell again.", _WAITING)
    return guess is not None


def _numbers(given):
    """A float, or lists of them, with NaN for None. Python in a browser may have no NumPy."""
    given = given.tolist() if hasattr(given, "tolist") else given
    if isinstance(given, list | tuple | range):
        return [_numbers(one) for one in given]
    return nan if given is None else float(given)


def _flat(given):
    return [n for one in given for n in _flat(one)] if isinstance(given, list) else [given]


def _agree(given, wanted):
    if isinstance(given, list) and isinstance(wanted, list):
        return len(given) == len(wanted) and all(map(_agree, given, wanted))
    return type(given) is type(wanted) and abs(given - wanted) <= 0.00051


def _shown(given):
    """An exact mean can be a fraction with a hundred digits."""
    if isinstance(given, list):
        return [_shown(one) for one in given]
    return None if isnan(given) else round(given, 4)


def _say(words, colour):
    badge = f'<b style="{_BADGE}; background: {colour}">{escape(words)}</b>'
    display({"text/plain": words, "text/html": badge}, raw=True)
