"""Faults that show in a page's own text: typed results, bad links, loose markup."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from bs4 import BeautifulSoup
from markdown import markdown

from elastic_net_chapter.markup.source import Piece, Source
from elastic_net_chapter.markup.typed import (
    FREE_IN_FORMULAS,
    FREE_IN_TEXT,
    typed_into_label,
    typed_numbers,
)
from elastic_net_chapter.project import unknown

BARE_HEADING = re.compile(r"^#+ (?!.*\{#[\w-]+\}$).*", re.MULTILINE)
SHELL = re.compile(r"```sh\n.*?```", re.DOTALL)
LOOSE = re.compile(r"\[\[|\]\]|(?<!\\)\$")


def link_faults(target: str, targets: Mapping[str, list[str]], page: str) -> list[str]:
    if re.match(r"https?://|mailto:", target):
        return []
    file, _, anchor = target.partition("#")
    anchors = targets.get(file or page)
    if anchors is None:
        return [f"broken link: {unknown('file', file, targets)}"]
    if anchor and anchor not in anchors:
        return [f"broken link: {unknown('heading id', anchor, anchors)}"]
    return []


def text_faults(piece: Piece) -> Iterator[tuple[int, str]]:
    if piece.kind in ("text", "math", "code"):
        free = FREE_IN_TEXT if piece.kind == "text" else FREE_IN_FORMULAS
        for match in typed_numbers(piece.text, free):
            advice = f"use [[num:...]] for a result, or [[const:{match[1]}]]"
            yield match.start(), f"the number {match[1]} is typed in; {advice}"
    if piece.kind == "text":
        for match in LOOSE.finditer(piece.text):
            yield match.start(), f"'{match[0]}' has no partner, or holds a typo"


def typed_listings(source: Source) -> Iterator[tuple[int, str]]:
    """Markdown has many ways to write a listing, so ask Markdown what it finds."""
    for line in first_lines_of_listings(SHELL.sub("sh", source.text)):
        advice = "use [[region:...]] (only ```sh may be typed)"
        at = re.search(rf"(?m)(^|>)[ \t]*{re.escape(line)}", source.text)
        yield at.end() if at else 0, f"a listing is typed in; {advice}"


@lru_cache(maxsize=256)  # a live preview reads the same text many times
def first_lines_of_listings(text: str) -> list[str]:
    blocks = ["admonition", "def_list", "pymdownx.details", "pymdownx.superfences"]
    page = BeautifulSoup(markdown(text, extensions=blocks), "html.parser")
    return [pre.get_text().strip().partition("\n")[0] for pre in page.select("pre")]


def faults(source: Source, targets: Mapping[str, list[str]]) -> list[str]:
    """`targets` maps every file that a link may name to its heading ids."""
    page = source.name.rpartition("/")[2]
    found = [
        (match.start(), "this heading needs an id, such as {#my-heading}")
        for match in BARE_HEADING.finditer(source.text)
    ]
    found += typed_listings(source)
    for piece in source.pieces:
        found += [(piece.start + at, fault) for at, fault in text_faults(piece)]
        if piece.kind == "link":
            target = piece.text.removeprefix("](").removesuffix(")")
            broken = link_faults(target, targets, page)
            found += [(piece.start, fault) for fault in broken]
    return [f"{source.where(position)}: {fault}" for position, fault in found]


def label_faults(name: str, labels: Mapping[str, str]) -> list[str]:
    return [
        f"{name}: the number {number} is typed into '{key}'; pass it as a {{field}}"
        for key, text in labels.items()
        for number in typed_into_label(text)
    ]
