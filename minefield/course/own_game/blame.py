"""Find which of a learner's changes makes their game fail, by playing it again."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field

from minefield.course.examples import run_code
from minefield.course.own_game.changes import Change
from minefield.course.own_game.program import TheirGame, build
from minefield.course.seeding import seeded
from minefield.running.guard import Stopped
from minefield.running.source import Source
from minefield.screen.session import Move, Session

MOST_MOVES = 500
MOST_TRIED = 6


@dataclass
class Replay:
    """All that it takes to play a game again, with other code."""

    game: TheirGame | None
    seed: int | str | None
    numbers: dict[str, int]
    moves: list[Move] = field(default_factory=list)
    _found: dict[type, Change | None] = field(default_factory=dict)

    def culprit(self, error: BaseException) -> Change | None:
        """Return a change without which the same moves do not fail, if there is one."""
        # Those two are slow to meet again, and their messages name the line.
        is_slow = (
            isinstance(error, Stopped | MemoryError) or len(self.moves) > MOST_MOVES
        )
        if self.game is None or is_slow:
            return None
        # A fault in drawing comes again with every key.
        if type(error) not in self._found:
            self._found[type(error)] = self._search(self.game, type(error))
        return self._found[type(error)]

    def _search(self, game: TheirGame, kind: type) -> Change | None:
        changes = game.program.used
        fewest = bisect_left(
            range(len(changes) + 1),
            True,
            key=lambda n: self._fails(game, changes[:n], kind),
        )
        if fewest > len(changes):
            return None
        # The first to fail may only lack a later one, as a call does its function.
        suspects = [*changes[max(fewest - 1, 0) : fewest], *changes[::-1][:MOST_TRIED]]
        for suspect in suspects:
            rest = [change for change in changes if change.name != suspect.name]
            if not self._fails(game, rest, BaseException):
                return suspect
        return None

    def _fails(self, game: TheirGame, changes: Sequence[Change], kind: type) -> bool:
        text = build(game.program.unit, changes, game.work.switches).text
        with seeded(""):
            random.seed(self.seed)
            run = run_code(Source(text), {"__name__": "__main__"}, dict(self.numbers))
            session = run.session
            if run.error or session is None:
                return isinstance(run.error, kind)
            moves = [Session.start, *self.moves]
            return any(isinstance(move(session).error, kind) for move in moves)
