"""Have jupyterlite-sphinx publish each lesson as a notebook, on our own runtime."""

import json
import re
import shutil
from importlib.metadata import version
from pathlib import Path

from docutils import nodes
from jupyterlite_sphinx.jupyterlite_sphinx import jupyterlite_build
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from minefield.course.units import CourseError, Unit, all_units
from minefield.errors import MinefieldError
from minefield.site.notebooks import notebook_of
from minefield.site.packaging.tools import fingerprint
from minefield.site.pages import docname_of, lesson_at
from minefield.site.settings import published

KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
# No lesson needs these, and each would slow the start.
UNUSED_EXTENSIONS = [
    *("audio", "cell-toolbar", "celltags", "javascript", "json", "mathjax"),
    *("mermaid", "metadataform", "vega5", "video"),
]
PRELOADED = [
    *("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"),
    "minefield",
]
SETTINGS = {
    "exposeAppInBrowser": True,
    "litePluginSettings": {
        KERNEL: {
            "pyodideUrl": "./../_static/minefield/notebook-python.js",
            "disablePyPIFallback": True,
            # Named here, these download together, while Python is still starting.
            "loadPyodideOptions": {"packages": PRELOADED},
        }
    },
    "disabledExtensions": [
        *("jupyterlab-jupytext", "jupyterlab-myst"),
        *(f"@jupyterlab/{name}-extension" for name in UNUSED_EXTENSIONS),
    ],
}
OVERRIDES = {
    # Cells are drawn when there is time, and then stay, with their games.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "defer"},
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
}
OUR_PART = (
    '<link rel="icon" href="../../_static/favicon.svg">'
    '<link rel="stylesheet" href="../../_static/minefield/notebook.css">'
    '<script src="../../_static/minefield/too-old.js"></script>'
    '<script type="module" src="../../_static/minefield/notebook-page.js"></script>'
)
# See head-start.js. It is in lite/, so that the service worker there covers it.
EARLY_KERNEL = """import {{ warmUp }} from "../_static/minefield/notebook-python.js";
import "./{kernel}";
warmUp({packages});
"""

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> None:
    app.setup_extension("jupyterlite_sphinx")
    app.connect("config-inited", _configure, priority=400)
    app.connect("env-get-outdated", _without_notebooks)
    app.connect("doctree-read", _convert)
    for listener in list(app.events.listeners["build-finished"]):
        if listener.handler is jupyterlite_build:
            app.disconnect(listener.id)
    app.connect("build-finished", _publish)
    app.connect("html-page-context", _drop_unused_files, priority=900)


def _converted(app: Sphinx, unit: Unit) -> Path:
    return Path(app.doctreedir, "notebooks", f"{unit.name}.ipynb")


def _configure(app: Sphinx, config: Config) -> None:
    folder = Path(app.doctreedir, "lite")
    folder.mkdir(parents=True, exist_ok=True)
    build = {"no_sourcemaps": True, "no_unused_shared_packages": True}
    files = {
        "jupyter-lite.json": {
            "jupyter-lite-schema-version": 0,
            "jupyter-config-data": SETTINGS | {"appName": config.project},
        },
        "overrides.json": OVERRIDES,
        "build.json": {"LiteBuildConfig": build},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    config.jupyterlite_dir = str(folder)
    config.jupyterlite_config = str(folder / "build.json")
    config.jupyterlite_content_dir = str(Path(app.doctreedir, "contents"))
    config.jupyterlite_bind_ipynb_suffix = False


def _without_notebooks(app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
    return [
        docname_of(unit)
        for unit in all_units()
        if docname_of(unit) in env.found_docs and not _converted(app, unit).is_file()
    ]


def _convert(app: Sphinx, doctree: nodes.document) -> None:
    if unit := lesson_at(app.env.docname):
        path = _converted(app, unit)
        path.parent.mkdir(exist_ok=True)
        path.unlink(missing_ok=True)
        try:
            path.write_text(
                notebook_of(unit, app.config.minefield_solutions), encoding="utf-8"
            )
        except CourseError as error:
            logger.warning("%s", error.message, location=f"{error.path}:{error.line}")
        except MinefieldError:
            pass  # The page's own directive has reported it, with its line.


def _publish(app: Sphinx, error: Exception | None) -> None:
    """jupyterlite-sphinx empties its contents on every run, so refill them all.

    Its build takes longer than everything else in a one-lesson edit. So when only the
    notebooks' text is new, they are copied into place and the build is passed over.
    """
    lite = Path(app.outdir, "lite")
    converted = [_converted(app, unit) for unit in published(app.config)]
    notebooks = [path for path in converted if path.is_file()]
    there = {path.name for path in lite.glob("files/*.ipynb")}
    stamp = Path(app.doctreedir, "lite-built.txt")
    is_built = stamp.is_file() and stamp.read_text() == _makings(app)
    if is_built and there == {path.name for path in notebooks}:
        for path in notebooks:
            shutil.copy2(path, lite / "files")
        return
    stamp.unlink(missing_ok=True)
    shutil.rmtree(lite, ignore_errors=True)
    for path in notebooks:
        shutil.copy2(path, app.config.jupyterlite_content_dir)
    jupyterlite_build(app, error)
    _join_the_site(lite)
    if error is None:
        _write_early_kernel(lite)
        stamp.write_text(_makings(app))


def _makings(app: Sphinx) -> str:
    versions = map(
        version, ["jupyterlite-core", "jupyterlite-pyodide-kernel", "anywidget"]
    )
    return fingerprint(Path(__file__), app.config.project, *versions)


def _join_the_site(lite: Path) -> None:
    for page in lite.glob("*/index.html"):
        html = page.read_text(encoding="utf-8")
        if OUR_PART not in html:
            html = re.sub(
                r"(<script\b[^>]*jupyter-config-data)", OUR_PART + r"\1", html
            )
            page.write_text(html, encoding="utf-8")


def _write_early_kernel(lite: Path) -> None:
    [kernel] = lite.glob("extensions/@jupyterlite/*/static/comlink.worker.*.js")
    script = EARLY_KERNEL.format(
        kernel=kernel.relative_to(lite).as_posix(), packages=json.dumps(PRELOADED)
    )
    (lite / "early-kernel.js").write_text(script, encoding="utf-8")


def _drop_unused_files(
    app: Sphinx,
    page: str,
    template: str,
    context: dict[str, list[object]],
    tree: object,
) -> None:
    """These are for embedded notebooks, and one is a font on another host."""
    for kind in ("css_files", "script_files"):
        context[kind] = [
            file
            for file in context.get(kind, [])
            if not re.search(
                r"jupyterlite_sphinx|//", str(getattr(file, "filename", ""))
            )
        ]
