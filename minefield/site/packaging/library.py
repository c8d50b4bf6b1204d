"""Cut out the core of Python's library: what Pyodide's start and our code import."""

import json
from pathlib import Path

from minefield.displays.web.sitecustomize import STAND_INS, WITHHELD
from minefield.imports import PACKAGE
from minefield.site.packaging import archives
from minefield.site.packaging.bundles import CAN_COMPILE
from minefield.site.packaging.tools import cached, fingerprint, node_tool, run

CORE = "python_core.zip"
START = PACKAGE / "displays/web/sitecustomize.py"
TRIAL = Path(__file__).with_name("imported.cjs")
# The library imports these only when it is used, as a check or a lesson's program does.
LATE = [
    "_ast_unparse",
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "unicode_escape")),
    "encodings.utf_8_sig",
    "importlib.metadata",
]
# A bundle has the desktop's display only so that it can go into a download.
DESKTOP = {"ctypes", "threading", "tkinter"}


def core_of(pyodide: Path, library: str, imports: list[str]) -> Path:
    """Return the core's zip. Only Pyodide itself can say what these imports bring."""

    def fill(folder: Path) -> None:
        whole = archives.files_in((pyodide / library).read_bytes())
        start = {START.name: START.read_bytes()}
        if CAN_COMPILE:
            start = {f"{START.name}c": archives.bytecode(START.name, start[START.name])}
        trial, answer = folder / "trial.zip", folder / "imported.json"
        trial.write_bytes(archives.zipped(whole | start, 0))
        run(
            [node_tool("node"), TRIAL, pyodide, trial, answer, *imports, *LATE],
            "Node could not start Pyodide. Install Node 20 or newer, and try again.",
        )
        imported, frozen = map(set, json.loads(answer.read_bytes()))
        imported -= {*frozen, *STAND_INS}
        trial.unlink()
        answer.unlink()
        core = {n: data for n, data in whole.items() if _module_of(n) in imported}
        withheld = sorted({*map(_module_of, whole)} - imported - frozen - {""})
        core |= start | {WITHHELD: "\n".join(withheld).encode()}
        (folder / CORE).write_bytes(archives.solid(archives.without_columns(core)))

    imports = [name for name in imports if name not in DESKTOP]
    makers = Path(__file__), Path(archives.__file__), START, TRIAL
    key = fingerprint(pyodide.name, " ".join(imports), *makers)
    return cached(f"core-{key}", fill) / CORE


def _module_of(name: str) -> str:
    stem, _, kind = name.rpartition(".")
    is_module = kind in ("py", "pyc")
    return stem.removesuffix("/__init__").replace("/", ".") if is_module else ""
