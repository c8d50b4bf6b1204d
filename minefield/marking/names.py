"""Compare people's names, and tell them from the other words in a file's name."""

import re
import unicodedata
from functools import cache, lru_cache

from minefield.course.units import all_units
from minefield.marking.answers import marked_tasks
from minefield.screen.frame import printable

# What pupils, browsers, drives and platforms put in the names of files and folders.
EVERYDAY = """
    all and answer answers assessment assignment assignments at attempt backup class
    classes classroom code completed computing conflicted copia copie copy cópia desktop
    document documents done download downloads draft exercise exercises export exported
    file files final finished fixed folder for game group hand handed homework hw in
    ipynb json kopie late latest lesson lessons main marking minefield minesweeper my
    new notebook of old onedrive part program project pupil pupils py python returned
    rtf saved script set shared solution solutions step student students submission
    submissions submitted task tasks term test tests the txt unit units untitled updated
    version week work working year zip
"""
WORD = re.compile(r"[^\W_]+")
BRACKETED = re.compile(r"\([^()]*\)|\[[^][]*\]")
# Letters that are not a plainer letter with an accent.
PLAINER = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae"})


def one_line(text: str) -> str:
    return " ".join(printable(unicodedata.normalize("NFC", text)).split())


@lru_cache(maxsize=10_000)
def words_of(name: str) -> tuple[str, ...]:
    """Return a name's words with no case, accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(PLAINER)
    plain = re.sub("[\u0300-\u036f'\u2019]", "", letters)
    # A vowel sign, as in Hindi, is part of its word.
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return tuple("".join(kept).split())


def key_of(name: str) -> str:
    """The same for "Lovelace, Ada" and "ada_lovelace"."""
    return " ".join(sorted(words_of(name)))


def name_in(text: str) -> str:
    """Return what is left of a file's or a folder's name that could be a person's."""
    rest = _course_words().sub(" ", BRACKETED.sub(" ", text))
    rest = WORD.sub(lambda word: "" if is_everyday(word[0]) else word[0], rest)
    name = one_line(re.sub(r"_|(?<!\w)[-.]|[-.](?!\w)", " ", rest)).strip(" ,+&#")
    return name if words_of(name) else ""


def is_everyday(word: str) -> bool:
    return word.casefold() in _everyday() or any(map(str.isdigit, word))


@cache
def _everyday() -> frozenset[str]:
    return frozenset(EVERYDAY.split())


@cache
def _course_words() -> re.Pattern[str]:
    """A task's name, or a unit's, with any spaces or hyphens."""
    units = [u.name if u.is_alone else u.name.partition("_")[2] for u in all_units()]
    names = sorted([*marked_tasks(), *units], key=len, reverse=True)
    choices = "|".join(re.escape(name).replace("_", "[-_ ]") for name in names)
    return re.compile(rf"(?i)(?<![^\W_])(?:{choices})(?![^\W_])")
