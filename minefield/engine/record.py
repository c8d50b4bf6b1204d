"""A game as plain data: its rules, its options, its seed or layout, and its actions."""

import re
from collections.abc import Iterator
from typing import Any

from minefield.engine.field import Area
from minefield.engine.game import Game
from minefield.engine.refusal import Refusal, quoted
from minefield.engine.rule_sets import new_game

VERSION = 1

_ACTION = re.compile(
    r"""
    (dig|mark|chord) (\ \d{1,9}){2}  # row, column
    | dig (\ -?\d{1,9}){6}           # and the window that the cascade keeps to
    | tick \ \d{1,12}\.\d{1,6}       # seconds
    | sweep | scan
    """,
    re.VERBOSE,
)


def save_game(game: Game) -> dict[str, Any]:
    """A record of the game so far, ready for `json.dumps`."""
    return {
        "version": VERSION,
        "rules": game.rules.name,
        "setup": game.setup.keywords(),
        "actions": game.actions.copy(),
    }


def restore_game(record: object) -> Game:
    """The game that `save_game` recorded. A bad record raises `ValueError`."""
    *_, game = replay(record)
    return game


def replay(record: object) -> Iterator[Game]:
    """Yield the game at its start, and the same object again after each action."""
    match record:
        case {"version": int(version)} if version > VERSION:
            raise Refusal("It was made by a newer version of Minefield.")
        case {
            "version": 1,
            "rules": str(rules),
            "setup": {"seed": int()} as setup,
            "actions": list(actions),
        } if all(isinstance(name, str) and name != "rules" for name in setup):
            game = new_game(rules, **setup)
        case _:
            raise Refusal("It is not a record of a game.")
    yield game
    for number, action in enumerate(actions, start=1):
        if not _repeat(game, action):
            raise Refusal(
                "Action {number}, {action}, cannot have happened in this game.",
                number=number,
                action=quoted(action),
            )
        yield game


def _repeat(game: Game, action: object) -> bool:
    """Only actions that did something are recorded, so each must do so again."""
    if not isinstance(action, str) or not _ACTION.fullmatch(action):
        return False
    name, *words = action.split()
    if name == "tick":
        was_running = game.clock_is_running
        game.tick(float(words[0]))
        return was_running
    numbers = [int(word) for word in words]
    if len(numbers) > 2:
        row, col, *window = numbers
        return bool(game.dig(row, col, within=Area(*window)).changed)
    return bool(getattr(game, name)(*numbers).changed)
