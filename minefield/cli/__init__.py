"""The ``minefield`` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from minefield.cli import arcade, course, site, translating
from minefield.errors import MinefieldError
from minefield.marking import command as grade

# Each has add_commands(commands), and imports what is slow only when a command runs.
COMMAND_MODULES = [site, course, translating, grade, arcade]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MinefieldError(f"{message} (see '{self.prog} --help')")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if sys.platform == "win32" and isinstance(sys.stdout, io.TextIOWrapper):
        # Output to a file would be in a code page, which Python does not read back.
        sys.stdout.reconfigure(encoding="utf-8")
    parser = _Parser(
        prog="minefield", description="Learn Python by building a Minesweeper game."
    )
    parser.add_argument("--version", action="version", version=version("minefield"))
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for module in COMMAND_MODULES:
        module.add_commands(commands)
    try:
        options = parser.parse_args(arguments)
        course.speak()
        status: int = options.run(options)
        sys.stdout.flush()
    except MinefieldError as error:
        print(f"minefield: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as after `| head`; Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
