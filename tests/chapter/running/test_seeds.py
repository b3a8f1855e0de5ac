import pytest

from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.running.runs import Run
from elastic_net_chapter.running.seeds import report_numbers, spread


@pytest.mark.parametrize(
    "value, others, spec, seen, flag",
    [
        (0.75, [0.6, 0.9], ".0%", "60% to 90% (0 of 2 print the same)", ""),
        (0.85, [0.6, 0.8], ".0%", "60% to 80% (0 of 2 print the same)", "OUTSIDE"),
        (-3.0, [-2.0, 1.0], ".0f", "−2 to 1 (0 of 2 print the same)", "OUTSIDE"),
        (0.799, [0.6, 0.8], ".0%", "60% to 80% (1 of 2 print the same)", "AT AN END"),
        (0.599, [0.6, 0.8], ".0%", "60% to 80% (1 of 2 print the same)", "AT AN END"),
        (0.51, [0.49, 0.52], ".1f", "", ""),
        ("s1", ["s2", "s1"], "", "s1 | s2 (1 of 2 print the same)", ""),
        ([1, 2], [[1], [2]], "", "1 | 2 (0 of 2 print the same)", "OUTSIDE"),
        (2, [2, float("nan"), None], "", "2 | none (1 of 3 print the same)", ""),
    ],
)
def test_a_range_is_judged_as_the_page_prints_it(value, others, spec, seen, flag):
    assert spread(value, others, spec) == (seen, flag)


def test_a_flagged_number_leads_to_its_lines_even_in_a_formula(capsys):
    text = "[[num:a.wins|.0%]], [[num:a.rows]], [[num:b.x]]\n$p = [[num:a.wins|.0%]]$"
    shown, *others = [
        {"a": Run(numbers={"wins": wins, "rows": 40})} for wins in (0.85, 0.6, 0.7)
    ]
    report_numbers([Source("a.md", text)], shown, others)
    flagged, total = capsys.readouterr().out.strip().splitlines()
    assert flagged.startswith("a.wins is 85%; other seeds give 60% to 70%")
    assert flagged.endswith("OUTSIDE: a.md:1, a.md:2")
    assert total.startswith("1 quoted numbers print the same") and "1 outside" in total
