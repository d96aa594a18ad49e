"""Marks the exercises of lessons 6 to 8, without giving the answers away."""

import numpy as np


def check(yours, exact):
    """Say whether a number, or each of a list of numbers, is right to three decimal places."""
    try:
        given, wanted = np.array(yours, dtype=float), np.array(exact, dtype=float)
    except (TypeError, ValueError):
        print(f"Not yet: {yours!r} is not a number.")
        return
    if np.isnan(given).all():
        print("Your turn: finish this cell, then run it again.")
    elif given.shape == wanted.shape and np.allclose(given, wanted, rtol=0, atol=0.00051):
        print("Correct!")
    else:
        print(f"Not yet: you have {yours}. Have another look.")


def predicted(guess):
    """Whether a prediction has been made. If not, ask for one."""
    if guess is None:
        print("Make your prediction near the top and run that cell. Then run this one again.")
    return guess is not None
