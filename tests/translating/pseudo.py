"""A pseudo-language: the English in Greek letters, so that anything missed stands out.

As a program, this fills every catalogue of the course that it is run in.
"""

import re
import string

from minefield import catalogues
from minefield.course.phrases import SHOWN
from minefield.site.publishing.build import ROOT
from minefield.site.translating import updating

CODE = "el"
GREEK = "αβψδεφγηιξκλμνοπςρστθωϊχυζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
# Markup, code, places and escapes, which a translator leaves alone.
KEPT = re.compile(
    r"(\{\{.*?\}\}|(?:\{\w+\})?``?[^`]+``?|\{[^{}]*\}|\]\(.*?\)|</?\w[^<>]*>|\\.|&\w+;)"
)


def disguised(text, kind=None):
    pieces = KEPT.split(text)
    pieces[::2] = [piece.translate(LETTERS) for piece in pieces[::2]]
    if kind != SHOWN:
        pieces[1::2] = map(_role, pieces[1::2])
    return "".join(pieces)


def _role(piece):
    found = re.fullmatch(r"\{(term|doc)\}`(.*?)(?: <(.*)>)?`", piece)
    if not found or (found[1] == "doc" and not found[3]):
        return piece
    return f"{{{found[1]}}}`{found[2].translate(LETTERS)} <{found[3] or found[2]}>`"


def fill():
    for part in updating.update(ROOT, CODE):
        path = updating.path_of(CODE, part.name)
        catalogue = catalogues.read(path, CODE)
        for message in filter(lambda message: message.id, catalogue):
            forms = [
                disguised(t, message.context) for t in catalogues.forms(message.id)
            ]
            message.string = tuple(forms) if message.pluralizable else forms[0]
        updating.save(catalogue, path)


if __name__ == "__main__":
    fill()
