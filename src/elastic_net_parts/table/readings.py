"""Decides from all its cells whether a column of text holds numbers, dates or labels.

Exactly one reading must fit. Otherwise a `Doubt` says why, and offers answers.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from elastic_net import Array
from elastic_net_parts.table.cells import (
    COMMA,
    DAY_FIRST,
    MONTH_FIRST,
    MONTHS,
    POINT,
    YEAR_FIRST,
    Amount,
    as_amount,
    as_days,
    as_moments,
    as_number,
    parse_days,
)

NUMBER, DATE, LABELS, TRUTH, SKIP = "number", "date", "labels", "true or false", "skip"
FORMS = {POINT: NUMBER, COMMA: NUMBER}
FORMS |= {DAY_FIRST: DATE, MONTH_FIRST: DATE, YEAR_FIRST: DATE}
FEW_CODES, FEW_UNITS, MOST_STRAYS_LISTED = 12, 5, 30
ORDINALS = {"st", "nd", "rd", "th"}
SERIAL = re.compile(r"0\d+|\d{16,}")  # 007, or more digits than a float can keep
MONTH_AND_NUMBER = re.compile(rf"(?=...-)({'|'.join(MONTHS)})-\d\d", re.I)  # Jan-10

Answer = str | Mapping[str, float]  # what `read_as` may say of a column
Options = dict[str, object]  # one way out of a doubt, such as {"read_as": "day first"}


class Reading(NamedTuple):
    """How a column is read. It is kept, so that later rows are read the same way."""

    kind: str = ""  # empty until it is decided
    form: str = ""  # such as "decimal comma"; empty if every form gives the same
    units: Mapping[str, float] = {}  # each unit that may appear, and its size
    missing: Sequence[str | float] = ()  # the caller's own marks for no value


class Doubt(ValueError):
    """Why a column cannot be read, the cell that shows it, and the ways out."""

    def __init__(self, cell: str, why: str, answers: list[Options]) -> None:
        super().__init__(cell, why, answers)
        self.cell, self.why, self.answers = cell, why, answers


def asked_for(answer: Answer) -> Reading:
    """The reading that a value of `read_as` stands for."""
    if isinstance(answer, Mapping):
        return Reading(NUMBER, units={u: float(size) for u, size in answer.items()})
    if answer in (NUMBER, DATE, LABELS, SKIP):
        return Reading(answer)
    if answer in FORMS or "%" in str(answer):
        return Reading(FORMS.get(answer, DATE), answer)
    known = [NUMBER, DATE, LABELS, SKIP, *FORMS]
    raise ValueError(
        f"read_as does not know {answer!r}. Give one of {known}, a date format such "
        "as '%b-%y', or the sizes of units, such as {'kg': 1, 'g': 0.001}."
    )


def singular(unit: str) -> str:
    """1 year and 2 years share a unit, but 1 m and 2 ms do not."""
    return unit.removesuffix("s") if len(unit) > 3 else unit


def unit_of(amount: Amount) -> str:
    return singular(amount.currency + amount.suffix.strip())


def are_codes(texts: list[str], amounts: list[Amount | None]) -> bool:
    """Whether cells that look like amounts are really names."""
    found = [amount for amount in amounts if amount]
    units = Counter(unit_of(amount) for amount in found)
    commonest = max(units.values())
    capitals = all(amount.suffix[:1].isupper() for amount in found)
    return (
        (all(map(str.isdecimal, texts)) and any(map(SERIAL.fullmatch, texts)))  # 007
        or set(units) <= ORDINALS  # 1st, 2nd
        or (capitals and len(found) <= FEW_CODES)  # 3G, 4G
        or (len(units) > 1 and commonest == 1)  # 1 low, 2 high
        or (len(units) > FEW_UNITS and commonest < len(found) / 2)  # 12 Mill Lane
        or (len(found) <= 2 and len(found) < len(texts))  # 1, 2, 3+
    )


def mostly(fits: NDArray[np.bool], counts: NDArray[np.intp]) -> bool:
    """Whether most of the distinct cells fit, or most of the rows."""
    return bool(fits.mean() > 0.5 or counts[fits].sum() > counts.sum() / 2)


def fullest(readings: dict[str, Array]) -> dict[str, Array]:
    """The readings that fit the most cells."""
    fitted = {form: np.isfinite(values).sum() for form, values in readings.items()}
    most = max(fitted.values())
    return {form: readings[form] for form in readings if fitted[form] == most}


def strays(texts: list[str], values: Array) -> list[str]:
    return [texts[i] for i in np.flatnonzero(~np.isfinite(values))]


def without(cells: list[str]) -> list[Options]:
    """The answer that counts these cells as missing, if they are few enough to list."""
    return [{"missing": cells}] if len(cells) <= MOST_STRAYS_LISTED else []


def shown(value: float, kind: str) -> str:
    """A value as the report writes it."""
    if kind == DATE:
        return str(as_moments(np.array([value]))[0].date())
    return f"{value:.7g}"


def settle(
    texts: list[str], readings: dict[str, Array], kind: str, usual: str
) -> tuple[str, Array]:
    """The one form that fits every cell, and its values. `usual` breaks a tie."""
    best = fullest(readings)
    form, values = next(iter(best.items()))
    differ = np.zeros(len(texts), bool)
    for rival in best.values():
        differ |= ~np.isclose(rival, values, rtol=0, atol=0, equal_nan=True)
    if differ.any() and usual in best:
        form, values = usual, best[usual]
    elif differ.any():
        at = int(differ.argmax())
        answers: list[Options] = []
        for form, values in best.items():
            rest = strays(texts, values)[:MOST_STRAYS_LISTED]
            answers.append({"read_as": form} | ({"missing": rest} if rest else {}))
        meanings = [
            f"{shown(values[at], kind)} ({form})"
            for form, values in best.items()
            if np.isfinite(values[at])
        ]
        if len(meanings) > 1:
            raise Doubt(texts[at], f"could be {' or '.join(meanings)}", answers)
        raise Doubt(texts[at], f"is not written like the other {kind}s", answers)
    elif len(best) > 1:
        form = ""
    if unfit := strays(texts, values):
        others = " like the others" if len(unfit) < len(texts) else ""
        raise Doubt(unfit[0], f"is not a {kind}{others}", without(unfit))
    return form, values


def unit_sizes(
    texts: list[str], amounts: list[Amount | None], known: Mapping[str, float]
) -> Mapping[str, float]:
    """The size of each unit in the column, which has only one unless `known` says."""
    units = [unit_of(amount) if amount else None for amount in amounts]
    found = [unit for unit, _ in Counter(units).most_common() if unit is not None]
    sizes = {singular(unit): size for unit, size in known.items()}
    sizes = {"": 1.0} | sizes if sizes else dict.fromkeys(found[:1], 1.0)
    if set(found) <= set(sizes):
        return sizes
    odd = [text for text, unit in zip(texts, units, strict=True) if unit not in sizes]
    named = [unit for unit in dict.fromkeys([*sizes, *found]) if unit]
    # Beside a single unit, a bare number can only be in that unit.
    table = {unit: 1 if unit == named[0] else ... for unit in named[:FEW_UNITS]}
    answers: list[Options] = [{"read_as": table}, *without(odd)]
    usual = next((repr(unit) for unit in sizes if unit), "none")
    raise Doubt(odd[0], f"is not in the unit of the rest ({usual})", answers)


def read_numbers(
    texts: list[str], amounts: list[Amount | None], reading: Reading, usual: str
) -> tuple[Reading, Array]:
    sizes = unit_sizes(texts, amounts, reading.units)
    scale = np.array([sizes[unit_of(amount)] if amount else 1 for amount in amounts])
    forms = [reading.form] if reading.form else [POINT, COMMA]
    readings = {form: scale * [as_number(a, form) for a in amounts] for form in forms}
    form, values = settle(texts, readings, NUMBER, usual)
    return reading._replace(kind=NUMBER, form=form, units=sizes), values


def read_dates(
    texts: list[str], readings: dict[str, Array], reading: Reading, usual: str
) -> tuple[Reading, Array]:
    if "%" in reading.form + usual:
        pattern = reading.form or usual
        readings = {pattern: parse_days(texts, pattern)} | readings
    readings = readings or {reading.form: np.full(len(texts), np.nan)}
    if reading.form:
        readings = {reading.form: readings[reading.form]}
    form, values = settle(texts, readings, DATE, usual)
    return reading._replace(kind=DATE, form=form), values


def could_be_dates(texts: list[str], days: dict[str, Array]) -> NDArray[np.bool]:
    """Which cells some order reads as a date, less those better taken for numbers."""
    fits = np.logical_or.reduce(np.isfinite(list(days.values())))
    are_numbers = np.array([text.replace(".", "", 1).isdecimal() for text in texts])
    beyond_chance = (
        all(text.isdecimal() for text in texts)  # 20240131
        or any(text.startswith("0") for text in texts)  # 01.2010, but not 2010.1
    )
    return fits if fits.all() and beyond_chance else fits & ~are_numbers


def decide(
    texts: list[str], counts: NDArray[np.intp], reading: Reading, usual: str
) -> tuple[Reading, Array | None]:
    """The reading of a column's distinct, clean cells, and their values under it.

    `reading` holds whatever is already settled. Labels have no values.
    """
    if not texts:  # only words such as "none" and "unknown"
        return reading._replace(kind=LABELS), None
    truths = [text.lower() for text in texts]
    if reading.kind in ("", NUMBER, TRUTH) and set(truths) <= {"true", "false"}:
        values = np.array([truth == "true" for truth in truths], float)
        return reading._replace(kind=TRUTH), values
    if not reading.kind and all(map(MONTH_AND_NUMBER.fullmatch, texts)):
        why = "could be a month with its year, or with its day"
        raise Doubt(texts[0], why, [{"read_as": "%b-%y"}])
    if reading.kind in ("", DATE):
        days = as_days(texts)
        if reading.kind or (days and mostly(could_be_dates(texts, days), counts)):
            return read_dates(texts, days, reading, usual)
    amounts = [as_amount(text) for text in texts]
    fits = np.array([amount is not None for amount in amounts])
    if reading.kind or (mostly(fits, counts) and not are_codes(texts, amounts)):
        return read_numbers(texts, amounts, reading, usual)
    return reading._replace(kind=LABELS), None
