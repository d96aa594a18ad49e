"""A file's letters in each encoding. `.ci/colab` runs these on Colab's older libraries too."""

import pytest

import multiwidgets as mw
from multiwidgets.activities.classroom.pupils.class_list import class_list

PLAIN = ["Ada", "Ben", "Mina", "Theo", "Lena", "Oliver", "Priya", "Sam"]
WESTERN = ["Zoë", "José", "Jürgen", "Françoise", "Søren", "Muñoz", "Weiß", "Élodie", "Zoë O’Neil"]
RUSSIAN = ["Вера Лосева", "Лев Громов", "Мария Орлова", "Иван Петров", "Алёна Зайцева"]

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def read_both_ways(names, codec, folder, **options):
    """Return the names as a class list gives them, having checked that results give the same."""
    listed, results = folder / "list.csv", folder / "results.csv"
    listed.write_bytes("\r\n".join(["Name", *names]).encode(codec))
    rows = ["player,a,b,answer", *(f"{name},7,8,56" for name in names)]
    results.write_bytes("\r\n".join(rows).encode(codec))
    found = class_list(listed, **options)
    assert [row.player for row in mw.read_answers(results, **options)] == found
    return found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", [*WESTERN, "Ян", "Дима", "Łukasz", "李", "مريم"])
def test_unicode_is_read_exactly_however_few_its_accents(name, encoding, tmp_path):
    for names in [name], [*PLAIN, name]:
        assert read_both_ways(names, encoding, tmp_path) == names
        assert read_both_ways(names, encoding, tmp_path, encoding="cp1251") == names


@pytest.mark.parametrize(
    ("names", "encoding"),
    [*(([*PLAIN, name], "cp1252") for name in WESTERN), (WESTERN, "cp1252"), (RUSSIAN, "cp1251")],
)
def test_windows_text_is_read_and_shown_as_a_guess(names, encoding, tmp_path):
    with pytest.warns(UserWarning, match=f"not Unicode.*{names[-1]}") as said:
        assert read_both_ways(names, encoding, tmp_path) == names
    assert len(said) == 2


@pytest.mark.parametrize("codec", ["cp1250", "Windows-1250", "iso-8859-2", "utf-16-le"])
def test_an_encoding_that_is_given_is_no_guess(codec, tmp_path):
    names = ["Łukasz", "Małgorzata"]
    assert read_both_ways(names, codec, tmp_path, encoding=codec) == names


@pytest.mark.parametrize("options", [{}, {"encoding": "utf-8"}])
def test_a_file_that_is_not_what_it_is_said_to_be_is_shown_as_a_guess(options, tmp_path):
    (tmp_path / "list.csv").write_bytes(b"\xef\xbb\xbfName\nAda\nZo\xeb")
    with pytest.warns(UserWarning, match="not Unicode.*'Zoë'"):
        assert class_list(tmp_path / "list.csv", **options) == ["Ada", "Zoë"]


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig"])
def test_an_empty_file_gets_its_error_and_no_word_about_letters(codec, tmp_path, caplog):
    (tmp_path / "list.csv").write_bytes("".encode(codec))
    with pytest.raises(ValueError, match="no names"):
        class_list(tmp_path / "list.csv")
    assert not caplog.records
