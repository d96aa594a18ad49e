"""All that a teacher can type or tick on one step, and the step that it makes."""

from dataclasses import replace
from typing import Any, TypedDict

from multiwidgets.activities.explorables.hops.journeys import CAST
from multiwidgets.activities.puzzle.screen import LONGEST as LONGEST_TASK
from multiwidgets.common.checks import flag, int_between, ints_between, items, one_of
from multiwidgets.games.registry import GAMES
from multiwidgets.hosts.notebook.traits import screen_of
from multiwidgets.hosts.notebook.widget import closing_new_widgets
from multiwidgets.learning.answer_csv import MAX_FACTOR
from multiwidgets.registry import screen_class
from multiwidgets.screens.screen import Stale
from multiwidgets.screens.text import catalogue

from .calls import Call, Dealt, Earlier, call_of, parameters_of
from .draft import Shown, Step, Words
from .question_form import QuestionForm, checked_form, checked_text, form_of, read_form
from .typed_text import as_markdown, as_typed

LONGEST_TITLE, LONGEST_TEXT = 200, 20_000


class TextForm(TypedDict):
    """The `description` is of its uploaded picture, and null if it has none."""

    text: str
    description: str | None


class PuzzleForm(TypedDict):
    """A position that was set up in code has the `level` 0. Another `seed` deals another."""

    game: str
    level: int
    seed: int
    prompt: str


class StepForm(TypedDict):
    """What a step does not have is null. `recalls` is the key of an earlier question, or ""."""

    key: str
    title: str
    texts: list[TextForm]
    question: QuestionForm | None
    recalls: str
    puzzle: PuzzleForm | None
    switches: dict[str, bool]
    tables: list[int] | None
    locked: list[int] | None


def picture_in(call: Call | None) -> Call | None:
    """Return a step's picture or game: its own call, or what its question shows."""
    if call and call.kind == "question":
        shown = call.arguments.get("show")
        return shown if isinstance(shown, Call) else None
    return call


def with_picture(step: Step, picture: Call | None) -> Step:
    """Give a step another picture or game, or none. A question takes it as its own."""
    if not (shown := step.shown):
        return replace(step, blocks=(*step.blocks, Shown(picture))) if picture else step
    if shown.call.kind == "question":
        return step.swapping(shown, replace(shown, call=shown.call.but(show=picture)))
    if picture and picture.name == shown.call.name:
        return step.swapping(shown, replace(shown, call=picture))
    # It is a new block, so that code which uses the old one's variable is noticed.
    return step.swapping(shown, Shown(picture, cell=shown.cell) if picture else None)


def switch_labels(call: Call | None, language: str) -> dict[str, str]:
    """Return a label for each of a widget's yes-or-no keywords that its own sentences name."""
    if not call or not call.kind:
        return {}
    labels = catalogue(language, screen_class(call.kind).sections)
    labels = {name: one for name, one in labels.items() if name.startswith("show_")}
    if call.kind in GAMES:
        sentences = catalogue(language, ["launcher"])
        labels = {name: sentences[f"launcher.{name}"] for name in GAMES[call.kind].options.ticks}
    own = catalogue(language, ["editor"])
    labels |= {"check": own["editor.check"], "show_controls": own["editor.controls"]}
    flags = [one.name for one in parameters_of(call.name).values() if isinstance(one.default, bool)]
    return {name: labels[name] for name in flags if name in labels}


def form_of_step(step: Step, language: str) -> StepForm:
    shown, call = step.shown, step.call
    question, recalls = None, None
    if shown and shown.call.kind == "question":
        question = shown.form or form_of(shown.call.arguments, language)
        recalls = shown.call.arguments.get("recalls")
    picture = picture_in(call)
    return StepForm(
        key=step.key,
        title=as_typed(step.title),
        texts=[
            TextForm(text=as_typed(one.text), description=one.upload and one.upload.description)
            for one in step.words
        ],
        question=question,
        recalls=recalls.key if recalls else "",
        puzzle=_puzzle_form(call) if call and call.kind == "puzzle" else None,
        switches=_switches(picture) if picture else {},
        tables=_numbers(picture, "tables", range(1, MAX_FACTOR + 1)),
        locked=_numbers(picture, "locked", range(len(CAST))),
    )


def _switches(call: Call) -> dict[str, bool]:
    usual = parameters_of(call.name)
    given = {k: call.arguments.get(k, usual[k].default) for k in switch_labels(call, "en")}
    # A list names some controls, so it is not all of them.
    return {k: bool(one) and not isinstance(one, list | tuple | str) for k, one in given.items()}


def _numbers(call: Call | None, keyword: str, offered: range) -> list[int] | None:
    """Return those of the `offered` numbers that a keyword names, if the widget has it."""
    if not call or keyword not in parameters_of(call.name):
        return None
    return [n for n in offered if n in _listed(call.arguments.get(keyword))]


def _listed(given: Any) -> list[Any]:
    return list(given) if isinstance(given, list | tuple | set | range) else [given]


def performers_in(call: Call | None, language: str) -> list[str]:
    """Return the names of those who hop, in the order of their places."""
    if not call or call.kind != "hops":
        return []
    hops = _listed(call.arguments.get("hops", parameters_of(call.name)["hops"].default))
    names = catalogue(language, ["rings"])
    return [names[f"performer.{ring}"] for ring in CAST[: len(hops)]]


def _puzzle_form(call: Call) -> PuzzleForm:
    position, prompt = call.arguments.get("game"), str(call.arguments.get("prompt") or "")
    if isinstance(position, Dealt):
        return PuzzleForm(
            game=position.game, level=position.level, seed=position.seed, prompt=prompt
        )
    name = getattr(position, "name", "")
    kinds = (kind for kind, one in GAMES.items() if one.screen.game_type.__name__ == name)
    return PuzzleForm(game=next(kinds, ""), level=0, seed=0, prompt=prompt)


def puzzle_call(position: Dealt, prompt: str | None = None) -> Call:
    with closing_new_widgets():
        goal = screen_of(position.puzzle()).goal
    return call_of("puzzle", game=position).but(goal=goal, prompt=prompt)


def step_from(step: Step, form: StepForm, language: str) -> Step:
    """Return the step that a form makes of this one. Whatever looks the same stays as it is."""
    old, texts = form_of_step(step, language), items(form["texts"], "texts", 1000)
    if len(texts) != len(step.words):
        raise Stale
    if form["title"] != old["title"]:
        title = checked_text(form["title"], "The title", LONGEST_TITLE)
        step = replace(step, title=as_markdown(title))
    for words, text in zip(step.words, texts, strict=True):
        step = step.swapping(words, _words_from(words, text))
    if shown := step.shown:
        step = step.swapping(shown, _shown_from(shown, old, form, language))
    picture = picture_in(step.call)
    if picture and (changes := _picture_changes(picture, old, form)):
        step = with_picture(step, picture.but(**changes))
    return step


def _words_from(words: Words, form: TextForm) -> Words:
    if form["text"] != as_typed(words.text):
        text = checked_text(form["text"], "The text", LONGEST_TEXT)
        words = replace(words, text=as_markdown(text))
    if words.upload and form["description"] is not None:
        description = checked_text(form["description"], "The description")
        words = replace(words, upload=words.upload._replace(description=description))
    return words


def _shown_from(shown: Shown, old: StepForm, form: StepForm, language: str) -> Shown:
    call = shown.call
    if old["question"] and form["question"] not in (None, old["question"]):
        typed = checked_form(form["question"])
        call = call.but(**read_form(typed, language, call.arguments).arguments)
        shown = replace(shown, form=typed)
    if old["question"] and form["recalls"] != old["recalls"]:
        call = call.but(recalls=Earlier(str(form["recalls"])) if form["recalls"] else None)
    if (before := old["puzzle"]) and (puzzle := form["puzzle"]) and puzzle != before:
        prompt = checked_text(puzzle["prompt"], "The task", LONGEST_TASK) or None
        call = call.but(prompt=prompt)
        if {**puzzle, "prompt": ""} != {**before, "prompt": ""}:
            game = one_of(puzzle["game"], "game", GAMES)
            level = max(int_between(puzzle["level"], "level", 0, 3), 1)
            seed = int_between(puzzle["seed"], "seed", 0, 10**12)
            call = puzzle_call(Dealt(game, level, seed), prompt)
    return replace(shown, call=call)


def _picture_changes(picture: Call, old: StepForm, form: StepForm) -> dict[str, Any]:
    changes: dict[str, Any] = {
        name: flag(form["switches"][name], name)
        for name, was in old["switches"].items()
        if form["switches"].get(name, was) != was
    }
    if old["tables"] is not None and form["tables"] not in (None, old["tables"]):
        tables = sorted(set(ints_between(form["tables"], "tables", 1, MAX_FACTOR, MAX_FACTOR)))
        changes["tables"] = tables or parameters_of(picture.name)["tables"].default
    if old["locked"] is not None and form["locked"] not in (None, old["locked"]):
        last = len(performers_in(picture, "en")) - 1
        places = sorted(set(ints_between(form["locked"], "locked", 0, last, len(CAST))))
        changes["locked"] = places or ()
    return changes
