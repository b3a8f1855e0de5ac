"""The gasoline spectra: what each mix keeps, split by split, and the bound."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from elastic_net import Array, Standardizer
from elastic_net_chapter.toolkit.findings import Findings, shown, table
from elastic_net_chapter.toolkit.fits import least_squares
from elastic_net_cv import ALPHAS

SPLITS = 40
HALVINGS = 15
CLOSE_UP = [1170, 1410]  # nm: the stretch that holds both bands


@dataclass(frozen=True)
class Fits:
    """One method on every split, a row for each."""

    signs: Array
    test_errors: Array
    cv_errors: Array

    @property
    def error(self) -> float:
        return float(np.median(self.test_errors))

    @property
    def kept(self) -> float:
        return float(np.median(np.count_nonzero(self.signs, axis=1)))

    @property
    def overlap(self) -> float:
        """Of the columns that either of two splits keeps, the share that both keep."""
        chosen = np.abs(self.signs)
        both = chosen @ chosen.T
        either = np.add.outer(both.diagonal(), both.diagonal()) - both
        return float(np.mean((both / either)[np.triu_indices(len(chosen), 1)]))

    @property
    def stability(self) -> float:
        """Nogueira's measure: 0 for random lists of any length, 1 for equal lists."""
        chosen = np.abs(self.signs)
        by_chance = chosen.mean() * (1 - chosen.mean())
        return float(1 - chosen.var(axis=0, ddof=1).mean() / by_chance)


def tuned_fits(alpha: float) -> Fits:
    signs, test_errors, cv_errors = [], [], []
    for train, test in map(shown.split, range(SPLITS)):
        fit = shown.tune(shown.spectra[train], shown.octane[train], alpha)
        misses = shown.spectra[test] @ fit.w + fit.b - shown.octane[test]
        signs.append(np.sign(fit.w))
        test_errors.append(np.mean(misses**2))
        cv_errors.append(fit.best.error)
    return Fits(np.array(signs), np.array(test_errors), np.array(cv_errors))


def least_squares_error(train: Array, test: Array) -> float:
    X = Standardizer(shown.spectra[train]).transform(shown.spectra)
    w, b = least_squares(X[train], shown.octane[train])
    return float(np.mean((X[test] @ w + b - shown.octane[test]) ** 2))


def stretches(signs: Array, sign: int) -> list[list[int]]:
    """Each unbroken run of that sign, as its row, its first nm and its last nm."""
    found = []
    for row, values in enumerate(signs):
        for value, run in groupby(range(len(values)), key=values.__getitem__):
            if value == sign:
                columns = list(run)
                found.append([row, shown.nm[columns[0]], shown.nm[columns[-1]]])
    return found


def band(fits: Fits, sign: int) -> list[int]:
    """The ends of the longest run that has that sign in nine splits of ten."""
    usual = np.mean(fits.signs == sign, axis=0) >= 0.9
    _, *ends = max(stretches(usual[None], 1), key=lambda run: run[2] - run[1])
    return ends


def frames(fits: dict[float, Fits], bands: dict[str, list[int]]) -> dict[str, Any]:
    mixes = [
        {
            "alpha": alpha,
            "kept": round(found.kept),
            "overlap": found.overlap,
            "error": found.error,
            "positive": stretches(found.signs, 1),
            "negative": stretches(found.signs, -1),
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


def many_splits() -> Findings:
    fits = {alpha: tuned_fits(alpha) for alpha in ALPHAS}
    net, half, lasso = fits[shown.net.alpha], fits[0.5], fits[1]
    plain = np.array([least_squares_error(*shown.split(k)) for k in range(SPLITS)])
    wins = [np.mean(found.test_errors < plain) for found in fits.values()]
    errors = [found.error for found in fits.values()]
    winners = np.argmin([found.cv_errors for found in fits.values()], axis=0)
    bands = {"negative": band(net, -1), "positive": band(net, 1)}
    in_bands = np.any([(a <= shown.nm) & (shown.nm <= b) for a, b in bands.values()], 0)
    train, test = shown.split(0)
    return Findings(
        numbers={
            "rows": len(shown.octane),
            "wavelengths": len(shown.nm),
            "train_rows": len(train),
            "test_rows": len(test),
            "splits": SPLITS,
            "alpha": shown.net.alpha,
            "fewest_wins": min(wins),
            "kept": {"net": round(net.kept)},
            "stability": {"net": net.stability, "lasso": lasso.stability},
            "band": {k: {"from": a, "to": b} for k, (a, b) in bands.items()},
        },
        claims={
            "neighbors_are_near_copies": np.median(shown.rho) > 0.99,
            "penalties_tie_on_spectra": max(errors) < 1.25 * min(errors),
            "penalty_beats_least_squares_on_spectra": min(wins) > 0.6
            and max(errors) < np.median(plain),
            "net_chooses_more_steadily": min(net.overlap, half.overlap)
            > lasso.overlap + 0.15,
            "steadiness_is_not_length": net.stability > lasso.stability + 0.15,
            "net_list_is_short": lasso.kept < net.kept < len(shown.nm) / 4,
            "only_net_keeps_more_than_rows": np.abs(lasso.signs).sum(axis=1).max()
            < len(train)
            < net.kept,
            "net_keeps_bands": all(b - a >= 16 for a, b in bands.values())
            and np.abs(lasso.signs[:, in_bands]).mean() < 0.25,
        },
        split_claims={"tuning_leans_to_ridge": np.bincount(winners).argmax() == 0},
        tables={"spectra_scores": scores(fits, float(np.median(plain)))},
        frames={"spectra": frames(fits, bands)},
    )


def overlap_of_halves(alpha: float, seed: int) -> float:
    """How far two fits agree when they have no gasoline in common."""
    order = np.random.default_rng(seed).permutation(len(shown.octane))
    first, second = (
        shown.tune(shown.spectra[rows], shown.octane[rows], alpha).w != 0
        for rows in np.array_split(order, 2)
    )
    return float(np.sum(first & second) / np.sum(first | second))


def separate_halves() -> Findings:
    overlap = {
        name: np.mean([overlap_of_halves(alpha, seed) for seed in range(HALVINGS)])
        for name, alpha in [("lasso", 1.0), ("net", shown.net.alpha)]
    }
    return Findings(
        numbers={"halves": overlap},
        claims={"steadier_on_separate_rows": overlap["net"] > 2 * overlap["lasso"]},
    )


def neighbors() -> Findings:
    fits = {"lasso": shown.lasso, "net": shown.net}
    weights = {name: fit.w * shown.to_standard for name, fit in fits.items()}
    gaps = {name: np.abs(np.diff(w)) for name, w in weights.items()}
    used = np.max(gaps["net"] / shown.bound)
    return Findings(
        numbers={
            "l2": shown.l2,
            "distance": 1 - np.median(shown.rho),
            "bound_used": used,
        },
        claims={
            "bound_holds": used <= 1,
            "lasso_breaks_bound": np.any(gaps["lasso"] > shown.bound),
            "net_weights_form_a_hill": gaps["net"].max() < gaps["lasso"].max() / 10,
            "l2_outweighs_neighbors": shown.l2 > 5 * (1 - np.median(shown.rho)),
        },
        frames={
            "neighbors": {
                "nm": shown.nm[shown.stretch],
                "weights": {name: w[shown.stretch] for name, w in weights.items()},
            }
        },
    )
