"""Invitations: a particular game, asked for by a link or on the command line."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from minefield.arcade.cabinets import CABINETS, Cabinet
from minefield.arcade.playing import check_new, check_size
from minefield.engine import Game, new_game
from minefield.engine.options import SEED, Option
from minefield.engine.refusal import Refusal, quoted
from minefield.engine.rule_sets import RULE_SETS, rules_named

LONGEST_LINK = 2000
# A link with no `version` is version 1, so it is left out until there is a second.
VERSION = 1

_OURS = {"version", "rules", "level", "seed", "open"}
_TRACKER = re.compile(r"(?i)(?<![^?&;])(utm_\w*|\w*clid|authuser)=[^&?#]*")
# A link may be broken across lines, or have its signs escaped for Markdown.
_FILLER = re.compile(r"[\s\\\xad\u200b-\u200f\u2060\ufeff]")
_ESCAPED_AND = re.compile(r"&(amp;|#38;|#x26;)+")
# A link in a sentence often takes the punctuation with it.
_PUNCTUATION = ".,;:!?)]}>\"'`*_/\u2019\u201d\u00bb\u3002"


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
    check_new(game)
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
    if (query := _query(link)) is None:
        return None
    parts = _parts(query)
    _check_version(parts.pop("version", str(VERSION)))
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


def _query(link: str) -> str | None:
    """Undo what mail, chat and web filters do. None if no part of it is ours."""
    if len(link) > LONGEST_LINK:
        raise Refusal("It is longer than {most} characters.", most=LONGEST_LINK)
    # None of our values has a sign that needs escaping, so this can spoil nothing.
    while (plain := unquote(_TRACKER.sub("", link))) != link:
        link = plain
    link = _ESCAPED_AND.sub("&", _FILLER.sub("", link).lower())
    # Before the start of a whole link, even a name like ours is a web filter's own.
    link = re.sub(r".*\?(?=level=\w*&seed=)", "", link.partition("#")[0])
    pieces = link.split("?")
    for place, piece in enumerate(pieces):
        names = {pair.partition("=")[0] for pair in _bare(piece).split("&")}
        is_stump = _bare(piece).rstrip("…") in ("l", "le", "lev", "leve", "level")
        if names & _OURS or is_stump:
            return _bare("&".join(filter(None, pieces[place:])))
    return None


def _bare(text: str) -> str:
    is_number_cut = re.search(r"\d\.\.\.$", text)
    return text if is_number_cut else text.rstrip(_PUNCTUATION)


def _parts(query: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for name, text in parse_qsl(query, keep_blank_values=True):
        text = text.partition("<http")[0]  # Mail may repeat a link in brackets.
        if name == "rules":
            text = re.sub(r"(?<=\w)\W[^=]*$", "", text)  # The sentence may run on.
        if text and _is_whole(list(parts)) and not _is_like_ours(name):
            continue  # added by whatever the link was sent through
        if parts.setdefault(name, text) != text:
            raise Refusal("It gives {name} twice.", name=quoted(name))
    return parts


def _is_whole(names: list[str]) -> bool:
    """Whether these run from the start to the end of what `write_link` writes."""
    names = [name for name in names if name != "version"]
    return names[:2] == ["level", "seed"] and names[-1] == "rules"


def _is_like_ours(name: str) -> bool:
    """A misspelt option must be refused, since to ignore it would change the field."""
    from difflib import get_close_matches

    options = {option.name for rules in RULE_SETS.values() for option in rules.options}
    return bool(get_close_matches(name, _OURS | options, cutoff=0.8))


def _check_version(text: str) -> None:
    if text.isdecimal() and int(text) > VERSION:
        raise Refusal("It was made by a newer version of Minefield.")
    Option("version", VERSION, (VERSION,)).read(text)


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
