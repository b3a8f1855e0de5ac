"""Runs that test the derivation: the corner, the update, λ_max and the scale."""

import numpy as np

from elastic_net import (
    Array,
    Standardizer,
    coordinate_descent,
    kkt_violation,
    lambda_max,
    soft_threshold,
)
from elastic_net_chapter.experiments import mathematics_geometry
from elastic_net_chapter.toolkit.findings import Findings, agree, shown
from elastic_net_chapter.toolkit.fits import METHODS, diabetes, least_squares

STEP, STEPS, SHOWN_STEPS = 0.2, 1000, 60
lam, alpha = shown.lam, shown.alpha
raw, y = shown.table[:, :-1], shown.table[:, -1]
X = Standardizer(raw).transform(raw)


def gradient_steps() -> Array:
    """The lasso's weights after each plain gradient step."""
    w = np.zeros(X.shape[1])
    history = []
    for _ in range(STEPS):
        residual = y - y.mean() - X @ w
        slope = lam * np.sign(w) - X.T @ residual / len(y)
        w = w - STEP * slope
        history.append(w)
    return np.array(history)


def coordinate_sweeps() -> Array:
    """The lasso's weights after each sweep of coordinate descent."""
    updates: list[Array] = []
    coordinate_descent(X, y, lam, 1, watch=lambda j, z, w: updates.append(w))
    d = X.shape[1]
    return np.array(updates[d - 1 :: d])


def corner() -> Findings:
    steps, sweeps = gradient_steps(), coordinate_sweeps()
    age = diabetes().names.index("age")
    return Findings(
        numbers={"gradient_steps": STEPS, "lasso_zeros": np.sum(sweeps[-1] == 0)},
        claims={"gradient_never_lands": steps.all() and sweeps[-1, age] == 0},
        frames={
            "corner": {
                "gradient": steps[:SHOWN_STEPS, age],
                "coordinate": sweeps[:SHOWN_STEPS, age],
            }
        },
    )


def update() -> Findings:
    z = np.linspace(-3, 3, 13)
    curves = {
        method: soft_threshold(z, lam * mix) / (1 + lam * (1 - mix))
        for method, mix in METHODS.items()
    }
    w, b = coordinate_descent(raw, y, lam, alpha)
    unpenalized, _ = coordinate_descent(raw, y, 0, alpha)
    plain, _ = least_squares(raw, y)
    return Findings(
        claims={
            "curvature_serves_any_scale": kkt_violation(raw, y, w, b, lam, alpha)
            < 1e-9,
            "curvature_needs_no_penalty": agree(unpenalized, plain, 1e-7),
        },
        frames={"threshold": {"z": z, **curves}},
    )


def strongest() -> Findings:
    top = lambda_max(X, y, alpha)
    at_top, _ = coordinate_descent(X, y, top, alpha)
    just_below, _ = coordinate_descent(X, y, 0.999 * top, alpha)
    return Findings(
        claims={"lambda_max_is_sharp": not at_top.any() and just_below.any()},
    )


def scale() -> Findings:
    w, _ = coordinate_descent(X, y, lam, alpha)
    converted, _ = coordinate_descent(X, y / shown.s, shown.new_lam, shown.new_alpha)
    return Findings(
        numbers={"lam": lam},
        claims={
            "scale_converts": agree(shown.s * converted, w),
            "raw_setting_is_nearly_ridge": shown.new_alpha < 0.02,
        },
    )


def run() -> Findings:
    return mathematics_geometry.run() | corner() | update() | strongest() | scale()
