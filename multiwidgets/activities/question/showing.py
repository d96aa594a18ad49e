"""What a question shows. A hint, a reply, a mark or the answer is in no view until it is earned."""

from collections.abc import Set

from multiwidgets.screens.typeset import Typeset

from .key import as_list, as_text
from .prompts import host_of
from .view import QuestionView, Recalled, Reviewed, ReviewedAnswer, Said
from .work import QuestionWork


def view_of(question: QuestionWork) -> QuestionView:
    marking, turns, language = question.marking, question.turns, question.language
    done, is_secret, earlier = question.done, question.quiz == "underWay", question.recalls
    seat = 0 if done else turns.seat
    missed, is_told = [] if done else turns.of(seat), done and not is_secret
    # Partners learn each other's marks only at the end.
    marked = [] if is_secret else list(turns.seats) if done else [seat]
    marks = [turns.last(one).mark for one in marked]
    replies = list(dict.fromkeys(filter(None, (_reply(question, one) for one in marked))))
    hint, explain = question.hint if missed else None, question.explain if is_told else None
    shown = next((mark for mark in marks if mark.correct is False), marks[0] if marks else None)
    return QuestionView(
        prompt=question.prompt,
        host=host_of(marking, language),
        player=question.people()[seat] or None,
        partners=question.people() if turns.partners and not question.is_drawing else [],
        form="drawing"
        if question.is_drawing
        else "words"
        if question.wants_words
        else marking.form,
        hasSigns=marking.has_signs,
        hasRemainder=marking.has_remainder,
        choices=marking.offered(language),
        draft=question.draft,
        still=question.is_recalled and marking.wanted is None and not done,
        recalled=_recalled(earlier) if earlier else None,
        tries=[one.given for one in turns.tries],
        missed=[one.given for one in missed],
        said=_said(question, seat),
        each=_each(question),
        done=done,
        correct=shown.correct if shown else None,
        remark=question.remark or (shown.remark if shown else ""),
        reply=" ".join(map(question.formulas.plain, replies)) or None,
        hint=_plain(question, hint),
        solution=marking.solution(language) if is_told else None,
        explain=_plain(question, explain),
        quiz=question.quiz,
        mayHandIn=question.has_drawing_to_hand_in,
        typeset=typeset_of(question, hint, explain, is_told=is_told)
        | question.formulas.joined(replies),
    )


def typeset_of(question: QuestionWork, *texts: str | None, is_told: bool) -> Typeset:
    """Return the formulas in its prompt and choices, in these texts, and in a solution if told."""
    marking, formulas = question.marking, question.formulas
    solution = marking.as_typed if is_told else None
    own = [one for one in (*marking.choices, solution) if isinstance(one, str)]
    typeset = formulas.for_view([question.typed_prompt, *own, *texts])
    if marking.choices and marking.takes_several:
        for found in solution, *(one.mark.value for one in question.turns.tries):
            if isinstance(found, Set):
                typeset |= formulas.joined(*as_list(found, question.language))
    return typeset


def _plain(question: QuestionWork, text: str | None) -> str | None:
    return text and question.formulas.plain(text)


def review_of(question: QuestionWork, step: int) -> Reviewed:
    """Return a question's part in the review that ends a quiz."""
    turns, paper = question.turns, question.paper
    replies = [_reply(question, seat) for seat in turns.seats]
    return Reviewed(
        step=step,
        prompt=question.prompt,
        answers=[
            ReviewedAnswer(
                name=name if turns.partners else "",
                said=said,
                correct=turns.last(seat).mark.correct,
                reply=_plain(question, _reply(question, seat)),
            )
            for seat, name in enumerate(question.people())
            if (said := _said(question, seat)) is not None
        ],
        drawing=(paper.view(), paper.strokes) if paper and paper.hand_ins else None,
        solution=question.marking.solution(question.language),
        explain=_plain(question, question.explain),
        isChosen=bool(question.marking.choices),
        typeset=typeset_of(question, question.explain, *replies, is_told=True),
    )


def _said(question: QuestionWork, seat: int) -> str | None:
    """Return someone's last try, as they typed it."""
    if not question.turns.of(seat):
        return None
    given, mark = question.turns.last(seat)
    if question.marking.choices:
        return question.marking.written(mark.value, question.language)
    if question.marking.takes_several:
        return as_text(mark.value, question.language)
    return given[0].strip()


def _reply(question: QuestionWork, seat: int) -> str | None:
    return question.replies.to(*question.turns.last(seat), question.language)


def _each(question: QuestionWork) -> list[Said]:
    names = question.people() if question.turns.partners and question.done else []
    each = ((name, _said(question, seat)) for seat, name in enumerate(names))
    return [Said(name=name, said=said) for name, said in each if said is not None]


def _recalled(earlier: QuestionWork) -> Recalled | None:
    if not earlier.done or (said := _said(earlier, 0)) is None:
        return None
    typeset = typeset_of(earlier, is_told=False) if earlier.marking.choices else {}
    return Recalled(prompt=earlier.prompt, said=said, each=_each(earlier), typeset=typeset)
