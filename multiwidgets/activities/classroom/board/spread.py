"""The class's first tries at one question, and what of them may be shown with no names."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from multiwidgets.activities.classroom.pupils.roster import Pupil
from multiwidgets.activities.classroom.sendings.sending import Sending
from multiwidgets.activities.classroom.storage.answer_log import AnswerLog
from multiwidgets.activities.question.comparing import wording
from multiwidgets.activities.results.alike import gathered, usual_wording
from multiwidgets.screens.screen import Asked
from multiwidgets.screens.typed_numbers import read_number

from .wall_view import Spread, SpreadBar

_MOST_BARS = 14
_CALCULATION = re.compile(r"\(?\d{1,9}\)?([×÷+−r=]\(?\d{1,9}\)?){1,5}")


class AlikeTries(NamedTuple):
    """First tries that mean the same, with the `text` that most of their pupils typed."""

    text: str
    pupils: list[Pupil]
    is_right: bool | None
    is_own_words: bool


def first_tries(sending: Sending, asked: Asked, log: AnswerLog) -> list[AlikeTries]:
    """Return them with the commonest first, and never in an order that could be put to names."""
    language, firsts = sending.front.screen.language, {}
    for pupil in (pupil for group in sending.groups for pupil in group.pupils):
        tries = (one for one in log.given_in(sending.run, pupil.id) if one.question == asked.id)
        if first := next(tries, None):
            firsts[first] = pupil
    found = []
    for alike in gathered(firsts, language, is_chosen=bool(asked.choices)).values():
        text = usual_wording(alike)
        is_own = not asked.choices and (
            not _is_mathematics(text, language) or _is_far_too_long(text, asked.solution)
        )
        found.append(AlikeTries(text, [firsts[one] for one in alike], alike[0].correct, is_own))
    return found


@lru_cache(maxsize=1024)
def _is_mathematics(response: str, language: str) -> bool:
    """Say whether it has only numbers and their signs, and so nothing that a child can spell."""
    return all(
        read_number(one, language) or (_CALCULATION.fullmatch(wording(one)) and not _has_word(one))
        for one in response.split("; ")
    )


def _is_far_too_long(response: str, solution: str | None) -> bool:
    """Children can spell with digits too, as in 80085."""
    longest, due = (
        max(map(len, re.findall(r"\d+", one)), default=2) for one in (response, solution or "")
    )
    return longest > due + 2


def _has_word(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", text))


def spread_of(sending: Sending, log: AnswerLog) -> Spread | None:
    """A child's own words get no bar. Those that are right count under the teacher's."""
    screen = sending.front.screen
    if not (asked := screen.asked()):
        return None
    tries, counts = first_tries(sending, asked, log), Counter[str]()
    marks: dict[str, bool | None] = {}
    for one in tries:
        if text := (one.is_right and asked.solution) if one.is_own_words else one.text:
            counts[text] += len(one.pupils)
            marks[text] = one.is_right
    texts = [text for text, _ in counts.most_common(_MOST_BARS)]
    if asked.choices and counts.keys() <= set(asked.choices):
        texts = asked.choices
    elif all(read_number(text, screen.language) for text in texts):
        texts.sort(key=lambda text: read_number(text, screen.language) or ())
    answered = sum(len(one.pupils) for one in tries)
    return Spread(
        prompt=asked.prompt,
        bars=[
            SpreadBar(
                text=text, pupils=counts[text], isRight=marks.get(text, text == asked.solution)
            )
            for text in texts
        ],
        others=answered - sum(counts[text] for text in texts),
        answered=answered,
        pupils=sum(len(group.pupils) for group in sending.groups),
        solution=asked.solution,
        isChosen=bool(asked.choices),
        typeset=dict(asked.typeset),
    )
