"""A table as plain columns of cells: its names, its limits, and to and from pandas."""

import difflib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from elastic_net_parts.table.cells import as_moments, fold
from elastic_net_parts.table.readings import DATE, LABELS, NUMBER, TRUTH, Reading

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 1_000_000, 50_000, 25_000_000
RECORD = "read_table"  # the key in `DataFrame.attrs` that says how a file was read

ID_NAME = re.compile(
    r"""(.*\ )?(uu|gu)?id(\ \d+)?     # id, customer_id, PassengerId
    | id\ (?!\().*                    # id_cliente, but not ID (mm)
    | (patient|subject|participant|customer|user|sample|case|record|order|row|serial)
      \ ?(id|no|nr|num|number|key)    # patient no.
    | .*编号
    """,
    re.VERBOSE,
)

Cells = NDArray[Any]
Indices = NDArray[np.intp]


class Column(NamedTuple):
    values: Cells  # floats with NaN for a gap, or for labels text with "" for a gap
    reading: Reading
    marks: Sequence[str] = ()  # what was found standing for a gap


class Sheet(NamedTuple):
    """A table before its columns are read."""

    cells: dict[str, Cells]
    places: Indices  # each row's number, for messages
    place: str  # what those numbers count: "line" or "row"
    notes: list[str]  # what was skipped on the way
    before: Mapping[str, Column] = {}  # how `read_table` read them, less the values
    separator: str = ""


def take_rows(sheet: Sheet, rows: Cells | slice) -> Sheet:
    cells = {name: cells[rows] for name, cells in sheet.cells.items()}
    return sheet._replace(cells=cells, places=sheet.places[rows])


def check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise ValueError(
            f"{rows:,} rows by {columns:,} columns is too large: the limits are "
            f"{MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns and {MOST_CELLS:,} cells. "
            "Take a sample of the rows, or drop columns."
        )


def words_of(name: str) -> str:
    """PassengerId and passenger_id are both "passenger id"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[^\w(]+|_+", " ", name).lower().strip()


def is_named_like_an_id(name: str) -> bool:
    return ID_NAME.fullmatch(words_of(name)) is not None


def distinct_names(headings: Iterable[object]) -> list[str]:
    """The headings without stray spaces, with blanks and repeats told apart."""
    names, seen = [], Counter[str]()
    for place, heading in enumerate(headings):
        name = " ".join(unicodedata.normalize("NFC", str(heading)).split())
        name = name or f"Unnamed: {place}"
        while seen[name]:
            seen[name] += 1
            name = f"{name} ({seen[name]})"
        seen[name] += 1
        names.append(name)
    return names


def find_names(wanted: Iterable[object], names: Iterable[str]) -> list[str]:
    """The table's own spelling of each wanted name, or an error that lists the rest."""
    exact = dict.fromkeys(names)
    found = [str(name) for name in wanted]
    if inexact := [name for name in found if name not in exact]:
        # A column that is wanted under its own name cannot stand in for another.
        spare = exact.keys() - set(found)
        keys = Counter(map(fold, spare))
        loose = {fold(name): name for name in spare if keys[fold(name)] == 1}
        if absent := [name for name in inexact if fold(name) not in loose]:
            close = difflib.get_close_matches(absent[0], spare, 1, cutoff=0.7)
            more = f" (and {len(absent) - 20} more)" if len(absent) > 20 else ""
            raise ValueError(
                f"No column is named {', '.join(map(repr, absent[:20]))}{more}. "
                + (f"Did you mean {close[0]!r}? " if close else "")
                + f"The table's first columns are {list(exact)[:12]}."
            )
        found = [name if name in exact else loose[fold(name)] for name in found]
    return found


def as_text(cell: object) -> str:
    """Any cell as text: "" for a gap, and 3 for 3.0."""
    if isinstance(cell, str):
        return cell
    if pd.api.types.is_scalar(cell) and pd.isna(cell):
        return ""
    return str(cell).removesuffix(".0")


def as_texts(cells: Cells) -> list[str]:
    return [as_text(cell) for cell in cells.tolist()]


def as_categories(labels: Cells) -> "pd.Categorical[str]":
    codes, levels = pd.factorize(pd.Series(labels, dtype=object).mask(labels == ""))
    return pd.Categorical.from_codes(codes, pd.Index(levels, dtype=str))


def to_frame(columns: Mapping[str, Column], notes: list[str]) -> pd.DataFrame:
    """The columns in pandas' own types, with a record of how they were read."""
    typed: dict[str, Any] = {}
    for name, (values, reading, _) in columns.items():
        if reading.kind == LABELS:
            typed[name] = as_categories(values)
        elif reading.kind == DATE:
            typed[name] = as_moments(values)
        elif reading.kind == TRUTH:
            typed[name] = pd.array(values, dtype="boolean")
        else:
            whole = np.all(values == np.rint(values)) and np.all(abs(values) < 1e15)
            typed[name] = values.astype(np.int64) if whole else values
    frame = pd.DataFrame(typed)
    how = {name: column[1:] for name, column in columns.items()}
    # As one string, since pandas makes a deep copy of `attrs` at every step.
    frame.attrs[RECORD] = json.dumps({"notes": notes, "columns": how})
    return frame


def cells_of(series: pd.Series) -> Cells:
    """A column as numbers or moments if pandas holds it so, or else as objects."""
    if series.dtype == object:
        series = series.infer_objects()
    if isinstance(series.dtype, pd.PeriodDtype):
        series = series.dt.to_timestamp()
    if series.dtype.kind == "M":
        return series.to_numpy("datetime64[ms]")
    if series.dtype.kind == "m":
        return series.to_numpy() / np.timedelta64(1, "D")
    if series.dtype.kind in "iuf":
        return series.to_numpy(None if isinstance(series.dtype, np.dtype) else float)
    return series.astype(object).to_numpy(na_value="")


def from_frame(frame: pd.DataFrame) -> Sheet:
    """Any DataFrame as a sheet, with the record of `read_table` if it has one."""
    if not isinstance(frame, pd.DataFrame):
        raise TypeError(f"Expected a pandas DataFrame, but got {type(frame).__name__}.")
    check_size(*frame.shape)
    record = json.loads(frame.attrs.get(RECORD, '{"notes": [], "columns": {}}'))
    cells, before = {}, {}
    names = distinct_names(frame.columns)
    bare = pd.DataFrame(frame, copy=False)  # or each column would get a copy of `attrs`
    for name, (_, series) in zip(names, bare.items(), strict=True):
        cells[name] = cells_of(series)
        fields, marks = record["columns"].get(name, [[], []])
        reading = Reading(*fields)
        if isinstance(series.dtype, pd.CategoricalDtype):
            reading = reading._replace(kind=LABELS, form="")
        elif cells[name].dtype.kind not in {NUMBER: "iuf", DATE: "M"}.get(
            reading.kind, ""
        ):
            reading = Reading(missing=reading.missing)  # it was changed since
        before[name] = Column(np.empty(0), reading, marks)
    return Sheet(cells, np.arange(len(frame)) + 1, "row", record["notes"], before)
