"""Tells the author's browser that a rebuild has failed, or is taking long."""

import logging
import time
import traceback
from collections.abc import Iterable
from html import escape
from pathlib import Path
from threading import Event
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from elastic_net_chapter.project import BuildError, page_names
from elastic_net_chapter.publish.site import complaints

log = logging.getLogger("mkdocs.chapter")
LONG = 3  # seconds; a shorter rebuild passes without a word
STATUS = "/.status"
PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>{title}</title>
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"></head>
<body style="font: 17px/1.5 system-ui; max-width: 60em; margin: 2em auto; padding: 1em">
<h1>{title}</h1>{body}</body></html>"""
BANNER = f"""<p id="rebuilding" role="status" lang="en" hidden style="position: fixed;
inset: auto 0 0; z-index: 9; margin: 0; padding: .6em 1em; font: 15px/1.4 system-ui;
background: #222; color: #fff"></p>
<script>setInterval(async () => {{
  const banner = document.getElementById("rebuilding");
  banner.textContent = await fetch("{STATUS}").then((it) => it.text(), () => "");
  banner.hidden = !banner.textContent;
}}, 1000)</script>"""


def with_banner(html: str) -> str:
    """A page that is already open then says so when it is about to be replaced."""
    before, end, after = html.rpartition("</body>")
    return before + BANNER + end + after


class Status:
    """Stands between MkDocs's server and both its rebuilds and its requests."""

    def __init__(self, server: LiveReloadServer) -> None:
        self.build, self.serve = server.builder, server.serve_request
        self.site = Path(server.root)
        self.idle, self.started = Event(), 0.0
        self.idle.set()

    def rebuild(self) -> None:
        """MkDocs answers no request after a rebuild that raises, so this never does."""
        # MkDocs would drop a message that it has given before, such as the same fault.
        logging.getLogger("mkdocs.commands.build").filters.clear()
        self.started = time.monotonic()
        self.idle.clear()
        with complaints() as heard:
            try:
                self.build()
            except Exception as error:
                expected = isinstance(error, MkDocsException | BuildError)
                log.error(str(error) if expected else traceback.format_exc())
                self.show("\n".join(heard()))
            finally:
                self.idle.set()

    def show(self, report: str) -> None:
        """Put the report at every page's address, so that none passes for new."""
        body = f'<pre style="white-space: pre-wrap">{escape(report)}</pre>'
        body += "<p>This page comes back once you mend it and save.</p>"
        html = with_banner(PAGE.format(title="The build failed", body=body))
        names = [name for name in page_names() if name != "index.md"]
        pages = {self.site / name.removesuffix(".md") / "index.html" for name in names}
        pages |= {self.site / "index.html", self.site / "404.html"}
        for page in pages | set(self.site.rglob("index.html")):
            page.parent.mkdir(exist_ok=True)
            page.write_text(html, encoding="utf-8")

    def progress(self) -> str:
        seconds = time.monotonic() - self.started
        if self.idle.is_set() or seconds < LONG:
            return ""
        return f"Rebuilding for {seconds:.0f} s now. Saving a file starts it again."

    def answer(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        """MkDocs itself would keep a request for a page waiting, without a word."""
        path = request["PATH_INFO"]
        if path == STATUS:
            start("200 OK", [("Content-Type", "text/plain")])
            return [self.progress().encode()]
        if path.endswith("/") and not self.idle.wait(LONG):
            start("200 OK", [("Content-Type", "text/html"), ("Refresh", "1")])
            body = f"<p>{self.progress()}</p><p>The terminal says what is running.</p>"
            return [PAGE.format(title="The build is running", body=body).encode()]
        return self.serve(request, start)
