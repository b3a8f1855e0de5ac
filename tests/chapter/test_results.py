import json

import numpy as np

from elastic_net_chapter import results


def test_rounding_gives_plain_readable_json():
    found = results.rounded({"a": np.array([1 / 3, -0.0]), "b": [[np.int64(2), "x"]]})
    assert found == {"a": [0.333333, 0.0], "b": [[2, "x"]]}
    assert json.loads(results.readable(found)) == found
    assert '"a": [0.333333, 0.0]' in results.readable(found)


def test_a_last_digit_is_no_difference_but_anything_more_is():
    old = {"close": 1.00001, "far": 1.0, "count": 7, "claim": True, "gone": 1}
    new = {"close": 1.00002, "far": 1.001, "count": 8, "claim": False, "new": 1}
    assert results.differences(old, new) == ["far", "count", "claim", "gone", "new"]


def test_the_committed_file_changes_only_when_it_must(tmp_path):
    fresh, committed = {"a": 1.00002}, tmp_path / "results.json"
    for before, after in [
        ('{"a": 1.00001}', '{"a": 1.00001}'),
        ('{"a": 2.0}', '{\n  "a": 1.00002\n}\n'),
        ("<<<<<<<", '{\n  "a": 1.00002\n}\n'),
    ]:
        committed.write_text(before)
        results.record(fresh, committed)
        assert committed.read_text() == after


def test_non_finite_values_are_found_at_any_depth():
    assert results.non_finite({"a": [1.0, {"b": np.nan}], "c": np.inf}) == [
        "a.1.b",
        "c",
    ]
