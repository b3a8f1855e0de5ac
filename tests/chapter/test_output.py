from pathlib import Path

import pytest

from elastic_net_chapter import output
from elastic_net_chapter.project import BuildError


def publish(out, name):
    (finished := out.parent / f"staged-{name}").mkdir()
    (finished / name).write_text(name)
    output.replace(out, finished)


def test_a_new_site_replaces_the_old_one(tmp_path):
    publish(out := tmp_path / "site", "old.html")
    publish(out, "new.html")
    assert [path.name for path in out.glob("*.html")] == ["new.html"]
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("built_before", [False, True])
def test_someone_elses_file_is_never_wiped(tmp_path, built_before):
    out = tmp_path / "site"
    if built_before:
        publish(out, "old.html")
    (out / "notes").mkdir(parents=True)
    (out / "notes" / "thesis.txt").write_text("mine")
    with pytest.raises(BuildError, match=r"thesis.txt|files of its own"):
        publish(out, "new.html")
    assert (out / "notes" / "thesis.txt").read_text() == "mine"


def test_an_interrupted_swap_restores_the_old_site(tmp_path, monkeypatch):
    publish(out := tmp_path / "site", "old.html")
    rename = Path.rename

    def interrupted(source, target):
        if source.name == "new":
            raise KeyboardInterrupt
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        publish(out, "new.html")
    assert (out / "old.html").is_file()


def test_a_file_or_the_current_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BuildError, match="from inside it"):
        output.check_replaceable(tmp_path)
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match="is a file"):
        output.check_replaceable(tmp_path / "file")
