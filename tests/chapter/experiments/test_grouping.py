"""The grouping page's results, against values worked out apart from it."""

import numpy as np
import pytest

from elastic_net_chapter.experiments.grouping_spectra import Fits, stretches


def column(table, name):
    place = list(table["columns"]).index(name)
    return [row[place] for row in table["rows"]]


def test_scores_on_the_spectra(findings):
    scores = findings["tables"]["spectra_scores"]
    assert column(scores, "alpha") == ["none", 0, 0.1, 0.5, 1]
    errors = [0.080, 0.052, 0.050, 0.051, 0.051]
    assert column(scores, "test_mse") == pytest.approx(errors, abs=6e-4)
    assert column(scores, "kept") == pytest.approx([401, 401, 60, 30, 12], abs=0.5)
    assert column(scores, "overlap")[2:] == pytest.approx([0.62, 0.54, 0.30], abs=6e-3)


def test_steadiness_and_the_bands(findings):
    numbers = findings["numbers"]["grouping"]
    assert numbers["stability"] == pytest.approx({"net": 0.69, "lasso": 0.41}, abs=6e-3)
    assert numbers["fewest_wins"] == pytest.approx(0.85)
    bands = numbers["band"]
    assert bands["negative"] == pytest.approx({"from": 1200, "to": 1240}, abs=4)
    assert bands["positive"] == pytest.approx({"from": 1355, "to": 1380}, abs=4)


def test_the_tuned_pair_hardly_groups(findings):
    numbers = findings["numbers"]["grouping"]
    assert numbers["together"] == pytest.approx({"net": 0.15, "lasso": 0.09}, abs=0.01)
    assert numbers["sets"] == {"net": 31, "lasso": 32}


def test_errors_against_a_known_truth(findings):
    truths = findings["tables"]["truths"]
    assert column(truths, "alpha") == ["none", 0, 0.5, 1, "tuned"]
    assert column(truths, "shared") == pytest.approx([118, 118, 30, 37, 32], rel=0.03)
    assert column(truths, "lone") == pytest.approx([261, 261, 43, 20, 20], rel=0.03)


def choices(signs):
    return Fits(np.array(signs, dtype=float), np.empty(0), np.empty(0))


def test_overlap_ignores_signs_and_averages_over_pairs():
    fits = choices([[1, 1, 0, 0], [0, -1, 1, 0], [1, 1, 0, 0]])
    assert fits.overlap == pytest.approx((1 / 3 + 1 + 1 / 3) / 3)


@pytest.mark.parametrize("share", [0.05, 0.8])
def test_stability_gives_a_long_list_no_credit(share):
    at_random = np.random.default_rng(0).random((40, 400)) < share
    assert choices(at_random).stability == pytest.approx(0, abs=0.01)
    assert choices([at_random[0]] * 40).stability == 1


def test_a_stretch_ends_at_a_zero_another_sign_or_the_edge():
    signs = np.array([[1, 1, 0, 1], [-1, 1, -1, -1]])
    assert stretches(signs, 1) == [[0, 900, 902], [0, 906, 906], [1, 902, 902]]
    assert stretches(signs, -1) == [[1, 900, 900], [1, 904, 906]]
