"""Reruns the experiments under other seeds, to tell lessons from luck."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Any

from elastic_net_chapter.markup.source import PLACEHOLDER, Source
from elastic_net_chapter.project import BuildError, code_name, unknown
from elastic_net_chapter.running.runs import Chapter, Run, for_each, merged, numbers_of
from elastic_net_chapter.snapshot import Snapshot
from elastic_net_chapter.toolkit.numbers import show

SEEDS = range(1, 11)  # the pages themselves show seed 0
NEEDED = 9  # for a sentence that states a general lesson
AT_AN_END, OUTSIDE = "AT AN END", "OUTSIDE"


def tally(pages: list[str]) -> list[str]:
    """Print how the numbers and claims fare, and return the lessons that fall short."""
    chapter = Chapter(Snapshot.take())
    pages = [code_name(page) for page in pages] or list(chapter.pages)
    for page in set(pages) - chapter.pages.keys():
        raise unknown("page", page, chapter.pages)
    shown, *others = [
        for_each(partial(chapter.run_code, seed=seed), pages) for seed in [0, *SEEDS]
    ]
    report_numbers(chapter.pages.values(), shown, others)
    return report_claims(shown, others)


def quotations(sources: Iterable[Source]) -> dict[str, list[str]]:
    """Each number with its format, as in `why.gain|.0%`, and where it is quoted."""
    places: dict[str, list[str]] = {}
    for source in sources:
        for match in PLACEHOLDER.finditer(source.text):
            if match[1] == "num":
                places.setdefault(match[2], []).append(source.where(match.start()))
    return places


def as_printed(value: Any, spec: str) -> str:
    try:
        return show(value, spec)
    except BuildError:  # under another seed it may be missing, or not finite
        return "none"


def spread(value: Any, others: list[Any], spec: str) -> tuple[str, str]:
    """The other seeds' values as the page would print them, and a flag for `value`."""
    printed = as_printed(value, spec)
    texts = [as_printed(other, spec) for other in others]
    if set(texts) == {printed}:
        return "", ""
    same = f"{texts.count(printed)} of {len(texts)} print the same"
    values = [value, *others]
    if "none" in texts or not all(isinstance(it, int | float) for it in values):
        choices = " | ".join(sorted(set(texts)))  # names and lists have no order
        return f"{choices} ({same})", "" if printed in texts else OUTSIDE
    low, high = min(others), max(others)
    ends = [as_printed(low, spec), as_printed(high, spec)]
    seen = f"{ends[0]} to {ends[1]} ({same})"
    if printed in ends:
        return seen, AT_AN_END
    return seen, "" if low <= value <= high else OUTSIDE


def report_numbers(
    sources: Iterable[Source], shown: dict[str, Run], others: list[dict[str, Run]]
) -> None:
    values, reruns = numbers_of(shown), [numbers_of(runs) for runs in others]
    steady, flags = 0, Counter[str]()
    for quoted, places in quotations(sources).items():
        name, _, spec = quoted.partition("|")
        if name not in values:  # it comes from a page that was not asked for
            continue
        seen, flag = spread(values[name], [rerun.get(name) for rerun in reruns], spec)
        if not seen:
            steady += 1
            continue
        flags[flag] += 1
        line = f"{name} is {as_printed(values[name], spec)}; other seeds give {seen}"
        print(f"{line}  {flag}: {', '.join(places)}" if flag else line)
    print(
        f"{steady} quoted numbers print the same under every seed. Of the "
        f"{flags.total()} that vary, {flags[AT_AN_END]} sit at an end of their range, "
        f"and {flags[OUTSIDE]} outside it.\n"
    )


def report_claims(shown: dict[str, Run], others: list[dict[str, Run]]) -> list[str]:
    held = Counter[str]()
    for runs in others:
        claims = merged(runs, "claims", "split_claims")
        held.update(name for name, holds in claims.items() if holds)
    lessons, of_one_split = merged(shown, "claims"), merged(shown, "split_claims")
    short = [name for name in lessons if held[name] < NEEDED]
    for page, run in shown.items():
        for name in run.claims | run.split_claims:
            remark = "TOO RARE" if name in short else ""
            remark += "" if name in lessons else "said of this split only"
            print(f"{held[name]:2} of {len(SEEDS)}  {page}: {name}  {remark}".rstrip())
    print(
        f"{len(lessons) - len(short)} of {len(lessons)} general claims hold under at "
        f"least {NEEDED} seeds; {len(of_one_split)} are said of one split."
    )
    return short
