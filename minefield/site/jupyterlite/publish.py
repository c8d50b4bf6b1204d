"""Have jupyterlite-sphinx publish each lesson as a notebook, on our own runtime."""

import json
import re
import shutil
from importlib.metadata import version
from pathlib import Path

from jupyterlite_sphinx.jupyterlite_sphinx import jupyterlite_build
from sphinx.application import Sphinx
from sphinx.config import Config

from minefield.site.jupyterlite import patches, translation
from minefield.site.languages import english_site
from minefield.site.notebooks import Notebooks, write_notebooks
from minefield.site.packaging.tools import fingerprint
from minefield.site.settings import is_site
from minefield.words import ENGLISH, language

KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
# No lesson needs these, and each would slow the start.
UNUSED_EXTENSIONS = [
    *("audio", "cell-toolbar", "celltags", "javascript", "json"),
    *("mermaid", "metadataform", "vega5", "video"),
]
# The kernel's worker would install these itself. wheels.js does it in its place.
PRELOADED = [
    *("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"),
    "minefield",
]
SETTINGS = {
    "exposeAppInBrowser": True,
    "litePluginSettings": {
        KERNEL: {
            # The default is on another host. notebook-page.js adds a version to this.
            "pyodideUrl": "./../_static/minefield/notebook-python.js",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": PRELOADED},
        }
    },
}
OVERRIDES = {
    # Cells are drawn when there is time, and then stay, with their games.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "defer"},
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
}


def setup(app: Sphinx) -> None:
    app.setup_extension("jupyterlite_sphinx")
    app.connect("config-inited", _configure, priority=400)
    finishing = app.events.listeners["build-finished"]
    theirs = [
        listener for listener in finishing if listener.handler is jupyterlite_build
    ]
    if len(theirs) != 1:
        raise patches.changed("jupyterlite-sphinx no longer builds it in one last step")
    app.disconnect(theirs[0].id)
    app.connect("build-finished", _publish)
    app.connect("html-page-context", _drop_unused_files, priority=900)


def _configure(app: Sphinx, config: Config) -> None:
    folder = Path(app.doctreedir, "lite")
    folder.mkdir(parents=True, exist_ok=True)
    config.jupyterlite_dir = str(folder)
    config.jupyterlite_config = str(folder / "build.json")
    config.jupyterlite_content_dir = str(Path(app.doctreedir, "contents"))
    config.jupyterlite_bind_ipynb_suffix = False


def _write_settings(app: Sphinx, with_maths: bool) -> None:
    unused = [*UNUSED_EXTENSIONS, *["mathjax"] * (not with_maths)]
    ours = {
        "appName": app.config.project,
        "disabledExtensions": [
            *("jupyterlab-jupytext", "jupyterlab-myst"),
            *(f"@jupyterlab/{name}-extension" for name in unused),
        ],
    }
    build = {"no_sourcemaps": True, "no_unused_shared_packages": True}
    files = {
        "jupyter-lite.json": {
            "jupyter-lite-schema-version": 0,
            "jupyter-config-data": SETTINGS | ours,
        },
        "overrides.json": OVERRIDES,
        "build.json": {"LiteBuildConfig": build},
    }
    for name, content in files.items():
        Path(app.config.jupyterlite_dir, name).write_text(json.dumps(content), "utf-8")


def _publish(app: Sphinx, error: Exception | None) -> None:
    """jupyterlite-sphinx empties its contents on every run, so refill them all.

    Its build takes longer than everything else in a one-lesson edit. So when only the
    notebooks' text is new, they are copied into place and the build is passed over.
    """
    if error or not is_site(app):
        return
    lite = Path(app.outdir, "lite")
    notebooks = write_notebooks(app)
    if language() != ENGLISH:
        translation.write_translation(english_site(app), lite.parent, notebooks.files)
        return
    makings = _makings(app, notebooks)
    stamp = Path(app.doctreedir, "lite-built.txt")
    if lite.is_dir() and stamp.is_file() and stamp.read_text("utf-8") == makings:
        notebooks.copy_to(lite / "files")
        return
    stamp.unlink(missing_ok=True)
    shutil.rmtree(lite, ignore_errors=True)
    notebooks.copy_to(Path(app.config.jupyterlite_content_dir))
    _write_settings(app, notebooks.have_maths)
    jupyterlite_build(app, error)
    patches.patch(Path(app.outdir), PRELOADED)
    stamp.write_text(makings, "utf-8")


def _makings(app: Sphinx, notebooks: Notebooks) -> str:
    versions = map(
        version, ["jupyterlite-core", "jupyterlite-pyodide-kernel", "anywidget"]
    )
    ours = Path(__file__), patches.version_of(Path(app.outdir))
    return fingerprint(*ours, app.config.project, notebooks.shape, *versions)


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
