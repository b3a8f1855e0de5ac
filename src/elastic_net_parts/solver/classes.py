"""Two classes as the solver sees them.

A row's *margin* is its log-odds of being in its own class, so that its log loss is
log(1 + exp(−margin)). Its residual, y less its probability, and its curvature, that
probability times the other, both follow from the margin without losing digits.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.scaling import standardized

FARTHEST = 300.0  # margins count as no larger than this, so that nothing overflows


def mean_log_loss(margins: Array) -> Array:
    """The mean along the last axis."""
    return np.logaddexp(0.0, -margins).mean(axis=-1)


def curvatures(margins: Array) -> Array:
    odds = np.exp(-np.minimum(np.abs(margins), FARTHEST))
    return odds / (1 + odds) ** 2


class Point(NamedTuple):
    """Weights and an intercept, with what follows from them."""

    v: Array
    b: float
    margins: Array
    pull: Array  # each column's mean product with the residual
    pull_on_b: float  # the mean residual


@dataclass
class Classes:
    """A logistic problem. Z has a row for each standardized column of X."""

    Z: Array
    sides: Array  # 1 for a row whose y is 1, and −1 for one whose y is 0
    c: Array  # each column's pull on the fit with no weights

    def residuals(self, margins: Array) -> Array:
        """Each row's y less its probability, over the number of rows."""
        odds = np.exp(np.minimum(margins, FARTHEST))
        return self.sides / (len(self.sides) * (1 + odds))

    def at(self, v: Array, b: float) -> Point:
        margins = (v.dot(self.Z) + b) * self.sides
        residuals = self.residuals(margins)
        return Point(v, b, margins, self.Z.dot(residuals), residuals.sum())

    def pulls_left(self, V: Array, b: Array, columns: Array) -> Array:
        """Every column's pull, for fits that have weights on these columns alone."""
        margins = (V @ self.Z[columns] + b[:, None]) * self.sides
        return self.residuals(margins) @ self.Z.T

    def restricted(self, columns: Array) -> "Classes":
        """The problem with these columns alone."""
        return Classes(self.Z[columns], self.sides, self.c[columns])


def as_classes(X: Array, y: Array) -> tuple[Classes, Array, Array]:
    """The standardized problem, and the means and scales of X's columns."""
    table, mean, scale = standardized(X, y, "F")
    Z = table[:, :-1].T
    Z *= np.sqrt(len(y))
    c = Z @ (y - y.mean()) / len(y)
    return Classes(Z, 2 * y - 1, c), mean[:-1], scale[:-1]
