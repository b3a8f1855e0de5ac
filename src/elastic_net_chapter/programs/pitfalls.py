"""Ten mistakes, each really made and then mended."""

import numpy as np

from elastic_net_chapter.programs.shared import (
    abalone_names,
    one_hot,
    raw,
    rings,
    shells,
    sizes,
    y,
)

# isort: split
# region: baseline
from elastic_net import Standardizer, coordinate_descent

order = np.random.RandomState(42).permutation(len(rings))
test, train = np.split(order, [int(np.ceil(len(rings) / 5))])
errors: dict[str, float] = {}


def report(name: str, predicted: np.ndarray) -> None:
    errors[name] = np.mean((rings[test] - predicted) ** 2)
    print(f"{name:20} test MSE {errors[name]:7.3f}")


def fit_predict(
    table: np.ndarray,
    lam: float = 0.1,
    alpha: float = 0.5,
) -> np.ndarray:
    """Scale and fit on the training rows; predict the test rows."""
    X = Standardizer(table[train]).transform(table)
    w, b = coordinate_descent(X[train], rings[train], lam, alpha)
    return X[test] @ w + b


report("baseline", fit_predict(shells))
# endregion

# region: unscaled
raw_w, raw_b = coordinate_descent(shells[train], rings[train], 0.1, 0.5)
report("raw columns", shells[test] @ raw_w + raw_b)

X = Standardizer(shells[train]).transform(shells)
w, b = coordinate_descent(X[train], rings[train], 0.1, 0.5)
report("standardized", X[test] @ w + b)
# endregion

# region: too_strong
from elastic_net import lambda_max

top = lambda_max(X[train], rings[train], alpha=0.5)
print(f"lambda_max is {top:.2f}")

strong = 5.0
report("above lambda_max", fit_predict(shells, lam=strong))
report("well below it", fit_predict(shells, lam=0.1))
# endregion

# region: lost_intercept
report("X @ w", X[test] @ w)
report("X @ w + b", X[test] @ w + b)
# endregion

# region: coded_sex
codings = {
    "M < F < I": [1, 2, 0],  # the codes of F, I and M
    "F < I < M": [0, 1, 2],
    "F < M < I": [0, 2, 1],
}
for name, codes in codings.items():
    coded = np.column_stack([sizes, one_hot @ codes])
    report(name, fit_predict(coded))
report("one-hot", fit_predict(shells))
# endregion

# region: wrong_knobs
report("lam raised for speed", fit_predict(shells, 1.0, 0.5))
report("knobs swapped", fit_predict(shells, 0.5, 0.1))
report("as intended", fit_predict(shells, 0.1, 0.5))
# endregion

# region: scaled_early
early = Standardizer(shells).transform(shells)
v, c = coordinate_descent(early[train], rings[train], 0.1, 0.5)
report("scale, then split", early[test] @ v + c)
report("split, then scale", fit_predict(shells))
# endregion

# region: chosen_early
from elastic_net import r2_score

rng = np.random.default_rng(0)
noise, target = rng.normal(size=(120, 5000)), rng.normal(size=120)
every = np.arange(120)
first, last = every[:80], every[80:]  # to train on, and to test

noise_fits = {}
for name, rows in [("all rows", every), ("training rows", first)]:
    agreement = np.abs(target[rows] @ noise[rows])
    chosen = noise[:, np.argsort(agreement)[-50:]]  # the best fifty
    v, c = coordinate_descent(chosen[first], target[first], 0.1, 0.1)
    r2 = r2_score(chosen[last], target[last], v, c)
    noise_fits[name] = chosen[last] @ v + c, r2
    print(f"chosen on {name:14} test R^2 {r2:5.2f}")
# endregion

# region: p_values
from math import erfc, sqrt

from elastic_net_path import elastic_net_path


def p_values(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Least squares' usual test of each weight, for many rows."""
    X, y = X - X.mean(axis=0), y - y.mean()
    inverse = np.linalg.inv(X.T @ X)
    w = inverse @ X.T @ y
    spare_rows = len(y) - len(w) - 1
    noise_variance = np.sum((y - X @ w) ** 2) / spare_rows
    standard_errors = np.sqrt(noise_variance * np.diag(inverse))
    t_values = np.abs(w) / standard_errors
    return np.array([erfc(t / sqrt(2)) for t in t_values])  # both tails


real, outcome = Standardizer(raw).transform(raw), y / y.std()
rng = np.random.default_rng(1)
patients = rng.permutation(len(y))
plans = {  # the rows that choose, and the rows that test
    "same rows": (patients, patients),
    "other half": (patients[::2], patients[1::2]),
}
lams = np.array([0.09])  # about what cross-validation picks
added, level = 90, 0.05

noise_p: dict[str, list[float]] = {name: [] for name in plans}
for name, (choose, judge) in plans.items():
    for _ in range(100):
        wide = np.hstack([real, rng.normal(size=(len(y), added))])
        W = elastic_net_path(wide[choose], outcome[choose], lams, 0.5)[0]
        kept = np.flatnonzero(W[0])
        p = p_values(wide[judge][:, kept], outcome[judge])
        noise_p[name].extend(p[kept >= real.shape[1]])
    fooled = np.mean(np.array(noise_p[name]) < level)
    print(f"{name:10}  {fooled:5.1%} of kept noise has p < {level}")
# endregion

# region: wild_value
from elastic_net_cv import elastic_net_cv

typed = shells.copy()
shell = abalone_names.index("shell")
typed[train[0], shell] *= 1000  # the decimal point is lost

z = Standardizer(typed[train]).transform(typed[train])
wildest = np.abs(z).max(axis=1).argmax()
print(f"wildest value: {np.abs(z).max():.0f} SD from the mean")
sound = np.delete(train, wildest)

tuners = {}
for name, rows in [("with that row", train), ("without it", sound)]:
    cv = elastic_net_cv(typed[rows], rings[rows], [0.5], n_lams=30)
    report(name, shells[test] @ cv.w + cv.b)
    tuners[name] = cv
# endregion

# region: new_units
from sklearn.linear_model import ElasticNetCV

Z = Standardizer(raw).transform(raw)
scores = {}
print("factor  ElasticNetCV  elastic_net_cv")
for factor in [1, 30, 1000]:
    library = ElasticNetCV().fit(Z, factor * y)
    ours = elastic_net_cv(Z, factor * y, [0.5])
    their_r2 = library.score(Z, factor * y)
    our_r2 = r2_score(Z, factor * y, ours.w, ours.b)
    scores[factor] = their_r2, our_r2
    print(f"{factor:6}  {their_r2:12.2f}  {our_r2:14.2f}")
# endregion
