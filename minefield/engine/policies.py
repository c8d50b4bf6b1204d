"""The small pieces of behaviour that rule sets choose between.

A policy for an action returns the name of what happened, or "" for nothing.
"""

from minefield.engine.field import COVERED, FLAG, QUERY, WRONG_FLAG, Cell, Field
from minefield.engine.game import Game

# What stays clear of mines


def the_cell(field: Field, cell: Cell) -> list[Cell]:
    return [cell]


def a_zero_if_there_is_room(field: Field, cell: Cell) -> list[Cell]:
    block = [cell, *field.neighbours(cell)]
    return block if len(block) <= field.safe_left else [cell]


# How a game starts


def open_the_corner(game: Game) -> None:
    corner = (0, 0)
    game.deal(corner)
    while game.options["cascade"] and game.field.par(corner) == 0:
        game.deal(corner)
    game.open(corner)


def open_a_zero_if_asked(game: Game) -> None:
    # With nothing open, the first detection would be a guess.
    if not game.options["start_on_zero"] and not game.options["no_guess"]:
        game.deal(None)
        return
    cell = game.chance.below(game.height), game.chance.below(game.width)
    game.deal(cell)
    game.open(cell)


# How a game is won


def all_safe_cells_open(field: Field) -> bool:
    # On a board of nothing but mines there is nothing to open, and so no way to win.
    return field.safe_left == 0 and field.mine_count < field.width * field.height


def exactly_the_mines_flagged(field: Field) -> bool:
    return field.right_flags == len(field.flags) == field.mine_count


def all_flagged_and_all_open(field: Field) -> bool:
    return exactly_the_mines_flagged(field) and field.safe_left == 0


def all_defused(field: Field) -> bool:
    return field.defused == field.mine_count


# Marks

_MARK_EVENTS = {FLAG: "flag", QUERY: "query", COVERED: "unmark"}


def _cycle(field: Field, cell: Cell, symbols: str) -> str:
    if field[cell] not in symbols:
        return ""
    field[cell] = symbols[(symbols.index(field[cell]) + 1) % len(symbols)]
    return _MARK_EVENTS[field[cell]]


def flag(game: Game, cell: Cell) -> str:
    return _cycle(game.field, cell, COVERED + FLAG)


def flag_then_query(game: Game, cell: Cell) -> str:
    return _cycle(game.field, cell, COVERED + FLAG + QUERY)


def flag_then_query_if_asked(game: Game, cell: Cell) -> str:
    return flag_then_query(game, cell) if game.options["queries"] else flag(game, cell)


def flag_while_they_last(game: Game, cell: Cell) -> str:
    if game.field[cell] == COVERED and game.mines_left == 0:
        return "no_flags"
    return flag(game, cell)


def defuser(game: Game, cell: Cell) -> str:
    if game.options["mode"] == "scan":
        return flag(game, cell)
    if not game.field.can_dig(cell):
        return ""
    if cell in game.field.mines:
        _defuse(game, cell)
    else:
        game.field[cell] = WRONG_FLAG
        game.lose("wrong_mark")
    return "defuse"


def _defuse(game: Game, bomb: Cell) -> None:
    if game.round_is_over:
        game.rounds += 1
        game.round, game.round_is_over = {}, False
    game.round[bomb] = game.next_worth
    game.score += game.round[bomb]
    game.field.defuse(bomb, bool(game.options["decrement"]))


# Actions on many cells


def chord_any_open_cell(game: Game, cell: Cell) -> str:
    field = game.field
    around = field.neighbours(cell)
    if not field.is_open(cell) or not _has_its_flags(field, cell):
        return ""
    events = [game.dig_cell(neighbour) for neighbour in around]
    return "dig" if any(events) else ""


def chord_a_number_or_warn(game: Game, cell: Cell) -> str:
    field = game.field
    if not field.is_open(cell) or field[cell] == "0":
        return ""
    if not any(map(field.can_dig, field.neighbours(cell))):
        return ""
    if not _has_its_flags(field, cell):
        return "wrong_count"
    return chord_any_open_cell(game, cell)


def _has_its_flags(field: Field, cell: Cell) -> bool:
    return len(field.flags.intersection(field.neighbours(cell))) == field.number(cell)


def sweep(game: Game) -> str:
    if game.moves == 0:
        return ""
    field = game.field
    for cell in field.area.cells():
        if cell not in field.mines:
            field.open(cell)
    if missed := field.mines - field.flags:
        game.hit(min(missed))
    return "dig"


def scan(game: Game) -> str:
    flags = sorted(game.field.flags)
    if not flags:
        return ""
    if game.field.right_flags < len(flags):
        game.lose("wrong_mark")
    else:
        for bomb in flags:
            _defuse(game, bomb)
        game.round_is_over = True
    return "scan"
