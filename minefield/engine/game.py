"""One game, under any rule set."""

import math
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from minefield.engine.chance import Chance
from minefield.engine.field import HIT, Area, Cell, Field
from minefield.engine.options import SEEDS
from minefield.engine.refusal import Refusal, quoted
from minefield.engine.rules import Setup

Status = Literal["playing", "won", "lost"]

MICROSECONDS = 1_000_000  # Whole numbers add up exactly, so a replay keeps time.
LONGEST_TICK = 1e9


class Effect(NamedTuple):
    """What an action did, for a display to show."""

    event: str = ""  # "dig", "flag", "no_flags"...; empty if nothing happened
    changed: tuple[Cell, ...] = ()


class Game:
    """A game in play. Make one with `new_game`.

    Rows and columns count from 0. An ended game ignores every action, and so does
    a rule set that lacks it. A cell that is off the field raises `ValueError`.
    """

    def __init__(self, setup: Setup) -> None:
        level = setup.level
        self.setup = setup
        self.rules = setup.rules
        self.options = setup.options
        self.width, self.height, self.mines = level.width, level.height, level.mines
        self.status: Status = "playing"
        self.ending = ""  # how it was lost: "mine", "time" or "wrong_mark"
        self.moves = 0
        self.score = 0
        self.rounds = 0
        self.round: dict[Cell, int] = {}  # the latest round's bombs, and their worth
        self.round_is_over = True
        self.actions: list[str] = []  # such as "dig 3 4": as text, quick to save
        self.chance = Chance(setup.seed)
        self.field = Field(level.width, level.height, level.mines)
        self.is_dealt = False
        self.opening: Cell | None = None  # the cell that the mines were laid around
        self._head_start: Cell | None = None
        self._no_guess_deals = 0
        self._elapsed = 0
        self._last_tick = 0
        if setup.layout:
            self._lay_rows(setup.layout)
        elif self.rules.start:
            self.rules.start(self)
            self._head_start = self.opening
            self.field.take_changes()

    # What the player does

    def dig(self, row: int, col: int, *, within: Area | None = None) -> Effect:
        """Open a cell. `within` (top, left, height, width) limits the cascade."""
        cell = self._cell(row, col)
        area = None if within is None else Area(*within)
        numbers = cell + (area or ())
        return self._act("dig", numbers, lambda: self.dig_cell(cell, area))

    def mark(self, row: int, col: int) -> Effect:
        """Set or lift a flag or a query, or use KaBoom's defuser."""
        cell = self._cell(row, col)
        return self._act("mark", cell, lambda: self.rules.mark(self, cell))

    def chord(self, row: int, col: int) -> Effect:
        """Dig around a number that has all its flags."""
        cell, chord = self._cell(row, col), self.rules.chord
        return self._act("chord", cell, lambda: chord(self, cell) if chord else "")

    def sweep(self) -> Effect:
        """Open every cell that has no flag."""
        sweep = self.rules.sweep
        return self._act("sweep", (), lambda: sweep(self) if sweep else "")

    def scan(self) -> Effect:
        """Defuse every flagged cell."""
        scan = self.rules.scan
        return self._act("scan", (), lambda: scan(self) if scan else "")

    def tick(self, seconds: float) -> Effect:
        """Say how much time has passed since the last tick."""
        if not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
            raise Refusal(
                "Seconds must be a number, zero or more, not {value}.",
                value=quoted(seconds),
            )
        if not self.clock_is_running:
            return Effect()
        passed = round(min(seconds, LONGEST_TICK) * MICROSECONDS)
        if self.time_limit is not None:
            passed = min(passed, self.time_limit * MICROSECONDS - self._elapsed)
        self._elapsed += passed
        self._note_tick(passed)
        if self.time_left != 0:
            return Effect()
        self.lose("time")
        return Effect("time", tuple(self.field.take_changes()))

    # What the player sees

    def rows(self) -> list[str]:
        """The field as text.

        ``0``-``8`` open, ``#`` covered, ``F`` flag, ``?`` query, ``D`` defused; after
        a loss ``*`` mine, ``!`` the mine that was hit and ``X`` wrong flag.
        """
        return self.field.rows()

    @property
    def time(self) -> float:
        """Seconds since the first dig."""
        return self._elapsed / MICROSECONDS

    @property
    def time_limit(self) -> int | None:
        return self.setup.time_limit

    @property
    def time_left(self) -> float | None:
        return None if self.time_limit is None else self.time_limit - self.time

    @property
    def clock_is_running(self) -> bool:
        return self.rules.has_clock and self.moves > 0 and self.status == "playing"

    @property
    def mines_left(self) -> int:
        """Mines, less flags and defused bombs. It can go below zero."""
        return self.mines - len(self.field.flags) - self.field.defused

    @property
    def next_worth(self) -> int:
        """The points for the next bomb to be defused."""
        return self.mines // 10 + (0 if self.round_is_over else len(self.round))

    @property
    def par(self) -> int | None:
        """The fewest digs that clear the field, once its mines are laid."""
        return self.field.par(self._head_start) if self.is_dealt else None

    @property
    def rating(self) -> int | None:
        """For a win with the `cascade` option: 3 at par, 2 within three, else 1."""
        if self.status != "won" or not self.options.get("cascade"):
            return None
        extra = self.moves - self.field.par(self._head_start)
        return 3 if extra <= 0 else 2 if extra <= 3 else 1

    # What policies are built from

    def lay(self, mines: list[Cell]) -> None:
        self.field.lay(mines)
        self.is_dealt = True

    def deal(self, opening: Cell | None) -> None:
        """Lay mines at random, but not where the rules keep the opening clear."""
        if opening and self.options.get("no_guess"):
            self._lay_rows(self._no_guess_layout(opening))
        else:
            clear = set(self.rules.keep_clear(self.field, opening) if opening else [])
            places = [cell for cell in self.field.area.cells() if cell not in clear]
            self.lay(self.chance.sample(places, self.mines))
        self.opening = opening

    def open(self, cell: Cell, within: Area | None = None) -> None:
        cascade = self.options.get("cascade", True)
        self.field.open(cell, (within or self.field.area) if cascade else None)

    def dig_cell(self, cell: Cell, within: Area | None = None) -> str:
        if self.status != "playing" or not self.field.can_dig(cell):
            return ""
        if not self.is_dealt:
            self.deal(cell)
        self.moves += 1
        self.round_is_over = True
        if cell in self.field.mines:
            self.hit(cell)
        else:
            self.open(cell, within)
        return "dig"

    def hit(self, mine: Cell) -> None:
        self.field[mine] = HIT
        self.lose("mine")

    def lose(self, ending: str) -> None:
        self.status, self.ending = "lost", ending
        self.field.show_mistakes()
        if self.rules.loss_uncovers_all:
            self.field.show_numbers()

    def _lay_rows(self, rows: Sequence[str]) -> None:
        self.lay([(r, c) for r, c in self.field.area.cells() if rows[r][c] == "*"])

    def _no_guess_layout(self, opening: Cell) -> list[str]:
        """A search that fails changes nothing, so the game can still be replayed."""
        from minefield.engine.solver import NoFieldError, no_guess_layout

        # A field that is dealt again takes a seed that no other game can have.
        seed = self.setup.seed + self._no_guess_deals * SEEDS
        try:
            rows = no_guess_layout(self.width, self.height, self.mines, opening, seed)
        except NoFieldError as error:
            raise Refusal(
                "No field of {width} by {height} with {mines} mines was found that "
                "needs no guess from this start. Try fewer mines, or allow guessing.",
                width=self.width,
                height=self.height,
                mines=self.mines,
            ) from error
        self._no_guess_deals += 1
        return rows

    def _act(
        self, name: str, numbers: tuple[int, ...], action: Callable[[], str]
    ) -> Effect:
        if self.status != "playing":
            return Effect()
        event = action()
        changed = tuple(self.field.take_changes())
        if changed:
            self.actions.append(" ".join([name, *map(str, numbers)]))
            self._last_tick = 0
            if self.status == "playing" and self.is_dealt:
                self.status = "won" if self.rules.is_won(self.field) else "playing"
        return Effect(event, changed)

    def _note_tick(self, passed: int) -> None:
        """Ticks with nothing between them are kept as one."""
        if not passed:
            return
        if self._last_tick:
            self.actions.pop()
        self._last_tick += passed
        self.actions.append(f"tick {self._last_tick / MICROSECONDS:.6f}")

    def _cell(self, row: int, col: int) -> Cell:
        if type(row) is int and type(col) is int and self.field.area.holds((row, col)):
            return row, col
        raise Refusal(
            "Row {row}, column {col} is not on this field: rows go from 0 to "
            "{last_row} and columns from 0 to {last_col}.",
            row=quoted(row),
            col=quoted(col),
            last_row=self.height - 1,
            last_col=self.width - 1,
        )
