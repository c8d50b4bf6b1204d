"""Lists that follow the units: the front page's contents, and who teaches what."""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from minefield.course.authoring.constructs import taught_by
from minefield.course.listings.module import read_module
from minefield.course.units import Unit, last_unit
from minefield.displays.html.markup import Html, tag
from minefield.site.directives.elements import CourseDirective, box, raw
from minefield.site.pages import docname_of
from minefield.site.results import ContentError
from minefield.site.settings import published


class Units(CourseDirective):
    """A card for each unit, and their entries in the table of contents."""

    def make(self) -> nodes.Node:
        self.env.note_reread()
        units = published(self.config)
        contents = addnodes.toctree(
            parent=self.env.docname,
            entries=[
                (
                    f"{u.label.upper() if u.is_project else u.label}. {u.title}",
                    docname_of(u),
                )
                for u in units
            ],
            includefiles=[docname_of(unit) for unit in units],
            caption="The course",
            maxdepth=1,
            glob=False,
            hidden=True,
            numbered=0,
            titlesonly=True,
        )
        cards = tag("ol", "unit-cards", *map(self._card, units))
        return box("div", "", raw(cards), contents)

    def _card(self, unit: Unit) -> Html:
        link = tag(
            "a",
            "",
            tag(
                "span",
                "unit-number",
                unit.label.upper() if unit.is_project else unit.label,
            ),
            tag("strong", "", unit.title),
            tag("span", "unit-summary", read_module(unit).summary),
            href=self.address(f"{docname_of(unit)}.html"),
        )
        return tag("li", "unit-card", link)


class Construct(CourseDirective):
    """An entry of the reference, which links to the units that teach it."""

    required_arguments = 1

    def make(self) -> nodes.Node:
        wanted = set(self.arguments[0].split())
        units = [unit for unit in last_unit().chain if wanted & set(taught_by(unit))]
        if unknown := wanted - {name for unit in units for name in taught_by(unit)}:
            raise ContentError(f"no unit has {min(unknown)} in its `:teaches:`.")
        links = (
            tag(
                "a",
                "",
                f"Unit {unit.label}",
                href=self.address(f"{docname_of(unit)}.html"),
            )
            for unit in units
            if unit in published(self.config)
        )
        where = raw(tag("p", "construct-units", *links))
        return box("div", "construct", where, *self.parse_content_to_nodes())


def setup(app: Sphinx) -> None:
    # The reference is read again when this changes, and not on every lesson's edit.
    taught = repr([taught_by(unit) for unit in last_unit().chain])
    app.add_config_value("minefield_taught", taught, "env")
    app.add_directive("units", Units)
    app.add_directive("construct", Construct)
