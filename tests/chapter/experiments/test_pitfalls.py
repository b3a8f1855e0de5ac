"""The pitfalls page against values computed independently, with scikit-learn."""

import re

import numpy as np
import pytest
from scipy import stats

RIGHT = 5.40


def last_column(printed):
    return [float(line.split()[-1]) for line in printed.splitlines()]


@pytest.mark.parametrize(
    ("listing", "values"),
    [
        ("baseline", [RIGHT]),
        ("unscaled", [7.17, RIGHT]),
        ("too_strong", [4.02, 10.83, RIGHT]),  # λmax comes first
        ("lost_intercept", [104.35, RIGHT]),
        ("coded_sex", [5.475, 5.60, 5.47, RIGHT]),
        ("wrong_knobs", [7.09, 6.29, RIGHT]),
        ("scaled_early", [RIGHT, RIGHT]),
    ],
)
def test_the_damage_and_the_mend(runs, listing, values):
    printed = runs["pitfalls"].printed[listing]
    assert last_column(printed) == pytest.approx(values, abs=0.005)


def test_noise_scores_well_only_when_chosen_early(runs):
    leaky, honest = last_column(runs["pitfalls"].printed["chosen_early"])
    assert honest < 0 < 0.5 < leaky


def test_p_values_are_honest_only_on_the_other_half(runs):
    shares = re.findall(r"([\d.]+)%", runs["pitfalls"].printed["p_values"])
    assert list(map(float, shares)) == pytest.approx([34, 5], abs=1.5)


def test_the_listings_p_value_is_the_t_tests(runs):
    definition, _ = runs["pitfalls"].listings["p_values"].code.split("\nreal, ")
    names = {"np": np}
    exec(definition, names)
    rng = np.random.default_rng(0)
    x, noise = rng.normal(size=(2, 221))
    y = 3 + 0.1 * x + noise
    (ours,) = names["p_values"](x[:, None], y)
    assert ours == pytest.approx(stats.linregress(x, y).pvalue, abs=0.002)


def test_one_wild_value_leaves_only_the_mean(runs):
    _, scores = runs["pitfalls"].printed["wild_value"].split("\n", 1)
    assert last_column(scores) == pytest.approx([10.83, 4.89], abs=0.01)


def test_new_units_break_only_the_library(runs):
    _, before, *_, after = runs["pitfalls"].printed["new_units"].splitlines()
    assert before.split() == ["1", "0.51", "0.51"]
    assert after.split() == ["1000", "0.06", "0.51"]


def test_only_the_listing_about_scikit_learn_needs_it(runs):
    assert set(runs["pitfalls"].needs) == {"new_units"}
