"""Reruns the experiments under other seeds, to tell lessons from luck."""

from collections import Counter
from functools import partial

from elastic_net_chapter.project import code_name, unknown
from elastic_net_chapter.running.runs import Chapter, for_each, merged
from elastic_net_chapter.snapshot import Snapshot

SEEDS = range(1, 11)
NEEDED = 9  # for a sentence that states a general lesson


def tally(pages: list[str]) -> list[str]:
    """Print how often each claim holds, and return the lessons that fall short."""
    chapter = Chapter(Snapshot.take())
    pages = [code_name(page) for page in pages] or list(chapter.pages)
    for page in set(pages) - chapter.pages.keys():
        raise unknown("page", page, chapter.pages)
    held = Counter[str]()
    for seed in SEEDS:
        runs = for_each(partial(chapter.run_code, seed=seed), pages)
        claims = merged(runs, "claims", "split_claims")
        held.update(name for name, holds in claims.items() if holds)
    lessons = merged(runs, "claims")
    short = [name for name in lessons if held[name] < NEEDED]
    for page, run in runs.items():
        for name in run.claims | run.split_claims:
            remark = "TOO RARE" if name in short else ""
            remark += "" if name in lessons else "said of this split only"
            print(f"{held[name]:2} of {len(SEEDS)}  {page}: {name}  {remark}".rstrip())
    print(
        f"{len(lessons) - len(short)} of {len(lessons)} general claims hold under at "
        f"least {NEEDED} seeds; {len(claims) - len(lessons)} are said of one split."
    )
    return short
