"""Text as a date, in days. It is tidied here, and pandas parses it."""

import calendar
import re
from functools import partial

import numpy as np
import pandas as pd

from elastic_net_parts.table.amounts import Floats

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day first", "month first", "year first"
MILLISECONDS_A_DAY = 86_400_000

ENGLISH = [name.lower() for name in calendar.month_name[1:]]
SPANISH = """enero febrero marzo abril mayo junio julio agosto septiembre octubre
    noviembre diciembre"""
MONTHS = {
    spelling: english[:3]
    for english, spanish in zip(ENGLISH, SPANISH.split(), strict=True)
    for spelling in (english, english[:3], spanish, spanish[:3])
}
MONTHS |= {"sept": "sep", "q1": "jan", "q2": "apr", "q3": "jul", "q4": "oct"}
MONTH = re.compile(rf"(?<![a-z])({'|'.join(MONTHS)})(?![a-z])", re.IGNORECASE)
WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]*day)?"
WEEKDAY += "|lunes|martes|miércoles|jueves|viernes|sábado|domingo"
START = re.compile(rf"\d|(?=[a-z])({WEEKDAY}|{MONTH.pattern})", re.IGNORECASE)
FILLER = re.compile(
    rf"[-/.,年月日년월일]|\bdel?\b|(?<=\d)(st|nd|rd|th)\b|^({WEEKDAY})\b"
)
FIELDS = re.compile(r"(\d+|[a-z]{3})( (\d+|[a-z]{3})){1,2}")
CLOCK = re.compile(r",?[ T](?=\d\d?:\d\d)")  # the space in 3/1/2024 14:30
ISO = re.compile(r"[12]\d{3}-\d\d-\d\d")

IN_ANY_ORDER = ["%Y %m %d", "%Y %b %d", "%d %b %Y", "%b %d %Y", "%d %b %y", "%b %d %y"]
WHOLE_MONTHS = ["%Y %m", "%Y %b", "%m %Y", "%b %Y"]
IN_ORDER = {
    DAY_FIRST: ["%d %m %Y", "%d %m %y"],
    MONTH_FIRST: ["%m %d %Y", "%m %d %y"],
    YEAR_FIRST: ["%y %m %d"],
}


def days_since_1970(moments: pd.DatetimeIndex) -> Floats:
    """Moments as days, to the millisecond. One with no time zone counts as UTC."""
    utc = moments.tz_convert(None) if moments.tz else moments
    elapsed = utc.to_numpy().astype("datetime64[ms]") - np.datetime64(0, "ms")
    return elapsed / np.timedelta64(MILLISECONDS_A_DAY, "ms")


def as_moments(days: Floats) -> pd.DatetimeIndex:
    """The reverse of `days_since_1970`."""
    return pd.DatetimeIndex(np.rint(days * MILLISECONDS_A_DAY).astype("datetime64[ms]"))


def parse_days(texts: list[str], pattern: str) -> Floats:
    """Days since 1970 under one of pandas' formats, and NaN where it does not fit."""
    if "%b" in pattern:
        texts = [MONTH.sub(lambda name: MONTHS[name[0].lower()], t) for t in texts]
    moments = pd.to_datetime(texts, format=pattern, errors="coerce", utc=True)
    return days_since_1970(moments)


def date_fields(day: str) -> str:
    """The two or three fields of a date, or "": 3rd January 2024 is "3 jan 2024"."""
    if len(day) == 8 and day.isdecimal():  # 20240131
        return f"{day[:4]} {day[4:6]} {day[6:]}"
    bare = FILLER.sub(" ", day.lower())
    named = MONTH.sub(lambda name: f" {MONTHS[name[0]]} ", bare)
    fields = " ".join(named.split())
    return fields if FIELDS.fullmatch(fields) else ""


def shapes_of(fields: list[str]) -> set[str]:
    """Where the dates have names, long years and other numbers: "0 %b %Y"."""
    named = re.sub("[a-z]+", "%b", "\n".join(fields))
    return set(re.sub(r"\d+", "0", re.sub(r"\d{4}", "%Y", named)).splitlines())


def by_patterns(fields: list[str], shapes: set[str], patterns: list[str]) -> Floats:
    """Each date under whichever pattern fits it with a likely year."""
    days = np.full(len(fields), np.nan)
    # pandas is slow to refuse a pattern, so it gets only those of a shape that occurs.
    for pattern in (p for p in patterns if re.sub("%[dmy]", "0", p) in shapes):
        found = pd.to_datetime(fields, format=pattern, errors="coerce")
        first, last = (1800, 2199) if pattern in WHOLE_MONTHS else (1000, 2999)
        if "%y" in pattern:  # 39 is 2039 and 69 is 1969; between them, either is likely
            last = 2039
        is_likely = (first <= found.year) & (found.year <= last)
        days[is_likely] = days_since_1970(found[is_likely])
    return days


def as_days(texts: list[str]) -> dict[str, Floats]:
    """The texts as days since 1970, under each order of day, month and year."""
    if not any(map(START.match, texts)):
        return {}
    if all(map(ISO.match, texts)):
        days = parse_days(texts, "ISO8601")
        if not np.isnan(days).any():
            return dict.fromkeys(IN_ORDER, days)
    parts = [CLOCK.split(text, maxsplit=1) for text in texts]
    codes, distinct = pd.factorize(np.array([part[0] for part in parts], object))
    fields = [date_fields(day) for day in distinct]
    if not any(fields):
        return {}
    clocks = [f"1970-01-01 {part[1] if part[1:] else '00:00'}" for part in parts]
    time_of_day = parse_days(clocks, "mixed")
    days_under = partial(by_patterns, fields, shapes_of(fields))
    certain = days_under(IN_ANY_ORDER + WHOLE_MONTHS)
    return {
        order: np.fmax(certain, days_under(patterns))[codes] + time_of_day
        for order, patterns in IN_ORDER.items()
    }
