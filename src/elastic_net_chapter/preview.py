"""The author's live preview: one language, and errors shown in the browser."""

import logging
import shutil
import traceback
from collections.abc import Callable
from functools import cache
from html import escape
from logging.handlers import BufferingHandler
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from elastic_net_chapter import runtime
from elastic_net_chapter.build import record, refuse
from elastic_net_chapter.project import ENGLISH, LANGUAGES, BuildError, page_names
from elastic_net_chapter.publish.edition import Edition
from elastic_net_chapter.publish.site import configure
from elastic_net_chapter.running.runs import Chapter
from elastic_net_chapter.snapshot import Snapshot

log = logging.getLogger("mkdocs.chapter")
RUNTIME = ".runtime"  # MkDocs leaves a hidden folder alone between rebuilds
FAILURE = """<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>The build failed</title>
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"></head>
<body style="font: 17px/1.5 system-ui; max-width: 60em; margin: 2em auto; padding: 1em">
<h1>The build failed</h1><pre style="white-space: pre-wrap">{}</pre>
<p>This page comes back once you mend it and save.</p></body></html>"""


def prepare(config: MkDocsConfig, language: str) -> None:
    """The build, for one language."""
    if language not in LANGUAGES:
        raise BuildError(f"CHAPTER_LANGUAGE must be one of {', '.join(LANGUAGES)}")
    chapter = Chapter(Snapshot.take())
    runs = chapter.run([ENGLISH, language])  # English stands in for any gap
    edition = Edition(language, chapter, runs)
    refuse(edition.faults)
    for cause in edition.drift:
        log.info(f"Shown in English: {cause}")
    configure(config, edition, [language], runtime_in(config.site_dir))
    record(runs)


@cache  # once for each preview, not for each rebuild
def runtime_in(site: str) -> str | None:
    if python := runtime.fetch():
        shutil.copytree(python, Path(site, RUNTIME))
    return RUNTIME if python else None


def showing_failure(rebuild: Callable[[], None], site: Path) -> Callable[[], None]:
    """MkDocs answers no request after a rebuild that raises, so this one never does."""

    def guarded() -> None:
        complaints = BufferingHandler(capacity=10_000)
        complaints.setLevel(logging.WARNING)
        logging.getLogger("mkdocs").addHandler(complaints)
        try:
            rebuild()
        except Exception as error:
            expected = isinstance(error, MkDocsException | BuildError)
            log.error(str(error) if expected else traceback.format_exc())
            show(site, "\n".join(entry.getMessage() for entry in complaints.buffer))
        finally:
            logging.getLogger("mkdocs").removeHandler(complaints)

    return guarded


def show(site: Path, report: str) -> None:
    """Put the report at every page's address, so that no old page passes for new."""
    folders = [name.removesuffix(".md") for name in page_names() if name != "index.md"]
    pages = [site / folder / "index.html" for folder in ["", *folders]]
    for page in {*pages, *site.rglob("index.html"), site / "404.html"}:
        page.parent.mkdir(exist_ok=True)
        page.write_text(FAILURE.format(escape(report)), encoding="utf-8")
