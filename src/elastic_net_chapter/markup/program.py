"""A page's program: the regions that the page names, in that order."""

import ast
import sys
from collections.abc import Iterator, Mapping
from threading import Lock

from elastic_net_chapter.markup.regions import Region, read_regions
from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.project import LIBRARIES, BuildError, unknown
from elastic_net_chapter.snapshot import OURS, SOLVERS, Snapshot

LISTINGS = ("region", "exercise")
SHARED = f"{OURS}/programs/shared.py"
PARSING = Lock()  # pages run side by side, and Python 3.11's parser is not thread-safe


def region_name(kind: str, name: str) -> str:
    return f"{name}_starter" if kind == "exercise" else name


def regions_for(own: Snapshot, longer: Snapshot, files: Snapshot) -> dict[str, Region]:
    """Those that every page may show, and over them those in the page's own files.

    `longer` has the files that are also named after a page whose name extends this
    one's. The two pages may use the same name for a region.
    """
    regions = read_regions(files.matching(SOLVERS, SHARED).texts())
    programs = own.matching(f"{OURS}/programs/*.py")
    for name, text in programs.texts().items():
        if name in longer:
            regions = read_regions({name: text}) | regions
    return regions | read_regions(programs.without(longer).texts())


def imported(region: Region) -> Iterator[str]:
    try:
        with PARSING:
            tree = ast.parse(region.code)
    except SyntaxError as error:
        line = region.line + (error.lineno or 0)
        raise BuildError(f"{region.file}:{line}: SyntaxError: {error.msg}") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield str(node.module).partition(".")[0]


def listings_of(
    source: Source, regions: Mapping[str, Region], download: Mapping[str, bytes]
) -> dict[str, Region]:
    available = {*sys.stdlib_module_names, *LIBRARIES}
    listings: dict[str, Region] = {}
    for piece in source.placeholders(*LISTINGS):
        name, where = region_name(*piece.placeholder()), source.where(piece.start)
        if name not in regions:
            raise BuildError(f"{where}: {unknown('region', name, regions)}")
        if name in listings:
            raise BuildError(f"{where}: the listing '{name}' is already on this page")
        for module in imported(regions[name]):
            if module not in available and f"{module}.py" not in download:
                cause = f"imports {module}, which the reader does not have"
                raise BuildError(f"{where}: the listing '{name}' {cause}")
        listings[name] = regions[name]
    return listings


def as_file(listings: Mapping[str, Region]) -> str:
    return "\n\n\n".join(region.code for region in listings.values()) + "\n"
