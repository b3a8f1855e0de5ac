"""Cuts listings out of source files."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

from elastic_net_chapter.project import BuildError

MARKER = re.compile(r"\s*# (?:region: *(\S+)|endregion)\s*")


@dataclass(frozen=True)
class Region:
    file: str
    line: int  # of its opening marker
    code: str

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"


def read_regions(files: Mapping[str, str]) -> dict[str, Region]:
    """`files` maps each file's name to its text."""
    regions: dict[str, Region] = {}
    for file, text in files.items():
        name, start, lines = None, 0, text.splitlines()
        for number, line in enumerate(lines, 1):
            if not (marker := MARKER.fullmatch(line)):
                continue
            here = f"{file}:{number}"
            if marker[1] and name:
                break
            if marker[1] in regions:
                first = regions[marker[1]].where
                raise BuildError(f"{here}: region '{marker[1]}' is already at {first}")
            if marker[1]:
                name, start = marker[1], number
            elif name:
                code = textwrap.dedent("\n".join(lines[start : number - 1])).strip("\n")
                regions[name], name = Region(file, start, code), None
            else:
                raise BuildError(f"{here}: '# endregion' closes no region")
        if name:
            raise BuildError(f"{file}:{start}: region '{name}' is never closed")
    return regions


def without_markers(code: str) -> str:
    return "\n".join(line for line in code.splitlines() if not MARKER.fullmatch(line))
