"""What the weights do on the way from ridge to the lasso."""

import numpy as np

from elastic_net_chapter.toolkit.findings import Findings, shown
from elastic_net_chapter.toolkit.fits import by_name, dropped

FITS = {"ridge": shown.ridge, "net": shown.net, "lasso": shown.lasso}
ridge, lasso = by_name(shown.names, shown.ridge), by_name(shown.names, shown.lasso)
WEAK = ["age", "s1", "s2", "s4"]


def film() -> Findings:
    frames = {"names": shown.names, "alphas": shown.alphas, "weights": shown.W}
    return Findings(
        numbers={"frames": len(shown.alphas), "lam": shown.lam},
        frames={"sweep": frames},
    )


def growth() -> Findings:
    largest = np.argsort(-np.abs(shown.ridge))[:3]
    steps = np.diff(np.abs(shown.W[:, largest]), axis=0)
    return Findings(
        numbers={"bmi": {"ridge": ridge["bmi"], "lasso": lasso["bmi"]}},
        claims={
            "large_weights_grow": np.all(steps > 0),
            "middle_has_no_zero": shown.net.all(),
        },
        frames={"side_by_side": {"names": shown.names, "fits": FITS}},
    )


def zeros() -> Findings:
    first = {name: mixes[0] for name, mixes in shown.zero_at.items()}
    leavers = dropped(shown.names, shown.lasso)
    paths = {name: shown.W[:, shown.names.index(name)] for name in WEAK}
    return Findings(
        claims={
            "s1_returns_flipped": ridge["s1"] > 0 > lasso["s1"] and "s1" in first,
            "age_s2_s4_leave_in_order": leavers == ["age", "s2", "s4"]
            and 0.5 < first["age"] < first["s2"] < first["s4"] == 1,
        },
        frames={"weak_weights": {"alphas": shown.alphas, "paths": paths}},
    )


def run() -> Findings:
    return film() | growth() | zeros()
