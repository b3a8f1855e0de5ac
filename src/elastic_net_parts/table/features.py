"""How a column becomes features. What training did not teach counts as average."""

import re
from collections import Counter
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from elastic_net_parts.table.amounts import Floats
from elastic_net_parts.table.readings import LABELS, NUMBER, TRUTH, Reading, shown
from elastic_net_parts.table.sheets import (
    Column,
    Indices,
    is_named_like_an_id,
    words_of,
)
from elastic_net_parts.table.spelling import fold

FEWEST_PER_LEVEL, MOST_LEVELS, MOST_FEATURE_CELLS = 3, 2000, 50_000_000
EMPTY = "(missing)"
ID_IF_DISTINCT = re.compile(r"index|row( ?names?)?|no|nr|number|serial|key|unnamed 0|")
MEASURE = re.compile(r"\b(year|month|week|day|hour|minute|second|time|age|dose)s?\b")
PADDING = re.compile(r"^0+(?=\d+(:|$))|(?<=:\d\d):00$")


def rows_text(count: Any) -> str:
    return "1 row" if count == 1 else f"{count} rows"


def unpadded(key: str) -> str:
    """A label as any format may write it: 007 is 7, 2.0 is 2, and 08:30:00 is 8:30."""
    if re.fullmatch(r"-?\d+\.\d+", key):
        return key.rstrip("0").removesuffix(".")
    return PADDING.sub("", key)


class Numbers(NamedTuple):
    """What training taught about a column of numbers, dates or truths."""

    reading: Reading
    low: float
    high: float
    fill: float  # what a gap gets
    fill_is: str  # "median", "mean", or "unset" in a column of 1 or nothing
    marks_gaps: bool  # whether a second feature says where it was empty

    def names(self, name: str) -> list[str]:
        return [name, f"{name} was empty"] if self.marks_gaps else [name]

    def encode(self, values: Floats, features: Floats) -> str:
        """Fill this column's features, and say what was surprising."""
        gaps = np.isnan(values)
        features[:, 0] = np.where(gaps, self.fill, values)
        if self.marks_gaps:
            features[:, 1] = gaps
        reach = 2 * (self.high - self.low)
        far = np.sum((values < self.low - reach) | (values > self.high + reach))
        return f"far outside the training range in {rows_text(far)}" if far else ""


class Labels(NamedTuple):
    """What training taught about a column of labels. "" is the empty one."""

    reading: Reading
    levels: list[str]  # each is 1 in a feature of its own
    zeros: list[str]  # these are 0 in every feature
    otherwise: list[float]  # the features of any other label

    def names(self, name: str) -> list[str]:
        return [f"{name} = {level or EMPTY}" for level in self.levels]

    def places(self, labels: NDArray[Any]) -> Indices:
        """Each label's place among the levels and then the zeros, or else -1."""
        exact = {fold(label): k for k, label in enumerate(self.levels + self.zeros)}
        loose = {unpadded(key): place for key, place in exact.items()}
        codes, distinct = pd.factorize(labels)
        keys = map(fold, distinct)
        found = [exact.get(k, loose.get(unpadded(k), -1)) for k in keys]
        return np.array(found, np.intp)[codes]

    def encode(self, labels: NDArray[Any], features: Floats) -> str:
        """Fill this column's features, and say what was surprising."""
        places = self.places(labels)
        unknown = places < 0
        has_feature = ~unknown & (places < len(self.levels))
        features[has_feature, places[has_feature]] = 1
        features[unknown] = self.otherwise
        if not unknown.any():
            return ""
        example = labels[unknown][0] or EMPTY
        taken_as = "average" if any(self.otherwise) else "0 in every feature"
        where = f"such as {example!r}, in {rows_text(unknown.sum())}"
        return f"a rare or new level, {where}, taken as {taken_as}"


Recipe = Numbers | Labels
Lesson = tuple[Recipe | None, str]  # with a note for the report, or why there is none


def why_an_id(name: str, column: Column, rows: Indices) -> str:
    """The reason to take a column for an id, or "". `rows` numbers its cells."""
    values, words = column.values, words_of(name)
    if column.reading.told or column.reading.kind not in (NUMBER, LABELS):
        return ""
    if column.reading.kind == NUMBER:
        rows, values = rows[~np.isnan(values)], values[~np.isnan(values)]
        if not len(values) or (values != np.rint(values)).any():  # pipe_id: 2.5
            return ""
        offset = values - rows
        counts_rows = len(values) >= 10 and (offset == offset[0]).all()
        starts_round = offset[0] % 1000 in (0, 1)  # 1, 2 or 1001, 1002, but not 1990
        if counts_rows and starts_round and not MEASURE.search(words):
            return "an id that counts the rows"
    if not is_named_like_an_id(name) and not ID_IF_DISTINCT.fullmatch(words):
        return ""
    if len(set(values)) == len(values):
        return "an id"
    if is_named_like_an_id(name):
        return (
            f"an id that repeats; group={name!r} keeps its rows together, and "
            f"read_as={ {name: LABELS} } makes it a feature"
        )
    return ""


def spellings_of(labels: NDArray[Any]) -> list[Counter[str]]:
    """For each level, the commonest first, how often it is spelled in each way."""
    levels: dict[str, Counter[str]] = {}
    for label, count in Counter(labels.tolist()).most_common():
        levels.setdefault(fold(label), Counter())[label] = count
    order = sorted(levels, key=lambda key: (-levels[key].total(), key))
    return [levels[key] for key in order]


def learn_labels(column: Column) -> Lesson:
    rows = len(column.values)
    if len(set(column.values)) > rows - FEWEST_PER_LEVEL:
        return None, "an id, or text that rarely repeats"
    spellings = spellings_of(column.values)
    names = [next(iter(found)) for found in spellings]
    counts = np.array([found.total() for found in spellings])
    # In a long table a level needs more rows, unless most levels are as small.
    typical = np.median(np.repeat(counts, counts))
    fewest = max(FEWEST_PER_LEVEL, min(rows / 1000, typical / 2))
    common = int(np.sum(counts >= fewest))
    if len(names) == 1:
        return None, "constant"
    if not any(names[:common]):
        return None, "an id, or text that rarely repeats"
    if common == 1:
        return None, f"only {names[0]!r} is in {np.ceil(fewest):.0f} rows or more"
    most = min(MOST_LEVELS, MOST_FEATURE_CELLS // rows)
    if common > most and not column.reading.told:
        return None, f"its {common:,} levels are too many; the limit is {most:,}"

    shares = (counts[:common] / counts[:common].sum()).tolist()
    recipe = Labels(column.reading, names[:common], [], shares)
    note = f"labels: 0/1 features for {common} of {len(names)} levels"
    if common == 2:  # a second feature would only mirror the first
        one, zero = (0, 1) if names[0] else (1, 0)
        recipe = Labels(column.reading, [names[one]], [names[zero]], [shares[one]])
        note = f"labels: {names[one]} is 1, {names[zero] or EMPTY} is 0"
    if merged := [list(found) for found in spellings if len(found) > 1]:
        note += f"; read {' and '.join(map(repr, merged[0][:3]))} as one level"
        note += f", and likewise {len(merged) - 1} more" if merged[1:] else ""
    return recipe, note


def learn_numbers(column: Column) -> Lesson:
    kind = column.reading.kind
    reading = column.reading._replace(units=column.reading.units or {"": 1.0})
    seen = column.values[~np.isnan(column.values)]
    if not len(seen):
        return None, "no values in the training rows"
    low, high = float(seen.min()), float(seen.max())
    is_often_empty = len(column.values) - len(seen) >= FEWEST_PER_LEVEL
    if low == high and not is_often_empty:
        return None, "constant"
    if low == high == 1:
        flag = Numbers(reading, 0.0, 1.0, 0.0, "unset", marks_gaps=False)
        return flag, "a flag: 1 where it is set, and 0 where it is empty"
    # The median of two values would be one of them, like a guess at a level.
    has_two_values = ((seen == low) | (seen == high)).all()
    fill_is = "mean" if has_two_values else "median"
    fill = float(seen.mean() if has_two_values else np.median(seen))
    recipe = Numbers(reading, low, high, fill, fill_is, is_often_empty)
    if kind == TRUTH:
        return recipe, "true is 1, false is 0"
    span = f"{kind} from {shown(low, kind)} to {shown(high, kind)}"
    return recipe, span if kind == NUMBER else f"{span}, counted in days"


def learn_column(column: Column) -> Lesson:
    is_labels = column.reading.kind == LABELS
    return learn_labels(column) if is_labels else learn_numbers(column)
