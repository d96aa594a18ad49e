"""What a set-up of hands is called in a view, whose bars are listed by these keys."""

from collections.abc import Mapping
from typing import Any


def key_of(setup: Mapping[str, Any]) -> str:
    """Return a key such as "3/longest/2,3", or with counts "3/longest/2 (8),3 (4)"."""
    return f"{setup['cards']}/{setup['pick']}/{','.join(written_ranks(setup['ranks']))}"


def written_ranks(ranks: Any) -> list[str]:
    """Write each rank, with its count unless the deck has four of each."""
    if isinstance(ranks, Mapping):
        return [f"{rank} ({count})" for rank, count in ranks.items()]
    return list(map(str, ranks))
