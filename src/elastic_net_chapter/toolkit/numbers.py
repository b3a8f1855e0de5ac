"""Prints a number as the prose and the figures show it."""

import math
from typing import Any

from elastic_net_chapter.project import BuildError

SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def show(value: Any, spec: str = "", comma: str = ", ") -> str:
    """A value under a Python format spec, or under `pow10` as in 10⁻⁹."""
    if isinstance(value, list):
        return comma.join(show(item, spec) for item in value)
    if isinstance(value, str):
        return value
    if value is None or not math.isfinite(value):
        raise BuildError(f"the result is {value}, not a finite number")
    if value == 0 and spec.endswith("f"):
        return "0"  # an exact zero, as opposed to a value that rounds to one
    try:
        if spec == "pow10":
            return "10" + str(round(math.log10(value))).translate(SUPERSCRIPT)
        text = format(value, spec or ("g" if isinstance(value, float) else "d"))
    except ValueError as error:
        raise BuildError(f"cannot format {value} as '{spec}': {error}") from None
    is_zero = not text.strip("-+0.%")
    return text.lstrip("-+") if is_zero else text.replace("-", "−")
