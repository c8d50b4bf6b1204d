"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import is_mine
from lessons.u05_neighbours.game import neighbours
from lessons.u12_chording.game import covered_around
from lessons.u14_hints.game import certain_mines, certain_safe
from minefield import screen
from minefield.course.checks import RETURNS_IN_LOOP, mistake, words

PEEKS = (
    "Your answer is true, but the player could not know it, so your code has looked "
    "under a cover: ask about the grid only at cells that are open."
)
FORGETS = (
    "Only one number's cells were kept: join each new set to what you have so far "
    "with `|`, rather than replacing it."
)


def names_only(call, mines):
    return call.value and all(is_mine(call.ground, c) == mines for c in call.value)


@mistake(
    "certain_mines",
    PEEKS,
    fails="test_certain_mines_never_peeks",
    sign=lambda call: names_only(call, mines=True),
)
def asks_the_grid_for_mines(grid, opened):
    mines = set()
    for cell in opened:
        for near in covered_around(grid, opened, cell):
            if is_mine(grid, near):
                mines.add(near)
    return mines


@mistake(
    "certain_mines",
    FORGETS,
    fails="test_certain_mines_collects_from_every_number",
    sign=lambda call: len(call.value) == 1 and not call.left_loop,
)
def keeps_the_last_mines(grid, opened):
    mines = set()
    for row, col in opened:
        covered = covered_around(grid, opened, (row, col))
        if covered and len(covered) == grid[row][col]:
            mines = covered
    return mines


@mistake(
    "certain_mines",
    "Your rule works only for a 1: compare the count of covers with the cell's own "
    "number, whatever that is.",
)
def knows_only_ones(grid, opened):
    mines = set()
    for row, col in opened:
        covered = covered_around(grid, opened, (row, col))
        if len(covered) == 1 and grid[row][col] == 1:
            mines = mines | covered
    return mines


@mistake(
    "certain_mines",
    "Your set holds open cells: the mines are the covered cells around the number.",
    sign=lambda call: set(call.value) & call.before["opened"],
)
def collects_the_numbers(grid, opened):
    mines = set()
    for row, col in opened:
        if len(covered_around(grid, opened, (row, col))) == grid[row][col]:
            mines.add((row, col))
    return mines


@mistake("certain_mines", RETURNS_IN_LOOP)
def stops_at_the_first_proof(grid, opened):
    for row, col in opened:
        covered = covered_around(grid, opened, (row, col))
        if covered and len(covered) == grid[row][col]:
            return covered
    return set()


@mistake(
    "certain_safe",
    PEEKS,
    fails="test_certain_safe_never_peeks",
    sign=lambda call: names_only(call, mines=False),
)
def asks_the_grid_for_safety(grid, opened, mines):
    return {c for c in all_cells(grid) if c not in opened and not is_mine(grid, c)}


@mistake(
    "certain_safe",
    "A known mine is in your safe set: collect `covered - mines`, so that the mines "
    "are left out.",
    sign=lambda call: set(call.value) & call.before["mines"],
)
def calls_the_mine_safe(grid, opened, mines):
    safe = set()
    for row, col in opened:
        covered = covered_around(grid, opened, (row, col))
        if len(covered & mines) == grid[row][col]:
            safe = safe | covered
    return safe


@mistake(
    "certain_safe",
    "Your set holds cells that are open already: only covered cells belong in it.",
    sign=lambda call: set(call.value) & call.before["opened"],
)
def offers_open_cells(grid, opened, mines):
    safe = set()
    for row, col in opened:
        around = set(neighbours(grid, (row, col)))
        if len(around & mines) == grid[row][col]:
            safe = safe | (around - mines)
    return safe


@mistake(
    "certain_safe",
    "You counted every known mine on the field: count only those that touch this "
    "number, which are `covered & mines`.",
)
def counts_distant_mines(grid, opened, mines):
    safe = set()
    for row, col in opened:
        if len(mines) == grid[row][col]:
            safe = safe | (covered_around(grid, opened, (row, col)) - mines)
    return safe


@mistake(
    "certain_safe",
    "This number still has a mine to find, so none of its covers is certain: wait "
    "until it touches exactly as many known mines as it shows.",
    sign=lambda call: any(
        is_mine(call.ground, cell) for cell in call.value - call.before["mines"]
    ),
)
def settles_for_one_mine(grid, opened, mines):
    safe = set()
    for cell in opened:
        covered = covered_around(grid, opened, cell)
        if len(covered & mines) > 0:
            safe = safe | (covered - mines)
    return safe


@mistake(
    "hint_key",
    "An empty set has no `min`: check that the very set you give to `min` has "
    "something in it first.",
    sign=lambda play: isinstance(play.error, ValueError) and "empty" in str(play.error),
)
def takes_the_min_of_nothing(self):
    mines = certain_mines(self.grid, self.opened)
    self.point_to(min(certain_safe(self.grid, self.opened, mines)), "is safe")


@mistake(
    "hint_key",
    "The hint ended on a mine though a safe cell was certain: ask about safe cells "
    "first, and use `elif` so that only one branch runs.",
    fails="test_hint_key_points_to_the_first_safe_cell",
    sign=lambda play: (
        play.said.endswith(words("is a mine") + ".")
        and is_mine(play.state.grid, play.state.cursor)
    ),
)
def says_both(self):
    mines = certain_mines(self.grid, self.opened)
    safe = certain_safe(self.grid, self.opened, mines)
    if safe:
        self.point_to(min(safe), "is safe")
    if mines - self.flags:
        self.point_to(min(mines - self.flags), "is a mine")
    else:
        screen.say("I see no easy move.")


@mistake(
    "hint_key",
    "The hint points to a mine that already has a flag: choose from "
    "`mines - self.flags`.",
    fails="test_hint_key_skips_mines_that_have_flags",
    sign=lambda play: play.state.cursor in play.state.flags,
)
def repeats_a_flagged_mine(self):
    mines = certain_mines(self.grid, self.opened)
    safe = certain_safe(self.grid, self.opened, mines)
    if safe:
        self.point_to(min(safe), "is safe")
    elif mines:
        self.point_to(min(mines), "is a mine")
    else:
        screen.say("I see no easy move.")


@mistake(
    "hint_key",
    "A harder deduction may still find a move, so the hint cannot promise that a "
    'guess is needed: say "I see no easy move."',
    sign=lambda play: "guess" in play.said.lower(),
)
def tells_them_to_guess(self):
    mines = certain_mines(self.grid, self.opened)
    safe = certain_safe(self.grid, self.opened, mines)
    if safe:
        self.point_to(min(safe), "is safe")
    elif mines - self.flags:
        self.point_to(min(mines - self.flags), "is a mine")
    else:
        screen.say("You must guess.")


@mistake(
    "point_it_out",
    "The game has not noted the help: set `self.helped` for every hint. Without "
    "`self.` in front, a name is a new variable, which is gone when the method ends.",
    fails="test_point_it_out_counts_as_help",
)
def keeps_the_help_to_itself(self, cell, news):
    self.cursor = cell
    helped = True  # noqa: F841
    screen.say(f"Row {cell[0]}, column {cell[1]} {news}.")


@mistake(
    "point_it_out",
    "Only part of the message was heard: each "
    "`screen.say` replaces the one before, "
    "so put the place, the news and the flag in one.",
    fails="test_point_it_out_mentions_a_flag",
    sign=lambda play: (
        words("flag") in play.said.lower() and words("is safe") not in play.said
    ),
)
def speaks_twice(self, cell, news):
    self.cursor = cell
    self.helped = True
    screen.say(f"Row {cell[0]}, column {cell[1]} {news}.")
    if cell in self.flags:
        screen.say("That flag is wrong.")
