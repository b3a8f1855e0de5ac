"""Reference values for "Against scikit-learn", computed with the libraries alone."""

import json

import numpy as np
import pytest


@pytest.mark.parametrize(
    ("name", "value", "within"),
    [
        ("r2", 0.3653, 5e-5),
        ("median_r2", 0.47, 0.005),
        ("unit_norm_sd", 0.048, 5e-4),
        ("unit_norm_r2", 0.009, 5e-4),
    ],
)
def test_reference_values(findings, name, value, within):
    assert findings["numbers"]["scikit_learn"][name] == pytest.approx(value, abs=within)


def test_our_split_among_the_others(runs):
    frame = json.loads(runs["scikit_learn"].frames["splits"])
    worse = np.less(frame["net"]["all"], frame["net"]["ours"])
    behind_least_squares = np.less(frame["advantage"]["all"], 0)
    assert worse.mean() == pytest.approx(0.04, abs=0.01)
    assert behind_least_squares.mean() == pytest.approx(0.78, abs=0.005)


def test_what_the_listings_print(runs):
    printed = runs["scikit_learn"].printed
    assert printed["fit_ours"].splitlines() == ["test R^2: 0.3653", "dropped: ['s1']"]
    assert "test R^2: 0.3653" in printed["fit_library"]
    assert "least squares: 0.346" in printed["fit_least_squares"]


def test_only_the_librarys_fit_needs_the_download(runs):
    assert runs["scikit_learn"].needs == {"fit_library": "scikit-learn"}
