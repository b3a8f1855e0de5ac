"""A peer that runs in a process of its own, and is handed its arrays as files."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from elastic_net import Array


@cache
def process(command: tuple[str, ...]) -> "subprocess.Popen[str]":
    """The peer, started once. It reads a folder's name, works there, and says "done".

    It ends with us, when its input closes.
    """
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)


def ask(command: tuple[str, ...], task: str, **arrays: object) -> Array:
    """What the peer's function `task` gives, with each array in a file of its name."""
    peer = process(command)
    assert peer.stdin and peer.stdout
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, values in arrays.items():
            np.asarray(values, dtype=float).ravel(order="F").tofile(folder / name)
        (folder / "task").write_text(task + "\n", encoding="utf-8")
        print(folder, file=peer.stdin, flush=True)
        if "done\n" not in iter(peer.stdout.readline, ""):
            raise RuntimeError(f"{command[0]} stopped before it finished {task}")
        return np.fromfile(folder / "result")
