"""Keeps translations in step with the English, in structure and in time."""

import hashlib
import json
import re
from collections import Counter
from pathlib import Path

from elastic_net_chapter.labels import read_labels
from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.project import (
    DOCS,
    ENGLISH,
    LANGUAGES,
    BuildError,
    page_names,
    read_text,
)
from elastic_net_chapter.publish.page import BLOCKS

STAMPS = "translated-from.json"
LABELS = "labels.yml"
WORDS_IN_TEX = re.compile(r"\\text\{[^{}\[]*\}")


def originals() -> list[str]:
    return [*page_names(), LABELS]


def skeleton(source: Source) -> tuple[list[str], Counter[tuple[str, str]]]:
    """Headings and blocks in order, and all else that is fixed, by section."""
    outline, items, section = [], Counter[tuple[str, str]](), "the top"
    for piece in source.pieces:
        if piece.kind == "anchor":
            section = piece.text
            outline.append(source.indent(piece.start).split(" ")[0] + " " + section)
        elif piece.placeholder()[0] in BLOCKS:
            outline.append(piece.text)
        elif piece.kind != "text":
            fixed = WORDS_IN_TEX.sub(r"\\text{…}", piece.text.removeprefix("]"))
            items[section, " ".join(fixed.split())] += 1
    return outline, items


def structure_faults(english: Source, translated: Source) -> list[str]:
    (wanted, fixed), (outline, items) = skeleton(english), skeleton(translated)
    name, end = translated.name, ["the end of the page"]
    for expected, found in zip(wanted + end, outline + end, strict=False):
        if expected != found:
            return [f"{name}: has {found} where the English has {expected}"]
    return [f"{name}: under {at}, {item} is missing" for at, item in fixed - items] + [
        f"{name}: under {at}, {item} is not in the English"
        for at, item in items - fixed
    ]


def label_faults(name: str, english: dict[str, str], own: dict[str, str]) -> list[str]:
    def fields(text: str) -> set[str]:
        return set(re.findall(r"\{[^}]*\}", text))

    faults = [f"'{key}' is not in the English" for key in own if key not in english]
    for key, text in english.items():
        if not own.get(key):
            faults.append(f"'{key}' is missing")
        elif fields(own[key]) != fields(text):
            faults.append(f"'{key}' must have the fields {sorted(fields(text))}")
    return [f"{name}: label {fault}" for fault in faults]


def faults(language: str) -> list[str]:
    name = f"docs/{language}/labels.yml"
    found = label_faults(name, read_labels(ENGLISH), read_labels(language))
    for page in sorted({*page_names(), *page_names(language)}):
        english, translated = DOCS / ENGLISH / page, DOCS / language / page
        if not translated.is_file():
            found.append(f"docs/{language}/{page} is missing")
        elif not english.is_file():
            found.append(f"docs/{language}/{page} has no English page")
        else:
            found += structure_faults(Source.read(english), Source.read(translated))
    return found


def fingerprint(name: str) -> str:
    """Of the English file's words, so that rewrapping lines changes nothing."""
    words = " ".join(read_text(DOCS / ENGLISH / name).split())
    return hashlib.sha256(words.encode()).hexdigest()[:12]


def stamps(language: str) -> dict[str, str]:
    path = DOCS / language / STAMPS
    try:
        return json.loads(read_text(path)) if path.is_file() else {}
    except ValueError as error:
        raise BuildError(f"docs/{language}/{STAMPS}: {error}") from None


def behind(language: str) -> list[str]:
    known = stamps(language)
    return [name for name in originals() if known.get(name) != fingerprint(name)]


def all_behind() -> list[str]:
    return [f"docs/{code}/{name}" for code in LANGUAGES[1:] for name in behind(code)]


def mark_current(path: Path) -> None:
    language = path.parent.name
    translated = language in LANGUAGES[1:] and path.name in originals()
    if not (translated and path.is_file() and path.parent.parent == DOCS):
        raise BuildError(f"{path} is not a translated page or labels file")
    known = stamps(language) | {path.name: fingerprint(path.name)}
    text = json.dumps(known, indent=2, sort_keys=True)
    path.with_name(STAMPS).write_text(text + "\n")
