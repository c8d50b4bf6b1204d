"""What a display needs from the engine in order to read people's files."""

from minefield.engine.layout import MOST_CHARACTERS, decode

__all__ = ["MOST_CHARACTERS", "decode"]
