"""Carry a learner's work into a game that is in another language than it was."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher

from minefield.course.own_game.parts import Rows, text_of, texts
from minefield.course.phrases import COMMENT, SHOWN, phrases_in, reworded
from minefield.course.translated import strings_into
from minefield.words import ENGLISH, language

# What takes the place of a line, or of the lines of one comment or docstring.
Swaps = Mapping[tuple[str, ...], Rows]


def swaps_between(old: Rows, new: Rows) -> Swaps:
    """Pair the lines that differ only in their language, or in a comment's words."""
    before, after = list(_passages(old)), list(_passages(new))
    shared = {texts(rows) for rows in before} & {texts(rows) for rows in after}
    was, now = (
        [texts(rows) if texts(rows) in shared else _gist(rows) for rows in passages]
        for passages in (before, after)
    )
    matcher = SequenceMatcher(None, was, now, autojunk=False)
    return {
        texts(before[a + n]): after[b + n]
        for a, b, size in matcher.get_matching_blocks()
        for n in range(size)
        if texts(before[a + n]) not in shared
    }


def swapped(rows: Rows, swaps: Swaps) -> Rows:
    if not swaps:
        return rows
    return tuple(r for some in _passages(rows) for r in swaps.get(texts(some), some))


def _passages(rows: Rows) -> Iterator[Rows]:
    """Yield each line alone, but a comment or a docstring whole."""
    text, done = text_of(rows), 0
    for phrase in phrases_in(text):
        if phrase.kind == COMMENT:
            first, last = (text.count("\n", 0, n) for n in (phrase.start, phrase.end))
            if first >= done:
                yield from ((row,) for row in rows[done:first])
                yield rows[first : (done := last + 1)]
    yield from ((row,) for row in rows[done:])


def _gist(rows: Rows) -> tuple[str, ...]:
    """Return what a passage has in common with its translations."""
    text, pieces, done = "\n".join(texts(rows)), [], 0
    for phrase in phrases_in(text):
        words = phrase.mark + phrase.margin
        if phrase.kind == SHOWN:
            words = strings_into(None, ENGLISH).get((SHOWN, phrase.text), phrase.text)
        pieces += [text[done : phrase.start], words]
        done = phrase.end
    return "", *pieces, text[done:]


def in_the_games_words(answer: str, model: str) -> str:
    """Return an answer whose translations of its model's strings are the model's."""
    wanted = _strings(model) - _strings(answer)
    if not wanted:
        return answer
    table = strings_into(None, language())
    return reworded(answer, {key: to for key, to in table.items() if to in wanted})


def _strings(code: str) -> set[str]:
    return {phrase.text for phrase in phrases_in(code) if phrase.kind == SHOWN}
