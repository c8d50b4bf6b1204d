"""Have Sphinx read the course in the language that is being built.

Sphinx's own translation step works on a page that has been parsed and run. Ours works
on the text, so a lesson's examples run in the language too, and its tasks, notebook
and worksheet follow.
"""

import os
from pathlib import Path

from docutils import nodes
from myst_parser.mdit_to_docutils.base import default_slugify
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from minefield import catalogues
from minefield.course.authoring.translating import tables
from minefield.course.authoring.translating.markdown import parser, passages_in
from minefield.course.authoring.translating.pages import translated
from minefield.course.authoring.translating.passages import TERM
from minefield.course.text import plain_lines
from minefield.errors import MinefieldError
from minefield.site.packaging.tools import fingerprint
from minefield.site.publishing.build import LANGUAGES_NOTE
from minefield.words import ENGLISH, VARIABLE, language, tr

# It ends a passage that has no translation, until the page has been parsed.
LEFT_IN_ENGLISH = "\N{INVISIBLE SEPARATOR}"
GLOSSARY = "pages/glossary"
# The English of each translated heading of the page that is being read.
_headings: dict[str, str] = {}


def published_languages(config: Config) -> list[str]:
    """Return English and then the others. Sphinx by itself builds only English."""
    wanted = config.minefield_languages
    try:
        names = wanted.replace(",", " ").split() if isinstance(wanted, str) else wanted
        codes = [catalogues.known(str(name)) for name in names]
    except MinefieldError as error:
        raise ConfigError(f"conf.py: minefield_languages: {error}") from error
    return list(dict.fromkeys([ENGLISH, *codes * (VARIABLE in os.environ)]))


def english_site(app: Sphinx) -> Path:
    """Return the English pages, which are built before any other language's."""
    out = Path(app.outdir)
    return out if language() == ENGLISH else out.parents[1] / out.name


def _configure(app: Sphinx, config: Config) -> None:
    config.minefield_languages = published_languages(config)
    if language() == ENGLISH:
        return
    config.myst_heading_slug_func = f"{__name__}.english_slug"
    shared = (catalogues.PYTHON, catalogues.SCRIPTS, catalogues.GAME)
    paths = [catalogues.path_of(language(), name) for name in shared]
    config.minefield_words = fingerprint(*filter(Path.is_file, paths))
    app.connect("source-read", _translate_page)
    app.connect("include-read", _translate_included)
    app.connect("doctree-read", _mend_page, priority=100)
    app.connect("html-page-context", _credit)


def _note_languages(app: Sphinx) -> None:
    note = Path(app.doctreedir, LANGUAGES_NOTE)
    note.write_text(" ".join(app.config.minefield_languages), encoding="utf-8")


def _translate_page(app: Sphinx, docname: str, source: list[str]) -> None:
    _headings.clear()
    _translate(app, Path(app.env.doc2path(docname)), source)
    # The glossary is in the order of the English.
    source[0] = source[0].replace("{glossary}\n", "{glossary}\n:sorted:\n")


def _translate_included(app: Sphinx, path: Path, page: str, source: list[str]) -> None:
    _translate(app, Path(app.srcdir, path), source)


def _translate(app: Sphinx, path: Path, source: list[str]) -> None:
    name = tables.catalogue_for(path)
    for needed in filter(None, [name, GLOSSARY]):
        if (catalogue := catalogues.path_of(language(), needed)).is_file():
            app.env.note_dependency(catalogue)
    if name:
        english, table = plain_lines(source[0]), tables.table(language(), name)
        source[0] = translated(path, english, language(), f" {LEFT_IN_ENGLISH}")
        for heading in (p for p in passages_in(english) if p.is_heading):
            _headings[_plain(table.get(heading.key, ""))] = _plain(heading.text)


def _plain(heading: str) -> str:
    spans = parser.parseInline(" ".join(heading.split()))[0].children or []
    return "".join(s.content for s in spans if s.type in ("text", "code_inline"))


def _english_title(title: str) -> str:
    title = title.removesuffix(LEFT_IN_ENGLISH).strip()
    return _headings.get(title, title)


def english_slug(title: str) -> str:
    """So that a link to a heading needs no translation."""
    return default_slugify(_english_title(title))


def _mend_page(app: Sphinx, page: nodes.document) -> None:
    _keep_addresses(page)
    for text in list(page.findall(nodes.Text)):
        if LEFT_IN_ENGLISH in text:
            holder = text.parent
            rest = text.replace(LEFT_IN_ENGLISH, "").rstrip()
            holder.replace(text, nodes.Text(rest))
            holder["classes"] += ["untranslated", f"language-{ENGLISH}"]
    section = next(page.findall(nodes.section), None)
    if section and not tables.catalogue_for(Path(app.env.doc2path(app.env.docname))):
        section["classes"].append(f"language-{ENGLISH}")
        own = ["translation-note", f"language-{catalogues.tag_of(language())}"]
        note = tr("This page is for teachers, and is only in English.")
        section.insert(1, nodes.paragraph("", note, classes=own))
    elif section and app.env.docname == app.config.root_doc and _credits():
        section.insert(1, nodes.paragraph("", _credits(), classes=["translation-note"]))


def _keep_addresses(page: nodes.document) -> None:
    """Headings and terms keep their English anchors, and links to terms still lead."""
    terms = tables.own_table(language(), GLOSSARY).items()
    theirs = {old: new for (kind, old), new in terms if kind == TERM}
    lowered = {old.lower(): new for old, new in theirs.items()}
    english = {new: old for old, new in theirs.items()}
    for link in page.findall(pending_xref):
        if link["reftype"] == "term":
            target = link["reftarget"]
            link["reftarget"] = lowered.get(target.lower(), target)
    anchors = [
        (section, nodes.make_id(_english_title(section[0].astext())))
        for section in page.findall(nodes.section)
    ] + [
        (term, "term-" + "-".join(english[term.astext()].split()))
        for term in page.findall(nodes.term)
        if term["ids"] and term.astext() in english
    ]
    for element, anchor in anchors:
        if anchor and page.ids.setdefault(anchor, element) is element:
            element["ids"] = list(dict.fromkeys([anchor, *element["ids"]]))


def _credits() -> str:
    # Translators: say who wrote this translation, and who has reviewed it.
    credit = tr("translator-credits")
    return "" if credit == "translator-credits" else credit


def _credit(
    app: Sphinx, page: str, template: str, context: dict[str, object], tree: object
) -> None:
    if _credits() and isinstance(context.get("copyright"), str):
        context["copyright"] = f"{context['copyright']}. {_credits()}"


def setup(app: Sphinx) -> None:
    app.add_config_value("minefield_languages", [], "html", types=[list, tuple, str])
    # Pages hold these catalogues' words, so they are read again when one changes.
    app.add_config_value("minefield_words", "", "env")
    app.connect("config-inited", _configure, priority=300)
    app.connect("builder-inited", _note_languages)
