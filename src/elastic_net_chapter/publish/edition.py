"""The chapter in one language: its checked pages, and the files beside them."""

from elastic_net_chapter import results
from elastic_net_chapter.labels import read_labels
from elastic_net_chapter.markup.program import as_file
from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.project import ENGLISH
from elastic_net_chapter.publish import names, notebooks, prose, scripts, translations
from elastic_net_chapter.publish.catalog import Catalog
from elastic_net_chapter.publish.kit import KIT, zipped
from elastic_net_chapter.publish.page import Page
from elastic_net_chapter.running.runs import Chapter, Run, summary
from elastic_net_chapter.snapshot import SOLVERS


class Edition:
    """`faults` must be empty before it is shown, and `drift` before it is published."""

    def __init__(self, language: str, chapter: Chapter, runs: dict[str, Run]) -> None:
        self.language, self.chapter, self.runs = language, chapter, runs
        self.catalog = Catalog.of(language, chapter.files, runs)
        self.drift = [] if language == ENGLISH else translations.faults(language)
        self.behind = [] if language == ENGLISH else translations.behind(language)
        self.files = self.shared_files()
        self.known_names = names.known_everywhere(chapter.files)
        self.targets = self.link_targets()
        self.faults = self.faults_outside_pages()
        self.pages: dict[str, Page] = {}
        for page in chapter.pages:
            self.add_page(page)

    def shared_files(self) -> dict[str, bytes]:
        project = self.chapter.files
        assets = project.under("docs/assets")
        files = {name.removeprefix("docs/"): data for name, data in assets.items()}
        files |= project.matching(SOLVERS, "benchmarks/timings.json").by_file_name()
        files[KIT] = zipped(self.chapter.download)
        files["results.json"] = results.as_text(summary(self.runs)).encode()
        for name, frames in self.catalog.widgets.items():
            files[f"assets/data/{name}.json"] = frames.encode()
        for page, run in self.runs.items():
            if run.listings:
                files[f"{page}.py"] = as_file(run.listings).encode()
        return files

    def link_targets(self) -> dict[str, list[str]]:
        targets: dict[str, list[str]] = {name: [] for name in self.files}
        for page, source in self.chapter.pages.items():
            targets[f"{source.stem}.md"] = source.anchors()
            if self.runs[page].cells:
                targets[f"{source.stem}.ipynb"] = []
        return targets

    def faults_outside_pages(self) -> list[str]:
        labels = f"docs/{self.language}/labels.yml"
        unusable = results.non_finite(summary(self.runs))
        return [
            *prose.label_faults(labels, read_labels(self.language)),
            *scripts.faults(self.chapter.files),
            *(f"results.json: {name} is not a finite number" for name in unusable),
        ]

    def add_page(self, page: str) -> None:
        original, run = self.chapter.pages[page], self.runs[page]
        name = f"{original.stem}.md"
        own, project = f"docs/{self.language}/{name}", self.chapter.files
        source = Source(own, project.text(own)) if own in project else original
        filled, faults = self.filled(source, page)
        if faults and name in self.behind:
            self.drift += faults  # it may name a result that is gone
            filled, faults = self.filled(original, page)
        self.pages[name] = filled
        self.faults += faults
        if run.cells and not faults:
            self.files[f"{original.stem}.ipynb"] = notebooks.notebook(filled).encode()

    def filled(self, source: Source, page: str) -> tuple[Page, list[str]]:
        run = self.runs[page]
        catalog = self.catalog.narrowed(page, run) if run.cells else self.catalog
        filled = Page(source, catalog, run)
        known = self.known_names.union(*map(names.names_in, filled.code_shown()))
        files = [*self.targets, *self.chapter.download]
        return filled, [
            *filled.faults,
            *prose.faults(source, self.targets),
            *names.faults(source, known, files),
            *notebooks.cell_faults(filled),
        ]

    def how_behind(self, name: str) -> str:
        """What to tell the reader of this page, if anything."""
        words = self.catalog.labels.within("site")
        if name in self.behind:
            return words("behind")
        return words("labels_behind") if translations.LABELS in self.behind else ""
