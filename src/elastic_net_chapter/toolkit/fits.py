"""The data and settings that several experiments share."""

from functools import cache

import numpy as np

from elastic_net import Array, Standardizer
from elastic_net_chapter import datasets
from elastic_net_chapter.datasets import Dataset
from elastic_net_path import elastic_net_path

LAM, ALPHA = 1.0, 0.5  # the running example on diabetes
METHODS = {"ridge": 0.0, "net": ALPHA, "lasso": 1.0}

diabetes = cache(datasets.diabetes)
abalone = cache(datasets.abalone)


def standardize(X: Array) -> Array:
    return Standardizer(X).transform(X)


def standardized_diabetes() -> Dataset:
    data = diabetes()
    return Dataset(standardize(data.X), data.y, data.names)


def exact_fit(X: Array, y: Array, lam: float, alpha: float) -> tuple[Array, float]:
    """One fit by the fast solver, for experiments that need thousands."""
    W, b = elastic_net_path(X, y, np.array([lam]), alpha)
    return W[0], b[0]


def least_squares(X: Array, y: Array) -> tuple[Array, float]:
    """Of all the best fits, if there are several, the one with the smallest weights."""
    w = np.linalg.lstsq(X - X.mean(axis=0), y - y.mean(), rcond=1e-10)[0]
    return w, float(y.mean() - X.mean(axis=0) @ w)


def dropped(names: list[str], w: Array) -> list[str]:
    return [name for name, weight in zip(names, w, strict=True) if weight == 0]


def by_name(names: list[str], values: Array) -> dict[str, float]:
    return dict(zip(names, values.tolist(), strict=True))
