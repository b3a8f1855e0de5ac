"""Splits a text file or a workbook into a sheet of cells.

Cells stay text. What they mean is decided in elastic_net_columns.py.
"""

import csv
import re
import zipfile
from collections.abc import Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any, Literal

import numpy as np
import openpyxl
import pandas as pd

from elastic_net_parts.table.layout import (
    SAMPLE_LINES,
    TOP_LINES,
    Layout,
    Rows,
    body_lines,
    filled,
    find_header,
    headings,
)
from elastic_net_parts.table.sheets import (
    Cells,
    Sheet,
    as_text,
    cells_of,
    check_size,
    distinct_names,
)
from elastic_net_parts.table.totals import without_summaries

MOST_BYTES = 1_000_000_000
SEPARATORS = ["\t", ";", "|", ",", " "]  # if two fit, as in 1,5;2,5, the earlier wins
QUOTED = re.compile(r'(?<![^\t;|, \n])"(?:[^"]|"")*"')
Header = int | Literal["find"] | None


def read_lines(path: Path, encoding: str) -> list[str]:
    advice = (
        f"{path.name} is not {encoding} text. Save it as 'CSV UTF-8' or .xlsx, or add "
        "encoding='cp1252' (Excel's plain CSV in the Americas and western Europe), "
        "encoding='gb18030' (Chinese, GBK) or encoding='utf-16' (Excel's Unicode text)."
    )
    try:
        with path.open(encoding=encoding) as file:
            first, *rest = file.readlines() or [""]
    except UnicodeError:
        raise ValueError(advice) from None
    if "\0" in first[:4]:  # UTF-16 with no byte-order mark passes for UTF-8
        raise ValueError(advice)
    return [first.removeprefix("\ufeff"), *rest]


def find_separator(top: list[str]) -> str:
    """The separator, from lines far enough down to be neither title nor header."""
    lines = [line for line in QUOTED.sub("x", "".join(top)).split("\n") if line.strip()]
    lines = [line for line in lines if not line.startswith("#")] or lines
    sample = lines[len(lines) // 3 :][:SAMPLE_LINES]
    # Only the separators matter. An apostrophe left in would pass for a quote.
    outline = re.sub(r"[^\t;|, \n]+", "x", "\n".join(s.strip(" ") for s in sample))
    if not outline.strip("x\n"):  # a single column
        return ","
    sniffer = csv.Sniffer()
    sniffer.preferred = SEPARATORS
    try:
        return sniffer.sniff(re.sub(" +", " ", outline), "".join(SEPARATORS)).delimiter
    except csv.Error:
        if all("  " in line.strip() for line in sample):  # lined up, as in: New York  3
            return " "
        raise ValueError(
            "No separator splits the lines into equal numbers of cells. Add "
            "separator=',', ';' or '\\t' to learn which line is at fault."
        ) from None


def split_lines(lines: list[str], separator: str) -> Rows:
    if separator == " ":
        lines = [line.strip() + "\n" for line in lines]
        apart = {n: re.split(r"\s{2,}", s.strip()) for n, s in enumerate(lines, 1)}
        body = [row for row in apart.values() if row != [""]]
        widths = {len(row) for row in body[len(body) // 3 :]}
        # Where wide gaps line the columns up, a single space is part of a cell.
        if len(widths) == 1 and widths != {1} and has_spaced_words(body):
            return {n: row for n, row in apart.items() if row != [""]}
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: Rows = {}
    start = 1
    try:
        for row in reader:
            if row and (row[0].strip() or "".join(row).strip()):
                rows[start] = tuple(row)
            start = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f"Line {start} has a quotation mark that does not close at the end of its "
            f'cell ({error}). Remove it, or write the cell like "a ""big"" house".'
        ) from None
    return rows


def has_spaced_words(rows: list[list[str]]) -> bool:
    """Whether single spaces join words (New York), and never numbers (1.5 -2.5)."""
    text = "\n".join("\n".join(row) for row in rows)
    return '"' not in text and not re.search(r"\d -?\d+(?![\d:])", text)


def text_rows(path: Path, encoding: str, separator: str | None) -> tuple[Rows, str]:
    lines = read_lines(path, encoding)
    hint = re.match(r'"?sep=(.)', lines[0])  # Excel's own first line
    separator = separator or (hint[1] if hint else find_separator(lines[:TOP_LINES]))
    if len(separator) != 1:
        raise ValueError(f"separator must be one character, or ' ': got {separator!r}")
    middle = QUOTED.sub("x", lines[len(lines) // 2])
    cells = middle.split() if separator == " " else middle.split(separator)
    check_size(len(lines) - 1, len(cells))
    return split_lines(lines, separator), separator


def page_rows(page: Any) -> Rows:
    page.reset_dimensions()  # some programs record them wrongly
    rows: Rows = {}
    for number, row in enumerate(page.values, 1):
        if any(as_text(cell).strip() for cell in row):
            rows[number] = row
            check_size(len(rows) - 1, len(row))
    width = max(map(len, rows.values()), default=0)
    return {n: (*row, *[None] * (width - len(row))) for n, row in rows.items()}


def workbook_rows(path: Path, sheet: str | None, notes: list[str]) -> Rows:
    """The rows of the named sheet, or of the first that is more than a cover."""
    try:
        with zipfile.ZipFile(path) as archive:
            check_bytes(path, sum(part.file_size for part in archive.infolist()))
        book = openpyxl.load_workbook(path, read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError):
        raise ValueError(f"{path.name} is no .xlsx workbook, or is locked.") from None
    with closing(book):
        titles = [page.title for page in book.worksheets]
        if sheet is not None and sheet not in titles:
            raise ValueError(f"No sheet is named {sheet!r}. The sheets are {titles}.")
        found: dict[str, Rows] = {}
        for title in [sheet] if sheet else titles:
            found[title] = page_rows(book[title])
            if sum(len(filled(row)) > 1 for row in found[title].values()) > 1:
                break
        else:  # no sheet has two columns
            title = max(found, key=lambda title: len(found[title]))
    if sheet is None and len(titles) > 1:
        notes.append(f"Read the sheet {title!r} of {titles}; sheet= picks another.")
    return found[title]


def check_bytes(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise ValueError(
            f"{path.name} is too large: the limit is {MOST_BYTES:,} bytes."
        )


def as_grid(rows: Rows, lines: list[int], width: int) -> Cells:
    """The lines as a rectangle. Empty cells past its edge do no harm; others would."""
    body = [rows[line] for line in lines]
    for i in np.flatnonzero(np.array(list(map(len, body))) != width):
        line, row = lines[i], body[i]
        body[i] = row[:width]
        if len(row) < width or filled(row[width:]):
            raise ValueError(
                f"Line {line} has {len(row)} cells, where {width} are expected: "
                f"{list(row)[:8]}. Put quotation marks around any cell that holds the "
                "separator, and give an empty cell its separator too."
            )
    cells = chain.from_iterable(body)
    return np.fromiter(cells, object, len(lines) * width).reshape(-1, width)


def read_sheet(
    path: str | Path,
    encoding: str = "utf-8",
    separator: str | None = None,
    header: Header = "find",
    names: Sequence[str] | None = None,
    sheet: str | None = None,
) -> Sheet:
    """The table in a text file or a workbook. `read_table` explains the options."""
    path, notes = Path(path).expanduser(), list[str]()
    check_bytes(path, path.stat().st_size)
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".zip", ".gz", ".parquet"):
        raise ValueError(f"Save {path.name} as .csv or .xlsx, or read it with pandas.")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        rows, separator = workbook_rows(path, sheet, notes), ""
    else:
        rows, separator = text_rows(path, encoding, separator)
    if not rows:
        raise ValueError(f"{path.name} is empty.")
    layout = Layout(rows)
    line = find_header(rows, layout) if header == "find" else header
    if line is not None and line not in rows:
        raise ValueError(f"header must be a line with names, from 1: got {header!r}")
    lines = body_lines(rows, line or 0, layout, notes)
    if not lines:
        raise ValueError(f"{path.name} has a header, but no rows under it.")
    numbered = [f"column {j + 1}" for j in range(layout.width)]
    found = headings(rows, line, lines, layout.width) if line else numbered
    if names is not None and len(names) != len(found):
        raise ValueError(f"names has {len(names)} names for {len(found)} columns.")
    check_size(len(lines), len(found))
    grid, cells = as_grid(rows, lines, len(found)), {}
    given = found if names is None else names
    for name, heading, column in zip(distinct_names(given), given, grid.T, strict=True):
        if str(heading).strip() or filled(column):  # a margin is no column
            cells[name] = column if separator else cells_of(pd.Series(column))
    table = Sheet(cells, np.array(lines), "line" if separator else "row", notes)
    return without_summaries(table._replace(separator=separator))
