"""The search for a failure's cause, which a page asks for a slice at a time."""

from minefield.course.checks.diagnosis import diagnosing
from minefield.course.checks.repair.search import Slow
from minefield.course.checks.report import Report
from minefield.course.tasks import Task
from minefield.displays.html.reports import help_html
from minefield.displays.web.messages import Advice

# The search that is under way for each task, and the report that it is for.
_searches: dict[Task, tuple[Report, Slow[Report]]] = {}


def search_on(task: Task, code: str, report: Report, solutions: bool) -> Advice | None:
    """Return the advice, or None if there is more searching to do."""
    if task not in _searches or _searches[task][0] is not report:
        _searches[task] = report, diagnosing(task, code, report)
    try:
        next(_searches[task][1])
    except StopIteration as end:
        del _searches[task]
        found: Report = end.value
        return {
            "html": help_html(found, solutions),
            "lines": [cause.line for cause in found.causes],
            "watch": found.needs_watching,
        }
    return None
