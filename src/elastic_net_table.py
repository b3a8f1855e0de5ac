"""From a file, or any DataFrame, to training and held-out arrays, with a report.

What a column is, is decided from all its cells. How to fill and encode it is learned
from the training rows alone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, RegressorMixin, clone, is_classifier
from sklearn.metrics import r2_score
from sklearn.pipeline import Pipeline

from elastic_net import Array, refuse_reordered
from elastic_net_encoder import TableEncoder
from elastic_net_parts.table import report
from elastic_net_parts.table.columns import Missing, ReadAs, read_columns
from elastic_net_parts.table.features import Numbers, rows_text, why_an_id
from elastic_net_parts.table.files import Header, read_sheet
from elastic_net_parts.table.readings import LABELS
from elastic_net_parts.table.sheets import (
    RECORD,
    Column,
    Indices,
    Sheet,
    by_own_names,
    find_names,
    from_frame,
    to_frame,
)
from elastic_net_parts.table.spelling import fold
from elastic_net_parts.table.splits import FOLDS, Fold, Splitter, find_copies
from elastic_net_parts.table.targets import (
    Target,
    check_no_totals,
    has_value,
    read_target,
)
from elastic_net_parts.table.totals import without_summaries

FEWEST_ROWS, FEWEST_PER_CLASS = 20, 5


def read_table(
    path: str | Path,
    *,
    read_as: ReadAs | None = None,
    missing: Missing | None = None,
    decimal: str | None = None,
    encoding: str = "utf-8",
    separator: str | None = None,
    header: Header = "find",
    names: Sequence[str] | None = None,
    sheet: str | None = None,
    skip_ragged: bool = False,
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
    sheet      of a workbook, by name; otherwise the first visible one with a table

    skip_ragged=True skips, and lists, the lines with too few or too many cells.
    """
    found = read_sheet(path, encoding, separator, header, names, sheet, skip_ragged)
    found = without_summaries(found, found.cells, by_own_names(read_as or {}, found))
    return to_frame(read_columns(found, read_as, missing, decimal), found.notes)


class OnLogarithm(RegressorMixin, BaseEstimator):  # type: ignore[misc]
    """Fits a regressor to the logarithm of y, and predicts in the units of y."""

    def __init__(self, regressor: Any) -> None:
        self.regressor = regressor

    def fit(self, X: Any, y: Any) -> Self:
        if np.min(y) <= 0:
            raise ValueError(f"{np.min(y):g} in y has no logarithm.")
        self.regressor_ = clone(self.regressor).fit(X, np.log(y))
        return self

    def predict(self, X: Any) -> Array:
        return np.exp(self.regressor_.predict(X))

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        refuse_reordered(X, "y", y, axis=0)
        return r2_score(y, self.predict(X), sample_weight=sample_weight)


class Usable(NamedTuple):
    """The rows that have a target."""

    columns: dict[str, Column]
    numbers: Indices  # their positions among the table's rows of data
    target: Target
    y: Array  # what is fitted
    splitter: Splitter

    def learn(self, encoder: TableEncoder, rows: Indices) -> TableEncoder:
        columns = take(self.columns, rows)
        given = columns.pop(self.target.name).values
        return encoder.learn(list(columns), columns, self.numbers[rows], given)


@dataclass(frozen=True, eq=False, repr=False)
class Prepared:
    X_train: Array
    y_train: Array  # amounts, their logarithms, or 1 for yes and 0 for no
    X_test: Array
    y_test: Array
    names: list[str]  # one for each column of X
    train_rows: Indices  # positions in the table, in the order of the arrays
    test_rows: Indices
    folds: list[Fold]  # positions in X_train, for the tuner
    groups: Indices | None  # a number for the group of each row of X_train
    encoder: TableEncoder  # fitted to the training rows
    target: str
    classes: tuple[Any, ...]  # the labels for no and yes, or none for an amount
    log: bool
    rows: pd.DataFrame  # how many rows went where
    columns: pd.DataFrame  # what was done with each column of the table
    remarks: list[str]  # what to know before trusting any score
    usable: Usable

    def encode(self, rows: pd.DataFrame) -> Array:
        """Features for any later table, with or without the target."""
        return np.asarray(self.encoder.transform(rows))

    def refit(self, tuner: Any) -> Pipeline:
        """Copies of the encoder and the tuner, fitted to all rows with a target.

        A tuner that is already fitted keeps the lam and alpha that it chose.
        """
        columns, _, target, y, splitter = self.usable
        if is_classifier(tuner) and not self.classes:
            raise ValueError(f"{self.target!r} is an amount: use TunedElasticNet.")
        if not is_classifier(tuner) and columns[self.target].reading.kind == LABELS:
            raise ValueError(
                f"{self.target!r} is yes or no: use TunedElasticNetClassifier."
            )
        encoder = self.usable.learn(clone(self.encoder), np.arange(len(y)))
        X, _ = encoder.encode(columns)
        folds = FOLDS if splitter.is_random else splitter.folds(len(y))
        fresh = clone(tuner).set_params(folds=folds)
        if hasattr(tuner, "lam_"):
            fresh.set_params(alphas=[tuner.alpha_], lams=[tuner.lam_])
        if is_classifier(tuner):
            labels = np.array(self.classes)[y.astype(int)]
            last = "classifier", fresh.fit(X, labels)
        else:
            regressor = OnLogarithm(fresh) if self.log else fresh
            last = "regressor", regressor.fit(X, columns[self.target].values)
            target = target._replace(classes=())
        model = Pipeline([("encoder", encoder), last])
        model.target_ = target
        return model


def take(columns: Mapping[str, Column], rows: Indices) -> dict[str, Column]:
    return {name: c._replace(values=c.values[rows]) for name, c in columns.items()}


def check_not_shifted(table: pd.DataFrame) -> None:
    """read_csv takes the first column for an index if rows end in a separator."""
    odd_index = table.index.dtype.kind not in "iM" and not any(table.index.names)
    if odd_index and len(table) and table.iloc[:, -1].isna().all():
        raise ValueError(
            "The last column is empty and the index holds values, so the columns may "
            "have slipped by one. Read the file with read_table. If they have not, add "
            ".reset_index(drop=True)."
        )


def rows_of_data(table: pd.DataFrame, read_as: ReadAs) -> tuple[Sheet, dict[str, int]]:
    """The table without its empty rows and totals, and how many there were."""
    sheet = from_frame(table)
    check_not_shifted(table)
    has_cells = table.notna().any(axis=1).to_numpy()
    counts = {"dropped: empty": int(np.sum(~has_cells))}
    if not has_cells.all():
        sheet = sheet.among(has_cells)
    # table.loc["Total"] = ... puts the label in the index.
    searched = {"the index": table.index.get_level_values(0).to_numpy()[has_cells]}
    if RECORD not in table.attrs:  # or read_table has searched the columns
        searched = sheet.cells | searched
    sheet = without_summaries(sheet, searched, by_own_names(read_as, sheet))
    if totals := has_cells.sum() - len(sheet.places):
        counts["dropped: totals"] = totals
    return sheet, counts


def find_target(sheet: Sheet, columns: Mapping[str, Column], wanted: str) -> str:
    """The name of the target's column, which must be the only one."""
    try:
        (name,) = find_names([wanted], columns)
    except ValueError as error:  # perhaps the wrong line, or the wrong sheet, was read
        raise ValueError(" ".join([str(error), *sheet.notes])) from None
    if f"{name} (2)" in sheet.cells or f"{name}.1" in sheet.cells:
        raise ValueError(f"Two columns are named {name!r}. Rename or remove one.")
    return name


def check_target(target: Target, y: Array, y_train: Array) -> None:
    if np.ptp(y_train) == 0:
        raise ValueError(
            f"The target {target.name!r} is the same in every training row. Rows "
            "without one are dropped, so if an empty cell means no, fill it in."
        )
    for code, label in enumerate(target.classes):
        if (count := np.sum(y == code)) < FEWEST_PER_CLASS:
            raise ValueError(
                f"The target {target.name!r} is {label!r} in only {count} of the rows; "
                f"each class needs {FEWEST_PER_CLASS}."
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


def copies_among(
    columns: Mapping[str, Column], numbers: Indices, named: Sequence[str | None]
) -> Indices | None:
    """A code that each row shares with its copies, whatever ids they were given."""
    compared = [
        column.values
        for name, column in columns.items()
        if name in named or not why_an_id(name, column, numbers)
    ]
    return find_copies(compared) if len(compared) > 1 else None


def prepare(
    table: pd.DataFrame,
    target: str,
    seed: int = 0,
    group: str | None = None,
    time: str | None = None,
    *,
    log: bool = False,
    yes: object = None,
    read_as: ReadAs | None = None,
    missing: Missing | None = None,
    decimal: str | None = None,
) -> Prepared:
    """Hold out a fifth of the rows, and turn both parts into numbers.

    The fifth is random, unless `group` names a column whose rows must stay together,
    or `time` one whose latest rows are to be held out. `log` fits the logarithm of a
    positive target, and `yes` says which of two classes counts as yes. The rest is as
    for `read_table`.
    """
    sheet, counts = rows_of_data(table, read_as or {})
    columns = read_columns(sheet, read_as, missing, decimal)
    target = find_target(sheet, columns, target)
    group = None if group is None else find_names([group], columns)[0]
    time = None if time is None else find_names([time], columns)[0]
    if target in (group, time):
        raise ValueError("group= and time= cannot be the target.")

    numbers = np.flatnonzero(has_value(columns[target]))
    counts["dropped: no target"] = len(sheet.places) - len(numbers)
    if len(numbers) < FEWEST_ROWS:
        found = f"Only {len(numbers)} rows have a target"
        raise ValueError(f"{found}; {FEWEST_ROWS} are needed.")
    if len(numbers) < len(sheet.places):
        columns = take(columns, numbers)
    places = sheet.places[numbers]
    aim, y = read_target(target, columns[target], places, yes, log)
    check_no_totals(columns, places)

    roles = {target: "the target"}
    groups, times = None, None
    copies = copies_among(columns, numbers, [target, group, time])
    if group is not None:
        groups = pd.factorize(split_values(group, columns[group], places, "group"))[0]
        roles[group] = "the groups: each is held out whole, and is no feature"
    if time is not None:
        times = split_values(time, columns[time], places, "time")
    if group is None and time is None:  # copies share their group and time anyway
        groups = copies
    splitter = Splitter(seed, groups, times, y if aim.classes else None)
    train, test = splitter.hold_out(len(y))
    if late := len(y) - len(train) - len(test):
        counts["dropped: late rows of training groups"] = late
    counts |= {"for training": len(train), "held out": len(test)}
    check_target(aim, y, y[train])

    usable = Usable(columns, numbers, aim, y, splitter)
    encoder = TableEncoder([group] if group else [], [time] if time else [])
    usable.learn(encoder.set_params(read_as=read_as, missing=missing), train)
    X, surprises = encoder.encode(columns)

    recipes, notes = encoder.recipes_, roles | encoder.notes_
    amounts = [name for name in recipes if isinstance(recipes[name], Numbers)]
    remarks = [*sheet.notes, *report.target_remarks(aim, y)]
    may_be_far = amounts if aim.classes or log else [target, *amounts]
    remarks += report.far_remarks(may_be_far, columns, places)
    if copies is not None:
        repeats = rows_text(len(y) - len(set(copies)))
        remarks.append(
            f"Copies of other rows: {repeats}, each kept on its twin's side."
        )
    training = take(columns, train)
    remarks += report.feature_remarks(training, y[train], recipes, surprises, time)
    remarks += report.left_out_remarks(encoder.notes_)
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
        classes=aim.classes,
        log=log,
        rows=pd.Series(counts).to_frame("rows"),
        columns=report.column_notes(sheet, columns, recipes, notes, surprises),
        remarks=remarks,
        usable=usable,
    )
