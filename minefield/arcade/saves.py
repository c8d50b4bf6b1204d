"""Saved games: the one in progress in each cabinet, and those with a name."""

from itertools import count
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
    has_work: bool  # moves, or a typed board


def record_of(play: Play, name: str = "") -> dict[str, Any]:
    return {
        "name": name,
        "ranked": play.ranked,
        "cursor": play.cursor,
        "chosen": play.chosen,
        "game": save_game(play.game),
    }


def describe(archive: Archive, key: str) -> Save | None:
    def parse(data: Any) -> Save:
        match data:
            case {"name": str(name), "game": {"rules": str(rules), "actions": list(a)}}:
                if rules in CABINETS:
                    setup = data["game"].get("setup")
                    has_board = isinstance(setup, dict) and "layout" in setup
                    return Save(key, clean_name(name), rules, bool(a) or has_board)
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


def add_interrupted(archive: Archive, play: Play, title: str) -> str:
    """Save a game under this title, numbered if need be. Return the name."""
    keys = archive.keys("save-")
    for number in count(1):
        name = f"{title} {number}" if number > 1 else title
        key = f"save-interrupted-{play.cabinet.name}" + f"-{number}" * (number > 1)
        if find(archive, name) is None and key not in keys:
            break
    archive.write(key, record_of(play, name))
    return name


def _parse_play(data: Any) -> Play:
    match data:
        case {"ranked": bool(ranked), "cursor": [int(row), int(col)], "game": record}:
            steps = replay(record)
            check_size(game := next(steps))  # before a first dig can stall the page
            for _ in steps:
                pass
            play = Play(game)
            play.ranked = ranked
            if isinstance(chosen := data.get("chosen"), dict):
                play.chosen = chosen
            play.point(row, col)
            return play
    raise unexpected()
