"""A unit's program: the picture of it, excerpts, the listing and the game."""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from minefield.course.authoring.contents import place_of
from minefield.course.own_game.changes import listing_names
from minefield.course.tasks import tasks_of
from minefield.course.units import Unit, find_game_unit, last_unit
from minefield.displays.html.markup import tag
from minefield.displays.html.picture import still
from minefield.site import results
from minefield.site.directives.elements import (
    CourseDirective,
    box,
    code,
    for_the_site,
    raw,
)
from minefield.site.lessons import depend_on_game
from minefield.site.settings import published
from minefield.words import tr, trn

MOVES: OptionSpec = {"keys": directives.unchanged, "seed": directives.unchanged}


class Goal(CourseDirective):
    option_spec: ClassVar[OptionSpec] = {
        "minutes": directives.positive_int,
        "sealed": directives.flag,
        **dict.fromkeys(["after", "label", "summary", "teaches"], directives.unchanged),
        **MOVES,
    }

    def make(self) -> nodes.Node:
        unit, options = self.unit, self.options
        goal = box(
            "div", "goal", box("div", "goal-words", *self.parse_content_to_nodes())
        )
        if not unit.is_alone:
            game = results.played(
                unit, options.get("keys", ""), options.get("seed", "1")
            )
            caption = tag("figcaption", "", tr("What you will have at the end"))
            picture = tag(
                "figure", "goal-picture", still(game.frame, crop=True), caption
            )
            goal += raw(picture)
        notebook = self.address(f"lite/notebooks/index.html?path={unit.name}.ipynb")
        bar = box(
            "div",
            "unit-bar",
            box("span", "unit-place", nodes.Text(self._place(unit))),
            for_the_site(
                tag(
                    "a",
                    "notebook-link",
                    tr("Open as a JupyterLite notebook"),
                    href=notebook,
                )
            ),
            raw(tag("span", "my-work")),
        )
        return box("div", "", bar, goal)

    def _place(self, unit: Unit) -> str:
        place = place_of(unit)
        if unit in last_unit().chain and last_unit() in published(self.config):
            place = tr(
                "Unit {number} of {last}", number=unit.label, last=last_unit().label
            )
        if minutes := self.options.get("minutes"):
            length = trn("about {n} minute", "about {n} minutes", minutes)
            return f"{place} \N{MIDDLE DOT} {length}"
        return place


class ProgramDirective(CourseDirective):
    @property
    def unit(self) -> Unit:
        if super().unit.is_alone:
            raise results.ContentError(
                f"{{{self.name}}} shows a game.py, and this lesson has none."
            )
        return super().unit


class Game(ProgramDirective):
    option_spec: ClassVar[OptionSpec] = {"unit": directives.unchanged_required, **MOVES}

    def make(self) -> nodes.Node:
        wanted = self.options.get("unit") or self.unit.name
        unit = last_unit() if wanted == "last" else find_game_unit(wanted)
        depend_on_game(self.env, unit)
        moves, seed = self.options.get("keys", ""), self.options.get("seed", "1")
        game = results.played(unit, moves, seed)
        exercises = [
            task.name
            for link in unit.chain
            for task in tasks_of(link).values()
            if task.traits.is_carried
        ]
        return box(
            "div",
            "game",
            raw(tag("div", "game-stage", still(game.frame))),
            data_unit=unit.name,
            data_exercises=" ".join(exercises),
        )


class Excerpt(ProgramDirective):
    required_arguments = 1

    def make(self) -> nodes.Node:
        listing = results.shown_listing(self.unit, self.config.minefield_solutions)
        lines = results.excerpt(listing, self.arguments[0].split())
        new = [number for number, (_, is_new) in enumerate(lines, 1) if is_new]
        is_all_new = all(is_new for text, is_new in lines if text)
        label = tr("New in the program") if is_all_new else tr("In the program")
        if new and not is_all_new:
            label = tr("In the program, with the new lines marked")
        text = "\n".join(text for text, _ in lines)
        return box(
            "div",
            "excerpt",
            box("p", "excerpt-label", nodes.Text(label)),
            code(text, [] if is_all_new else new),
        )


class Listing(ProgramDirective):
    def make(self) -> nodes.Node:
        listing = results.shown_listing(self.unit, self.config.minefield_solutions)
        label = trn(
            "The whole program, {n} line.",
            "The whole program, {n} lines.",
            len(listing.lines),
        )
        marked = listing.changed() if self.unit.previous else []
        if marked:
            label += " " + tr("This unit's lines are marked.")
        return box(
            "div",
            "listing",
            box("p", "excerpt-label", nodes.Text(label)),
            box("div", "listing-code", code(listing.text, marked)),
            data_fold=not self.config.minefield_solutions,
            data_names=" ".join(listing_names(self.unit)),
        )


class Aside(CourseDirective):
    required_arguments = 1

    def make(self) -> nodes.Node:
        title = box("p", "card-title", *self.inline(self.arguments[0]))
        return box("div", "aside", title, *self.parse_content_to_nodes(), role="note")


def setup(app: Sphinx) -> None:
    for directive in (Goal, Game, Excerpt, Listing, Aside):
        app.add_directive(directive.__name__.lower(), directive)
