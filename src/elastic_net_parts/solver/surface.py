"""The held-out error at every fold, alpha and lam, and when to stop looking."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.problem import Problem, as_gram, as_wide
from elastic_net_parts.solver.walk import FEW_COLUMNS, walk
from elastic_net_path import solve_path

COSTLY = 150  # unknowns in a fit's linear system. Smaller fits are never skipped.
MOST_FOLDS = 20  # to stop early, all folds must be in memory together
# Where to look ahead, in multiples of the smallest lam. The first two only warm up.
SCOUTS = np.array([1 / 64, 1, 1, 2, 4, 8, 16, 32, 64])
PATIENCE = 3.0  # seconds of work before a progress bar appears
Advance = Callable[[int], object]  # is told how many more fits are out of the way


class Trial:
    """One fold. Its scales and Gram matrix come from the training rows alone."""

    def __init__(self, X: Array, y: Array, train: Array, test: Array) -> None:
        d = X.shape[1]
        # So many fits share G that it pays even with somewhat more columns than rows.
        prepare = as_gram if d <= 2 * len(train) else as_wide
        self.problem: Problem
        self.problem, mean, scale = prepare(X[train], y[train])
        self.units = np.ones(d)
        held_out = (np.column_stack([X[test], y[test]]) - mean) / scale
        if len(test) > 2 * (d + 1):  # fewer rows with the same sums of squares
            held_out = np.asarray(np.linalg.qr(held_out, mode="r"))
        self.X, self.y = held_out[:, :-1], held_out[:, -1]
        self.to_mse = scale[-1] ** 2 / len(test)

    def error(self, V: Array) -> Array:
        """The held-out mean squared error in y's units, of one fit or each row of V."""
        residuals = self.y - V @ self.X.T
        return np.vecdot(residuals, residuals) * self.to_mse

    def errors_at(self, L1: Array, L2: Array) -> Array:
        """The error at each pair of strengths, in the shape that they came in."""
        V = solve_path(self.problem, L1.ravel(), L2.ravel(), self.units)
        return self.error(V).reshape(L1.shape)

    def rough_errors(self, L1: Array) -> Array:
        """Errors near the lasso's, for one linear system each. L1 must rise.

        A ridge penalty of L1/|v| pulls on a weight as hard as the lasso does. Each fit
        takes its |v| from the one before, and the first is plain ridge.
        """
        every = np.arange(len(self.units))
        size = np.ones(len(every))
        errors = []
        for strength in L1:
            v, _ = self.problem.solve(every, strength / size, self.problem.c)
            size = np.abs(v) + 1e-9
            errors.append(self.error(v))
        return np.array(errors)


def standard_error(fold_errors: Array) -> Array:
    """The standard error of the mean over the folds. Infinite for a skipped cell."""
    fitted = np.isfinite(fold_errors).all(axis=0)
    errors = np.where(fitted, fold_errors, 0.0)
    unit = errors.max() or 1.0  # squaring errors in extreme units would overflow
    sd = (errors / unit).std(axis=0, ddof=1) * unit
    return np.where(fitted, sd / np.sqrt(len(errors)), np.inf)


def is_past_the_best(fold_errors: Array, ahead: Array) -> bool:
    """Whether a curve is rising well above its lowest point, and will not come back.

    `ahead` holds rough errors at smaller penalties. They reveal a second dip, as when
    y depends on the small difference between two nearly equal columns.
    """
    curve = fold_errors.mean(axis=0)
    lowest = curve.argmin()
    clearly_worse = curve[lowest] + 2 * standard_error(fold_errors[:, lowest])
    is_rising = curve[-1] == curve[lowest:].max()
    return bool(is_rising and min(curve[-1], ahead.min()) > clearly_worse)


def stopping_early(
    trials: list[Trial], L1: Array, L2: Array, advance: Advance
) -> Array:
    """The error by fold, alpha and lam, leaving each path once past its best."""
    errors = np.full((len(trials), *L1.shape), np.inf)
    smallest = (L1 + L2).min()
    scout_L1 = smallest * SCOUTS
    scouted = np.mean([trial.rough_errors(scout_L1) for trial in trials], axis=0)
    for row, (ones, twos) in enumerate(zip(L1, L2, strict=True)):
        found = errors[:, row]
        if not ones.any():  # one decomposition gives all of ridge, so none is costly
            found[:] = [trial.errors_at(ones, twos) for trial in trials]
            advance(found.size)
            continue
        walks = [walk(trial.problem, ones, twos, trial.units) for trial in trials]
        for i, fits in enumerate(zip(*walks, strict=True)):  # the folds keep in step
            found[:, i] = list(map(Trial.error, trials, fits))
            advance(len(trials))
            is_costly = max(map(np.count_nonzero, fits)) > COSTLY
            ahead = scouted[scout_L1 <= max(ones[i] / 2, smallest)]
            if is_costly and is_past_the_best(found[:, : i + 1], ahead):
                break
        advance(int(np.isinf(found).sum()))
    return errors


def in_full(trial: Trial, L1: Array, L2: Array, advance: Advance) -> Array:
    """One fold's error by alpha and lam, with nothing skipped."""
    errors = np.empty(L1.shape)
    is_ridge = ~L1.any(axis=1)
    if len(trial.units) <= FEW_COLUMNS:  # the other mixes can share eigenvectors
        groups = [np.flatnonzero(is_ridge), np.flatnonzero(~is_ridge)]
    else:
        groups = [np.array([row]) for row in range(len(L1))]
    for rows in filter(len, groups):
        errors[rows] = trial.errors_at(L1[rows], L2[rows])
        advance(L1[rows].size)
    return errors


@contextmanager
def progress(total: int) -> Iterator[Advance]:
    """A bar for long work, if tqdm is installed and there is someone to watch it."""
    in_notebook = "ipykernel" in sys.modules
    in_terminal = sys.stderr is not None and sys.stderr.isatty()
    if not ((in_notebook or in_terminal) and find_spec("tqdm")):
        yield lambda count: None
        return
    from tqdm import tqdm

    stream = sys.stdout if in_notebook else sys.stderr
    with tqdm(
        desc="Tuning", total=total, unit="fit", delay=PATIENCE, leave=False, file=stream
    ) as bar:
        yield bar.update


def error_surfaces(
    X: Array,
    y: Array,
    folds: list[tuple[Array, Array]],
    alphas: Array,
    lams: Array,
    may_stop: bool,
) -> Array:
    """The error by fold, alpha and lam. With `may_stop`, lams must fall along a row."""
    L1 = lams * alphas[:, None]
    L2 = lams * (1 - alphas[:, None])
    largest_system = min(X.shape[1], max(len(train) for train, _ in folds))
    trials = (Trial(X, y, train, test) for train, test in folds)
    with progress(len(folds) * lams.size) as advance:
        if may_stop and largest_system > COSTLY and len(folds) <= MOST_FOLDS:
            return stopping_early(list(trials), L1, L2, advance)
        return np.array([in_full(trial, L1, L2, advance) for trial in trials])
