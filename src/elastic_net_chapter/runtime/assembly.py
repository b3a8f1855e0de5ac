"""Turns the downloaded packages into the files that the site serves."""

import gzip
import hashlib
import json
import shutil
import zipfile
from pathlib import Path

from elastic_net_chapter.runtime.archives import call

HERE = Path(__file__).parent
PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]


def bundled_editor(scratch: Path) -> Path:
    shutil.copyfile(HERE / "editor.js", scratch / "entry.js")
    esbuild = "node_modules/esbuild-wasm/bin/esbuild"
    options = ["--bundle", "--minify", "--format=esm", "--log-level=error"]
    call(
        "node", ["node", esbuild, "entry.js", "--outfile=editor.js", *options], scratch
    )
    return scratch / "editor.js"


def packed(source: Path, out: Path) -> dict[str, object]:
    """Write one file for the page to fetch, and return its entry in the manifest.

    Not every host compresses, so we do. The ending is not .gz, which some hosts would
    unpack on the way, and the digest keeps a browser from mixing two versions.
    """
    content = source.read_bytes()
    path = out / f"{source.name}.{hashlib.sha256(content).hexdigest()[:8]}.bin"
    size = path.write_bytes(gzip.compress(content, compresslevel=6, mtime=0))
    return {"name": source.name, "url": path.name, "bytes": size}


def licenses(packages: Path, wheel: Path) -> str:
    kept = sorted(HERE.glob("licenses/*"), key=lambda path: path.name.lower())
    texts = {path.stem: path.read_bytes() for path in kept}
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                texts[name] = archive.read(name)
    for path in sorted(packages.rglob("LICENSE")):
        texts[path.parent.relative_to(packages).as_posix()] = path.read_bytes()
    return "\n\n".join(
        f"==== {name}\n\n{text.decode()}" for name, text in texts.items()
    )


def assemble(scratch: Path, wheel: Path) -> Path:
    out, packages = scratch / "runtime", scratch / "node_modules"
    out.mkdir()
    python = [*(packages / "pyodide" / name for name in PYODIDE), wheel]
    manifest = {
        "python": [packed(path, out) for path in python],
        "editor": [packed(bundled_editor(scratch), out)],
    }
    (out / "manifest.json").write_text(json.dumps(manifest, indent=1), "utf-8")
    # The byte-order mark tells a browser the encoding, which a host may not.
    (out / "LICENSES.txt").write_text(licenses(packages, wheel), "utf-8-sig")
    return out
