"""Stop a build whose lessons are broken, naming the file, the line and the mend."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from minefield.course.authoring.gates import lesson_faults
from minefield.course.tasks import tasks_of
from minefield.course.units import CourseError
from minefield.site.pages import lesson_at

logger = logging.getLogger(__name__)


def _report(app: Sphinx, doctree: nodes.document) -> None:
    if unit := lesson_at(app.env.docname):
        try:
            found = [f for task in tasks_of(unit).values() for f in lesson_faults(task)]
        except CourseError as error:
            found = [error]
        for fault in found:
            logger.warning("%s", fault.message, location=f"{fault.path}:{fault.line}")


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _report)
