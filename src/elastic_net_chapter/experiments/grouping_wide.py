"""More features than rows, in a simulation where the truth is known."""

from dataclasses import dataclass

import numpy as np

from elastic_net import Array, Standardizer
from elastic_net_chapter.toolkit.findings import Findings, shown, table
from elastic_net_chapter.toolkit.fits import ALPHA, least_squares

RUNS = 25
MIXES = {"ridge": 0.0, "net": ALPHA, "lasso": 1.0}
# Each row of the table opens with a method and its mix.
ROWS: dict[str, tuple[str, float | str]] = {
    "least_squares": ("least_squares", "none"),
    **{name: (name, alpha) for name, alpha in MIXES.items()},
    "tuned": ("any", "tuned"),
}


@dataclass(frozen=True)
class Trial:
    errors: dict[str, float]  # mean squared distance from the truth, on fresh rows
    weights: dict[str, Array]


def one_run(true_w: Array, seed: int) -> Trial:
    X, y, fresh = shown.trial(true_w, seed)
    scale = Standardizer(X).transform
    w, b = least_squares(scale(X), y)
    predicted = {"least_squares": scale(fresh) @ w + b}
    fits = {name: shown.tune(X, y, alpha) for name, alpha in MIXES.items()}
    # Every mix saw the same folds, so this is what tuning all three at once picks.
    fits["tuned"] = min(fits.values(), key=lambda fit: fit.best.error)
    predicted |= {name: fresh @ fit.w + fit.b for name, fit in fits.items()}
    truth = fresh @ true_w
    errors = {name: np.mean((guess - truth) ** 2) for name, guess in predicted.items()}
    return Trial(errors, {name: fit.w for name, fit in fits.items()})


def errors_by_method(runs: list[Trial]) -> dict[str, Array]:
    return {name: np.array([run.errors[name] for run in runs]) for name in ROWS}


def what_is_kept(runs: list[Trial]) -> Findings:
    """The median numbers of true and of noise features, when the groups share."""
    is_true, kept = shown.shared != 0, {}
    for name in ("net", "lasso"):
        chosen = np.array([run.weights[name] != 0 for run in runs])
        kept[name] = {
            "true": np.median(chosen[:, is_true].sum(axis=1)),
            "noise": np.median(chosen[:, ~is_true].sum(axis=1)),
        }
    noisy = [counts["noise"] > counts["true"] / 2 for counts in kept.values()]
    return Findings({"kept_in_wide": kept}, {"lists_hold_much_noise": all(noisy)})


def contest(shared: dict[str, Array], lone: dict[str, Array]) -> Findings:
    medians = [{name: np.median(e) for name, e in t.items()} for t in (shared, lone)]
    net_wins = int(np.sum(shared["net"] < shared["lasso"]))
    lasso_wins = int(np.sum(lone["lasso"] < lone["net"]))
    rows, columns = shown.X.shape
    return Findings(
        numbers={
            "wide": {
                "rows": rows,
                "columns": columns,
                "noise": np.sum(shown.shared == 0),
                "runs": RUNS,
                "net_wins": net_wins,
                "lasso_wins": lasso_wins,
            }
        },
        claims={
            "net_wins_when_groups_share": net_wins > 0.7 * RUNS
            and medians[0]["net"] < medians[0]["lasso"],
            "lasso_wins_when_one_matters": lasso_wins > 0.7 * RUNS
            and medians[1]["net"] > 1.5 * medians[1]["lasso"],
            "tuned_mix_follows_the_truth": all(
                m["tuned"] < 1.2 * min(m["net"], m["lasso"]) for m in medians
            ),
            "ridge_drowns_in_noise": all(
                m["ridge"] > 2 * max(m["net"], m["lasso"])
                and m["ridge"] > 0.9 * m["least_squares"]
                for m in medians
            ),
        },
        tables={
            "truths": table(
                ([*ROWS[name], medians[0][name], medians[1][name]] for name in ROWS),
                method="label",
                alpha="g",
                shared=".0f",
                lone=".0f",
            )
        },
    )


def known_truths() -> Findings:
    shared = [one_run(shown.shared, seed) for seed in range(RUNS)]
    lone = [one_run(shown.lone, seed) for seed in range(RUNS)]
    errors = contest(errors_by_method(shared), errors_by_method(lone))
    return errors | what_is_kept(shared)
