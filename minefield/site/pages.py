"""Connect the site's pages to the units, the scripts and the browser's Python."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.config import Config

from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Kind, tasks_of
from minefield.course.units import Unit, all_units, last_unit
from minefield.displays.html.markup import join, tag
from minefield.displays.notebook.lesson import BUILDING
from minefield.errors import MinefieldError
from minefield.site.notebooks import edition_of
from minefield.site.packaging import assets, runtime
from minefield.site.packaging.tools import fingerprint
from minefield.site.settings import published

HERE = Path(__file__).parent
LIVE_PART = re.compile(r'<div class="(cell|task|game|listing)[ "]')
RUNS_CODE = re.compile(r"(?m)^[`:]+\{(example|calls|drawing|game)\}")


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
    app.connect("builder-inited", _flatten_once)
    app.connect("source-read", _note_dependencies)
    app.connect("missing-reference", _unlinked)
    app.connect("html-page-context", _fill_templates)
    app.connect("build-finished", _publish, priority=300)
    app.add_css_file("minefield/site.css", priority=900)


def _configure(app: Sphinx, config: Config) -> None:
    os.environ[BUILDING] = "yes"
    config.templates_path = [*config.templates_path, str(HERE / "templates")]


def _prepare(app: Sphinx) -> None:
    """Fetch what is needed first, so that a failed download fails at once."""
    if app.builder.format == "html":
        modules = assets.node_modules(Path(app.confdir))
        runtime.prepare_pyodide(modules)
        assets.bundle_assets(modules, Path(app.outdir, "_static", "minefield"))


def _flatten_once(app: Sphinx) -> None:
    """Sphinx forks to read and to write, and each child would work these out again."""
    # The page that needs a faulty unit reports it, with its line.
    with suppress(MinefieldError):
        for unit in all_units():
            listing_of(unit)


def _note_dependencies(app: Sphinx, docname: str, source: list[str]) -> None:
    """A page that runs the course's code is read again when that code changes."""
    unit = lesson_at(docname)
    if unit:
        for name in ("test_game.py", "mistakes.py"):
            if (unit.folder / name).is_file():
                app.env.note_dependency(unit.folder / name, docname=docname)
    if unit or RUNS_CODE.search(source[0]):
        is_own = unit is not None and ":unit:" not in source[0]
        for link in (unit if unit and is_own else last_unit()).chain:
            app.env.note_dependency(link.folder / "game.py", docname=docname)


def _unlinked(
    app: Sphinx, env: object, link: pending_xref, words: nodes.TextElement
) -> nodes.TextElement | None:
    """A link to a unit that is not published yet becomes its plain words."""
    hidden = [unit for unit in all_units() if unit not in published(app.config)]
    return words if any(unit.name in link["reftarget"] for unit in hidden) else None


def _fill_templates(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    unit = lesson_at(page)
    meta = tag("meta", name="minefield-unit", content=(unit or last_unit()).name)
    if unit:
        edition = edition_of(unit, app.config.minefield_solutions)
        meta = join(meta, tag("meta", name="minefield-edition", content=edition))
    is_live = LIVE_PART.search(context.get("body", ""))
    app.add_js_file(
        f"minefield/{'page' if is_live else 'plain-page'}.js", type="module"
    )
    context["school"] = app.config.minefield_school
    context["repository"] = app.config.minefield_repository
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
            "edition": edition_of(unit, app.config.minefield_solutions),
            "tasks": [
                t.name for t in tasks_of(unit).values() if t.kind is not Kind.TRY
            ],
        }
        for unit in published(app.config)
    ]
    Path(app.outdir, "_static", "course.json").write_text(json.dumps(units))
