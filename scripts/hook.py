"""The MkDocs hook: `mkdocs serve` previews the chapter; `mkdocs build` builds it."""

import os
import sys
from pathlib import Path
from typing import Any

import click
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority

# Build with the sources beside this file, even if another copy is installed.
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))

from elastic_net_chapter import cli, preview, preview_status
from elastic_net_chapter.project import ENGLISH, SOURCES, BuildError


@event_priority(100)  # before any plugin reads the language
def on_config(config: MkDocsConfig) -> None:
    # Ask click, because MkDocs tells its plugins that `serve --clean` is a build.
    command = click.get_current_context().command.name
    if command == "build":
        # MkDocs would go on to write one language over the finished site.
        sys.exit(cli.main(["build", config.site_dir]))
    if command != "serve":
        raise PluginError(f"use `make site` and publish site/, not `mkdocs {command}`")
    sys.dont_write_bytecode = True  # a new file in src/ would set off a rebuild
    try:
        preview.prepare(config, os.environ.get("CHAPTER_LANGUAGE", ENGLISH))
    except (BuildError, OSError) as error:
        raise PluginError(str(error)) from None


def on_post_page(html: str, **_: Any) -> str:
    return preview_status.with_banner(html)


def on_serve(server: LiveReloadServer, config: MkDocsConfig, **_: Any) -> None:
    status = preview_status.Status(server)
    server.builder = status.rebuild
    server.set_app(status.answer)
    # All of docs/ is watched already, and two watchers would mean two rebuilds.
    server.unwatch(config.docs_dir)
    server.watch(str(SOURCES))
