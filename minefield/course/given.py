"""Know the starter and the choices that a learner was given, in whichever language."""

from collections.abc import Iterator

from minefield.course.phrases import SHOWN, phrases_in, reworded
from minefield.course.tasks import Task
from minefield.course.translated import languages, strings_into, table_of

# The kind of a choice in a catalogue, like any other line of a lesson.
CHOICE = ""


def is_translated_starter(task: Task, code: str) -> bool:
    """Whether code is the starter, but for its comments' words and its language."""
    if len(code) > 4 * len(task.starter):
        return False
    (lines, strings), (given, own) = _outline(code), _outline(task.starter)
    return lines == given and all(
        a == b or strings_into(task.unit, task.language).get((SHOWN, a)) == b
        for a, b in zip(strings, own, strict=True)
    )


def _outline(code: str) -> tuple[list[str], list[str]]:
    """Return a program's lines with a mark for each phrase, and then its strings."""
    pieces, strings, done = [], [], 0
    for phrase in phrases_in(code):
        pieces += [code[done : phrase.start], "\0" if phrase.kind == SHOWN else "#"]
        strings += [phrase.text] * (phrase.kind == SHOWN)
        done = phrase.end
    lines = "".join([*pieces, code[done:]]).split("\n")
    written = [line.rstrip() for line in lines if line.strip()]
    return [*written, str(len(strings))], strings


def in_the_starters_words(task: Task, code: str) -> str:
    """Return code whose strings from another language's starter are this one's."""
    if set(_outline(code)[1]) <= set(_outline(task.starter)[1]):
        return code
    return reworded(code, strings_into(task.unit, task.language))


def english_choices(task: Task) -> list[str]:
    return (task.english or task.starter).splitlines()


def as_stored(task: Task, text: str) -> str:
    """Return an answer with any choices in English, which is how they are stored."""
    return _with_choices(task, text, english_choices(task))


def as_shown(task: Task, text: str) -> str:
    """Return an answer with any choices in the words that its task has for them."""
    return _with_choices(task, text, task.starter.splitlines())


def _with_choices(task: Task, text: str, wanted: list[str]) -> str:
    def restated(line: str) -> str:
        for choices in _versions(task) if line.strip() else ():
            for choice, other in zip(choices, wanted, strict=True):
                if choice.split() == line.split():
                    return line if choice == other else other
        return line

    if not task.traits.is_checked or task.traits.is_code:
        return text
    return "\n".join(map(restated, text.split("\n")))


def _versions(task: Task) -> Iterator[list[str]]:
    """English is first, so that no translation changes what a stored choice means."""
    yield (english := english_choices(task))
    yield task.starter.splitlines()
    for code in languages():
        table = table_of(task.unit, code)
        yield [table.get((CHOICE, choice), choice) for choice in english]
