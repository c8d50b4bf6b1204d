"""A piece of English that a translator is given, and where it stands in its file."""

from collections.abc import Callable
from dataclasses import dataclass

# The kinds, beside those of phrases.py and translated.py. A catalogue has the kind as
# the entry's context.
PROSE = ""
TERM = "glossary"
# It is looked up with the package's own words, which must agree with it.
FIXED = "fixed"


@dataclass(frozen=True)
class Passage:
    kind: str
    text: str
    start: int
    end: int
    # For the translator: what it is, or the line of code that it is in.
    note: str = ""
    # Makes a translation fit to stand in its place.
    written: Callable[[str], str] = str
    # The words of one example or task must agree, so they are translated all or none.
    group: int = 0
    # Whether it is an element of the page, which can be marked as English.
    is_element: bool = False
    is_heading: bool = False

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.text
