import pytest

from elastic_net_chapter.markup.regions import read_regions
from elastic_net_chapter.project import BuildError

OPEN, CLOSE = "    # region: a\n", "    # endregion\n"


def regions(text):
    return read_regions({"m.py": text})


def test_a_region_is_dedented():
    found = regions(f"x\n{OPEN}    if a:\n        b\n{CLOSE}y\n")
    assert found["a"].code == "if a:\n    b"


@pytest.mark.parametrize(
    "text, message",
    [
        (OPEN + CLOSE + OPEN + CLOSE, "m.py:3: region 'a' is already at m.py:1"),
        ("x\n" + OPEN, "m.py:2: region 'a' is never closed"),
        (OPEN + "# region: b\n" + CLOSE, "m.py:1: region 'a' is never closed"),
        (CLOSE, "m.py:1: '# endregion' closes no region"),
    ],
)
def test_bad_markers_are_located(text, message):
    with pytest.raises(BuildError, match=message):
        regions(text)
