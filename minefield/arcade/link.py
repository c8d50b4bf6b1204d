"""Invitations: a particular game, asked for by a link or on the command line."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from minefield.arcade.cabinets import CABINETS, Cabinet
from minefield.arcade.play import check_size
from minefield.engine import Game, new_game
from minefield.engine.options import SEED, Option
from minefield.engine.refusal import Refusal, quoted
from minefield.engine.rule_sets import rules_named

LONGEST_LINK = 2000
_OURS = {"rules", "level", "seed", "open"}


class Invitation(NamedTuple):
    cabinet: Cabinet
    level: str | None = None
    game: Game | None = None  # if the field is settled too
    board: str | None = None


def invite(
    rules: str,
    level: str | None = None,
    seed: int | None = None,
    board: str | None = None,
) -> Invitation:
    """Check a request. A bad one raises `ValueError`."""
    game = new_game(rules, level, seed=seed, layout=board)
    check_size(game)
    cabinet = CABINETS[game.rules.name]
    level = level and str(game.rules.level_option().check(level))
    is_seeded = seed is not None and board is None
    return Invitation(cabinet, level, game if is_seeded else None, board)


def write_link(game: Game) -> str:
    """The query that deals this field again. Its mines must be laid."""
    defaults = {option.name: option.default for option in game.rules.options}
    parts = {
        name: str(value).lower()
        for name, value in game.setup.keywords().items()
        if name in _OURS or value != defaults.get(name, value)
    }
    if game.opening:
        parts["open"] = "{}-{}".format(*game.opening)
    # The rules go last, so a link that has been cut short cannot pass for a whole one.
    return "?" + urlencode({**parts, "rules": game.rules.name})


def read_link(link: str) -> Invitation | None:
    """None if the address asks for no game. A mangled one raises `ValueError`."""
    parts = _parts(link)
    if not parts.keys() & _OURS:
        return None
    if "rules" not in parts:
        raise Refusal("It names no game, so it may have been cut short.")
    rules = rules_named(parts.pop("rules"))
    level = parts.pop("level", None)
    if not parts:
        return invite(rules.name, level)
    if "seed" not in parts:
        raise Refusal("It has no seed.")
    seed, opening = int(SEED.read(parts.pop("seed"))), parts.pop("open", None)
    options = {name: rules.option(name).read(text) for name, text in parts.items()}
    game = new_game(rules.name, level, seed=seed, layout=None, **options)
    check_size(game)
    if opening is not None:
        _open(game, opening)
    return Invitation(CABINETS[rules.name], level, game)


def _parts(link: str) -> dict[str, str]:
    if len(link) > LONGEST_LINK:
        raise Refusal("It is longer than {most} characters.", most=LONGEST_LINK)
    link = "".join(link.split())  # It may have been broken across lines.
    query = link.rpartition("?")[2].partition("#")[0].replace("&amp;", "&")
    parts: dict[str, str] = {}
    # A link at the end of a sentence often takes the punctuation with it.
    for name, text in parse_qsl(query.rstrip(".,;)>\"'"), keep_blank_values=True):
        name = name.lower()
        if name.startswith("utm_") or name.endswith("clid") or name == "authuser":
            continue  # added by whatever the link was sent through
        if parts.setdefault(name, text) != text:
            raise Refusal("It gives {name} twice.", name=quoted(name))
    return parts


def _open(game: Game, opening: str) -> None:
    row, _, col = opening.replace(",", "-").partition("-")
    cell = (
        int(Option("open (row)", 0, range(game.height)).read(row)),
        int(Option("open (column)", 0, range(game.width)).read(col)),
    )
    if not game.is_dealt:
        game.dig(*cell)
    elif cell != game.opening:
        raise Refusal("Its opening cell does not go with its seed.")
