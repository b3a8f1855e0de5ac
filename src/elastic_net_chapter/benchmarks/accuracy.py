"""The accuracy that every solver must reach, measured against the true minimum."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from scipy.special import entr, expit

from elastic_net import Array, soft_threshold
from elastic_net_logistic import logistic_path
from elastic_net_path import elastic_net_path

CLOSE = 1e-8  # how far above the minimum, as a share of the objective at w = 0


def penalties(W: Array, lams: Array, alpha: float) -> Array:
    return lams * (alpha * np.abs(W).sum(axis=1) + (1 - alpha) / 2 * np.vecdot(W, W))


def objectives(X: Array, y: Array, W: Array, lams: Array, alpha: float) -> Array:
    """Each fit's objective over its value at w = 0, for centered X and y."""
    errors = np.mean((y - W @ X.T) ** 2, axis=1)
    return (errors / 2 + penalties(W, lams, alpha)) / (np.mean(y**2) / 2)


def duality_gap(X: Array, y: Array, W: Array, lams: Array, alpha: float) -> float:
    """A proven bound on how far any of those objectives is above its minimum.

    It is the gap of the equivalent lasso, which scikit-learn stops on. Needs alpha > 0.
    """
    l1, l2 = len(y) * lams * alpha, len(y) * lams * (1 - alpha)
    residuals = y - W @ X.T
    pull = np.abs(residuals @ X - l2[:, None] * W).max(axis=1)
    shrink = l1 / np.maximum(pull, l1)  # makes the residual a feasible dual point
    squares = np.vecdot(residuals, residuals) + l2 * np.vecdot(W, W)
    primal = squares / 2 + l1 * np.abs(W).sum(axis=1)
    dual = shrink * (residuals @ y) - shrink**2 * squares / 2
    return float((primal - dual).max() / (y @ y / 2))


@dataclass
class Reference:
    """A path on standardized data, and its minima: ours, once their gap proves them."""

    X: Array
    y: Array
    lams: Array
    alpha: float

    def __post_init__(self) -> None:
        fits, gap = self.ours()
        if not gap <= CLOSE / 10:
            raise RuntimeError(f"our path left a duality gap of {gap}")
        self.minima = self.objectives(fits)

    def ours(self) -> tuple[Array, float]:
        """Our fits, and their largest duality gap."""
        W, _ = elastic_net_path(*self.given)
        return W, duality_gap(self.X, self.y, W, self.lams, self.alpha)

    def objectives(self, fits: Array) -> Array:
        return objectives(self.X, self.y, fits, self.lams, self.alpha)

    @property
    def given(self) -> tuple[Array, Array, Array, float]:
        return self.X, self.y, self.lams, self.alpha

    def is_met_by(self, fits: Array) -> bool:
        return bool((self.objectives(fits) - self.minima).max() <= CLOSE)


class LogisticReference(Reference):
    """The same for two classes and 0 < alpha < 1. A fit starts with its intercept."""

    def ours(self) -> tuple[Array, float]:
        W, b = logistic_path(*self.given)
        fits = np.column_stack([b, W])
        p = expit(W @ self.X.T + b[:, None])
        pulls = (self.y - p) @ self.X / len(self.y)
        l1, l2 = self.lams * self.alpha, self.lams * (1 - self.alpha)
        beyond = soft_threshold(pulls, l1[:, None])
        duals = entropy(p).mean(axis=1) - np.vecdot(beyond, beyond) / (2 * l2)
        gaps = self.objectives(fits) - duals / entropy(self.y.mean())
        return fits, float(np.abs(gaps).max())

    def objectives(self, fits: Array) -> Array:
        b, W = fits[:, :1], fits[:, 1:]
        t = W @ self.X.T + b
        losses = np.mean(np.logaddexp(0, t) - self.y * t, axis=1)
        return (losses + penalties(W, self.lams, self.alpha)) / entropy(self.y.mean())


def entropy(p: Array) -> Array:
    """The mean log loss of calling an event of probability p at its true odds."""
    return entr(p) + entr(1 - p)


def loosest_tolerance(
    path: Callable[..., Array], tolerances: Iterable[float], paths: list[Reference]
) -> float:
    """The first of the tolerances at which a solver gets close on all these paths."""
    for tol in tolerances:
        paths = [it for it in paths if not it.is_met_by(path(*it.given, tol))]
        if not paths:
            return tol
    raise RuntimeError(f"no tolerance came within {CLOSE} of the minimum")
