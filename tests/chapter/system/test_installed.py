"""The distribution and the reader's download, each installed in a new environment."""

import json
import os
import shutil
import subprocess
import sys

from elastic_net_chapter import __version__
from elastic_net_chapter.output import files_in
from elastic_net_chapter.project import LIBRARIES, ROOT

UV = [sys.executable, "-m", "uv"]


def run(*command, cwd, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def environment_with(folder, *requirements):
    run(*UV, "venv", "--python", sys.executable, folder, cwd=folder.parent)
    options = ["--python", folder, "-c", ROOT / "constraints.txt"]
    run(*UV, "pip", "install", *options, *requirements, cwd=folder.parent)
    return folder / "bin"


def installed(bin):
    """What the distribution put there, less the bytecode that Python itself caches."""
    (packages,) = bin.parent.glob("lib/*/site-packages")
    files = [
        *packages.glob("elastic_net*.py"),
        *files_in(packages / "elastic_net_parts"),
        *files_in(packages / "elastic_net_chapter"),
    ]
    return {
        path.relative_to(packages): path.read_bytes()
        for path in files
        if path.suffix != ".pyc"
    }


def test_a_wheel_and_a_git_url_install_a_command_that_builds(bilingual, tmp_path):
    bilingual.write("docs/notebooks/lab.py", "# %% only\nprint(6 * 7)\n")
    bilingual.write("docs/en/lab.md", "# Lab {#lab}\n\n[[setup]]\n\n[[cell:only]]\n")
    bilingual.edit("mkdocs.yml", "  - other.md", "  - other.md\n  - lab.md")
    shutil.copy(ROOT / ".gitignore", bilingual.root)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step, cwd=bilingual.root)
    run(*UV, "build", "--out-dir", tmp_path, bilingual.root, cwd=tmp_path)
    from_wheel = environment_with(tmp_path / "one", *tmp_path.glob("*.whl"))
    from_git = environment_with(tmp_path / "two", f"git+{bilingual.root.as_uri()}")
    sources, results = bilingual.snapshot(), (bilingual / "results.json").read_text()
    shutil.rmtree(bilingual.root)

    before = installed(from_git)
    assert installed(from_wheel) == before
    seen = "from elastic_net_chapter.snapshot import Snapshot\n"
    seen += "import elastic_net, elastic_net_cv\n"
    seen += "print(*Snapshot.take())"
    assert set(run(from_git / "python", "-c", seen, cwd=tmp_path).split()) == {*sources}

    (elsewhere := tmp_path / "elsewhere").mkdir()
    log = run(from_wheel / "elastic-net-chapter", "build", "out", cwd=elsewhere)
    assert "Running pages/index" in log and "Writing es" in log
    assert installed(from_wheel) == before
    assert [path.name for path in elsewhere.iterdir()] == ["out"]
    assert (elsewhere / "out/results.json").read_text() == results
    assert "42" in (elsewhere / "out/es/lab.ipynb").read_text("utf-8")


def test_the_download_installs_with_numpy_alone(built_once, tmp_path):
    run(*UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    python = tmp_path / "env/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    download = built_once / "site/elastic-net-files.zip"
    run(*pip, "install", "--no-compile", download, cwd=tmp_path)
    script = """
import json, numpy as np
from importlib.metadata import distributions, metadata
from elastic_net_cv import elastic_net_cv

X = np.random.default_rng(0).normal(size=(50, 3))
print(json.dumps({
    "w": elastic_net_cv(X, 3 * X[:, 0]).w.round(1).tolist(),
    "installed": sorted(it.name for it in distributions()),
    **metadata("elastic-net-files").json,
}))
"""
    found = json.loads(run(python, "-I", "-c", script, cwd=tmp_path))
    assert found["w"] == [3, 0, 0]
    assert found["installed"] == ["elastic-net-files", "numpy"]
    assert (found["version"], found["requires_python"]) == (__version__, ">=3.11")
    for_tables = [it for it in found["requires_dist"] if "extra == 'tables'" in it]
    wanted = {f"{name}>={oldest}" for name, oldest in LIBRARIES.values()}
    assert {it.partition(";")[0] for it in found["requires_dist"]} == wanted
    assert len(for_tables) == len(wanted) - 1
