"""Near any point, log loss is least squares with a weight on each row.

The weights are the rows' curvatures, scaled to add up to 1. That divides the loss by
their mean, so the pulls and the penalty are divided by it too. Centering the columns on
their weighted means takes care of the intercept.
"""

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.classes import Classes, Point, curvatures
from elastic_net_parts.solver.problem import Gram, Problem, Wide
from elastic_net_parts.solver.scaling import BLOCK
from elastic_net_parts.solver.signs import swap

NEARLY = 0.95  # a column pulled this share of the way to entering is kept in play


def weighted_problem(Z: Array, columns: Array, means: Array, weights: Array) -> Problem:
    """Weighted least squares among these columns, with its c still to be set."""
    roots, n = np.sqrt(weights), len(weights)
    unset = np.zeros(len(columns))

    def weighted(rows: slice) -> Array:
        block = Z[columns, rows]
        block -= means[:, None]
        block *= roots[rows]
        return block

    if len(columns) > 1.5 * n:
        return Wide(weighted(slice(n)), unset, np.zeros(n))
    height = max(BLOCK, len(columns))
    block = weighted(slice(height))
    G = block.dot(block.T)
    for start in range(height, n, height):
        block = weighted(slice(start, start + height))
        G += block.dot(block.T)
    return Gram(G, unset)


class Quadratic:
    """The penalized loss, with its curvature held at that of one point."""

    def __init__(self, classes: Classes, point: Point, l1: Array, l2: Array) -> None:
        in_play = (point.v != 0) | (np.abs(point.pull) > NEARLY * l1)
        self.columns = columns = in_play.nonzero()[0]
        by_row = curvatures(point.margins)
        total = float(by_row.sum())
        self.rows, self.curvature = len(by_row), total / len(by_row)
        self.l1, self.l2 = l1[columns] / self.curvature, l2[columns] / self.curvature
        weights = by_row / total
        self.means = classes.Z.dot(weights)[columns]
        self.problem = weighted_problem(classes.Z, columns, self.means, weights)

    def pull(self, point: Point) -> Array:
        """The loss's pull on the columns in play, once the intercept has settled."""
        centered = point.pull[self.columns] - self.means * point.pull_on_b
        return centered / self.curvature

    def aimed(self, start: Array, pull: Array) -> Problem:
        """The least-squares problem that has this pull at these weights."""
        self.problem.c = pull + self.problem.explained(start)
        return self.problem

    def with_same_signs(self, start: Array, pull: Array) -> Array | None:
        """The best weights if no sign is about to change, as in most steps."""
        signs = np.sign(start)
        active = signs.nonzero()[0]
        wanted = (np.abs(pull) > self.l1) | (signs != 0)
        if not 0 < np.count_nonzero(wanted) == len(active) < self.rows:
            return None
        slope = pull - self.l2 * start - self.l1 * signs
        step, _ = self.problem.solve(active, self.l2[active], slope[active])
        goal = start.copy()
        goal[active] += step
        return None if np.count_nonzero(np.sign(goal) != signs) else goal

    def minimum(self, point: Point) -> tuple[Array, float]:
        """The weights and intercept that a Newton step from this point arrives at."""
        start, pull = point.v[self.columns], self.pull(point)
        goal = self.with_same_signs(start, pull) if len(start) > 0 else start
        if goal is None:
            guess = np.where(start == 0, pull, start + np.sign(start) * self.l1)
            goal, _ = swap(self.aimed(start, pull), guess, start, self.l1, self.l2)
        v = np.zeros(len(point.v))
        v[self.columns] = goal
        shift = point.pull_on_b / self.curvature - self.means.dot(goal - start)
        return v, point.b + shift
