"""Cross-validation on a hundred patients, and on thousands of abalone."""

import numpy as np

from elastic_net import lambda_max
from elastic_net_chapter.toolkit.findings import Findings, agree, shown, table
from elastic_net_chapter.toolkit.fits import least_squares
from elastic_net_cv import elastic_net_cv
from elastic_net_path import elastic_net_path

abalone_names, shells, rings = shown.abalone_names, shown.shells, shown.rings
SHUFFLES = 10


def the_dip() -> Findings:
    cv, test = shown.cv_error, shown.test_error
    training = shown.path_errors(shown.train, shown.train)
    ends = min(cv[0], cv[-1])
    return Findings(
        numbers={
            "features": shown.X.shape[1],
            "train_rows": len(shown.train),
            "test_rows": len(shown.test),
            "alpha": shown.alpha,
        },
        claims={
            "training_error_wants_no_penalty": np.all(np.diff(training) <= 1e-6),
            "cv_has_a_dip": cv[shown.best] < 0.9 * ends,
            "cv_lands_near_best": test[shown.best] < 1.15 * test.min(),
        },
        frames={
            "dip": {
                "lams": shown.lams,
                "curves": {"training": training, "test": test, "cv": cv},
                "best": shown.best,
            }
        },
    )


def the_rule() -> Findings:
    X, target = shown.X[shown.train], shown.y[shown.train]
    tuned = elastic_net_cv(X, target, [shown.alpha], shown.folds, shown.lams)
    choices = {"best": tuned.best, "one_se": tuned.one_se}
    kept = {name: np.count_nonzero(choice.w) for name, choice in choices.items()}
    same_choices = [c.index[1] for c in choices.values()] == [shown.best, shown.one_se]
    test = shown.test_error
    return Findings(
        claims={
            "one_se_is_simpler": kept["one_se"] < kept["best"],
            "tuner_repeats_the_listing": same_choices
            and agree(tuned.errors[0] / shown.cv_error, 1, 1e-6),
        },
        split_claims={"one_se_costs_accuracy": test[shown.one_se] > test[shown.best]},
        frames={
            "one_se": {
                "lams": shown.lams,
                "errors": shown.cv_error,
                "standard_errors": shown.standard_error,
                "limit": shown.limit,
                "choices": {"best": shown.best, "one_se": shown.one_se},
            }
        },
    )


def both_knobs() -> Findings:
    X, target, tuned = shown.X[shown.train], shown.y[shown.train], shown.tuned
    limit = tuned.best.error + tuned.standard_errors[tuned.best.index]
    reshuffled = (
        elastic_net_cv(X, target, lams=shown.lams, seed=seed)
        for seed in range(SHUFFLES)
    )
    close_mixes = np.sum(tuned.errors.min(axis=1) <= limit)
    best_lams = shown.lams[tuned.errors.argmin(axis=1)]
    return Findings(
        claims={
            "most_mixes_tie": close_mixes > len(tuned.alphas) / 2,
            "valley_bends": best_lams[0] > 2 * best_lams[-1],
        },
        split_claims={
            "folds_move_the_mix": any(cv.alpha != tuned.alpha for cv in reshuffled)
        },
        frames={
            "surface": {
                "lams": shown.lams,
                "alphas": tuned.alphas,
                "errors": tuned.errors,
                "limit": limit,
                "best": [tuned.lam, tuned.alpha],
            }
        },
    )


def the_grid() -> Findings:
    scores = shown.search.cv_results_["mean_test_score"]
    errors = -scores.reshape(len(shown.strengths), len(shown.mixes))
    w, b = least_squares(shells[shown.seen], rings[shown.seen])
    plain = np.mean((rings[shown.unseen] - shells[shown.unseen] @ w - b) ** 2)
    winner = shown.winner.alpha, shown.winner.l1_ratio
    rows = [[lam, *row] for lam, row in zip(shown.strengths, errors, strict=True)]
    columns = {f"mix={mix}": ".2f" for mix in shown.mixes}
    return Findings(
        numbers={"least_squares_mse": plain},
        claims={
            "tuned_ties_least_squares": agree(shown.search_error / plain, 1, 0.01),
        },
        split_claims={
            "grid_falls_to_corner": np.all(np.diff(errors, axis=0) > 0)
            and np.ptp(errors[0]) < 0.02
            and winner == (min(shown.strengths), max(shown.mixes)),
        },
        tables={"grid": table(rows, lam="g", **columns)},
    )


def the_path() -> Findings:
    X, target = shown.scaled, rings[shown.seen]
    top = lambda_max(X, target, shown.alpha)
    lams = np.geomspace(shown.twenty[0], 3 * top, 120)
    W, _ = elastic_net_path(X, target, lams, shown.alpha)
    pair = [abalone_names.index("whole"), abalone_names.index("shucked")]
    sizes = np.abs(W)
    largest = np.argsort(sizes[0])[-2:]
    halved = sizes[np.searchsorted(lams, 0.1), pair] < sizes[0, pair] / 2
    return Findings(
        claims={
            "contrast_goes_first": set(largest) == set(pair) and halved.all(),
            "count_is_not_monotone": np.any(np.diff(shown.counts) > 0),
        },
        frames={
            "paths": {
                "names": abalone_names,
                "lams": lams,
                "weights": W,
                "counts": np.count_nonzero(W, axis=1),
                "top": top,
            }
        },
    )


def warm_starts() -> Findings:
    walked = shown.walker.alpha_, shown.walker.l1_ratio_
    searched = shown.winner.alpha, shown.winner.l1_ratio
    return Findings(split_claims={"library_cv_agrees": walked == searched})


def convergence() -> Findings:
    weights, errors = np.transpose(list(shown.ladder.values()))
    weight_moves = np.ptp(weights) / abs(weights[-1])
    score_moves = np.ptp(errors) / errors[-1]
    return Findings(
        claims={"weights_settle_after_score": weight_moves > 5 * score_moves}
    )


def run() -> Findings:
    patients = the_dip() | the_rule() | both_knobs()
    return patients | the_grid() | the_path() | warm_starts() | convergence()
