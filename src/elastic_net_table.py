"""From a file, or any DataFrame, to training and held-out arrays, with a report.

What a column is, is decided from all its cells. How to fill and encode it is learned
from the training rows alone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from elastic_net import Array
from elastic_net_encoder import TableEncoder
from elastic_net_parts.table.cells import fold
from elastic_net_parts.table.columns import Missing, read_columns
from elastic_net_parts.table.files import Header, read_sheet
from elastic_net_parts.table.readings import DATE, LABELS, NUMBER, TRUTH, Answer
from elastic_net_parts.table.report import describe
from elastic_net_parts.table.sheets import (
    Column,
    Indices,
    Sheet,
    as_texts,
    find_names,
    from_frame,
    take_rows,
    to_frame,
)
from elastic_net_parts.table.splits import FOLDS, Fold, Splitter
from elastic_net_parts.table.totals import without_summaries

FEWEST_ROWS = 20
# The rows that have a target: their columns, their numbers and how to split them.
Usable = tuple[dict[str, Column], Indices, Splitter]


def read_table(
    path: str | Path,
    *,
    read_as: Mapping[str, Answer] | None = None,
    missing: Missing | None = None,
    decimal: str | None = None,
    encoding: str = "utf-8",
    separator: str | None = None,
    header: Header = "find",
    names: Sequence[str] | None = None,
    sheet: str | None = None,
) -> pd.DataFrame:
    """A CSV, TSV, aligned or .xlsx table, with each column as numbers, dates or labels.

    No option is needed until an error asks for one:

    read_as    how to read a column, as in {"sold": "day first", "zip": "labels"}
    missing    values that stand for none, as in {"age": [-999]}, or a list for all
    decimal    "." or ",", for every column in which 1.500 could mean either
    encoding   of a text file that is not UTF-8
    separator  between cells; " " stands for any run of spaces
    header     the line of names, counted from 1, or None if there is none
    names      a name for each column, in place of the header's
    sheet      of a workbook, by name; otherwise the first with a table
    """
    found = read_sheet(path, encoding, separator, header, names, sheet)
    return to_frame(read_columns(found, read_as, missing, decimal), found.notes)


@dataclass(frozen=True, eq=False, repr=False)
class Prepared:
    X_train: Array
    y_train: Array
    X_test: Array
    y_test: Array
    names: list[str]  # one for each column of X
    train_rows: Indices  # positions in the table, in the order of the arrays
    test_rows: Indices
    folds: list[Fold]  # positions in X_train, for the tuner
    groups: Indices | None  # a number for the group of each row of X_train
    encoder: TableEncoder  # fitted to the training rows
    target: str
    rows: pd.DataFrame  # how many rows went where
    columns: pd.DataFrame  # what was done with each column of the table
    remarks: list[str]  # what to know before trusting any score
    usable: Usable

    def encode(self, rows: pd.DataFrame) -> Array:
        """Features for any later table, with or without the target."""
        return self.encoder.transform(rows)

    def refit(self, tuner: Any) -> Pipeline:
        """Copies of the encoder and the tuner, fitted to all rows with a target.

        A tuner that is already fitted keeps the lam and alpha that it chose.
        """
        columns, numbers, splitter = self.usable
        y = columns[self.target].values
        encoder = clone(self.encoder).learn(columns, numbers, y)
        folds = FOLDS if splitter.is_random else splitter.folds(len(y))
        regressor = clone(tuner).set_params(folds=folds)
        if hasattr(tuner, "lam_"):
            regressor.set_params(alphas=[tuner.alpha_], lams=[tuner.lam_])
        regressor.fit(encoder.encode(columns)[0], y)
        return Pipeline([("encoder", encoder), ("regressor", regressor)])


def take(columns: Mapping[str, Column], rows: Indices) -> dict[str, Column]:
    return {name: Column(c.values[rows], *c[1:]) for name, c in columns.items()}


def check_not_shifted(table: pd.DataFrame) -> None:
    """read_csv takes the first column for an index if rows end in a separator."""
    odd_index = table.index.dtype.kind not in "iM" and not any(table.index.names)
    if odd_index and len(table) and table.iloc[:, -1].isna().all():
        raise ValueError(
            "The last column is empty and the index holds values, so the columns may "
            "have slipped by one. Read the file with read_table. If they have not, add "
            ".reset_index(drop=True)."
        )


def rows_of_data(table: pd.DataFrame) -> tuple[Sheet, dict[str, int]]:
    """The table without its empty rows and totals, and how many there were."""
    whole = from_frame(table)
    check_not_shifted(table)
    has_cells = table.notna().any(axis=1).to_numpy()
    filled = whole if has_cells.all() else take_rows(whole, has_cells)
    sheet = without_summaries(filled)
    counts = {"dropped: empty": len(table) - len(filled.places)}
    if totals := len(filled.places) - len(sheet.places):
        counts["dropped: totals"] = totals
    return sheet, counts


def find_target(sheet: Sheet, columns: Mapping[str, Column], wanted: str) -> str:
    """The name of the target's column, which must be the only one and hold numbers."""
    try:
        (name,) = find_names([wanted], columns)
    except ValueError as error:  # perhaps the wrong line, or the wrong sheet, was read
        raise ValueError(" ".join([str(error), *sheet.notes])) from None
    column = columns[name]
    if f"{name} (2)" in sheet.cells or f"{name}.1" in sheet.cells:
        raise ValueError(f"Two columns are named {name!r}. Rename or remove one.")
    if column.reading.kind == NUMBER:
        return name
    found = list(dict.fromkeys(filter(None, as_texts(sheet.cells[name]))))
    advice = f"If these are amounts, add read_as={ {name: NUMBER} }."
    if column.reading.kind == TRUTH or len(set(map(fold, found))) == 2:
        advice = "To predict one of two outcomes, use logistic regression."
    held = "dates" if column.reading.kind == DATE else found[:3]
    raise ValueError(
        f"The target must be a number, but {name!r} holds {held}. "
        f"Elastic net predicts amounts. {advice}"
    )


def split_values(name: str, column: Column, places: Indices, option: str) -> Array:
    """The column that `group=` or `time=` names, as numbers with no gap."""
    values = column.values
    if column.reading.kind == LABELS:
        if option == "time":
            raise ValueError(
                f"time= needs dates or numbers, but {name!r} holds {values[0]!r}. Give "
                f"their format, as in read_as={ {name: '%b-%y'} }."
            )
        codes, labels = pd.factorize(values)
        keys = np.array([fold(label) or None for label in labels], object)
        values = pd.factorize(keys)[0][codes]
        values = np.where(values < 0, np.nan, values)
    if (gaps := np.isnan(values)).any():
        raise ValueError(
            f"{option}= needs a value in every row, but {name!r} has none in row "
            f"{places[gaps][0]}. Fill it in, or add .dropna(subset=[{name!r}])."
        )
    return values


def prepare(
    table: pd.DataFrame,
    target: str,
    seed: int = 0,
    group: str | None = None,
    time: str | None = None,
    *,
    read_as: Mapping[str, Answer] | None = None,
    missing: Missing | None = None,
    decimal: str | None = None,
) -> Prepared:
    """Hold out a fifth of the rows, and turn both parts into numbers.

    The fifth is random, unless `group` names a column whose rows must stay together,
    or `time` one whose latest rows are to be held out. The rest is as for `read_table`.
    """
    sheet, counts = rows_of_data(table)
    columns = read_columns(sheet, read_as, missing, decimal)
    target = find_target(sheet, columns, target)
    group = None if group is None else find_names([group], columns)[0]
    time = None if time is None else find_names([time], columns)[0]
    if target in (group, time):
        raise ValueError("group= and time= cannot be the target.")

    numbers = np.flatnonzero(~np.isnan(columns[target].values))
    counts["dropped: no target"] = len(sheet.places) - len(numbers)
    if len(numbers) < FEWEST_ROWS:
        found = f"Only {len(numbers)} rows have a target"
        raise ValueError(f"{found}; {FEWEST_ROWS} are needed.")
    if len(numbers) < len(sheet.places):
        columns = take(columns, numbers)
    places = sheet.places[numbers]
    y = columns[target].values

    groups = times = None
    if group is not None:
        groups = pd.factorize(split_values(group, columns[group], places, "group"))[0]
    if time is not None:
        times = split_values(time, columns[time], places, "time")
    splitter = Splitter(seed, groups, times)
    train, test = splitter.hold_out(len(y))
    if late := len(y) - len(train) - len(test):
        counts["dropped: late rows of training groups"] = late
    counts |= {"for training": len(train), "held out": len(test)}
    if np.ptp(y[train]) == 0:
        raise ValueError(f"The target {target!r} is the same in every training row.")

    leave_out = [target] if group is None else [target, group]
    encoder = TableEncoder(leave_out, [] if time is None else [time], read_as, missing)
    encoder.learn(take(columns, train), numbers[train], y[train])
    X, surprises = encoder.encode(columns)
    roles = {target: "the target"}
    if group is not None:
        roles[group] = "the groups: each is held out whole, and is no feature"
    notes, remarks = describe(columns, places, encoder, roles, surprises, time)
    return Prepared(
        X_train=X[train],
        y_train=y[train],
        X_test=X[test],
        y_test=y[test],
        names=list(encoder.names_),
        train_rows=places[train] - 1,
        test_rows=places[test] - 1,
        folds=splitter.among(train).folds(len(train)),
        groups=splitter.among(train).groups,
        encoder=encoder,
        target=target,
        rows=pd.Series(counts).to_frame("rows"),
        columns=pd.Series(notes).to_frame("what was done"),
        remarks=[*sheet.notes, *remarks],
        usable=(columns, numbers, splitter),
    )
