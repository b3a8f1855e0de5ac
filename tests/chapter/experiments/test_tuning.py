"""The tuning page against values computed independently, with scikit-learn."""

import json
from itertools import groupby

import numpy as np
import pytest
from sklearn.compose import TransformedTargetRegressor
from sklearn.datasets import load_diabetes
from sklearn.linear_model import ElasticNet
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler, scale


@pytest.mark.parametrize("index", [10, 16, 25])
def test_the_dip_is_what_scikit_learn_finds(runs, index):
    frame = json.loads(runs["tuning"].frames["dip"])
    raw, y = load_diabetes(return_X_y=True, scaled=False)
    products = PolynomialFeatures(include_bias=False).fit(raw)
    X = products.transform(scale(raw))[:, products.get_feature_names_out() != "x1^2"]
    train = np.random.default_rng(0).permutation(len(y))[:100]
    net = ElasticNet(frame["lams"][index], l1_ratio=0.5, tol=1e-10, max_iter=100_000)
    model = TransformedTargetRegressor(
        make_pipeline(StandardScaler(), net), transformer=StandardScaler()
    )
    folds = PredefinedSplit(np.arange(100) % 5)
    scores = cross_val_score(
        model, X[train], y[train], cv=folds, scoring="neg_mean_squared_error"
    )
    assert frame["curves"]["cv"][index] == pytest.approx(-scores.mean(), rel=1e-3)


def test_both_tuners_pick_abalones_corner(runs, findings):
    printed = runs["tuning"].printed
    assert printed["grid_search"] == "lam 0.001  alpha 0.9\ntest MSE 4.89\n"
    assert printed["library_cv"] == "lam 0.001  alpha 0.9\n"
    assert round(findings["numbers"]["tuning"]["least_squares_mse"], 2) == 4.89


def test_the_count_of_features_also_rises(runs):
    counts = [int(count) for count in runs["tuning"].printed["count_features"].split()]
    assert [count for count, _ in groupby(counts)] == [8, 9, 8, 7, 6, 5, 6]


def test_the_path_ends_at_the_marked_lambda_max(runs):
    frame = json.loads(runs["tuning"].frames["paths"])
    assert round(frame["top"], 2) == 4.02
    is_past = np.greater(frame["lams"], frame["top"])
    np.testing.assert_array_equal(np.equal(frame["counts"], 0), is_past)


def test_only_the_listings_about_scikit_learn_need_it(runs):
    assert set(runs["tuning"].needs) == {"grid_search", "library_cv", "tolerances"}
