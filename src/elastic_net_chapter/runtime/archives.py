"""Fetches the pinned archives with npm and pip, which know the user's registries."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

from elastic_net_chapter.project import BuildError

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text("utf-8"))
PATIENCE = 15  # seconds of silence from a registry before giving up


class Unavailable(Exception):
    """A tool or the network is missing. The chapter can be built all the same."""


def call(tool: str, command: list[str], folder: Path, **settings: str) -> None:
    """Run a tool in the folder. If it fails, the first line of its error says why."""
    program = shutil.which(command[0])
    if not program:
        raise Unavailable(f"{tool} is not installed")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=folder,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        reason = done.stderr.strip().partition("\n")[0]
        raise Unavailable(f"{tool} failed ({reason})")


def verify(archive: Path, pin: str, expected: str) -> None:
    found = hashlib.sha256(archive.read_bytes()).hexdigest()
    if found != expected:
        raise BuildError(f"{pin} has SHA-256 {found}, but pins.toml says {expected}")


def unpack(archive: Path, target: Path) -> None:
    with tarfile.open(archive) as tar:
        for member in tar:
            if member.isfile() and (content := tar.extractfile(member)):
                path = target / member.name.removeprefix("package/")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())


def npm_packages(folder: Path, retries: int) -> None:
    """`npm pack` only downloads: it runs no package's scripts and adds no others."""
    options = ["--loglevel=error", "--no-update-notifier", "--ignore-scripts"]
    options += [f"--fetch-retries={retries}", f"--fetch-timeout={PATIENCE * 1000}"]
    call("npm", ["npm", "pack", *options, *PINS["npm"]], folder)
    for pin, expected in PINS["npm"].items():
        name, _, version = pin.rpartition("@")
        archive = folder / f"{name.lstrip('@').replace('/', '-')}-{version}.tgz"
        verify(archive, pin, expected)
        unpack(archive, folder / "node_modules" / name)


def numpy_wheel(folder: Path, retries: int) -> Path:
    [(pin, expected)] = PINS["pip"].items()
    options = ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
    options += [f"--python-version={PINS['python']}", f"--platform={PINS['platform']}"]
    options += [f"--retries={retries}", f"--timeout={PATIENCE}"]
    command = [sys.executable, "-m", "pip", "download", *options, pin]
    # The user's constraints are meant for this computer's NumPy, not the browser's.
    call("pip", command, folder, PIP_CONSTRAINT=os.devnull)
    [wheel] = folder.glob("*.whl")
    verify(wheel, pin, expected)
    return wheel


def download(folder: Path) -> Path:
    """Fill the folder's node_modules, and return the path of NumPy's wheel."""
    retries = 2 if os.environ.get("REQUIRE_RUNTIME") == "1" else 0
    npm_packages(folder, retries)
    return numpy_wheel(folder, retries)
