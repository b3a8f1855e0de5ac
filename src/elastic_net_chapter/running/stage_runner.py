"""The process behind one stage. Each task imports only the libraries that it uses."""

import json
import sys
from pathlib import Path
from typing import Any

from elastic_net_chapter.project import ROOT, SOURCES, BuildError
from elastic_net_chapter.running.stages import REQUEST, RESULT


def data() -> Any:
    from elastic_net_chapter.datasets import cleaned

    return cleaned()


def program(page: str, listings: dict[str, Any], seed: int) -> Any:
    from elastic_net_chapter.running.collect import findings
    from elastic_net_chapter.running.listings import run_listings
    from elastic_net_chapter.running.reseed import shift_seeds

    shift_seeds(seed)
    printed = run_listings(page, listings)
    return findings(page) | {"printed": printed}


def with_numpy_alone(listings: dict[str, Any], printed: dict[str, str]) -> Any:
    from elastic_net_chapter.running.listings import libraries_needed

    return libraries_needed(listings, printed)


def notebook(name: str, seed: int) -> Any:
    from elastic_net_chapter.running.notebook import run_notebook

    return run_notebook(name, seed)


def drawings(page: str, frames: dict[str, str], labels: dict[str, Any]) -> Any:
    from elastic_net_chapter.running.drawing import draw_all

    return draw_all(page, frames, labels)


def is_another_checkout(folder: Path) -> bool:
    package = folder / "elastic_net_chapter"
    return folder != SOURCES and package.is_dir() and not (package / "bundled").is_dir()


if __name__ == "__main__":
    # An editable installation would supply, unnoticed, a module that the stage lacks.
    sys.path[:] = [entry for entry in sys.path if not is_another_checkout(Path(entry))]
    task, given = json.loads((ROOT / REQUEST).read_bytes())
    try:
        (ROOT / RESULT).write_text(json.dumps(globals()[task](**given)))
    except BuildError as error:
        sys.exit(str(error))
