"""The tables of the guide's front page: the scheme of work, and a shorter route."""

import ast
from collections.abc import Iterable, Sequence

from docutils import nodes
from sphinx.application import Sphinx

from minefield.course.authoring.constructs import constructs, taught_by
from minefield.course.authoring.contents import entry_of, in_order, summary_of
from minefield.course.authoring.reader import goal_of
from minefield.course.listings import names
from minefield.course.tasks import checked_tasks
from minefield.course.units import Unit, find_game_unit
from minefield.displays.html.markup import Html, join, tag
from minefield.site.directives.elements import CourseDirective, raw
from minefield.site.teaching import places

NOTHING = Html("\N{EN DASH}")


def _solutions(unit: Unit) -> list[str]:
    return [task.solution for task in checked_tasks(unit) if task.traits.is_code]


def missed_python(unit: Unit, route: Sequence[Unit]) -> dict[Unit, list[str]]:
    """Return the Python that a unit's tasks need, by the skipped unit that has it."""
    needed = {name for code in _solutions(unit) for name in constructs(code)}
    missed = {
        earlier: sorted(needed & set(taught_by(earlier)))
        for earlier in unit.chain
        if earlier not in route
    }
    return {earlier: found for earlier, found in missed.items() if found}


def borrowed_functions(unit: Unit, route: Sequence[Unit]) -> list[str]:
    """Return the skipped units' functions that a unit's tasks call."""
    solutions = "\n".join(_solutions(unit))
    called = names.used(ast.parse(solutions).body)
    return [
        statement.name
        for earlier in unit.chain
        if earlier not in route
        for statement in ast.parse(earlier.read("game.py")).body
        if isinstance(statement, ast.FunctionDef) and statement.name in called
    ]


def _as_code(words: Iterable[str]) -> Html:
    return Html(", ".join(tag("code", "", word) for word in words))


def _standing(lesson: Unit) -> str:
    minutes = goal_of(lesson).get("minutes")
    return f"Outside the game, {minutes} minutes" if minutes else "Outside the game"


class Table(CourseDirective):
    has_content = False

    def table(self, head: list[str], rows: dict[Unit, list[Html]]) -> nodes.Node:
        # A unit, or its notes, may have been added since the last build.
        self.env.note_reread()
        body = (
            tag(
                "tr",
                "",
                tag("th", "", self._lesson(unit), scope="row"),
                *(tag("td", "", cell) for cell in cells),
            )
            for unit, cells in rows.items()
            if places.kinds_of(unit, self.env)
        )
        titles = tag("tr", "", *(tag("th", "", title) for title in ["Lesson", *head]))
        parts = tag("thead", "", titles), tag("tbody", "", *body)
        return raw(tag("table", "plan scheme", *parts))

    def _lesson(self, unit: Unit) -> Html:
        return places.link(unit, "lesson", self.env.docname, entry_of(unit))


class Scheme(Table):
    """A row for each lesson that the class may see."""

    def make(self) -> nodes.Node:
        rows = {unit: [self._work(unit), self._pages(unit)] for unit in in_order()}
        return self.table(["The work", "For you"], rows)

    def _work(self, unit: Unit) -> Html:
        tasks = checked_tasks(unit)
        lists = {
            "They write: ": [task.function for task in tasks if task.traits.is_carried],
            "They test: ": [task.link for task in tasks if task.traits.is_testing],
            "New Python: ": taught_by(unit),
        }
        return join(
            summary_of(unit),
            tag("small", "", _standing(unit)) if unit.is_alone else "",
            *(tag("small", "", k, _as_code(v)) for k, v in lists.items() if v),
        )

    def _pages(self, unit: Unit) -> Html:
        kinds = [kind for kind in places.kinds_of(unit, self.env) if kind != "lesson"]
        links = (places.link(unit, kind, self.env.docname) for kind in kinds)
        return tag("div", "scheme-links", *links)


class Route(Table):
    """Some of the units, and what each needs from the ones that are skipped."""

    required_arguments = 1

    def make(self) -> nodes.Node:
        route = [find_game_unit(word) for word in self.arguments[0].split()]
        rows = {unit: self._gaps(unit, route) for unit in route}
        return self.table(["Python to show first", "Functions that are lent"], rows)

    def _gaps(self, unit: Unit, route: list[Unit]) -> list[Html]:
        missed = [
            tag("div", "", _as_code(found), f" (unit {earlier.label})")
            for earlier, found in missed_python(unit, route).items()
        ]
        lent = _as_code(borrowed_functions(unit, route))
        return [join(*missed) or NOTHING, lent or NOTHING]


def setup(app: Sphinx) -> None:
    app.add_directive("scheme", Scheme)
    app.add_directive("route", Route)
