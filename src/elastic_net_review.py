"""Second thoughts on a tuned model: its search, its score and its weights."""

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LinearRegression
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from elastic_net import Array, Standardizer
from elastic_net_cv import CrossValidation
from elastic_net_logistic import logistic_path
from elastic_net_parts.table.features import rows_text
from elastic_net_parts.table.report import listed
from elastic_net_path import elastic_net_path
from elastic_net_table import Prepared

TOO_GOOD = 0.999  # held-out R², or AUC


def search_remark(cv: CrossValidation) -> str:
    """Where the winner lies in the search. It says nothing of what was not tried."""
    tried = cv.lams[cv.best.index[0]]
    if not cv.w.any():
        return "A model with no features won: none helped at any penalty tried."
    if cv.lam == tried.max():
        return "The strongest penalty tried won; a stronger one might do better."
    if cv.lam == tried.min():
        return "The weakest penalty tried won; a weaker one might do as well or better."
    if cv.on_edge:
        return (
            "The best penalty is inside the range tried; a wider search might beat it."
        )
    return "The best penalty lies inside the range that was tried."


def shown_errors(errors: Array, data: Prepared | None) -> tuple[str, Array]:
    """The tuner's errors as they are shown, and what they are then called."""
    if data and data.classes:
        return "log loss", errors
    return "RMSE of the log" if data and data.log else "RMSE", np.sqrt(errors)


def choices(data: Prepared, cv: CrossValidation) -> pd.DataFrame:
    """The tuner's two answers, with their cross-validated errors."""
    both = cv.best, cv.one_se
    name, errors = shown_errors(np.array([choice.error for choice in both]), data)
    table = {
        "lam": [choice.lam for choice in both],
        "alpha": [choice.alpha for choice in both],
        name: errors,
        "features": [np.count_nonzero(choice.w) for choice in both],
    }
    return pd.DataFrame(table, ["best", "one SE"])


def held_out(data: Prepared, w: Array, b: float) -> tuple[Array, Array]:
    """The held-out targets and their predictions, in own units or as probabilities."""
    fitted = data.X_test @ w + b
    if data.log:
        return np.exp(data.y_test), np.exp(fitted)
    return data.y_test, expit(fitted) if data.classes else fitted


def usual_miss(actual: Array, predicted: Array) -> float:
    """The size of miss that nine in ten stay within."""
    return float(np.quantile(np.abs(actual - predicted), 0.9, method="inverted_cdf"))


def amount_scores(actual: Array, predicted: Array) -> dict[str, float]:
    misses = actual - predicted
    mse = np.mean(misses**2)
    r2 = 1 - mse / actual.var() if np.ptp(actual) else np.nan
    return {"RMSE": np.sqrt(mse), "MAE": np.abs(misses).mean(), "R²": r2}


def class_scores(actual: Array, predicted: Array) -> dict[str, float]:
    auc = roc_auc_score(actual, predicted) if np.ptp(actual) else np.nan
    return {"log loss": log_loss(actual, predicted, labels=[0, 1]), "AUC": auc}


def scores(data: Prepared, cv: CrossValidation) -> pd.DataFrame:
    """How the tuner's two answers, and plainer ones, do on the held-out rows."""
    X, y = data.X_train, data.y_train
    actual, best = held_out(data, cv.w, cv.b)
    _, one_se = held_out(data, cv.one_se.w, cv.one_se.b)
    predictions = {"elastic net, best": best, "elastic net, one SE": one_se}
    if data.classes:
        predictions["the base rate"] = np.full(len(actual), y.mean())
    else:
        plain = make_pipeline(StandardScaler(), LinearRegression()).fit(X, y)
        fitted = plain.predict(data.X_test)
        mean = np.exp(y).mean() if data.log else y.mean()
        predictions["least squares"] = np.exp(fitted) if data.log else fitted
        predictions["the training mean"] = np.full(len(actual), mean)
    score = class_scores if data.classes else amount_scores
    with np.errstate(
        over="ignore"
    ):  # least squares can miss by more than a float holds
        rows = {name: score(actual, found) for name, found in predictions.items()}
    return pd.DataFrame(rows).T


def score_remarks(data: Prepared, w: Array, b: float) -> list[str]:
    """What makes a model's held-out score less than it seems, if anything."""
    actual, predicted = held_out(data, w, b)
    squares = (actual - predicted) ** 2
    if data.classes:
        quality = class_scores(actual, predicted)["AUC"]
    else:
        quality = amount_scores(actual, predicted)["R²"]
    remarks = []
    if quality > TOO_GOOD:
        sizes = np.abs(w) * data.X_train.std(axis=0)
        leading = [j for j in np.argsort(-sizes) if sizes[j] > sizes.max() / 20]
        remarks.append(
            "The fit is almost perfect, which real data seldom allows. It rests on "
            f"{listed([repr(data.names[j]) for j in leading])}. Is each known in "
            "advance, or is the target computed from them?"
        )
    elif not data.classes and len(squares) >= 10 and squares.max() > squares.sum() / 2:
        worst = squares.argmax()
        remarks.append(
            f"Row {data.test_rows[worst] + 1} alone makes "
            f"{squares[worst] / squares.sum():.0%} of the squared error: its target is "
            f"{actual[worst]:.6g}, predicted as {predicted[worst]:.6g}. Check it."
        )
    if data.usable.target.is_positive and (below := np.sum(predicted < 0)):
        remarks.append(
            f"The target is always positive, but is predicted below zero in "
            f"{rows_text(below)}. Try log=True."
        )
    if len(squares) < 20:
        remarks.append(f"With {len(squares)} rows held out, these scores are rough.")
    elif data.classes and (rarer := min(actual.sum(), len(actual) - actual.sum())) < 10:
        remarks.append(
            f"With {rarer:.0f} of one class held out, these scores are rough."
        )
    return remarks


def refitted_weights(data: Prepared, cv: CrossValidation, rows: Array) -> Array:
    """The weights at the tuner's choice, on these rows and the scale it was made on."""
    X, y = data.X_train[rows], data.y_train[rows]
    X = Standardizer(X).transform(X)
    if not np.ptp(y):
        return np.zeros(X.shape[1])
    if data.classes:
        return logistic_path(X, y, [cv.lam], cv.alpha)[0][0]
    return elastic_net_path(X, y / y.std(), [cv.lam], cv.alpha)[0][0]


def sign_shares(data: Prepared, cv: CrossValidation, draws: int = 50) -> pd.DataFrame:
    """How often each weight is positive or negative, over resampled training rows.

    Groups are drawn whole. The steadiest features come first.
    """
    rng = np.random.default_rng(0)
    rows = np.arange(len(data.y_train))
    groups = pd.factorize(rows if data.groups is None else data.groups)[0]
    count, signs = groups.max() + 1, []
    for _ in range(draws):
        copies = np.bincount(rng.integers(count, size=count), minlength=count)
        drawn = np.repeat(rows, copies[groups])
        signs.append(np.sign(refitted_weights(data, cv, drawn)))
    positive = 100 * np.mean(np.array(signs) > 0, axis=0)
    negative = 100 * np.mean(np.array(signs) < 0, axis=0)
    sizes = np.abs(cv.w) * data.X_train.std(axis=0)
    order = np.lexsort([-sizes, -np.maximum(positive, negative)])
    shares = {"% positive": positive, "% negative": negative}
    return pd.DataFrame(shares, data.names).iloc[order]
