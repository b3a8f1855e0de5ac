"""Says in words what was done with a table, and what could make its score mislead."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from elastic_net_parts.table.amounts import POINT, Floats
from elastic_net_parts.table.features import Labels, Numbers, Recipe
from elastic_net_parts.table.readings import DATE, LABELS, NUMBER, SERIAL, shown
from elastic_net_parts.table.sheets import Column, Indices, Sheet
from elastic_net_parts.table.targets import Target

MOST_NAMED = 5
LEFT_OUT = "left out: "
SKEWED = 1  # the skewness from which a logarithm is worth a try
NINES = {sign * (10.0**digits - 1) for sign in (1, -1) for digits in range(2, 8)}


def listed(items: Sequence[object]) -> str:
    """The first few, and a count of the others."""
    others = f" and {len(items) - MOST_NAMED} more" if len(items) > MOST_NAMED else ""
    return ", ".join(map(str, items[:MOST_NAMED])) + others


def far_value(values: Floats) -> float | None:
    """A value that lies so far from the rest that it may be a code or a slip."""
    distinct = np.unique(values[~np.isnan(values)])
    if len(distinct) < 3:
        return None
    for ordered in (distinct.tolist()[::-1], distinct.tolist()):  # the far end first
        if ordered[0] in NINES:  # 999 among 18 to 42, or -999 among prices
            gap, rest = abs(ordered[0] - ordered[1]), abs(ordered[1] - ordered[-1])
            if gap > rest / 2 or ordered[0] < 0 <= ordered[1]:
                return ordered[0]
        for k in range(1, min(4, len(ordered) - 7)):  # up to three may lie out together
            if abs(ordered[k - 1] - ordered[k]) > 3 * abs(ordered[k] - ordered[-1]):
                return ordered[0]
    return None


def far_remark(
    name: str, value: float, columns: Mapping[str, Column], places: Indices
) -> str:
    """Where a column's far value is. A code for none is seldom in one column only."""
    values, reading, _ = columns[name]
    there = values == value
    where = f"{'rows' if there.sum() > 1 else 'row'} {listed(places[there].tolist())}"
    remark = f"{shown(value, reading.kind)} in {where} lies far from the other values"
    if reading.kind != NUMBER:
        return remark
    numbers = {n: c.values for n, c in columns.items() if c.reading.kind == NUMBER}
    holders = [n for n, found in numbers.items() if (found == value).any()]
    at_an_end = [
        n for n in holders if value in (np.nanmin(numbers[n]), np.nanmax(numbers[n]))
    ]
    code = [int(value) if value.is_integer() else value]
    is_everywhere = len(holders) > 1 and at_an_end == holders
    answer = code if is_everywhere else dict.fromkeys(at_an_end, code)
    if at_an_end[1:]:
        remark += f", and {len(at_an_end)} columns end at it"
    return f"{remark}; if it stands for none, add missing={answer}"


def far_remarks(
    names: Sequence[str], columns: Mapping[str, Column], places: Indices
) -> list[str]:
    """A remark on each of the first few far values, and the other columns' names."""
    first_with: dict[float, str] = {}
    for name in names:
        if (value := far_value(columns[name].values)) is not None:
            first_with.setdefault(value, name)
    found = list(first_with.items())
    remarks = [
        f"{name!r}: {far_remark(name, value, columns, places)}."
        for value, name in found[:MOST_NAMED]
    ]
    if others := [f"{name!r} ({value:.7g})" for value, name in found[MOST_NAMED:]]:
        remarks.append(f"Far values are also in {listed(others)}.")
    return remarks


def column_note(
    note: str, column: Column, recipe: Recipe | None, surprise: str | None
) -> str:
    """What was done with a column, and how it was read if that was not obvious."""
    values, reading, marks = column
    parts = [note] if reading.form in ("", POINT) else [note, reading.form]
    if units := [unit for unit in reading.units if unit]:
        parts.append(f"in {' and '.join(units)}")
    if "%" in units:
        parts.append(f"40% is {40 * reading.units['%']:g}")
    if reading.kind == LABELS and not reading.told:
        first = [label for label in values[:100] if label]
        if all(map(str.isdecimal, first)) and any(map(SERIAL.fullmatch, first)):
            parts.append("codes like 007 (for amounts, give read_as 'number')")
    if marks:
        parts.append(f"read {listed(sorted(set(map(repr, marks))))} as missing")
    if isinstance(recipe, Numbers):
        parts.append(gap_note(values, recipe))
        parts.append("a feature marks where it was empty" if recipe.marks_gaps else "")
    return "; ".join(filter(None, [*parts, surprise]))


def column_notes(
    sheet: Sheet,
    columns: Mapping[str, Column],
    recipes: Mapping[str, Recipe],
    notes: Mapping[str, str],
    surprises: Mapping[str, str],
) -> pd.DataFrame:
    full = {}
    for name, note in notes.items():
        marks = [*sheet.before[name].marks, *columns[name].marks]
        column = columns[name]._replace(marks=marks)
        full[name] = column_note(note, column, recipes.get(name), surprises.get(name))
    return pd.Series(full).to_frame("what was done")


def gap_note(values: Floats, recipe: Numbers) -> str:
    gaps = np.isnan(values).sum()
    if not gaps or recipe.fill_is == "unset":
        return ""
    fill = shown(recipe.fill, recipe.reading.kind)
    return f"{gaps} missing, filled with the {recipe.fill_is} {fill}"


def target_remarks(target: Target, y: Floats) -> list[str]:
    """What the target is, given the numbers that are fitted."""
    if target.classes:
        no, yes = target.classes
        return [
            f"The target {target.name!r} is yes or no: {yes!r} counts as yes, in "
            f"{y.mean():.1%} of the rows. To turn that round, give prepare yes={no!r}."
        ]
    values = np.exp(y) if target.log else y
    remarks = [
        f"The target {target.name!r} runs from {values.min():.7g} to "
        f"{values.max():.7g}, with median {np.median(values):.7g}."
    ]
    skewness = np.mean(((y - y.mean()) / y.std()) ** 3)
    if target.log:
        remarks.append("Its logarithm is fitted, and predictions are in its own units.")
    elif target.is_positive and skewness > SKEWED:
        remarks.append("It is positive and skewed, so try log=True as well.")
    return remarks


def acts_like_labels(values: Floats, y: Floats) -> bool:
    """Whether a mean for each whole number fits y clearly better than one line does."""
    filled = ~np.isnan(values)
    values, y = values[filled], y[filled]
    if (values != np.rint(values)).any() or not np.ptp(y):
        return False
    distinct, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    if len(distinct) < 3 or np.quantile(counts, 0.25) < 4:  # a name is in many rows
        return False
    means = np.bincount(codes, y) / counts
    # Along a curve, neighbours are alike. Names differ by twice the variance.
    if np.mean(np.diff(means) ** 2) < means.var():
        return False
    left_by_means = np.sum((y - means[codes]) ** 2)
    left_by_line = len(y) * y.var() * (1 - np.corrcoef(values, y)[0, 1] ** 2)
    gain = left_by_line - left_by_means
    by_chance = left_by_means * (len(distinct) - 2) / (len(y) - len(distinct))
    chance_limit = by_chance * (1 + 6 * np.sqrt(2 / (len(distinct) - 2)))  # 6 SDs up
    return bool(gain > chance_limit and gain > 0.05 * len(y) * y.var())


def feature_remarks(
    training: Mapping[str, Column],
    y: Floats,
    recipes: Mapping[str, Recipe],
    surprises: Mapping[str, str],
    time: str | None,
) -> list[str]:
    """Which levels were averaged, and which other settings may suit the columns."""
    labels = [name for name in surprises if isinstance(recipes[name], Labels)]
    remarks = [f"{name!r}: {surprises[name]}." for name in labels[:MOST_NAMED]]
    if others := [repr(name) for name in labels[MOST_NAMED:]]:
        remarks.append(f"Rare or new levels are also in {listed(others)}.")
    readings = {name: recipe.reading for name, recipe in recipes.items()}
    numbers = [n for n, r in readings.items() if r.kind == NUMBER and not r.told]
    codes = [
        n for n in numbers if n != time and acts_like_labels(training[n].values, y)
    ]
    remarks += [
        f"{name!r} is read as a quantity, but its values act more like names. If they "
        f"are, add read_as={ {name: LABELS} }, or to test on new ones, group={name!r}."
        for name in codes[:MOST_NAMED]
    ]
    dates = [name for name, reading in readings.items() if reading.kind == DATE]
    if dates and time is None:
        remarks.append(
            f"To test on later rows than you train on, give time={dates[0]!r}."
        )
    return remarks


def left_out_remarks(notes: Mapping[str, str]) -> list[str]:
    by_reason = defaultdict(list)
    for name, note in notes.items():
        if note.startswith(LEFT_OUT):
            by_reason[note.removeprefix(LEFT_OUT)].append(repr(name))
    return [f"Left out {listed(names)}: {why}." for why, names in by_reason.items()]
