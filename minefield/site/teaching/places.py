"""Which pages of the guide a unit has, and where they are."""

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from minefield.course.authoring.contents import name_of
from minefield.course.tasks import is_secret
from minefield.course.units import Unit, all_units
from minefield.displays.html.markup import Html, tag
from minefield.words import tr

LABELS = {
    "lesson": tr("Lesson"),
    "teacher": tr("Notes"),
    "worksheet": tr("Worksheet"),
    "answers": tr("Answers"),
}
WITH_SOLUTIONS = ("teacher", "answers")


def page_of(unit: Unit, kind: str) -> str:
    return f"lessons/{unit.name}/{kind}"


def notes_at(docname: str) -> Unit | None:
    return next((u for u in all_units() if page_of(u, "teacher") == docname), None)


def kinds_of(unit: Unit, env: BuildEnvironment) -> list[str]:
    """Return the kinds of page that the site has for a unit."""
    if page_of(unit, "lesson") not in env.found_docs:
        return []
    has_solutions = env.config.minefield_solutions and not is_secret(unit)
    absent = set() if has_solutions else set(WITH_SOLUTIONS)
    if page_of(unit, "teacher") not in env.found_docs:
        absent.add("teacher")
    return [kind for kind in LABELS if kind not in absent]


def link(unit: Unit, kind: str, docname: str, text: str = "") -> Html:
    address = "../" * docname.count("/") + f"{page_of(unit, kind)}.html"
    label = (
        None
        if text
        # Translators: names a link, as in "Worksheet for Unit 5: Neighbours".
        else tr("{page} for {lesson}", page=LABELS[kind], lesson=name_of(unit))
    )
    return tag("a", "", text or LABELS[kind], href=address, aria_label=label)


def _leave_out_notes(app: Sphinx, config: Config) -> None:
    sealed = [unit.name for unit in all_units() if is_secret(unit)]
    hidden = sealed if config.minefield_solutions else ["*"]
    notes = [f"lessons/{name}/teacher.md" for name in hidden]
    config.exclude_patterns = [*config.exclude_patterns, *notes]


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _leave_out_notes)
