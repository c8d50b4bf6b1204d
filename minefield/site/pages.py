"""Connect the site's pages to the units, the scripts and the browser's Python."""

import json
import os
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from minefield.course.tasks import Kind, tasks_of
from minefield.course.units import Unit, all_units, last_unit
from minefield.displays.html.markup import tag
from minefield.displays.notebook.lesson import BUILDING
from minefield.site import assets, runtime
from minefield.site.notebooks import edition_of
from minefield.site.tools import fingerprint

HERE = Path(__file__).parent


def docname_of(unit: Unit) -> str:
    return f"lessons/{unit.name}/lesson"


def lesson_at(docname: str) -> Unit | None:
    return next((unit for unit in all_units() if docname_of(unit) == docname), None)


def setup(app: Sphinx) -> None:
    # Pages hold results of this code, so they are read again when it changes.
    code = fingerprint(*sorted(HERE.parent.rglob("*.py")))
    app.add_config_value("minefield_code", code, "env")
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _prepare)
    app.connect("source-read", _note_dependencies)
    app.connect("html-page-context", _name_the_unit)
    app.connect("build-finished", _publish, priority=300)
    app.add_css_file("minefield/site.css", priority=900)
    app.add_js_file("minefield/page.js", type="module")


def _configure(app: Sphinx, config: Config) -> None:
    os.environ[BUILDING] = "yes"
    config.templates_path = [*config.templates_path, str(HERE / "templates")]


def _prepare(app: Sphinx) -> None:
    """Fetch what is needed first, so that a failed download fails at once."""
    if app.builder.format == "html":
        modules = assets.node_modules(Path(app.confdir))
        runtime.prepare_pyodide(modules)
        assets.bundle_assets(modules, Path(app.outdir, "_static", "minefield"))


def _note_dependencies(app: Sphinx, docname: str, source: list[str]) -> None:
    unit = lesson_at(docname)
    is_from_all = unit is None or ":unit:" in source[0]
    for link in all_units() if is_from_all or unit is None else unit.chain:
        app.env.note_dependency(link.folder / "game.py", docname=docname)
        if unit is None:
            app.env.note_dependency(link.folder / "lesson.md", docname=docname)


def _name_the_unit(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    unit = lesson_at(page) or last_unit()
    meta = tag("meta", name="minefield-unit", content=unit.name)
    context["metatags"] = context.get("metatags", "") + meta


def _publish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    pyodide = runtime.prepare_pyodide(assets.node_modules(Path(app.confdir)))
    runtime.publish_runtime(pyodide, Path(app.outdir, "runtime"))
    units = [
        {
            "name": unit.name,
            "label": unit.label,
            "title": unit.title,
            "edition": edition_of(unit),
            "tasks": [
                t.name for t in tasks_of(unit).values() if t.kind is not Kind.TRY
            ],
        }
        for unit in all_units()
    ]
    Path(app.outdir, "_static", "course.json").write_text(json.dumps(units))
