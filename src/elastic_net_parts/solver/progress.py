"""A progress bar for long work."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec

PATIENCE = 3.0  # seconds of work before a progress bar appears
Advance = Callable[[int], object]  # is told how many more fits are out of the way


@contextmanager
def progress(total: int) -> Iterator[Advance]:
    """A bar for long work, if tqdm is installed and there is someone to watch it."""
    in_notebook = "ipykernel" in sys.modules
    in_terminal = sys.stderr is not None and sys.stderr.isatty()
    if not ((in_notebook or in_terminal) and find_spec("tqdm")):
        yield lambda count: None
        return
    from tqdm import tqdm

    stream = sys.stdout if in_notebook else sys.stderr
    with tqdm(
        desc="Tuning", total=total, unit="fit", delay=PATIENCE, leave=False, file=stream
    ) as bar:
        yield bar.update
