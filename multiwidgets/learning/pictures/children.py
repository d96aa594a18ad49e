"""The children who each get a page."""

from collections.abc import Iterable

from multiwidgets.learning.answer_csv import Answer
from multiwidgets.learning.answers import checked_answers, every_row
from multiwidgets.learning.class_report import by_player

MOST_CHILDREN = 1000


def children_in(answers: Iterable[Answer]) -> dict[str, list[Answer]]:
    children = by_player(every_row(checked_answers(answers)))
    if not children:
        raise ValueError("There are no answers, so there is nobody to print a page for.")
    if len(children) > MOST_CHILDREN:
        raise ValueError(
            f"There are {len(children):,} names: the limit is {MOST_CHILDREN:,} in one PDF."
        )
    return children
