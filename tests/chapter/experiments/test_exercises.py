"""Reference values for "Exercises", and that each exercise stands alone."""

import re

import pytest

from elastic_net_chapter.project import ROOT
from elastic_net_exercises import EXERCISES, first_miss


def test_the_page_sets_every_exercise_that_the_checker_knows(runs):
    starters = [name for name in runs["exercises"].listings if "starter" in name]
    assert starters == [f"{name}_starter" for name in EXERCISES]


def test_all_of_it_runs_in_the_browser(runs):
    assert runs["exercises"].needs == {}


@pytest.mark.parametrize("name", EXERCISES)
def test_a_solution_needs_no_other_exercise(runs, monkeypatch, name):
    monkeypatch.chdir(ROOT)
    scope = {}
    for listing in ("diabetes", "tools"):
        exec(runs["exercises"].listings[listing].code, scope)
    given = dict(scope)
    exec(runs["exercises"].listings[f"{name}_solution"].code, scope)
    assert first_miss(name, scope[name]) is None
    assert [key for key in given if scope[key] is not given[key]] == []


def test_s3_is_out_between_two_strengths_that_keep_it(runs):
    """The lasso keeps ten features at λ = 0.03 and at 0.2, but nine at 0.08."""
    printed = runs["exercises"].printed["out_and_back_solution"]
    leaves, returns = map(float, re.findall(r"λ = ([\d.]+)", printed))
    assert printed.startswith("s3 ")
    assert 0.03 < leaves < 0.08 < returns < 0.2
