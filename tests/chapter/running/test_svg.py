import io
from xml.etree import ElementTree

from matplotlib.figure import Figure

from elastic_net_chapter.running import svg


def test_each_marker_becomes_a_path_in_its_place_and_the_themes_color():
    figure, drawing = Figure(figsize=(1, 1)), io.StringIO()
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, 72), ylim=(72, 0))
    ax.axis("off")
    ax.plot([10, 30], [20, 40], "s", color=svg.COLORS["net"])
    figure.savefig(drawing, format="svg")
    root = ElementTree.fromstring(svg.inline(drawing.getvalue(), "test"))
    markers = root.findall(".//path[@transform]")
    places = [marker.get("transform") for marker in markers]
    assert places == ["translate(10 20)", "translate(30 40)"]
    assert all(it.get("d") and "var(--net)" in it.get("style") for it in markers)
    assert not root.findall(".//use")
