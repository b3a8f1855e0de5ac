"""Which files are a page's own: those named after it, alone or with `_topic`."""

import ast
from collections.abc import Collection
from pathlib import PurePosixPath

from elastic_net_chapter.markup.program import PARSING, SHARED
from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.project import ENGLISH, LANGUAGES, BuildError, code_name
from elastic_net_chapter.snapshot import PER_PAGE, Snapshot


def english_pages(files: Snapshot) -> dict[str, Source]:
    """Each page, under the name of its code."""
    pages: dict[str, Source] = {}
    for path, text in files.matching(f"docs/{ENGLISH}/*.md").texts().items():
        page, source = code_name(path), Source(path, text)
        if page in pages:
            cause = f"its code would have the same name as that of {pages[page].name}"
            raise BuildError(f"{path}: {cause}; rename one")
        if source.stem in LANGUAGES[1:]:
            raise BuildError(f"{path}: a translation has this address; rename the page")
        pages[page] = source
    return pages


def nested_pages(files: Snapshot) -> list[str]:
    folders = {name.rpartition("/")[0] for name in files.matching("docs/*/labels.yml")}
    return [
        f"{name}: a page cannot be in a subfolder; move it up beside labels.yml"
        for name in files.under(*folders)
        if name.endswith(".md") and name.rpartition("/")[0] not in folders
    ]


def named_after(page: str, files: Snapshot) -> Snapshot:
    endings = (".py", "_*")
    patterns = [f"{folder}/{page}{end}" for folder in PER_PAGE for end in endings]
    return files.matching(*patterns)


def imported_names(code: bytes) -> set[str]:
    """The last part of each name that the code imports, or imports from."""
    try:
        with PARSING:
            tree = ast.parse(code)
    except SyntaxError:  # the run of its page will report it
        return set()
    nodes = list(ast.walk(tree))
    names = [node.name for node in nodes if isinstance(node, ast.alias)]
    names += [str(node.module) for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.rpartition(".")[2] for name in names}


def files_of(page: str, pages: Collection[str], files: Snapshot) -> Snapshot:
    """Those named after it, less any that a page with a shorter name imports.

    So a new page `grouping-pair` leaves experiments/grouping_pair.py to `grouping`.
    """
    own = named_after(page, files)
    taken = []
    for other in pages:
        if page.startswith(f"{other}_"):
            for importer, code in named_after(other, files).without(own).items():
                folder = PurePosixPath(importer).parent
                taken += [f"{folder}/{name}.py" for name in imported_names(code)]
    return own.without(taken)


def code_seen_by(page: str, owned: dict[str, Snapshot], files: Snapshot) -> Snapshot:
    """All the code, less what only other pages own."""
    of_any_page = {name for theirs in owned.values() for name in theirs}
    of_other_pages = of_any_page - {*owned[page], SHARED}
    return files.under("src").without(of_other_pages)
