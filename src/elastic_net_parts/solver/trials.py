"""One fold of cross-validation: fits to its training rows, scored on the others."""

from typing import Protocol

import numpy as np

from elastic_net import Array
from elastic_net_parts.solver.classes import as_classes, mean_log_loss
from elastic_net_parts.solver.newton_path import solve_classes
from elastic_net_parts.solver.problem import Problem
from elastic_net_parts.solver.quadratic import Quadratic
from elastic_net_parts.solver.scaling import as_gram, as_wide
from elastic_net_parts.solver.together import solve_path
from elastic_net_parts.solver.walk import FEW_COLUMNS


class Trial(Protocol):
    """What the tuner asks of a fold. Its scales come from the training rows alone."""

    mixes_share_work: bool  # if so, `fits` takes the paths of several mixes at once

    def fits(self, L1: Array, L2: Array, start: Array | None) -> Array:
        """A row for each pair of strengths. `start` is the first row, if known."""

    def error(self, V: Array) -> Array:
        """Each fit's error on the held-out rows."""

    def slack(self, V: Array) -> Array:
        """How far each fit's training error would fall with no penalty at all."""


class SquaredTrial:
    """A fold whose error is the mean squared error, in y's units."""

    def __init__(self, X: Array, y: Array, train: Array, test: Array) -> None:
        d = X.shape[1]
        # So many fits share G that it pays even with somewhat more columns than rows.
        prepare = as_gram if d <= 2 * len(train) else as_wide
        self.problem: Problem
        self.problem, mean, scale = prepare(X[train], y[train])
        self.mixes_share_work = d <= min(FEW_COLUMNS, 2 * len(train))
        held_out = (np.column_stack([X[test], y[test]]) - mean) / scale
        if len(test) > 2 * (d + 1):  # fewer rows with the same sums of squares
            held_out = np.asarray(np.linalg.qr(held_out, mode="r"))
        self.X, self.y = held_out[:, :-1], held_out[:, -1]
        self.y_variance, self.tested = scale[-1] ** 2, len(test)

    def fits(self, L1: Array, L2: Array, start: Array | None) -> Array:
        return solve_path(self.problem, L1, L2, np.ones(self.X.shape[1]), start)

    def error(self, V: Array) -> Array:
        residuals = self.y - V @ self.X.T
        return np.vecdot(residuals, residuals) / self.tested * self.y_variance

    def slack(self, V: Array) -> Array:
        return self.problem.slack(V) * self.y_variance


class LogisticTrial:
    """A fold whose error is the mean log loss. Each fit ends with its intercept."""

    mixes_share_work = False

    def __init__(self, X: Array, y: Array, train: Array, test: Array) -> None:
        self.classes, mean, scale = as_classes(X[train], y[train])
        held_out = np.column_stack([(X[test] - mean) / scale, np.ones(len(test))])
        self.to_margins = held_out.T * (2 * y[test] - 1)

    def fits(self, L1: Array, L2: Array, start: Array | None) -> Array:
        return solve_classes(self.classes, L1, L2, np.ones(len(self.classes.c)), start)

    def error(self, V: Array) -> Array:
        return mean_log_loss(V @ self.to_margins)

    def slack(self, V: Array) -> Array:
        return np.array([self.slack_of(fit[:-1], fit[-1]) for fit in V])

    def slack_of(self, v: Array, b: float) -> float:
        """What one unpenalized Newton step would gain, and at most the whole loss."""
        point = self.classes.at(v, b)
        loss = float(mean_log_loss(point.margins))
        if len(v) >= len(point.margins):  # so many columns can separate the classes
            return loss
        no_penalty = np.zeros(len(v))
        model = Quadratic(self.classes, point, no_penalty, no_penalty)
        start = v[model.columns]
        problem = model.aimed(start, model.pull(point))
        return min(loss, model.curvature * problem.slack(start[None])[0] / 2)
