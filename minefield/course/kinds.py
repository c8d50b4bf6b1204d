"""The kinds of task. Other code asks what a kind is like, never which one it is."""

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True)
class Traits:
    directive: str
    title: str
    # What a check says of a pass, and of a starter that has not been touched.
    praise: str = ""
    untouched: str = "This is the code that you were given. Now add your part."
    solution_title: str = "Solution"
    # On a worksheet: each prompt and its ruled lines. With none, room for the code.
    prompts: tuple[tuple[str, int], ...] = ()

    # The learner's answer is judged, stored, counted and marked.
    is_checked: bool = True
    # The answer is the learner's whole program, and tests judge it by playing.
    is_played: bool = False
    # The answer is Python, and not one of a list of choices.
    is_code: bool = True
    # The task is named after a function that the learner writes, so a file can hold it.
    is_function: bool = False
    # The solution is a part of the unit's game.py.
    is_in_listing: bool = False
    # Once passed, the learner's version runs in their game.
    is_carried: bool = False
    # The starter is a whole function with a fault, so that function's tests judge it.
    is_repair: bool = False


class Kind(Enum):
    """Two may share a directive. Its options and its solution then tell them apart."""

    EXERCISE = Traits(
        "exercise",
        "Exercise",
        "It works. Your `{}` is in the game from now on.",
        is_function=True,
        is_in_listing=True,
        is_carried=True,
    )
    PRACTICE = Traits(
        "exercise",
        "Practice",
        "It works. Your `{}` passed every check.",
        is_function=True,
    )
    BUG_HUNT = Traits(
        "bug-hunt",
        "Bug hunt",
        "Bug found. `{}` now passes every check.",
        untouched="That is the bug, showing itself. Which line could cause it?",
        prompts=(("What goes wrong:", 1), ("The mend:", 2)),
        is_repair=True,
    )
    WIRING = Traits(
        "wiring",
        "Wire it up",
        "Wired up. Your `{}` is in the game from now on.",
        is_in_listing=True,
        is_carried=True,
    )
    TRY = Traits(
        "try",
        "Try this",
        solution_title="One answer",
        prompts=(("Your plan:", 3),),
        is_checked=False,
    )
    GOAL = Traits(
        "try",
        "Try this",
        "It works, and it stays in your game from now on.",
        solution_title="One answer",
        prompts=(("Your plan:", 3),),
        is_checked=False,
        is_played=True,
    )
    QUESTION = Traits(
        "question",
        "Question",
        "That is the one.",
        untouched="Choose one answer first.",
        solution_title="Answer",
        prompts=(("Because:", 1),),
        is_code=False,
    )


DIRECTIVES = tuple(dict.fromkeys(kind.value.directive for kind in Kind))
