"""Says where a translation no longer fits the English, and where it is only behind.

What does not fit is shown in English. What fits but is behind is shown under a notice.
"""

import hashlib
import json
import re
from collections import Counter
from itertools import zip_longest
from typing import Any

from elastic_net_chapter.labels import LABELS, misfits, read_labels
from elastic_net_chapter.markup.source import Source
from elastic_net_chapter.project import ENGLISH, BuildError
from elastic_net_chapter.publish.page import BLOCKS
from elastic_net_chapter.snapshot import Snapshot

STAMPS = "translated-from.json"
WORDS_IN_TEX = re.compile(r"\\text\{[^{}\[]*\}")


def skeleton(source: Source) -> tuple[list[str], Counter[tuple[str, str]]]:
    """Headings and blocks in order, and all else that is fixed, by section."""
    outline, items, section = [], Counter[tuple[str, str]](), "the top"
    for piece in source.pieces:
        if piece.kind == "anchor":
            section = piece.text
            hashes = source.indent(piece.start).partition(" ")[0]
            outline.append(f"{hashes} {section}")
        elif piece.placeholder()[0] in BLOCKS:
            outline.append(piece.text)
        elif piece.kind != "text":
            fixed = WORDS_IN_TEX.sub(r"\\text{…}", piece.text.removeprefix("]"))
            items[section, " ".join(fixed.split())] += 1
    return outline, items


def structure_faults(english: Source, translated: Source) -> list[str]:
    wanted_outline, wanted_items = skeleton(english)
    outline, items = skeleton(translated)
    pairs = zip_longest(wanted_outline, outline, fillvalue="the end of the page")
    for wanted, found in pairs:
        if wanted != found:
            return [f"{translated.name}: has {found} where the English has {wanted}"]
    odd = {
        "is missing": wanted_items - items,
        "is not in the English": items - wanted_items,
    }
    return [
        f"{translated.name}: under {section}, {item} {fault}"
        for fault, found_items in odd.items()
        for section, item in found_items
    ]


def fingerprint(text: str) -> str:
    """Of the words, so that rewrapping lines changes nothing."""
    words = " ".join(text.split())
    return hashlib.sha256(words.encode()).hexdigest()[:12]


class Translation:
    """One language's files, against the English files of the same moment."""

    def __init__(self, language: str, files: Snapshot) -> None:
        self.files, self.folder = files, f"docs/{language}"
        self.originals = files.matching(f"docs/{ENGLISH}/*.md").by_file_name()
        self.english_labels = read_labels(ENGLISH, files)
        self.labels = read_labels(language, files)
        self.stamps = self.read_stamps()

    def read_stamps(self) -> dict[str, Any]:
        name = f"{self.folder}/{STAMPS}"
        try:
            return json.loads(self.files.text(name)) if name in self.files else {}
        except ValueError as error:
            raise BuildError(f"{name}: {error}") from None

    def english(self, name: str) -> Source:
        path = f"docs/{ENGLISH}/{name}"
        return Source(path, self.files.text(path))

    def source(self, name: str) -> Source:
        path = f"{self.folder}/{name}"
        return Source(path, self.files.text(path))

    def misfits(self, name: str) -> list[str]:
        """Why this page, or some of these labels, must be shown in English."""
        path = f"{self.folder}/{name}"
        if path not in self.files:
            return [f"{path} is missing"]
        if name != LABELS:
            return structure_faults(self.english(name), self.source(name))
        reasons = misfits(self.english_labels, self.labels)
        return [f"{path}: label '{key}' {reason}" for key, reason in reasons.items()]

    def leftovers(self) -> list[str]:
        """What translates nothing any longer. No reader sees it."""
        pages = self.files.matching(f"{self.folder}/*.md").by_file_name()
        names = [name for name in pages if name not in self.originals]
        keys = [key for key in self.labels if key not in self.english_labels]
        names += [f"{LABELS}: label '{key}'" for key in keys]
        return [f"{self.folder}/{name} is not in the English" for name in names]

    def stamp(self, name: str) -> str | dict[str, str]:
        """What the English is now. Each label that fits has its own fingerprint."""
        if name != LABELS:
            return fingerprint(self.english(name).text)
        unfit = misfits(self.english_labels, self.labels)
        labels = self.english_labels.items()
        return {key: fingerprint(text) for key, text in labels if key not in unfit}

    def labels_behind(self) -> set[str]:
        """The keys of those that changed since they were translated, or do not fit."""
        then = self.stamps.get(LABELS, {})
        now = {key: fingerprint(text) for key, text in self.english_labels.items()}
        if isinstance(then, str):  # one stamp for the file cannot say which changed
            then = now if then == fingerprint(self.english(LABELS).text) else {}
        changed = {key for key in now if then.get(key) != now[key]}
        return changed | misfits(self.english_labels, self.labels).keys()

    def is_behind(self, name: str) -> bool:
        if name == LABELS:
            return bool(self.labels_behind())
        return self.stamps.get(name) != self.stamp(name)

    def report(self) -> list[str]:
        """All that a translator has left to do."""
        lines = []
        for name in [*self.originals, LABELS]:
            if self.is_behind(name):
                lines.append(f"{self.folder}/{name} is behind the English")
            lines += self.misfits(name)
        return lines + self.leftovers()

    def marked(self, names: list[str]) -> str:
        """The text of the stamps' file, once these files have caught up."""
        pages = [name for name in names if name != LABELS]
        if faults := [fault for name in pages for fault in self.misfits(name)]:
            raise BuildError("\n".join(["Mend these before marking:", *faults]))
        stamps = self.stamps | {name: self.stamp(name) for name in names}
        return json.dumps(stamps, indent=2, sort_keys=True) + "\n"
