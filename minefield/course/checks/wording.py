"""Find words in what a program showed, whatever its spacing, signs and accents."""

import re
from functools import lru_cache

# A minus sign belongs to its number, unless it joins two things, as in 3-5.
PIECE = re.compile(r"((?:(?<!\w)-)?[0-9]+(?:\.[0-9]+)?)|[^\W0-9_]+")
ACCENT = re.compile("[\u0300-\u036f]")

Words = tuple[str | float, ...]


@lru_cache(maxsize=256)
def words_of(text: str) -> Words:
    if not text.isascii():  # Not every keyboard has accents.
        from unicodedata import normalize

        text = ACCENT.sub("", normalize("NFD", text))
    return tuple(
        float(found[1]) if found[1] else found[0].casefold()
        for found in PIECE.finditer(text)
    )


def first_missing(text: str, phrases: tuple[object, ...]) -> int | None:
    """Return the index of the first phrase that does not follow the ones before it."""
    words, place = words_of(text), 0
    for index, phrase in enumerate(phrases):
        wanted = words_of(str(phrase))
        if not wanted:
            raise ValueError(f"{phrase!r} has no word or number to look for.")
        ends = range(place + len(wanted), len(words) + 1)
        end = next((n for n in ends if words[n - len(wanted) : n] == wanted), None)
        if end is None:
            return index
        place = end
    return None


def mentions(text: str, *phrases: object) -> bool:
    """Return whether a text has these words or numbers, whole and in this order."""
    return first_missing(text, phrases) is None
