"""The gasoline spectra: what each mix keeps, split by split, and the bound."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from elastic_net import Array, Standardizer
from elastic_net_chapter.experiments.grouping_measures import (
    gap_left,
    overlap,
    stability,
    widened,
)
from elastic_net_chapter.toolkit.findings import Findings, agree, shown, table
from elastic_net_chapter.toolkit.fits import (
    exact_fit,
    least_squares,
    noise_gain,
    standardize,
)
from elastic_net_cv import ALPHAS

SPLITS = 40
REACH = 3  # neighbors on either side of each wavelength that the lasso picks
CLOSE_UP = [1170, 1410]  # nm: the stretch that holds both bands


@dataclass(frozen=True)
class Fits:
    """One method on every split, a row for each."""

    signs: Array
    test_errors: Array

    @property
    def error(self) -> float:
        return float(np.median(self.test_errors))

    @property
    def kept(self) -> float:
        return float(np.median(np.count_nonzero(self.signs, axis=1)))

    @property
    def overlap(self) -> float:
        return overlap(self.signs != 0)


def tuned_fits(alpha: float) -> Fits:
    signs, test_errors = [], []
    for train, test in map(shown.split, range(SPLITS)):
        fit = shown.tune(shown.spectra[train], shown.octane[train], alpha)
        misses = shown.spectra[test] @ fit.w + fit.b - shown.octane[test]
        signs.append(np.sign(fit.w))
        test_errors.append(np.mean(misses**2))
    return Fits(np.array(signs), np.array(test_errors))


def least_squares_error(train: Array, test: Array) -> float:
    X = Standardizer(shown.spectra[train]).transform(shown.spectra)
    w, b = least_squares(X[train], shown.octane[train])
    return float(np.mean((X[test] @ w + b - shown.octane[test]) ** 2))


def stretches(signs: Array, sign: int, nm: Array) -> list[list[int]]:
    """Each unbroken run of that sign, as its row, its first nm and its last nm."""
    found = []
    for row, values in enumerate(signs):
        for value, run in groupby(range(len(values)), key=values.__getitem__):
            if value == sign:
                columns = list(run)
                found.append([row, nm[columns[0]], nm[columns[-1]]])
    return found


def band(fits: Fits, sign: int) -> list[int]:
    """The ends of the longest run that has that sign in nine splits of ten."""
    usual = np.mean(fits.signs == sign, axis=0) >= 0.9
    runs = stretches(usual[None], 1, shown.nm)
    _, *ends = max(runs, key=lambda run: run[2] - run[1])
    return ends


def frames(fits: dict[float, Fits], bands: dict[str, list[int]]) -> dict[str, Any]:
    mixes = [
        {
            "alpha": alpha,
            "kept": round(found.kept),
            "overlap": found.overlap,
            "error": found.error,
            "positive": stretches(found.signs, 1, shown.nm),
            "negative": stretches(found.signs, -1, shown.nm),
        }
        for alpha, found in fits.items()
    ]
    return {
        "nm": shown.nm,
        "spectra": shown.spectra.round(3),  # finer than a pixel, and half the bytes
        "splits": SPLITS,
        "mixes": mixes,
        "start": list(fits).index(shown.net.alpha),
        "bands": bands,
        "close_up": CLOSE_UP,
    }


def scores(fits: dict[float, Fits], plain_error: float) -> dict[str, Any]:
    everything = len(shown.nm)
    rows: list[list[Any]] = [
        ["least_squares", "none", plain_error, everything, "none"],
        ["ridge", 0.0, fits[0].error, fits[0].kept, "none"],
    ]
    for name, alpha in [("net", shown.net.alpha), ("net", 0.5), ("lasso", 1)]:
        found = fits[alpha]
        rows.append([name, alpha, found.error, found.kept, found.overlap])
    return table(
        rows, method="label", alpha="g", test_mse=".3f", kept=".0f", overlap=".0%"
    )


def steadiness(net: Fits, lasso: Fits) -> Findings:
    picks = lasso.signs != 0
    lists = {"net": net.signs != 0, "lasso": picks, "widened": widened(picks, REACH)}
    score = {name: stability(kept) for name, kept in lists.items()}
    return Findings(
        numbers={"stability": score, "reach": REACH},
        claims={
            "steadiness_is_not_length": score["net"] > score["lasso"] + 0.15,
            "widened_lasso_is_as_steady": agree(score["widened"], score["net"], 0.08),
        },
    )


def smallest_exact_fit(errors: Array) -> Findings:
    """Why least squares survives on the spectra, given its test errors there."""
    splits = map(shown.split, range(SPLITS))
    gain = np.median([noise_gain(shown.spectra, *rows) for rows in splits])
    X = standardize(shown.spectra)
    smallest, _ = least_squares(X, shown.octane)
    faint_ridge, _ = exact_fit(X, shown.octane, 1e-9, alpha=0)
    unexplained = np.median(errors) / shown.octane.var()
    return Findings(
        claims={
            "smallest_fit_is_faint_ridge": agree(smallest, faint_ridge, 1e-5),
            "spectra_magnify_little_noise": gain < 4 and unexplained < 0.05,
        },
    )


def many_splits() -> Findings:
    fits = {alpha: tuned_fits(alpha) for alpha in ALPHAS}
    net, half, lasso = fits[shown.net.alpha], fits[0.5], fits[1]
    plain = np.array([least_squares_error(*shown.split(k)) for k in range(SPLITS)])
    wins = [np.mean(found.test_errors < plain) for found in fits.values()]
    errors = [found.error for found in fits.values()]
    bands = {"negative": band(net, -1), "positive": band(net, 1)}
    in_bands = np.any([(a <= shown.nm) & (shown.nm <= b) for a, b in bands.values()], 0)
    train, test = shown.split(0)
    comparison = Findings(
        numbers={
            "rows": len(shown.octane),
            "wavelengths": len(shown.nm),
            "train_rows": len(train),
            "test_rows": len(test),
            "splits": SPLITS,
            "alpha": shown.net.alpha,
        },
        claims={
            "neighbors_are_near_copies": np.median(shown.rho) > 0.99,
            "penalties_tie_on_spectra": max(errors) < 1.25 * min(errors),
            "penalty_beats_least_squares_on_spectra": min(wins) > 0.5
            and max(errors) < np.median(plain),
            "net_chooses_more_steadily": min(net.overlap, half.overlap)
            > lasso.overlap + 0.15,
            "net_list_is_short": lasso.kept < net.kept < len(shown.nm) / 4,
            "only_net_keeps_more_than_rows": np.abs(lasso.signs).sum(axis=1).max()
            < len(train)
            < net.kept,
            "net_keeps_bands": all(b - a >= 16 for a, b in bands.values())
            and np.abs(lasso.signs[:, in_bands]).mean() < 0.25,
        },
        tables={"spectra_scores": scores(fits, float(np.median(plain)))},
        frames={"spectra": frames(fits, bands)},
    )
    return comparison | steadiness(net, lasso) | smallest_exact_fit(plain)


def gap_formula_holds() -> bool:
    """Fit each pair of neighbors in the first band alone, with and without penalty."""
    X, y = standardize(shown.spectra), shown.octane / shown.octane.std()
    matches = []
    for j in np.flatnonzero(shown.stretch):
        pair = X[:, j : j + 2]
        plain, _ = least_squares(pair, y)
        net, _ = exact_fit(pair, y, shown.net.lam, shown.net.alpha)
        if net[0] * net[1] > 0:
            expected = gap_left(shown.rho[j], shown.l2) * np.diff(plain)
            matches.append(agree(np.diff(net), expected))
    return len(matches) > 0 and all(matches)


def neighbors() -> Findings:
    fits = {"lasso": shown.lasso, "net": shown.net}
    weights = {name: fit.w * shown.to_standard for name, fit in fits.items()}
    gaps = {name: np.abs(np.diff(w)) for name, w in weights.items()}
    left = gap_left(np.median(shown.rho), shown.l2)
    return Findings(
        numbers={"gap_left": left},
        claims={
            "gap_formula_holds": gap_formula_holds(),
            "bound_holds": np.all(gaps["net"] <= shown.bound),
            "lasso_breaks_bound": np.any(gaps["lasso"] > shown.bound),
            "net_weights_form_a_hill": gaps["net"].max() < gaps["lasso"].max() / 10,
            "l2_outweighs_neighbors": left < 1 / 6,
        },
        frames={
            "neighbors": {
                "nm": shown.nm[shown.stretch],
                "weights": {name: w[shown.stretch] for name, w in weights.items()},
            }
        },
    )
