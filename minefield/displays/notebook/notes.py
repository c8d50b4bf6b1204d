"""What a notebook tells the learner about their saved work."""

from minefield.course.units import Unit
from minefield.displays.html.markup import Html, join, tag
from minefield.displays.html.reports import problem_html
from minefield.displays.notebook.store import Store
from minefield.explaining.problems import Problem


def welcome(unit: Unit, store: Store, edition: str | None) -> Html:
    owner = f"{store.learner}'s" if store.learner else "Your"
    is_old = edition and edition != store.editions.get(unit.name, edition)
    renew = f"{_page(unit, store)}#new-notebook"
    return join(
        tag(
            "p",
            "notebook-note",
            f"Ready. {owner} answers are saved each time you run them, and are "
            "shared with ",
            _link(unit, store),
            ".",
        ),
        tag(
            "p",
            "problem",
            "This lesson has changed since this notebook was stored. ",
            tag("a", "", "Get the new notebook", href=renew),
            ". You keep your answers.",
        )
        if is_old
        else None,
        trouble(store),
    )


def refilled(old: str, new: str) -> Html:
    """JupyterLite's kernel cannot edit a cell, so the page does it on seeing this."""
    words = "This cell now has your latest work in it."
    return tag("p", "notebook-note", words, data_old=old.strip(), data_new=new)


def clash(unit: Unit, store: Store) -> Html:
    return tag(
        "p",
        "notebook-note",
        "You also changed this somewhere else. This cell's code is now the saved one. "
        "The other is kept, with your earlier versions on ",
        _link(unit, store),
        ".",
    )


def trouble(store: Store) -> Html:
    if not store.trouble:
        return Html("")
    words = f"{store.trouble} Use File, then Download, to keep this notebook."
    return problem_html(Problem(words))


def _page(unit: Unit, store: Store) -> str:
    return f"{store.root}lessons/{unit.name}/lesson.html"


def _link(unit: Unit, store: Store) -> Html:
    return tag("a", "", "the lesson page", href=_page(unit, store), target="_blank")
