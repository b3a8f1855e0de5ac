"""What each of the nine mistakes costs."""

import numpy as np

from elastic_net_chapter.toolkit.findings import Findings, agree, shown
from elastic_net_chapter.toolkit.fits import least_squares
from elastic_net_path import elastic_net_path

abalone_names, shells, rings = shown.abalone_names, shown.shells, shown.rings
RIGHT = shown.errors["baseline"]
TRAIN, TEST = shown.train, shown.test


def error_of(predicted: np.ndarray | float) -> float:
    return float(np.mean((rings[TEST] - predicted) ** 2))


def is_constant_fit(name: str) -> bool:
    return agree(shown.errors[name], error_of(rings[TRAIN].mean()))


def retuned(X: np.ndarray) -> float:
    """The test error at the λ that five folds choose, with the columns as they are."""
    lams = np.geomspace(1, 1e-4, 30)

    def errors(fit: np.ndarray, held: np.ndarray) -> np.ndarray:
        W, b = elastic_net_path(X[fit], rings[fit], lams, 0.5)
        return np.mean((rings[held, None] - X[held] @ W.T - b) ** 2, axis=0)

    folds = np.array_split(TRAIN, 5)
    by_fold = [errors(np.setdiff1d(TRAIN, held), held) for held in folds]
    return float(errors(TRAIN, TEST)[np.mean(by_fold, axis=0).argmin()])


def unscaled() -> Findings:
    spreads = shells[TRAIN].std(axis=0)
    by_spread = np.argsort(spreads[:-3])  # the measurements, without sex
    narrow, widest = by_spread[:2], by_spread[-1]
    named = [abalone_names[j] for j in (*narrow, widest)]
    fits = {"raw": shown.raw_w * spreads, "standardized": shown.w}
    tuned = {"raw": retuned(shells), "standardized": retuned(shown.X)}
    damage = shown.errors["raw columns"] - RIGHT
    return Findings(
        numbers={"retuned": tuned},
        claims={
            "tuning_mends_most_of_raw": tuned["raw"] - tuned["standardized"]
            < damage / 4,
            "unscaled_drops_narrow_columns": named == ["height", "diameter", "whole"]
            and not shown.raw_w[narrow].any()
            and shown.w[narrow].all()
            and np.abs(shown.raw_w).argmax() == widest
            and shown.errors["raw columns"] > RIGHT,
        },
        frames={"unscaled": {"names": abalone_names, "fits": fits}},
    )


def too_strong() -> Findings:
    lams = np.geomspace(0.01, 30, 60)
    W, b = elastic_net_path(shown.X[TRAIN], rings[TRAIN], lams, 0.5)
    curve = [error_of(predicted) for predicted in W @ shown.X[TEST].T + b[:, None]]
    return Findings(
        claims={
            "too_strong_is_constant": shown.top < shown.strong
            and is_constant_fit("above λmax")
        },
        frames={"too_strong": {"lams": lams, "curve": curve, "top": shown.top}},
    )


def small_slips() -> Findings:
    """The intercept, the categories, the knobs and early scaling."""
    errors = shown.errors
    coded = [errors[name] for name in shown.codings]
    confused = errors["λ raised for speed"], errors["λ and α swapped"]
    return Findings(
        numbers={"intercept": shown.b},
        claims={
            "lost_intercept_is_worst": errors["X @ w"] > 5 * errors["above λmax"],
            "confused_knobs_cost": min(confused) > RIGHT,
            "leak_is_tiny": 0 < abs(errors["scale, then split"] / RIGHT - 1) < 0.01,
        },
        split_claims={
            "coding_order_matters": np.ptp(coded) > 0.01 * RIGHT,
            "one_hot_beats_every_order": min(coded) > RIGHT,
        },
    )


def chosen_early() -> Findings:
    (leaky, leaky_r2), (honest, honest_r2) = shown.noise_fits.values()
    return Findings(
        numbers={"noise_columns": shown.noise.shape[1]},
        claims={"chosen_noise_scores_well": leaky_r2 > 0.3 and honest_r2 < 0.05},
        frames={
            "chosen_early": {
                "actual": shown.target[shown.last],
                "predicted": {"leaky": leaky, "honest": honest},
            }
        },
    )


def wild_value() -> Findings:
    steered = shown.tuners["with that row"]
    by_fold = steered.fold_errors[:, 0]
    *others, wild = by_fold[np.argsort(by_fold[:, -1])]
    others_ask = steered.lams[0, np.sum(others, axis=0).argmin()]
    w, b = least_squares(shown.typed[TRAIN], rings[TRAIN])
    plain = error_of(shells[TEST] @ w + b)
    return Findings(
        numbers={"wild_least_squares": plain},
        claims={
            "wild_value_empties_the_model": not steered.w.any()
            and shown.errors["without it"] < RIGHT,
            "wild_value_spares_the_fit": plain < 1.1 * shown.errors["without it"],
            "one_fold_steers": others_ask < steered.lam / 10
            and np.ptp(wild) > np.ptp(np.sum(others, axis=0)),
            "wild_row_is_found": shown.wildest == 0,
        },
        frames={"wild_value": {"lams": steered.lams[0], "by_fold": by_fold}},
    )


def new_units() -> Findings:
    theirs, ours = np.transpose(list(shown.scores.values()))
    library = shown.library  # the last fit, in the largest units
    return Findings(
        claims={
            "units_break_library": theirs[-1] < theirs[0] / 4,
            "starved_tuner_is_on_edge": library.alpha_ == library.alphas_.min(),
            "units_leave_ours_alone": agree(ours, ours[0]),
        }
    )


def run() -> Findings:
    fitting = unscaled() | too_strong() | small_slips()
    return fitting | chosen_early() | wild_value() | new_units()
