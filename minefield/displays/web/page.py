"""What a lesson page can ask of Python. Arguments and results are JSON."""

import base64
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

# A first check would import the others by itself. From here, a snapshot has them.
from minefield.course import given  # noqa: F401
from minefield.course.checks import advising, checker, languages  # noqa: F401
from minefield.course.checks.report import Report
from minefield.course.checks.suite import judged_as
from minefield.course.examples import Run, example_names
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import unfolded
from minefield.course.tasks import Task, find_task
from minefield.course.text import plain_lines
from minefield.course.units import Unit, find_unit, game_units
from minefield.course.work import Record, Work, read_work
from minefield.displays.html.performance import Performance
from minefield.displays.html.reports import report_html
from minefield.displays.html.updates import (
    GameEvent,
    answer,
    move_of,
    written_html,
)
from minefield.displays.web.messages import (
    Advice,
    Case,
    Checked,
    Fault,
    Listing,
    Package,
    Played,
    Refusal,
    Started,
    Trace,
    Watched,
)
from minefield.errors import MinefieldError
from minefield.explaining.problems import Problem
from minefield.running import guard
from minefield.running.dialogue import Script
from minefield.running.source import Source
from minefield.words import ENGLISH, language, tr

# A first check needs none of a learner's own game, so that is imported when it is used.
if TYPE_CHECKING:
    from minefield.course.own_game.blame import Replay
    from minefield.course.own_game.program import TheirGame

# Each task's latest failure, with the code that failed.
_failures: dict[Task, tuple[str, Report]] = {}
# What was last run, by the page's name for each place where code can run.
_performances: dict[str, tuple[Performance, "Replay"]] = {}
# The games that are running, by the page's name for each; and what they have saved.
_games: dict[str, tuple[Run, "Replay"]] = {}
_numbers: dict[str, int] = {}


def prepare() -> None:
    """Do the part of any first check that a snapshot can keep."""
    for unit in game_units()[:1]:
        listing_of(unit)


def set_pulse(pulse: Callable[[], None]) -> None:
    guard.state.pulse = pulse


def check(unit: str, task: str, code: str) -> Checked:
    found = find_task(task, find_unit(unit))
    report = checker.check(found, code)
    _failures.pop(found, None)
    if report.can_search:
        _failures[found] = code, report
    return {
        "passed": report.passed,
        "html": report_html(report),
        "case": report.case,
        "canSearch": report.can_search,
        **_fault(report.problem),
    }


def advise(unit: str, task: str, solutions: bool) -> Advice | None:
    """Look a little further for the cause of a task's latest failure."""
    from minefield.displays.web.searching import search_on

    found = find_task(task, find_unit(unit))
    if found not in _failures:
        return {"html": "", "lines": [], "watch": False}
    return search_on(found, *_failures[found], solutions)


def check_goal(unit: str, task: str, records: list[Record]) -> Checked:
    return check(unit, task, _their_game(find_unit(unit), records).code)


def run(
    unit: str,
    place: str,
    code: str,
    alone: bool,
    records: list[Record],
    files: dict[str, str] | None = None,
) -> Started:
    """Run an example with its unit's names, or a whole program ``alone``."""
    found, code = find_unit(unit), plain_lines(code)
    if not alone:
        names = partial(example_names, found)
        return _start(place, Performance(Source(code), files, names), records)
    game, source = _their_game(found, records), unfolded(found, code)
    is_theirs = source.text == game.text
    return _start(place, Performance(source), records, game if is_theirs else None)


def run_program(
    unit: str,
    place: str,
    code: str,
    records: list[Record],
    files: dict[str, str] | None = None,
) -> Started:
    """Run a program that owes nothing to any unit, as Python would run its file."""
    whole = Performance(Source(plain_lines(code)), files, is_whole=True)
    return _start(place, whole, records)


def reply(place: str, typed: str) -> Started:
    """Answer the ``input`` at which the code in some place is waiting."""
    _performances[place][0].script.typed.append(typed)
    return _perform(place)


def play(unit: str, place: str, records: list[Record]) -> Started:
    from minefield.displays.html import changes

    game = _their_game(find_unit(unit), records)
    started = _start(place, Performance(game.source), records, game)
    return started | {"summary": changes.summary(game)}


def send(place: str, event: GameEvent) -> Played:
    before = dict(_numbers)
    run, replay = _games[place]
    update = answer(run, event)
    replay.moves.append(move_of(event))
    if run.error:
        update["remarks"] += _blame(replay, run.error)
    return {**update, "saved": _saved_since(before), "files": run.files}


def listing(unit: str, records: list[Record], fold: bool) -> Listing:
    from minefield.course.own_game.merging import carried_over
    from minefield.course.own_game.parts import rows_of
    from minefield.displays.html import changes

    found = find_unit(unit)
    game = _their_game(found, records, fold)
    rows = list(enumerate(carried_over(rows_of(game.code), game.rows), start=1))
    return {
        "code": game.code,
        "fresh": game.fresh,
        "basis": game.basis,
        # In the first unit everything is new, so marks would say nothing.
        "changed": [n for n, row in rows if found.previous and row.unit == found.name],
        "theirs": [n for n, row in rows if row.is_theirs and row.text.strip()],
        "questions": changes.questions(game),
        "switches": changes.switches(game),
    }


def download(unit: str, code: str) -> str:
    from minefield.displays.web.download import game_zip

    return base64.b64encode(game_zip(unfolded(find_unit(unit), code).text)).decode()


def watch(unit: str, task: str, code: str, case: Case | None) -> Trace:
    from minefield.course.checks import trace
    from minefield.displays.web.watching import recording_of

    found = checker.as_tried(find_task(task, find_unit(unit)), code)
    cases = trace.cases_of(found)
    chosen = case or next(iter(cases))
    recorded = trace.watch(found, code, chosen)
    labels = [
        f"{evidence.label}: {_case_name(found, test, number)}"
        for number, ((test, _), evidence) in enumerate(cases.items(), start=1)
    ]
    return {
        "cases": list(zip(cases, labels, strict=True)),
        "turningPoint": recorded.turning_point,
        **recording_of(recorded),
    }


def watch_program(
    code: str, files: dict[str, str], typed: list[str], seed: str, records: list[Record]
) -> Watched:
    from minefield.displays.web.watching import watch_turn

    script = Script(typed, files, seed)
    return watch_turn(Source(plain_lines(code)), script, _numbers_in(records))


def download_program(title: str, code: str, files: dict[str, str]) -> Package:
    from minefield.displays.web.download import package_of

    return package_of(title, code, files)


def read_export(filename: str, data: str) -> Work | Refusal:
    try:
        return read_work(base64.b64decode(data), filename)
    except MinefieldError as error:
        return {"refusal": str(error)}


def _case_name(task: Task, test: str, number: int) -> str:
    """A test's name says what it is for, but a name is never translated."""
    if language() != ENGLISH:
        return tr("case {number}", number=number)
    return test.removeprefix(f"test_{judged_as(task).name}_").replace("_", " ")


def _their_game(unit: Unit, records: list[Record], fold: bool = False) -> "TheirGame":
    from minefield.course.own_game.program import their_game

    return their_game(unit, records, fold)


def _start(
    place: str,
    performance: Performance,
    records: list[Record],
    game: "TheirGame | None" = None,
) -> Started:
    from minefield.course.own_game.blame import Replay

    numbers = _numbers_in(records)
    _performances[place] = performance, Replay(game, performance.script.seed, numbers)
    return _perform(place)


def _numbers_in(records: list[Record]) -> dict[str, int]:
    stored = {r["name"]: r["value"] for r in records if r["kind"] == "number"}
    return _renamed(stored, ENGLISH, language()) | stored


def _perform(place: str) -> Started:
    _games.pop(place, None)
    performance, replay = _performances[place]
    _numbers.clear()
    _numbers.update(replay.numbers)
    started, shown = performance.run(_numbers)
    if started.turns:
        replay.game = None  # It would be played again with nobody to answer it.
    if shown["update"]:
        _games[place] = started, replay
    if started.error:
        shown["html"] += _blame(replay, started.error)
    return {
        **shown,
        "summary": "",
        "files": started.files,
        "written": written_html(started),
        "saved": _saved_since(replay.numbers),
        **_fault(started.problem),
    }


def _blame(replay: "Replay", error: BaseException) -> str:
    from minefield.displays.html import changes

    change = replay.culprit(error)
    return changes.blame(change) if change else ""


def _fault(problem: Problem | None) -> Fault:
    return {
        "line": problem.line if problem else None,
        "mended": problem.mended if problem else None,
        "outOfMemory": bool(problem and problem.out_of_memory),
    }


def _saved_since(before: dict[str, int]) -> dict[str, int]:
    return _renamed(dict(_numbers.items() - before.items()), language(), ENGLISH)


def _renamed(numbers: dict[str, int], old: str, new: str) -> dict[str, int]:
    if old == new:
        return numbers
    from minefield.course.translated import number_name

    return {number_name(name, old, new): value for name, value in numbers.items()}
