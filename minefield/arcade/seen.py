"""How much of each field the player has seen, so that a second try is not ranked.

A save or a link can bring a field back after a hint, a loss or some more digs.
"""

import json
import zlib
from typing import Any

from minefield.arcade.archive import Archive, unexpected
from minefield.engine import Game

KEY = "seen"
MOST_FIELDS = 1000
EVERYTHING = 1_000_000_000  # more moves than any game can have


def note(archive: Archive, game: Game, *, is_given_away: bool = False) -> None:
    """Remember how far a game got. Help, or its end, gives the field away."""
    fields, name = archive.read(KEY, _parse) or {}, _name_of(game)
    progress = EVERYTHING if is_given_away else _progress(game)
    if progress > fields.get(name, 0):
        fields.pop(name, None)  # The oldest come first, and are forgotten first.
        fields[name] = progress
        archive.write(KEY, list(fields.items())[-MOST_FIELDS:])


def knows_more(archive: Archive, game: Game) -> bool:
    """Whether the player has seen more of this field than the game now shows."""
    fields = archive.read(KEY, _parse) or {}
    return fields.get(_name_of(game), 0) > _progress(game)


def _progress(game: Game) -> int:
    return game.moves + game.field.defused


def _name_of(game: Game) -> str:
    """Another first dig moves only some of a seed's mines, so it is the same field."""
    setup = game.setup
    facts = [game.rules.name, game.width, game.height, game.mines, setup.layout]
    return f"{setup.seed}-{zlib.crc32(json.dumps(facts).encode()):08x}"


def _parse(data: Any) -> dict[str, int]:
    if not isinstance(data, list):
        raise unexpected()
    fields = {}
    for entry in data:
        match entry:
            case [str(name), int(progress)]:
                fields[name] = progress
            case _:
                raise unexpected()
    return fields
