"""The abalone page against values computed independently, with scikit-learn."""

import json

import pytest


def test_the_four_errors(runs):
    assert runs["abalone"].printed["four_fits"].splitlines() == [
        "always the mean       test MSE 10.83",
        "elastic net, guessed  test MSE  5.40",
        "elastic net, tuned    test MSE  4.89",
        "least squares         test MSE  4.89",
    ]


def test_the_split_is_scikit_learns(runs, findings):
    assert runs["abalone"].printed["split_shells"] == "3341 to train on, 836 to test\n"
    assert findings["claims"]["split_is_scikit_learns"]


def test_the_guessed_penalty_drops_whole(runs):
    frame = json.loads(runs["abalone"].frames["abalone_weights"])
    whole = frame["names"].index("whole")
    assert frame["fits"]["net"][whole] == 0
    assert round(frame["fits"]["least_squares"][whole], 2) == 4.39


def test_least_squares_loses_what_theory_says_of_a_faint_pattern(runs):
    """Each of its 21 parameters costs a thousandth of the noise, which is 0.97."""
    lines = runs["abalone"].printed["weak_pattern"].splitlines()
    plain, net = (float(line.split()[-1]) for line in lines)
    assert plain == pytest.approx(0.03 - 21 * 0.97 / 1000, abs=0.003)
    assert net == pytest.approx(0.025, abs=0.004)


def test_every_listing_runs_in_the_browser(runs):
    assert runs["abalone"].needs == {}
