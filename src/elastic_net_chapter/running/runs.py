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
from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.project import ENGLISH, BuildError, code_name
from elastic_net_chapter.results import flatten
from elastic_net_chapter.running.stages import READER, run_stage
from elastic_net_chapter.snapshot import OURS, PER_PAGE, Snapshot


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

    def __init__(self, files: Snapshot) -> None:
        if faults := files.conflicts() + nested_pages(files):
            raise BuildError("\n".join(faults))
        self.files = files
        self.pages = {
            code_name(name): Source(name, text)
            for name, text in files.matching(f"docs/{ENGLISH}/*.md").texts().items()
        }
        self.download = self.modules_and_data()

    def modules_and_data(self) -> Snapshot:
        """The data is checked and written plainly, so that any listing can read it."""
        data = self.files.under("data")
        modules = self.files.modules()
        code = self.files.matching("src/*.py", f"{OURS}/*.py", f"{OURS}/running/*.py")
        for name, text in run_stage("data", code | data, "data").items():
            data[f"data/{name}"] = text.encode()
        return Snapshot(modules | data)

    def files_of(self, page: str) -> Snapshot:
        patterns = [f"{part}/{page}{end}" for part in PER_PAGE for end in (".py", "_*")]
        return self.files.matching(*patterns)

    def seen_by(self, page: str, hidden: list[str]) -> Snapshot:
        """All the code, less other pages' files and these folders of the package."""
        of_any_page = {name for other in self.pages for name in self.files_of(other)}
        of_other_pages = of_any_page - set(self.files_of(page))
        folders = [f"{OURS}/{folder}" for folder in [*hidden, "publish"]]
        code = self.files.under("src").without(of_other_pages)
        return code.without(code.under(*folders))

    def run_code(self, page: str, seed: int = 0) -> Run:
        source, regions = self.pages[page], regions_for(page, self.files)
        listings = listings_of(source, regions, self.download)
        shown = {name: asdict(region) for name, region in listings.items()}
        inputs = {f"{READER}/{name}": data for name, data in self.download.items()}
        inputs |= self.download.under("data") | self.files.under("benchmarks")
        title = f"seeds/{seed}/{page}" if seed else f"pages/{page}"
        name = source.stem
        if notebook := self.files.matching(f"docs/notebooks/{name}.py"):
            inputs |= self.seen_by(page, ["figures"]) | notebook
            found = run_stage(title, inputs, "notebook", name=name, seed=seed)
        elif listings or self.files_of(page):
            inputs |= self.seen_by(page, ["figures"])
            found = run_stage(
                title, inputs, "program", page=page, listings=shown, seed=seed
            )
        else:
            found = {}
        run = Run(regions, listings, **found)
        if listings and not seed:
            given = {"listings": shown, "printed": run.printed}
            run.needs = run_stage(f"again/{page}", inputs, "with_numpy_alone", **given)
        return run

    def run_page(self, page: str, labels: dict[str, Labels]) -> Run:
        run = self.run_code(page)
        if run.frames and labels:
            code = self.seen_by(page, ["programs", "experiments", "benchmarks"])
            sections = [f"figures.{name}" for name in run.frames]
            words = {language: it.only(sections) for language, it in labels.items()}
            given = {"page": page, "frames": run.frames, "labels": words}
            title = f"figures/{page}"
            drawn = run_stage(title, code.under(OURS), "drawings", **given)
            run.figures, run.figure_labels = drawn["figures"], drawn["labels"]
        return run

    def run(self, languages: list[str]) -> dict[str, Run]:
        """Every page, side by side. One error lists all the pages that failed."""
        labels = {language: Labels.of(language, self.files) for language in languages}
        return for_each(partial(self.run_page, labels=labels), list(self.pages))


def for_each(work: Callable[[str], Run], pages: list[str]) -> dict[str, Run]:
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        started = {page: pool.submit(work, page) for page in pages}
        errors = [future.exception() for future in started.values()]
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, start no more
    if faults := [str(error) for error in errors if isinstance(error, BuildError)]:
        raise BuildError("\n\n".join(dict.fromkeys(faults)))
    return {page: future.result() for page, future in started.items()}


def nested_pages(files: Snapshot) -> list[str]:
    folders = {name.rpartition("/")[0] for name in files.matching("docs/*/labels.yml")}
    return [
        f"{name}: a page cannot be in a subfolder; move it up beside labels.yml"
        for name in files.under(*folders)
        if name.endswith(".md") and name.rpartition("/")[0] not in folders
    ]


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
