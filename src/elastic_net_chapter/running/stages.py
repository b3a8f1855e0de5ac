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
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from elastic_net_chapter.project import WORK, BuildError

READER = "reader/download"  # where a stage starts, and finds the reader's files
REQUEST, RESULT = "request.json", "result.json"
PATIENCE = 600  # seconds, before a stage counts as an endless loop
KEPT = 5  # results for each stage, so that undoing an edit reruns nothing
SETTINGS = {
    "PYTHONUTF8": "1",
    "TQDM_DISABLE": "1",  # progress is no part of what a listing prints
    "OPENBLAS_NUM_THREADS": "1",  # the stages already run side by side
    "OMP_NUM_THREADS": "1",
}


def installed() -> list[str]:
    """Python's version, and the name and version of every library that it can see."""
    folders = filter(os.path.isdir, sys.path)
    entries = {entry for folder in folders for entry in os.listdir(folder)}
    return [sys.version, *sorted(name for name in entries if name.endswith("-info"))]


def fingerprint(files: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}
    return hashlib.sha256(json.dumps([installed(), digests]).encode()).hexdigest()[:20]


def execute(title: str, files: Mapping[str, bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        (root / READER).mkdir(parents=True)
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        path = os.pathsep.join([str(root / READER), str(root / "src")])
        try:
            done = subprocess.run(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "elastic_net_chapter.running.stage_runner",
                ],
                env=os.environ | SETTINGS | {"PYTHONPATH": path},
                cwd=root / READER,
                stdin=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                timeout=PATIENCE,
            )
        except subprocess.TimeoutExpired:
            raise BuildError(f"{title} did not end within {PATIENCE} s") from None
        report = done.stderr.replace(f"{root / READER}{os.sep}", "")
        report = report.replace(f"{root}{os.sep}", "")
        if done.returncode:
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


def run_stage(title: str, files: Mapping[str, bytes], task: str, **given: Any) -> Any:
    """What the function `task` of stage_runner.py returns, with only these files."""
    files = {**files, REQUEST: json.dumps([task, given]).encode()}
    path = WORK / title / f"{fingerprint(files)}.json"
    with suppress(FileNotFoundError, ValueError):  # never run, or damaged since
        os.utime(path)
        return json.loads(path.read_bytes())
    print(f"Running {title}\n", end="", flush=True)  # whole, among threads
    result = execute(title, files)
    keep(result, path)
    return json.loads(result)
