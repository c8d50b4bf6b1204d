"""What the page of a shared game asks of its isolated Python. Nothing is stored."""

from collections.abc import Callable

from minefield.course.examples import Run
from minefield.displays.html.performance import Performance, Scene
from minefield.displays.html.updates import GameEvent, Update, answer
from minefield.displays.web.messages import Package
from minefield.running import guard
from minefield.running.source import Source

_performance: Performance
# Best times and files last through a restart, until the page is closed.
_run: Run | None = None
_numbers: dict[str, int] = {}
_numbers_at_start: dict[str, int] = {}


def set_pulse(pulse: Callable[[], None]) -> None:
    guard.state.pulse = pulse


def start(code: str, files: dict[str, str]) -> Scene:
    global _performance, _numbers_at_start
    files = _run.files if _run else files
    _performance = Performance(Source(code), files, is_whole=True)
    _numbers_at_start = _numbers
    return _perform()


def reply(typed: str) -> Scene:
    _performance.script.typed.append(typed)
    return _perform()


def send(event: GameEvent) -> Update:
    assert _run is not None
    return answer(_run, event)


def download(code: str, files: dict[str, str]) -> Package:
    """This reads the program's imports, and runs none of it."""
    from minefield.displays.web.download import package_of

    return package_of("", code, files)


def _perform() -> Scene:
    global _run, _numbers
    _numbers = dict(_numbers_at_start)
    _run, scene = _performance.run(_numbers)
    return scene
