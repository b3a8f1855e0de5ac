"""Runs each page: its program or notebook, then its findings, then its figures."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any

from elastic_net_chapter.labels import Labels
from elastic_net_chapter.markup.program import listings_of, regions_for
from elastic_net_chapter.markup.regions import Region
from elastic_net_chapter.project import BuildError, Outdated
from elastic_net_chapter.results import flatten
from elastic_net_chapter.running import ownership
from elastic_net_chapter.running.stages import READER, run_stage
from elastic_net_chapter.snapshot import OURS, Snapshot


@dataclass
class Run:
    """One page's code, and all that came of running it."""

    regions: dict[str, Region] = field(default_factory=dict)  # any that it may show
    listings: dict[str, Region] = field(default_factory=dict)  # its program, in order
    printed: dict[str, str] = field(default_factory=dict)
    needs: dict[str, str] = field(default_factory=dict)  # libraries beyond NumPy
    cells: dict[str, Any] = field(default_factory=dict)  # if it is a notebook
    numbers: dict[str, Any] = field(default_factory=dict)
    tables: dict[str, Any] = field(default_factory=dict)
    claims: dict[str, bool] = field(default_factory=dict)
    split_claims: dict[str, bool] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    frames: dict[str, str] = field(default_factory=dict)
    figures: dict[str, Any] = field(default_factory=dict)  # language, name, layout
    figure_labels: dict[str, list[str]] = field(default_factory=dict)  # those it shows


class Chapter:
    """The project at one moment: its files, its English pages and its download."""

    def __init__(self, files: Snapshot, yields_to_edits: bool = False) -> None:
        if faults := files.conflicts() + ownership.nested_pages(files):
            raise BuildError("\n".join(faults))
        self.files, self.yields_to_edits = files, yields_to_edits
        self.pages = ownership.english_pages(files)
        self.owned = {
            page: ownership.files_of(page, self.pages, files) for page in self.pages
        }
        self.download = self.modules_and_data()

    def check_wanted(self) -> None:
        if self.yields_to_edits and (changed := self.files.changed_since()):
            raise Outdated(changed)

    def stage(self, title: str, inputs: Snapshot, task: str, **given: Any) -> Any:
        return run_stage(title, inputs, task, self.check_wanted, **given)

    def modules_and_data(self) -> Snapshot:
        """The data is checked and written plainly, so that any listing can read it."""
        data = self.files.under("data")
        code = self.files.matching("src/*.py", f"{OURS}/*.py", f"{OURS}/running/*.py")
        for name, text in self.stage("data", Snapshot(code | data), "data").items():
            data[f"data/{name}"] = text.encode()
        return Snapshot(self.files.modules() | data)

    def seen_by(self, page: str, hidden: list[str]) -> Snapshot:
        """All the code, less other pages' files and these folders of the package."""
        code = ownership.code_seen_by(page, self.owned, self.files)
        folders = [f"{OURS}/{folder}" for folder in [*hidden, "publish", "runtime"]]
        return code.without(code.under(*folders))

    def inputs_of(self, page: str) -> Snapshot:
        """What the page's program and findings may read."""
        inputs = self.seen_by(page, ["figures"])
        inputs |= {f"{READER}/{name}": data for name, data in self.download.items()}
        inputs |= self.download.under("data") | self.files.under("benchmarks")
        return inputs

    def regions_of(self, page: str) -> dict[str, Region]:
        longer = Snapshot()
        for other, theirs in self.owned.items():
            if other.startswith(f"{page}_"):
                longer |= theirs
        return regions_for(self.owned[page], longer, self.files)

    def run_code(self, page: str, seed: int = 0) -> Run:
        """The page's notebook or program, and then its findings."""
        source, regions = self.pages[page], self.regions_of(page)
        listings = listings_of(source, regions, self.download)
        title = f"seeds/{seed}/{page}" if seed else f"pages/{page}"
        inputs, found = self.inputs_of(page), {}
        notebook = f"docs/notebooks/{source.stem}.py"
        if notebook in self.files:
            inputs[notebook] = self.files[notebook]
            found = self.stage(title, inputs, "notebook", name=source.stem, seed=seed)
        elif listings or self.owned[page]:
            given = {"page": page, "listings": as_data(listings), "seed": seed}
            found = self.stage(title, inputs, "program", **given)
        return Run(regions, listings, **found)

    def run_page(self, page: str, labels: dict[str, Labels]) -> Run:
        run = self.run_code(page)
        if run.listings:
            inputs = self.inputs_of(page)
            again = {"listings": as_data(run.listings), "printed": run.printed}
            run.needs = self.stage(f"again/{page}", inputs, "with_numpy_alone", **again)
        if run.frames and labels:
            code = self.seen_by(page, ["programs", "experiments", "benchmarks"])
            sections = [f"figures.{name}" for name in run.frames]
            words = {language: it.only(sections) for language, it in labels.items()}
            given = {"page": page, "frames": run.frames, "labels": words}
            drawn = self.stage(f"figures/{page}", code.under(OURS), "drawings", **given)
            run.figures, run.figure_labels = drawn["figures"], drawn["labels"]
        return run

    def run(self, languages: list[str]) -> dict[str, Run]:
        """Every page, side by side. One error lists all the pages that failed."""
        labels = {language: Labels.of(language, self.files) for language in languages}
        return for_each(partial(self.run_page, labels=labels), list(self.pages))


def as_data(listings: dict[str, Region]) -> dict[str, Any]:
    return {name: asdict(region) for name, region in listings.items()}


def for_each(work: Callable[[str], Run], pages: list[str]) -> dict[str, Run]:
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        started = {page: pool.submit(work, page) for page in pages}
        errors = [future.exception() for future in started.values()]
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, start no more
    for error in errors:
        if isinstance(error, Outdated):
            raise error
    if faults := [str(error) for error in errors if isinstance(error, BuildError)]:
        raise BuildError("\n\n".join(dict.fromkeys(faults)))
    return {page: future.result() for page, future in started.items()}


def merged(runs: dict[str, Run], *parts: str) -> dict[str, Any]:
    """Claims, tables and frames have one name throughout the chapter."""
    whole: dict[str, Any] = {}
    for page, run in runs.items():
        for part in parts:
            for name in whole.keys() & getattr(run, part).keys():
                cause = f"'{name}' is already among the {parts[0]}"
                raise BuildError(f"experiments/{page}.py: {cause}")
            whole |= getattr(run, part)
    return whole


def numbers_of(runs: dict[str, Run]) -> dict[str, Any]:
    """Every number under the name that the prose knows it by."""
    return flatten({page: run.numbers for page, run in runs.items()}, lists=False)


def summary(runs: dict[str, Run]) -> dict[str, Any]:
    """What results.json holds."""
    numbers = {page: run.numbers for page, run in runs.items() if run.numbers}
    parts = ("tables", "claims", "split_claims")
    return {"numbers": numbers} | {part: merged(runs, part) for part in parts}
