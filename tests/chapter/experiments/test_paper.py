"""Reference values for "The paper's own table"."""

import importlib
import json
import sys

import numpy as np
import pytest

from elastic_net_chapter.project import ROOT


@pytest.mark.parametrize(
    ("method", "errors"),
    [
        ("least_squares", [0.586, 0.5863, 0.5213]),
        ("ridge", [0.566, 0.5655, 0.5311]),
        ("lasso", [0.499, 0.4987, 0.4723]),
        ("elastic_net", [0.381, 0.3805, 0.3754]),
    ],
)
def test_published_ours_and_mended(findings, method, errors):
    rows = {name: rest for name, *rest in findings["tables"]["published"]["rows"]}
    assert rows[method] == pytest.approx(errors, abs=6e-5)


def test_the_same_features_are_kept(findings):
    assert findings["claims"]["paper_features_match"]


def test_the_gain_on_other_splits(runs, findings):
    numbers = findings["numbers"]["paper"]
    assert numbers["published_gain"] == pytest.approx(0.2365, abs=1e-4)
    gains = json.loads(runs["paper"].frames["resplit"])["gains"]
    medians = {name: np.median(values) for name, values in gains.items()}
    assert medians == pytest.approx({"fixed": 0.007, "tuned": 0}, abs=1e-3)


def test_the_grid_for_other_splits_gives_the_mended_column_too(monkeypatch):
    monkeypatch.chdir(ROOT)  # the program reads data/ from where it runs
    program = importlib.import_module("elastic_net_chapter.programs.paper")
    monkeypatch.setitem(sys.modules, "__main__", program)  # as if it had just run
    paper = importlib.import_module("elastic_net_chapter.experiments.paper")
    errors = paper.grid_errors(paper.shown.train, paper.shown.test)
    found = [errors[0, 100], errors[0, 39], errors[paper.L2S.index(1000), 26]]
    assert found == pytest.approx([0.5213, 0.4723, 0.3754], abs=5e-4)
