"""Which spellings of a name are one child."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

_APOSTROPHES = dict.fromkeys(map(ord, "’‘ʼ`´′"), "'")
_VARIATION_SELECTORS = dict.fromkeys(range(0xFE00, 0xFE10))


def tidied(text: str) -> str:
    """Text with one spelling of its accents and spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


@lru_cache(maxsize=4096)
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


def likely_name(name: str, known: Sequence[str]) -> str | None:
    """Return the one known name that this may be a longer, shorter or misspelt form of.

    >>> likely_name("Ada L", ["Ada", "Adam"]), likely_name("Ada", ["Ada K", "Ada L"])
    ('Ada', None)
    """
    from difflib import SequenceMatcher  # slow to import in a page

    def is_reordered(one: list[str], other: list[str]) -> bool:
        return sorted(one) == sorted(other)

    def is_shortened(one: list[str], other: list[str]) -> bool:
        pairs = zip(one[1:], other[1:], strict=False)
        return one[0] == other[0] and all(a.startswith(b) or b.startswith(a) for a, b in pairs)

    def is_misspelt(one: list[str], other: list[str]) -> bool:
        is_namesake = one[0] == other[0]  # Ada K is no slip for Ada L.
        return (
            not is_namesake
            and SequenceMatcher(None, " ".join(one), " ".join(other)).ratio() >= 0.75
        )

    for is_alike in is_reordered, is_shortened, is_misspelt:
        if found := [other for other in known if is_alike(_words(name), _words(other))]:
            return found[0] if len(found) == 1 else None
    return None


def _words(name: str) -> list[str]:
    """Return a name's words, without their accents."""
    letters = unicodedata.normalize("NFD", name_key(name))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", plain) or [plain]


def _oddness(name: str) -> tuple[bool, bool]:
    return not name.isprintable(), name.islower() or name.isupper()
