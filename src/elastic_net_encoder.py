"""Learns once how a table's columns become features, and keeps it for later rows."""

import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from elastic_net import Array, refuse_reordered
from elastic_net_parts.table import features
from elastic_net_parts.table.columns import Missing, ReadAs, read_columns
from elastic_net_parts.table.features import Recipe, learn_column, why_an_id
from elastic_net_parts.table.later_rows import read_later
from elastic_net_parts.table.model_files import feature_names
from elastic_net_parts.table.readings import SKIP
from elastic_net_parts.table.report import LEFT_OUT
from elastic_net_parts.table.sheets import Column, Indices, find_names, from_frame


class Features(np.ndarray[Any, Any]):
    """An array that remembers its table's index.

    A pipeline's `score` shows y to its last step only, which needs the index to refuse
    a y in another order. What is computed from the array is a plain one again.
    """

    axes: list[pd.Index]

    def __array_wrap__(
        self, array: Any, context: Any = None, return_scalar: bool = False
    ) -> Any:
        return array[()] if return_scalar else np.asarray(array)


def columns_named(option: str | Iterable[str], names: Iterable[str]) -> list[str]:
    return find_names([option] if isinstance(option, str) else option, names)


class TableEncoder(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """A scikit-learn step from a DataFrame to features, matched by column name.

    `leave_out` and `keep` name columns never to use, and never to take for ids.
    `read_as` and `missing` are as for `read_table`.
    """

    def __init__(
        self,
        leave_out: str | Sequence[str] = (),
        keep: str | Sequence[str] = (),
        read_as: ReadAs | None = None,
        missing: Missing | None = None,
    ) -> None:
        self.leave_out = leave_out
        self.keep = keep
        self.read_as = read_as
        self.missing = missing

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.input_tags.categorical = True
        tags.input_tags.string = True
        return tags

    def fit(self, X: pd.DataFrame, y: ArrayLike | None = None) -> Self:
        sheet = from_frame(X)
        refuse_reordered(X, "y", y, axis=0)
        unread = dict.fromkeys(columns_named(self.leave_out, sheet.cells), SKIP)
        columns = read_columns(sheet, {**(self.read_as or {}), **unread}, self.missing)
        rows = X.index.to_numpy() if X.index.dtype.kind == "i" else np.arange(len(X))
        return self.learn(list(sheet.cells), columns, rows, np.asarray(y))

    def transform(self, X: pd.DataFrame) -> Array:
        """Features for any rows. Warns of rare or new levels, and of far values."""
        encoded, surprises = self.features_of(X)
        if surprises:
            found = (f"{name!r}: {surprise}" for name, surprise in surprises.items())
            warnings.warn("; ".join(found), stacklevel=2)
        return encoded

    def fit_transform(self, X: pd.DataFrame, y: ArrayLike | None = None) -> Array:
        """Features for the training rows, whose rare levels are no surprise."""
        return self.fit(X, y).features_of(X)[0]

    def get_feature_names_out(self, input_features: object = None) -> NDArray[Any]:
        check_is_fitted(self)
        return np.array(self.names_, object)

    def features_of(self, X: pd.DataFrame) -> tuple[Features, dict[str, str]]:
        check_is_fitted(self)
        array, surprises = self.encode(read_later(from_frame(X), self.recipes_))
        encoded = array.view(Features)
        encoded.axes = [X.index, pd.RangeIndex(len(self.names_))]
        return encoded, surprises

    def learn(
        self, names: list[str], columns: Mapping[str, Column], rows: Indices, y: Any
    ) -> Self:
        """Fit to what was read of a table with these `names`. `rows` numbers cells."""
        leave_out = set(columns_named(self.leave_out, names))
        keep = set(columns_named(self.keep, names))
        notes, recipes = {}, {}
        for name in names:
            if name in leave_out or name not in columns:
                continue
            column = columns[name]
            recipe, note = None, "" if name in keep else why_an_id(name, column, rows)
            if np.array_equal(column.values, y):
                note = "a copy of the target"
            elif not note:
                recipe, note = learn_column(column)
            notes[name] = note if recipe else LEFT_OUT + note
            if recipe:
                recipes[name] = recipe
        if not recipes:
            reasons = dict(list(notes.items())[:20])
            raise ValueError(f"No column is left to predict from: {reasons}")
        sizes = Counter({name: len(r.names(name)) for name, r in recipes.items()})
        if len(rows) * sizes.total() > features.MOST_FEATURE_CELLS:
            raise ValueError(
                f"{len(rows):,} rows by {sizes.total():,} features is too large: the "
                f"limit is {features.MOST_FEATURE_CELLS:,} cells. Take a sample of the "
                f"rows, or drop columns with many levels: {dict(sizes.most_common(5))}."
            )
        self.notes_ = notes  # what is done with each column, in words
        return self.adopt(names, recipes)

    def adopt(self, names: list[str], recipes: dict[str, Recipe]) -> Self:
        """Become fitted, to a table of these `names`."""
        self.recipes_ = recipes
        self.names_ = feature_names(recipes)
        self.feature_names_in_ = np.array(names, object)
        self.n_features_in_ = len(names)
        return self

    def encode(self, columns: Mapping[str, Column]) -> tuple[Array, dict[str, str]]:
        """Features for columns that are already read, and any surprise in each."""
        count = len(columns[next(iter(self.recipes_))].values)
        X = np.zeros((count, len(self.names_)), order="F")
        start, surprises = 0, {}
        for name, recipe in self.recipes_.items():
            end = start + len(recipe.names(name))
            if surprise := recipe.encode(columns[name].values, X[:, start:end]):
                surprises[name] = surprise
            start = end
        return X, surprises
