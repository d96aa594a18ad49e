"""The screen of a question: two tries, a hint between them, and then the explanation."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self, TypedDict

from multiwidgets.common.checks import float_between, items, short_repr
from multiwidgets.engine.players import checked_name, unnamed
from multiwidgets.learning.answer_csv import MAX_FACTOR
from multiwidgets.learning.answers import Answers
from multiwidgets.screens.holder import Holder, PartView, part_snapshot, restored_part
from multiwidgets.screens.keeping import DAMAGED, Kept, KeptScreen, Work, key_for
from multiwidgets.screens.screen import Screen, Snapshot, Stale
from multiwidgets.screens.settings import Setting, optional
from multiwidgets.screens.text import catalogue

from .key import MOST_TO_FIND, Form, Key, Mark, Wanted, as_json, as_text, from_json

if TYPE_CHECKING:
    from multiwidgets.figures.scene import Scene

TRIES = 2
LONGEST = 600  # letters, in what a teacher or a child writes
_RINGMASTER = 9
_HOSTS = (_RINGMASTER, 1, 2, 4, 5, 6, 7, 8)  # the Juggler comes for a right answer
_ONE_FACT = re.compile(r"\D*(\d{1,2})\s*(?:[×x*·]|times)\s*(\d{1,2})\D*")


class Said(TypedDict):
    name: str
    said: str


class Recalled(TypedDict):
    prompt: str
    said: str
    each: list[Said]  # if partners answered


class QuestionView(TypedDict):
    """The `hint` comes after a miss; the `solution` and the words to `explain` it, at the end.

    `tries` are everyone's, and `missed` those of the `player` whose turn it is.
    """

    prompt: str
    host: int  # the performer who asks
    player: str | None
    partners: list[str]  # everyone who answers, if there are several
    form: Form
    whole: bool  # so that its keypad needs no signs
    choices: list[str]
    parts: list[PartView]
    still: bool  # the picture waits for a prediction
    recalled: Recalled | None
    tries: list[list[str]]
    missed: list[list[str]]
    said: str | None
    each: list[Said]  # what partners said, at the end
    done: bool
    correct: bool | None
    remark: str
    hint: str | None
    solution: str | None
    explain: str | None


def _words(value: Any, name: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise TypeError(f"{name} must be some words in quotes, not {short_repr(value)}.")
    if len(value) > LONGEST:
        raise ValueError(f"{name} is too long: the limit is {LONGEST} letters.")
    return value


class QuestionScreen(Holder, KeptScreen):
    """Partners at one screen each answer before any is marked, so that none can copy."""

    kind = "question"
    sections = ("keypad", "question")

    player = Setting[str | None](None, optional(lambda value, name: checked_name(value)))

    def __init__(
        self,
        prompt: str,
        answer: Wanted = None,
        show: Screen | None = None,
        choices: Iterable[object] | None = None,
        hint: str | None = None,
        explain: str | None = None,
        *,
        recalls: "QuestionScreen | None" = None,
        **settings: Any,
    ) -> None:
        super().__init__(**settings)
        self.prompt, self.marking = _words(prompt, "prompt"), Key(answer, choices)
        self.hint = optional(_words)(hint, "hint")
        self.explain = optional(_words)(explain, "explain")
        if not isinstance(show, Screen | None):
            raise TypeError(f"show must be one of our widgets, not {short_repr(show)}.")
        if not isinstance(recalls, QuestionScreen | None):
            raise TypeError(f"recalls must be an earlier Question, not {short_repr(recalls)}.")
        self.hold([show] if show else [])
        if self.language != "en":
            self.share_language()
        self.recalls: QuestionScreen | None = None
        self._is_recalled = False
        self.key = key_for(self.kind, prompt, self.player)
        self._partners: list[str] = []  # who answer after the player
        self._tries: list[list[str]] = []
        self._marks: list[Mark] = []
        self._remark = ""  # on something typed that was no try
        if recalls:
            self.recall(recalls)

    def recall(self, earlier: "QuestionScreen") -> None:
        self.recalls, earlier._is_recalled = earlier, True
        earlier.notify()
        earlier.watchers.add(self.part_changed)

    @property
    def _names(self) -> list[str]:
        return [self.player or "", *self._partners]

    @property
    def _turns(self) -> list[int]:
        """Whose each try is: everyone has one, and then those who missed have another."""
        seats = range(len(self._names))
        firsts = zip(seats, self._marks, strict=False)
        return [*seats, *(seat for seat, mark in firsts if mark.correct is False)]

    @property
    def _seat(self) -> int:
        """Who answers now, or at the end the player."""
        return 0 if self.done else self._turns[len(self._marks)]

    def _own(self, seat: int) -> list[int]:
        """The places of one person's tries."""
        return [n for n, one in enumerate(self._turns[: len(self._marks)]) if one == seat]

    def _last(self, seat: int) -> Mark:
        return self._marks[own[-1]] if (own := self._own(seat)) else Mark(None, None)

    def _each(self) -> list[Said]:
        names = enumerate(self._names if self._partners and self.done else [])
        return [Said(name=name, said=as_text(self._last(seat).value)) for seat, name in names]

    @property
    def mark(self) -> Mark:
        """Of the player's last try."""
        return self._last(0)

    @property
    def done(self) -> bool:
        return len(self._marks) >= len(self._turns)

    def view(self) -> QuestionView:
        earlier, done, seat = self.recalls, self.done, self._seat
        recalled = None
        if earlier and earlier.done:
            said = as_text(earlier.mark.value)
            recalled = Recalled(prompt=earlier.prompt, said=said, each=earlier._each())
        last, missed = self._last(seat), [] if done else self._own(seat)
        anyone_wrong = any(self._last(n).correct is False for n in range(len(self._names)))
        return QuestionView(
            prompt=self.prompt,
            host=self._host(),
            player=self._names[seat] or None,
            partners=self._names if self._partners else [],
            form=self.marking.form,
            whole=self.marking.is_whole,
            choices=list(map(as_text, self.marking.choices)),
            parts=self.part_views(),
            still=self._is_recalled and self.marking.wanted is None and not done,
            recalled=recalled,
            tries=list(self._tries),
            missed=[self._tries[n] for n in missed],
            said=as_text(last.value) if done or missed else None,
            each=self._each(),
            done=done,
            correct=False if done and anyone_wrong else last.correct,
            remark=self._remark or last.remark,
            hint=self.hint if missed else None,
            solution=self.marking.solution if done else None,
            explain=self.explain if done else None,
        )

    def _host(self) -> int:
        """Any performer, by the words. Where performers are the subject, none must seem a clue."""
        names = catalogue(self.language, ["rings"])
        words = " ".join([self.prompt, *map(as_text, self.marking.choices)])
        if any(names[f"performer.{n}"] in words for n in _HOSTS):
            return _RINGMASTER
        return _HOSTS[sum(map(ord, self.prompt)) % len(_HOSTS)]

    def on_answer(self, given: list[str], tries: int, seconds: float | None = None) -> None:
        """`tries` is how many the view had seen, so that a double press is one answer."""
        if self.done or tries != len(self._tries):
            raise Stale
        given = self._checked(given)
        if seconds is not None:
            seconds = round(float_between(seconds, "seconds", 0, 10**8), 1)
        mark = self.marking.mark(given)
        self._remark = "" if mark.counts else mark.remark
        if mark.counts:
            self._log(mark, seconds)
            self._tries.append(given)
            self._marks.append(mark)

    def _checked(self, given: Any) -> list[str]:
        several = self.marking.form in ("numbers", "choices")
        each = items(given, "The answer", 2 * MOST_TO_FIND if several else 1)
        return [_words(one, "The answer") for one in (each if several else each or [""])]

    def _log(self, mark: Mark, seconds: float | None) -> None:
        fact, before = self._fact(), len(self._own(self._seat))
        whole = type(mark.value) is int and abs(mark.value) < 10**9
        fields: dict[str, Any] = {"kind": "question"}
        if fact and whole:
            fields = {"kind": "product" if self.marking.choices else "typed", **fact}
        else:
            fields["shown"] = " ".join(f"{self.prompt} → {as_text(mark.value)}".split())
        self.log.write(
            self._names[self._seat] or unnamed(0),
            game=self.kind,
            answer=mark.value if whole else None,
            correct=mark.correct,
            attempt=before + 1,
            hints=int(bool(self.hint and before)),
            seconds=seconds,
            **fields,
        )

    def _fact(self) -> dict[str, int] | None:
        """The times-table fact that the prompt asks for, with no picture to count it on."""
        if self.parts or not (found := _ONE_FACT.fullmatch(self.prompt)):
            return None
        a, b = int(found[1]), int(found[2])
        in_table = min(a, b) >= 1 and max(a, b) <= MAX_FACTOR
        return {"a": a, "b": b} if in_table and self.marking.wanted == a * b else None

    def scene(self) -> "Scene":
        from .pictures import question_scene

        picture = self.parts[0].scene() if self.parts else None
        choices = list(map(as_text, self.marking.choices))
        return question_scene(self.prompt, choices, picture, self._host())

    # For the browser to keep, and for an exported page.

    def work(self) -> Work:
        names = tuple(filter(None, self._names))
        work = Work(
            kind=self.kind, names=names, moves=len(self._tries), game=json.dumps(self._tries)
        )
        if self.parts and not isinstance(self.parts[0], KeptScreen):
            work["settings"] = self.parts[0].settings  # the picture, as the child left it
        return work

    def take_up(self, kept: Kept, answers: Answers) -> None:
        try:
            partners = list(map(checked_name, kept.get("names", ())[1:]))
            stored = items(json.loads(kept["game"]), "tries", TRIES * (1 + len(partners)))
            tries = [self._checked(one) for one in stored]
            marks = [self.marking.mark(one) for one in tries]
            for part in self.parts:
                part.configure(**kept.get("settings", {}))
                self.tell_about(part)
        except (TypeError, ValueError):
            raise ValueError(DAMAGED) from None
        self._tries, self._marks, self._remark = tries, marks, ""
        if tries:
            self._partners = partners

    def people(self) -> list[str]:
        return [self.player or ""]

    def rename(self, names: Sequence[str]) -> None:
        player, *partners = [name for name in names if name] or [""]
        self.configure(player=player or None)
        if not self._tries or len(partners) == len(self._partners):  # or tries would change hands
            self._partners = partners

    def twin(self) -> Self:
        shown = next((part.twin() for part in self.parts), None)
        wanted, choices = self.marking.wanted, self.marking.choices or None
        texts = self.hint, self.explain
        return type(self)(self.prompt, wanted, shown, choices, *texts, **self.settings)

    @property
    def first_mark(self) -> Mark | None:
        return next(iter(self._marks), None)

    def check_portable(self) -> None:
        super().check_portable()
        if callable(self.marking.wanted):
            raise ValueError(
                f"The question {short_repr(self.prompt)} is marked by your own function, and a "
                "page never carries anyone's code. Give a number, a choice or a set."
            )

    def snapshot(self) -> Snapshot:
        self.check_portable()
        return super().snapshot() | {
            "prompt": self.prompt,
            "answer": as_json(self.marking.wanted),
            "show": [part_snapshot(part) for part in self.parts],
            "choices": list(map(as_json, self.marking.choices)),
            "hint": self.hint,
            "explain": self.explain,
        }

    @classmethod
    def restored(cls, snapshot: Snapshot) -> Self:
        return cls(
            snapshot["prompt"],
            from_json(snapshot["answer"]),
            next(map(restored_part, snapshot["show"]), None),
            list(map(from_json, snapshot["choices"])) or None,
            snapshot["hint"],
            snapshot["explain"],
            **snapshot["settings"],
        )
