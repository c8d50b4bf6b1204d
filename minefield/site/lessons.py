"""Tie a lesson's page to its unit, and to the files that it is made from."""

from contextlib import suppress
from pathlib import Path

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from minefield.course.authoring.gates import faults
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import tasks_of
from minefield.course.units import CourseError, Unit, all_units
from minefield.errors import MinefieldError
from minefield.site.packaging.tools import fingerprint
from minefield.site.settings import published

logger = logging.getLogger(__name__)


def docname_of(unit: Unit) -> str:
    return f"lessons/{unit.name}/lesson"


def lesson_at(docname: str) -> Unit | None:
    return next((unit for unit in all_units() if docname_of(unit) == docname), None)


def edition_of(unit: Unit, solutions: bool) -> str:
    """Return a word that changes whenever a stored notebook goes out of date."""
    return fingerprint(unit.read("lesson.md"), listing_of(unit).text, str(solutions))


def depend_on_game(env: BuildEnvironment, unit: Unit) -> None:
    """Have the current page read again when a unit's program changes."""
    _depend_on(env, [link.folder / "game.py" for link in unit.chain])


def _depend_on(env: BuildEnvironment, paths: list[Path]) -> None:
    for path in filter(Path.is_file, paths):
        env.note_dependency(path)


def _read_once(app: Sphinx) -> None:
    """Sphinx forks to read and to write, and each child would work these out again."""
    # The page that needs a faulty unit reports it, with its line.
    with suppress(MinefieldError):
        for unit in all_units():
            tasks_of(unit)


def _try_the_tasks(app: Sphinx, doctree: nodes.document) -> None:
    """Stop a build whose lesson is broken, naming the file, the line and the mend."""
    if unit := lesson_at(app.env.docname):
        depend_on_game(app.env, unit)
        _depend_on(app.env, [unit.folder / "test_game.py", unit.folder / "mistakes.py"])
        try:
            found = [f for task in tasks_of(unit).values() for f in faults(task)]
        except CourseError as error:
            found = [error]
        for fault in found:
            logger.warning("%s", fault.message, location=f"{fault.path}:{fault.line}")


def _unlinked(
    app: Sphinx, env: object, link: pending_xref, words: nodes.TextElement
) -> nodes.TextElement | None:
    """A link to a unit that is not published yet becomes its plain words."""
    hidden = {unit.name for unit in set(all_units()) - set(published(app.config))}
    return words if hidden & set(link["reftarget"].split("/")) else None


def setup(app: Sphinx) -> None:
    # Pages hold results of this code, so they are read again when it changes.
    code = fingerprint(*sorted(Path(__file__).parents[1].rglob("*.py")))
    app.add_config_value("minefield_code", code, "env")
    app.connect("builder-inited", _read_once)
    app.connect("doctree-read", _try_the_tasks)
    app.connect("missing-reference", _unlinked)
