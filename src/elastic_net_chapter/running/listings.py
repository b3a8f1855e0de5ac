"""Runs a page's listings, top to bottom, as the script that a reader would paste."""

import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

from elastic_net_chapter.project import LIBRARIES, ROOT, BuildError

KEPT_APART = ("_starter", "_solution")  # in the page, no other listing sees these


def fresh_script() -> ModuleType:
    script = sys.modules["__main__"] = ModuleType("__main__")
    return script


def printed_by(listing: dict[str, Any], script: ModuleType) -> str:
    padded = "\n" * listing["line"] + listing["code"]  # so errors name the real line
    code = compile(padded, str(ROOT / listing["file"]), "exec")
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        exec(code, vars(script))
    if err.getvalue():
        raise BuildError(f"gives a warning: {err.getvalue()}")
    if any(local in out.getvalue() for local in (str(ROOT), sys.prefix)):
        raise BuildError("shows a local path")
    return out.getvalue()


def fault(name: str, listing: dict[str, Any], cause: object) -> BuildError:
    where = f"{listing['file']}:{listing['line']}"
    return BuildError(f"{where}: the listing '{name}' {cause}")


def run_listings(page: str, listings: dict[str, Any]) -> dict[str, str]:
    """What each printed. Their variables stay behind, in the module `__main__`."""
    script, printed = fresh_script(), {}
    for name, listing in listings.items():
        try:
            printed[name] = printed_by(listing, script)
        except BuildError as error:
            raise fault(name, listing, error) from None
        except (Exception, SystemExit) as error:
            report = traceback.TracebackException.from_exception(error)
            del report.stack[:2]  # our own two frames
            cause = f"does not run on the page {page}:\n{''.join(report.format())}"
            raise fault(name, listing, cause) from None
    vars(script)["__listings__"] = {name: it["code"] for name, it in listings.items()}
    return printed


def libraries_needed(
    listings: dict[str, Any], printed: dict[str, str]
) -> dict[str, str]:
    """Run them again as a browser would, to see which cannot do without a library."""
    blocked: dict[str, Any] = dict.fromkeys(LIBRARIES.keys() - {"numpy"})
    sys.modules.update(blocked)  # a module that is None there cannot be imported
    script, needs, missing = fresh_script(), {}, ""
    for name, listing in listings.items():
        before = dict(vars(script))
        cause = ""
        try:
            if printed_by(listing, script) != printed[name]:
                cause = "prints something else on a second run; seed it"
        except ModuleNotFoundError as error:
            library = str(error.name).partition(".")[0]
            missing, _ = LIBRARIES[library]
            cause = f"needs {missing}"
        except NameError as error:
            cause = (
                f"uses '{error.name}', but no listing sees an exercise or a solution"
            )
        except Exception as error:
            cause = f"fails on a second run, with {error!r}"
        if cause and not missing:
            raise fault(name, listing, cause)
        if cause:  # it needs the library, or builds on a listing that does
            needs[name] = missing
        if cause or name.endswith(KEPT_APART):
            vars(script).clear()
            vars(script).update(before)
    return needs
