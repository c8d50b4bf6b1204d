"""Search for Python's own words and signs, and for units by number.

Sphinx drops `if`, `%` and 9 from its index. So each page's code is indexed here, and
search.js puts what that finds ahead of Sphinx's own results.
"""

import json
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from minefield.course.authoring.constructs import taught_by
from minefield.course.authoring.contents import name_of, place_of
from minefield.course.authoring.reader import goal_of
from minefield.course.units import Unit
from minefield.site.lessons import docname_of
from minefield.site.search.places import Place, key_of, places_in
from minefield.site.settings import published
from minefield.words import tr

# It teaches what the units take for granted, so it has no `:teaches:`.
PRIMER = "docs/before-you-start"
PLACES = "minefield_places"
# What else people type, for a name in `:teaches:`.
ALIASES = {
    # Translators: these four are single words that a learner may search for, with
    # spaces between them. Give as many as you like.
    "dict": "{ } dictionary dictionaries " + tr("dictionary dictionaries"),
    "list": "[ ] " + tr("list lists"),
    "open": "file " + tr("file files"),
    "slice": "slicing " + tr("slice slicing"),
    "try": "except",
    "type-hint": "->",
}

# The ranks of results. Sphinx's own come between the last two.
TEACHES, DEFINES, MENTIONS, USES = 3000, 2000, 1000, 1

Hit = tuple[int, str, str, str]  # rank, page, anchor, title


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _note_places, priority=900)
    app.connect("html-page-context", _add_to_search_page)


def _note_places(app: Sphinx, doctree: nodes.document) -> None:
    """Sphinx keeps a page's metadata between builds, and drops it with the page."""
    metadata = app.env.metadata[app.env.docname]
    if not {"nosearch", "no-search"} & metadata.keys():
        metadata[PLACES] = places_in(doctree)


def _add_to_search_page(app: Sphinx, page: str, *_: Any) -> None:
    if page == "search":
        data = json.dumps(_index(app), separators=(",", ":")).replace("<", "\\u003c")
        app.add_js_file("", body=data, type="application/json", id="search-terms")
        app.add_js_file("minefield/search.js", type="module")


def _index(app: Sphinx) -> dict[str, list[Hit]]:
    """Return the results for each term, best first, and then in the course's order."""
    units = {docname_of(unit): unit for unit in published(app.config)}
    index: dict[str, list[Hit]] = {}
    taught = {key_of(name) for unit in units.values() for name in taught_by(unit)}
    for page in [*units, *sorted(app.env.found_docs - units.keys())]:
        unit, places = units.get(page), app.env.metadata[page].get(PLACES)
        if not places:
            continue
        title = app.env.titles[page].astext()
        found = _best_places(places, taught)
        if page == PRIMER:
            for term, (rank, place) in found.items():
                if rank == MENTIONS and term not in taught:
                    found[term] = TEACHES, place
        if unit:
            found |= _taught_here(unit, places, found)
            title = name_of(unit)
        for term, (rank, place) in found.items():
            heading = f"{title} > {place.title}" if place.anchor else title
            index.setdefault(term, []).append((rank, page, place.anchor, heading))
    for name, others in ALIASES.items():
        index |= dict.fromkeys(others.lower().split(), index.get(key_of(name), []))
    return {term: sorted(hits, key=lambda hit: -hit[0]) for term, hits in index.items()}


def _best_places(places: list[Place], taught: set[str]) -> dict[str, tuple[int, Place]]:
    """Return each term's rank on a page, and the first section to give it that rank."""
    best: dict[str, tuple[tuple[int, ...], Place]] = {}
    for place in places:
        for term in sorted(place.terms(taught)):
            mentions = place.mentions[term]
            rank = DEFINES if term in place.defines else MENTIONS if mentions else USES
            is_in_title = term in place.title.lower().split()
            worth = rank, is_in_title, bool(place.anchor)
            if term not in best or worth > best[term][0]:
                best[term] = worth, place
    return {term: (worth[0], place) for term, (worth, place) in best.items()}


def _taught_here(
    unit: Unit, places: list[Place], found: dict[str, tuple[int, Place]]
) -> dict[str, tuple[int, Place]]:
    top = places[0]
    hits = {key_of(name): (TEACHES, top) for name in _numbers_of(unit)}
    for name in taught_by(unit):
        term = key_of(name)
        hits[term] = TEACHES, found[term][1] if term in found else top
    return hits


def _numbers_of(unit: Unit) -> list[str]:
    if unit.is_alone:
        return [place_of(unit)] if "label" in goal_of(unit) else []
    prefixes = [""] if unit.is_project else ["", "u", "lesson", tr("Lesson")]
    return [place_of(unit), *(prefix + unit.label for prefix in prefixes)]
