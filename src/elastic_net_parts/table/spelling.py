"""One spelling for text that can be typed in many ways, and the words for a gap."""

import re
import unicodedata

import pandas as pd

# Full-width forms and typographic signs, as their plain twins: －１２ is -12.
PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
PLAIN |= str.maketrans("−–—’\0\x1a\u200b\ufeff", "---'    ")

GAP = re.compile(
    r"""[-?.*_]*                                # nothing, or a dash
    | n[./]?[ad]\.? | \\N | <na>                # NA, n/a, n.d., and a database's NULL
    | nan | nat | null | none | missing | unknown
    | [+-]?inf(inity)?
    | \#(n/a|div/0!|value!|ref!|num!|name\?|null!)  # a spreadsheet's errors
    """,
    re.VERBOSE | re.IGNORECASE,
)


def as_text(cell: object) -> str:
    """Any cell as text: "" for a gap, and 3 for 3.0."""
    if isinstance(cell, str):
        return cell
    if pd.api.types.is_scalar(cell) and pd.isna(cell):
        return ""
    return str(cell).removesuffix(".0")


def clean(text: str) -> str:
    """The text with plain signs and digits, and single spaces."""
    is_plain = text.isascii() and text.isprintable()
    return " ".join((text if is_plain else text.translate(PLAIN)).split())


def fold(text: str) -> str:
    """One key for all spellings of a label or a name: Leeds, LEEDS and Ｌｅｅｄｓ."""
    return clean(unicodedata.normalize("NFKC", text)).casefold()


def is_gap(text: str) -> bool:
    """Whether clean text, among numbers or dates, stands for no value."""
    return not text[-1:].isdigit() and GAP.fullmatch(text) is not None
