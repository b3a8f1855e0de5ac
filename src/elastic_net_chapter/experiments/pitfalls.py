"""What each of the ten mistakes costs."""

import numpy as np

from elastic_net_chapter.toolkit.findings import Findings, agree, shown
from elastic_net_chapter.toolkit.fits import tuned_as_given
from elastic_net_cv import CrossValidation, elastic_net_cv

abalone_names, shells, rings = shown.abalone_names, shown.shells, shown.rings
RIGHT = shown.errors["baseline"]
TRAIN, TEST = shown.train, shown.test


def error_of(predicted: np.ndarray | float) -> float:
    return float(np.mean((rings[TEST] - predicted) ** 2))


def is_constant_fit(name: str) -> bool:
    return agree(shown.errors[name], error_of(rings[TRAIN].mean()))


def unscaled() -> Findings:
    spreads = shells[TRAIN].std(axis=0)
    by_spread = np.argsort(spreads[:-3])  # the measurements, without sex
    narrow, widest = by_spread[:2], by_spread[-1]
    named = [abalone_names[j] for j in (*narrow, widest)]
    fits = {"raw": shown.raw_w * spreads, "standardized": shown.w}
    lams = np.geomspace(1, 1e-4, 30)
    tuned_raw, tuned_standardized = (
        tuned_as_given(X, rings, TRAIN, TEST, lams, 0.5) for X in (shells, shown.X)
    )
    damage = shown.errors["raw columns"] - RIGHT
    return Findings(
        claims={
            "tuning_mends_most_of_raw": tuned_raw - tuned_standardized < damage / 4,
            "unscaled_drops_narrow_columns": named == ["height", "diameter", "whole"]
            and not shown.raw_w[narrow].any()
            and shown.w[narrow].all()
            and np.abs(shown.raw_w).argmax() == widest
            and shown.errors["raw columns"] > RIGHT,
        },
        frames={"unscaled": {"names": abalone_names, "fits": fits}},
    )


def small_slips() -> Findings:
    """The strength, the intercept, the categories, the knobs and early scaling."""
    errors = shown.errors
    coded = [errors[name] for name in shown.codings]
    confused = errors["lam raised for speed"], errors["knobs swapped"]
    return Findings(
        claims={
            "too_strong_is_constant": shown.top < shown.strong
            and is_constant_fit("above lambda_max"),
            "lost_intercept_is_worst": errors["X @ w"] > 5 * errors["above lambda_max"],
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


def p_values() -> Findings:
    same, split = map(np.array, shown.noise_p.values())
    edges = np.arange(0, 1 + shown.level / 2, shown.level)
    shares = {
        name: np.histogram(p, edges)[0] / len(p)
        for name, p in [("same", same), ("split", split)]
    }
    return Findings(
        numbers={"p": {"added": shown.added, "level": shown.level}},
        claims={
            "selection_fakes_significance": 0.28 < shares["same"][0] < 0.4,
            "splitting_mends_p_values": agree(shares["split"], shown.level, 0.025),
        },
        frames={"p_values": {"edges": edges, "shares": shares}},
    )


def goes_last() -> str:
    """The feature with the strongest signal, whose weight is the last to reach zero."""
    signals = shown.X[TRAIN].T @ rings[TRAIN]
    return abalone_names[np.abs(signals).argmax()]


def same_slip_in(column: str) -> CrossValidation:
    """The tuner's answer when the listing's decimal point is lost in another column."""
    typed = shells[TRAIN]
    typed[0, abalone_names.index(column)] *= 1000
    return elastic_net_cv(typed, rings[TRAIN], [0.5], n_lams=30)


def wild_value() -> Findings:
    steered = shown.tuners["with that row"]
    by_fold = steered.fold_errors[:, 0]
    *others, wild = by_fold[np.argsort(by_fold[:, -1])]
    others_ask = steered.lams[0, np.sum(others, axis=0).argmin()]
    spared = same_slip_in("length")
    spared_error = error_of(shells[TEST] @ spared.w + spared.b)
    return Findings(
        claims={
            "wild_value_empties_the_model": not steered.w.any()
            and shown.errors["without it"] < RIGHT,
            "wild_length_does_little": spared_error < 1.15 * shown.errors["without it"],
            "shell_goes_last": goes_last() == "shell",
            "one_fold_steers": others_ask < steered.lam / 10
            and np.ptp(wild) > np.ptp(np.sum(others, axis=0)),
            "wild_row_is_found": shown.wildest == 0,
        },
        frames={"wild_value": {"lams": steered.lams[0], "by_fold": by_fold}},
    )


def new_units() -> Findings:
    theirs, ours = np.transpose(list(shown.scores.values()))
    return Findings(
        claims={
            "units_break_library": theirs[-1] < theirs[0] / 4,
            "units_leave_ours_alone": agree(ours, ours[0]),
        }
    )


def run() -> Findings:
    fitting = unscaled() | small_slips()
    return fitting | chosen_early() | p_values() | wild_value() | new_units()
