"""Reads later rows so that each value means what it meant in training."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import numpy as np

from elastic_net_parts.table.amounts import CLOCK, SHORT_CLOCK
from elastic_net_parts.table.columns import read_columns
from elastic_net_parts.table.features import Labels, Numbers, Recipe
from elastic_net_parts.table.readings import LABELS, PERCENT, SKIP, unit_sizes
from elastic_net_parts.table.sheets import Cells, Column, Sheet, as_texts, find_names


def in_training_units(sheet: Sheet, name: str, recipe: Recipe) -> Cells:
    """A column's cells, with any conversion by `read_table` redone as training's."""
    cells = sheet.cells[name]
    had = sheet.before[name].reading.units if name in sheet.before else {}
    units = [unit for unit in had if unit]
    if isinstance(recipe, Labels) and units in ([CLOCK], [SHORT_CLOCK]):  # times of day
        times = ["" if np.isnan(day) else str(timedelta(day)) for day in cells.tolist()]
        return np.array(times, object)
    if not units or cells.dtype.kind not in "iuf":
        return cells
    if isinstance(recipe, Labels):  # "2 door" has become 2, which is no level
        raise ValueError(
            f"Column {name!r} held labels, but was read as numbers this time. Give "
            f"read_table read_as={ {name: LABELS} }."
        )
    sizes = unit_sizes(units, recipe.reading)
    factors = {sizes.get(unit, 0) / had[unit] for unit in units}
    if len(factors) > 1 or 0 in factors:
        expected = " or ".join(filter(None, sizes)) or "no unit"
        raise ValueError(
            f"Column {name!r} is in {' and '.join(units)}, but had {expected}. Give "
            "the file to read_new_rows, with read_as for the size of each unit."
        )
    return cells * factors.pop()


def with_percents_settled(
    sheet: Sheet, name: str, column: Column, recipe: Numbers
) -> Column:
    """The column, checked where only one of the two tables writes a % sign."""
    if "%" not in column.reading.units:
        return column
    largest = max(abs(recipe.low), abs(recipe.high))
    is_text = sheet.separator or (sheet.before and sheet.cells[name].dtype == object)
    if not recipe.reading.units and not column.reading.told:
        # A model from release 2.0 has no record of units, and took the text 40% as 40.
        scale = 1 / PERCENT if is_text and largest > 1 else 1
        return column._replace(values=column.values * scale)
    had_sign = name in sheet.before and "%" in sheet.before[name].reading.units
    has_sign = had_sign or "%" in "".join(as_texts(sheet.cells[name]))
    too_large = np.abs(column.values) > max(1, 2 * largest)
    is_in_fractions = column.reading.units == {"": 1, "%": PERCENT}
    if is_in_fractions and not has_sign and too_large.any():
        row = int(too_large.argmax())
        value = column.values[row]
        raise ValueError(
            f"Column {name!r} held percentages, so {value:g} in {sheet.where([row])} "
            f"would be {value:.0%}. Write the % sign, or give the file to "
            f"read_new_rows with read_as={ {name: {'': PERCENT}} }."
        )
    return column


def read_later(
    sheet: Sheet, recipes: Mapping[str, Recipe], **options: Any
) -> dict[str, Column]:
    """The columns that have a recipe, under its name. `options` are `read_table`'s."""
    theirs = find_names(recipes, sheet.cells)
    by_their_name = dict(zip(theirs, recipes.values(), strict=True))
    known = {n: r.reading._replace(told=False) for n, r in by_their_name.items()}
    converted = {n: in_training_units(sheet, n, r) for n, r in by_their_name.items()}
    sheet = sheet._replace(cells=sheet.cells | converted)
    unused = dict.fromkeys(sheet.cells.keys() - known, SKIP)
    options["read_as"] = {**(options.get("read_as") or {}), **unused}
    columns = read_columns(sheet, known=known, **options)
    find_names(theirs, columns)  # none of them may be skipped
    for name, recipe in by_their_name.items():
        if isinstance(recipe, Numbers):
            columns[name] = with_percents_settled(sheet, name, columns[name], recipe)
    return {ours: columns[name] for ours, name in zip(recipes, theirs, strict=True)}
