"""The one reader of tables, under class lists and results."""

import io

import pytest
from openpyxl import Workbook

import multiwidgets as mw
from multiwidgets.learning import grids
from multiwidgets.learning.table_files import tables_in
from multiwidgets.learning.tables import MAX_COLUMNS, rows_in


def workbook(cells):
    book, content = Workbook(), io.BytesIO()
    for (row, column), value in cells.items():
        book.active.cell(row, column, value)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Class 3, week 2\nOak, Elm\na;b;c\n1;2;3,5", ["1", "2", "3,5"]),
        ("Okoro, Mina\t4B\nVale, Theo\t4B", ["Vale, Theo", "4B"]),
        ('a,b,c,d\n1,2,3,"p;q;r;s;t;u;v;w;x;y;z"', ["1", "2", "3", "p;q;r;s;t;u;v;w;x;y;z"]),
        ("sep=|\na,b,c|d", ["a,b,c", "d"]),
    ],
)
def test_the_separator_is_the_one_whose_columns_line_up(text, last):
    assert list(rows_in(text))[-1] == (len(text.splitlines()), last)


def test_a_cell_in_the_last_column_or_row_makes_no_row_wider():
    cells = {(1, 1): "Ada", (1, 16_384): "stray", (2, 16_384): "stray", (1_048_576, 2): 0}
    assert tables_in(workbook(cells))[0].rows == [(1, ["Ada"]), (1_048_576, ["", "0"])]


def test_a_table_past_a_limit_is_refused(hand_in, monkeypatch):
    wide = range(1, MAX_COLUMNS + 2)
    for content in workbook({(1, n): n for n in wide}), ",".join(map(str, wide)).encode():
        with pytest.raises(ValueError, match="row 1 has too many columns: the limit is 500"):
            tables_in(content)
    with pytest.raises(ValueError, match="too many cells: the limit is 10"):
        tables_in(workbook({(1, 6): "a", (2, 5): "b"}), most_cells=10)
    monkeypatch.setattr(grids, "MAX_ANSWERS", 3)
    with pytest.raises(ValueError, match="too many answers"):
        mw.read_answers(hand_in("Name,7x8,6x9\nAda,56,54\nBen,56,54"))


def test_a_long_run_of_digits_is_a_remark_or_is_refused(hand_in):
    digits = "9" * 130_000
    assert len(mw.read_answers(hand_in(f"player,a,b,answer\nAda,7,8,56\n{digits}."))) == 1
    with pytest.raises(ValueError, match="row 2: answer must be a whole number"):
        mw.read_answers(hand_in(f"player,a,b,answer\nAda,7,8,{digits}"))


@pytest.mark.parametrize(
    ("names", "encoding"), [("Zoë\nJosé\nAda", "cp1252"), ("Иван\nМария", "cp1251")]
)
def test_western_and_cyrillic_windows_text_are_told_apart(names, encoding):
    (table,) = tables_in(names.encode(encoding))
    assert ([name for _, (name,) in table.rows], table.is_guessed) == (names.split(), True)


def test_a_note_that_is_no_table_does_not_refuse_its_folder(hand_in):
    hand_in('"Remember" the glue', "notes.txt")
    with pytest.warns(UserWarning, match=r"notes\.txt was left out: row 1 has a stray quotation"):
        assert len(mw.read_answers(hand_in("player,a,b,answer\nAda,7,8,56").parent)) == 1
