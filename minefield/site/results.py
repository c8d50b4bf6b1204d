"""Run the code in a page's directives."""

import ast
import re
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from minefield.course.boards import is_cells, is_grid
from minefield.course.checks.report import Panel
from minefield.course.checks.subject import Subject
from minefield.course.examples import EXAMPLE_PATIENCE, Run, example_names, run_code
from minefield.course.listings.flatten import Listing, listing_of
from minefield.course.listings.folding import folded_listing
from minefield.course.seeding import seeded
from minefield.course.tasks import Task, tasks_of
from minefield.course.units import Unit
from minefield.displays.html.markup import Html, join
from minefield.displays.html.picture import still
from minefield.displays.html.updates import output_html, written_html
from minefield.errors import MinefieldError
from minefield.running.dialogue import Script
from minefield.running.source import Source
from minefield.screen.headless import Headless
from minefield.site import figures
from minefield.site.figures.svg import Figure
from minefield.words import tr

LONGEST_OLD_RUN = 6
# Translators: a comment in place of lines that an earlier unit has shown.
AS_BEFORE = tr("...as before...")
# Translators: a comment after a call, with the value that it returns.
GIVES = tr("gives {value}")
# A prediction is a few lines to follow by eye, so an endless one soon shows.
PREDICTION_PATIENCE = 0.2


class ContentError(MinefieldError):
    """A fault in one directive. Whoever catches it knows the file and the line."""


class Given(NamedTuple):
    """What is typed to an example while the site is built, and the files it has."""

    typed: tuple[str, ...] = ()
    files: tuple[tuple[str, str], ...] = ()


NOTHING = Given()


def _run(unit: Unit, code: str, given: Given, times: float) -> Run:
    script = Script(list(given.typed), dict(given.files), seed=code)
    with seeded(code):
        run = run_code(Source(code), example_names(unit), times=times, script=script)
    if run.is_waiting:
        raise ContentError(
            f"this example asks {run.turns[-1].prompt!r}, and has no answer for it. "
            "Give every answer, as in `:typed: Ada | 12`."
        )
    if (unused := given.typed[len(run.turns) :]) and not run.problem:
        raise ContentError(
            f"this example never asks for {unused[0]!r}. Take that out of `:typed:`."
        )
    return run


def run_example(
    unit: Unit, code: str, fails: bool = False, given: Given = NOTHING
) -> Run:
    """Run an example. ``fails`` says whether it is meant to."""
    run = _run(unit, code, given, EXAMPLE_PATIENCE)
    if run.problem and not fails:
        raise ContentError(
            f"this example fails. Mend it, or mark it `:fails:`.\n{run.problem.text}"
        )
    if fails and not run.problem:
        raise ContentError("this example is marked `:fails:`, but it works.")
    return run


def shown(unit: Unit, code: str, fails: bool, given: Given = NOTHING) -> Html:
    """Return an example's output."""
    run = run_example(unit, code, fails, given)
    game = still(run.session.start().frame) if run.session else None
    return join(output_html(run), written_html(run), game)


def shown_listing(unit: Unit, solutions: bool) -> Listing:
    return listing_of(unit) if solutions else folded_listing(unit)


def excerpt(listing: Listing, names: list[str]) -> list[tuple[str, bool]]:
    """Return parts of the listing: each line, and whether this unit wrote it."""
    unit = listing.unit
    lines: list[tuple[str, bool]] = []
    for name in names:
        if name not in listing.parts:
            raise ContentError(f"the listing has no {name}. A method is Game.NAME.")
        texts = listing.source_of(name).splitlines()
        if lines and (len(texts) > 1 or lines[-1][0][:1] in " }])"):
            lines.append(("", False))
        is_new = [line.unit == unit.name for line in listing.parts[name]]
        lines += _shortened(list(zip(texts, is_new, strict=True)))
    return lines


def _shortened(lines: list[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Leave out the middle of a long stretch that an earlier unit has shown."""
    if not any(is_new for _, is_new in lines):
        return lines
    kept = []
    for is_new, group in groupby(lines, key=lambda line: line[1]):
        run = list(group)
        if (
            not is_new
            and len(run) > LONGEST_OLD_RUN
            and not run[-2][0].startswith(" " * 8)
        ):
            run[2:-2] = [(f"    # {AS_BEFORE}", False)]
        kept += run
    return kept


def with_results(unit: Unit, code: str) -> str:
    """Return code with a comment after each line that gives or prints something."""
    names = example_names(unit)
    for task in tasks_of(unit).values():
        if task.traits.is_function and not task.traits.is_in_listing:
            exec(task.solution, names)
    lines = code.split("\n")
    notes = {}
    with seeded(code):
        for statement in _statements(code):
            run = run_code(Source(ast.unparse(statement)), names)
            if run.problem:
                raise ContentError(f"these calls fail.\n{run.problem.text}")
            output = run.printed.getvalue().rstrip("\n")
            if run.value is not None:
                output = GIVES.format(value=_written(run.value))
            if output:
                notes[statement.end_lineno] = output.split("\n")
    result = []
    for number, line in enumerate(lines, start=1):
        note = notes.get(number, [])
        if len(note) == 1 and len(line + note[0]) < 56:
            result.append(f"{line}  # {note[0]}")
        else:
            result += [line, *(f"# {text}" for text in note)]
    return "\n".join(result)


def sample_run(task: Task, typed: list[str]) -> list[Panel]:
    with seeded(task.name):
        talk = Subject.reference(task).run(*typed)
    if talk.error or len(talk.typed) < len(typed):
        cause = repr(talk.error) if talk.error else "answers left over"
        raise ContentError(f"the {{model}} ends this conversation with {cause}.")
    panels = [replace(talk.transcript(), label=tr("An example run"))] * any(
        talk.replies
    )
    return panels + [replace(talk.screen(), label=tr("The screen"))] * bool(
        talk.frame.calls
    )


def _statements(code: str) -> list[ast.stmt]:
    try:
        return ast.parse(code).body
    except SyntaxError as error:
        raise ContentError(f"line {error.lineno} of this code: {error.msg}.") from error


def _written(value: object) -> str:
    if isinstance(value, set) and value and is_cells(value):
        return "{" + ", ".join(map(repr, sorted(value))) + "}"
    if is_grid(value) and len(repr(value)) > 50:
        margin = " " * (GIVES.index("{value}") + 1)
        return repr(value).replace("], ", f"],\n{margin}")
    return repr(value)


def right_choice(
    unit: Unit, code: str, choices: tuple[str, ...], given: Given = NOTHING
) -> int:
    """Return which choice is what the code prints, or the error that it raises."""
    # Translators: a choice in a prediction. "It" is the program.
    endless = tr("It never ends")
    times = PREDICTION_PATIENCE if endless in choices else EXAMPLE_PATIENCE
    run = _run(unit, code, given, times)
    printed = "".join(turn.printed for turn in run.turns) + run.printed.getvalue()
    outcome = run.problem.real.split(":")[0] if run.problem else printed
    if run.problem and not run.problem.real:
        outcome = endless
    found = [n for n, text in enumerate(choices) if text.split() == outcome.split()]
    if len(found) != 1 or len(choices) < 2:
        raise ContentError(
            f"give two or more choices, of which exactly one is {outcome.strip()!r}."
        )
    return found[0]


def drawn(unit: Unit, code: str) -> list[Figure]:
    tools = {name: getattr(figures, name) for name in figures.__all__}
    with seeded(code):
        # Not run_code: a chart may play many more games than an example has time for.
        names = example_names(unit) | tools
        try:
            *first, last = ast.parse(code).body
            exec(compile(ast.Module(first, []), "<drawing>", "exec"), names)
            value = eval(ast.unparse(last), names)
        except Exception as error:
            raise ContentError(f"this drawing fails with {error!r}.") from error
    parts = list(value) if isinstance(value, list | tuple) else [value]
    if not parts or not all(isinstance(part, Figure) for part in parts):
        raise ContentError(
            "end this drawing with board(...), strip(...), chart(...) or diagram(...), "
            "or with a list of them."
        )
    return parts


def played(unit: Unit, moves: str = "", seed: str = "1") -> Headless:
    """Return a unit's game after some moves: keys, `tick`, or a cell such as 3,4."""
    with seeded(seed):
        names: dict[str, object] = {"__name__": "__main__"}
        run = run_code(Source(listing_of(unit).text), names)
        if run.session is None:
            raise ContentError(f"the game fails.\n{run.problem and run.problem.text}")
        player = Headless(run.session.app, run.machine)
        for move in moves.split():
            if cell := re.fullmatch(r"(\d+),(\d+)", move):
                vars(run.session.app)["cursor"] = int(cell[1]), int(cell[2])
                player.press("")
            elif move == "tick":
                player.wait(1)
            else:
                player.press(move)
    return player
