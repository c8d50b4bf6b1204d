"""A game played headless by a test, for wiring tasks and worked answers."""

from collections.abc import Callable, Sequence
from functools import partial
from types import CodeType
from typing import Any, Self

from minefield.course.boards import Cell, Grid, board_of
from minefield.course.checks.call import copied
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.report import Finding, Panel
from minefield.course.examples import Namespace
from minefield.screen.frame import Frame
from minefield.screen.headless import Headless
from minefield.screen.machine import Machine, Note
from minefield.screen.session import Guard
from minefield.words import tr, trn


class Play(Evidence):
    """``state`` is the Game itself, and ``memory`` is what ``screen.save`` keeps."""

    def __init__(self, names: Namespace, guard: Guard, memory: dict[str, int]) -> None:
        self.memory = memory
        self._names = names
        self._guard = guard
        self._machine = Machine(memory)
        self._moves: list[str] = []
        self._grid: Grid | None = None
        self.state: Any = None

    def begin(
        self,
        grid: Grid | None,
        title: bool,
        state: dict[str, object],
        program: CodeType | None = None,
    ) -> Self:
        """Play the listing's game, or else the one that a whole program runs."""

        def set_up() -> None:
            with self._machine.plugged_in(), self._guard():
                if program:
                    self._machine.display = partial(setattr, self, "state")
                    exec(program, self._names)
                    if self.state is None:
                        return
                else:
                    self.state = self._names["Game"]()
                if getattr(self.state, "phase", "") == "title" and not title:
                    self.state.new_game()
            if grid:
                self._grid = grid
                self.state.grid = copied(grid)
                self.state.mines = sum(row.count(9) for row in grid)
            vars(self.state).update(copied(state))
            self._headless = Headless(self.state, self._machine, self._guard)

        # Translators: a move, which follows "The check" in a list of moves.
        move = tr("opened the title screen") if title else tr("started a game")
        self._do(move, set_up)
        return self.require(
            self.state is not None, tr("The program never calls `screen.run`.")
        )

    def press(self, *keys: str) -> Self:
        named = ", ".join(key.upper() if len(key) == 1 else key for key in keys)
        # Translators: a move, which follows "The check" in a list of moves.
        move = tr("pressed {keys}", keys=named)
        return self._do(move, lambda: self._headless.press(*keys))

    def tap(self, cell: Cell, button: str = "left") -> Self:
        """Click a cell of the field."""
        names = self._names
        row = names["TOP"] + cell[0]
        col = names["LEFT"] + cell[1] * names["CELL_WIDTH"] + 1
        if button == "right":
            # Translators: a move, which follows "The check" in a list of moves.
            move = tr("right-clicked {cell}", cell=cell)
        else:
            # Translators: a move, which follows "The check" in a list of moves.
            move = tr("clicked {cell}", cell=cell)
        return self._do(move, lambda: self._headless.tap(row, col, button))

    def tap_at(self, row: int, col: int, button: str = "left") -> Self:
        """Click a place on the screen."""
        # Translators: a move, which follows "The check" in a list of moves.
        move = tr("clicked row {row}, column {col} of the screen", row=row, col=col)
        return self._do(move, lambda: self._headless.tap(row, col, button))

    def wait(self, seconds: int) -> Self:
        # Translators: a move, which follows "The check" in a list of moves.
        move = trn("waited {n} second", "waited {n} seconds", seconds)
        return self._do(move, lambda: self._headless.wait(seconds))

    def symbol(self, cell: Cell) -> str:
        """Return the character that the screen shows in a cell."""
        return self.tile(cell)[0]

    def tile(self, cell: Cell) -> tuple[str, str, str]:
        """Return the character, ink and paper that the screen shows in a cell."""
        names = self._names
        col = names["LEFT"] + cell[1] * names["CELL_WIDTH"] + 1
        return self.tile_at(names["TOP"] + cell[0], col)

    def tile_at(self, row: int, col: int) -> tuple[str, str, str]:
        """Return the character, ink and paper at a place on the screen."""
        text, ink, paper = self._machine.frame.visible()[row][col]
        return text, ink, paper

    @property
    def frame(self) -> Frame:
        return self._machine.frame

    @property
    def text(self) -> str:
        return self._headless.text

    @property
    def said(self) -> str:
        return self._headless.said

    @property
    def notes(self) -> list[Note]:
        return self._headless.notes

    @property
    def buttons(self) -> dict[str, str]:
        return self._headless.frame.buttons

    @property
    def label(self) -> str:
        return tr("A game")

    @property
    def outcome(self) -> object:
        return type(self.error) if self.error else self._machine.frame.lines()

    def finding(self, observation: str, compared: Sequence[Panel]) -> Finding:
        *first, last = self._moves
        if first:
            # Translators: each move is a clause, such as "started a game".
            doing = tr(
                "The check {moves}, then {last}.", moves=", ".join(first), last=last
            )
        else:
            # Translators: the move is a clause, such as "started a game".
            doing = tr("The check {move}.", move=last)
        board = board_of(self._grid, None)
        given = [Panel(tr("The field"), board=board)] if board else []
        frame = self._machine.frame
        screen = (
            [Panel(tr("The screen afterwards"), frame=frame)] if frame.calls else []
        )
        return Finding(doing, False, given, screen, observation)

    def _do(self, move: str, action: Callable[[], None]) -> Self:
        self._moves.append(move)
        try:
            action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.error = error
        self._require_no_error()
        return self
