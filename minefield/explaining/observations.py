"""What is plain in some code, without running it.

An observation only ever advises, after a check has failed. Its sentence says what a
line does, and never that this is why the check failed.
"""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass

from minefield.explaining.observing import flow, naming, results, values
from minefield.explaining.observing.code import Code

# Some rules take the square of an expression's length.
LONGEST_LINE = 500
# Right answers do not do these things. The likeliest cause of a failure comes first.
STRONG = (
    naming.hidden_function,
    results.function_not_called,
    values.or_with_a_bare_value,
    results.no_effect,
    results.result_thrown_away,
    results.none_kept,
    values.signs_swapped,
    values.text_compared_with_a_number,
    values.truth_in_quotes,
    values.missing_f,
    values.stray_comma,
    naming.missing_self,
    naming.parameter_replaced,
    naming.only_the_name_changes,
    flow.loop_of_one_turn,
    flow.reset_in_a_loop,
    flow.shrunk_while_looped_over,
    flow.condition_never_changes,
    flow.condition_repeated,
    flow.never_reached,
    values.compared_with_itself,
)
# Right answers sometimes do these.
WEAK = (
    flow.loop_that_takes_the_first,
    flow.only_the_last_turn_counts,
    naming.loop_variable_reused,
    naming.name_in_quotes,
    naming.answer_unused,
    flow.branches_alike,
    naming.parameter_unused,
    naming.variable_unused,
    naming.loop_variable_unused,
)


@dataclass(frozen=True)
class Observation:
    line: int
    kind: str
    words: str
    is_strong: bool


def observe(text: str, names: Mapping[str, object] | None = None) -> list[Observation]:
    """Return what can be seen, best first. ``names`` are those lent to the code."""
    if any(len(line) > LONGEST_LINE for line in text.split("\n")):
        return []
    try:
        with warnings.catch_warnings(action="ignore"):
            code = Code(text, names or {})
        return [
            Observation(line, rule.__name__, words, rule in STRONG)
            for rule in (*STRONG, *WEAK)
            for line, words in sorted({(n.lineno, words) for n, words in rule(code)})
        ]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
