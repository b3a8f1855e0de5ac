"""The answers to the questions to think about, each confirmed by a run."""

import numpy as np

from elastic_net import Array, coordinate_descent
from elastic_net_chapter.toolkit.findings import Findings, agree, shown
from elastic_net_chapter.toolkit.fits import METHODS, exact_fit
from elastic_net_cv import elastic_net_cv

PLAIN = np.array([3, 1, -0.4])  # the first question's least-squares weights


def by_hand() -> Findings:
    X = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]])  # uncorrelated
    fits = {
        method: coordinate_descent(X, X @ PLAIN, shown.lam, alpha)[0].round(9)
        for method, alpha in METHODS.items()
    }
    knobs = {"plain": PLAIN, "lam": shown.lam, "alpha": METHODS["net"]}
    return Findings(numbers={"by_hand": knobs | fits})


def one_way() -> Findings:
    """What must, and what need not, move one way as the lasso's λ rises."""
    errors = np.var(shown.y - shown.W @ shown.X.T, axis=1)
    penalties = np.abs(shown.W).sum(axis=1)
    growth = np.diff(np.abs(shown.W), axis=0)
    return Findings(
        claims={
            "only_totals_move_one_way": np.diff(errors).min() > -1e-9
            and np.diff(penalties).max() < 1e-9
            and growth.max() > 0.01
        }
    )


def best_ridge() -> Findings:
    """A simulation's best λ for one feature, against the formula's."""
    rng, n, truth, noise = np.random.default_rng(0), 10, 0.5, 1.0
    x = np.resize([1, -1], n)
    studies = truth * x + noise * rng.normal(size=(50_000, n))
    plain = studies @ x / n
    lams = np.linspace(0, 1, 51)
    errors = [np.mean((plain / (1 + lam) - truth) ** 2) for lam in lams]
    by_formula = noise**2 / (n * truth**2)
    found = lams[np.argmin(errors)]
    return Findings(claims={"best_ridge_formula": agree(found, by_formula, 0.03)})


def tuned(X: Array, y: Array) -> tuple[float, float]:
    """The λ that cross-validation picks, and the error that it reports."""
    lams = np.geomspace(1, 0.001, 20)
    best = elastic_net_cv(X, y, [shown.alpha], lams=lams).best
    return best.lam, best.error


def every_row_twice() -> Findings:
    """On few enough patients that a fit can remember them."""
    rng = np.random.default_rng(0)
    samples = [rng.permutation(len(shown.y))[:30] for _ in range(20)]
    once = np.array([tuned(shown.X[rows], shown.y[rows]) for rows in samples])
    doubled = [np.tile(rows, 2) for rows in samples]
    twice = np.array([tuned(shown.X[rows], shown.y[rows]) for rows in doubled])
    rows = np.tile(np.arange(len(shown.y)), 2)
    w, _ = exact_fit(shown.X[rows], shown.y[rows], shown.lam, shown.alpha)
    return Findings(
        claims={
            "copies_leave_the_fit": agree(w, shown.w),
            "copies_fool_the_tuner": all(np.median(twice / once, axis=0) < 1),
        }
    )


def questions() -> Findings:
    return by_hand() | one_way() | best_ridge() | every_row_twice()
