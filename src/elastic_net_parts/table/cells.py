"""What the text of a cell can mean: nothing, an amount, a date or a label.

Nothing here chooses. Each function gives one reading, and NaN where it does not fit.
"""

import calendar
import re
import unicodedata
from typing import NamedTuple

import numpy as np
import pandas as pd

from elastic_net import Array

POINT, COMMA = "decimal point", "decimal comma"
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day first", "month first", "year first"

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
DIGITS = {
    POINT: re.compile(rf"(\d*|{POINT_GROUPS})(?:\.(\d*))?([eE].*)?"),  # 1,234.5
    COMMA: re.compile(rf"(\d*|{COMMA_GROUPS})(?:,(\d*))?([eE].*)?"),  # 1.234,5
}

MONTHS = {
    name.lower(): str(number)
    for number in range(1, 13)
    for name in (calendar.month_name[number], calendar.month_abbr[number])
} | {"sept": "9"}
WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]*day)?"
QUARTERS = {"q1": "1", "q2": "4", "q3": "7", "q4": "10"}
CLOCK = re.compile(r",?[ T](?=\d\d?:\d\d)")  # the space in 3/1/2024 14:30
DATE_START = re.compile(r"\d|q\d|[a-z]{3,9}\W", re.IGNORECASE)
DATE_FIELD = re.compile(r"q\d|[a-z]+|\d+")
DATE_FILLER = re.compile(
    rf"""[-/.,年月日년월일]
    | (?<=\d)(st|nd|rd|th)\b  # 3rd
    | ^{WEEKDAY}\b  # Mon, 3 Jan 2024
    """,
    re.VERBOSE,
)
LAST_SHORT_YEAR = 40  # 39 is 2039 and 69 is 1969; between them, either is likely
MILLISECONDS_A_DAY = 86_400_000


class Amount(NamedTuple):
    """-$1,200 is ("-", "1,200", "$", ""), and 12 kg is ("", "12", "", " kg")."""

    sign: str
    digits: str
    currency: str
    suffix: str


def clean(text: str) -> str:
    """The text with plain signs and digits, and single spaces."""
    is_plain = text.isascii() and text.isprintable()
    return " ".join((text if is_plain else text.translate(PLAIN)).split())


def fold(text: str) -> str:
    """One key for all spellings of a label or a name: Leeds, LEEDS and Ｌｅｅｄｓ."""
    return clean(unicodedata.normalize("NFKC", text)).casefold()


def is_gap(text: str) -> bool:
    """Whether clean text, among numbers or dates, stands for no value."""
    return GAP.fullmatch(text) is not None


def as_amount(text: str) -> Amount | None:
    """The parts of a number with its sign and unit, if the text is one."""
    if match := BRACKETED.fullmatch(text):
        text = f"-{match[1] or ''}{match[2]}"
    elif match := NIL.fullmatch(text):
        text = f"{match[1]}0"
    if not (match := AMOUNT.fullmatch(text)):
        return None
    sign, currency, late_sign, digits, last_sign, unit = match.groups("")
    signs = sign + late_sign + last_sign
    is_a_number = DIGITS[POINT].fullmatch(digits) or DIGITS[COMMA].fullmatch(digits)
    if len(signs) > 1 or not is_a_number:  # 10.0.0.1, or a telephone's +44 20 7946
        return None
    return Amount(signs, digits, currency, unit)


def as_number(amount: Amount | None, form: str) -> float:
    """The amount's value under a decimal point or a decimal comma."""
    if not amount or not (match := DIGITS[form].fullmatch(amount.digits)):
        return np.nan
    whole, fraction, exponent = match.groups("")
    if not whole.isdecimal():
        whole = "".join(filter(str.isdecimal, whole))
    return float(f"{amount.sign}{whole}.{fraction}{exponent}")


def date_fields(day: str) -> list[str]:
    """The two or three fields of a date, or none: 3rd Jan 2024 has 3, jan and 2024."""
    if not DATE_START.match(day):
        return []
    day = DATE_FILLER.sub(" ", day.lower())
    if len(day) == 8 and day.isdecimal():  # 20240131
        return [day[:4], day[4:6], day[6:]]
    fields = DATE_FIELD.findall(day)
    nothing_else = "".join(fields) == day.replace(" ", "")
    known = all(f.isdecimal() or f in MONTHS or f in QUARTERS for f in fields)
    return fields if nothing_else and known and len(fields) in (2, 3) else []


def iso_day(fields: list[str], order: str) -> str:
    """The fields as year-month-day, or "". The order counts only where it must."""
    if len(fields) == 2:  # Jan 2010, 01/2010, 2010-01, 2010 Q1
        year, month = fields if len(fields[0]) == 4 else fields[::-1]
        is_year = len(year) == 4 and year.isdecimal() and "18" <= year < "22"
        return iso_day([year, QUARTERS.get(month, month), "1"], order) * is_year
    if not fields:
        return ""
    first, second, third = fields
    if first in MONTHS:  # Jan 3, 2024
        month, day, year = fields
    elif len(first) == 4:  # 2024/01/03
        year, month, day = fields
    elif second in MONTHS or order == DAY_FIRST:  # 3 Jan 2024
        day, month, year = fields
    elif order == MONTH_FIRST:
        month, day, year = fields
    else:
        year, month, day = first, second, third
    if len(year) == 2 and year.isdecimal():
        century = "20" if int(year) < LAST_SHORT_YEAR else "19" if year >= "69" else ""
        year = century + year
    month = MONTHS.get(month, month)
    fits = len(year) == 4 and "1" <= year < "3" and max(len(month), len(day)) <= 2
    return f"{year}-{month:0>2}-{day:0>2}" if fits else ""


def days_since_1970(moments: pd.DatetimeIndex) -> Array:
    """Moments as days, to the millisecond. One with no time zone counts as UTC."""
    utc = moments.tz_convert(None) if moments.tz else moments
    elapsed = utc.to_numpy().astype("datetime64[ms]") - np.datetime64(0, "ms")
    return elapsed / np.timedelta64(MILLISECONDS_A_DAY, "ms")


def as_moments(days: Array) -> pd.DatetimeIndex:
    """The reverse of `days_since_1970`."""
    return pd.DatetimeIndex(np.rint(days * MILLISECONDS_A_DAY).astype("datetime64[ms]"))


def parse_days(texts: list[str], pattern: str) -> Array:
    """Days since 1970, by pandas' parser and one of its formats."""
    moments = pd.to_datetime(texts, format=pattern, errors="coerce", utc=True)
    return days_since_1970(moments)


def as_days(texts: list[str]) -> dict[str, Array]:
    """The texts as days since 1970, under each order of day, month and year."""
    parts = [CLOCK.split(text, maxsplit=1) for text in texts]
    codes, days = pd.factorize(np.array([part[0] for part in parts], object))
    fields = [date_fields(day) for day in days]
    if not any(fields):
        return {}
    clocks = [f"1970-01-01 {part[1] if part[1:] else '00:00'}" for part in parts]
    time_of_day = parse_days(clocks, "mixed")
    readings = {}
    for order in (DAY_FIRST, MONTH_FIRST, YEAR_FIRST):
        iso = [iso_day(found, order) for found in fields]
        readings[order] = parse_days(iso, "%Y-%m-%d")[codes] + time_of_day
    return readings
