"""Splits a workbook's sheet into rows of cells, as the spreadsheet shows them."""

import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile

import python_calamine as calamine

from elastic_net_parts.table.layout import Rows, filled
from elastic_net_parts.table.sheets import check_bytes, check_size
from elastic_net_parts.table.spelling import as_text

Grid = list[list[Any]]
BUILT_IN_PERCENTS = {"9", "10"}
LITERAL = re.compile(r'"[^"]*"|\\.')  # 0"%" only writes the sign after the number
STYLED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>]*? s="(\d+)"')
FORMULA = re.compile(rb"<(\w+:)?f[ >]")
UNCALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')


def read_grid(book: calamine.CalamineWorkbook, title: str) -> Grid:
    """The sheet from A1 on, with a merged value in each cell of its range."""
    page = book.get_sheet_by_name(title, load_merged_cells=True)
    if page.end is None:
        return []
    check_size(page.end[0], page.end[1] + 1)
    grid: Grid = page.to_python(False, preserve_errors=True, empty_as_none=True)
    error = calamine.CellError  # such as #N/A, which is text in a text file
    grid = [[str(c) if type(c) is error else c for c in row] for row in grid]
    for (top, left), (bottom, right) in page.merged_cell_ranges:
        rows = [row for row in grid[top : bottom + 1] if left < len(row)]
        if not rows or (right > left and len(filled(rows[0])) == 1):  # a title
            continue
        for row in rows:
            row[left : right + 1] = [rows[0][left]] * len(row[left : right + 1])
    return grid


def sheet_source(archive: ZipFile, title: str) -> bytes:
    """The sheet's XML, for what calamine leaves out: formulas and formats."""
    entries = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    entry = next(entry for entry in entries if entry.get("name") == title)
    link = next(value for key, value in entry.items() if key.endswith("}id"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(found.attrib["Target"] for found in links if found.get("Id") == link)
    return archive.read(target[1:] if target.startswith("/") else f"xl/{target}")


def percent_styles(archive: ZipFile) -> set[int]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = fromstring(archive.read("xl/styles.xml"))
    formats = BUILT_IN_PERCENTS | {
        own.attrib["numFmtId"]
        for own in styles.iterfind("{*}numFmts/{*}numFmt")
        if "%" in LITERAL.sub("", own.attrib["formatCode"])
    }
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return {k for k, style in enumerate(used) if style.get("numFmtId") in formats}


def show_percents(grid: Grid, source: bytes, styles: set[int]) -> None:
    """Write 40% where the sheet does, so that it is read as it is in a text file."""
    for letters, number, style in STYLED_CELL.findall(source) if styles else []:
        if int(style) not in styles or int(number) > len(grid):
            continue
        row = grid[int(number) - 1]
        places = enumerate(reversed(letters))  # A is 1, and AA is 27
        j = sum((letter - ord("A") + 1) * 26**k for k, letter in places) - 1
        if j < len(row) and type(row[j]) in (int, float):
            # A fourth decimal keeps 1.125 from passing for 1125.
            row[j] = re.sub(r"\.\d{3}$", r"\g<0>0", f"{100 * row[j]:.15g}") + "%"


def chosen_grid(path: Path, sheet: str | None, notes: list[str]) -> tuple[str, Grid]:
    """The named sheet, or the first visible one that is more than a cover."""
    with calamine.CalamineWorkbook.from_path(path) as book:
        titles = book.sheet_names
        if sheet is not None and sheet not in titles:
            raise ValueError(f"No sheet is named {sheet!r}. The sheets are {titles}.")
        shown = calamine.SheetVisibleEnum.Visible
        visible = [page.name for page in book.sheets_metadata if page.visible == shown]
        grids = {}
        for title in [sheet] if sheet else visible:
            grids[title] = read_grid(book, title)
            wide_rows = (row for row in grids[title] if len(filled(row)) > 1)
            if next(wide_rows, None) and next(wide_rows, None):
                break
        else:  # no sheet has two rows of two columns
            title = max(grids, key=lambda title: len(grids[title]))
    if sheet is None and len(titles) > 1:
        notes.append(f"Read the sheet {title!r} of {titles}; sheet= picks another.")
    return title, grids[title]


def workbook_rows(path: Path, sheet: str | None, notes: list[str]) -> Rows:
    try:
        with ZipFile(path) as archive:
            check_bytes(path, sum(part.file_size for part in archive.infolist()))
            title, grid = chosen_grid(path, sheet, notes)
            source = sheet_source(archive, title)
            is_stale = UNCALCULATED.search(archive.read("xl/workbook.xml"))
            show_percents(grid, source, percent_styles(archive))
    except (BadZipFile, calamine.CalamineError, KeyError, ParseError) as error:
        raise ValueError(
            f"{path.name} is no .xlsx workbook, or is locked, damaged or too large: "
            f"{error}. Open it in a spreadsheet and save it again."
        ) from None
    has_no_value = b"</f></c>" in source
    if has_no_value or (is_stale and FORMULA.search(source)):
        raise ValueError(
            f"The formulas in the sheet {title!r} have never been calculated. Open "
            f"{path.name} in a spreadsheet and save it."
        )
    numbered = enumerate(grid, 1)
    return {n: row for n, row in numbered if any(as_text(c).strip() for c in row)}
