"""Fetching the runtime, with stand-ins for npm, and what a real fetch leaves."""

import gzip
import hashlib
import json
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from elastic_net_chapter import runtime
from elastic_net_chapter.project import BuildError
from elastic_net_chapter.runtime import archives

fetch = runtime.fetch.__wrapped__  # without the memory of an earlier answer


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """An empty cache, a PATH with nothing on it, and a way to put an npm there."""
    monkeypatch.setenv("CHAPTER_RUNTIME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("REQUIRE_RUNTIME", raising=False)

    def install(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


@pytest.mark.parametrize(
    "script, reason",
    [
        (None, "npm is not installed"),
        ("echo ENOTFOUND >&2; echo more >&2; exit 1", "npm failed (ENOTFOUND)"),
    ],
)
def test_no_npm_or_network_costs_one_line(npm, capsys, monkeypatch, script, reason):
    if script:
        npm(script)
    assert fetch() is None
    assert capsys.readouterr().err == f"Building without Run buttons: {reason}\n"
    monkeypatch.setenv("REQUIRE_RUNTIME", "1")
    with pytest.raises(BuildError, match="REQUIRE_RUNTIME is set, but npm"):
        fetch()


def test_a_wrong_archive_is_an_error_and_is_not_kept(npm, monkeypatch):
    pins = "elastic_net_chapter.runtime.archives.PINS"
    monkeypatch.setattr(pins, {"npm": {"@some/thing@1.0": "0" * 64}})
    npm("echo other > some-thing-1.0.tgz")
    with pytest.raises(BuildError, match=r"@some/thing@1\.0 has SHA-256 \w{64}, but"):
        fetch()
    assert not [
        path for path in runtime.cached_folder().parent.iterdir() if path.is_dir()
    ]


def test_the_users_pip_constraints_do_not_bind_the_browsers_numpy(
    tmp_path, monkeypatch
):
    wheel = tmp_path / "index" / "thing-1.0-py3-none-any.whl"
    wheel.parent.mkdir()
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("thing-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
        metadata = "Metadata-Version: 2.1\nName: thing\nVersion: 1.0\n"
        archive.writestr("thing-1.0.dist-info/METADATA", metadata)
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    monkeypatch.setitem(archives.PINS, "pip", {"thing==1.0": digest})
    (tmp_path / "constraints.txt").write_text("thing==0.9\n")
    monkeypatch.setenv("PIP_CONSTRAINT", str(tmp_path / "constraints.txt"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheel.parent))
    assert archives.numpy_wheel(tmp_path, retries=0) == tmp_path / wheel.name


def test_builds_at_the_same_time_fetch_once(npm, monkeypatch):
    fetched = []

    def assemble(scratch, wheel):
        (scratch / "out").mkdir()
        return scratch / "out"

    monkeypatch.setattr(runtime, "download", fetched.append)
    monkeypatch.setattr(runtime, "assemble", assemble)
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(lambda _: fetch(), range(8)))
    assert folders == {runtime.cached_folder()} and len(fetched) == 1


def test_the_runtime_is_as_its_manifest_says_and_carries_its_licenses():
    if not (folder := runtime.fetch()):
        pytest.skip("the runtime needs npm and a network")
    manifest = json.loads((folder / "manifest.json").read_bytes())
    files = manifest["python"] + manifest["editor"]
    for file in files:
        content = (folder / file["url"]).read_bytes()
        assert len(content) == file["bytes"] and gzip.decompress(content)
    named = {file["url"] for file in files} | {"manifest.json", "LICENSES.txt"}
    assert set(os.listdir(folder)) == named
    licenses = (folder / "LICENSES.txt").read_text(encoding="utf-8")
    owners = ["Mozilla Public", "Python Software", "NumPy Developers", "Haverbeke"]
    owners += [
        "Emscripten authors",
        "Expat maintainers",
        "Stefan Krah",
        "Anthony Green",
    ]
    for owner in [*owners, "Zstandard software", "hiwire"]:
        assert owner in licenses
