"""Abalone: thousands of rows, and nothing for a penalty to mend."""

import numpy as np

from elastic_net_chapter.programs.shared import abalone_names, rings, shells

# isort: split
# region: heights
height = shells[:, abalone_names.index("height")]
print("lowest: ", np.sort(height)[:3])
print("highest:", np.sort(height)[-3:])
# endregion

# region: split_shells
from elastic_net import Standardizer

order = np.random.RandomState(42).permutation(len(rings))
test, train = np.split(order, [int(np.ceil(len(rings) / 5))])
scale = Standardizer(shells[train]).transform
X, y = scale(shells[train]), rings[train]
print(len(train), "to train on,", len(test), "to test")
# endregion

# region: four_fits
from elastic_net import coordinate_descent
from elastic_net_cv import elastic_net_cv

lam, alpha = 0.1, 0.5
w, b = coordinate_descent(X, y, lam, alpha)
tuned = elastic_net_cv(X, y, n_lams=30)
# rcond lets it see that the one-hot columns are dependent.
plain = np.linalg.lstsq(X, y - y.mean(), rcond=1e-10)[0]

fits = {
    "always the mean": (np.zeros(len(w)), y.mean()),
    "elastic net, guessed": (w, b),
    "elastic net, tuned": (tuned.w, tuned.b),
    "least squares": (plain, y.mean()),
}
errors = {}
for name, (weights, intercept) in fits.items():
    predicted = scale(shells[test]) @ weights + intercept
    errors[name] = np.mean((rings[test] - predicted) ** 2)
    print(f"{name:21} test MSE {errors[name]:5.2f}")
# endregion

# region: weak_pattern
from elastic_net import r2_score

rng = np.random.default_rng(0)
studies, rows, columns, true_r2 = 30, 1000, 20, 0.03


def draw(n: int) -> tuple[np.ndarray, np.ndarray]:
    """Correlated features, and a target that is mostly noise."""
    X = rng.normal(size=(n, columns)) + rng.normal(size=(n, 1))
    pattern = X[:, :5].sum(axis=1)  # five of them matter
    pattern *= np.sqrt(true_r2) / pattern.std()
    return X, pattern + np.sqrt(1 - true_r2) * rng.normal(size=n)


fresh = draw(50_000)
plain_r2, net_r2 = [], []
for _ in range(studies):
    features, target = draw(rows)
    with_intercept = np.column_stack([features, np.ones(rows)])
    v = np.linalg.lstsq(with_intercept, target)[0]
    plain_r2.append(r2_score(*fresh, v[:-1], v[-1]))
    cv = elastic_net_cv(features, target, [0.5], n_lams=30)
    net_r2.append(r2_score(*fresh, cv.w, cv.b))

print(f"least squares: mean test R^2 {np.mean(plain_r2):.3f}")
print(f"elastic net:   mean test R^2 {np.mean(net_r2):.3f}")
# endregion
