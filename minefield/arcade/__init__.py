"""The finished game's menus, options, saves and scores, for any display.

A display makes an `Arcade`, calls `start`, and from then on passes each thing that
the player does to `update` and draws whatever `view` returns. See docs/arcade.md.
"""

from minefield.arcade.state import Arcade
from minefield.arcade.updating import start, update
from minefield.arcade.viewing import view

__all__ = ["Arcade", "start", "update", "view"]
