import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from elastic_net_chapter.project import LANGUAGES, ROOT, WORK
from elastic_net_chapter.publish.translations import Translation
from elastic_net_chapter.running.runs import Chapter, summary
from elastic_net_chapter.snapshot import Snapshot

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure():
    # The workers start after this. They fill the cores, so more threads only compete.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")
    # In a new environment, every process would compile pandas and the rest anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """A temporary folder that all the workers see."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def site(shared_folder):
    """The whole site, built once for all workers, away from site/ and results.json."""
    if built := os.environ.get("BUILT_SITE"):
        return Path(built).resolve()
    out = shared_folder / "site"
    with FileLock(out.with_suffix(".lock")):
        if not out.exists():
            command = [sys.executable, ROOT / "scripts" / "build.py", out]
            environment = os.environ | {"CHAPTER_WORK": str(WORK)}
            subprocess.run(command, env=environment, check=True)
    return out


@pytest.fixture(scope="session")
def runs(site):
    """Each page's run, as the build has just cached it."""
    return Chapter(Snapshot.take()).run(languages=[])


@pytest.fixture(scope="session")
def findings(runs):
    found = summary(runs)
    return found | {"claims": found["claims"] | found["split_claims"]}


@pytest.fixture(scope="session")
def in_english():
    """By language, the pages shown in English. They must not fail an author's tests."""
    files = Snapshot.take()
    translations = {code: Translation(code, files) for code in LANGUAGES}
    return {
        code: [name for name in it.originals if it.misfits(name)]
        for code, it in translations.items()
    }
