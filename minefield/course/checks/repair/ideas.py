"""Each kind of edit: how likely it is, and what it shows about the code.

A kind's words are shown only once its edit has made the tests pass. They must then be
true of any code at all, so they say what the line does and never what was intended.
They are in ``ideas.toml``.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from minefield.words import tr

# The cost up to which a kind is among the usual slips of any class.
USUAL = 2.2
LONGEST_FACT = 60


@dataclass(frozen=True)
class Idea:
    # Lower is likelier: 1 for a slip that is plain to see, 8 for a last resort.
    cost: float
    # For a teacher, who sees a class's mistakes grouped by this.
    label: str
    words: str
    # It says where the fault is, but little of why.
    is_vague: bool = False

    def told(self, facts: dict[str, str]) -> str:
        words = tr(self.words).format_map({k: _short(v) for k, v in facts.items()})
        if clue := facts.get("clue"):
            words += " " + tr("One way to fix it uses `{name}`.", name=clue)
        return words


@cache
def ideas() -> dict[str, Idea]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {kind: Idea(*row) for kind, row in tomllib.loads(text).items()}


def _short(code: str) -> str:
    code = code.partition("\n")[0]
    return code if len(code) <= LONGEST_FACT else code[: LONGEST_FACT - 1] + "…"
