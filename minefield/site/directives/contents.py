"""What follows the lessons that are published: the contents, and who teaches what."""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from minefield.course.authoring import contents
from minefield.course.authoring.constructs import taught_by
from minefield.course.authoring.reader import goal_of, title_of
from minefield.course.units import Unit, last_unit
from minefield.displays.html.markup import Html, tag
from minefield.site.directives.elements import CourseDirective, box, for_the_site, raw
from minefield.site.lessons import docname_of
from minefield.site.settings import published
from minefield.words import tr, trn


class Links(CourseDirective):
    def page(self, unit: Unit) -> str:
        return self.address(f"{docname_of(unit)}.html")


class Start(Links):
    """The buttons that begin the course, or open the lesson that a learner reached."""

    def make(self) -> nodes.Node:
        self.env.note_reread()
        first, unit = published(self.config)[0], last_unit().chain[0]
        words = (
            tr("Start unit {number}", number=unit.label)
            if first == unit
            else tr("Start at the beginning")
        )
        links = [tag("a", "button main first-unit", words, href=self.page(first))]
        if first != unit:
            skip = tr("Skip to unit {number}", number=unit.label)
            links.append(tag("a", "button first-unit", skip, href=self.page(unit)))
        return for_the_site(tag("div", "hero-start", tag("span", "continue"), *links))


class Units(Links):
    """A card for each lesson, and their entries in the table of contents."""

    def make(self) -> nodes.Node:
        self.env.note_reread()
        extras = contents.extra_lessons()
        path = [unit for unit in published(self.config) if unit not in extras]
        parts = [raw(tag("p", "", _count(path))), *self._list(tr("The course"), path)]
        if extras:
            parts.append(box("h3", "", nodes.Text(tr("More lessons"))))
            parts += self._list(tr("More lessons"), extras)
        return box("div", "", *parts)

    def _list(self, caption: str, units: list[Unit]) -> list[nodes.Element]:
        entries = addnodes.toctree(
            parent=self.env.docname,
            entries=[(contents.entry_of(unit), docname_of(unit)) for unit in units],
            includefiles=[docname_of(unit) for unit in units],
            caption=caption,
            maxdepth=1,
            glob=False,
            hidden=True,
            numbered=0,
            titlesonly=True,
        )
        return [raw(tag("ol", "unit-cards", *map(self._card, units))), entries]

    def _card(self, unit: Unit) -> Html:
        link = tag(
            "a",
            "",
            tag("span", "unit-number", contents.number_of(unit) or _label(unit)),
            tag("strong", "", title_of(unit)),
            tag("span", "unit-summary", contents.summary_of(unit)),
            href=self.page(unit),
        )
        # The units change colour in fours, whatever lessons stand between them.
        kind = "beside" if unit.is_alone else f"band-{(len(unit.chain) - 1) // 4}"
        return tag("li", f"unit-card {kind}", link)


def _label(lesson: Unit) -> str:
    return goal_of(lesson).get("label", "+")


def _count(path: list[Unit]) -> str:
    """Say what is there to be done, and promise nothing that is not published."""
    projects = sum(unit.is_project for unit in path)
    units = sum(not unit.is_alone for unit in path) - projects
    if last_unit() not in path:
        return trn("There is {n} unit so far.", "There are {n} units so far.", units)
    there = trn("There is {n} unit.", "There are {n} units.", units)
    more = trn(
        "After that, there is {n} project for when you want to go further.",
        "After that, there are {n} projects for when you want to go further.",
        projects,
    )
    return f"{there} {more}" if projects else there


class Construct(Links):
    """An entry of the reference, which links to the lessons that teach it."""

    required_arguments = 1

    def make(self) -> nodes.Node:
        wanted = set(self.arguments[0].split())
        links = (
            tag("a", "", contents.place_of(unit), href=self.page(unit))
            for unit in published(self.config)
            if wanted & set(taught_by(unit)) and not unit.is_project
        )
        where = raw(tag("p", "construct-units", *links))
        entry = box("div", "construct", where, *self.parse_content_to_nodes())
        entry["teaches"] = sorted(wanted)  # for the search
        return entry


def setup(app: Sphinx) -> None:
    # The reference is read again when this changes, and not on every lesson's edit.
    taught = [
        (unit.name, contents.place_of(unit), taught_by(unit))
        for unit in contents.in_order()
    ]
    app.add_config_value("minefield_taught", repr(taught), "env")
    for directive in (Start, Units, Construct):
        app.add_directive(directive.__name__.lower(), directive)
