"""Learns once how a table's columns become features, and keeps it for later rows."""

import re
import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import OneHotEncoder
from sklearn.utils.validation import check_is_fitted

from elastic_net import Array
from elastic_net_parts.table.cells import fold
from elastic_net_parts.table.columns import Missing, read_columns
from elastic_net_parts.table.readings import (
    LABELS,
    NUMBER,
    TRUTH,
    Answer,
    Reading,
    shown,
)
from elastic_net_parts.table.sheets import (
    Cells,
    Column,
    Indices,
    Sheet,
    find_names,
    from_frame,
    is_named_like_an_id,
    words_of,
)

FEWEST_PER_LEVEL, MOST_LEVELS, MOST_FEATURE_CELLS = 3, 1000, 50_000_000
EMPTY = "(missing)"
ID_IF_DISTINCT = re.compile(r"index|row( ?names?)?|no|nr|number|serial|key|unnamed 0|")
MEASURE = re.compile(r"\b(year|month|week|day|hour|minute|second|time|age|dose)s?\b")


class Levels(NamedTuple):
    """What training taught about a column of labels. Keys are folded spellings."""

    kept: dict[str, str]  # the levels that have a feature, and how each is shown
    seen: frozenset[str]


def why_an_id(name: str, column: Column, rows: Indices) -> str:
    """The reason to take a column for an id, or "". `rows` numbers its cells."""
    values = column.values
    if column.reading.kind == NUMBER:
        rows, values = rows[~np.isnan(values)], values[~np.isnan(values)]
        if not len(values) or (values != np.rint(values)).any():  # pipe_id: 2.5
            return ""
        offset = values - rows
        counts_rows = len(values) >= 10 and (offset == offset[0]).all()
        if (
            counts_rows
            and offset[0] % 1000 in (0, 1)
            and not MEASURE.search(words_of(name))
        ):
            return "an id that counts the rows"  # 1, 2, 3 or 1001, 1002, but not 1990
    elif column.reading.kind != LABELS:
        return ""
    if is_named_like_an_id(name):
        if len(set(values)) == len(values):
            return "an id"
        return f"an id that repeats; group={name!r} keeps its rows together"
    if ID_IF_DISTINCT.fullmatch(words_of(name)) and len(set(values)) == len(values):
        return "an id"
    return ""


def learn_levels(labels: Cells) -> tuple[Levels, str]:
    """The levels that are common enough for a feature, and a note for the report."""
    written = Counter(labels.tolist())
    counts: dict[str, int] = {}
    spellings: dict[str, tuple[str, ...]] = {}  # the commonest first
    for label, count in written.most_common():
        key = fold(label)
        counts[key] = counts.get(key, 0) + count
        spellings[key] = (*spellings.get(key, ()), label or EMPTY)
    fewest = max(FEWEST_PER_LEVEL, len(labels) / MOST_LEVELS) if len(counts) > 2 else 1
    common = [key for key in counts if counts[key] >= fewest]
    common.sort(key=lambda key: (-counts[key], key))
    note = f"labels: 0/1 features for {len(common)} of {len(counts)} levels"
    if len(counts) == 1:
        common, note = [], "left out: constant"
    elif not any(common):
        common, note = [], "left out: an id, or text that rarely repeats"
    elif len(counts) == 2:  # a second feature would only mirror the first
        one, zero = common if common[0] else common[::-1]
        common = [one]
        note = f"labels: {spellings[one][0]} is 1, {spellings[zero][0]} is 0"
    if merged := [found for found in spellings.values() if len(found) > 1]:
        note += f"; read {' and '.join(map(repr, merged[0][:3]))} as one level"
        note += f", and likewise {len(merged) - 1} more" if merged[1:] else ""
    return Levels({key: spellings[key][0] for key in common}, frozenset(counts)), note


def level_codes(labels: Cells, levels: Levels) -> tuple[Indices, NDArray[np.bool]]:
    """Each label's place among the kept levels (-1 if none), and whether it is new."""
    codes, distinct = pd.factorize(labels)
    keys = [fold(label) for label in distinct]
    if not levels.seen.issuperset(keys):  # a reader may have turned 01 into 1
        padded = {key.lstrip("0"): key for key in sorted(levels.seen) if key.isdigit()}
        keys = [
            key if key in levels.seen or not key else padded.get(key, key)
            for key in keys
        ]
    places = {key: place for place, key in enumerate(levels.kept)}
    found = np.array([places.get(key, -1) for key in keys], np.intp)
    return found[codes], np.array([key not in levels.seen for key in keys], bool)[codes]


class TableEncoder(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """A scikit-learn step from a DataFrame to features, matched by column name.

    `leave_out` and `keep` name columns never to use, and never to take for ids.
    `read_as` and `missing` are as for `read_table`.
    """

    def __init__(
        self,
        leave_out: Sequence[str] = (),
        keep: Sequence[str] = (),
        read_as: Mapping[str, Answer] | None = None,
        missing: Missing | None = None,
    ) -> None:
        self.leave_out = leave_out
        self.keep = keep
        self.read_as = read_as
        self.missing = missing

    def fit(self, X: pd.DataFrame, y: ArrayLike | None = None) -> Self:
        columns = read_columns(from_frame(X), self.read_as, self.missing)
        numbered = X.index.dtype.kind == "i"
        rows = X.index.to_numpy() if numbered else np.arange(len(X))
        return self.learn(columns, rows, None if y is None else np.asarray(y))

    def transform(self, X: pd.DataFrame) -> Array:
        """Features for any rows. Warns of new levels and of values far out of range."""
        features, surprises = self.encode(self.read(from_frame(X)))
        if surprises:
            found = (f"{name!r}: {surprise}" for name, surprise in surprises.items())
            warnings.warn("; ".join(found), stacklevel=2)
        return features

    def get_feature_names_out(self, input_features: object = None) -> Cells:
        return np.array(self.names_, object)

    def learn(
        self, columns: Mapping[str, Column], rows: Indices, y: Array | None
    ) -> Self:
        """Fit to columns that are already read. `rows` numbers their cells."""
        self.notes_: dict[str, str] = {}  # what is done with each column, in words
        self.readings_: dict[str, Reading] = {}  # of the columns that are used
        self.levels_: dict[str, Levels] = {}
        self.ranges_: dict[str, tuple[float, float]] = {}
        self.flags_: set[str] = set()  # columns that hold 1 or nothing
        self.gappy_: list[str] = []  # columns with a feature for "was empty"
        for name, column in columns.items():
            if name in self.leave_out:
                continue
            if name not in self.keep and (why := why_an_id(name, column, rows)):
                self.notes_[name] = f"left out: {why}"
            elif column.reading.kind == LABELS:
                levels, self.notes_[name] = learn_levels(column.values)
                if levels.kept:
                    self.levels_[name] = levels
            elif y is not None and np.array_equal(column.values, y):
                self.notes_[name] = "left out: a copy of the target"
            else:
                self.notes_[name] = self.learn_numbers(name, column)
            if name in self.levels_ or name in self.ranges_:
                self.readings_[name] = column.reading
        if not self.readings_:
            reasons = dict(list(self.notes_.items())[:20])
            raise ValueError(f"No column is left to predict from: {reasons}")
        self.arrange(len(rows))
        if self.ranges_:
            # The same medians either way. Its own way sorts, which is slow if tall.
            median = np.median if len(rows) > 1000 else "median"
            self.imputer_ = SimpleImputer(strategy=median, copy=False)
            self.imputer_.set_output(transform="default").fit(self.numbers(columns))
        if self.levels_:
            places = [np.arange(len(levels.kept)) for levels in self.levels_.values()]
            self.one_hot_ = OneHotEncoder(categories=places, handle_unknown="ignore")
            self.one_hot_.set_output(transform="default").fit([[0] * len(places)])
        return self

    def learn_numbers(self, name: str, column: Column) -> str:
        """Decide on a column of numbers or days, and say what was decided."""
        kind = column.reading.kind
        seen = column.values[~np.isnan(column.values)]
        gaps = len(column.values) - len(seen)
        if not len(seen):
            return "left out: no values in the training rows"
        low, high = seen.min(), seen.max()
        if low == high == 1 and gaps:
            self.flags_.add(name)
            self.ranges_[name] = 0, 1
            return "a flag: 1 where it is set, and 0 where it is empty"
        if gaps >= FEWEST_PER_LEVEL:
            self.gappy_.append(name)
        elif low == high:
            return "left out: constant"
        self.ranges_[name] = low, high
        if kind == TRUTH:
            return "true is 1, false is 0"
        span = f"{kind} from {shown(low, kind)} to {shown(high, kind)}"
        return span if kind == NUMBER else f"{span}, counted in days"

    def arrange(self, rows: int) -> None:
        """Name the features, in the table's order, and note where each kind goes."""
        self.names_: list[str] = []
        self.places_: dict[str, list[int]] = {"number": [], "gap": [], "level": []}
        gappy = set(self.gappy_)
        for name in self.readings_:
            if name in self.levels_:
                labels = self.levels_[name].kept.values()
                features = [("level", f"{name} = {label}") for label in labels]
            else:
                features = [("number", name)]
                features += [("gap", f"{name} was empty")] * (name in gappy)
            for kind, feature in features:
                self.places_[kind].append(len(self.names_))
                self.names_.append(feature)
        if rows * len(self.names_) > MOST_FEATURE_CELLS:
            sizes = Counter({name: len(k.kept) for name, k in self.levels_.items()})
            raise ValueError(
                f"{rows:,} rows by {len(self.names_):,} features is too large: the "
                f"limit is {MOST_FEATURE_CELLS:,} cells. Take a sample of the rows, or "
                f"drop columns with many levels: {dict(sizes.most_common(5))}."
            )

    def read(self, sheet: Sheet, **options: Any) -> dict[str, Column]:
        """The columns that the model uses, read as they were in training."""
        check_is_fitted(self)
        theirs = find_names(self.readings_, sheet.cells)
        known = dict(zip(theirs, self.readings_.values(), strict=True))
        for name in known.keys() & sheet.before.keys():
            units = {unit for unit in sheet.before[name].reading.units if unit}
            if not units <= known[name].units.keys():
                expected = " or ".join(filter(None, known[name].units)) or "no unit"
                found = " and ".join(sorted(units))
                raise ValueError(f"Column {name!r} is in {found}, but had {expected}.")
        unused = dict.fromkeys(sheet.cells.keys() - known, "skip")
        options["read_as"] = {**(options.get("read_as") or {}), **unused}
        columns = read_columns(sheet, known=known, **options)
        find_names(theirs, columns)  # none of them may be skipped
        return {
            ours: columns[name]
            for ours, name in zip(self.readings_, theirs, strict=True)
        }

    def numbers(self, columns: Mapping[str, Column]) -> Array:
        """The columns of numbers side by side, with their gaps still open."""
        numbers = np.array([columns[name].values for name in self.ranges_]).T
        flags = [name in self.flags_ for name in self.ranges_]
        numbers[:, flags] = np.nan_to_num(numbers[:, flags])
        return numbers

    def encode(self, columns: Mapping[str, Column]) -> tuple[Array, dict[str, str]]:
        """Features for columns that are already read, and any surprise in each."""
        count = len(columns[next(iter(self.readings_))].values)
        X, surprises = np.zeros((count, len(self.names_)), order="F"), {}
        if self.ranges_ and count:
            numbers = self.numbers(columns)
            low, high = np.transpose(list(self.ranges_.values()))
            reach = 2 * (high - low)
            far = ((numbers < low - reach) | (numbers > high + reach)).sum(axis=0)
            for name, found in zip(self.ranges_, far, strict=True):
                if found:
                    surprises[name] = f"far outside the training range in {rows(found)}"
            X[:, self.places_["number"]] = self.imputer_.transform(numbers)
        for place, name in zip(self.places_["gap"], self.gappy_, strict=True):
            X[:, place] = np.isnan(columns[name].values)
        if self.levels_ and count:
            all_codes = []
            for name, levels in self.levels_.items():
                codes, new = level_codes(columns[name].values, levels)
                all_codes.append(codes)
                if new.any():
                    example = columns[name].values[new][0] or EMPTY
                    surprises[name] = (
                        f"a new level, such as {example!r}, in {rows(new.sum())}"
                    )
            ones = self.one_hot_.transform(np.transpose(all_codes)).tocoo()
            X[ones.row, np.array(self.places_["level"])[ones.col]] = 1
        return X, surprises


def rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count} rows"
