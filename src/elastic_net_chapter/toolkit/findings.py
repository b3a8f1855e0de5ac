"""What an experiment returns."""

import math
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from elastic_net_chapter.project import BuildError


@dataclass(frozen=True)
class Findings:
    numbers: dict[str, Any] = field(default_factory=dict)  # [[num:page.name]]
    claims: dict[str, Any] = field(default_factory=dict)  # true under other seeds too
    tables: dict[str, Any] = field(default_factory=dict)  # [[table:name]]
    frames: dict[str, Any] = field(default_factory=dict)  # for the figure of that name
    split_claims: dict[str, Any] = field(default_factory=dict)  # true of this draw
    notices: dict[str, Any] = field(default_factory=dict)  # labels to show, if true

    def __or__(self, other: "Findings") -> "Findings":
        """The findings of two sections together."""
        joined = {}
        for part, ours in vars(self).items():
            theirs = getattr(other, part)
            for name in ours.keys() & theirs.keys():
                raise BuildError(f"'{name}' is among the {part} twice")
            joined[part] = ours | theirs
        return Findings(**joined)


class Shown:
    """The variables that the page's listings, or its notebook, have just left."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.modules["__main__"], name)


shown = Shown()


def listing_code(name: str) -> str:
    """The text of one of the listings that have just run."""
    return shown.__listings__[name]


def starter(name: str) -> Callable[..., Any]:
    """The function that an exercise's starter defines, from the text on the page."""
    scope = dict(vars(sys.modules["__main__"]))  # a copy, which spares the solution
    del scope[name]
    exec(listing_code(f"{name}_starter"), scope)
    return scope[name]


def table(rows: Iterable[Sequence[Any]], /, **columns: str) -> dict[str, Any]:
    """Each column has a format spec, or "label" (translated) or "name" (as it is)."""
    return {"columns": columns, "rows": list(rows)}


def bound(error: Any) -> float:
    """A power of ten above an error. Round-off differs by machine; this does not."""
    worst = float(np.max(np.abs(error)))
    if not math.isfinite(worst):
        return worst
    return 10.0 ** math.ceil(math.log10(max(worst, 1e-9)))


def agree(ours: Any, theirs: Any, within: float = 1e-9) -> bool:
    return bool(np.max(np.abs(np.subtract(ours, theirs))) <= within)
