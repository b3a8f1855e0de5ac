"""Reads a page's findings, in the process that has just run its code."""

import importlib
import importlib.util
import json
from pathlib import Path
from typing import Any

from elastic_net_chapter.project import BuildError
from elastic_net_chapter.results import non_finite, rounded
from elastic_net_chapter.toolkit.findings import Findings


def findings(page: str) -> dict[str, Any]:
    """As plain data. Frames are already text, as the widgets will fetch them."""
    module = f"elastic_net_chapter.experiments.{page}"
    has_findings = importlib.util.find_spec(module)
    found = importlib.import_module(module).run() if has_findings else Findings()
    frames = rounded(found.frames)
    for broken in non_finite(frames):
        raise BuildError(f"experiments/{page}.py: the frame {broken} is not finite")
    return {
        "numbers": rounded(found.numbers),
        "tables": rounded(found.tables),
        "claims": {name: bool(holds) for name, holds in found.claims.items()},
        "split_claims": {name: bool(ok) for name, ok in found.split_claims.items()},
        "notices": [name for name, applies in found.notices.items() if applies],
        "frames": {
            name: json.dumps(frame, separators=(",", ":"))
            for name, frame in frames.items()
        },
    }


def write_findings(page: str, path: str) -> None:
    """For a notebook's kernel, which can only hand a file back."""
    Path(path).write_text(json.dumps(findings(page)))
