"""A path of logistic fits, each started from a guess along the two before it."""

from collections.abc import Iterator
from math import log

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.cholesky import eigen
from elastic_net_parts.solver.classes import Classes
from elastic_net_parts.solver.newton import downhill, optimum
from elastic_net_parts.solver.signs import TOLERANCE, unmet
from elastic_net_parts.solver.walk import Fit, walk

FARTHEST_GUESS = 1.5  # how far a guess may reach, in steps as long as the last one
FLUNG = -10.0  # a row with a lower margin has too little curvature for Newton's method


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
        l1, l2 = one / units, two / squares
        if guess.margins.min() < FLUNG:  # so make sure that it beats the last fit
            guess = downhill(classes, classes.at(last.v, last.b), guess, l1, l2)
        best = optimum(classes, guess, l1, l2)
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
