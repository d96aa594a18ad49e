"""A question as a teacher types it into a form, and the arguments of `Question` that it means."""

import re
from collections.abc import Mapping, Set
from fractions import Fraction
from typing import Any, Literal, NamedTuple, TypedDict, get_args

from multiwidgets.activities.question.comparing import listed_in
from multiwidgets.activities.question.key import MOST_CHOICES, MOST_TO_FIND, Value, as_list, as_text
from multiwidgets.activities.question.replies import MOST_REPLIES
from multiwidgets.activities.question.screen import QuestionScreen
from multiwidgets.activities.question.stored import LONGEST
from multiwidgets.activities.question.work import MOST_TRIES, TRIES
from multiwidgets.common.checks import flag, int_between, items, one_of, short_repr
from multiwidgets.screens.text import Phrase, phrase
from multiwidgets.screens.typed_numbers import decimal_sign, read_number
from multiwidgets.screens.typeset import Formulas

from .typed_answer import answer_in, how_it_is_read

AnswerKind = Literal["typed", "choice", "several", "drawing"]
Arguments = dict[str, Any]

_NO_PROMPT = "…"


class ChoiceRow(TypedDict):
    text: str
    isRight: bool


class ReplyRow(TypedDict):
    mistake: str
    reply: str


class QuestionForm(TypedDict):
    """The `kind` says which of `answer` and `choices` counts. Semicolons part several numbers."""

    kind: AnswerKind
    prompt: str
    answer: str
    choices: list[ChoiceRow]
    hint: str
    explain: str
    replies: list[ReplyRow]
    tries: int
    hasPaper: bool


class QuestionLimits(TypedDict):
    letters: int
    choices: int
    replies: int
    tries: int


LIMITS = QuestionLimits(
    letters=LONGEST, choices=MOST_CHOICES, replies=MOST_REPLIES, tries=MOST_TRIES
)


class FormReading(NamedTuple):
    """The `arguments` always make a question. A `problem` says what had to be left out of them."""

    arguments: Arguments
    how: Phrase
    problem: Phrase | None


def checked_text(value: Any, name: str, longest: int = LONGEST) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {short_repr(value)}.")
    if len(value) > longest:
        raise ValueError(f"{name} is too long: the limit is {longest:,} letters.")
    return value


def checked_form(form: Any) -> QuestionForm:
    kind: Any = one_of(form["kind"], "kind", get_args(AnswerKind))
    return QuestionForm(
        kind=kind,
        prompt=checked_text(form["prompt"], "The question"),
        answer=checked_text(form["answer"], "The answer"),
        choices=[
            ChoiceRow(text=checked_text(one["text"], "A choice"), isRight=bool(one["isRight"]))
            for one in items(form["choices"], "choices", MOST_CHOICES)
        ],
        hint=checked_text(form["hint"], "The hint"),
        explain=checked_text(form["explain"], "The explanation"),
        replies=[
            ReplyRow(
                mistake=checked_text(one["mistake"], "A wrong answer"),
                reply=checked_text(one["reply"], "A reply"),
            )
            for one in items(form["replies"], "replies", MOST_REPLIES)
        ],
        tries=int_between(form["tries"], "tries", 1, MOST_TRIES),
        hasPaper=flag(form["hasPaper"], "hasPaper"),
    )


def form_of(arguments: Mapping[str, Any], language: str) -> QuestionForm:
    """Fill in the form for a question's arguments. With none, it is blank."""
    answer, choices = arguments.get("answer"), arguments.get("choices") or ()
    right = answer if isinstance(answer, Set) else [answer]
    kind: AnswerKind = "choice" if choices else "several" if isinstance(answer, Set) else "typed"
    is_drawing = kind == "typed" and answer is None and arguments.get("draw")
    return QuestionForm(
        kind="drawing" if is_drawing else kind,
        prompt=arguments.get("prompt", ""),
        answer="" if choices or answer is None else _typed(answer, language),
        choices=[ChoiceRow(text=_typed(one, language), isRight=one in right) for one in choices],
        hint=arguments.get("hint") or "",
        explain=arguments.get("explain") or "",
        replies=[
            ReplyRow(mistake=_typed(mistake, language), reply=reply)
            for mistake, reply in (arguments.get("feedback") or {}).items()
        ],
        tries=arguments.get("tries", TRIES),
        hasPaper=bool(arguments.get("draw") and not is_drawing),
    )


def _typed(value: Any, language: str) -> str:
    if isinstance(value, Set):
        return "; ".join(as_list(value, language)[0])
    return as_text(value, language)


def read_form(form: QuestionForm, language: str, before: Mapping[str, Any] = {}) -> FormReading:
    """Read a form. An answer that still looks as it did `before` keeps its exact value."""
    problems = [] if form["prompt"].strip() else [phrase("form.noPrompt")]
    old = form_of(before, language)
    if all(old[name] == form[name] for name in ("kind", "answer", "choices")):
        answer, choices = before.get("answer"), before.get("choices")
    else:
        answer, choices = _key_in(form, language, problems)
    arguments = {
        "prompt": form["prompt"].strip() or _NO_PROMPT,
        "answer": answer,
        "choices": choices,
        "hint": form["hint"].strip() or None,
        "explain": form["explain"].strip() or None,
        "tries": form["tries"],
        "draw": form["kind"] == "drawing"
        or (form["hasPaper"] and bool(choices or answer is not None)),
    }
    known = {_typed(mistake, language): mistake for mistake in before.get("feedback") or ()}
    feedback: dict[Any, str] = {}
    for row in form["replies"] if answer is not None else ():
        typed, reply = row["mistake"].strip(), row["reply"].strip()
        mistake = known.get(typed, _mistake_in(typed, arguments, language))
        more = {**arguments, "feedback": feedback | {mistake: reply}}
        if typed and mistake not in feedback and is_question(more, language):
            feedback[mistake] = reply
        elif typed or reply:
            problems.append(
                phrase("form.badReply" if typed and reply else "form.halfReply", it=typed)
            )
    arguments["feedback"] = feedback or None
    return FormReading(arguments, _how(form, answer, language), next(iter(problems), None))


def is_question(arguments: Mapping[str, Any], language: str = "en") -> bool:
    """Say whether `Question` takes these arguments, apart from any picture or earlier question."""
    own = {name: one for name, one in arguments.items() if name not in ("show", "recalls")}
    own.setdefault("language", language)
    try:
        QuestionScreen(**own)
    except (TypeError, ValueError):
        return False
    return True


def _key_in(form: QuestionForm, language: str, problems: list[Phrase]) -> tuple[Any, Any]:
    """Return the answer and the choices, and add to the `problems`."""
    if form["kind"] == "typed":
        return _value_in(form["answer"], language), None
    if form["kind"] == "several":
        found = _set_in(form["answer"], language)
        if found and is_question({"prompt": _NO_PROMPT, "answer": found}):
            return found, None
        problems.append(phrase("form.notNumbers", n=MOST_TO_FIND))
    if form["kind"] == "choice":
        rows = [(_choice_in(one["text"]), one["isRight"]) for one in form["choices"]]
        rows = [row for row in rows if row[0] != ""]
        choices = list(dict.fromkeys(choice for choice, _ in rows))
        right = {choice for choice, is_right in rows if is_right}
        if len(choices) < max(len(rows), 2):
            problems.append(phrase("form.fewChoices"))
        if len(choices) >= 2:
            return right if len(right) > 1 else next(iter(right), None), choices
    return None, None


def _value_in(typed: str, language: str) -> Any:
    return QuestionScreen(_NO_PROMPT, answer_in(typed, language), language=language).marking.wanted


def _set_in(typed: str, language: str) -> set[Value]:
    """Part a list as a child's is. What stands by itself and is one number stays whole."""
    parts = re.split(r";|, ", typed)
    parts = parts if len(parts) > 1 else typed.split()
    whole = set[Fraction]()
    for part in parts:
        if number := read_number(part, language):
            has_thousands = len(parts) > 1 and number.value % 1 == 0
            if "," not in part or decimal_sign(language) == "," or has_thousands:
                whole.add(number.value)
    return {_value_in(one, language) for one in listed_in([typed], whole, language)}


def _choice_in(typed: str) -> Value:
    """A whole number becomes an int, so that the one pressed goes into the record's `answer`."""
    return int(typed) if re.fullmatch(r"0|[1-9][0-9]{0,5}", typed.strip()) else typed.strip()


def _mistake_in(typed: str, arguments: Arguments, language: str) -> Any:
    takes_several = isinstance(arguments["answer"], Set)
    if choices := arguments["choices"]:
        is_set = takes_several and _choice_in(typed) not in choices
        return frozenset(map(_choice_in, typed.split(";"))) if is_set else _choice_in(typed)
    if takes_several and len(found := _set_in(typed, language)) > 1:
        return frozenset(found)
    return _value_in(typed, language)


def _how(form: QuestionForm, answer: Any, language: str) -> Phrase:
    if form["kind"] == "drawing":
        return phrase("form.read.drawing")
    if isinstance(answer, Set):
        return phrase("form.read.several", it=_typed(answer, language))
    if form["kind"] == "choice" and answer is not None:
        return phrase("form.read.choice", it=Formulas().plain(_typed(answer, language)))
    return how_it_is_read("" if answer is None else form["answer"], language)
