"""A whole path of least-squares fits, all found together where that is quicker."""

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.cholesky import eigen
from elastic_net_parts.solver.problem import Gram, Problem
from elastic_net_parts.solver.signs import (
    SWAPS,
    TIE,
    excess,
    mended,
    signs_wanted,
    swap,
)
from elastic_net_parts.solver.walk import FEW_COLUMNS, Fit, by_swapping, walk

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


def solve_path(
    problem: Problem, L1: Array, L2: Array, units: Array, start: Array | None = None
) -> Array:
    """A row of standardized weights for each pair of strengths, in the order given.

    `start` is the fit at the largest of them, if that is known.
    """
    order = np.lexsort((-L2, -L1))  # from the sparsest fit to the fullest
    L1, L2 = L1[order], L2[order]
    # Eigenvectors lose the small columns when the units are far apart.
    together = len(L1) >= MANY_FITS and units.max() < 1e3 * units.min()
    if together and not L1.any():
        V = certified(problem, problem.ridge(L2, units), L1, L2, units)
    elif together and isinstance(problem, Gram) and len(units) <= FEW_COLUMNS:
        V = certified(problem, by_eigenvectors(problem, L1, L2, units), L1, L2, units)
    else:
        first = Fit(np.zeros(len(units)), problem.c)
        if start is not None:
            first = Fit(start, problem.pull(start) + start)
        fits = walk(by_swapping, problem, L1, L2, units, first)
        V = np.fromiter((fit.v for fit in fits), (float, len(units)), len(L1))
    is_sorted = (order[:-1] < order[1:]).all()
    return V if is_sorted else V[order.argsort()]
