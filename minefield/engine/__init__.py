"""The rules of five Minesweepers, with no screen, clock or files.

>>> game = new_game("classic", layout="..*\\n...")
>>> _ = game.dig(0, 0)
>>> game.rows()
['01#', '01#']
"""

from typing import TYPE_CHECKING

from minefield.engine.game import Game
from minefield.engine.record import restore_game, save_game
from minefield.engine.rule_sets import new_game

__all__ = ["Game", "new_game", "probabilities", "restore_game", "save_game"]

if TYPE_CHECKING:
    from minefield.engine.solver import probabilities
else:

    def __getattr__(name: str) -> object:
        """Most games never need the solver, so it is imported on first use."""
        if name != "probabilities":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from minefield.engine.solver import probabilities

        return probabilities
