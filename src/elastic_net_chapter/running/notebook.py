"""Executes a notebook's code once, and renders each cell for every language."""

import copy
import json
import os
import re
import sys
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from bs4 import BeautifulSoup
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from mkdocs_jupyter.convert import nb2html
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell

from elastic_net_chapter.project import DOCS, ROOT, BuildError, code_name, read_text
from elastic_net_chapter.running import svg

COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")  # for a terminal
IPYTHON_CONFIG = """
c.InlineBackend.figure_formats = {"svg"}
c.InlineBackend.print_figure_kwargs = {"metadata": {"Date": None}}
c.InlineBackend.rc = {"svg.fonttype": "none", "svg.hashsalt": "cells"}
c.HistoryManager.enabled = False
"""


def execute(notebook: Any, name: str, folder: Path) -> None:
    """Run every cell in the reader's folder, as a reader would."""
    profile = folder / "ipython" / "profile_default"
    profile.mkdir(parents=True)
    (profile / "ipython_kernel_config.py").write_text(IPYTHON_CONFIG)
    environment = os.environ | {"IPYTHONDIR": str(profile.parent)}
    environment.pop("MPLBACKEND", None)
    # With no folders to search, the only kernel is this very Python.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        km=kernel,
        record_timing=False,
        coalesce_streams=True,
        timeout=300,
        extra_arguments=["--log-level=ERROR"],
    )
    try:
        client.execute(cwd=folder, env=environment, cleanup_kc=True)
    except CellExecutionError as error:
        report = COLOR_CODE.sub("", str(error))
        raise BuildError(f"docs/notebooks/{name}.py: {report}") from None
    for cell in notebook.cells:
        where = f"docs/notebooks/{name}.py: cell '{cell.metadata.title}'"
        for output in cell.outputs:
            if output.get("name") == "stderr":
                raise BuildError(f"{where} gives a warning: {output.text}")
            for local in (folder, ROOT, sys.prefix):
                if re.search(rf"(?<![\w.]){re.escape(str(local))}\b", str(output)):
                    raise BuildError(f"{where} shows a local path: {local}")


def rendered(notebook: Any, folder: Path) -> list[str]:
    """Each cell as mkdocs-jupyter renders it, less the styles and scripts it adds."""
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        for number, output in enumerate(cell.outputs):
            if plot := output.get("data", {}).get("image/svg+xml"):
                picture = svg.inline(plot, f"{cell.id}-{number}")
                output.data = {"text/html": f'<div class="plot">{picture}</div>'}
    nbformat.write(notebook, folder / "shown.ipynb")
    page = BeautifulSoup(nb2html(str(folder / "shown.ipynb")), "html.parser")
    for extra in page.select("style, script"):
        extra.decompose()
    for corner in page.select("thead th:empty"):
        corner.name = "td"
    cells = []
    for cell in page.select(".jp-Cell.jp-CodeCell:not(.jp-CodeCell *)"):
        code = cell.select(".highlight-ipynb pre")[0].decode_contents()
        outputs = "".join(
            f'<div class="output" tabindex="0">{output.decode_contents()}</div>'
            for output in cell.select(".jp-OutputArea-output")
        )
        listing = f'<div class="highlight"><pre><code>{code}</code></pre></div>'
        cells.append(f'<div class="cell">{listing}{outputs}</div>')
    return cells


def unseen(module: str, function: str, *arguments: object) -> Any:
    """A cell of the build's own, which leaves no name behind for the reader's cells."""
    code = f"from {__package__}.{module} import {function}\n{function}(*{arguments!r})"
    apart = f"exec({code!r}, {{}})"  # in a namespace of its own
    return new_code_cell(apart, metadata={"title": "its findings"})


def run_notebook(name: str, seed: int) -> dict[str, Any]:
    """The notebook's cells, and the findings that its kernel reads from them."""
    notebook = jupytext.reads(
        read_text(DOCS / "notebooks" / f"{name}.py"), "py:percent"
    )
    titles = [cell.metadata.get("title") for cell in notebook.cells]
    if None in titles or len(set(titles)) < len(titles):
        raise BuildError(
            f"docs/notebooks/{name}.py: give each cell its own '# %% name'"
        )
    for cell in notebook.cells:
        cell.id = cell.metadata.title
    found = ROOT / "found.json"
    before = unseen("reseed", "shift_seeds", seed)
    after = unseen("collect", "write_findings", code_name(name), str(found))
    notebook.cells = [before, *notebook.cells, after]
    execute(notebook, name, Path.cwd())
    notebook.cells = notebook.cells[1:-1]
    for count, cell in enumerate(notebook.cells, 1):  # as if no unseen cell had run
        for counted in (cell, *cell.outputs):
            if "execution_count" in counted:
                counted.execution_count = count
    pages = rendered(notebook, Path.cwd())
    cells = {
        cell.id: {"cell": cell | {"metadata": {}}, "html": html}
        for cell, html in zip(notebook.cells, pages, strict=True)
    }
    return json.loads(found.read_bytes()) | {"cells": cells}
