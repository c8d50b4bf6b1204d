"""The kinds of task. Other code asks what a kind is like, never which one it is."""

from dataclasses import dataclass
from enum import Enum

from minefield.words import tr


@dataclass(frozen=True)
class Traits:
    directive: str
    title: str
    # What a check says of a pass, and of a starter that has not been touched.
    praise: str = ""
    untouched: str = tr("This is the code that you were given. Now add your part.")
    solution_title: str = tr("Solution")
    # On a worksheet: each prompt and its ruled lines. With none, room for the code.
    prompts: tuple[tuple[str, int], ...] = ()

    # The option, if any, that chooses this kind from the others of its directive.
    option: str = ""

    # The checker judges the learner's answer, which is stored.
    is_checked: bool = True
    # It counts towards their progress, and has a column in the marks.
    is_marked: bool = True
    # The answer is a few sentences, which only a teacher can judge.
    is_written: bool = False
    # The answer is a program of its own, which starts with no names.
    is_whole: bool = False
    # The answer is tests of another task's function.
    is_testing: bool = False
    # The answer is the learner's whole game, and tests judge it by playing.
    is_played: bool = False
    # The answer is Python, and not one of a list of choices.
    is_code: bool = True
    # The task is named after a function that the learner writes, so a file can hold it.
    is_function: bool = False
    # The solution is a part of the unit's game.py.
    is_in_listing: bool = False
    # Once passed, the learner's version runs in their game.
    is_carried: bool = False
    # The starter has a fault. If it is a function, that function's tests judge it.
    is_repair: bool = False


class Kind(Enum):
    """Two may share a directive. Its options and its solution then tell them apart."""

    EXERCISE = Traits(
        "exercise",
        tr("Exercise"),
        tr("It works. Your `{name}` is in the game from now on."),
        is_function=True,
        is_in_listing=True,
        is_carried=True,
    )
    PRACTICE = Traits(
        "exercise",
        # Translators: the title of an exercise that does not go into the game.
        tr("Practice"),
        tr("It works. Your `{name}` passed every check."),
        is_function=True,
    )
    BUG_HUNT = Traits(
        "bug-hunt",
        tr("Bug hunt"),
        tr("Bug found. `{name}` now passes every check."),
        untouched=tr("That is the bug, showing itself. Which line could cause it?"),
        prompts=((tr("What goes wrong:"), 1), (tr("The fix:"), 2)),
        is_repair=True,
    )
    PROGRAM_HUNT = Traits(
        "bug-hunt",
        tr("Bug hunt"),
        tr("Bug found. The program now passes every check."),
        untouched=tr("That is the bug, showing itself. Which part could cause it?"),
        prompts=(
            (tr("Where it is:"), 1),
            (tr("What goes wrong:"), 1),
            (tr("The fix:"), 2),
        ),
        option="whole",
        is_whole=True,
        is_repair=True,
    )
    PROGRAM = Traits(
        "program",
        tr("Program"),
        tr("It works. Your program passed every check."),
        untouched=tr("The box has only what it started with. Now write your part."),
        is_whole=True,
    )
    TESTS = Traits(
        "tests",
        tr("Write tests"),
        tr("Your tests accept the right function, and catch every wrong one."),
        # Translators: over one of several answers that would be right.
        solution_title=tr("One answer"),
        is_testing=True,
    )
    WIRING = Traits(
        "wiring",
        # Translators: the title of a task that connects a function to the game.
        tr("Wire it up"),
        tr("Wired up. Your `{name}` is in the game from now on."),
        is_in_listing=True,
        is_carried=True,
    )
    TRY = Traits(
        "try",
        tr("Try this"),
        solution_title=tr("One answer"),
        prompts=((tr("Your plan:"), 3),),
        is_checked=False,
        is_marked=False,
    )
    GOAL = Traits(
        "try",
        tr("Try this"),
        tr("It works, and it stays in your game from now on."),
        solution_title=tr("One answer"),
        prompts=((tr("Your plan:"), 3),),
        option="checked",
        is_checked=False,
        is_marked=False,
        is_played=True,
    )
    QUESTION = Traits(
        "question",
        tr("Question"),
        # Translators: the right answer was chosen.
        tr("That is the one."),
        untouched=tr("Choose one answer first."),
        solution_title=tr("Answer"),
        prompts=((tr("Because:"), 1),),
        is_code=False,
    )
    RECALL = Traits(
        "recall",
        # Translators: the title of a question about an earlier unit.
        tr("Recall"),
        tr("That is the one."),
        untouched=tr("Choose one answer first."),
        solution_title=tr("Answer"),
        prompts=((tr("Because:"), 1),),
        is_marked=False,
        is_code=False,
    )
    WRITTEN = Traits(
        "written",
        tr("In your own words"),
        solution_title=tr("One answer"),
        prompts=(("", 4),),
        is_checked=False,
        is_written=True,
        is_code=False,
    )


DIRECTIVES = tuple(dict.fromkeys(kind.value.directive for kind in Kind))
