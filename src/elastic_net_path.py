"""Exact elastic net fits for many values of lam at once.

Once the signs of the weights are known, the optimum is one linear system. So we guess
the signs, solve, and mend the guess wherever it breaks an optimality condition. The
idea is that of LARS-EN (Zou and Hastie, 2005) and of feature-sign search (Lee, Battle,
Raina and Ng, 2006). Read it, with its parts in elastic_net_parts, in this order:

    solver/problem.py   the standardized data, as G and c
    solver/signs.py     one fit
    solver/walk.py      one fit after another, with strengths L1 and L2
    this file           all fits together, where that is quicker
    solver/cholesky.py  the linear algebra under them all
"""

import numpy as np
from numpy.typing import ArrayLike

from elastic_net import Array, center, check, kkt_violation
from elastic_net_parts.solver.cholesky import NOT_SOLVED, eigen
from elastic_net_parts.solver.problem import Gram, Problem, as_gram, as_wide
from elastic_net_parts.solver.signs import (
    SWAPS,
    TIE,
    excess,
    mended,
    signs_wanted,
    swap,
)
from elastic_net_parts.solver.walk import FEW_COLUMNS, walk

MANY_FITS = 12  # with fewer, eigenvectors cost more than they save


def solve_every_lam(G: Array, c: Array, signs: Array, L1: Array, L2: Array) -> Array:
    """Solve (G + L2)·w = c − L1·signs for many L1 and L2, with a column for each."""
    active = signs.nonzero()[0]
    if len(active) == 0:
        return np.zeros((len(c), len(L1)))
    values, vectors = eigen(G.take(active, axis=0).take(active, axis=1))
    basis = np.zeros((len(c), len(active)))
    basis[active] = vectors
    # Along the eigenvectors of G, to solve is only to divide.
    along = c.dot(basis)[:, None] - signs.dot(basis)[:, None] * L1
    along /= np.maximum(values, 1e-15 * values[-1])[:, None] + L2
    return basis.dot(along)


def by_eigenvectors(problem: Gram, L1: Array, L2: Array, units: Array) -> Array:
    """Try each guess at the signs on all unsolved fits, and keep those it suits."""
    d = len(units)
    # In the caller's units, one L2 serves every weight, and so shifts the eigenvalues.
    G = problem.G * units[:, None] * units
    c = problem.c * units
    others = (problem.G - np.eye(d)) * units  # a signal is c less what others explain
    edges = L1 / units[:, None] + TIE
    W = np.zeros((len(L1), d))
    signs = np.zeros(d, np.int8)
    todo = np.arange(len(L1))
    misses = 0
    for _ in range(SWAPS * d):
        tried = solve_every_lam(G, c, signs, L1[todo], L2[todo])
        W[todo] = tried.T
        z = problem.c[:, None] - others.dot(tried)
        wanted = signs_wanted(z, edges.take(todo, axis=1))
        wrong = (wanted != signs[:, None]).any(axis=0).nonzero()[0]
        if len(wrong) == 0:
            break
        todo = todo[wrong]
        guess = mended(signs, wanted[:, wrong[0]])
        misses = misses + 1 if wrong[0] == 0 else 0
        if misses > 2:  # changing one sign at a time breaks a cycle
            rest = (guess != signs).argmax() + 1
            guess[rest:] = signs[rest:]
        signs = guess
    return W * units


def certified(problem: Problem, V: Array, L1: Array, L2: Array, units: Array) -> Array:
    """V, with each fit that breaks an optimality condition done again by swapping."""
    l1 = L1[:, None] / units
    l2 = L2[:, None] / units**2
    is_optimal = (excess(problem.pull(V), V, l1, l2) <= 0).all(axis=1)
    for i in np.flatnonzero(~is_optimal):
        start = V[i - 1] if i > 0 else np.zeros(len(units))
        V[i], _ = swap(problem, problem.pull(start) + start, start, l1[i], l2[i])
    return V


def solve_path(problem: Problem, L1: Array, L2: Array, units: Array) -> Array:
    """A row of standardized weights for each pair of strengths, in the order given."""
    order = np.lexsort((-L2, -L1))  # from the sparsest fit to the fullest
    L1, L2 = L1[order], L2[order]
    # Eigenvectors lose the small columns when the units are far apart.
    together = len(L1) >= MANY_FITS and units.max() < 1e3 * units.min()
    if together and not L1.any():
        V = certified(problem, problem.ridge(L2, units), L1, L2, units)
    elif together and isinstance(problem, Gram) and len(units) <= FEW_COLUMNS:
        V = certified(problem, by_eigenvectors(problem, L1, L2, units), L1, L2, units)
    else:
        fits = walk(problem, L1, L2, units)
        V = np.fromiter(fits, dtype=(float, len(units)), count=len(L1))
    is_sorted = (np.diff(order) == 1).all()
    return V if is_sorted else V[order.argsort()]


def share_among_twins(V: Array, X: Array, c: Array) -> None:
    """Give equal columns equal weights, which a faint ridge is too weak to do."""
    order = c.argsort()
    tied = np.flatnonzero(np.diff(c[order]) < TIE)  # twins have the same c
    twins: dict[bytes, list[int]] = {}
    for j in {*order[tied], *order[tied + 1]}:
        column = X[:, j] + 0.0  # turns −0.0 into 0.0
        twins.setdefault(column.tobytes(), []).append(j)
    for columns in twins.values():
        V[:, columns] = V[:, columns].mean(axis=1, keepdims=True)


def elastic_net_path(
    X: ArrayLike, y: ArrayLike, lams: ArrayLike, alpha: float
) -> tuple[Array, Array]:
    """One row of weights and one intercept for each of lams, in the order given.

    Each fit has a `kkt_violation` of at most 1e-9, or else this raises RuntimeError.
    """
    return exact_path(**check(X=X, y=y, lams=lams, alpha=alpha))


def exact_path(X: Array, y: Array, lams: Array, alpha: float) -> tuple[Array, Array]:
    """`elastic_net_path` for input that has been checked."""
    n, d = X.shape
    problem, mean, scale = as_gram(X, y) if d <= n else as_wide(X, y)
    x_mean, y_mean = mean[:-1], mean[-1]
    units, y_unit = scale[:-1], scale[-1]
    V = solve_path(problem, lams * alpha / y_unit, lams * (1 - alpha), units)
    share_among_twins(V, X, problem.c)
    W = V * (y_unit / units)
    b = y_mean - W @ x_mean

    # Where large terms cancel, G hides the rounding: go back to the rows themselves.
    sizes = np.abs(V, out=V)
    in_weights = sizes.sum(axis=1)
    in_intercept = sizes @ np.abs(x_mean / units) * y_unit / (y_unit + np.abs(b))
    for i in np.flatnonzero(in_weights + in_intercept > 1e4):
        b[i] = center(y)[1] - center(X)[1] @ W[i]
        if not kkt_violation(X, y, W[i], b[i], lams[i], alpha) <= 1e-9:
            raise RuntimeError(NOT_SOLVED)
    return W, b
