"""What a rule set is made of, and how one is set up for a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from minefield.engine.field import Cell, Field
from minefield.engine.layout import read_layout
from minefield.engine.options import SEED, Option, Value
from minefield.engine.refusal import Refusal, quoted

if TYPE_CHECKING:
    from minefield.engine.game import Game

CUSTOM = "custom"
SIZE = ("width", "height", "mines")


class Level(NamedTuple):
    name: str
    width: int
    height: int
    mines: int
    seconds: int | None = None  # the time limit


class Rules(NamedTuple):
    """Data, and a few small functions from `policies`. None means "no such action"."""

    name: str
    levels: tuple[Level, ...]  # the first is the default
    is_won: Callable[[Field], bool]
    mark: Callable[[Game, Cell], str]
    keep_clear: Callable[[Field, Cell], list[Cell]]  # of mines, round the opening
    options: tuple[Option, ...] = ()
    start: Callable[[Game], None] | None = None  # else mines wait for the first dig
    chord: Callable[[Game, Cell], str] | None = None
    sweep: Callable[[Game], str] | None = None
    scan: Callable[[Game], str] | None = None
    has_clock: bool = True
    loss_uncovers_all: bool = False

    def level_option(self) -> Option:
        names = tuple(level.name for level in self.levels)
        resizable = any(option.name in SIZE for option in self.options)
        return Option("level", names[0], names + (CUSTOM,) * resizable)

    def option(self, name: str) -> Option:
        for option in self.options:
            if option.name == name:
                return option
        raise Refusal(
            "{rules} has no option {name}. Its options are: {options}.",
            rules=self.name,
            name=quoted(name),
            options=", ".join(["level", *(option.name for option in self.options)]),
        )


class Setup(NamedTuple):
    """Everything that is settled before the first action."""

    rules: Rules
    level: Level
    options: Mapping[str, Value]  # all but the size, which is the level's
    seed: int
    layout: tuple[str, ...] | None

    @property
    def time_limit(self) -> int | None:
        return self.level.seconds if self.options.get("timed", True) else None

    def choices(self) -> dict[str, Value]:
        """Every option, the size among them."""
        return {**self.options, **{name: getattr(self.level, name) for name in SIZE}}

    def keywords(self) -> dict[str, Value]:
        """What to give `new_game` to have this game again."""
        keywords = {"level": self.level.name, "seed": self.seed, **self.options}
        if self.layout:
            return keywords | {"layout": "\n".join(self.layout)}
        if self.level.name == CUSTOM:
            return keywords | {name: getattr(self.level, name) for name in SIZE}
        return keywords


def set_up(
    rules: Rules,
    level: object,
    seed: object,
    layout: str | None,
    chosen: Mapping[str, object],
) -> Setup:
    """Check a player's choices, and fill in the rest."""
    named = rules.levels[0].name if level is None else rules.level_option().check(level)
    base = next((each for each in rules.levels if each.name == named), rules.levels[0])
    size = {name: value for name, value in chosen.items() if name in SIZE}
    options = {o.name: o.default for o in rules.options if o.name not in SIZE}
    for name in chosen.keys() - size.keys():
        options[name] = rules.option(name).check(chosen[name])
    if layout is not None and options.get("no_guess"):
        raise Refusal("A board is played as it stands, so no_guess cannot apply to it.")
    rows = None if layout is None else read_layout(layout)
    sized = _fit_to_board(base, rows, size) if rows else _resize(rules, base, size)
    return Setup(rules, sized, options, int(SEED.check(seed)), rows)


def _resize(rules: Rules, level: Level, size: Mapping[str, object]) -> Level:
    numbers = {name: getattr(level, name) for name in SIZE}
    for name, value in size.items():
        if type(value) is not int or value != numbers[name]:
            numbers[name] = rules.option(name).check(value)
    width, height, mines = numbers.values()
    if mines >= width * height:
        raise Refusal(
            "Too many mines: a field of {width} by {height} has room for {most} "
            "at most, not {mines}.",
            most=width * height - 1,
            **numbers,
        )
    if (width, height, mines) == (level.width, level.height, level.mines):
        return level
    return Level(CUSTOM, width, height, mines, level.seconds)


def _fit_to_board(
    level: Level, rows: tuple[str, ...], size: Mapping[str, object]
) -> Level:
    mines = sum(row.count("*") for row in rows)
    level = level._replace(width=len(rows[0]), height=len(rows), mines=mines)
    for name, value in size.items():
        if value != getattr(level, name):
            raise Refusal(
                "The board sets {name} to {actual}, so it cannot be {value}.",
                name=name,
                actual=getattr(level, name),
                value=quoted(value),
            )
    return level
