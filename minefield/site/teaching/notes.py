"""What a unit's teacher.md can draw from the unit, so that the two cannot drift."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole

from minefield.course.authoring.contents import name_of
from minefield.course.authoring.finding import block_of
from minefield.course.checks.repair.ideas import USUAL, ideas
from minefield.course.checks.samples import Sample, samples_in
from minefield.course.tasks import Task, tasks_of
from minefield.course.units import Unit
from minefield.displays.html.markup import Html, join, sentence, tag
from minefield.site.directives.elements import CourseDirective, box, code, folded, raw
from minefield.site.directives.tasks import anchor_of
from minefield.site.results import ContentError
from minefield.site.teaching import places

STEP = re.compile(r"(\d+) +(\S.*)")
FOR_THE_LINTER = re.compile(r" *# noqa\b.*")
SCHEME = "../../docs/teaching.html#scheme-of-work"
ONLY_IN_NOTES = "this belongs in a unit's teacher.md."

logger = logging.getLogger(__name__)


def title_of(task: Task) -> Html:
    """Return what the lesson's page calls a task."""
    if task.heading:
        return join(task.heading)
    if task.function and not task.traits.is_repair:
        return tag("code", "", task.function)
    if task.traits.is_checked or task.traits.is_written:
        return join(task.traits.title.lower())
    bold = next((words.argument for words in block_of(task).find("")), "")
    return join(bold.removesuffix(".") or task.name.replace("_", " "))


class TaskRole(SphinxRole):
    """A link to one of the unit's tasks, under the name that the learner sees."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        unit = places.notes_at(self.env.docname)
        tasks = tasks_of(unit) if unit else {}
        if task := tasks.get(self.text):
            link = tag("a", "", title_of(task), href=f"lesson.html#{anchor_of(task)}")
            return [raw(link)], []
        mend = f"Take it out, or choose from {', '.join(tasks)}."
        message = f"the lesson has no task named {self.text}. {mend}"
        logger.warning(
            "%s", message if unit else ONLY_IN_NOTES, location=self.get_location()
        )
        return [nodes.Text(self.text)], []


class Timing(CourseDirective):
    """A lesson plan. Each line is a number of minutes, and what happens in them."""

    def make(self) -> nodes.Node:
        rows, start = [], 0
        for line in filter(str.strip, self.content):
            step = STEP.fullmatch(line.strip())
            if step is None:
                raise ContentError(
                    f"start each line with its minutes, as in `10 Play`: not {line!r}."
                )
            end = start + int(step[1])
            when = nodes.Text(f"{start}\N{EN DASH}{end}")
            what = box("td", "", *self.inline(step[2]))
            rows.append(box("tr", "", box("th", "", when, scope="row"), what))
            start = end
        head = tag("tr", "", tag("th", "", "Minutes"), tag("th", "", "What happens"))
        return box(
            "table", "plan", raw(tag("thead", "", head)), box("tbody", "", *rows)
        )


class MistakeDirective(CourseDirective):
    @property
    def unit(self) -> Unit:
        unit = places.notes_at(self.env.docname)
        if unit is None:
            raise ContentError(ONLY_IN_NOTES)
        return unit

    @property
    def known(self) -> dict[str, Sample]:
        return {s.function.__name__: s for s in samples_in(self.unit, "mistakes")}

    def shown(self, sample: Sample) -> list[nodes.Node]:
        task = tasks_of(self.unit).get(sample.task)
        source = sample.source(task.function if task else sample.task)
        advice = sentence(sample.advice or "")
        return [
            code(FOR_THE_LINTER.sub("", source)),
            raw(tag("p", "checker-says", tag("b", "", "The checker says: "), advice)),
        ]


class Misconception(MistakeDirective):
    """One mistake that matters: its code and advice, and what lies behind it."""

    required_arguments = 1

    def make(self) -> nodes.Node:
        name = self.arguments[0]
        if name not in self.known:
            raise ContentError(
                f"mistakes.py has no {name}. Choose from {', '.join(self.known)}."
            )
        words = self.parse_content_to_nodes()
        return box("div", "misconception card", *words, *self.shown(self.known[name]))


class Misconceptions(MistakeDirective):
    """Every mistake that the checker knows, folded up by task."""

    has_content = False

    def make(self) -> nodes.Node:
        groups = []
        for task in tasks_of(self.unit).values():
            samples = [s for s in self.known.values() if s.task == task.name]
            if samples:
                is_nameless = task.traits.is_repair and not task.heading
                name = task.traits.title if is_nameless else task.title
                shown = [node for sample in samples for node in self.shown(sample)]
                groups.append(folded("", f"{name} ({len(samples)})", *shown))
        title = box("p", "card-title", nodes.Text("Every known mistake"))
        return box("div", "misconceptions card", title, *groups, _usual_slips())


def _usual_slips() -> nodes.Node:
    """These need no entry in mistakes.py, but a teacher will meet them most."""
    usual = (idea.label for idea in ideas().values() if idea.cost <= USUAL)
    items = [tag("li", "", label) for label in dict.fromkeys(usual)]
    words = "The checker also finds these in any task, and shows the learner the line."
    shown = raw(tag("p", "", words)), raw(tag("ul", "", *items))
    return folded("", f"The usual slips ({len(items)})", *shown)


def _finish(app: Sphinx, doctree: nodes.document) -> None:
    """Name the unit in the title, link its pages, and keep learners from the notes."""
    env, docname = app.env, app.env.docname
    unit = places.notes_at(docname)
    if unit is None:
        return
    env.metadata[docname].update({"orphan": True, "nosearch": True})
    own = (unit.folder / name for name in ("lesson.md", "game.py", "mistakes.py"))
    for path in filter(lambda path: path.is_file(), own):
        env.note_dependency(path, docname=docname)
    title = next(doctree.findall(nodes.title), None)
    if title is None:
        logger.warning("start with the line `# Teacher's notes`.", location=docname)
        return
    kind = title.astext()
    title[:] = [nodes.Text(name_of(unit))]
    links = [
        places.link(unit, other, docname)
        for other in places.kinds_of(unit, env)
        if other != "teacher"
    ]
    guide = tag("a", "", "Scheme of work", href=SCHEME)
    present = tag("a", "", "Present", href="lesson.html?present")
    bar = tag("p", "unit-bar teacher-bar", tag("b", "", kind), *links, present, guide)
    title.parent.insert(title.parent.index(title) + 1, raw(bar))


def setup(app: Sphinx) -> None:
    app.add_role("task", TaskRole())
    for directive in (Timing, Misconception, Misconceptions):
        app.add_directive(directive.__name__.lower(), directive)
    # Before Sphinx collects the page's title.
    app.connect("doctree-read", _finish, priority=400)
