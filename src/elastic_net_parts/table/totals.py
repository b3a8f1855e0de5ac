"""Skips the rows that a table itself labels as totals or statistics."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from elastic_net_parts.table.layout import kind_of
from elastic_net_parts.table.sheets import Cells, Sheet, as_texts
from elastic_net_parts.table.spelling import fold

TOTAL = r"(?:grand |sub-?)?total(?:e?s| general)?|sum(?:me|a)?|gesamt|[合总小]计|汇总"
AVERAGE = r"average|avg|mean|median?|mediana|promedio|平均值?|均值"
OTHER = r"n|count|sd|sem?|std|st\w*\W*dev\w*|variance|m(?:in|ax)(?:imum)?|标准差"
SUMMARY = re.compile(rf"(?:(?P<total>{TOTAL})|(?P<average>{AVERAGE})|{OTHER})[.:]?")
SUBTOTAL = re.compile(rf"\W*(?<![a-z])(?:{TOTAL}|{AVERAGE})(?![a-z])\W*")
MOST_LAST_ROWS = 10


def summary_label(sheet: Sheet, row: int) -> tuple[str, re.Match[str]] | None:
    """A column that names the row a summary, with a word that no other row has."""
    for name, cells in sheet.cells.items():
        cell = cells[row]
        word = isinstance(cell, str) and SUMMARY.fullmatch(fold(cell))
        if word and (cells == cell).sum() == 1:
            return name, word
    return None


def last_summaries(sheet: Sheet, levels_in: Collection[str]) -> list[int]:
    """The rows of totals and statistics that end the table."""
    rows, names, kinds = [], [], []
    for row in range(len(sheet.places) - 1, 1, -1)[:MOST_LAST_ROWS]:
        if not (label := summary_label(sheet, row)):
            break
        rows.append(row)
        names.append(label[0])
        kinds.append(label[1].lastgroup)
    if kinds == ["average"]:  # among labels that repeat, it could be a grade
        name, cells = names[0], sheet.cells[names[0]]
        if len(set(cells)) > len(cells) / 2:
            return rows
        if name not in levels_in:
            raise ValueError(
                f"Is {sheet.place} {sheet.places[-1]}, where {name!r} is "
                f"{cells[-1]!r}, a summary of the other rows? If so, delete it. If it "
                f"is data, add read_as={ {name: 'labels'} }."
            )
        return []
    # With no average among them, Max and SD above a total are a name and a state.
    while kinds and kinds[-1] != "total" and "average" not in kinds:
        del rows[-1], kinds[-1]
    return rows


def subtotals(cells: Cells) -> list[int]:
    """The rows labelled Subtotal, or North Total wherever the row above is North."""
    codes, labels = pd.factorize(np.array(as_texts(cells), object))
    rows = []
    for code, label in enumerate(labels):
        key = label.lower()
        if SUBTOTAL.search(key):
            found = np.flatnonzero(codes == code)
            subject = fold(SUBTOTAL.sub("", key))
            above = {fold(labels[k]) for k in codes[found - 1]}
            follows_subject = subject and above == {subject}
            if follows_subject or key.startswith(("subtotal", "sub-total", "小计")):
                rows += found.tolist()
    return rows


def without_summaries(sheet: Sheet, levels_in: Collection[str] = ()) -> Sheet:
    """The sheet's rows of data. `levels_in` are columns whose words are all data."""
    if len(sheet.places) < 3:
        return sheet
    is_data = np.ones(len(sheet.places), bool)
    is_data[last_summaries(sheet, levels_in)] = False
    for place, cells in enumerate(sheet.cells.values()):
        if cells.dtype == object and (place == 0 or kind_of(cells[0]) == "word"):
            is_data[subtotals(cells)] = False
    if is_data.all():
        return sheet
    skipped = sheet.places[~is_data].tolist()
    where = f"{sheet.place}{'s' if skipped[1:] else ''} {', '.join(map(str, skipped))}"
    notes = [*sheet.notes, f"Skipped {where}: totals or averages."]
    kept = {name: cells[is_data] for name, cells in sheet.cells.items()}
    return sheet._replace(cells=kept, places=sheet.places[is_data], notes=notes)
