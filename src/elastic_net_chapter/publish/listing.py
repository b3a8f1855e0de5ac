"""The HTML of listings, of what they printed, and of excerpts."""

from functools import lru_cache
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from elastic_net_chapter.labels import Labels
from elastic_net_chapter.running.listings import KEPT_APART
from elastic_net_chapter.running.runs import Run


@lru_cache(maxsize=1024)  # every language and every preview shows the same code
def highlighted(code: str) -> str:
    spans = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    return f'<div class="highlight"><pre><code>{spans}</code></pre></div>'


def aside(text: str) -> str:
    return f'<p class="aside">{escape(text)}</p>'


def listing_html(name: str, run: Run, words: Labels, exercise: str = "") -> str:
    facts = {
        "name": name,
        "needs": run.needs.get(name),
        "exercise": exercise,
        "apart": "true" if name.endswith(KEPT_APART) else "",
    }
    data = " ".join(f'data-{key}="{escape(it)}"' for key, it in facts.items() if it)
    body = highlighted(run.listings[name].code)
    if library := run.needs.get(name):
        body = aside(words("needs", library=library)) + body
    html = f'<div class="listing" {data}>{body}</div>'
    if printed := run.printed[name]:
        # A browser drops a line break that comes right after the opening tag.
        text = "\n" * printed.startswith("\n") + escape(printed)
        html += f'<div class="printed" data-name="{escape(name)}">'
        html += f'<pre tabindex="0">{text}</pre></div>'
    return html


def excerpt_html(code: str, note: str) -> str:
    return f'<div class="excerpt">{aside(note)}{highlighted(code)}</div>'
