"""Plurals and numbers follow the language, in stills and in the front end, with no code for it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import multiwidgets as mw
from multiwidgets.screens.pictures.words import Words
from multiwidgets.screens.text import LANGUAGES, catalogue

PACKAGE = Path(mw.__file__).parent
ESBUILD = Path(__file__).parents[2] / "node_modules" / "esbuild"

# For languages that the package does not have: a sentence, and what it says for some numbers.
NEW = {
    "pl": (
        "{n} {n|ruch|ruchy|ruchów|ruchu}",
        {1: "1 ruch", 22: "22 ruchy", 21: "21 ruchów", 1.5: "1,5 ruchu"}
        | {12345: "12\u00a0345 ruchów"},
    ),
    "ar": (
        "{n|zero|one|two|few|many|other}",
        {0: "zero", 1: "one", 2: "two", 103: "few", 11: "many", 100: "other"},
    ),
    "pt-BR": ("{n} {n|vez|vezes}", {0: "0 vez", 2: "2 vezes", 1234.5: "1.234,5 vezes"}),
}
SAID = {
    "en": {0: "0 turns", 1.0: "1 turn", 1.004: "1 turn", 0.125: "0.13 turns", 1234: "1,234 turns"},
    "fr": {0: "0 tour", 1.5: "1,5 tour", 2: "2 tours", 10**6: "1\u202f000\u202f000 tours"},
    "es": {1: "1 turno", 1.5: "1,5 turnos", 12345: "12.345 turnos", 10**6: "1.000.000 turnos"},
    "ru": {21: "21 ход", 22: "22 хода", 12: "12 ходов", 0.5: "0,5 хода", 5.1: "5,1 хода"},
}
CASES = NEW | {
    language: (catalogue(language, ["review"])["review.turns"], said)
    for language, said in SAID.items()
}


@pytest.mark.parametrize("language", CASES)
def test_a_still_has_its_languages_plurals_and_numbers(language):
    sentence, said = CASES[language]
    words = Words(language, {"turns": sentence})
    assert {n: words("turns", n=n) for n in said} == said


@pytest.mark.parametrize("language", CASES)
def test_the_front_end_has_the_same_plurals_and_numbers(language):
    if not (ESBUILD.exists() and shutil.which("node")):
        pytest.skip("The front end's tools are not installed: run npm ci.")
    sentence, said = CASES[language]
    script = """
        const [esbuild, source, language, turns, counts] = process.argv.slice(1);
        const options = { entryPoints: [source], bundle: true, format: "cjs", write: false };
        const built = { exports: {} };
        new Function("module", require(esbuild).buildSync(options).outputFiles[0].text)(built);
        const t = built.exports.translator({ turns }, language);
        console.log(JSON.stringify(JSON.parse(counts).map((n) => t("turns", { n }))));
    """
    source = PACKAGE / "frontend" / "screens" / "text.ts"
    arguments = [ESBUILD, source, language, sentence, json.dumps(list(said))]
    printed = subprocess.check_output(["node", "--input-type=commonjs", "-e", script, *arguments])
    assert json.loads(printed) == list(said.values())


@pytest.mark.parametrize("unit", ["turns", "points", "cards"])
def test_a_fraction_in_a_russian_review_takes_the_same_form_as_two(unit):
    words = Words("ru", catalogue("ru", ["review"]))
    half, two = (words(f"review.{unit}", n=n).split()[1] for n in (0.5, 2))
    assert half == two


def test_percentages_decimals_and_lists_follow_the_language():
    english, german = Words("en", {}), Words("de", {})
    assert (english.percent(0.225, 1), german.percent(0.225, 1)) == ("22.5%", "22,5\u00a0%")
    assert (english.number(1200, 2), german.number(1200, 2)) == ("1,200.00", "1.200,00")
    assert german.listed(["Ada", "Ben", "Cy"]) == "Ada, Ben und Cy"


def test_another_language_is_only_a_catalogue(tmp_path):
    unneeded = shutil.ignore_patterns("__pycache__", "frontend")
    copy = shutil.copytree(PACKAGE, tmp_path / "multiwidgets", ignore=unneeded)
    folders = copy / "screens" / "catalogue"
    polish = shutil.copytree(folders / "en", folders / "pl")
    (polish / "lengths.json").unlink()  # A section that is missing is said in English.
    sentences = {"title": "Pole", "whole": "{a} {a|rząd|rzędy|rzędów|rzędu} po {b}"}
    (polish / "area.json").write_text(json.dumps(sentences), encoding="utf-8")
    code = f"""
import json, sys, multiwidgets as mw
from multiwidgets.screens.text import LANGUAGES
sys.path.append({str(Path(__file__).parents[2])!r})
from tests.figures.looking import scene_of, words_in
def said(widget): return words_in(scene_of(widget))
rows = [said(mw.AreaModel(a, 4, language="pl"))[0] for a in (1, 22, 21)]
print(json.dumps([LANGUAGES, rows, said(mw.MoveLengths(predict=False, language="pl"))]))
"""
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)
    languages, rows, chances = json.loads(printed)
    assert (languages[0], set(languages)) == ("en", {*LANGUAGES, "pl"})
    assert rows == ["1 rząd po 4", "22 rzędy po 4", "21 rzędów po 4"]
    assert "22,5%" in chances
