"""``input()`` where Python cannot wait for it.

A program that asks for more than has been typed is stopped there. Once the answer has
come it is run again from the start, with the same answers, chance, clock and files.
"""

import os
import random
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, NoReturn

from minefield.running.console import Printed, console
from minefield.running.guard import lose_patience, renew_patience

CLOCKS = ("time", "monotonic", "perf_counter")
MOST_READINGS = 1000
LONGEST_PROMPT = 5000


class Waiting(BaseException):
    """Nothing more has been typed. ``except Exception`` cannot hide this."""


class Turn(NamedTuple):
    """What was printed since the answer before, the prompt, and its answer if any."""

    printed: str
    prompt: str
    typed: str | None


@dataclass
class Script:
    """All that it takes to run a program in the same way again."""

    typed: list[str] = field(default_factory=list)
    # The folder that it starts in. With None, it uses the real one.
    files: dict[str, str] | None = field(default_factory=dict)
    # With None, chance goes on from wherever the first run finds it.
    seed: int | str | None = field(default_factory=lambda: os.urandom(16).hex())
    # Where Python can wait, this gets the next answer. It gives None if it cannot.
    wait_for: Callable[[list[Turn]], str | None] = lambda turns: None
    # Nobody sees a check's run, so it need not sleep.
    is_seen: bool = True
    chance: tuple[Any, ...] | None = None
    # What each clock showed, in each turn that has been played.
    readings: dict[tuple[int, str], list[float]] = field(default_factory=dict)


class Dialogue:
    """One run of a script.

    ``on_answer`` is called as each answer is taken. ``on_wait`` is called as the
    program is stopped, with a stack for whatever must then be put out of its reach.
    """

    def __init__(
        self,
        script: Script,
        printed: Printed,
        on_answer: Callable[[], None],
        on_wait: Callable[[ExitStack], None],
    ) -> None:
        self.script = script
        self.turns: list[Turn] = []
        self._printed = printed
        self._on_answer = on_answer
        self._on_wait = on_wait
        self._stack = ExitStack()
        self._read: dict[tuple[int, str], int] = {}
        self._is_over = False

    @property
    def is_waiting(self) -> bool:
        return bool(self.turns) and self.turns[-1].typed is None

    @property
    def is_repeating(self) -> bool:
        return len(self.turns) < len(self.script.typed) and not self._is_over

    @contextmanager
    def held(self) -> Iterator[None]:
        """Answer the code inside, which must already have its patience."""
        stand_ins = [
            (time, "sleep", partial(self._sleep, time.sleep)),
            (random, "seed", partial(self._seed, random.seed)),
            *((time, c, partial(self._clock, c, getattr(time, c))) for c in CLOCKS),
        ]
        if self.script.seed is not None:
            random.seed(self.script.seed)
        self.script.chance = self.script.chance or random.getstate()
        random.setstate(self.script.chance)
        with self._stack as stack:
            for module, name, stand_in in stand_ins:
                stack.callback(setattr, module, name, getattr(module, name))
                setattr(module, name, stand_in)
            stack.enter_context(console(self._printed, self._input()))
            # A game that plays on may have imported a stand-in by name.
            stack.callback(setattr, self, "_is_over", True)
            yield

    def _input(self) -> Callable[..., str]:
        # Errors in calling it should name it as the learner knows it.
        def input(prompt: object = "", /) -> str:
            return self._ask(str(prompt)[:LONGEST_PROMPT])

        input.__qualname__ = "input"
        return input

    def _ask(self, prompt: str) -> str:
        if self.is_waiting:
            raise Waiting
        count, script = len(self.turns), self.script
        turn = Turn(self._printed.getvalue(), prompt, None)
        self._printed.seek(0)
        self._printed.truncate()
        if count == len(script.typed):
            typed = script.wait_for([*self.turns, turn])
            if typed is None:
                self._stop(turn)
            script.typed.append(typed)
        self.turns.append(turn._replace(typed=script.typed[count]))
        self._on_answer()
        renew_patience()
        return script.typed[count]

    def _stop(self, turn: Turn) -> NoReturn:
        """A bare ``except:`` lets the code go on, but unseen, and not round a loop."""
        self.turns.append(turn)
        self._stack.enter_context(console(Printed(), self._input()))
        self._on_wait(self._stack)
        lose_patience()
        raise Waiting

    def _sleep(self, real: Callable[[float], None], seconds: float) -> None:
        is_unseen = self.is_repeating or self.is_waiting or not self.script.is_seen
        real(min(seconds, 0) if is_unseen else seconds)

    def _seed(self, real: Callable[..., None], a: object = None, *more: int) -> None:
        real(random.getrandbits(128) if a is None else a, *more)

    def _clock(self, name: str, real: Callable[[], float]) -> float:
        if self._is_over or self.is_waiting:
            return real()
        key = len(self.turns), name
        readings = self.script.readings.setdefault(key, [])
        count = self._read[key] = self._read.get(key, -1) + 1
        if self.is_repeating and readings:
            # A loop that watched the clock soon gets the reading that ended it.
            return readings[min(count, len(readings) - 1)]
        readings[min(count, MOST_READINGS) :] = [real()]
        return readings[-1]
