import pickle
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import load_diabetes
from sklearn.linear_model import ElasticNet
from sklearn.metrics import r2_score as library_r2

import elastic_net
from elastic_net import (
    Standardizer,
    coordinate_descent,
    elastic_net_objective,
    kkt_violation,
    lambda_max,
    predict,
    r2_score,
    soft_threshold,
)

RAW, Y = load_diabetes(scaled=False, return_X_y=True)
X = Standardizer(RAW).transform(RAW)


@st.composite
def problems(draw):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    n, d = draw(st.integers(12, 40)), draw(st.integers(1, 6))
    X = rng.normal(size=(n, d)) * 10.0 ** rng.integers(-3, 4, d) + rng.normal(size=d)
    y = X @ (rng.normal(size=d) / X.std(axis=0)) + rng.normal(size=n)
    lam = draw(st.sampled_from([0, 1e-3, 0.1, 1, 30]))
    return X, y, lam, draw(st.sampled_from([0, 0.05, 0.5, 0.95, 1]))


@pytest.mark.parametrize("features", [X, RAW], ids=["standardized", "raw"])
@pytest.mark.parametrize("lam, alpha", [(1, 0.5), (1, 1), (0.01, 0.9), (10, 0.1)])
def test_matches_scikit_learn(features, lam, alpha):
    w, b = coordinate_descent(features, Y, lam, alpha)
    model = ElasticNet(alpha=lam, l1_ratio=alpha, tol=1e-14, max_iter=10**5)
    model.fit(features, Y)
    assert_allclose(w, model.coef_, atol=1e-9, rtol=0)
    assert b == pytest.approx(model.intercept_, rel=1e-9)


@pytest.mark.parametrize("lam, alpha", [(0, 0), (0, 1), (0.01, 0), (5, 0)])
def test_matches_the_closed_forms(lam, alpha):
    exact = np.linalg.solve(X.T @ X / len(Y) + lam * np.eye(10), X.T @ Y / len(Y))
    assert_allclose(coordinate_descent(X, Y, lam, alpha)[0], exact, atol=1e-9, rtol=0)


@given(problems())
def test_no_nearby_point_is_better(problem):
    X, y, lam, alpha = problem
    w, b = coordinate_descent(X, y, lam, alpha)
    assert kkt_violation(X, y, w, b, lam, alpha) < 1e-11
    best = elastic_net_objective(X, y, w, b, lam, alpha)
    for step in np.random.default_rng(0).normal(size=(10, len(w) + 1)) * 1e-3:
        moved = w + step[1:] / X.std(axis=0), b + step[0]
        assert elastic_net_objective(X, y, *moved, lam, alpha) > best


@given(problems())
def test_every_update_lowers_the_objective(problem):
    X, y, lam, alpha = problem
    trace = [np.zeros(X.shape[1])]
    coordinate_descent(X, y, lam, alpha, watch=lambda j, z, w: trace.append(w))
    values = [
        elastic_net_objective(X, y, w, np.mean(y - X @ w), lam, alpha)
        for w in trace[:30]
    ]
    assert np.all(np.diff(values) <= 1e-9 * values[0])


def test_a_column_near_a_billion_changes_only_the_intercept():
    far = RAW + np.eye(10)[0] * 1e9
    w, b = coordinate_descent(far, Y, 1, 0.5)
    assert_allclose(w, coordinate_descent(RAW, Y, 1, 0.5)[0], atol=1e-9)
    assert kkt_violation(far, Y, w, b, 1, 0.5) < 1e-11


def test_a_huge_column_does_not_hide_the_others():
    units = np.r_[1e9, np.ones(9)]
    w, _ = coordinate_descent(X * units, Y, 0, 0.5)
    assert_allclose(w * units, np.linalg.lstsq(X, Y)[0], atol=1e-8)


def test_a_tiny_target_is_solved_as_well_as_any():
    w, _ = coordinate_descent(X, Y * 1e-12, 1e-12, 1)
    assert_allclose(w * 1e12, coordinate_descent(X, Y, 1, 1)[0], atol=1e-9)


@pytest.mark.parametrize("lam", [0, 1])
def test_a_constant_column_gets_no_weight(lam):
    w, _ = coordinate_descent(np.c_[X, np.full(442, 14.62)], Y, lam, 1)
    assert w[-1] == 0
    assert_allclose(w[:-1], coordinate_descent(X, Y, lam, 1)[0], atol=1e-9)


def test_twins_share_their_weight():
    w, _ = coordinate_descent(np.c_[RAW, RAW[:, 2]], Y, 1, 0.5)
    assert w[2] == pytest.approx(w[-1], rel=1e-9) and w[2] > 1


@pytest.mark.parametrize(
    "convert", [np.ndarray.tolist, pd.DataFrame, np.float32, np.int16, np.copy]
)
def test_any_array_like_is_read_as_float64_and_left_alone(convert):
    whole = np.round(RAW)
    given, y = convert(whole), Y.copy()
    w, _ = coordinate_descent(given, y, 1, 0.5)
    assert_allclose(w, coordinate_descent(whole, Y, 1, 0.5)[0], atol=1e-9)
    assert_array_equal(given, whole)
    assert_array_equal(y, Y)


def test_stops_at_once_when_there_is_nothing_to_do():
    top = lambda_max(RAW, Y, 0.3)
    w, b = coordinate_descent(RAW, Y, top, 0.3, max_sweeps=0)
    assert not w.any() and b == pytest.approx(Y.mean())
    assert coordinate_descent(RAW, Y, 0.999 * top, 0.3)[0].any()
    w, b = coordinate_descent(RAW, np.full(442, 14.62), 0, 0, max_sweeps=0)
    assert not w.any() and b == 14.62
    assert lambda_max(X, Y, 0) == np.inf


def test_never_returns_a_half_finished_fit():
    with pytest.raises(RuntimeError, match=r"not converge in 2 sweeps.*max_sweeps"):
        coordinate_descent(X, Y, 0.01, 0.5, max_sweeps=2)


def test_the_certificate_rejects_wrong_answers():
    w, b = coordinate_descent(X, Y, 1, 1)
    assert kkt_violation(X, Y, w, b + 1, 1, 1) > 1e-3
    assert kkt_violation(X, Y, w * 1.05, b, 1, 1) > 1e-3
    assert kkt_violation(X, Y, w * 0, b, 1, 1) > 0.5


@pytest.mark.parametrize(
    "change, message",
    [
        ({"X": np.where(X > 3, np.nan, X)}, "X contains NaN"),
        ({"y": np.r_[np.inf, Y[1:]]}, "y contains NaN or infinity"),
        ({"X": X * 1e200}, "past 1e150"),
        ({"X": X * 1e-170}, "X has a spread under 1e-150"),
        ({"X": np.c_[X, (X[:, 0] > 1) * 1e-170]}, "X has a spread under 1e-150"),
        ({"y": Y * 1e-170}, "y has a spread under 1e-150"),
        ({"X": sparse.csr_array(X)}, "X is sparse"),
        ({"X": pd.DataFrame(X), "y": pd.Series(Y).sort_values()}, "another order"),
        ({"X": X[:0], "y": Y[:0]}, "X is empty"),
        ({"X": X[:, 0]}, "X must be 2-dimensional"),
        ({"y": Y[:, None]}, "y must be 1-dimensional"),
        ({"y": Y[1:]}, "442 rows but y has length 441"),
        ({"X": [["a"]] * 442}, "X must hold only real numbers"),
        ({"X": X + 1j}, "complex"),
        ({"lam": -1}, "lam must not be negative"),
        ({"lam": np.nan}, "lam contains NaN"),
        ({"alpha": 1.5}, "alpha must be between 0 and 1"),
        ({"alpha": -0.1}, "alpha must be between 0 and 1"),
    ],
)
def test_bad_input_names_its_cause(change, message):
    with pytest.raises(ValueError, match=message):
        coordinate_descent(**{"X": X, "y": Y, "lam": 1, "alpha": 0.5} | change)


def test_small_functions():
    assert_array_equal(soft_threshold(np.array([-3, -1, 0.5, 2]), 1), [-2, 0, 0, 1])
    assert_array_equal(predict([[1, 2]], [3, 4], 5), [16])
    assert elastic_net_objective([[1, 2]], [1], [3, -4], 0, 2, 0.5) == 18 + 7 + 12.5
    w = np.arange(10.0)
    assert r2_score(X, Y, w, 150) == pytest.approx(library_r2(Y, X @ w + 150))
    with pytest.raises(ValueError, match="y is constant"):
        r2_score(X, np.ones(442), w, 0)
    with pytest.raises(ValueError, match="10 columns but w has length 9"):
        predict(X, w[1:], 0)


def test_standardizer_tells_constant_from_tiny():
    noise = np.random.default_rng(0).normal(size=1000)
    table = np.c_[np.full(1000, 14.62), noise * 1e-15]
    scaled = Standardizer(table).transform(table)
    assert not scaled[:, 0].any()
    assert_allclose(scaled[:, 1], (noise - noise.mean()) / noise.std())


def test_standardizer_learns_from_training_rows_only():
    standardizer = Standardizer([[0], [2]])
    assert_array_equal(standardizer.transform([[5]]), [[4]])
    with pytest.raises(ValueError, match="2 columns, not 1"):
        standardizer.transform([[1, 2]])


def test_a_spread_of_rounding_is_a_constant():
    point_three = np.where(np.arange(442) < 3, 0.1 + 0.2, 0.3)
    shares = np.random.default_rng(0).dirichlet(np.ones(50), 442).cumsum(axis=1)
    table = np.c_[RAW, point_three, shares[:, -1]]
    assert np.ptp(table[:, -2:], axis=0).all()
    assert not coordinate_descent(table, Y, 0, 0.5)[0][-2:].any()
    assert not Standardizer(table).transform(table)[:, -2:].any()
    assert lambda_max(RAW, point_three, 1) == 0
    with pytest.raises(ValueError, match="y is constant"):
        r2_score(RAW, point_three, np.zeros(10), 0.3)


@pytest.mark.parametrize("offset, unit", [(1e13, 1), (0, 1e-140), (1e-130, 1e-138)])
def test_a_real_spread_stays_real(offset, unit):
    sex = RAW[:, 1:2]
    w, _ = coordinate_descent(offset + sex * unit, Y, 0, 0.5)
    assert_allclose(w * unit, coordinate_descent(sex, Y, 0, 0.5)[0], rtol=1e-6)


def test_labels_matter_only_when_they_show_a_mix_up():
    table = pd.DataFrame(RAW[:, :3], columns=["age", "sex", "bmi"])
    relabeled = pd.Series(Y, index=np.arange(442) + 100)
    assert lambda_max(table, relabeled, 1) == pytest.approx(lambda_max(table, Y, 1))
    with pytest.raises(ValueError, match=r"pass w.loc\[X.columns\]"):
        predict(table, pd.Series({"bmi": 1, "age": 2, "sex": 3}), 0)
    standardizer = pickle.loads(pickle.dumps(Standardizer(table)))
    assert_allclose(standardizer.transform(table), X[:, :3])
    assert_allclose(standardizer.transform(RAW[:, :3]), X[:, :3])
    with pytest.raises(ValueError, match="another order: 'bmi' stands where 'age'"):
        standardizer.transform(table[["bmi", "sex", "age"]])


def test_tiny_values_are_refused_only_where_they_would_be_squared():
    assert predict([[1e-170], [2e-170]], [1], 0)[1] == 2e-170
    with pytest.raises(ValueError, match="spread under 1e-150"):
        Standardizer(X * 1e-170)


def test_the_regions_run_without_the_checks():
    source = Path(elastic_net.__file__).read_text(encoding="utf-8")
    regions = re.findall(r"# region: \w+\n(.*?)# endregion", source, re.DOTALL)
    alone = {}
    exec("\n".join(regions), alone)
    w, b = alone["coordinate_descent"](X, Y, 1, 0.5)
    assert alone["kkt_violation"](X, Y, w, b, 1, 0.5) < 1e-12
    assert alone["r2_score"](X, Y, w, b) == r2_score(X, Y, w, b)


def test_a_type_checker_sees_through_the_checks(tmp_path):
    program = """
from elastic_net import checked, coordinate_descent
coordinate_descent("nonsense", lamda=3)
@checked
def half(lam: float) -> float: return lam / 2
half("nonsense")
"""
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, "-c", program]
    command += ["--config-file=", "--no-site-packages", "--follow-imports=silent"]
    folder = Path(elastic_net.__file__).parent
    found = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    assert 'Unexpected keyword argument "lamda"' in found
    assert '"half" has incompatible type "str"' in found
