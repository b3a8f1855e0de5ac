"""Tells a table's last rows of totals or averages from its rows of data."""

import re

import numpy as np

from elastic_net_parts.table.cells import as_amount, clean, fold
from elastic_net_parts.table.columns import read_column
from elastic_net_parts.table.readings import NUMBER, Doubt, Reading
from elastic_net_parts.table.sheets import Cells, Sheet, as_text, take_rows

TOTAL = re.compile(r"((grand )?totals?|sum|summe|gesamt|suma|合计|总计):?")
AVERAGE = re.compile(r"(average|mean|media|promedio|平均值?):?")


def is_labeled(sheet: Sheet, row: int, word: re.Pattern[str]) -> bool:
    """Whether the row holds the word, in a column where no other row does."""
    return any(
        isinstance(cells[row], str)
        and word.fullmatch(fold(cells[row]))
        and (cells == cells[row]).sum() == 1
        for cells in sheet.cells.values()
    )


def sums_up(cells: Cells, share: float) -> bool:
    """Whether the last cell is that share of the sum of the others, to three digits."""
    if not as_amount(clean(as_text(cells[-1]))):
        return False
    try:
        values = read_column(cells, Reading(NUMBER)).values
    except Doubt:
        return False
    expected = np.nansum(values[:-1]) * share
    return bool(expected and np.isclose(values[-1], expected, rtol=5e-3, atol=0))


def ends_in_a_summary(sheet: Sheet) -> bool:
    others = len(sheet.places) - 1
    if others < 2:
        return False
    if is_labeled(sheet, -1, TOTAL):
        return True
    filled = [cells for cells in sheet.cells.values() if as_text(cells[-1]).strip()]
    if is_labeled(sheet, -1, AVERAGE):  # which could also be a grade
        under_a_total = is_labeled(sheet, -2, TOTAL)
        return under_a_total or any(sums_up(cells, 1 / others) for cells in filled)
    return others >= 10 and bool(filled) and all(sums_up(cells, 1) for cells in filled)


def without_summaries(sheet: Sheet) -> Sheet:
    while ends_in_a_summary(sheet):
        note = f"Skipped {sheet.place} {sheet.places[-1]}: totals or averages."
        sheet = take_rows(sheet, slice(-1))._replace(notes=[*sheet.notes, note])
    return sheet
