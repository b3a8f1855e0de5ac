"""Choose lam and alpha by cross-validation.

Every fit standardizes both X and y, from its own training rows. So lam and alpha are
on the scale where each has mean 0 and population standard deviation 1, and no choice
depends on anyone's units. Weights, intercepts and errors are in the caller's units.

In elastic_net_parts, solver/trials.py fits one fold and solver/surface.py the grid.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from elastic_net import Array, as_floats, center, check, spread
from elastic_net_parts.solver.surface import Folds, Surface, deepening, given_surface
from elastic_net_parts.solver.trials import SquaredTrial
from elastic_net_path import exact_path

ALPHAS = (0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0)
Fold = tuple[Array, Array]  # the rows to train on and the rows to test on
Refit = Callable[[tuple[float, ...], float], tuple[Array, Array]]  # lams, alpha to W, b


@dataclass(frozen=True, eq=False)
class Choice:
    """One cell of the grid, refitted on all rows."""

    lam: float
    alpha: float
    w: Array
    b: float
    error: float
    index: tuple[int, int]  # its place in `errors` and `lams`


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """The error surface, with one row for each alpha, and what it recommends."""

    alphas: Array
    lams: Array
    fold_errors: Array  # held-out mean squared error or log loss, by fold, alpha, lam
    errors: Array  # their mean over the folds
    standard_errors: Array
    best: Choice
    one_se: Choice  # best's alpha, and the largest lam within one standard error
    on_edge: bool  # if so, a wider grid might hold a better choice

    @property
    def w(self) -> Array:
        return self.best.w

    @property
    def b(self) -> float:
        return self.best.b

    @property
    def lam(self) -> float:
        return self.best.lam

    @property
    def alpha(self) -> float:
        return self.best.alpha


def shuffled_folds(n: int, count: int, seed: int) -> list[Fold]:
    """Folds that hold out each row once. Shuffling protects against sorted files."""
    fold_of = np.random.default_rng(seed).permutation(n) % count
    rows = np.arange(n)
    return [(rows[fold_of != k], rows[fold_of == k]) for k in range(count)]


def stratified_folds(y: ArrayLike, count: int, seed: int) -> list[Fold]:
    """Shuffled folds among which each class of y is shared out evenly."""
    labels, classes, sizes = np.unique(y, return_inverse=True, return_counts=True)
    if sizes.min() < count:
        rarest = labels.tolist()[sizes.argmin()]
        raise ValueError(
            f"class {rarest!r} has fewer rows ({sizes.min()}) than there are folds "
            f"({count}): each fold needs one to test on"
        )
    shuffled = np.random.default_rng(seed).permutation(len(classes))
    by_class = shuffled[classes[shuffled].argsort(kind="stable")]
    fold_of = by_class.argsort() % count  # deals the rows out like cards
    rows = np.arange(len(classes))
    return [(rows[fold_of != k], rows[fold_of == k]) for k in range(count)]


def as_rows(given: ArrayLike, n: int) -> Array:
    """One side of a fold as row numbers, or a ValueError that says why not."""
    rows = np.asarray(given)
    if rows.size == 0:
        raise ValueError("each fold needs rows to train on and rows to test on")
    if rows.ndim != 1 or rows.dtype.kind not in "iu":
        raise ValueError("folds must hold lists of row numbers, not masks or values")
    if not 0 <= rows.min() <= rows.max() < n:
        raise ValueError(f"folds must hold row numbers from 0 to {n - 1}")
    return rows


def as_folds(folds: Any, n: int, deal: Callable[[int], list[Fold]]) -> list[Fold]:
    """The caller's own splits as a checked list, or a count of them from `deal`."""
    if isinstance(folds, Integral):
        if not 2 <= int(folds) <= n:
            raise ValueError(f"folds must be from 2 to the {n} rows, but got {folds}")
        return deal(int(folds))
    try:
        pairs = [(train, test) for train, test in folds]
    except (TypeError, ValueError) as error:
        wanted = "a whole number or (train, test) pairs, as from KFold().split(X)"
        raise ValueError(f"folds must be {wanted}: {error}") from None
    if len(pairs) < 2:
        raise ValueError(f"folds must hold at least 2 splits, but got {len(pairs)}")
    splits = [(as_rows(train, n), as_rows(test, n)) for train, test in pairs]
    if any(np.isin(test, train).any() for train, test in splits):
        raise ValueError("a fold must not test on rows that it trains on")
    return splits


def as_alphas(given: ArrayLike) -> Array:
    """The mixes as a new array, each checked to lie between 0 and 1."""
    alphas = as_floats("alphas", given, 1)
    return np.array([check(alpha=alpha)["alpha"] for alpha in alphas])


def lam_grid(X: Array, target: Array, alphas: Array, n_lams: int) -> Array:
    """For each alpha, from where every weight is zero down to a faint penalty.

    `target` is the residual of the fit with no weights, on the scale that is fitted.
    """
    if not (isinstance(n_lams, int | np.integer) and n_lams >= 2):
        raise ValueError(f"n_lams must be a whole number from 2 up, but got {n_lams}")
    X, _ = center(X)
    pulls = target @ X / (len(X) * spread(X))
    strongest = np.abs(pulls).max() or 1.0
    largest = strongest / np.maximum(alphas, 1e-3)  # ridge has no lambda_max
    smallest = strongest * (1e-4 if len(X) > X.shape[1] else 1e-3)
    return np.geomspace(largest, smallest, n_lams, axis=1)


def standard_error(fold_errors: Array) -> Array:
    """The standard error of the mean over the folds."""
    unit = fold_errors.max() or 1.0  # squaring errors in extreme units would overflow
    sd = (fold_errors / unit).std(axis=0, ddof=1) * unit
    return sd / np.sqrt(len(fold_errors))


def one_standard_error(lams: Array, errors: Array, standard_errors: Array) -> int:
    """The index of the largest lam that the folds cannot tell from the best."""
    best = errors.argmin()
    close_enough = errors <= errors[best] + standard_errors[best]
    return int(np.where(close_enough, lams, -np.inf).argmax())


def refit(X: Array, y: Array, lams: ArrayLike, alpha: float) -> tuple[Array, Array]:
    """Fits to all the rows standardized, turned back into the caller's units."""
    X, x_mean = center(X)
    y, y_mean = center(y)
    x_scale, y_scale = spread(X), spread(y)
    X /= x_scale
    V, _ = exact_path(X, y / y_scale, np.array(lams), alpha)
    W = V * (y_scale / x_scale)
    return W, y_mean - W @ x_mean


def is_on_edge(best: Choice, alphas: Array, lams: Array) -> bool:
    """Whether the winner is at an end of the grid. Alpha cannot go past 0 or 1."""
    ends = {alphas.min(), alphas.max()}
    open_ends = ends - {0, 1} if len(ends) > 1 else set()
    return best.lam in (lams.min(), lams.max()) or best.alpha in open_ends


def choose(surface: Surface, alphas: Array, fit_all_rows: Refit) -> CrossValidation:
    """What a surface recommends, refitted."""
    grid, fold_errors, is_unfinished = surface
    errors = fold_errors.mean(axis=0)
    standard_errors = standard_error(fold_errors)

    row, lowest = divmod(int(errors.argmin()), grid.shape[1])
    simplest = one_standard_error(grid[row], errors[row], standard_errors[row])
    alpha = float(alphas[row])
    W, b = fit_all_rows((grid[row, lowest], grid[row, simplest]), alpha)
    best, one_se = (
        Choice(float(grid[at]), alpha, W[k], float(b[k]), float(errors[at]), at)
        for k, at in enumerate([(row, lowest), (row, simplest)])
    )
    on_edge = is_unfinished or is_on_edge(best, alphas, grid[row])
    return CrossValidation(
        alphas, grid, fold_errors, errors, standard_errors, best, one_se, on_edge
    )


def tune(
    folds: Folds,
    alphas: ArrayLike,
    lams: ArrayLike | None,
    automatic_grid: Callable[[Array], Array],
    fit_all_rows: Refit,
) -> CrossValidation:
    """Search the grid and choose from it, whatever the loss."""
    alphas = as_alphas(alphas)
    if lams is not None:
        same_for_all = np.tile(check(lams=lams)["lams"], (len(alphas), 1))
        return choose(given_surface(folds, alphas, same_for_all), alphas, fit_all_rows)
    fit_all_rows = cache(fit_all_rows)  # a deeper grid often has the same winners
    surfaces = deepening(folds, alphas, automatic_grid(alphas))
    result = choose(next(surfaces), alphas, fit_all_rows)
    with suppress(RuntimeError):  # from there down, rounding decides the weights
        for surface in surfaces:
            result = choose(surface, alphas, fit_all_rows)
    return result


def elastic_net_cv(
    X: ArrayLike,
    y: ArrayLike,
    alphas: ArrayLike = ALPHAS,
    folds: int | Iterable[tuple[ArrayLike, ArrayLike]] = 5,
    lams: ArrayLike | None = None,
    n_lams: int = 100,
    seed: int = 0,
) -> CrossValidation:
    """Try each alpha and lam on the same folds, and refit the best on all rows.

    `folds` is a count, shuffled by `seed`, or pairs of (train, test) row numbers. Pass
    your own when rows are ordered in time or come in groups. `lams` is one grid for
    every alpha. Without it each alpha gets `n_lams` values, largest first, which go
    as deep as the data asks.
    """
    X, y = check(X=X, y=y).values()
    splits = as_folds(folds, len(y), partial(shuffled_folds, len(y), seed=seed))
    trials: Folds = [partial(SquaredTrial, X, y, *split) for split in splits]
    centered, _ = center(y)
    grid = partial(lam_grid, X, centered / spread(centered), n_lams=n_lams)
    return tune(trials, alphas, lams, grid, partial(refit, X, y))
