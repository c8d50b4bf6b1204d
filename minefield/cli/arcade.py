"""``minefield play``: the arcade, in the terminal."""

from __future__ import annotations

import argparse
import locale
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from minefield.errors import MinefieldError

if TYPE_CHECKING:
    from minefield.arcade.link import Invitation


def add_commands(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser(
        "play",
        help="play the finished game, with five sets of rules",
        description="Play the finished game. With no options, carry on where you were.",
    )
    parser.add_argument(
        "--rules",
        metavar="NAME",
        help="classic, spectrum, minefinder, psion or kaboom",
    )
    parser.add_argument("--level", metavar="NAME", help="such as easy or expert")
    parser.add_argument("--seed", metavar="N", type=int, help="deal a particular field")
    parser.add_argument(
        "--board", metavar="FILE", type=Path, help="* for a mine, . for a safe cell"
    )
    parser.add_argument("--link", help="a link from 'Share this field', in quotes")
    parser.set_defaults(run=play)


def play(options: argparse.Namespace) -> int:
    try:
        invitation = _invitation(options)
    except ValueError as error:
        source = "That link does not work. " if options.link is not None else ""
        raise MinefieldError(f"{source}{error}") from None
    if not (sys.stdin.isatty() and sys.stderr.isatty()):  # Textual draws on stderr.
        raise MinefieldError("'play' needs a terminal, not a pipe or a file")

    from random import Random

    from platformdirs import user_data_path

    from minefield.arcade import Arcade, start
    from minefield.displays.arcade import sets
    from minefield.displays.arcade.files import FileStore
    from minefield.displays.arcade.terminal.app import ArcadeApp

    tiles, sounds = sets.tile_sets(), sets.sound_sets()
    home = os.environ.get("MINEFIELD_HOME")
    arcade = Arcade(
        FileStore(Path(home or user_data_path("minefield", False)) / "arcade"),
        Random(),
        tiles=sets.names(tiles),
        sounds=sets.names(sounds),
        languages=_system_languages(),
        link_template='minefield play --link "{}"',
    )
    start(arcade, invitation or "")
    app = ArcadeApp(arcade, tiles, sounds)
    app.run()
    return app.return_code or 0


def _invitation(options: argparse.Namespace) -> Invitation | None:
    from minefield.arcade.link import invite, read_link

    choices = options.rules, options.level, options.seed, options.board
    is_chosen = any(choice is not None for choice in choices)
    if options.link is not None:
        if is_chosen:
            raise MinefieldError("--link names the whole game, so give it by itself")
        if invitation := read_link(options.link):
            return invitation
        raise ValueError("It names no game.")
    if not is_chosen:
        return None
    board = _read_board(options.board) if options.board else None
    rules = "classic" if options.rules is None else options.rules
    return invite(rules, options.level, options.seed, board)


def _read_board(path: Path) -> str:
    from minefield.decoding import text_of
    from minefield.engine.layout import MOST_CHARACTERS

    try:
        with path.open("rb") as file:
            data = file.read(MOST_CHARACTERS + 1)
    except OSError as error:
        raise MinefieldError(f"cannot read {str(path)!r}: {error.strerror}") from None
    if len(data) > MOST_CHARACTERS:
        raise MinefieldError(f"{str(path)!r} is over {MOST_CHARACTERS} bytes: too big")
    try:
        return text_of(data)
    except ValueError as error:
        raise MinefieldError(f"cannot read {str(path)!r}: {error}") from None


def _system_languages() -> list[str]:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(name):
            return setting.split(":")
    # Windows sets none of those, and calls its languages "Portuguese_Brazil" and so on.
    system = locale.getlocale()[0] or ""
    return [locale.normalize(system), system]
