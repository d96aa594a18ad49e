"""Class lists, as teachers type, paste and save them."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

import multiwidgets as mw
from multiwidgets.activities.classroom.pupils.class_list import class_list

NAMES = ["Ada L", "Zoë O’Neil", "Jean-Luc"]
LISTS = Path(__file__).parents[1] / "fixtures" / "lists"

pytestmark = pytest.mark.filterwarnings("ignore:.*not Unicode", "ignore:.*has no heading")


@pytest.mark.parametrize(
    "text",
    [
        "Ada L\nZoë O’Neil\nJean-Luc",
        "\ufeff Ada  L \r\n\r\nZoe\u0308 O’Neil\r\nJean-Luc,\r\n",
        "Ada L, Zoë O’Neil, Jean-Luc",
        "Ada L\tZoë O’Neil\tJean-Luc\n",
        "1. Ada L\n2) Zoë O’Neil\n3 Jean-Luc",
        "• Ada L\n- Zoë O’Neil\n* Jean-Luc",
        "**Name**\n1. **Ada L**\n**Zoë O’Neil**\n* Jean-Luc",
        "Name\nAda L\nZoë O’Neil\nJean-Luc",
        "4B\n\nNo.;Surname;First name;Email\n1;L;Ada;a@b.test\n2;O’Neil;Zoë;\n3;;Jean-Luc;",
        "#,Pupil\n1,Ada L\n2,Zoë O’Neil\n3,Jean-Luc",
        "```\nName\n=====\nAda L\nZoë O’Neil\nJean-Luc\n```",
        "```text\nAda L\nZoë O’Neil\nJean-Luc\n```",
        "Nom,Prénom\nL,Ada\nO’Neil,Zoë\n,Jean-Luc",
        "1\tAda L\n2\tZoë O’Neil\n3\tJean-Luc",
        "sep=;\nName;Age\nL, Ada;8\nO’Neil, Zoë;9\nJean-Luc;8\nAverage;8,3",
    ],
)
def test_a_pasted_list(text):
    assert class_list(text) == NAMES


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_saved_list(tmp_path, encoding):
    (tmp_path / "4B.csv").write_bytes("\r\n".join(NAMES).encode(encoding))
    assert class_list(tmp_path / "4B.csv") == class_list(str(tmp_path / "4B.csv")) == NAMES


@pytest.mark.parametrize(
    ("content", "line"),
    [(b"Ada\nB\0en\nCy\n", 2), (b"Ada\nB\0en\nCy", 2), (b"Ada, B\0en", 1), (b"Ada\n\0\0", 2)],
)
def test_a_nul_byte_is_named_and_makes_no_names(tmp_path, content, line):
    (tmp_path / "4B.csv").write_bytes(content)
    with pytest.raises(ValueError, match=f"Line {line} has a NUL byte"):
        class_list(tmp_path / "4B.csv")


def workbook(**sheets):
    book, content = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


HEADED = [["Pupil", "Age"], *([name, 8] for name in NAMES)]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Oak": HEADED},
        {"Oak": [[name] for name in NAMES]},
        {"About": [["Exported by the office"]], "Oak": HEADED},
    ],
)
def test_a_workbook(tmp_path, sheets):
    (tmp_path / "4B.xlsx").write_bytes(workbook(**sheets))
    assert class_list(tmp_path / "4B.xlsx") == NAMES


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (["Ada", "ADA"], "'ADA' is on the list twice"),
        (["Ada", 7], "a name in quotes"),
        ("Ada " * 30, "too long for a name"),
        ([f"Child {n}" for n in range(401)], "the limit is 400"),
        ("nowhere.csv", "There is no file nowhere.csv"),
        (b"%PDF-1.4", "PDF"),
        (b"PK\x03\x04word/document.xml", "a document"),
        (b"", "no names"),
        ("First name,Surname\n", "no names"),
        ("Ada\tLovelace\tOak\nBen\tKay\tElm", "1 'Ada', 2 'Lovelace' and 3 'Oak'"),
        ("Voornaam;Achternaam\nAda;L", "1 'Voornaam' and 2 'Achternaam'"),
        ("Class 4B\nAda\nBen", "columns are 1 'Class 4B'"),
        ("Learner,Test 1\nAda,5", "not certain which columns"),
        ("Id,Learner,Type\nu1,Ada,student\nu2,Ben,teacher", "not certain which columns"),
        ("Ada\n" * 1001, "over 1,000 rows"),
        pytest.param(workbook(Oak=HEADED, Elm=HEADED), "sheets 'Oak' and 'Elm'", id="classes"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(tmp_path, given, says):
    if isinstance(given, bytes):
        (tmp_path / "list.txt").write_bytes(given)
        given = tmp_path / "list.txt"
    with pytest.raises((OSError, TypeError, ValueError), match=says):
        class_list(given)


@pytest.mark.parametrize(
    "text",
    [
        "Oak\n1. Ada\n2. Ben",
        "Oak\n- Ada\n- Ben",
        ",Oak\n1,Ada\n2,Ben",
        "Oak\n===\nAda\nBen",
        "Hill School\nOak\n1. Ada\n2. Ben",
    ],
)
def test_a_title_that_its_layout_sets_apart_is_no_pupil(text):
    with pytest.raises(ValueError, match=r"If that is a title, pass columns=\['Oak'\]"):
        class_list(text)
    assert class_list(text, ["Oak"]) == ["Ada", "Ben"]


def test_a_title_is_found_below_another_and_a_child_who_seems_one_is_kept():
    with pytest.raises(ValueError, match=r"columns=\['Class 4B'\]"):
        class_list("Hill School\nClass 4B\nAda\nBen")
    with pytest.raises(ValueError, match=r"if it is a pupil, pass columns=\[1\]"):
        class_list("Eva List\nAda\nBen")
    assert class_list("Eva List\nAda\nBen", [1]) == ["Eva List", "Ada", "Ben"]


@pytest.mark.filterwarnings("error")
def test_a_file_with_no_heading_says_how_its_first_line_was_read(tmp_path):
    file = tmp_path / "4B.txt"
    file.write_text("Oak\nAda\nBen", encoding="utf-8")
    with pytest.warns(UserWarning, match=r"first line was read as a pupil.*columns=\['Oak'\]"):
        assert class_list(file) == ["Oak", "Ada", "Ben"]
    assert class_list(file, ["Oak"]) == ["Ada", "Ben"]
    assert class_list(file, [1]) == ["Oak", "Ada", "Ben"]


MINA_AND_THEO = ["Mina Okoro", "Theo Vale"]
EXPORTS = {
    "sims": (["Legal Forename", "Legal Surname"], MINA_AND_THEO),
    "google-classroom": (["First Name", "Last Name"], MINA_AND_THEO),
    "canvas": (["Student"], MINA_AND_THEO),
    "oneroster": (["givenName", "familyName"], MINA_AND_THEO),
    "untis": (["foreName", "longName"], ["Lena Brandt", "Jonas Krüger"]),
    "russia-fio": (["Ф.И.О. учащегося"], ["Лосева Вера", "Громов Лев"]),
    "russia-1251": (["Имя", "Фамилия"], ["Вера Лосева", "Лев Громов"]),
    "spain-alumno-a-wide": (["Alumno/a"], ["Inés Mora Gil", "Hugo Soler Paz"]),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_a_schools_export_gives_exactly_its_children_by_its_columns(export):
    columns, children = EXPORTS[export]
    assert class_list(LISTS / f"{export}.csv", columns) == children


@pytest.mark.parametrize("export", ["google-classroom", "canvas", "oneroster", "russia-1251"])
def test_known_headings_need_no_columns(export):
    assert class_list(LISTS / f"{export}.csv") == EXPORTS[export][1]


@pytest.mark.parametrize("export", ["sims", "untis", "russia-fio", "spain-alumno-a-wide"])
def test_unknown_headings_are_refused_and_listed(export):
    with pytest.raises(ValueError, match=r"not certain which columns.*columns=") as refusal:
        class_list(LISTS / f"{export}.csv")
    assert all(repr(heading) in str(refusal.value) for heading in EXPORTS[export][0])


def test_a_classroom_takes_columns_in_any_case(tmp_path):
    columns = ["legal forename", " LEGAL  SURNAME"]
    room = mw.Classroom(LISTS / "sims.csv", folder=tmp_path, columns=columns)
    room.close()
    again = mw.Classroom(folder=tmp_path)
    assert list(again.pupils) == MINA_AND_THEO
    again.close()
    with pytest.raises(TypeError, match="columns needs a file"):
        mw.Classroom(folder=tmp_path, columns=columns)


def test_columns_with_no_headings_go_by_number():
    assert class_list("Okoro\tMina\t4B\nVale\tTheo\t4B", [2, 1]) == MINA_AND_THEO


def test_columns_find_their_sheet_and_their_row(tmp_path):
    oak = [["Year 4", "Spring"], [], ["Learner", "Age"], ["Ada", 8], ["Learner", "Age"], ["Ben"]]
    (tmp_path / "4B.xlsx").write_bytes(workbook(Staff=[["Name"], ["Ruth"]], Oak=oak))
    assert class_list(tmp_path / "4B.xlsx", "Learner") == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("given", "columns", "says"),
    [
        (LISTS / "sims.csv", ["Forename"], "headings 'Forename'.*4 'Legal Forename'"),
        (LISTS / "sims.csv", [], "at least one"),
        (LISTS / "sims.csv", [0, 1], "from 1 to 8, not 0"),
        (LISTS / "sims.csv", {"UPN", "Gender"}, "no order"),
        (["Ada"], ["Name"], "a list of names has none"),
    ],
)
def test_bad_columns_are_refused_with_their_cause(given, columns, says):
    with pytest.raises((TypeError, ValueError), match=says):
        class_list(given, columns)


def test_guessed_letters_are_shown_and_an_encoding_can_be_given(tmp_path):
    with pytest.warns(UserWarning, match=r"not Unicode.*'Вера Лосева'.*encoding="):
        class_list(LISTS / "russia-1251.csv")
    (tmp_path / "4B.txt").write_bytes("Łukasz\nMałgorzata".encode("cp1250"))
    assert class_list(tmp_path / "4B.txt", encoding="cp1250") == ["Łukasz", "Małgorzata"]


def test_a_line_that_names_the_teacher_is_no_pupil(tmp_path):
    file = tmp_path / "4B.csv"
    file.write_text("Name,Class\nAda,4B\nBen,4B\nTeacher: Mrs Hill,4B\n", encoding="utf-8")
    assert class_list(file) == ["Ada", "Ben"]
