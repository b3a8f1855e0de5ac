"""The distribution, installed in a new environment."""

import json
import os
import shutil
import subprocess
import sys

from elastic_net_chapter.output import files_in
from elastic_net_chapter.project import ROOT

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


def test_a_wheel_and_a_git_url_install_a_command_that_builds(
    whole, findings, site, tmp_path
):
    # A cold build is dear, so this one also shows that no claim hangs on one patient.
    whole.edit("data/diabetes.csv", "4.8903,89,206\n", "4.8903,89,226\n")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *step, cwd=whole.root)
    run(*UV, "build", "--out-dir", tmp_path, whole.root, cwd=tmp_path)
    from_wheel = environment_with(tmp_path / "one", *tmp_path.glob("*.whl"))
    from_git = environment_with(tmp_path / "two", f"git+{whole.root.as_uri()}")
    shutil.rmtree(whole.root)
    before = installed(from_git)
    assert installed(from_wheel) == before
    for bin in (from_wheel, from_git):
        run(bin / "python", "-c", "import elastic_net, elastic_net_cv", cwd=tmp_path)

    (elsewhere := tmp_path / "elsewhere").mkdir()
    log = run(from_wheel / "elastic-net-chapter", "build", "out", cwd=elsewhere)
    assert "Running pages/solver" in log and "Writing zh" in log
    assert installed(from_wheel) == before
    assert [path.name for path in elsewhere.iterdir()] == ["out"]
    out = elsewhere / "out"
    built = {path.relative_to(out) for path in files_in(out)}
    assert built == {path.relative_to(site) for path in files_in(site)}

    r2 = json.loads((out / "results.json").read_text())["numbers"]["scikit_learn"]["r2"]
    assert abs(r2 - findings["numbers"]["scikit_learn"]["r2"]) > 1e-4
    for page in ("scikit-learn", "es/scikit-learn", "zh/lab"):
        assert f"{r2:.4f}" in (out / page / "index.html").read_text("utf-8")
