"""Elastic net for a yes-or-no target: exact logistic fits, and their tuning.

With t = Xw + b, the objective is the mean of  log(1 + exp(t)) − y·t  plus the penalty
of elastic_net.py. Near any fit that loss is least squares with a weight on each row,
so a Newton step is a job for the exact solver. Read elastic_net_path.py first, then:

    solver/classes.py      the data
    solver/quadratic.py    the least-squares problem near one fit
    solver/newton.py       one fit
    solver/newton_path.py  one fit after another
"""

from collections.abc import Iterable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from elastic_net import Array, center, check, predict, spread
from elastic_net_cv import (
    ALPHAS,
    CrossValidation,
    as_folds,
    lam_grid,
    stratified_folds,
    tune,
)
from elastic_net_parts.solver.classes import as_classes, mean_log_loss
from elastic_net_parts.solver.newton_path import solve_classes
from elastic_net_parts.solver.surface import Folds
from elastic_net_parts.solver.trials import LogisticTrial
from elastic_net_path import share_among_twins


def check_labels(y: Array) -> None:
    """Refuse any value but 0 and 1."""
    if ((y == 0) | (y == 1)).all():
        return
    labels = np.unique(y)
    if len(labels) > 2:
        raise ValueError(f"y must hold two classes, 0 and 1, but has {len(labels)}")
    found = " and ".join(f"{label:g}" for label in labels)
    raise ValueError(f"y must hold 0 and 1, not {found}")


def check_classes(y: Array) -> None:
    """Refuse a target that is not some of 0 and some of 1."""
    if y.min() == y.max():
        raise ValueError(f"y has only one class, {y[0]:g}: a fit needs both 0 and 1")
    check_labels(y)


def probability(X: ArrayLike, w: ArrayLike, b: float) -> Array:
    """Each row's probability that y is 1."""
    log_odds = predict(X, w, b)  # type: ignore[arg-type]
    return np.exp(-np.logaddexp(0.0, -log_odds))


def log_loss(X: ArrayLike, y: ArrayLike, w: ArrayLike, b: float) -> float:
    """The mean of −log(the probability given to a row's true class)."""
    X, y, w, b = check(X=X, y=y, w=w, b=b).values()
    check_labels(y)
    return float(mean_log_loss((2 * y - 1) * (X @ w + b)))


def logistic_path(
    X: ArrayLike, y: ArrayLike, lams: ArrayLike, alpha: float
) -> tuple[Array, Array]:
    """One row of weights and one intercept for each of lams, in the order given.

    Each fit meets its optimality conditions to 1e-9, or else this raises RuntimeError.
    """
    X, y, lams, alpha = check(X=X, y=y, lams=lams, alpha=alpha).values()
    check_classes(y)
    classes, mean, scale = as_classes(X, y)
    found = solve_classes(classes, lams * alpha, lams * (1 - alpha), scale)
    V, intercepts = found[:, :-1], found[:, -1]
    share_among_twins(V, X, classes.c)
    V /= scale
    return V, intercepts - V @ mean


def refit(X: Array, y: Array, lams: ArrayLike, alpha: float) -> tuple[Array, Array]:
    """Fits to all the rows standardized, turned back into the caller's units."""
    X, mean = center(X)
    scale = spread(X)
    X /= scale
    V, intercepts = logistic_path(X, y, lams, alpha)
    W = V / scale
    return W, intercepts - W @ mean


def logistic_cv(
    X: ArrayLike,
    y: ArrayLike,
    alphas: ArrayLike = ALPHAS,
    folds: int | Iterable[tuple[ArrayLike, ArrayLike]] = 5,
    lams: ArrayLike | None = None,
    n_lams: int = 100,
    seed: int = 0,
) -> CrossValidation:
    """`elastic_net_cv` for a y of 0 and 1. Its errors are mean log losses.

    Only X is standardized. A count of `folds` shares out each class evenly.
    """
    X, y = check(X=X, y=y).values()
    check_classes(y)
    splits = as_folds(
        folds, len(y), partial(stratified_folds, y.astype(int), seed=seed)
    )
    if any(np.ptp(y[train]) == 0 for train, _ in splits):
        raise ValueError("a fold trains on only one class: use stratified folds")
    trials: Folds = [partial(LogisticTrial, X, y, *split) for split in splits]
    grid = partial(lam_grid, X, y - y.mean(), n_lams=n_lams)
    return tune(trials, alphas, lams, grid, partial(refit, X, y))
