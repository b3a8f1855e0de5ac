"""The HTML of a table of findings."""

from html import escape
from typing import Any

from elastic_net_chapter.labels import Labels
from elastic_net_chapter.toolkit.numbers import show


def table_html(table: dict[str, Any], words: Labels) -> str:
    """Columns map a label to a format. Text cells are labels; `name` cells are not."""

    def cell(value: Any, spec: str) -> str:
        if spec == "name":
            return f"<td><code>{escape(value)}</code></td>"
        text = words(value) if isinstance(value, str) else show(value, spec)
        if spec == "label":
            return f"<td>{escape(text)}</td>"
        return f'<td class="number">{escape(text)}</td>'

    def heading(name: str) -> str:
        label, _, value = name.partition("=")  # mix=0.5 fills the label's {value}
        return escape(words(label, value=value))

    columns = table["columns"]
    head = "".join(
        f'<th class="{"text" if spec in ("name", "label") else "number"}">'
        f"{heading(name)}</th>"
        for name, spec in columns.items()
    )
    body = "".join(
        f"<tr>{''.join(map(cell, row, columns.values()))}</tr>" for row in table["rows"]
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
