"""Two classes as the solver sees them, and the least-squares problem near one fit.

A row's *margin* is its log-odds of being in its own class, so that its log loss is
log(1 + exp(−margin)). Its residual, y less its probability, and its curvature, that
probability times the other, both follow from the margin without losing digits.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.problem import BLOCK, Gram, Problem, Wide, as_wide

FARTHEST = 300.0  # margins count as no larger than this, so that nothing overflows


def mean_log_loss(margins: Array) -> Array:
    """The mean along the last axis."""
    return np.logaddexp(0.0, -margins).mean(axis=-1)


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
        if len(columns) == len(self.c):
            return self
        return Classes(self.Z[columns], self.sides, self.c[columns])


def as_classes(X: Array, y: Array) -> tuple[Classes, Array, Array]:
    """The standardized problem, and the means and scales of X's columns."""
    squares, mean, scale = as_wide(X, y)
    Z = squares.Z
    Z *= np.sqrt(len(y))
    return Classes(Z, 2 * y - 1, squares.c * scale[-1]), mean[:-1], scale[:-1]


class Quadratic:
    """Near a point, log loss is least squares with a weight on each row.

    The weights are the rows' curvatures, scaled to add up to 1. So the loss is divided
    by their mean, `curvature`, and the penalty must be too. Centering the columns on
    their weighted means takes care of the intercept.
    """

    def __init__(self, classes: Classes, point: Point, columns: Array) -> None:
        odds = np.exp(-np.minimum(np.abs(point.margins), FARTHEST))
        curvatures = odds / (1 + odds) ** 2
        total = curvatures.sum()
        self.columns = columns
        self.curvature = float(total) / len(curvatures)
        self.weights = curvatures / total
        self.means = classes.Z.dot(self.weights)[columns]
        self.problem = self.least_squares(classes.Z)

    def least_squares(self, Z: Array) -> Problem:
        """The weighted problem among `columns`, whose c is left for `aim` to set."""
        roots, n = np.sqrt(self.weights), len(self.weights)
        unset = np.zeros(len(self.columns))

        def weighted(rows: slice) -> Array:
            block = Z[self.columns, rows]
            block -= self.means[:, None]
            block *= roots[rows]
            return block

        if len(self.columns) > 1.5 * n:
            return Wide(weighted(slice(n)), unset, np.zeros(n))
        height = max(BLOCK, len(self.columns))
        blocks = (weighted(slice(at, at + height)) for at in range(0, n, height))
        return Gram(np.asarray(sum(block @ block.T for block in blocks)), unset)

    def aim(self, point: Point) -> Array:
        """Make the problem pull on this point as the loss does, and give that pull."""
        centered = point.pull[self.columns] - self.means * point.pull_on_b
        pull = centered / self.curvature
        self.problem.c = pull + self.problem.explained(point.v[self.columns])
        return pull
