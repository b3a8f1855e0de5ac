"""Exact elastic net fits for many values of lam at once.

Once the signs of the weights are known, the optimum is one linear system. So we guess
the signs, solve, and mend the guess wherever it breaks an optimality condition. The
idea is that of LARS-EN (Zou and Hastie, 2005) and of feature-sign search (Lee, Battle,
Raina and Ng, 2006). Read it, with its parts in elastic_net_parts, in this order:

    solver/problem.py   the standardized data, as G and c
    solver/scaling.py   how X and y come to that
    solver/signs.py     one fit
    solver/walk.py      one fit after another, with strengths L1 and L2
    solver/together.py  all fits together, where that is quicker
    solver/cholesky.py  the linear algebra under them all
"""

import numpy as np
from numpy.typing import ArrayLike

from elastic_net import Array, center, check, kkt_violation
from elastic_net_parts.solver.cholesky import NOT_SOLVED
from elastic_net_parts.solver.scaling import as_gram, as_wide
from elastic_net_parts.solver.signs import TIE
from elastic_net_parts.solver.together import solve_path


def share_among_twins(V: Array, X: Array, c: Array) -> None:
    """Give equal columns equal weights, which a faint ridge is too weak to do."""
    order = c.argsort()
    rising = c[order]
    tied = (rising[1:] - rising[:-1] < TIE).nonzero()[0]  # twins have the same c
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
    for i in (in_weights + in_intercept > 1e4).nonzero()[0]:
        b[i] = center(y)[1] - center(X)[1] @ W[i]
        if not kkt_violation(X, y, W[i], b[i], lams[i], alpha) <= 1e-9:
            raise RuntimeError(NOT_SOLVED)
    return W, b
