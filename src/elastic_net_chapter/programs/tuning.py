"""Choosing λ and α: first where it matters, then where the answer is no penalty."""

import numpy as np

from elastic_net import Standardizer
from elastic_net_chapter.programs.shared import (
    X,
    abalone_names,
    rings,
    shells,
    test,
    train,
    y,
)

# isort: split
# region: cross_validate
from elastic_net_path import elastic_net_path

lams = np.geomspace(10, 0.01, 31)  # strongest first
alpha = 0.5


def path_errors(fit: np.ndarray, held: np.ndarray) -> np.ndarray:
    """Fit on some rows at every lam, and score on others."""
    scale, sd = Standardizer(X[fit]).transform, y[fit].std()
    W, b = elastic_net_path(scale(X[fit]), y[fit] / sd, lams, alpha)
    predicted = sd * (scale(X[held]) @ W.T + b)
    return np.mean((y[held, None] - predicted) ** 2, axis=0)


# The rows are already shuffled, so deal them out like cards.
rows = np.arange(len(train))
folds = [(rows[rows % 5 != k], rows[rows % 5 == k]) for k in range(5)]
by_fold = [path_errors(train[fit], train[held]) for fit, held in folds]
cv_error = np.mean(by_fold, axis=0)

best = cv_error.argmin()
print(f"best lam {lams[best]:.2f}, CV error {cv_error[best]:.0f}")
# endregion

# region: one_se_rule
standard_error = np.std(by_fold, axis=0, ddof=1) / np.sqrt(5)
limit = cv_error[best] + standard_error[best]
one_se = np.flatnonzero(cv_error <= limit)[0]  # the largest such λ

test_error = path_errors(train, test)
for rule, i in [("best", best), ("one SE", one_se)]:
    print(f"{rule:6}  lam {lams[i]:.2f}  test MSE {test_error[i]:.0f}")
# endregion

# region: both_knobs
from elastic_net_cv import elastic_net_cv

tuned = elastic_net_cv(X[train], y[train], folds=folds, lams=lams)
for mix, errors in zip(tuned.alphas, tuned.errors, strict=True):
    lam = lams[errors.argmin()]
    print(f"alpha {mix:.1f}  best lam {lam:.2f}  CV error {errors.min():.0f}")
# endregion

# region: shell_rows
shuffled = np.random.RandomState(42).permutation(len(rings))
fifth = int(np.ceil(len(rings) / 5))
unseen, seen = shuffled[:fifth], shuffled[fifth:]  # test, training
scale = Standardizer(shells[seen]).transform
scaled = scale(shells[seen])
# endregion

# region: grid_search
from sklearn.linear_model import ElasticNet
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

strengths = [0.001, 0.01, 0.1, 0.5, 1.0]
mixes = [0.1, 0.3, 0.5, 0.7, 0.9]
# Converge fully, so that only the settings differ.
tight = {"tol": 1e-10, "max_iter": 100_000, "precompute": True}
five = KFold(5, shuffle=True, random_state=0)

search = GridSearchCV(
    make_pipeline(StandardScaler(), ElasticNet(**tight)),
    # A step of the pipeline, two underscores, and its setting.
    {"elasticnet__alpha": strengths, "elasticnet__l1_ratio": mixes},
    scoring="neg_mean_squared_error",  # minus the MSE
    cv=five,
).fit(shells[seen], rings[seen])

winner = search.best_estimator_[-1]
search_error = -search.score(shells[unseen], rings[unseen])
print(f"lam {winner.alpha}  alpha {winner.l1_ratio}")
print(f"test MSE {search_error:.2f}")
# endregion

# region: count_features
twenty = np.geomspace(0.001, 1, 20)
W, _ = elastic_net_path(scaled, rings[seen], twenty, alpha)
counts = np.count_nonzero(W, axis=1)
print(*counts)
# endregion

# region: library_cv
from sklearn.linear_model import ElasticNetCV

walker = ElasticNetCV(alphas=strengths, l1_ratio=mixes, cv=five)
walker.set_params(**tight)
walker.fit(scaled, rings[seen])
print(f"lam {walker.alpha_}  alpha {walker.l1_ratio_}")
# endregion

# region: tolerances
whole = abalone_names.index("whole")
ladder = {}
for tol in [1e-2, 1e-4, 1e-6, 1e-8]:
    model = ElasticNet(winner.alpha, l1_ratio=winner.l1_ratio)
    model.set_params(tol=tol, max_iter=100_000)
    model.fit(scaled, rings[seen])
    misses = rings[unseen] - model.predict(scale(shells[unseen]))
    weight, mse = model.coef_[whole], np.mean(misses**2)
    ladder[tol] = weight, mse
    print(f"tol {tol:.0e}  whole {weight:.3f}  MSE {mse:.3f}")
# endregion
