"""Saved games: the one in progress in each cabinet, and those with a name."""

from typing import Any, NamedTuple

from minefield.arcade.archive import Archive, unexpected
from minefield.arcade.cabinets import CABINETS
from minefield.arcade.playing import Play, check_size
from minefield.arcade.settings import clean_name
from minefield.engine import save_game
from minefield.engine.record import replay
from minefield.engine.refusal import Refusal

MOST_SAVES = 100


class Save(NamedTuple):
    """What a list needs to know of a save, without replaying it."""

    key: str
    name: str
    rules: str
    actions: int


def record_of(play: Play, name: str = "") -> dict[str, Any]:
    return {
        "name": name,
        "ranked": play.ranked,
        "cursor": play.cursor,
        "game": save_game(play.game),
    }


def describe(archive: Archive, key: str) -> Save | None:
    def parse(data: Any) -> Save:
        match data:
            case {"name": str(name), "game": {"rules": str(rules), "actions": list(a)}}:
                if rules in CABINETS:
                    return Save(key, clean_name(name), rules, len(a))
        raise unexpected()

    return archive.read(key, parse)


def load(archive: Archive, key: str) -> Play | None:
    return archive.read(key, _parse_play)


def named(archive: Archive) -> list[Save]:
    saves = filter(None, (describe(archive, key) for key in archive.keys("save-")))
    return sorted(saves, key=lambda save: save.name.casefold())


def find(archive: Archive, name: str) -> Save | None:
    """The save that this name would replace. Refuses a name that cannot be used."""
    if not name:
        raise Refusal("Type a name for this save.")
    saves = named(archive)
    same = next((s for s in saves if s.name.casefold() == name.casefold()), None)
    if same is None and len(saves) >= MOST_SAVES:
        raise Refusal("There are {most} saves. Delete one first.", most=MOST_SAVES)
    return same


def _parse_play(data: Any) -> Play:
    match data:
        case {"ranked": bool(ranked), "cursor": [int(row), int(col)], "game": record}:
            steps = replay(record)
            check_size(game := next(steps))  # before a first dig can stall the page
            for _ in steps:
                pass
            play = Play(game)
            play.ranked = ranked
            play.point(row, col)
            return play
    raise unexpected()
