"""Finds names in a page's inline code that no longer name anything."""

import ast
import builtins
import keyword
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from elastic_net_chapter.markup.source import PLACEHOLDER, Source
from elastic_net_chapter.project import unknown
from elastic_net_chapter.snapshot import OURS, Snapshot

NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w*|\.[A-Za-z_]\w*", re.ASCII)
QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
PYTHON = {*dir(builtins), *keyword.kwlist}


def names_at(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name, and whether other pages may use it ("offered", "borrowed") or not."""
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            yield node.name, "offered"
        case ast.arg():
            yield node.arg, "offered"
        case ast.AnnAssign(target=ast.Name(id=name)):
            yield name, "offered"
        case ast.Attribute():
            yield f".{node.attr}", "offered"
        case ast.alias():
            yield node.asname or node.name, "borrowed"
        case ast.keyword(arg=str(name)):
            yield name, "borrowed"
        case ast.Constant(value=str(text)) if text.isidentifier():
            yield text, "text"
        case ast.Name():
            yield node.id, "local"


@lru_cache(maxsize=1024)  # a live preview reads the same code many times
def names_in(code: str, roles: str = "offered borrowed text local") -> frozenset[str]:
    try:
        nodes = ast.walk(ast.parse(code))
    except SyntaxError:  # an excerpt may be part of a statement
        return frozenset(NAME.findall(code))
    found = (pair for node in nodes for pair in names_at(node))
    return frozenset(name for name, role in found if role in roles)


def known_everywhere(files: Snapshot) -> set[str]:
    """What the solvers offer, what we use of other libraries, and column names."""
    known = set(PYTHON)
    for name, code in files.modules().texts().items():
        known |= {name.removesuffix(".py"), *names_in(code, "offered borrowed")}
    for code in files.matching(f"{OURS}/experiments/*.py").texts().values():
        known |= names_in(code, "borrowed")
    for code in files.matching(f"{OURS}/programs/*.py").texts().values():
        known |= names_in(code, "borrowed text")
    for table in files.matching("data/*.csv").texts().values():
        known |= set(table.partition("\n")[0].split(","))
    return known


def faults(source: Source, known: set[str], files: Iterable[str]) -> list[str]:
    file_names = {name for path in files for name in (path, *path.split("/"))}
    found = []
    for piece in source.pieces:
        code = piece.text.strip("`")
        if piece.kind != "code" or code.rstrip("/") in file_names:
            continue
        for name in NAME.findall(QUOTED.sub(" ", PLACEHOLDER.sub(" ", code))):
            if name not in known and name.lstrip(".") not in known:
                advice = f"if it is not ours, write [[const:{name}]]"
                fault = unknown("name", name, known)
                found.append(f"{source.where(piece.start)}: {fault} ({advice})")
    return found
