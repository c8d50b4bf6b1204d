"""A finished game, cut into the moves that could have lost it."""

from typing import NamedTuple

from minefield.engine import Game, save_game
from minefield.engine.field import Cell
from minefield.engine.record import replay


class Move(NamedTuple):
    name: str  # "dig", "chord", "sweep", "defuse" or "scan"
    rows: list[str]  # what the player could see before it
    cell: Cell | None  # where it was made, unless it acts on the whole field
    targets: list[Cell]  # the covered cells that it dug or defused
    is_opening: bool  # the mines were laid round it

    @property
    def defuses(self) -> bool:
        return self.name in ("defuse", "scan")


class Replay:
    """The moves, and the one on show. A flag risks nothing, so it is not a move."""

    def __init__(self, game: Game) -> None:
        self.moves: list[Move] = []
        self.place = 0
        for before, action in zip(replay(save_game(game)), game.actions, strict=False):
            name, *numbers = action.split()
            if name == "mark" and game.options.get("mode") == "show":
                name = "defuse"
            if name not in ("mark", "tick"):
                cell = (int(numbers[0]), int(numbers[1])) if numbers else None
                targets = _targets(before, name, cell)
                rows = self._shared(before.rows())
                self.moves.append(Move(name, rows, cell, targets, not before.is_dealt))

    @property
    def move(self) -> Move:
        return self.moves[self.place]

    def _shared(self, rows: list[str]) -> list[str]:
        """Unchanged rows are kept once, or a long game would fill the memory."""
        last = self.moves[-1].rows if self.moves else rows
        return [old if old == new else new for old, new in zip(last, rows, strict=True)]


def _targets(game: Game, name: str, cell: Cell | None) -> list[Cell]:
    field = game.field
    if name == "scan":
        return sorted(field.flags)
    if cell is None:
        return list(filter(field.can_dig, field.area.cells()))
    if name == "chord":
        return list(filter(field.can_dig, field.neighbours(cell)))
    return [cell]
