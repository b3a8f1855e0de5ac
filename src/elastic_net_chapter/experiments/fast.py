"""What the page's solvers did, and what the benchmark wrote down. Nothing is timed."""

from typing import Any

import numpy as np

from elastic_net import coordinate_descent
from elastic_net_chapter.benchmarks.fingerprint import timed_code
from elastic_net_chapter.project import TIMINGS
from elastic_net_chapter.results import load
from elastic_net_chapter.toolkit.findings import Findings, agree, shown, table


def small_solvers() -> Findings:
    taught, _ = coordinate_descent(shown.X, shown.target, shown.lam, shown.alpha)
    guesses = np.array(shown.guesses)
    s1, s2 = (guesses[:, shown.names.index(name)] != 0 for name in ("s1", "s2"))
    arrival = s1.argmax()
    return Findings(
        numbers={"sweeps": shown.sweeps},
        claims={
            "every_step_agrees": agree([shown.swept, shown.solved], taught, 1e-6)
            and agree(shown.exact, taught)
            and agree(shown.exact_w, shown.swept_w, 1e-6),
            "s2_joins_then_leaves": s2[arrival] and not s2[arrival + 1 :].any(),
            "warm_signs_need_few_solves": shown.all_solves < 2 * len(shown.lams),
        },
    )


def ladder(steps: dict[str, Any]) -> Findings:
    tall = steps["abalone"]
    gains = {
        "gram": tall["rows"] / tall["gram"],
        "warm": tall["gram"] / tall["warm"],
        "library": tall["warm"] / tall["sklearn"],
    }
    return Findings(
        numbers={"gain": gains},
        claims={
            "sweeps_gain_but_trail": min(gains.values()) > 1,
            "signs_pay_most": tall["warm"] / tall["signs"]
            > tall["rows"] / tall["warm"],
        },
        frames={"ladder": steps},
    )


def race(versus: dict[str, Any]) -> Findings:
    ratios = {name: run["ratios"] for name, run in versus.items()}
    matched = {name: found["sklearn_matched"] for name, found in ratios.items()}
    clear_wins = [name for name in matched if not name.startswith(("tall", "medium"))]
    rows = [[name, *found.values()] for name, found in ratios.items()]
    sizes = {name: [run["rows"], run["columns"]] for name, run in versus.items()}
    return Findings(
        claims={
            "wins_small_wide_and_tuning": all(matched[name] > 1 for name in clear_wins),
            "tall_is_close": all(
                0.5 < matched[name] < 2 for name in ("tall", "tall_by_columns")
            ),
            "loses_medium": matched["medium"] == min(matched.values()) < 1,
        },
        tables={
            "versus": table(
                rows, problem="label", **dict.fromkeys(ratios["medium"], ".1f")
            )
        },
        frames={"race": {"ratios": ratios, "sizes": sizes}},
    )


def run() -> Findings:
    timings = load(TIMINGS)
    source = Findings(
        numbers={name: timings["machine"][name] for name in ("cpu", "sklearn")},
        notices={"timings_behind": timings["code"] != timed_code()},
    )
    return small_solvers() | ladder(timings["steps"]) | race(timings["versus"]) | source
