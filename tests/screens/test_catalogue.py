"""Every language says everything, with the same blanks to fill."""

import json
import re
from pathlib import Path

import pytest
from babel import Locale

import multiwidgets as mw
from multiwidgets import screens
from multiwidgets.registry import kinds_on
from multiwidgets.screens.text import LANGUAGES

CATALOGUE = Path(screens.__file__).parent / "catalogue"
FRONT_END = Path(__file__).parents[2] / "multiwidgets" / "frontend"
BLANK = re.compile(r"\{(\w+)((?:\|[^|{}]*)*)\}")


def read(language):
    files = sorted((CATALOGUE / language).glob("*.json"))
    sections = {file.stem: json.loads(file.read_text(encoding="utf-8")) for file in files}
    return {(name, key): text for name in sections for key, text in sections[name].items()}


def blanks(text):
    return {name for name, forms in BLANK.findall(text) if not forms}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_sentence_with_its_blanks_and_plural_forms(language):
    english, own = read("en"), read(language)
    assert own.keys() == english.keys()
    # Every category of the counts that a child meets needs a form. Those of millions and
    # fractions may be left to the last form.
    category_of = Locale.parse(language, sep="-").plural_form
    fewest, most = len(set(map(category_of, range(1000)))), len({*category_of.tags, "other"})
    for key, text in own.items():
        assert blanks(text) == blanks(english[key]), key
        assert not set("{}|") & set(BLANK.sub("", text)), key
        for name, forms in BLANK.findall(text):
            assert name in dict(BLANK.findall(english[key])), key
            assert not forms or fewest <= forms.count("|") <= most, key


def test_every_key_that_the_front_end_names_is_in_the_catalogue():
    source = "".join(file.read_text(encoding="utf-8") for file in FRONT_END.rglob("*.ts*"))
    named = set(re.findall(r'\bt\(\s*"([\w.]+)"', source))
    assert len(named) > 100
    borrowed = mw.Launcher()._screen.text()  # It adds the titles of what it offers.
    assert named - {key for _, key in read("en")} - set(borrowed) == set()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_an_error_is_said_in_the_widgets_language_before_its_cause(language):
    game, designer = mw.Circus(language=language), mw.BoardDesigner(language=language)
    game._receive(game, {"type": "open", "text": "a,b"}, [])
    assert game._ack["sentence"] == read(language)["errors", "open"]
    assert "not a game saved" in game._ack["error"]
    game._receive(game, {"type": "fly"}, [])
    assert game._ack["sentence"] == read(language)["errors", "other"]
    designer.set_state({"jumps": {"2": 5, "5": 8}})
    assert designer._ack["sentence"] == read(language)["errors", "jump"]


@pytest.mark.parametrize("kind", kinds_on("game"))
def test_the_launcher_has_words_for_every_game(kind):
    wanted = {("launcher", f"launcher.{kind}.about"), ("launcher", f"launcher.short.{kind}")}
    assert wanted <= read("en").keys()
