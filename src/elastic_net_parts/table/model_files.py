"""A linear model of a table as plain data, and as the JSON that holds it."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from elastic_net_parts.table.features import Labels, Numbers, Recipe
from elastic_net_parts.table.readings import DATE, LABELS, NUMBER, TRUTH, Reading
from elastic_net_parts.table.targets import Target

FORMAT, VERSION = "elastic net model", 1


class Saved(NamedTuple):
    """All that a prediction needs. For yes or no, the sum is the log-odds of yes."""

    target: Target
    intercept: float
    weights: list[float] | None  # an encoder alone has none
    names: list[str] | None  # of the features, if they have any
    penalty: dict[str, float] | None  # lam and alpha, if our tuner chose them
    recipes: dict[str, Recipe] | None  # a model of arrays has none
    search: dict[str, Any] | None = None  # the fields of `cv_`, which only pickles hold


def feature_names(recipes: dict[str, Recipe]) -> list[str]:
    return [feature for name, r in recipes.items() for feature in r.names(name)]


def as_json(saved: Saved) -> str:
    """The model as text, with a line for each weight and each column."""
    head = {"format": FORMAT, "version": VERSION, "target": saved.target._asdict()}
    head |= {"penalty": saved.penalty, "intercept": saved.intercept}
    weights = columns = None
    if saved.weights is not None:
        names: list[Any] = saved.names or [None] * len(saved.weights)
        weights = list(zip(names, saved.weights, strict=True))
    if saved.recipes is not None:
        columns = [
            {"name": name, **recipe._asdict(), "reading": recipe.reading._asdict()}
            for name, recipe in saved.recipes.items()
        ]

    def text(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, allow_nan=False)

    def lines(items: list[Any] | None) -> str:
        inside = ",\n".join(f"    {text(item)}" for item in items or [])
        return "null" if items is None else f"[\n{inside}\n  ]"

    entries = [f'  "{key}": {text(value)}' for key, value in head.items()]
    entries += [f'  "weights": {lines(weights)}', f'  "columns": {lines(columns)}']
    return "{\n" + ",\n".join(entries) + "\n}\n"


def finite(values: Iterable[Any]) -> list[float]:
    numbers = [float(value) for value in values]
    if not np.isfinite(numbers).all():
        raise ValueError("a number in it is not finite")
    return numbers


def as_recipe(entry: dict[str, Any]) -> Recipe:
    reading = Reading(**entry["reading"])
    if reading.kind in (NUMBER, DATE, TRUTH):
        low, high, fill = finite(entry[key] for key in ("low", "high", "fill"))
        return Numbers(reading, low, high, fill, entry["fill_is"], entry["marks_gaps"])
    if reading.kind != LABELS:
        raise ValueError(f"{entry['name']!r} is of no known kind")
    levels, zeros = entry["levels"], entry["zeros"]
    otherwise = finite(entry["otherwise"])
    if not all(isinstance(label, str) for label in levels + zeros):
        raise ValueError(f"a level of {entry['name']!r} is not text")
    if len(otherwise) != len(levels):
        raise ValueError(f"{entry['name']!r} needs one 'otherwise' for each level")
    return Labels(reading, levels, zeros, otherwise)


def from_json(content: bytes) -> Saved:
    """The reverse of `as_json`. A damaged file raises whichever error it meets."""
    found = json.loads(content) if FORMAT.encode() in content else None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise ValueError("save_model did not write it")
    if found["version"] != VERSION:
        raise ValueError(f"it is in version {found['version']!r}, from a newer release")
    target = Target(**found["target"] | {"classes": tuple(found["target"]["classes"])})
    if len(target.classes) not in (0, 2) or not isinstance(target.log, bool):
        raise ValueError("its target has a wrong 'classes' or 'log'")
    recipes = weights = names = None
    if found["columns"] is not None:
        recipes = {entry["name"]: as_recipe(entry) for entry in found["columns"]}
    if found["weights"] is not None:
        weights = finite(weight for _, weight in found["weights"])
        names = [name for name, _ in found["weights"] if name is not None] or None
    if recipes and weights is not None and names != feature_names(recipes):
        raise ValueError("its weights are not those of its columns")
    (intercept,) = finite([found["intercept"]])
    return Saved(target, intercept, weights, names, found["penalty"], recipes)


def unscaled(
    weights: Any, intercept: float, mean: Any, scale: Any
) -> tuple[list[float], float]:
    """The weights and intercept that do without a StandardScaler before them."""
    weights = np.asarray(weights) / (1 if scale is None else scale)
    shift = 0 if mean is None else weights @ mean
    return weights.tolist(), float(intercept - shift)
