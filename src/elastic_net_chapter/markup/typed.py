"""Finds numbers that were typed in, where a result of the code should stand."""

import re
from collections.abc import Iterator

from elastic_net_chapter.markup.source import PLACEHOLDER

# Digits inside a name, as in s1 or r2_score, are not a number.
NUMBER = re.compile(
    r"\\[A-Za-z]+|[A-Za-z][A-Za-z0-9_]*|(\.?\d+(?:\.\d+)*(?:e-?\d+)?%?)"
)
YEAR = re.compile(r"[(（](?:19|20)\d\d[)）]")
LIST_MARKER = re.compile(r"^ *\d+\. ", re.MULTILINE)
FIELD = re.compile(r"\{[^}]*\}")
FREE_IN_TEXT = {"0", "1"}
FREE_IN_FORMULAS = {"0", "1", "2"}


def typed_numbers(text: str, free: set[str]) -> Iterator[re.Match[str]]:
    for pattern in (PLACEHOLDER, YEAR, LIST_MARKER):
        text = pattern.sub(lambda match: " " * len(match[0]), text)
    return (m for m in NUMBER.finditer(text) if m[1] and m[1] not in free)


def typed_into_label(text: str) -> list[str]:
    return [match[1] for match in typed_numbers(FIELD.sub("", text), FREE_IN_TEXT)]
