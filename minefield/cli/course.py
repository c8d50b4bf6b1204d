"""The commands for the units: playing, listing, checking, adding and sealing."""

import argparse
import json
import os
import sys
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING

from minefield.displays.printing import print_plainly
from minefield.errors import MinefieldError
from minefield.words import VARIABLE, tr

if TYPE_CHECKING:
    from minefield.course.units import Unit
    from minefield.course.work import Record

UNIT_HELP = "a unit's number, such as 9, or its folder's name"


def add_commands(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> None:
    unit = commands.add_parser("unit", help="play the game as it stands after a unit")
    unit.add_argument("unit", metavar="N", help=UNIT_HELP)
    unit.set_defaults(run=play_unit)

    listing = commands.add_parser("listing", help="print a unit's one-file program")
    listing.add_argument("unit", metavar="N", help=UNIT_HELP)
    listing.add_argument(
        "--work", metavar="EXPORT", type=Path, help="with this learner's code in it"
    )
    listing.add_argument("--json", action="store_true", help="also say whose it is")
    listing.set_defaults(run=print_listing)

    check = commands.add_parser("check", help="check the exercises that a file defines")
    check.add_argument("file", metavar="FILE", type=Path, help="a Python file")
    check.add_argument("--json", action="store_true", help="print the results as JSON")
    check.set_defaults(run=check_exercises)
    for command in (unit, listing, check):
        command.add_argument("--language", metavar="CODE", help="such as pt_BR")

    new = commands.add_parser("new-unit", help="add a working unit to the course")
    new.add_argument("slug", metavar="SLUG", help="a short name, such as queries")
    new.add_argument("--after", metavar="N", help=UNIT_HELP)
    new.add_argument(
        "--alone", action="store_true", help="make a lesson with no part in the game"
    )
    new.set_defaults(run=add_unit)

    test = commands.add_parser("new-test", help="start a test with private answers")
    test.set_defaults(run=add_test)
    seal = commands.add_parser("seal", help="publish a test, and write its key")
    seal.set_defaults(run=seal_test)
    for command in (test, seal):
        command.add_argument("folder", metavar="FOLDER", type=Path, help="the test's")


def speak(language: str | None = None) -> None:
    """Call this before importing the course, whose constants hold translations."""
    if name := language or os.environ.get(VARIABLE):
        from minefield.catalogues import known

        os.environ[VARIABLE] = known(name)


def add_test(options: argparse.Namespace) -> int:
    from minefield.course.authoring.scaffold import new_test

    new_test(options.folder, _own_units())
    print(f"Made {options.folder}. Edit its lesson.md, and then run `minefield seal`.")
    return 0


def seal_test(options: argparse.Namespace) -> int:
    _own_units()
    from minefield.site.publishing.sealed import seal

    try:
        public, key = seal(options.folder)
    except OSError as error:
        raise MinefieldError(
            f"cannot write {error.filename}: {error.strerror}."
        ) from error
    print(f"The course's copy is {public}.")
    print(f"The key and mark scheme is {key}. Keep it from your pupils.")
    return 0


def _own_units() -> "list[Unit]":
    from minefield.course.units import all_units

    units = list(all_units())
    if not (units[0].folder.parent.parent / "conf.py").is_file():
        raise MinefieldError(
            "this is an installed copy of the course. To change it, clone the "
            "repository and run `make set-up` there."
        )
    return units


def add_unit(options: argparse.Namespace) -> int:
    from minefield.course.authoring.scaffold import new_lesson, new_unit
    from minefield.course.listings.flatten import listing_of
    from minefield.course.units import find_game_unit, find_units

    if options.after is None and not options.alone:
        raise MinefieldError("give --after N for a unit of the game, or --alone.")
    after = None if options.after is None else find_game_unit(options.after)
    units = _own_units()
    if options.alone or after is None:
        folder = new_lesson(options.slug, after, units)
        print(f"Made {folder}. Start with its lesson.md.")
        return 0
    folder, rewired = new_unit(options.slug, after, units)
    print(f"Made {folder}. Start with its game.py and lesson.md.")
    for unit in rewired:
        print(f"{unit.name} now extends it.")
    for unit in find_units(folder.parent):
        listing_of(unit)
    return 0


def play_unit(options: argparse.Namespace) -> int:
    speak(options.language)
    from minefield.course.examples import reference_names
    from minefield.course.units import find_game_unit
    from minefield.screen.desktop import terminal

    unit = find_game_unit(options.unit)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise MinefieldError(tr("the game needs a terminal. Run it without a pipe."))
    terminal.show(reference_names(unit)["Game"]())
    return 0


def print_listing(options: argparse.Namespace) -> int:
    speak(options.language)
    from minefield.course.own_game.program import their_game
    from minefield.course.units import find_game_unit

    unit = find_game_unit(options.unit)
    game = their_game(unit, _records_in(options.work) if options.work else [])
    if options.json:
        counts = {"lines": len(game.code_rows), "theirs": game.their_lines}
        found = {"program": game.text, **counts, "set_aside": game.set_aside}
        print(json.dumps(found, indent=2))
        return 0
    if sys.stdout.isatty():
        print_plainly(game.text.removesuffix("\n"))
    else:  # Python will read it as UTF-8, whatever the system's encoding.
        sys.stdout.buffer.write(game.text.encode(errors="backslashreplace"))
    if game.set_aside:
        names = ascii(", ".join(game.set_aside))[1:-1]
        # Translators: the names are of changes that cannot be in the learner's game.
        print(tr("Set aside: {names}.", names=names), file=sys.stderr)
    return 0


def _records_in(path: Path) -> "list[Record]":
    from minefield.course.work import LARGEST_FILE, read_work

    try:
        with path.open("rb") as file:
            work = read_work(file.read(LARGEST_FILE + 1), str(path))
    except OSError as error:
        raise MinefieldError(
            tr("cannot read {file}: {cause}.", file=path, cause=error.strerror)
        ) from error
    if work.skipped:
        print(work.skipped, file=sys.stderr)
    return work.records


def check_exercises(options: argparse.Namespace) -> int:
    speak(options.language)
    from minefield.course.text import read_text
    from minefield.marking.process import running_apart
    from minefield.marking.python_files import answers_in

    answers = answers_in(read_text(options.file))
    if not answers:
        raise MinefieldError(
            tr(
                "{file} defines none of the course's exercises. Each must start at "
                "the left edge, as in `def neighbours(grid, cell):`.",
                file=options.file,
            )
        )
    results = {}
    with running_apart(is_thorough=True) as run:
        for answer in answers:
            outcome = run(answer)
            results[answer.task] = {
                "passed": outcome.passed,
                "message": outcome.text,
                "line": outcome.line or None,
                "proved": bool(outcome.cause),
            }
            if not options.json:
                if outcome.passed:
                    print_plainly(tr("{task}: passed", task=answer.task))
                else:
                    print_plainly(tr("{task}: not yet", task=answer.task))
                    print_plainly(indent(outcome.text, "    ") + "\n")
    passed = sum(bool(result["passed"]) for result in results.values())
    summary = tr("{passed} of {total} passed.", passed=passed, total=len(results))
    print_plainly(json.dumps(results, indent=2) if options.json else summary)
    return int(passed < len(results))
