"""Rewrite a piece of a page as a notebook's Markdown, which may hold plain HTML.

A notebook has none of the page's scripts and few of its styles. It also takes out SVG,
MathML and forms, and does not know the site's address.
"""

import base64
import mimetypes
import re
from pathlib import Path
from urllib.parse import quote, urlsplit, urlunsplit

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString

from minefield.site.media import LINKING, local_files
from minefield.words import tr

# The notebook's page turns these into the site's own addresses.
SITE = "#site/"
FOR_THE_PAGE = (
    ".headerlink, .notebook-link, .my-work, .keep-it, .excerpt-label, .linenos, legend"
)
# The classes that notebook.css knows.
STYLED = re.compile(r"admonition(-title)?|aside|card-title|drawing-part|problem.*")
BLOCKS = {"details", "div", "figure", "h3", "p", "table", "ol", "ul"}
HEADING = re.compile(r"h[1-6]")


class Markdown(PreformattedString):
    """Text that goes into a cell as it is."""


class Prose:
    def __init__(self, site: Path, docname: str) -> None:
        self.site = site
        self.docname = docname
        self.files: set[str] = set()
        self.has_maths = False

    def of(self, element: Tag) -> str:
        piece = BeautifulSoup("", "html.parser")
        piece.append(element.extract())
        for unwanted in piece.select(FOR_THE_PAGE):
            unwanted.decompose()
        self._readdress(piece)
        self._write_formulas(piece)
        _draw_as_images(piece)
        _list_choices(piece)
        _fence_code(piece)
        _tidy(piece)
        if not HEADING.fullmatch(element.name or ""):
            return piece.decode().strip()
        return f"{'#' * int(element.name[1])} {element.decode_contents()}"

    def _readdress(self, piece: Tag) -> None:
        # A notebook keeps a film's own address, but not a list of them.
        for source in piece.select(":is(video, audio):not([src]) > source[src]"):
            if source.parent and not source.parent.has_attr("src"):
                source.parent["src"] = source["src"]
        for element, name, path in list(local_files(piece, self.docname)):
            if name == LINKING or not (self.site / path).is_file():
                *_, query, place = urlsplit(str(element[name]))
                element[name] = SITE + urlunsplit(("", "", path, query, place))
            elif element.name == "img":
                # Inside the notebook, a picture goes wherever it is downloaded to.
                element[name] = _embedded(path, (self.site / path).read_bytes())
            else:
                self.files.add(path)
                element[name] = quote(path)

    def _write_formulas(self, piece: Tag) -> None:
        for formula in piece.select(".formula"):
            sign = "$$" if formula.select_one("[display=block]") else "$"
            tex = " ".join(str(formula["data-tex"]).split())
            formula.replace_with(Markdown(f"{sign}{tex}{sign}"))
            self.has_maths = True


def _embedded(name: str, data: bytes) -> str:
    kind = mimetypes.MimeTypes().guess_type(name)[0] or "image/webp"
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _draw_as_images(piece: BeautifulSoup) -> None:
    for drawing in piece.select(".drawing > [role=img]"):
        alt = str(drawing["aria-label"])
        drawing.attrs = {}
        for part in drawing.find_all("div", recursive=False):
            part["class"] = "drawing-part"
            for svg in part.find_all("svg"):
                # Parsed as HTML, it has lost the one capital letter that SVG needs.
                data = str(svg).replace(" viewbox=", " viewBox=").encode()
                image = piece.new_tag("img", alt=alt, src=_embedded("a.svg", data))
                svg.replace_with(image)
            alt = ""


def _list_choices(piece: Tag) -> None:
    for choices in piece.select(".prediction fieldset"):
        choices.name, choices.attrs = "ul", {}
        for button in choices.find_all("input"):
            button.decompose()
        for label in choices.find_all("label"):
            label.name = "li"
    for title in piece.select(".prediction > .card-title"):
        title.name, title.attrs = "h3", {}
    for summary in piece.select(".prediction > .answer > summary"):
        summary.string = tr("Choose one, then look here")


def _fence_code(piece: Tag) -> None:
    """The notebook colours code itself, and keeps its blank lines."""
    for screen in piece.select(".screen"):
        rows = (row.get_text().rstrip() for row in screen.select(".screen-picture > *"))
        _put_block(screen, fenced("\n".join(rows), "text"))
    for holder in piece.select("div[class*=highlight-]:has(pre)"):
        [language, *_] = re.findall(r"highlight-(\S+)", " ".join(holder["class"]))
        if holder.find_parent(class_="excerpt"):
            _put_block(holder, excerpt(_marked_lines(holder)))
        else:
            _put_block(holder, fenced(holder.select("pre")[-1].get_text(), language))
    for output in piece.find_all("pre"):
        _put_block(output, fenced(output.get_text(), "text"))


def _marked_lines(code: Tag) -> list[tuple[str, bool]]:
    for line in code.select(".hll"):
        line.insert(0, "\0")
    lines = code.get_text().strip("\n").split("\n")
    return [(line.removeprefix("\0"), line.startswith("\0")) for line in lines]


def _put_block(element: Tag, markdown: str) -> None:
    element.replace_with(Markdown(f"\n\n{markdown}\n\n"))


def _tidy(piece: Tag) -> None:
    for element in piece.find_all(True):
        styled = list(filter(STYLED.fullmatch, element.get_attribute_list("class")))
        element.attrs = {
            name: value
            for name, value in element.attrs.items()
            if name != "class" and not name.startswith("data-")
        }
        if styled:
            element["class"] = " ".join(styled)
        elif element.attrs.keys() <= {"id"} and _is_only_a_wrapper(element):
            element.unwrap()
    for text in piece.find_all(string=True):
        if type(text) is NavigableString:
            # A blank line would end the HTML, and two dollars would make a formula.
            plain = re.sub(r"\s*\n\s*", " ", text.output_ready())
            text.replace_with(Markdown(plain.replace("$", "<span>&#36;</span>")))


def _is_only_a_wrapper(element: Tag) -> bool:
    blocks = (
        part.name in BLOCKS if isinstance(part, Tag) else isinstance(part, Markdown)
        for part in element.children
        if str(part).strip()
    )
    return element.name == "span" or (element.name == "div" and all(blocks))


def excerpt(lines: list[tuple[str, bool]]) -> str:
    """Return some code, with its new lines marked unless all or none of them are."""
    if len({is_new for text, is_new in lines if text}) < 2:
        return fenced("\n".join(text for text, _ in lines))
    marked = [f"{'+' if is_new else ' '} {text}".rstrip() for text, is_new in lines]
    key = tr("The lines with a + are new.")
    return f"*{key}*\n\n" + fenced("\n".join(marked))


def fenced(code: str, language: str = "python") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code.rstrip()}\n{fence}" if code.strip() else ""


def folded(title: str, text: str) -> str:
    return f"<details><summary>{title}</summary>\n\n{text}\n\n</details>"
