"""Give the site's pages their scripts, their styles and the browser's Python."""

import json
import os
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from minefield.course.authoring.reader import title_of
from minefield.course.tasks import counted_tasks
from minefield.course.units import last_unit
from minefield.displays.html.markup import Html, join, tag
from minefield.displays.notebook.lesson import BUILDING
from minefield.site.directives.elements import classes_of
from minefield.site.lessons import edition_of, lesson_at
from minefield.site.packaging import assets, runtime
from minefield.site.settings import is_site, published

# A page with one of these needs the script that has the editor in it.
LIVE_PARTS = {"cell", "task", "game", "listing", "workspace", "review"}
# On a page with one of these, Python may start before it is asked for.
FOR_WORK = {"task", "workspace"}
AHEAD = Path(__file__).with_name("templates") / "python-ahead.js"
PRELOAD_FONT = '<link rel="preload" as="font" href="{}" crossorigin>'


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("builder-inited", _prepare)


def _configure(app: Sphinx, config: Config) -> None:
    os.environ[BUILDING] = "yes"
    templates = str(Path(__file__).with_name("templates"))
    config.templates_path = [*config.templates_path, templates]


def _prepare(app: Sphinx) -> None:
    """Fetch what is needed first, so that a failed download fails at once."""
    if is_site(app):
        modules = assets.node_modules(Path(app.confdir))
        runtime.prepare_pyodide(modules)
        assets.bundle_assets(modules, Path(app.outdir, "_static", "minefield"))
        app.add_css_file("minefield/site.css", priority=900)
        app.connect("html-page-context", _fill_templates)
        app.connect("build-finished", _publish, priority=300)


def _fill_templates(
    app: Sphinx,
    page: str,
    template: str,
    context: dict[str, Any],
    tree: nodes.document | None,
) -> None:
    unit = lesson_at(page)
    meta = tag("meta", name="minefield-unit", content=(unit or last_unit()).name)
    if unit:
        edition = edition_of(unit, app.config.minefield_solutions)
        meta = join(meta, tag("meta", name="minefield-edition", content=edition))
    parts = tree.findall(nodes.Element) if tree else []
    classes = {name for part in parts for name in classes_of(part)}
    is_live = bool(classes & LIVE_PARTS)
    if classes & FOR_WORK:
        worker = context["pathto"]("_static/minefield/worker.js", 1)
        script = Html(AHEAD.read_text("utf-8"))
        meta = join(meta, tag("script", "", script, data_worker=worker))
    # Fonts that come before the first layout spare the page a second one.
    for font in sorted(Path(app.outdir).glob("_static/minefield/*.woff2")):
        href = context["pathto"](f"_static/minefield/{font.name}", 1)
        meta = join(meta, Html(PRELOAD_FONT.format(href)))
    app.add_js_file(
        f"minefield/{'page' if is_live else 'plain-page'}.js", type="module"
    )
    context["school"] = app.config.minefield_school
    context["repository"] = app.config.minefield_repository
    context["metatags"] = context.get("metatags", "") + meta


def _publish(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    pyodide = runtime.prepare_pyodide(assets.node_modules(Path(app.confdir)))
    runtime.publish_runtime(pyodide, Path(app.outdir, "runtime"))
    units = [
        {
            "name": unit.name,
            "label": unit.label,
            "title": title_of(unit),
            "edition": edition_of(unit, app.config.minefield_solutions),
            "tasks": [task.name for task in counted_tasks(unit)],
            "points": {task.name: task.points for task in counted_tasks(unit)},
        }
        for unit in published(app.config)
    ]
    path = Path(app.outdir, "_static", "course.json")
    path.write_text(json.dumps(units), encoding="utf-8")
