"""The advice that fits any function. A unit's mistakes.py may name these."""

from minefield.words import tr

PRINTS = tr(
    "Your function prints its answer, but other code cannot read what is printed: "
    "give the answer back with `return`."
)
NO_RETURN = tr(
    "Your function gave back None: check that every way through it reaches a "
    "`return`, and that it does not return a call to add or append, which give None."
)
RETURNS_IN_LOOP = tr(
    "Your function returns from inside a loop, which ends it before the loop has "
    "finished: move that `return` out, after the loop."
)
SAME_ANSWER = tr(
    "Your function gave the same answer whatever it was asked: "
    "work the answer out from its parameters."
)
CHANGES_ARGUMENT = tr(
    "Your function changed something that it was only meant to read: "
    "other code still needs that, so build your answer in a new variable."
)
RETURNS_COPY = tr(
    "Your function returns a new value, but other code keeps using the one that was "
    "passed in: change that one itself."
)
GENERAL = {
    PRINTS,
    NO_RETURN,
    RETURNS_IN_LOOP,
    SAME_ANSWER,
    CHANGES_ARGUMENT,
    RETURNS_COPY,
}
