"""Draws lesson 6's hands as playing cards."""

from IPython.display import HTML

_CARD = "padding: 0.4em 0.45em; border: 2px solid #23244a; border-radius: 0.3em; background: white"
_HAND = "display: flex; gap: 0.15em; padding: 0.35em; border-radius: 0.5em; background: #fff6e3"
_TABLE = "display: flex; flex-wrap: wrap; gap: 0.7em; font: bold 1.3em sans-serif; color: #23244a"


def show_hands(hands):
    """The hands side by side."""
    cards = ("".join(f'<span style="{_CARD}">{card}</span>' for card in hand) for hand in hands)
    groups = "".join(f'<div style="{_HAND}">{hand}</div>' for hand in cards)
    return HTML(f'<div style="{_TABLE}">{groups}</div>')
