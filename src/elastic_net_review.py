"""Second thoughts on a tuned model: its search, its score and its weights."""

import numpy as np
import pandas as pd

from elastic_net import Array, Standardizer
from elastic_net_cv import CrossValidation
from elastic_net_parts.table.report import listed
from elastic_net_path import elastic_net_path
from elastic_net_table import Prepared

TOO_GOOD = 0.999  # held-out R²


def search_remark(cv: CrossValidation) -> str:
    """Where the winner lies in the search, and what that means."""
    tried = cv.lams[cv.best.index[0]]
    if cv.lam == tried.max() or not cv.w.any():
        return "The strongest λ won, so no feature clearly helps."
    if cv.lam == tried.min():
        return "The weakest λ won, so these rows need little or no penalty."
    return "The best λ lies inside the range that was tried."


def score_remarks(data: Prepared, w: Array, b: float) -> list[str]:
    """What makes a model's held-out score less than it seems, if anything."""
    predicted = data.X_test @ w + b
    squares = (data.y_test - predicted) ** 2
    remarks = []
    if squares.mean() < (1 - TOO_GOOD) * data.y_test.var():
        sizes = np.abs(w) * data.X_train.std(axis=0)
        leading = [j for j in np.argsort(-sizes) if sizes[j] > sizes.max() / 20]
        remarks.append(
            "The fit is almost perfect, which real data seldom allows. It rests on "
            f"{listed([repr(data.names[j]) for j in leading])}. Is each known in "
            "advance, or is the target computed from them?"
        )
    elif len(squares) >= 10 and squares.max() > squares.sum() / 2:
        worst = squares.argmax()
        remarks.append(
            f"Row {data.test_rows[worst] + 1} alone makes "
            f"{squares[worst] / squares.sum():.0%} of the squared error: its target is "
            f"{data.y_test[worst]:.6g}, predicted as {predicted[worst]:.6g}. Check it."
        )
    if len(squares) < 20:
        remarks.append(f"With {len(squares)} rows held out, these scores are rough.")
    return remarks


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
        both = np.column_stack([data.X_train[drawn], data.y_train[drawn]])
        both = Standardizer(both).transform(both)  # the scale that λ was chosen on
        W, _ = elastic_net_path(both[:, :-1], both[:, -1], [cv.lam], cv.alpha)
        signs.append(np.sign(W[0]))
    positive = 100 * np.mean(np.array(signs) > 0, axis=0)
    negative = 100 * np.mean(np.array(signs) < 0, axis=0)
    sizes = np.abs(cv.w) * data.X_train.std(axis=0)
    order = np.lexsort([-sizes, -np.maximum(positive, negative)])
    shares = {"% positive": positive, "% negative": negative}
    return pd.DataFrame(shares, data.names).iloc[order]
