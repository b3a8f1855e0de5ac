import pytest
from nbformat.v4 import new_code_cell, new_notebook

from elastic_net_chapter.project import BuildError
from elastic_net_chapter.running.notebook import execute, rendered


def run(code, folder):
    notebook = new_notebook(cells=[new_code_cell(code, metadata={"title": "only"})])
    execute(notebook, "demo", folder)
    return notebook


@pytest.mark.parametrize(
    "code, message",
    [
        ("1 / 0", r"(?s)demo.py.*ZeroDivisionError"),
        (
            "import warnings; warnings.warn('careful')",
            r"(?s)'only' gives a warning.*careful",
        ),
        ("import numpy; print(numpy.__file__)", "'only' shows a local path"),
    ],
)
def test_a_bad_cell_stops_the_build(tmp_path, code, message):
    with pytest.raises(BuildError, match=message):
        run(code, tmp_path)


def test_printed_text_stays_text(tmp_path):
    (html,) = rendered(run("print('<i>' + 'x')", tmp_path), tmp_path)
    assert "&lt;i&gt;x" in html and "<i>" not in html and "<script" not in html
