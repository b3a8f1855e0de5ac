"""Runs one piece of work in a fresh process, or recalls what it gave last time.

A stage runs in a scratch folder that holds its files and no others, and its result is
filed under a fingerprint of those very bytes. So it cannot read a file that the
fingerprint misses, and an edit made while it runs cannot reach it.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from elastic_net_chapter.project import WORK, BuildError
from elastic_net_chapter.snapshot import Snapshot

READER = "reader/download"  # where a stage starts, and finds the reader's files
REQUEST, RESULT = "request.json", "result.json"
PATIENCE = 600  # seconds, before a stage counts as an endless loop
REMINDER = 15  # seconds between two lines that say a stage is still running
KEPT = 5  # results for each stage, so that undoing an edit reruns nothing
SETTINGS = {
    "PYTHONUTF8": "1",
    "TQDM_DISABLE": "1",  # progress is no part of what a listing prints
    "OPENBLAS_NUM_THREADS": "1",  # the stages already run side by side
    "OMP_NUM_THREADS": "1",
}

Check = Callable[[], None]  # called each second; it ends the stage by raising an error


def say(line: str) -> None:
    print(f"{line}\n", end="", flush=True)  # in one piece, among threads


def installed() -> list[str]:
    """Python's version, and the name and version of every library that it can see."""
    folders = filter(os.path.isdir, sys.path)
    entries = {entry for folder in folders for entry in os.listdir(folder)}
    return [sys.version, *sorted(name for name in entries if name.endswith("-info"))]


def fingerprint(files: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}
    return hashlib.sha256(json.dumps([installed(), digests]).encode()).hexdigest()[:20]


def errors_of(process: subprocess.Popen[str], title: str, check: Check) -> str:
    """Wait for a stage to end, and return what it wrote to standard error."""
    for seconds in range(1, PATIENCE + 1):
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=1)[1]
        check()
        if seconds % REMINDER == 0:
            say(f"Still running {title}, after {seconds} s")
    raise BuildError(f"{title} did not end within {PATIENCE} s")


def execute(title: str, files: Snapshot, check: Check) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        (root / READER).mkdir(parents=True)
        files.write_to(root)
        path = os.pathsep.join([str(root / READER), str(root / "src")])
        with subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.stage_runner"],
            env=os.environ | SETTINGS | {"PYTHONPATH": path},
            cwd=root / READER,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                report = errors_of(process, title, check)
            finally:
                process.kill()
        for folder in (root / READER, root):
            report = report.replace(f"{folder}{os.sep}", "")
        if process.returncode:
            raise BuildError(report.strip() or f"{title} was stopped")
        print(report, end="", file=sys.stderr)
        return (root / RESULT).read_bytes()


def keep(result: bytes, path: Path) -> None:
    """File a result in one step, since another build may be reading this folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as partial:
        partial.write(result)
    os.replace(partial.name, path)
    with suppress(FileNotFoundError):
        for old in sorted(path.parent.glob("*.json"), key=os.path.getmtime)[:-KEPT]:
            old.unlink()


def run_stage(
    title: str, inputs: Mapping[str, bytes], task: str, check: Check, **given: Any
) -> Any:
    """What the function `task` of stage_runner.py returns, with only these files."""
    files = Snapshot({**inputs, REQUEST: json.dumps([task, given]).encode()})
    path = WORK / title / f"{fingerprint(files)}.json"
    with suppress(FileNotFoundError, ValueError):  # never run, or damaged since
        os.utime(path)
        return json.loads(path.read_bytes())
    check()
    say(f"Running {title}")
    result = execute(title, files, check)
    keep(result, path)
    return json.loads(result)
