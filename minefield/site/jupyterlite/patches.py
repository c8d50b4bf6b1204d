"""Every edit to JupyterLite's built files, and what our scripts rely on in them.

docs/jupyterlite.md says why each is needed, and how to upgrade.
"""

import json
import re
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from minefield.errors import MinefieldError
from minefield.site.packaging.tools import fingerprint
from minefield.site.wording import missing_scripts

KERNEL = "extensions/@jupyterlite/pyodide-kernel-extension/static"
# For each file of ours: where JupyterLite must still say what.
RELIED_ON = {
    "storage.js": {
        "build/*.js": [
            *('"contentsStorageName"', '"workspacesStorageName"'),
            *("`JupyterLite Storage - ${", 'storeName:"files"'),
            'storeName:"checkpoints"',
        ]
    },
    "kernel-worker.js": {
        f"{KERNEL}/*.js": ["comlink.worker.", "coincident.worker.", "new Worker("]
    },
    "notebook-python.js": {
        f"{KERNEL}/comlink.worker.*.js": [
            *("{loadPyodide:", ".loadPyodideOptions", "._parent_header="),
            "piplite.piplite._PIPLITE_URLS = ",
        ]
    },
    "notebook-page.js": {
        "build/*.js": ["serviceWorker.getRegistrations()"],
        "notebooks/index.html": ['data-notebook="notebooks"'],
        f"{KERNEL}/*.js": [
            ".pyodideUrl",
            '"@jupyterlite/pyodide-kernel-extension:kernel"',
        ],
    },
    "app.js": {"build/*.js": ["exposeAppInBrowser", "jupyterapp", "currentChanged"]},
    "languages.js": {
        "build/*.js": ["get defaultDrive()", "get checkpoints()", "await this.storage"]
    },
    "settings.js": {"build/*.js": ['this._getAll("all.json")', "validateData("]},
    "the service workers": {
        "service-worker.js": ['addEventListener("fetch"', "/api/drive"]
    },
}
# The same for the kernel's Python, to which notebook-python.js adds a transform.
IN_THE_KERNEL = {
    "pyodide_kernel/kernel.py": "await self.lite_transform_manager.transform_cell(",
    "pyodide_kernel/interpreter.py": "self.Completer.use_jedi = True",
    "pyodide_kernel/litetransform.py": "in self.cleanup_transforms",
}

SCRIPTS = "_static/minefield"
OUR_HEAD = (
    '<link rel="icon" href="../../_static/favicon.svg">'
    '<link rel="stylesheet" href="../../{scripts}/notebook.css?v={version}">'
    '<script src="../../{scripts}/too-old.js"></script>'
    "<script>{missing_scripts}</script>"
    '<script type="module" src="../../{scripts}/notebook-page.js?v={version}"></script>'
)
CONFIG = '<script id="jupyter-config-data"'
WRITES_SETTINGS = "CONFIG_SCRIPT.textContent = JSON.stringify(config, null, 2);"
WAITS_FOR_US = """
  const ours = await import("../{scripts}/notebook-page.js?v={version}");
  CONFIG_SCRIPT.textContent = JSON.stringify(await ours.forLearner(config));"""
# What is changed in JupyterLab's own script, and to what. A browser that has kept the
# script as it was is only slower.
SHORT_CUTS = {
    # See settings.js.
    "make one validator of settings": (
        r"(this\.validator=\w+\.validator\|\|)(new \w+)",
        r"\1self.quickValidator?.(()=>\2)||\2",
    ),
    # It would sit out a second of timers, to save the layout that it has just read.
    "save its layout once after loading it": (
        r"await (\w+\.invoke\(\)\}\}\),\w+\.addCommand\(\w+\.reset,)",
        r"\1",
    ),
}
# See kernel-worker.js. It is in each language's lite/, under the service worker there.
OUR_KERNEL = """\
import {{ warmUp }} from "../{scripts}/notebook-python.js?v={version}";
import "./{kernel}";
warmUp({packages});
"""

WORKER = "offline-worker.js"
LITE_WORKER = "lite/service-worker.js"
OUR_WORKER = f'importScripts("{{root}}{SCRIPTS}/kept.js");\n'


def version_of(site: Path) -> str:
    """It goes in our scripts' addresses, so that no browser mixes old ones with new."""
    names = ("notebook-page.js", "notebook-python.js", "notebook.css")
    built = (site / SCRIPTS / name for name in names)
    return fingerprint(Path(__file__), missing_scripts(), *built)


def patch(site: Path, packages: Sequence[str]) -> None:
    """Join a fresh build of JupyterLite to the site. ``packages`` are loaded early."""
    lite, version = site / "lite", version_of(site)
    check_assumptions(lite)
    ours = {"scripts": SCRIPTS, "version": version}
    for page in lite.glob("*/index.html"):
        if (page.parent / "jupyter-lite.json").is_file():
            _edit(page, CONFIG, _head(version) + CONFIG)
            _edit(page, "config-utils.js?", f"config-utils.js?v={version}&")
    _edit(lite / "config-utils.js", WRITES_SETTINGS, WAITS_FOR_US.format(**ours))
    [core] = lite.glob("build/jlab_core.*.js")
    text = core.read_bytes().decode()
    for what, (old, new) in SHORT_CUTS.items():
        text, count = re.subn(old, new, text)
        if count != 1:
            raise changed(f"{core.name} should {what}")
    core.write_bytes(text.encode())
    for kind in ("comlink", "coincident"):
        [theirs] = lite.glob(f"{KERNEL}/{kind}.worker.*.js")
        kernel = theirs.relative_to(lite).as_posix()
        text = OUR_KERNEL.format(**ours, kernel=kernel, packages=json.dumps(packages))
        (lite / f"{kind}-kernel.js").write_text(text, encoding="utf-8")
    _write_service_workers(site)


def retouched(text: str, version: str) -> str:
    """Return a file that was patched in English, for this language's scripts."""
    start = re.escape(OUR_HEAD.partition("><")[0])
    text = re.sub(f"(?s){start}.*(?={CONFIG})", lambda _: _head(version), text)
    return re.sub(r"(?<=\.js\?v=)[0-9a-f]{12}\b", version, text)


def _head(version: str) -> str:
    inline = missing_scripts()
    return OUR_HEAD.format(scripts=SCRIPTS, version=version, missing_scripts=inline)


def check_assumptions(lite: Path) -> None:
    for ours, places in RELIED_ON.items():
        for pattern, marks in places.items():
            text = b"".join(path.read_bytes() for path in lite.glob(pattern))
            for mark in marks:
                if mark.encode() not in text:
                    raise changed(f"{pattern} lacks `{mark}`, which {ours} relies on")
    files = distribution("jupyterlite-pyodide-kernel").files or []
    wheel = next(file for file in files if file.match("pyodide_kernel-*.whl"))
    with ZipFile(str(wheel.locate())) as kernel:
        for name, mark in IN_THE_KERNEL.items():
            if name not in kernel.namelist() or mark.encode() not in kernel.read(name):
                raise changed(
                    f"{name} lacks `{mark}`, which notebook-python.js relies on"
                )


def changed(how: str) -> MinefieldError:
    return MinefieldError(
        f"this JupyterLite is not the one that the course was made for: {how}. Install "
        "the versions in pyproject.toml, or follow docs/jupyterlite.md to upgrade."
    )


def _edit(path: Path, old: str, new: str) -> None:
    text = path.read_text(encoding="utf-8")
    if text.count(old) != 1:
        raise changed(f"{path.parent.name}/{path.name} should have `{old}` once")
    path.write_text(text.replace(old, new), encoding="utf-8", newline="\n")


def _write_service_workers(site: Path) -> None:
    """Make each of the two workers able to do the other's job.

    A page has only one service worker, and JupyterLite takes whichever it finds for
    its own. So both answer from the kept copy first, and then run JupyterLite's code.
    """
    theirs = (site / LITE_WORKER).read_bytes()
    (site / LITE_WORKER).write_bytes(OUR_WORKER.format(root="../").encode() + theirs)
    (site / WORKER).write_bytes(OUR_WORKER.format(root="").encode() + theirs)
