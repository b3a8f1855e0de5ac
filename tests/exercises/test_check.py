"""The checker: right by any method passes, and anything else is explained."""

import numpy as np
import pytest
from sklearn.linear_model import ElasticNet

from elastic_net import coordinate_descent
from elastic_net_exercises import EXERCISES, check, first_miss, fresh_arguments

CASES = [(name, case) for name in EXERCISES for case in EXERCISES[name].cases]


def library(X, y, lam, alpha, v=None, **options):
    model = ElasticNet(lam, l1_ratio=alpha, tol=1e-10, **options)
    return model.fit(X, y, sample_weight=v).coef_


def rescale(X, y, lam, alpha):
    return coordinate_descent(X, y, lam, alpha)[0] * (1 + lam * (1 - alpha))


def stretched(X, y, lam, alpha):
    """A huge column needs only a tiny weight, which the penalty does not notice."""
    stretch = np.r_[1e6, np.ones(X.shape[1] - 1)]
    return coordinate_descent(X * stretch, y, lam, alpha)[0] * stretch


def square_root_of_gram(X, y, lam, alpha):
    """A disguise that shares no row with the data."""
    n, d = X.shape
    root = np.linalg.cholesky(X.T @ X / n + lam * (1 - alpha) * np.eye(d))
    target = np.linalg.solve(root, X.T @ y / n)
    rows, target = np.sqrt(d) * root.T, np.sqrt(d) * target
    return np.vstack([rows, -rows]), np.r_[target, -target], lam * alpha


OTHER_METHODS = {
    "one_feature": lambda x, y, lam, alpha: library(x[:, None], y, lam, alpha)[0],
    "first_in": lambda X, y, alpha: np.abs(np.corrcoef(y, X.T)[0, 1:]).argmax(),
    "no_half": lambda X, y, lam, a: list(library(X, y, lam * (2 - a), a / (2 - a))),
    "non_negative": lambda *problem: library(*problem, positive=True),
    "disguise": square_root_of_gram,
    "unpenalized": stretched,
    "weighted": lambda X, y, v, lam, alpha: library(X, y, lam, alpha, v),
    "rescale": lambda *problem: rescale(*problem).round(3).astype(np.float32),
}


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("name", OTHER_METHODS)
def test_any_right_method_passes(name):
    assert first_miss(name, OTHER_METHODS[name]) is None


@pytest.mark.parametrize(("name", "case"), CASES)
def test_inputs_are_short_and_standardized(name, case):
    columns = fresh_arguments(case)[0]
    np.testing.assert_allclose(columns.mean(axis=0), 0, atol=1e-15)
    np.testing.assert_allclose(columns.std(axis=0), 1)
    assert max(len(str(value)) for value in case.values()) < 80


@pytest.mark.parametrize(("name", "case"), CASES)
def test_a_typed_in_answer_fails(name, case):
    answer = EXERCISES[name].answer(*fresh_arguments(case))
    assert first_miss(name, lambda *_: answer) is not None


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.parametrize(
    "answer",
    [None, ..., "1", True, 1j, np.nan, [np.inf, 1], {}, [[1], 2], np.ones((99, 99))],
    ids=lambda answer: type(answer).__name__,
)
def test_nonsense_is_a_short_miss(name, answer):
    miss = first_miss(name, lambda *_: answer)
    assert 0 < len(miss.got) <= 200
    assert "\n" not in miss.got
    assert miss.got != miss.expected


@pytest.mark.parametrize(
    ("spoil", "got"),
    [
        (lambda w: None, "None"),
        (lambda w: w * np.nan, "[nan, nan]"),
        (lambda w: w[:, None], "[[0.097], [1.812]]"),
        (lambda w: (w, np.float64(5)), "(array([0.097, 1.812]), 5.0)"),
        (lambda w: w + 0.003, "[0.1, 1.815]"),
        (lambda w: -0 * w, "[0, 0]"),
    ],
)
def test_a_miss_shows_what_came(spoil, got):
    miss = first_miss("rescale", lambda *problem: spoil(rescale(*problem)))
    assert (miss.expected, miss.got) == ("[0.097, 1.812]", got)


def test_weights_are_no_disguise():
    miss = first_miss("disguise", lambda *problem: coordinate_descent(*problem)[0])
    assert miss.got.endswith("≠ (X, y, lam)")


def test_a_function_may_change_its_arguments():
    def wiping(X, y, lam, alpha):
        w = rescale(X, y, lam, alpha)
        X[:], y[:] = 0, 0
        return w

    before = first_miss("no_half", rescale)
    assert first_miss("rescale", wiping) is None
    assert first_miss("no_half", wiping) == before


def test_the_readers_error_passes_through():
    with pytest.raises(ValueError, match="shapes do not match"):
        first_miss("disguise", lambda X, y, *rest: coordinate_descent(X, y[1:], *rest))


def test_an_unknown_name_lists_the_exercises():
    with pytest.raises(ValueError, match=r"'twin'.*twins"):
        first_miss("twin", rescale)


def test_check_tells_the_reader(capsys):
    check(rescale)
    check(lambda *_: 1, "one_feature")
    assert capsys.readouterr().out.splitlines() == [
        "rescale is right on every input tried.",
        "one_feature is not right yet. Given",
        "    x = [1, 1, -1, -1]",
        "    y = [9, 5, 2, 0]",
        "    lam = 1",
        "    alpha = 0.5",
        "expected 1.667",
        "but got  1",
    ]
