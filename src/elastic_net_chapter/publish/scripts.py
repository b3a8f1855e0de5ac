"""Checks and minifies the scripts that a browser will ask for."""

import posixpath
import re
from collections.abc import Iterator

from rjsmin import jsmin

from elastic_net_chapter.snapshot import Snapshot

# import "./a.js", from "./a.js", import("./a.js") and new URL("./a.js", ...)
RELATIVE = re.compile(r"""(?:from|import\(?|new URL\()\s*["'](\.\.?/[^"']+\.\w+)["']""")
NESTED = re.compile(r"\$\{[^}]*`")  # the minifier would drop the inner string's spaces


def as_served(name: str, content: bytes) -> bytes:
    """A script goes out without its comments and indentation."""
    return jsmin(content) if name.endswith(".js") else content


def imports(name: str, files: Snapshot) -> Iterator[tuple[int, str]]:
    """Each file that a script asks for, after the number of the line that asks."""
    for number, line in enumerate(files.text(name).splitlines(), 1):
        for target in RELATIVE.findall(line):
            yield number, posixpath.normpath(f"{name}/../{target}")


def with_imports(name: str, files: Snapshot) -> Snapshot:
    """A script, and every script that it comes to import."""
    found = [name]
    for script in found:  # the list grows as it is read
        for _, target in imports(script, files):
            if target.endswith(".js") and target in files and target not in found:
                found.append(target)
    return Snapshot({script: files[script] for script in found})


def faults_in(name: str, files: Snapshot) -> Iterator[str]:
    for number, target in imports(name, files):
        if target not in files:
            yield f"{name}:{number}: {target} is missing"
    for number, line in enumerate(files.text(name).splitlines(), 1):
        if NESTED.search(line):
            yield f"{name}:{number}: a template string cannot hold another"


def faults(files: Snapshot) -> list[str]:
    names = [name for name in files.under("docs/assets") if name.endswith(".js")]
    return [fault for name in names for fault in faults_in(name, files)]
