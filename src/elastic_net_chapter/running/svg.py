"""Makes a matplotlib SVG safe to inline, and able to follow the page's theme."""

import re
from xml.etree import ElementTree

from elastic_net_chapter.toolkit.colors import COLORS

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
DROPPED = {f"{SVG}metadata", f"{SVG}style"}  # an inline <style> would style the page
REFERENCE = re.compile(r"#([^)]+)")  # as in href="#name" and url(#name)
# Those after the second, unless an exponent follows them.
SPARE_DECIMALS = re.compile(r"(\.\d\d)\d+(?!\d*e)")


def restyled(style: str) -> str:
    for name, color in COLORS.items():
        style = style.replace(color, f"var(--{name})")
    return re.sub(r"font-family:[^;]*;? ?", "", style)


def spell_out_markers(root: ElementTree.Element) -> None:
    """A browser gives each <use> a tree of its own, and thousands freeze the page."""
    shapes = {path.get("id"): path for path in root.iter("path")}
    for marker in list(root.iter("use")):
        shape = shapes[marker.attrib.pop("href").removeprefix("#")]
        x, y = marker.attrib.pop("x", "0"), marker.attrib.pop("y", "0")
        transform = f"{marker.get('transform', '')} translate({x} {y})"
        marker.tag = "path"
        marker.set("d", shape.get("d", ""))
        marker.set("transform", transform.strip())
        marker.set("style", f"{marker.get('style', '')};{shape.get('style', '')}")


def inline(svg: str, prefix: str) -> str:
    """`prefix` keeps ids apart from those of other figures on the page."""
    root = ElementTree.fromstring(svg)
    ids: dict[str, str] = {}

    def renamed(name: str) -> str:
        return ids.setdefault(name, f"{prefix}-{len(ids)}")

    def pointing_anew(reference: re.Match[str]) -> str:
        return f"#{renamed(reference[1])}"

    for node in root.iter():
        node[:] = [child for child in node if child.tag not in DROPPED]
        node.tag = node.tag.removeprefix(SVG)
        node.tail = None
        if (name := node.attrib.pop("id", None)) and node.tag != "g":
            node.set("id", renamed(name))
        if target := node.attrib.pop(HREF, None):
            node.set("href", REFERENCE.sub(pointing_anew, target))
        if clip := node.get("clip-path"):
            node.set("clip-path", REFERENCE.sub(pointing_anew, clip))
        if style := node.get("style"):
            node.set("style", restyled(style))
        for key in {"d", "x", "y", "transform"} & node.attrib.keys():
            short = SPARE_DECIMALS.sub(r"\1", node.attrib[key])
            node.set(key, " ".join(short.split()))
    spell_out_markers(root)
    root.attrib = {"viewBox": root.attrib["viewBox"], "aria-hidden": "true"}
    return ElementTree.tostring(root, encoding="unicode")
