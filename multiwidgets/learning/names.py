"""Which spellings of a name are one child."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

_APOSTROPHES = dict.fromkeys(map(ord, "’‘ʼ`´′"), "'")
_VARIATION_SELECTORS = dict.fromkeys(range(0xFE00, 0xFE10))


def tidied(text: str) -> str:
    """Text with one spelling of its accents and spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def name_key(name: str) -> str:
    """What is left of a name without its case, spacing, style of apostrophe and invisible marks.

    >>> name_key(" O’NEIL") == name_key("O'Neil"), name_key("Zoë") == name_key("Zoe")
    (True, False)
    """
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    plain = visible.translate(_APOSTROPHES | _VARIATION_SELECTORS)
    return tidied(unicodedata.normalize("NFKC", plain).casefold())


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each spelling, the one to show: Ada rather than ada or ADA, and then the commonest."""
    spellings = [name for name, _ in Counter(names).most_common()]
    usual: dict[str, str] = {}
    for name in sorted(spellings, key=_oddness):
        usual.setdefault(name_key(name), name)
    return {name: usual[name_key(name)] for name in spellings}


def _oddness(name: str) -> tuple[bool, bool]:
    return not name.isprintable(), name.islower() or name.isupper()
