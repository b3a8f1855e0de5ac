"""The overfitting widget, against fits made here and now."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.datasets import load_diabetes
from sklearn.linear_model import ElasticNet, LinearRegression
from sklearn.preprocessing import StandardScaler

RAW, Y = load_diabetes(return_X_y=True, scaled=False)


def slide(page, **positions):
    for name, position in positions.items():
        page.locator(f".live input[name={name}]").fill(str(position))


def errors(page):
    found = re.findall(r"error (\d[\d,]*\d)", page.inner_text(".live .status"))
    return [int(number.replace(",", "")) for number in found]


def predictions(seed, rows, lam):
    """A split of the original features, and everyone's prediction from it."""
    train, test = np.split(np.random.default_rng(seed).permutation(len(Y)), [rows])
    X, sd = StandardScaler().fit(RAW[train]).transform(RAW), Y[train].std()
    model = ElasticNet(lam, l1_ratio=0.5, tol=1e-8) if lam else LinearRegression()
    return train, test, sd * model.fit(X[train], Y[train] / sd).predict(X)


def test_it_opens_on_the_failure_and_a_penalty_mends_it(tab):
    page = tab("why/")
    train, test = errors(page)
    assert test == pytest.approx(18_578, abs=1)
    assert "worse than guessing" in page.inner_text(".live .status")
    assert page.locator("[data-panel=patients] path.test").count() > 0  # off the chart

    page.click(".live button[name=best]")
    mended_train, mended_test = errors(page)
    assert train < mended_train < mended_test < 3_400
    percent = round(100 * (1 - mended_test / test))
    assert f"{percent}% below least squares" in page.inner_text(".live .status")
    assert page.locator("[data-panel=patients] path.test").count() == 0
    assert not page.trouble


def test_the_best_strength_follows_the_rows_until_the_reader_moves_it(tab):
    page = tab("why/")
    strength = page.locator(".live input[name=lam]")
    page.click(".live button[name=best]")
    with_few_rows = int(strength.input_value())
    slide(page, rows=7)
    assert int(strength.input_value()) < with_few_rows
    assert page.get_attribute(".live button[name=best]", "aria-pressed") == "true"

    slide(page, lam=3, rows=1)
    assert strength.input_value() == "3"

    # A link's λ stays, even if it is the best for the opening rows.
    page = tab(f"why/?overfit.lam={with_few_rows}&overfit.rows=7")
    assert strength.input_value() == str(with_few_rows)


@pytest.mark.parametrize(("lam", "rows"), [(0, 0), (19, 3), (23, 7)])
def test_errors_and_dots_are_those_of_the_setting_shown(tab, lam, rows):
    page = tab("why/")
    page.click(".live button[name=original]")
    slide(page, lam=lam, rows=rows)
    strength, count = (
        page.get_attribute(f".live input[name={name}]", "aria-valuetext")
        for name in ("lam", "rows")
    )
    fits = [predictions(seed, int(count), float(strength)) for seed in range(40)]
    by_split = [
        [np.mean((Y - predicted)[part] ** 2) for part in (train, test)]
        for train, test, predicted in fits
    ]
    assert_allclose(errors(page), np.median(by_split, axis=0), atol=1)

    train, test, predicted = fits[0]
    for kind, patients in (("train", train[:50]), ("test", test[-50:])):
        dots = page.locator(f"[data-panel=patients] svg > circle.{kind}")
        x, y = np.transpose(
            dots.evaluate_all(
                "all => all.map(d => [d.cx, d.cy].map(c => c.baseVal.value))"
            )
        )
        assert np.corrcoef(x, Y[patients])[0, 1] > 0.999
        assert np.corrcoef(-y, predicted[patients])[0, 1] > 0.999
