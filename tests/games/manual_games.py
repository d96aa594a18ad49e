"""The manual's own games, run from its text so that these are the ones that a reader gets."""

import re
from pathlib import Path

_DOCS = Path(__file__).parents[2] / "docs"
_TEXT = "".join((_DOCS / page).read_text(encoding="utf-8") for page in ("tour.md", "own-game.md"))
_names = {"__name__": __name__}
for _code in re.findall(r"^```python\n(from typing.*?)^```", _TEXT, re.M | re.S):
    exec(re.sub(r"^mw\.Play\b.*", "", _code, flags=re.M), _names)

Pig, Noughts = _names["Pig"], _names["Noughts"]
