"""Build HTML in which text always stays text."""

from html import escape

# A browser that translates the page must leave these as they are.
VERBATIM = ("code", "kbd", "pre")


class Html(str):
    """Markup, as opposed to text that still has to be escaped."""


def tag(
    name: str, classes: str = "", /, *children: object, **attributes: object
) -> Html:
    """Return an element. aria_label is aria-label; None and False are left out."""
    translate = "no" if name in VERBATIM else None
    named = {"class": classes or None, "translate": translate} | attributes
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in named.items()
        if value is not None and value is not False
    )
    if name in ("input", "meta"):
        return Html(f"<{name}{written}/>")
    return Html(f"<{name}{written}>{join(*children)}</{name}>")


def join(*children: object) -> Html:
    return Html(
        "".join(
            child if isinstance(child, Html) else escape(str(child), quote=False)
            for child in children
            if child is not None and child is not False
        )
    )


def filled(words: str, **parts: object) -> Html:
    """Return a sentence that has markup, or text, in each of its named places."""
    return Html(join(words).format_map({k: join(part) for k, part in parts.items()}))


def sentence(text: str) -> Html:
    """Return text with its `backquoted` parts set as code."""
    parts = enumerate(text.split("`"))
    return join(*(tag("code", "", part) if n % 2 else part for n, part in parts))
