"""The project's files as they stood at one moment, so no later edit can mix in."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from elastic_net_chapter.project import (
    CONFIG,
    DATA,
    DOCS,
    INSTALLED,
    PACKAGE,
    ROOT,
    SOURCES,
    TIMINGS,
    BuildError,
    files_under,
)

OURS = "src/elastic_net_chapter"
SOLVERS = "src/elastic_net*.py"
PARTS = "src/elastic_net_parts"
PER_PAGE = [f"{OURS}/{part}" for part in ("programs", "experiments", "figures")]
# A line that git leaves in a file which it could not merge.
CONFLICT = re.compile(rb"^(?:(?:<{7}|>{7}|\|{7})(?: .*)?|={7})\r?$", re.MULTILINE)
CONFLICT_MARKS = (b"<<<<<<<", b">>>>>>>", b"\n=======")


class Snapshot(dict[str, bytes]):
    """Contents by path, named as in a checkout even when the chapter is installed."""

    @classmethod
    def take(cls) -> "Snapshot":
        if INSTALLED:  # beside other people's packages, with the rest bundled inside
            parts = files_under(SOURCES / "elastic_net_parts")
            ours = [*SOURCES.glob("elastic_net*.py"), *parts, *files_under(PACKAGE)]
            code = [path for path in ours if not path.is_relative_to(ROOT)]
        else:
            code = files_under(SOURCES)
        paths = {"src" / path.relative_to(SOURCES): path for path in code}
        for folder in (DATA, DOCS, TIMINGS.parent):
            paths |= {path.relative_to(ROOT): path for path in files_under(folder)}
        paths[Path(CONFIG)] = ROOT / CONFIG
        return cls({name.as_posix(): path.read_bytes() for name, path in paths.items()})

    def changed_since(self) -> list[str]:
        """The files that have been edited, added or removed since it was taken."""
        try:
            now = Snapshot.take()
        except FileNotFoundError as error:  # it is being saved at this very moment
            return [str(error.filename)]
        return sorted(name for name in self | now if self.get(name) != now.get(name))

    def write_to(self, folder: Path) -> None:
        for name, content in self.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    def text(self, name: str) -> str:
        try:
            return self[name].decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeError as error:
            raise BuildError(f"{name} is not readable UTF-8: {error}") from None

    def texts(self) -> dict[str, str]:
        return {name: self.text(name) for name in self}

    def under(self, *folders: str) -> "Snapshot":
        prefixes = tuple(f"{folder}/" for folder in folders)
        return Snapshot({k: v for k, v in self.items() if k.startswith(prefixes)})

    def matching(self, *patterns: str) -> "Snapshot":
        """As in a shell, a star stays within one folder."""
        return Snapshot(
            (name, content)
            for pattern in patterns
            for name, content in self.items()
            if fnmatchcase(name, pattern) and name.count("/") == pattern.count("/")
        )

    def without(self, names: Iterable[str]) -> "Snapshot":
        left_out = set(names)
        return Snapshot({k: v for k, v in self.items() if k not in left_out})

    def by_file_name(self) -> "Snapshot":
        return Snapshot({PurePosixPath(k).name: v for k, v in self.items()})

    def modules(self) -> "Snapshot":
        """What a reader can import, under the names that it has in the download."""
        code = self.matching(SOLVERS) | self.under(PARTS)
        return Snapshot({k.removeprefix("src/"): v for k, v in code.items()})

    def conflicts(self) -> list[str]:
        faults = []
        for name, content in self.items():
            # A plain search is far quicker than the pattern, and clears most files.
            suspect = any(mark in content for mark in CONFLICT_MARKS)
            if suspect and (match := CONFLICT.search(content)):
                line = content.count(b"\n", 0, match.start()) + 1
                faults.append(f"{name}:{line}: a merge conflict is unresolved here")
        return faults
