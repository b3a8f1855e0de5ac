"""Text as a number, with its sign and unit. Nothing here chooses between readings."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]

POINT, COMMA = "decimal point", "decimal comma"
CURRENCY = r"[A-Z]{0,2}[$£¥€₠-₿￥]|USD|EUR|GBP|CHF|CNY|JPY|INR|R[sp]\.?|kr\.?"
AMOUNT = re.compile(
    rf"""(?P<sign>[+-]?)
    (?P<currency>{CURRENCY})?
    \ ?(?P<late_sign>[+-]?)                     # $-12
    (?P<digits>[.,]?\d(?:[\d.,' ]*\d)?(?:\.$)?(?:[eE][+-]?\d+)?)
    (?P<last_sign>-?)                           # 12-
    (?P<unit>\ ?[^\d\s.,:;'"()<>=+_/-]\S*(?:\ [^\d\s]+){{0,2}})?  # 12 km per hour
    """,
    re.VERBOSE,
)
BRACKETED = re.compile(rf"({CURRENCY})? ?\((.*)\)")  # an accountant's minus: $ (12)
NIL = re.compile(rf"({CURRENCY}) ?-")  # and an accountant's zero: $ -
# One mark parts the thousands: 1,234,567 or 1 234 567, and in India 12,34,567.
THREES = r"[1-9]\d{0,2}(?:(?:'\d{3})+|(?: \d{3})+|(?:[%s]\d{3})+)"
POINT_GROUPS = THREES % "," + r"|[1-9]\d?(?:,\d\d)+,\d{3}"
COMMA_GROUPS = THREES % "."
WITH_POINT = re.compile(rf"(?:\d*|{POINT_GROUPS})(?:\.\d*)?(?:[eE].*)?")  # 1,234.5
WITH_COMMA = re.compile(rf"(?:\d*|{COMMA_GROUPS})(?:,\d*)?(?:[eE].*)?")  # 1.234,5
DURATION = re.compile(r"(\d+ days?,? )?\d+:[0-5]\d(?P<seconds>:[0-5]\d(\.\d+)?)?")
# Durations count days, as in a workbook. 59:30 beside 1:02:03 would not be hours.
CLOCK, SHORT_CLOCK = "days from h:mm:ss", "days from h:mm"
ONLY_A_FORMAT = re.compile(f"{CURRENCY}|{CLOCK}")
# Lines that need no tidying, unlike 007, 20240131 and 1,200.5.
PLAIN = r"(?a)(?:\n(?:-?+(?:0|[1-9]\d{0,6}+)(?:[%s]\d++)?+(?:[eE][+-]?\d+)?+|nan))++"
USUAL_GAP = re.compile(r"\n(?:NA|N/A|\?|)(?![^\n])")
SHOWS_THE_MARK = re.compile(r"[.,](\d\d?|\d{4,})(?!\d)")  # unlike 1.500


class Amount(NamedTuple):
    with_point: float  # its value if decimals follow a point, or NaN
    with_comma: float
    unit: str
    initial: str  # the character after the digits


def singular(unit: str) -> str:
    """1 year and 2 years share a unit, but 1 m and 2 ms do not."""
    return unit.removesuffix("s") if len(unit) > 3 else unit


def as_amount(text: str) -> Amount | None:
    """The possible values and the unit of clean text, if it is a number."""
    if text.endswith(")") and (match := BRACKETED.fullmatch(text)):
        text = f"-{match[1] or ''}{match[2]}"
    elif text.endswith("-") and (match := NIL.fullmatch(text)):
        text = f"{match[1]}0"
    elif ":" in text and (match := DURATION.fullmatch(text)):
        span, unit = (text, CLOCK) if match["seconds"] else (f"{text}:00", SHORT_CLOCK)
        days = pd.Timedelta(span) / pd.Timedelta(days=1)
        return Amount(days, days, unit, "")
    if not (match := AMOUNT.fullmatch(text)):
        return None
    sign, currency, late_sign, digits, last_sign, suffix = match.groups("")
    signs = sign + late_sign + last_sign
    has_point, has_comma = WITH_POINT.fullmatch(digits), WITH_COMMA.fullmatch(digits)
    if len(signs) > 1 or not (has_point or has_comma):  # 10.0.0.1, or +44 20 7946
        return None
    number = signs + digits.replace("'", "").replace(" ", "")
    with_point = float(number.replace(",", "")) if has_point else np.nan
    swapped = number.replace(".", "").replace(",", ".")
    with_comma = float(swapped) if has_comma else np.nan
    unit = singular(currency + suffix.strip()) if suffix else currency
    return Amount(with_point, with_comma, unit, suffix[:1])


def as_plain_numbers(texts: list[str]) -> tuple[str, Floats] | None:
    """The form and values of a column of bare numbers, which NumPy reads at once."""
    lines = USUAL_GAP.sub("\nnan", "\n" + "\n".join(texts))
    mark, form = (",", COMMA) if "," in lines else (".", POINT)
    is_in_doubt = mark in lines and not SHOWS_THE_MARK.search(lines)
    if is_in_doubt or not re.fullmatch(PLAIN % mark, lines):
        return None
    values = np.fromstring(lines.replace(",", "."), sep="\n")
    holds_a_line_break = len(values) != len(texts)
    if holds_a_line_break or np.isnan(values).all():
        return None
    return form if mark in lines else "", values
