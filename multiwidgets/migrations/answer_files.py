"""Upgrades answers from version 1, which had no activity, run, question, prompt or response."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypeVar

Row = TypeVar("Row", bound=Any)  # an `Answer`

_ACTIVITIES = {
    "circus": "Multi Circus",
    "isee": "I See!",
    "construction": "Major Construction",
    "practice": "Practice",
    "check": "Timed check",
}
_CHECK_QUESTIONS = 25
_LONGEST_BREAK = 1800  # seconds between two answers of one check


def upgraded(answers: Iterable[Row]) -> list[Row]:
    """Fill in what each row shows, and tell the checks apart. No old field is changed."""
    checks: dict[str, list[Row]] = {}  # each child's latest
    rows = []
    for answer in answers:
        if not (
            answer.id and answer.kind
        ):  # It must stay equal to the typed row that it came from.
            rows.append(answer)
            continue
        prompt, response = asked_and_given(answer)
        fields = {"activity": _ACTIVITIES.get(answer.game, ""), "prompt": prompt}
        if answer.game == "check":
            check = checks.setdefault(answer.player, [])
            if len(check) == _CHECK_QUESTIONS or (check and _is_break(check[-1], answer)):
                check.clear()
            check.append(answer)
            fields |= {"run": check[0].id, "question": f"q{len(check)}"}
        rows.append(answer._replace(response=response, **fields))
    return rows


def asked_and_given(answer: Any) -> tuple[str, str]:
    """Return the prompt and the response of a row that has only the columns of version 1."""
    a, b, given = answer.a, answer.b, "" if answer.answer is None else str(answer.answer)
    if answer.kind == "question":  # Both were in `shown`.
        prompt, _, response = answer.shown.partition(" → ")
        return prompt, response
    if answer.kind == "match":
        return f"? = {given}", answer.shown
    if a is None or b is None:
        return f"? = {given}" if given else "", ""
    forms = {"factor": f"{a} × ? = {a * b}", "division": f"{a * b} ÷ {a}"}
    return forms.get(answer.kind, f"{a} × {b}"), given


def _is_break(before: Any, answer: Any) -> bool:
    try:
        gap = datetime.fromisoformat(answer.time) - datetime.fromisoformat(before.time)
    except (TypeError, ValueError):
        return False
    return gap.total_seconds() > _LONGEST_BREAK
