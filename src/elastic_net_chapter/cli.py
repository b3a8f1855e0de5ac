"""The `elastic-net-chapter` command."""

import argparse
import sys
from pathlib import Path

from elastic_net_chapter.build import build
from elastic_net_chapter.project import INSTALLED, BuildError
from elastic_net_chapter.publish import translations
from elastic_net_chapter.running import seeds


def review_translations(caught_up: list[Path]) -> int:
    if caught_up and INSTALLED:
        raise BuildError("translations are marked in a checkout, not an installation")
    for path in caught_up:
        translations.mark_current(path.resolve())
    behind = translations.all_behind()
    for name in behind:
        print(f"{name} is behind the English")
    if not behind:
        print("Every translation is up to date.")
    return 0


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="elastic-net-chapter")
    commands = parser.add_subparsers(dest="command", required=True)
    building = commands.add_parser("build", help="run the code and build the site")
    building.add_argument("out", type=Path, metavar="OUT", help="the folder to write")
    listing = commands.add_parser("translations", help="list those that are behind")
    listing.add_argument(
        "--mark",
        nargs="+",
        type=Path,
        default=[],
        metavar="FILE",
        help="record that these translated files now match the English",
    )
    reseeding = commands.add_parser("seeds", help="try the claims under other seeds")
    reseeding.add_argument("pages", nargs="*", metavar="PAGE", help="default: all")
    given = parser.parse_args(arguments)
    try:
        if given.command == "build":
            build(given.out.resolve())
            return 0
        if given.command == "seeds":
            return 1 if seeds.tally(given.pages) else 0
        return review_translations(given.mark)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
