"""What must hold of the findings as a whole. Each page's values have their own file."""

import re

import pytest

from elastic_net_chapter import results
from elastic_net_chapter.markup.regions import read_regions
from elastic_net_chapter.project import DOCS, RESULTS, BuildError, page_names
from elastic_net_chapter.running.runs import merged, summary
from elastic_net_chapter.snapshot import Snapshot
from elastic_net_chapter.toolkit.findings import Findings, bound


def cited(*kinds):
    text = "".join((DOCS / "en" / name).read_text("utf-8") for name in page_names())
    return set(re.findall(rf"\[\[(?:{'|'.join(kinds)}):([\w.]+)", text))


def test_the_committed_results_are_not_stale(runs):
    stale = results.differences(results.load(RESULTS), summary(runs))
    assert not stale, "run `make site` and commit results.json"


def test_nothing_is_made_that_no_page_uses(runs, findings):
    assert set(results.flatten(findings["numbers"], lists=False)) == cited("num")
    assert set(findings["claims"]) == cited("claim")
    assert set(findings["tables"]) == cited("table")
    assert set(merged(runs, "frames")) == cited("figure", "widget")


def test_every_region_is_shown():
    shown = cited("region", "excerpt") | {f"{it}_starter" for it in cited("exercise")}
    for name, code in Snapshot.take().under("src").texts().items():
        assert set(read_regions({name: code})) <= shown, name


def test_sections_cannot_overwrite_each_other():
    both = Findings(numbers={"a": 1}) | Findings(numbers={"b": 2}, claims={"a": True})
    assert both == Findings(numbers={"a": 1, "b": 2}, claims={"a": True})
    with pytest.raises(BuildError, match="'a' is among the numbers twice"):
        both | Findings(numbers={"a": 3})


def test_round_off_is_stored_as_a_bound():
    assert [bound(0), bound(3e-14), bound([-2e-3, 1e-5])] == [1e-9, 1e-9, 1e-2]
