"""Have jupyterlite-sphinx publish each lesson as a notebook, on our own runtime."""

import json
import re
import shutil
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from minefield.course.units import Unit, all_units
from minefield.errors import MinefieldError
from minefield.site.notebooks import notebook_of
from minefield.site.pages import docname_of, lesson_at

KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
SETTINGS = {
    "appName": "Minefield",
    "exposeAppInBrowser": True,
    "litePluginSettings": {
        KERNEL: {
            "pyodideUrl": "./../runtime/pyodide/pyodide.mjs",
            "disablePyPIFallback": True,
        }
    },
    "disabledExtensions": ["jupyterlab-jupytext", "jupyterlab-myst"],
}
OVERRIDES = {
    # Cells that scroll out of view keep their games, and the browser can search them.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
}
OUR_PART = (
    '<link rel="stylesheet" href="../../_static/minefield/notebook.css">'
    '<script type="module" src="../../_static/minefield/notebook-page.js"></script>'
)

logger = logging.getLogger(__name__)


def setup(app: Sphinx) -> None:
    app.setup_extension("jupyterlite_sphinx")
    app.connect("config-inited", _configure, priority=400)
    app.connect("env-get-outdated", _without_notebooks)
    app.connect("doctree-read", _convert)
    app.connect("build-finished", _gather, priority=400)
    app.connect("build-finished", _join_the_site, priority=600)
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
            "jupyter-config-data": SETTINGS,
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
            path.write_text(notebook_of(unit), encoding="utf-8")
        except MinefieldError as error:
            logger.warning("%s", error, location=app.env.docname)


def _gather(app: Sphinx, error: Exception | None) -> None:
    """jupyterlite-sphinx empties its contents on every run, so refill them all."""
    for unit in all_units():
        if _converted(app, unit).is_file():
            shutil.copy2(_converted(app, unit), app.config.jupyterlite_content_dir)


def _join_the_site(app: Sphinx, error: Exception | None) -> None:
    for page in Path(app.outdir, "lite").glob("*/index.html"):
        html = page.read_text(encoding="utf-8")
        if OUR_PART not in html:
            html = re.sub(
                r"(<script\b[^>]*jupyter-config-data)", OUR_PART + r"\1", html
            )
            page.write_text(html, encoding="utf-8")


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
