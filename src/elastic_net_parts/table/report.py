"""Says in words what was done with a table, and what could make its score mislead."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from elastic_net import Array
from elastic_net_encoder import TableEncoder
from elastic_net_parts.table.cells import POINT
from elastic_net_parts.table.readings import DATE, LABELS, NUMBER, SERIAL, shown
from elastic_net_parts.table.sheets import Cells, Column, Indices

MOST_NAMED = 5
NINES = {sign * (10.0**digits - 1) for sign in (1, -1) for digits in range(2, 8)}


def listed(items: Sequence[object]) -> str:
    """The first few, and a count of the others."""
    others = f" and {len(items) - MOST_NAMED} more" if len(items) > MOST_NAMED else ""
    return ", ".join(map(str, items[:MOST_NAMED])) + others


def far_value(values: Array) -> float | None:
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


def far_remark(name: str, column: Column, places: Indices) -> str:
    if (value := far_value(column.values)) is None:
        return ""
    kind, there = column.reading.kind, column.values == value
    where = f"{'rows' if there.sum() > 1 else 'row'} {listed(places[there].tolist())}"
    remark = f"{shown(value, kind)} in {where} lies far from the other values"
    if kind == NUMBER:
        code = int(value) if value.is_integer() else value
        remark += f"; if it stands for none, add missing={ {name: [code]} }"
    return remark


def has_padded_numbers(labels: Cells) -> bool:
    first = [label for label in labels[:100] if label]
    return all(map(str.isdecimal, first)) and any(map(SERIAL.fullmatch, first))


def reading_notes(column: Column) -> list[str]:
    """How the column's text was read, where that was more than the obvious."""
    notes = [] if column.reading.form in ("", POINT) else [column.reading.form]
    if units := [unit for unit in column.reading.units if unit]:
        notes.append(f"in {' and '.join(units)}")
    if column.reading.kind == LABELS and has_padded_numbers(column.values):
        notes.append("codes like 007 (for amounts, give read_as 'number')")
    if column.marks:
        notes.append(f"read {listed([repr(mark) for mark in column.marks])} as missing")
    return notes


def describe(
    columns: Mapping[str, Column],
    places: Indices,
    encoder: TableEncoder,
    roles: Mapping[str, str],
    surprises: Mapping[str, str],
    time: str | None,
) -> tuple[dict[str, str], list[str]]:
    """A note on each column, and remarks on the whole. The first role is the target."""
    target = next(iter(roles))
    y = columns[target].values
    span = f"from {y.min():.7g} to {y.max():.7g}, with median {np.median(y):.7g}"
    fills = encoder.imputer_.statistics_ if encoder.ranges_ else []
    medians = dict(zip(encoder.ranges_, fills, strict=True))
    gappy = set(encoder.gappy_)

    notes, far_remarks = {}, []
    for name, note in {**roles, **encoder.notes_}.items():
        column = columns[name]
        parts = [f"{note}, {span}" if name == target else note, *reading_notes(column)]
        gaps = np.isnan(column.values).sum() if name in medians else 0
        if gaps and name not in encoder.flags_:
            median = shown(medians[name], column.reading.kind)
            parts.append(f"{gaps} missing, filled with the median {median}")
        if name in gappy:
            parts.append("a feature marks where it was empty")
        if name in surprises:
            parts.append(f"{surprises[name]} held out")
        is_used_number = name == target or name in medians
        if is_used_number and (far := far_remark(name, column, places)):
            parts.append(far)
            far_remarks.append(f"{name!r}: {far}.")
        notes[name] = "; ".join(parts)

    remarks = [f"The target {target!r} runs {span}.", *far_remarks[:MOST_NAMED]]
    if others := len(far_remarks[MOST_NAMED:]):
        remarks.append(f"{others} more columns hold a far value; their notes name it.")
    if len(np.unique(y)) == 2:
        remarks.append(
            "It has only two values, so logistic regression suits it better."
        )
    remarks += left_out_remarks(encoder.notes_)
    dates = [name for name in medians if columns[name].reading.kind == DATE]
    if dates and time is None:
        remarks.append(
            f"To test on later rows than you train on, give time={dates[0]!r}."
        )
    return notes, remarks


def left_out_remarks(notes: Mapping[str, str]) -> list[str]:
    by_reason = defaultdict(list)
    for name, note in notes.items():
        if note.startswith("left out: "):
            by_reason[note.removeprefix("left out: ")].append(repr(name))
    return [f"Left out {listed(names)}: {why}." for why, names in by_reason.items()]
