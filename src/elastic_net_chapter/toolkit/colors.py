"""Figures are drawn in these; chapter.css gives each name a light and a dark value."""

COLORS = {
    "ink": "#000000",
    "paper": "#ffffff",
    "muted": "#7a7f8a",
    "faint": "#dfe1e6",
    "ridge": "#007c86",
    "net": "#6639d6",
    "lasso": "#b5123e",
    "positive": "#1f6fc4",
    "negative": "#c75f00",
}
