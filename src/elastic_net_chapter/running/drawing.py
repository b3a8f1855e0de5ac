"""Draws one page's figures, in both layouts."""

import importlib
import importlib.util
import io
import json
import warnings
from typing import Any

import matplotlib as mpl

from elastic_net_chapter.labels import Labels
from elastic_net_chapter.project import BuildError
from elastic_net_chapter.running import svg
from elastic_net_chapter.toolkit.canvas import FIGURES, STYLE, WIDTHS, Canvas


def draw(name: str, frames: str, labels: Labels, layout: str) -> str:
    canvas, buffer = Canvas(labels.within(f"figures.{name}"), layout), io.StringIO()
    FIGURES[name](json.loads(frames), canvas)
    canvas.figure.savefig(buffer, format="svg", metadata={"Date": None})
    drawing = svg.inline(buffer.getvalue(), f"{name}-{layout}")
    return drawing.replace("<svg ", f'<svg width="{canvas.width}" ', 1)


def draw_all(
    page: str, frames: dict[str, str], labels: dict[str, dict[str, str]]
) -> dict[str, Any]:
    """Each drawing by language, name and layout, and the labels that each shows."""
    # Text stays text, so the reader's browser supplies the Chinese glyphs.
    warnings.filterwarnings("ignore", "Glyph .* missing from")
    mpl.rcdefaults()
    mpl.rcParams.update(STYLE)
    module = f"elastic_net_chapter.figures.{page}"
    if importlib.util.find_spec(module):
        importlib.import_module(module)
    for name in frames.keys() - FIGURES.keys():
        raise BuildError(f"figures/{page}.py has no figure for the frames '{name}'")
    used: dict[str, set[str]] = {name: set() for name in frames}

    def drawn(name: str, texts: dict[str, str]) -> dict[str, str]:
        words = Labels(texts, used=used[name])
        return {layout: draw(name, frames[name], words, layout) for layout in WIDTHS}

    figures = {
        language: {name: drawn(name, texts) for name in frames}
        for language, texts in labels.items()
    }
    shown = {name: sorted(keys) for name, keys in used.items()}
    return {"figures": figures, "labels": shown}
