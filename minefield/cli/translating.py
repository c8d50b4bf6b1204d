"""The command for translators: ``translate``."""

import argparse
import sys

from minefield.errors import MinefieldError
from minefield.words import ENGLISH


def add_commands(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> None:
    command = commands.add_parser(
        "translate", help="start or update a language, and say how complete it is"
    )
    command.add_argument("language", metavar="LANGUAGE", help="such as fr or pt_BR")
    command.add_argument(
        "--check", action="store_true", help="only report, and change no file"
    )
    command.set_defaults(run=translate)


def translate(options: argparse.Namespace) -> int:
    from minefield import catalogues
    from minefield.site.publishing.build import ROOT
    from minefield.site.translating import updating

    code = catalogues.code_of(options.language)
    if code.partition("_")[0] == ENGLISH:
        raise MinefieldError("the course is written in English. Name another language.")
    try:
        progress = updating.update(ROOT, code, write=not options.check)
    except OSError as error:
        raise MinefieldError(
            f"cannot write {error.filename}: {error.strerror}."
        ) from error
    width = max(len(part.name) for part in progress)
    for part in progress:
        if part.done < part.total:
            changed = f", and {part.changed} to review" if part.changed else ""
            print(f"{part.name:{width}}  {part.done} of {part.total}{changed}")
    done, total = sum(p.done for p in progress), sum(p.total for p in progress)
    print(f"{code} is {100 * done // total}% complete: {done} of {total} passages.")
    print(f"Its catalogues are in {catalogues.LOCALE / code}.")
    flaws = list(updating.flaws(code))
    for flaw in flaws:
        print(flaw, file=sys.stderr)
    if flaws:
        print("Until they are fixed, these stay in English.", file=sys.stderr)
    return 1 if flaws else 0
