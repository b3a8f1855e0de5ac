"""The author's live preview: one language, rebuilt from the newest save."""

import logging
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from elastic_net_chapter import runtime
from elastic_net_chapter.build import record, refuse, while_current
from elastic_net_chapter.project import ENGLISH, LANGUAGES, BuildError, Outdated
from elastic_net_chapter.publish.edition import Edition
from elastic_net_chapter.publish.site import configure
from elastic_net_chapter.running.runs import Chapter, Run
from elastic_net_chapter.snapshot import Snapshot

log = logging.getLogger("mkdocs.chapter")
RUNTIME = ".runtime"  # MkDocs leaves a hidden folder alone between rebuilds


def newest_runs(language: str) -> tuple[Chapter, dict[str, Run]]:
    """A save ends whatever is running, which may be the endless loop that it mends."""
    while True:
        try:
            chapter = Chapter(Snapshot.take(), yields_to_edits=True)
            return chapter, chapter.run([ENGLISH, language])  # English fills any gap
        except Outdated:
            log.info("Starting again, from a newer save")


def prepare(config: MkDocsConfig, language: str) -> None:
    """The build, for one language."""
    if language not in LANGUAGES:
        raise BuildError(f"CHAPTER_LANGUAGE must be one of {', '.join(LANGUAGES)}")
    chapter, runs = newest_runs(language)
    edition = Edition(language, chapter, runs)
    refuse(edition.faults)
    for cause in edition.drift:
        log.info(f"Shown in English: {cause}")
    configure(config, edition, [language], runtime_in(config.site_dir))
    with suppress(Outdated), while_current(chapter.files):  # or the next rebuild will
        record(runs)


@cache  # once for each preview, not for each rebuild
def runtime_in(site: str) -> str | None:
    if python := runtime.fetch():
        shutil.copytree(python, Path(site, RUNTIME))
    return RUNTIME if python else None
