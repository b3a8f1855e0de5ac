"""Every method on the voices, tuned alike, and scored on people that it never saw."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np

from elastic_net import Array, Standardizer
from elastic_net_chapter.toolkit.findings import Findings, shown, table
from elastic_net_cv import stratified_folds
from elastic_net_logistic import logistic_cv, logistic_path

# In each round everyone is tested once, so that no lucky test set can move the means.
ROUNDS, QUARTERS = 3, 4
MIXES = [("ridge", 0.0), ("net", 0.1), ("net", 0.5), ("lasso", 1.0)]
WEAK_LAM = 1e-6  # no penalty has no fit, so ridge at this strength stands in for it
GROUPS = 7  # of equal size, in the calibration plot


@dataclass(frozen=True)
class HeldOut:
    """One method's scores for the test people of every split, and their diagnoses."""

    t: Array
    y: Array
    kept: float

    @property
    def loss(self) -> float:
        return np.mean(np.logaddexp(0, self.t) - self.y * self.t)

    @property
    def accuracy(self) -> float:
        return np.mean((self.t > 0) == self.y)

    @property
    def false_alarms(self) -> float:
        """The share of the controls that it calls ill."""
        return np.mean(self.t[self.y == 0] > 0)

    def calibration(self) -> dict[str, Array]:
        """People grouped by their probability: its mean, and the share who are ill."""
        p = np.exp(-np.logaddexp(0, -self.t))
        groups = np.array_split(self.t.argsort(), GROUPS)
        return {
            "said": np.array([p[group].mean() for group in groups]),
            "found": np.array([self.y[group].mean() for group in groups]),
        }

    @property
    def miscalibration(self) -> float:
        groups = self.calibration()
        return np.abs(groups["said"] - groups["found"]).mean()


def every_fit(X: Array, y: Array) -> dict[Any, tuple[Array, float]]:
    """The two baselines, and then each mix under its α."""
    W, b = logistic_path(X, y, np.array([WEAK_LAM]), alpha=0)
    fits: dict[Any, tuple[Array, float]] = {
        "base": (np.zeros(X.shape[1]), np.log(y.mean() / (1 - y.mean()))),
        "weak": (W[0], b[0]),
    }
    for _, alpha in MIXES:
        tuned = logistic_cv(X, y, alphas=[alpha], n_lams=shown.fit.lams.shape[1])
        fits[alpha] = tuned.w, tuned.b
    return fits


def held_out(splits: list[tuple[Array, Array]]) -> dict[Any, HeldOut]:
    scores, kept = defaultdict(list), defaultdict(list)
    for train, test in splits:
        X = Standardizer(shown.raw[train]).transform(shown.raw)
        for method, (w, b) in every_fit(X[train], shown.y[train]).items():
            scores[method].append(X[test] @ w + b)
            kept[method].append(np.count_nonzero(w))
    y = np.concatenate([shown.y[test] for _, test in splits])
    return {
        method: HeldOut(np.concatenate(scores[method]), y, np.median(kept[method]))
        for method in scores
    }


def scores_table(found: dict[Any, HeldOut]) -> dict[str, Any]:
    def scores(method: HeldOut) -> list[float]:
        return [method.loss, method.accuracy, method.kept]

    rows = [[name, "none", *scores(found[name])] for name in ("base", "weak")]
    rows += [[name, alpha, *scores(found[alpha])] for name, alpha in MIXES]
    return table(
        rows, method="label", alpha="g", log_loss=".2f", accuracy=".0%", kept=".0f"
    )


def contest() -> Findings:
    rounds = [stratified_folds(shown.y, QUARTERS, seed) for seed in range(ROUNDS)]
    splits = [split for quarters in rounds for split in quarters]
    found = held_out(splits)
    base, weak = found["base"], found["weak"]
    ridge, net, lasso = found[0], found[shown.fit.alpha], found[1]
    tuned = [found[alpha] for _, alpha in MIXES]
    nets = [found[alpha] for name, alpha in MIXES if name == "net"]
    return Findings(
        numbers={
            "splits": len(splits),
            "weak_lam": WEAK_LAM,
            "alpha": shown.fit.alpha,
            "base_accuracy": base.accuracy,
        },
        claims={
            "accuracy_hides_overconfidence": weak.accuracy > base.accuracy
            and weak.loss > 1.5 * base.loss,
            "penalty_calibrates": net.miscalibration < weak.miscalibration / 2,
            "every_mix_beats_the_base_rate": all(
                method.loss < 0.85 * base.loss for method in tuned
            ),
            "net_matches_ridge_on_voices": all(
                abs(method.loss / ridge.loss - 1) < 0.06 for method in nets
            ),
            "voice_list_is_short": net.kept < ridge.kept / 10,
            "lasso_is_shorter_on_voices": lasso.kept < net.kept
            and lasso.loss < 1.06 * net.loss,
            "half_the_controls_are_called_ill": 0.4 < net.false_alarms < 0.65,
        },
        tables={"voices": scores_table(found)},
        frames={"calibration": {"weak": weak.calibration(), "net": net.calibration()}},
    )
