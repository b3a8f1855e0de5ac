"""Turns each column of a table into numbers, days or labels, or lists all that fail."""

import re
from collections.abc import Collection, Mapping, Sequence

import numpy as np
import pandas as pd

from elastic_net import Array
from elastic_net_parts.table.bulk import are_all_words, gathered, read_in_bulk
from elastic_net_parts.table.cells import COMMA, POINT, clean, days_since_1970, is_gap
from elastic_net_parts.table.readings import (
    DATE,
    LABELS,
    NUMBER,
    SKIP,
    TRUTH,
    Answer,
    Doubt,
    Options,
    Reading,
    asked_for,
    decide,
)
from elastic_net_parts.table.sheets import (
    Cells,
    Column,
    Indices,
    Sheet,
    as_text,
    as_texts,
    find_names,
    is_named_like_an_id,
)

MOST_DOUBTS_SHOWN = 50

Marks = Sequence[str | float]
Missing = Marks | Mapping[str, Marks]  # for every column, or by column


def read_distinct(
    texts: list[str], counts: Indices, reading: Reading, usual: str
) -> Column:
    """The distinct cells of a column as numbers, days or labels. Raises `Doubt`."""
    cleaned = np.array([clean(text) for text in texts], object)
    own_marks = {clean(as_text(mark)) for mark in reading.missing}
    if reading.kind != LABELS:
        gaps = np.array([text in own_marks or is_gap(text) for text in cleaned], bool)
        marks = set(cleaned[gaps]) - {""}
        values = np.full(len(texts), np.nan)
        if gaps.all() and (reading.kind or marks <= own_marks):
            kind = reading.kind or NUMBER
            return Column(values, reading._replace(kind=kind), sorted(marks))
        reading, found = decide(cleaned[~gaps].tolist(), counts[~gaps], reading, usual)
        if found is not None:
            values[~gaps] = found
            return Column(values, reading, sorted(marks))
    # Among labels, "none" and "NA" may well be labels. Only the caller's marks count.
    labels = np.array([text.strip() for text in texts], object)
    labels[[not text or text in own_marks for text in cleaned]] = ""
    return Column(labels, reading, sorted(own_marks.intersection(cleaned)))


def try_in_bulk(texts: list[str], reading: Reading, usual: str) -> Column | None:
    """The column by the shortcut, unless the caller has asked for something special."""
    if reading.form or reading.missing:
        return None
    if reading.kind == LABELS or (not reading.kind and are_all_words(texts)):
        labels = np.array(list(map(str.strip, texts)), object)
        return Column(labels, Reading(LABELS), [])
    found, values = read_in_bulk(texts, usual) or (reading, None)
    if values is None or np.isnan(values).all() or reading.kind not in ("", found.kind):
        return None
    if reading.units and found.units not in ({}, reading.units):
        return None
    marks = {clean(texts[i]) for i in np.flatnonzero(~np.isfinite(values))} - {""}
    found = found._replace(units=reading.units or found.units)
    return Column(values, found, sorted(marks))


def read_text(cells: Cells, reading: Reading, usual: str) -> Column:
    """A column of text. Where cells repeat, each is read only once."""
    repeats = len(cells) > 1000 and len(set(cells[:200])) < 100
    if not repeats and (column := try_in_bulk(gathered(cells), reading, usual)):
        return column
    codes, distinct = pd.factorize(cells)
    texts = distinct.tolist()
    column = try_in_bulk(texts, reading, usual) if repeats else None
    column = column or read_distinct(texts, np.bincount(codes), reading, usual)
    return column._replace(values=column.values[codes])


def read_column(
    cells: Cells, reading: Reading, usual: str = "", is_text: bool = False
) -> Column:
    """One column under what is settled of its reading. `usual` breaks a tie."""
    if cells.dtype.kind == "M" and reading.kind in ("", DATE):
        days = days_since_1970(pd.DatetimeIndex(cells))
        column = Column(days, reading._replace(kind=DATE))
    elif cells.dtype.kind in "iuf" and reading.kind in ("", NUMBER, TRUTH):
        kind = reading.kind or NUMBER
        column = Column(cells.astype(float), reading._replace(kind=kind))
    else:
        if cells.dtype.kind == "M":
            cells = pd.DatetimeIndex(cells).astype(str).to_numpy(object)
        if not is_text and pd.api.types.infer_dtype(cells, skipna=False) != "string":
            # A cell that already is a number, as in a workbook, prints with a point.
            if any(isinstance(cell, float) and cell % 1 > 0 for cell in cells.tolist()):
                usual = POINT
            cells = np.array(as_texts(cells), object)
        column = read_text(cells, reading, usual)
    if column.reading.kind == LABELS:
        return column
    column.values[np.isinf(column.values)] = np.nan
    for mark in reading.missing:  # -999 also stands for -999.0
        is_number = not isinstance(mark, str) or re.fullmatch(r"-?\d+", mark)
        if is_number and (coded := column.values == float(mark)).any():
            column.values[coded] = np.nan
            column = column._replace(marks=sorted({*column.marks, as_text(mark)}))
    return column


def explain(sheet: Sheet, name: str, doubt: Doubt, needed: bool) -> str:
    """A doubt as a paragraph, with each answer written as it should be typed."""
    row = [clean(text) for text in as_texts(sheet.cells[name])].index(doubt.cell)
    last_resorts: list[Options] = [{"read_as": LABELS}, {"read_as": SKIP}]
    answers = doubt.answers if needed else doubt.answers + last_resorts
    lines = [
        f"Column {name!r} holds {doubt.cell[:80]!r} in {sheet.place} "
        f"{sheet.places[row]}, which {doubt.why}. Mend the cell, or add one of:"
    ]
    for answer in answers:
        options = (f"{option}={ {name: value} }" for option, value in answer.items())
        lines.append("    " + ", ".join(options).replace(": Ellipsis", ": <its size>"))
    return "\n".join(lines).removesuffix(", or add one of:")


def settled(
    sheet: Sheet,
    read_as: Mapping[str, Answer] | None,
    missing: Missing | None,
    known: Mapping[str, Reading],
) -> dict[str, Reading]:
    """What is fixed of each column's reading before its cells are looked at."""
    answers = read_as or {}
    answers = dict(zip(find_names(answers, sheet.cells), answers.values(), strict=True))
    if not isinstance(missing, Mapping):
        missing = {} if missing is None else dict.fromkeys(sheet.cells, missing)
    marks = dict(zip(find_names(missing, sheet.cells), missing.values(), strict=True))
    readings = {}
    for name in sheet.cells:
        reading = sheet.before[name].reading if name in sheet.before else Reading()
        if name in known:  # another file may spell its numbers another way
            reading = known[name]._replace(form="")
        if name in answers:
            asked = asked_for(answers[name])
            reading = reading._replace(kind=asked.kind, form=asked.form)
            reading = reading._replace(units=asked.units or reading.units)
        if name in marks:
            given = np.array(marks[name], object, ndmin=1)
            own = [mark if isinstance(mark, str) else float(mark) for mark in given]
            reading = reading._replace(missing=[*reading.missing, *own])
        readings[name] = reading
    return readings


def has_three_decimals(values: Array) -> bool:
    values = values[~np.isnan(values)]
    return bool((values.round(3) == values).all() and (values.round(2) != values).any())


def mark_of_three_decimals(columns: Collection[Column]) -> str:
    """The table's one decimal mark, if some column is written to three decimals.

    Beside a column of 0.125 and 2.375, a column of 1.500 is no longer in doubt.
    """
    marked = [column for column in columns if column.reading.form in (POINT, COMMA)]
    forms = {column.reading.form for column in marked}
    is_shown = any(has_three_decimals(column.values) for column in marked)
    return forms.pop() if len(forms) == 1 and is_shown else ""


def is_written_alike(
    columns: Mapping[str, Column], known: Mapping[str, Reading]
) -> bool:
    """Whether no column shows that this file has other habits than the known one."""
    pairs = (
        (columns[name].reading.form, known[name].form)
        for name in columns.keys() & known
    )
    return all(now == before for now, before in pairs if now and before)


def read_columns(
    sheet: Sheet,
    read_as: Mapping[str, Answer] | None = None,
    missing: Missing | None = None,
    decimal: str | None = None,
    known: Mapping[str, Reading] | None = None,
) -> dict[str, Column]:
    """Every column read, or one error for them all. `known` are readings to follow."""
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', but got {decimal!r}")
    known = known or {}
    readings = settled(sheet, read_as, missing, known)
    is_text = bool(sheet.separator)  # which spares a look at each cell's type
    columns: dict[str, Column] = {}
    doubts: dict[str, Doubt] = {}

    def attempt(name: str, usual: str) -> None:
        try:
            columns[name] = read_column(
                sheet.cells[name], readings[name], usual, is_text
            )
            doubts.pop(name, None)
        except Doubt as doubt:
            if readings[name].kind or not is_named_like_an_id(name):
                doubts[name] = doubt
            else:  # an id may be anything: 1041, 1042, 1042b
                columns[name] = read_column(sheet.cells[name], Reading(LABELS))

    names = [name for name in sheet.cells if readings[name].kind != SKIP]
    for name in names:
        attempt(name, {".": POINT, ",": COMMA, None: ""}[decimal])
    alike = is_written_alike(columns, known)
    for name in doubts.keys() & known.keys():
        if alike or "%" in known[name].form:
            attempt(name, known[name].form)
    if doubts and not decimal and (form := mark_of_three_decimals(columns.values())):
        for name in list(doubts):
            attempt(name, form)
        sheet.notes.append(f"Read numbers such as 1.500 with the table's usual {form}.")
    if doubts:
        raise ValueError(all_doubts(sheet, doubts, known))
    for name in columns.keys() & sheet.before.keys():
        marks = sorted({*columns[name].marks, *sheet.before[name].marks})
        columns[name] = columns[name]._replace(marks=marks)
    return {name: columns[name] for name in names}


def all_doubts(
    sheet: Sheet, doubts: dict[str, Doubt], known: Mapping[str, Reading]
) -> str:
    shown = list(doubts.items())[:MOST_DOUBTS_SHOWN]
    parts = [explain(sheet, name, doubt, name in known) for name, doubt in shown]
    if rest := list(doubts)[MOST_DOUBTS_SHOWN:]:
        parts.append(f"Also in doubt: {', '.join(map(repr, rest))}.")
    if sum(COMMA in doubt.why for doubt in doubts.values()) > 1:
        parts.append("decimal='.' or decimal=',' settles that mark for all columns.")
    if len(doubts) > 1:
        parts.append("Gather the answers in one dict: read_as={'a': ..., 'b': ...}.")
    count = "One column needs" if len(doubts) == 1 else f"{len(doubts)} columns need"
    return "\n\n".join([f"{count} an answer, given where the table is read.", *parts])
