"""High scores. Each is a record of its own, so two copies never undo each other."""

import zlib
from typing import Any, NamedTuple

from minefield.arcade.archive import Archive, unexpected
from minefield.arcade.cabinets import Cabinet
from minefield.arcade.settings import clean_name
from minefield.engine import Game
from minefield.engine.rules import CUSTOM, Setup

TABLE_LENGTH = 10

Table = tuple[str, ...]  # words that say which games can fairly be compared


class Score(NamedTuple):
    key: str
    table: Table
    value: float
    order: int  # of two equal scores, the earlier stays ahead
    name: str
    size: tuple[int, ...] = ()  # width, height and mines; early records have none


def table_for(setup: Setup, cabinet: Cabinet) -> Table:
    level, layout = setup.level, setup.layout
    apart = [f"{n}_off" for n in cabinet.separate_tables if not setup.options[n]]
    if setup.options.get("no_guess"):
        apart.append("no_guess")
    if layout:
        return "board", f"{zlib.crc32(' '.join(layout).encode()):08x}", *apart
    if cabinet.ranked_by == "score":
        return ()
    if level.name == CUSTOM:
        return f"{level.width}\u00d7{level.height}", str(level.mines), *apart
    return level.name, *apart


def tables(archive: Archive, cabinet: Cabinet) -> dict[Table, list[Score]]:
    """Every table that has a score in it, best first."""
    sign = -1 if cabinet.ranked_by == "score" else 1
    scores = [
        Score(key, *parts)
        for key in archive.keys(f"score-{cabinet.name}-")
        if (parts := archive.read(key, _parse))
    ]
    found: dict[Table, list[Score]] = {}
    for score in sorted(scores, key=lambda s: (sign * s.value, s.order, s.key)):
        found.setdefault(score.table, []).append(score)
    return found


def enter(
    archive: Archive, cabinet: Cabinet, game: Game, token: str
) -> tuple[int, Score] | None:
    """Record an ended game. Return its place and score, if it made the table."""
    if game.status != "won" and cabinet.ranked_by != "score":
        return None
    table = table_for(game.setup, cabinet)
    rivals = tables(archive, cabinet).get(table, [])
    order = max((rival.order for rival in rivals), default=0) + 1
    value = getattr(game, cabinet.ranked_by)
    size = game.width, game.height, game.mines
    score = Score(f"score-{cabinet.name}-{token}", table, value, order, "", size)
    write(archive, score)
    ranking = tables(archive, cabinet).get(table, [])
    for dropped in ranking[TABLE_LENGTH:]:
        archive.delete(dropped.key)
    best = ranking[:TABLE_LENGTH]
    return (best.index(score) + 1, score) if score in best else None


def is_kept(archive: Archive, score: Score) -> bool:
    return archive.read(score.key, _parse) is not None


def write(archive: Archive, score: Score) -> None:
    record = score._asdict()
    archive.write(record.pop("key"), record)


def erase(archive: Archive, cabinet: Cabinet) -> None:
    for scores in tables(archive, cabinet).values():
        for score in scores:
            archive.delete(score.key)


def _parse(data: Any) -> tuple[Table, float, int, str, tuple[int, ...]]:
    match data:
        case {
            "table": list(table),
            "value": int(value) | float(value),
            "order": int(order),
            "name": str(name),
        } if 0 <= value < 1e15 and not isinstance(value, bool):
            words = tuple(clean_name(str(word)) for word in table)
            match data.get("size"):
                case [int(), int(), int()] as size:
                    return words, value, order, clean_name(name), tuple(size)
            return words, value, order, clean_name(name), ()
    raise unexpected()
