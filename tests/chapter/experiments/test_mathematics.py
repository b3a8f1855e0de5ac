"""Reference values for "The mathematics"."""

import pytest


def test_the_running_example_is_nearly_ridge(runs):
    lines = runs["mathematics"].printed["convert"].splitlines()
    assert lines[0] == "s = 77.0"
    assert lines[-1] == "standardized: lam 0.51  alpha 0.013"


def test_the_lasso_reaches_the_corner_where_algebra_says(findings):
    """The second weight is zero once 0.655 − ρ·(0.7 − λ) ≤ λ, that is, ρ ≥ 0.775."""
    geometry = findings["numbers"]["mathematics"]["geometry"]
    assert geometry == pytest.approx({"lam": 0.5, "corner_from": 0.8})
