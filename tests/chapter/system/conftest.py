"""A chapter of two short pages, on the real machinery, for tests that build often."""

import re
import shutil
import subprocess
import sys

import pytest

from elastic_net_chapter.benchmarks.harness import copy_project
from elastic_net_chapter.project import LANGUAGES, code_name, page_names

PAGES = {
    "index.md": """# Start {#start}

[[region:diabetes]]

[[region:fit]]

With `coordinate_descent` the score is [[num:index.r2|.4f]].[[claim:beats_mean]]

[[figure:score]]
The score.
""",
    "other.md": "# Other {#other}\n\nAgain [[num:index.r2|.2f]]. [Back](index.md)\n",
}
CODE = {
    "programs": """# region: fit
from elastic_net import coordinate_descent, r2_score

w, b = coordinate_descent(raw[:, 2:4], y, 1, 0.5)
r2 = r2_score(raw[:, 2:4], y, w, b)
print(f"R² {r2:.4f}")
# endregion
""",
    "experiments": """from elastic_net_chapter.toolkit.findings import Findings
from elastic_net_chapter.toolkit.findings import shown


def run():
    claims = {"beats_mean": shown.r2 > 0.3}
    return Findings({"r2": shown.r2}, claims, frames={"score": [shown.r2]})
""",
    "figures": """from elastic_net_chapter.toolkit.canvas import figure
from elastic_net_chapter.toolkit.numbers import show


@figure
def score(data, canvas):
    canvas.panel(100).set_title(f"drawn {show(data[0], '.3f')}")
""",
}


class Project:
    def __init__(self, root):
        self.root = root

    def __truediv__(self, name):
        return self.root / name

    def python(self, *arguments, **options):
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=self.root,
            capture_output=True,
            encoding="utf-8",
            **options,
        )
        return done.returncode, done.stdout + done.stderr

    def command(self, *arguments):
        script = "import sys; sys.path.insert(0, 'src')\n"
        script += "from elastic_net_chapter.cli import main; sys.exit(main())"
        return self.python("-c", script, *arguments)

    def build(self):
        return self.python("scripts/build.py")

    def edit(self, name, old, new):
        text = (self / name).read_text("utf-8")
        assert old in text
        (self / name).write_text(text.replace(old, new, 1), "utf-8")

    def page(self, address=""):
        return (self / "site" / address / "index.html").read_text("utf-8")

    def keep_only(self, *kept):
        for page in set(page_names()) - set(kept):
            name = code_name(page)
            for pattern in (
                f"docs/*/{page}",
                f"src/*/*/{name}.py",
                f"src/*/*/{name}_*",
            ):
                for path in list(self.root.glob(pattern)):
                    path.unlink()


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    root = tmp_path_factory.mktemp("small") / "project"
    project = Project(copy_project(root, cached=False))
    project.keep_only()
    shutil.rmtree(project / "docs/notebooks")
    for name, text in PAGES.items():
        (project / f"docs/en/{name}").write_text(text, "utf-8")
    alt = "\nfigures:\n  score:\n    alt: Score\n"
    project.edit("docs/en/labels.yml", "\nfigures:\n", alt)
    for language in LANGUAGES[1:]:
        shutil.copytree(root / "docs/en", root / "docs" / language, dirs_exist_ok=True)
    for part, text in CODE.items():
        (project / f"src/elastic_net_chapter/{part}/index.py").write_text(text, "utf-8")
    nav = re.search(r"(?s)\nnav:.*?\n\n", (project / "mkdocs.yml").read_text())[0]
    project.edit("mkdocs.yml", nav, "\nnav:\n  - index.md\n  - other.md\n\n")
    translated = [
        path for code in LANGUAGES[1:] for path in root.glob(f"docs/{code}/*")
    ]
    marked = [path for path in translated if path.name in (*PAGES, "labels.yml")]
    assert project.command("translations", "--mark", *marked)[0] == 0
    code, log = project.build()
    assert code == 0, log
    return root


@pytest.fixture
def small(built_once, tmp_path):
    """A copy of the short chapter, already built."""
    return Project(shutil.copytree(built_once, tmp_path / "a small checkout"))


@pytest.fixture
def whole(tmp_path):
    """A copy of the real chapter, with nothing cached."""
    return Project(copy_project(tmp_path / "a checkout", cached=False))
