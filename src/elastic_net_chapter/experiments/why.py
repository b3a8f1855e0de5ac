"""Overfitting on diabetes with squares and products, and what a penalty trades."""

from typing import Any

import numpy as np

from elastic_net import Array, Standardizer
from elastic_net_chapter.toolkit.findings import Findings, shown, table
from elastic_net_chapter.toolkit.fits import noise_gain
from elastic_net_cv import elastic_net_cv

SPLITS = 40
MIXES = {"ridge": 0.0, "net": 0.5, "lasso": 1.0}
ROWS = [80, 100, 125, 150, 200, 250, 300, 350]
STEPS = np.outer([1e-4, 1e-3, 0.01, 0.1], [1, 1.5, 2, 3, 5, 7])
LAMS = np.append(STEPS, [1, 1.5, 2]).round(6)
DOTS = 50  # training patients in the widget's scatter, and as many test patients
FEATURES = {"expanded": shown.features, "original": shown.Z}


def split(features: Array, rows: int, seed: int) -> tuple[Array, Any, Any]:
    """The features scaled by the training rows, those rows, and the test rows."""
    order = np.random.default_rng(seed).permutation(len(features))
    train, test = order[:rows], order[rows:]
    return Standardizer(features[train]).transform(features), train, test


def mse(predicted: Any, rows: Any) -> Any:
    """The error on these rows of one set of predictions, or of each of several."""
    return ((shown.y - predicted) ** 2)[..., rows].mean(axis=-1)


def one_split() -> Findings:
    guess = shown.y[shown.train].mean()
    plain = shown.least_squares(shown.X, shown.y, shown.train)
    fits = np.vstack([plain, shown.fits])
    seen, unseen = mse(fits, shown.train), mse(fits, shown.test)
    return Findings(
        numbers={
            "features": shown.X.shape[1],
            "original": shown.Z.shape[1],
            "rows": len(shown.train),
            "alpha": MIXES["net"],
        },
        claims={
            "least_squares_overfits": seen[0] < mse(guess, shown.train) / 2
            and unseen[0] > mse(guess, shown.test),
            "penalty_raises_training_error": all(np.diff(seen) > 0),
            "test_error_dips": 0 < unseen.argmin() < len(unseen) - 1,
        },
    )


def tuned_errors(seed: int) -> dict[str, float]:
    """Each method's test error on one split, with λ chosen from its training rows."""
    X, train, test = split(shown.features, len(shown.train), seed)
    y, original = shown.y, X[:, : shown.Z.shape[1]]
    predictions = {
        "least_squares": shown.least_squares(X, y, train),
        "mean": y[train].mean(),
    }
    for method, alpha in MIXES.items():
        fit = elastic_net_cv(X[train], y[train], alphas=[alpha], n_lams=30)
        predictions[method] = X @ fit.w + fit.b
    predictions["original"] = shown.least_squares(original, y, train)
    return {method: mse(predicted, test) for method, predicted in predictions.items()}


def many_splits() -> Findings:
    runs = [tuned_errors(seed) for seed in range(SPLITS)]
    errors = {method: np.array([run[method] for run in runs]) for method in runs[0]}
    median = {method: np.median(errors[method]) for method in errors}
    penalized = np.array([median[method] for method in MIXES])
    splits = [split(shown.features, len(shown.train), seed) for seed in range(SPLITS)]
    gain = np.median([noise_gain(*rows) for rows in splits])
    noise_share = shown.noise_sd**2 / shown.y.var()
    return Findings(
        numbers={"splits": SPLITS},
        claims={
            "least_squares_loses_to_the_mean": median["least_squares"]
            > 2 * median["mean"],
            "diabetes_magnifies_much_noise": gain > 4 and 0.45 < noise_share < 0.55,
            "penalty_mends_overfitting": all(penalized < 0.7 * median["mean"]),
            "penalty_nears_the_short_list": all(
                abs(median[method] / median["original"] - 1) < 0.06
                for method in ("net", "lasso")
            ),
        },
        tables={"mended": table(median.items(), method="label", median_mse=".0f")},
    )


def every_fit(X: Array, y: Array, train: Any, lams: Array) -> Array:
    """Predictions by least squares, and then at each λ."""
    plain = shown.least_squares(X, y, train)
    return np.vstack([plain, shown.elastic_net(X, y, train, lams)])


def widget_frame(features: Array, rows: int) -> dict[str, Any]:
    """Median errors over the splits, and the first split's predictions for a few."""
    splits = [split(features, rows, seed) for seed in range(SPLITS)]
    fits = [every_fit(X, shown.y, train, LAMS) for X, train, _ in splits]
    errors = [
        (mse(fit, train), mse(fit, test))
        for fit, (_, train, test) in zip(fits, splits, strict=True)
    ]
    seen, unseen = np.median(errors, axis=0)
    guesses = [mse(shown.y[train].mean(), test) for _, train, test in splits]
    return {
        "train": seen,
        "test": unseen,
        "mean": np.median(guesses),
        "best": int(unseen.argmin()),
        "predicted": {
            "train": fits[0][:, shown.order[:DOTS]].round().astype(int),
            "test": fits[0][:, shown.order[-DOTS:]].round().astype(int),
        },
    }


def gain_split_by_split(features: Array, rows: int) -> float:
    """The best λ's median gain over least squares, each split against itself.

    The widget's two medians can differ by a few percent from chance alone.
    """
    splits = [split(features, rows, seed) for seed in range(SPLITS)]
    errors = np.array(
        [mse(every_fit(X, shown.y, train, LAMS), test) for X, train, test in splits]
    )
    return np.median(1 - errors / errors[:, :1], axis=0).max()


def more_rows() -> Findings:
    frames = {
        name: [widget_frame(features, rows) for rows in ROWS]
        for name, features in FEATURES.items()
    }
    gains = [1 - frame["test"].min() / frame["test"][0] for frame in frames["expanded"]]
    start = ROWS.index(len(shown.train))
    few, many = gains[start], gains[-1]
    widget = {
        "lams": np.append(0, LAMS),
        "rows": ROWS,
        "start": start,
        "columns": {name: features.shape[1] for name, features in FEATURES.items()},
        "actual": {
            "train": shown.y[shown.order[:DOTS]],
            "test": shown.y[shown.order[-DOTS:]],
        },
        "frames": frames,
    }
    return Findings(
        numbers={"most_rows": ROWS[-1], "gain": {"few": few, "many": many}},
        claims={
            "gain_fades_with_rows": 0 < many < few / 3,
            "gain_vanishes": gain_split_by_split(shown.Z, ROWS[-1]) < 0.02,
        },
        frames={"overfit": widget},
    )


def spread_of_refits() -> Findings:
    """What the listing's studies predict for a few test patients, low to high."""
    ranked = shown.test[shown.truth[shown.test].argsort()]
    least, most = np.quantile(shown.truth[ranked], [0.02, 0.98])
    wanted = np.linspace(least, most, 12)
    patients = ranked[np.searchsorted(shown.truth[ranked], wanted)]
    panels = {}
    for name, k in {"weak": 0, "right": 2, "strong": 3}.items():
        refits = shown.refits[:, k, patients]
        low, high = np.quantile(refits, [0.05, 0.95], axis=0)
        mean = refits.mean(axis=0)
        panels[name] = {"lam": shown.lams[k], "low": low, "high": high, "mean": mean}
    frame = {"truth": shown.truth[patients], "panels": panels}
    return Findings(numbers={"studies": len(shown.studies)}, frames={"refits": frame})


def degrees_of_freedom(refits: Array) -> float:
    """How far the fitted values follow their own rows' noise, summed over the rows."""
    fitted, noise = refits[:, shown.train], shown.noise[:, shown.train]
    together = (fitted - fitted.mean(axis=0)) * noise
    return together.sum() / (len(refits) - 1) / shown.noise_sd**2


def tradeoff() -> Findings:
    lams = LAMS[shown.lams.min() <= LAMS]
    refits = [every_fit(shown.X, study, shown.train, lams) for study in shown.studies]
    plain, *penalized = np.swapaxes(refits, 0, 1)
    plain_bias2, plain_variance = shown.bias_and_variance(plain)
    bias2, variance = np.transpose([shown.bias_and_variance(p) for p in penalized])
    best = int(np.argmin(bias2 + variance))
    freedom = degrees_of_freedom(penalized[best])
    parameters = shown.X.shape[1] + 1
    # With finitely many studies, squared bias is known to about this much.
    sampling_floor = plain_variance / len(refits)
    return Findings(
        numbers={
            "plain_variance": plain_variance,
            "best": {
                "lam": lams[best],
                "bias_and_variance": bias2[best] + variance[best],
                "freedom": freedom,
            },
            "parameters": parameters,
        },
        claims={
            "least_squares_is_unbiased": abs(plain_bias2) < 4 * sampling_floor,
            "variance_falls_and_bias_rises": all(np.diff(variance[:-2]) < 0)
            and all(np.diff(bias2[best - 2 : -2]) > 0),
            "little_bias_buys_much_variance": 10 * bias2[best]
            < plain_variance - variance[best],
            "penalty_cuts_freedom": freedom < parameters / 2
            and abs(degrees_of_freedom(plain) / parameters - 1) < 0.05,
        },
        frames={
            "tradeoff": {
                "lams": lams,
                "noise": shown.noise_sd**2,
                "bias2": bias2,
                "variance": variance,
                "best": best,
            }
        },
    )


def run() -> Findings:
    return one_split() | many_splits() | more_rows() | spread_of_refits() | tradeoff()
