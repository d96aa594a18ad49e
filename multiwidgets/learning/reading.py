"""Reading a class's answer files. docs/answers.md says what is accepted."""

import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from multiwidgets.common.checks import listed, short_repr
from multiwidgets.common.files import FilePath, checked_path, read_limited

from .answer_csv import MAX_ANSWERS, MAX_BYTES
from .answers import Answers
from .dates import in_iso
from .headings import MissingColumns, NoHeader
from .merging import merged
from .repeats import repeats_a_question, without_summaries
from .sheets import Sheet, sheet_of_rows
from .table_files import AS_CSV, Table, checked_encoding, doubt_about_letters, tables_in
from .tables import NotATable
from .zips import MAX_FILES, files_in_zip, is_hidden, is_zip

_TEXTS, _WORKBOOKS = {".csv", ".tsv", ".txt"}, {".xlsx", ".xlsm"}
_UNREADABLE = {".xls", ".ods", ".numbers", ".zip"}


def read_answers(path: FilePath, *, encoding: str | None = None) -> Answers:
    """Read a CSV file or workbook, or merge all in a folder or zip. What came twice counts once.

    A file needs only the columns player, a, b and answer. `encoding`, such as "cp1251", is for
    files that are not Unicode.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = pathlib.Path(folder, "ada.csv").write_bytes(b"player,a,b,answer\\nAda,7,8,48")
    ...     read_answers(folder).to_practise()
    [(7, 8)]
    """
    given = checked_path(path)
    checked_encoding(encoding)
    if not given.exists():
        raise FileNotFoundError(f"There is no file or folder {given}: check its name.")
    sheets: list[Sheet] = []
    total = 0
    for file, content in _contents_of(given):
        try:
            found = sheets_in(content, str(file), encoding)
        except ValueError as error:
            cause, ending = str(error).rstrip("."), file.suffix.lower()
            is_note = file != given and ending == ".txt"
            # It may be the register, or a plan.
            if (file != given and ending in _WORKBOOKS) or (
                is_note and isinstance(error, NotATable)
            ):
                warnings.warn(f"{file} was left out: {cause}.", stacklevel=2)
            elif not (is_note and isinstance(error, NoHeader)):
                raise ValueError(f"Cannot read {file}: {cause}.") from None
            continue
        sheets += found
        total += sum(len(sheet.answers) for sheet in found)
        if total > MAX_ANSWERS:
            raise ValueError(f"{given} has too many answers: the limit is {MAX_ANSWERS:,}.")
    if not sheets:
        raise ValueError(f"There are no answer files in {given}: their names end in .csv or .xlsx.")
    answers, remarks = answers_in(sheets)
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return answers


def _contents_of(given: Path) -> Iterator[tuple[Path, bytes]]:
    """Yield a file itself, or the answer files in a folder or a zip."""
    for file in _files_in(given) if given.is_dir() else [given]:
        try:
            content = read_limited(file, MAX_BYTES)
            is_packed = file == given and is_zip(content, file.name)
            found = files_in_zip(content, str(file)) if is_packed else [(str(file), content)]
        except ValueError as error:
            raise ValueError(f"Cannot read {file}: {str(error).rstrip('.')}.") from None
        for name, inner in found:
            if not is_packed or _is_table(name):
                yield Path(name), inner
            elif Path(name).suffix.lower() in _UNREADABLE:
                warnings.warn(f"{name} was left out: if it holds answers, {AS_CSV}.", stacklevel=3)


def _is_table(name: str) -> bool:
    return Path(name).suffix.lower() in _TEXTS | _WORKBOOKS


def dropped_sheets(content: bytes, name: str) -> tuple[list[Sheet], list[str]]:
    """Return the sheets in a file or a zip, and a sentence for each file that was left out."""
    sheets: list[Sheet] = []
    refused = []
    try:
        is_packed = is_zip(content, name)
        files = files_in_zip(content, name) if is_packed else [(name, content)]
    except ValueError as error:
        return [], [f"{name} was left out: {error}."]
    for path, inner in files:
        try:
            if is_packed and not _is_table(path):
                raise ValueError("only CSV files and Excel workbooks are read")
            found = sheets_in(inner, path)
            if not any(sheet.answers for sheet in found):
                raise ValueError("it has headings, but no answers")
            sheets += found
        except ValueError as error:
            refused.append(f"{path} was left out: {str(error).rstrip('.')}.")
    return sheets, refused if files else [f"{name} was left out: it is empty."]


def sheets_in(content: bytes, name: str, encoding: str | None = None) -> list[Sheet]:
    """The sheets of answers in one file. A fault is a ValueError with the row and the cause."""
    tables = tables_in(content, encoding)
    is_text = bool(tables) and not tables[0].title
    sheets = [_text(tables[0], name)] if is_text else _workbook(tables, name)
    return list(map(_dated, sheets))


def answers_in(sheets: list[Sheet]) -> tuple[Answers, list[str]]:
    """The sheets merged, and what a teacher should be told about them."""
    answers, copies = merged(sheets)
    remarks = [f"{sheet.name}: {doubt}." for sheet in sheets for doubt in sheet.doubts]
    remarks += [
        f"The rows of {copy.name} are also in {other.name}, and count once. "
        "If they are from different days, add a date column."
        for copy, other in copies
    ]
    return Answers(answers), remarks


def _files_in(folder: Path) -> list[Path]:
    """The answer files in a folder and those within it, without hidden files and lock files."""
    found, count = [], 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_hidden(name)]
        count += len(folders) + len(names)
        if count > MAX_FILES:
            raise ValueError(
                f"{folder} holds more than {MAX_FILES:,} files: give the answers their own folder."
            )
        found += [Path(parent, name) for name in names if not is_hidden(name)]
    for file in found:
        if file.suffix.lower() in _UNREADABLE:
            advice = "unpack it" if file.suffix.lower() == ".zip" else AS_CSV
            warnings.warn(f"{file} was left out: if it holds answers, {advice}.", stacklevel=4)
    return sorted(file for file in found if _is_table(file.name) and file.is_file())


def _text(table: Table, name: str) -> Sheet:
    sheet = sheet_of_rows(table.rows, ends_in_line=table.ends_in_line)._replace(name=name)
    if not table.is_guessed:
        return sheet
    doubt = doubt_about_letters(Answers(sheet.answers).players)
    return sheet._replace(doubts=(*sheet.doubts, doubt))


def _workbook(tables: list[Table], name: str) -> list[Sheet]:
    sheets, lacking = [], {}
    for table in tables:
        try:
            sheet = sheet_of_rows(table.rows, ends_in_line=False, in_workbook=True)
            sheets.append(sheet._replace(name=f"{name} ({table.title})"))
        except NoHeader:
            continue
        except MissingColumns as error:
            lacking[table.title] = error
        except ValueError as error:
            raise ValueError(f"sheet {table.title}, {error}") from None
    if not sheets:
        faults = (f"sheet {title}, {error}" for title, error in lacking.items())
        raise ValueError(next(faults, "no sheet is headed player, a, b and answer"))
    first, *rest = without_summaries(sheets)
    lost = [
        t.title for t in tables if t.title in lacking and not repeats_a_question(t.rows, sheets)
    ]
    titles = lost[:3] + ([f"{len(lost) - 3} more"] if len(lost) > 3 else [])
    why = "for want of a column for the child, the question or the answer"
    left_out = [f"left out sheet {listed(titles)}, {why}"] if lost else []
    return [first._replace(doubts=(*first.doubts, *left_out)), *rest]


def _dated(sheet: Sheet) -> Sheet:
    iso = in_iso(row.time for row in sheet.answers)
    if not iso:
        return sheet
    answers = [row._replace(time=iso.get(row.time) or row.time) for row in sheet.answers]
    # A column called time may hold the time of day, or the time taken.
    unsure = [time for time in iso if not iso[time] and not re.fullmatch(r"[\d:]+([.,]\d+)?", time)]
    doubts = [
        f"the day meant by {short_repr(time)} is not certain, so such answers have no date: "
        "write it like 2026-03-02"
        for time in unsure[:1]
    ]
    doubts += [
        f"{short_repr(time)} under time is not a date: if it is the time taken, "
        "head that column seconds"
        for time in [time for time in iso if re.fullmatch(r"\d{1,3}([.,]\d+)?", time)][:1]
    ]
    return sheet._replace(answers=answers, doubts=(*sheet.doubts, *doubts))
