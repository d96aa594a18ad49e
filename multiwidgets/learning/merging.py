"""Several sheets as one list, in which each answer counts once and each child has one name."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from .answer_csv import Answer, under_name, unique_id
from .names import usual_spellings
from .sheets import Sheet


def merged(sheets: Sequence[Sheet]) -> tuple[list[Answer], list[tuple[Sheet, Sheet]]]:
    """The answers, and each sheet that was taken for a copy, with the sheet that holds its rows."""
    usual = usual_spellings(row.player for sheet in sheets for row in sheet.answers)
    sheets = [under_names(sheet, usual) for sheet in sheets]
    without_ids = (rows_of(sheet, lambda row: not unique_id(row)) for sheet in sheets)
    typed = {n: sheet for n, sheet in enumerate(without_ids) if sheet.answers}
    copies = _earlier_versions(typed)
    _drop_merged_copies(typed)
    copies += _sources_of_merged_copies(typed)
    answers, seen = [], set()
    for n, sheet in enumerate(sheets):
        for row in sheet.answers:
            if not unique_id(row):
                answers += [row] if n in typed else []
            elif (key := (row.id, row.a, row.b, row.answer)) not in seen:
                seen.add(key)
                answers.append(row)
    return answers, copies


def under_names(sheet: Sheet, names: Mapping[str, str]) -> Sheet:
    """Return a sheet in which each name is replaced by the one that `names` gives it."""
    rows = [under_name(row, names[row.player]) for row in sheet.answers]
    return sheet._replace(answers=rows)


def rows_of(sheet: Sheet, is_wanted: Callable[[Answer], bool]) -> Sheet:
    places = [n for n, row in enumerate(sheet.answers) if is_wanted(row)]
    others = {name: [cells[n] for n in places] for name, cells in sheet.others.items()}
    return sheet._replace(answers=[sheet.answers[n] for n in places], others=others)


def _earlier_versions(typed: dict[int, Sheet]) -> list[tuple[Sheet, Sheet]]:
    """Take out each sheet that another begins with, alike in every column that they share."""
    copies = []
    kept: dict[tuple[Answer, bool], list[Sheet]] = {}  # by first row
    for n in sorted(typed, key=lambda n: -len(typed[n].answers)):
        sheet = typed[n]
        alike = kept.setdefault((sheet.answers[0], sheet.is_ours), [])
        if longer := next((other for other in alike if _begins_with(other, sheet)), None):
            copies.append((typed.pop(n), longer))
        else:
            alike.append(sheet)
    return copies


def _begins_with(longer: Sheet, sheet: Sheet) -> bool:
    count = len(sheet.answers)
    return longer.answers[:count] == sheet.answers and all(
        longer.others[name][:count] == sheet.others[name]
        for name in sheet.others.keys() & longer.others.keys()
    )


def _drop_merged_copies(typed: dict[int, Sheet]) -> None:
    """Take out each sheet written by `to_csv` whose rows are all in the others."""
    everywhere = Counter(row for sheet in typed.values() for row in sheet.answers)
    for n in sorted(typed, key=lambda n: len(typed[n].answers)):
        own = Counter(typed[n].answers)
        if typed[n].is_ours and all(everywhere[row] >= 2 * own[row] for row in own):
            everywhere.subtract(own)
            del typed[n]


def _sources_of_merged_copies(typed: dict[int, Sheet]) -> list[tuple[Sheet, Sheet]]:
    """Take out each sheet whose rows are all in one written by `to_csv`."""
    copies = []
    for whole in [sheet for sheet in typed.values() if sheet.is_ours]:
        left = Counter(whole.answers)
        for n in [n for n, sheet in typed.items() if not sheet.is_ours]:
            own = Counter(typed[n].answers)
            if all(left[row] >= own[row] for row in own):
                left.subtract(own)
                copies.append((typed.pop(n), whole))
    return copies
