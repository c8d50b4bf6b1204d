"""What a notebook tells the learner about their saved work."""

import re

from minefield.course.units import Unit
from minefield.displays.html.markup import Html, join, tag
from minefield.displays.html.reports import problem_html
from minefield.displays.notebook.store import Store
from minefield.explaining.problems import Problem
from minefield.words import tr


def note(words: str, **attributes: object) -> Html:
    return tag("p", "notebook-note", words, **attributes)


def welcome(unit: Unit, store: Store, edition: str | None) -> Html:
    if store.learner:
        # Translators: the words in square brackets become a link.
        ready = tr(
            "Ready. {name}'s answers are saved each time you run them, and are shared "
            "with [the lesson page]."
        )
    else:
        # Translators: the words in square brackets become a link.
        ready = tr(
            "Ready. Your answers are saved each time you run them, and are shared "
            "with [the lesson page]."
        )
    # Translators: the words in square brackets become a link.
    changed = tr(
        "This lesson has changed since this notebook was stored. "
        "[Get the new notebook]. You keep your answers."
    )
    is_old = edition and edition != store.editions.get(unit.name, edition)
    renew = _linked(changed, store, href=f"{_page(unit, store)}#new-notebook")
    return join(
        note(_linked(ready, store, href=_page(unit, store), target="_blank")),
        tag("p", "problem", renew) if is_old else None,
        trouble(store),
    )


def refilled(old: str, new: str) -> Html:
    """JupyterLite's kernel cannot edit a cell, so the page does it on seeing this."""
    words = tr("This cell now has your latest work in it.")
    return note(words, data_old=old.strip(), data_new=new)


def clash(unit: Unit, store: Store) -> Html:
    # Translators: the words in square brackets become a link.
    words = tr(
        "You also changed this somewhere else. This cell's code is now the saved one. "
        "The other is kept, with your earlier versions on [the lesson page]."
    )
    return note(_linked(words, store, href=_page(unit, store), target="_blank"))


def trouble(store: Store) -> Html:
    if not store.trouble:
        return Html("")
    # Translators: File and Download are in JupyterLite's menus.
    advice = tr("Use File, then Download, to keep this notebook.")
    return problem_html(Problem(f"{store.trouble} {advice}"))


def _page(unit: Unit, store: Store) -> str:
    return f"{store.root}lessons/{unit.name}/lesson.html"


def _linked(words: str, store: Store, **link: str) -> Html:
    """The learner's name goes in last, since it may have brackets of its own."""
    pieces = (p.replace("{name}", store.learner) for p in re.split(r"[][]", words))
    parts = (tag("a", "", p, **link) if n % 2 else p for n, p in enumerate(pieces))
    return join(*parts)
