"""Logistic fits by Newton's method. Each step is an exact least-squares elastic net."""

from collections.abc import Iterator
from math import log

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.cholesky import NOT_SOLVED, eigen
from elastic_net_parts.solver.classes import Classes, Point, mean_log_loss
from elastic_net_parts.solver.quadratic import Quadratic
from elastic_net_parts.solver.signs import TOLERANCE, unmet
from elastic_net_parts.solver.walk import Fit, walk

MOST_STEPS = 300
FARTHEST_GUESS = 1.5  # how far a guess may reach, in steps as long as the last one
# When margins move by m, no curvature changes by more than a factor of exp(m).
SAFE = 0.5  # so a step that moves none further than this must go downhill,
STALE = 0.05  # and a quadratic is nearly as good as new until one moves this far
FLATTEST = 1e-30  # the least mean curvature that the tolerance is scaled down by
CERTAIN = 50.0  # a row with this margin has no more say in the fit
SEPARABLE = (
    "The classes can be separated, wholly or in part, so at lam = 0 the weights grow "
    "without end and there is no best fit. Use a lam above 0."
)


def objective(point: Point, l1: Array, l2: Array) -> float:
    penalty = l1 @ np.abs(point.v) + l2 @ point.v**2 / 2
    return float(mean_log_loss(point.margins) + penalty)


def distance(start: Point, end: Point) -> float:
    """The most that any row's margin differs between two points."""
    return np.abs(end.margins - start.margins).max()


def downhill(
    classes: Classes, start: Point, goal: Point, l1: Array, l2: Array
) -> Point:
    """The goal, or if that overshoots, a point on the way that is better than start."""
    to_beat = objective(start, l1, l2)
    while distance(start, goal) > SAFE and objective(goal, l1, l2) >= to_beat:
        goal = classes.at((start.v + goal.v) / 2, (start.b + goal.b) / 2)
    return goal


def refuse_runaway(before: Point, after: Point, is_level: bool) -> None:
    """Refuse a fit with no penalty whose margins would grow for ever.

    Either every row is on its own side, or some run on where no slope is left.
    """
    is_running = (after.margins - before.margins > SAFE) & (before.margins < CERTAIN)
    if after.margins.min() > 0 or (is_level and is_running.any()):
        raise ValueError(SEPARABLE)


def optimum(classes: Classes, point: Point, l1: Array, l2: Array) -> Point:
    """The best fit, by Newton steps from `point`."""
    is_unpenalized = l1[0] == l2[0] == 0
    model, drift = None, 0.0
    for _ in range(MOST_STEPS):
        if model is None:
            model, drift = Quadratic(classes, point, l1, l2), 0.0
        before, point = point, classes.at(*model.minimum(point))
        move = distance(before, point)
        if move > SAFE:
            point = downhill(classes, before, point, l1, l2)
        # Where the loss is nearly flat, a small slope may be far from the optimum.
        allowed = 4 * TOLERANCE * max(model.curvature, FLATTEST)
        broken = unmet(point.pull, point.v, l1, l2)
        is_level = max(broken.max(), abs(point.pull_on_b)) <= allowed
        if is_unpenalized:
            refuse_runaway(before, point, is_level)
        if is_level:
            return point
        drift += move
        broken[model.columns] = 0  # what is left are columns that want to be in play
        if drift > STALE or broken.max() > allowed:
            model = None
    raise RuntimeError(NOT_SOLVED)


def projected(before: Fit, last: Fit, strength: float) -> tuple[Array, float]:
    """A guess at the fit at `strength`. Weights are nearly linear in its logarithm."""
    if strength == 0:  # start afresh, so that a runaway can be seen running
        return np.zeros(len(last.v)), 0.0
    if not before.strength > last.strength > strength:
        return last.v, last.b
    steps = log(strength / last.strength) / log(last.strength / before.strength)
    ahead = min(steps, FARTHEST_GUESS)
    v = last.v + ahead * (last.v - before.v)
    keeps_sign = v * last.v > 0
    return v * keeps_sign, last.b + ahead * (last.b - before.b)


def by_newton(
    classes: Classes, L1: Array, L2: Array, units: Array, before: Fit, last: Fit
) -> Iterator[Fit]:
    """The fits that follow `before` and `last`, with every column in play."""
    squares = units**2
    for one, two in zip(L1.tolist(), L2.tolist(), strict=True):
        guess = classes.at(*projected(before, last, one + two))
        best = optimum(classes, guess, one / units, two / squares)
        before, last = last, Fit(best.v, best.pull + best.v, one + two, best.b)
        yield last


def walked(
    classes: Classes, L1: Array, L2: Array, units: Array, start: Array | None
) -> Array:
    """`solve_classes`, one fit after another."""
    order = np.lexsort((-L2, -L1))  # from the sparsest fit to the fullest
    if start is None:
        share = np.mean(classes.sides > 0)
        start = np.append(np.zeros(len(units)), np.log(share / (1 - share)))
    point = classes.at(start[:-1], start[-1])
    first = Fit(point.v, point.pull + point.v, b=point.b)
    fits = walk(by_newton, classes, L1[order], L2[order], units, first)
    found = np.empty((len(L1), len(start)))
    for row, fit in zip(order, fits, strict=True):
        found[row, :-1], found[row, -1] = fit.v, fit.b
    return found


def wide_ridge(classes: Classes, L2: Array, units: Array) -> Array:
    """Ridge weights are a mix of the rows, so n principal components hold the fit."""
    scaled = classes.Z * units[:, None]  # in the caller's units, L2 treats all alike
    values, vectors = eigen(scaled.T @ scaled)
    is_real = values > 1e-14 * values[-1]
    values, vectors = values[is_real], vectors[:, is_real]
    n = len(vectors)
    components = np.ascontiguousarray(vectors.T) * np.sqrt(n)
    small = Classes(components, classes.sides, components @ classes.sides / (2 * n))
    along = walked(small, np.zeros(len(L2)), L2, np.sqrt(values / n), None)
    of_rows = along[:, :-1] / values @ components
    found = np.column_stack([of_rows @ scaled.T * units, along[:, -1]])
    no_l1 = np.zeros(len(units))
    for row, strength in zip(found, L2, strict=True):
        point, l2 = classes.at(row[:-1], row[-1]), strength / units**2
        if unmet(point.pull, point.v, no_l1, l2).max() > 4 * TOLERANCE:
            point = optimum(classes, point, no_l1, l2)  # a lost component mattered
            row[:-1], row[-1] = point.v, point.b
    return found


def solve_classes(
    classes: Classes, L1: Array, L2: Array, units: Array, start: Array | None = None
) -> Array:
    """A row for each pair of strengths: standardized weights, then the intercept.

    `start` is the row for the largest of them, if that is known.
    """
    is_wide = len(units) > len(classes.sides)
    if is_wide and classes.c.any() and L2.all() and not L1.any():
        return wide_ridge(classes, L2, units)
    return walked(classes, L1, L2, units, start)
