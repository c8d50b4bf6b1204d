"""What the page of a shared game asks of its isolated Python. Nothing is stored."""

import base64
from collections.abc import Callable
from typing import TypedDict

from minefield.course.examples import Run, run_code
from minefield.course.seeding import reseed
from minefield.displays.html.markup import join
from minefield.displays.html.reports import printed_html, problem_html
from minefield.displays.html.updates import GameEvent, Update, answer
from minefield.running import guard
from minefield.running.source import Source

_game: Run
# Best times last through a restart, until the page is closed.
_numbers: dict[str, int] = {}


class Opening(TypedDict):
    remarks: str
    update: Update | None


def set_pulse(pulse: Callable[[], None]) -> None:
    guard.state.pulse = pulse


def start(code: str) -> Opening:
    global _game
    reseed()
    _game = run_code(Source(code), {"__name__": "__main__"}, _numbers)
    remarks = join(printed_html(_game.take_printed()), problem_html(_game.problem))
    is_playing = _game.session and not _game.problem
    return {"remarks": remarks, "update": answer(_game, {}) if is_playing else None}


def send(event: GameEvent) -> Update:
    return answer(_game, event)


def download(code: str) -> str:
    """This reads the program's imports, and runs none of it."""
    from minefield.displays.web.download import game_zip

    return base64.b64encode(game_zip(code)).decode()
