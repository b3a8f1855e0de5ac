"""Reads a uniformly written column at once, many times faster than cell by cell.

It is only a shortcut. It returns what elastic_net_readings.py would have
decided, and at any doubt it returns None.
"""

import re

import numpy as np
from numpy.typing import NDArray

from elastic_net import Array
from elastic_net_parts.table.cells import (
    COMMA,
    CURRENCY,
    MONTHS,
    POINT,
    WEEKDAY,
    as_amount,
    clean,
    parse_days,
)
from elastic_net_parts.table.readings import DATE, FEW_CODES, NUMBER, Reading, unit_of

BLOCK = 500
USUAL_GAPS = frozenset(["", "NA", "N/A", "?"])
ZERO_PADDED = re.compile(r"\n0\d")  # 007
EITHER_MARK = re.compile(r" *(nan|[+-]?(\d*|\d{1,3}[.,]\d{3})(e.*)?) *", re.I)  # 1.500
ISO_DATES = re.compile(r"(?:\n(?:[12]\d{3}-\d\d-\d\d(?:[ T]\d\d:\d\d[\d:.+Z-]*)?)?)++")
VALUE_WORDS = "|".join([*MONTHS, WEEKDAY, CURRENCY, "true", "false"])
NOT_A_WORD = re.compile(
    rf"""\n(?![a-z]{{2}}|[a-pr-z]\d)  # a line that starts unlike Ann or P17 (but Q1)
    | \n(?:{VALUE_WORDS})(?![a-z])    # or with a word that can begin a value
    """,
    re.VERBOSE | re.IGNORECASE,
)
GROUPED = {  # a whole column like 1,234.5, or like 1.234,5
    POINT: re.compile(r"(?:\n(?:nan|-?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?))++"),
    COMMA: re.compile(r"(?:\n(?:nan|-?(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?))++"),
}


def gathered(cells: NDArray[np.object_]) -> list[str]:
    """The cells as a list, copied if they are many so as to lie together in memory.

    A file's cells are made row by row, so a pass down a long column misses the cache.
    """
    if len(cells) < 20 * BLOCK:
        return cells.tolist()
    blocks = (cells[start : start + BLOCK] for start in range(0, len(cells), BLOCK))
    copies = "\n".join("\n".join(block.tolist()) for block in blocks).split("\n")
    return copies if len(copies) == len(cells) else cells.tolist()


def bare(texts: list[str], usual: str) -> tuple[str, Array] | None:
    """The decimal mark and the values of numbers that have no unit."""
    lines = "\n" + "\n".join(texts)
    if "_" in lines or ZERO_PADDED.search(lines):
        return None
    forms = [form for form, mark in [(POINT, "."), (COMMA, ",")] if mark in lines]
    if len(forms) == 2:
        forms = [form for form in forms if GROUPED[form].fullmatch(lines)]
        if len(forms) != 1:
            return None
    form = forms[0] if forms else ""
    if form not in ("", usual) and all(map(EITHER_MARK.fullmatch, texts)):
        return None
    if "," in lines:
        plain = lines.replace(",", "") if form == POINT else lines.replace(".", "")
        texts = plain.replace(",", ".").split("\n")[1:]
    try:
        values = np.fromiter(map(float, texts), float, len(texts))
    except ValueError:
        return None
    largest = np.fmax.reduce(values, initial=0)
    maybe_serial, maybe_date = largest >= 1e15, 1e7 <= largest < 3e7  # 20240131
    return None if not form and (maybe_serial or maybe_date) else (form, values)


def iso_dates(texts: list[str]) -> tuple[Reading, Array] | None:
    """Days since 1970, if every cell is empty or like 2024-01-31 14:30."""
    if not ISO_DATES.fullmatch("\n" + "\n".join(texts)):
        return None
    days = parse_days(texts, "ISO8601")
    return (Reading(DATE), days) if np.isnan(days).sum() == texts.count("") else None


def peeled(texts: list[str]) -> tuple[str, list[str]] | None:
    """The unit that every cell has, and the cells without it: $1, $2 or 1 kg, 2 kg."""
    amount = as_amount(clean(next((text for text in texts if text != "nan"), "")))
    if not amount or not unit_of(amount) or len(set(texts[:1000])) <= FEW_CODES + 1:
        return None
    before, after = amount.currency, amount.suffix
    lines = "\n" + "\n".join(texts) + "\n"
    lines = lines.replace(f"\n-{before}", f"\n{before}-")
    count = len(texts) - texts.count("nan")
    if lines.count(f"\n{before}") < count or lines.count(f"{after}\n") < count:
        return None
    lines = lines.replace(f"\n{before}", "\n").replace(f"{after}\n", "\n")
    return unit_of(amount), lines.split("\n")[1:-1]


def are_all_words(texts: list[str]) -> bool:
    """Whether no cell starts as a number or a date could, like Ann or order-17."""
    if not any(texts) or texts[0][:1].isdigit():
        return False
    return not NOT_A_WORD.search("\n" + "\n".join(filter(None, texts)))


def read_in_bulk(texts: list[str], usual: str) -> tuple[Reading, Array] | None:
    if ISO_DATES.fullmatch("\n" + "\n".join(texts[:100])):
        return iso_dates(texts)
    unit, found = "", bare(texts, usual)
    if not found:
        filled = ["nan" if text in USUAL_GAPS else text for text in texts]
        unit, filled = peeled(filled) or ("", filled)
        found = bare(filled, usual)
    # A line break inside a cell would have made two of it.
    if not found or len(found[1]) != len(texts):
        return None
    return Reading(NUMBER, found[0], {unit: 1.0} if unit else {}), found[1]
