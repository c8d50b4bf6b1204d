"""The rules of five Minesweepers, with no screen, clock or files.

>>> game = new_game("classic", layout="..*\\n...")
>>> _ = game.dig(0, 0)
>>> game.rows()
['01#', '01#']
"""

from minefield.engine.game import Game
from minefield.engine.record import restore_game, save_game
from minefield.engine.rule_sets import new_game

__all__ = ["Game", "new_game", "restore_game", "save_game"]
