"""Options: the values that a player may choose, and their limits."""

import unicodedata
from typing import NamedTuple

from minefield.engine.refusal import Refusal, quoted

Value = bool | int | str
SWITCH = (False, True)
_SWITCH_WORDS = {
    **dict.fromkeys(["on", "true", "yes", "1"], True),
    **dict.fromkeys(["off", "false", "no", "0"], False),
}


class Option(NamedTuple):
    name: str
    default: Value
    choices: range | tuple[Value, ...] = SWITCH

    def check(self, value: object, label: str = "") -> Value:
        """The value, if it is one of the choices. A refusal calls it `label`."""
        if isinstance(value, str):
            value = value.strip().lower()
        # To Python, True is 1 and 2.0 is 2; here they are different answers.
        if isinstance(value, Value) and type(value) is type(self.default):
            if value in self.choices:
                return value
        raise self._refusal(label or self.name, quoted(value))

    def read(self, text: str, label: str = "") -> Value:
        """The value that someone means by typing `text`."""
        word = unicodedata.normalize("NFKC", text).strip().lower()
        if isinstance(self.default, bool):
            return self.check(_SWITCH_WORDS.get(word, word), label)
        if isinstance(self.default, int) and word.isdecimal() and len(word) < 30:
            return self.check(int(word), label)
        return self.check(word, label)

    def _refusal(self, name: str, value: str) -> Refusal:
        choices = self.choices
        if not isinstance(choices, range):
            return Refusal(
                "{name} must be one of {choices}, not {value}.",
                name=name,
                choices=", ".join(map(str, choices)),
                value=value,
            )
        limits = {"name": name, "least": choices[0], "most": choices[-1]}
        if choices.step == 1:
            return Refusal(
                "{name} must be a whole number from {least} to {most}, not {value}.",
                value=value,
                **limits,
            )
        return Refusal(
            "{name} must be from {least} to {most} in steps of {step}, not {value}.",
            step=choices.step,
            value=value,
            **limits,
        )


SEEDS = 2**64
SEED = Option("seed", 0, range(SEEDS))
NO_GUESS = Option("no_guess", False)
