import random
import re

from minefield.course.checks import cells, field

MINE = 9
# Room for six mines even without its edges, so that code which shuns them still ends.
ROOMY = "..... ..... ..... ....."
# Fair code misses a cell in this many deals of six about once in 100 million checks.
DEALS = 60


def test_is_mine_tells_a_mine_from_empty_ground(game):
    """Return whether the number at the cell's row and column is equal to MINE."""
    grid = field(".*. ... ..*", numbers=False)
    game.is_mine(grid, (0, 1)).returns(True)
    game.is_mine(grid, (1, 0)).returns(False)
    game.is_mine(grid, (2, 2)).returns(True)


def test_is_mine_takes_no_other_number_for_one(game):
    """Safe cells will soon hold the numbers 1 to 8, so compare with MINE itself."""
    for col in range(10):
        game.is_mine([list(range(10))], (0, col)).returns(col == MINE)


def test_safe_cells_leave_out_the_mines(game):
    """Keep each cell that is not a mine, as a (row, col) pair."""
    grid = field("*.. .*.", numbers=False)
    game.safe_cells(grid).returns_in_any_order(cells(".xx x.x"))


def test_safe_cells_may_be_all_or_none(game):
    """With no mines every cell is safe, and a full field gives an empty list."""
    game.safe_cells(field(".. .. ..")).returns_in_any_order(cells("xx xx xx"))
    game.safe_cells(field("** **")).returns_in_any_order([])


def test_safe_cells_may_hold_any_other_number(game):
    """Only a cell equal to MINE is a mine: a cell with any other number is safe."""
    game.safe_cells([[0, 1, 9], [8, 9, 2]]).returns_in_any_order(cells("xx. x.x"))


def mines_in(grid):
    return frozenset(
        (r, c) for r, row in enumerate(grid) for c, n in enumerate(row) if n == MINE
    )


def deal(game, picture, count):
    call = game.lay_mines(field(picture), count).changes_only("grid")
    grid = call.after["grid"]
    call.require(
        [len(row) for row in grid] == [len(row) for row in picture.split()],
        "The grid is no longer the same size.",
    )
    return call.require(
        all(type(n) is int and n in (0, MINE) for row in grid for n in row),
        "Afterwards, every cell should hold either 0 or MINE.",
    )


def laid(call):
    return mines_in(call.after["grid"])


def require_count(call):
    wanted, found = call.before["count"], len(laid(call))
    call.require(found == wanted, f"It was asked for {wanted}, and laid {found}.")


def test_lay_mines_lays_as_many_as_asked(game):
    """Put MINE in exactly `count` cells of the grid, and leave the rest at 0."""
    calls = [deal(game, ROOMY, 3) for _ in range(8)]
    # A count that is only sometimes short is the next test's business.
    require_count(max(calls, key=lambda call: len(laid(call))))


def test_lay_mines_never_comes_up_short(game):
    """Every deal must have exactly `count` mines, each in a cell of its own."""
    for _ in range(20):
        require_count(deal(game, ROOMY, 6))


def test_lay_mines_deals_differently_each_time(game):
    """Choose every one of the mines at random, again for each deal."""
    calls = [deal(game, ROOMY, 6) for _ in range(4)]
    calls[-1].require(
        len({laid(call) for call in calls}) > 1, "Four deals all gave this same field."
    )


def require_none_missed(call):
    for row in range(4):
        call.require(
            not all((row, col) in call.missed for col in range(5)),
            f"In {DEALS} deals like this, no mine landed in row {row}.",
        )
    for col in range(5):
        call.require(
            not all((row, col) in call.missed for row in range(4)),
            f"In {DEALS} deals like this, no mine landed in column {col}.",
        )
    missed = ", ".join(map(str, sorted(call.missed)))
    call.require(not missed, f"In {DEALS} deals like this, no mine landed in {missed}.")


def test_lay_mines_can_use_every_cell(game):
    """Any cell might get a mine, whatever the others get, and all of them can."""
    calls = [deal(game, ROOMY, 6) for _ in range(DEALS)]
    fields = {laid(call) for call in calls}
    last = calls[-1]
    # No one deal shows this, so it is noted for the signs in mistakes.py.
    last.missed = cells(ROOMY.replace(".", "x")).difference(*fields)
    require_none_missed(last)
    last.require(
        len(fields) > DEALS // 2,
        f"{DEALS} deals like this gave only {len(fields)} different fields.",
    )
    # These come last: code that shuns a cell might search a full field for ever.
    require_count(deal(game, "... ...", 6))
    require_count(deal(game, ". " * 9, 9))


def test_lay_mines_can_lay_none(game):
    """A count of 0 is allowed, and leaves the grid as it was."""
    require_count(deal(game, "... ...", 0))


def test_lay_mines_refuses_too_many(game):
    """Before laying any, compare count with the room, and raise a ValueError."""
    game.lay_mines(field("... ..."), 7).raises(ValueError)
    game.lay_mines(field(". . ."), 4).raises(ValueError)


def seeded(game, number):
    seed = random.seed
    call = game.seeded_field(number)
    # The slip `random.seed = number` must not spoil the module for later checks.
    call.replaced_seed, random.seed = random.seed is not seed, seed
    return call.require(not call.replaced_seed, "It wrote over random.seed.")


def test_seeded_field_has_ten_mines(game):
    """Make a grid of 8 rows and 8 columns, lay 10 mines in it, and return it."""
    call = seeded(game, 42)
    call.require([len(row) for row in call.result] == [8] * 8, "It is not 8 by 8.")
    found = len(mines_in(call.result))
    call.require(found == 10, f"The number of mines is {found}, not 10.")
    call.require(isinstance(call.result, list), "A grid is a list of rows.")


def test_seeded_field_repeats_for_one_number(game):
    """Call random.seed with the number, before the mines are laid."""
    for number in (42, 0):
        first = seeded(game, number).result
        random.seed(number + 1000)
        call = seeded(game, number)
        call.require(call.result == first, "The call before gave a different field.")


def test_seeded_field_differs_between_numbers(game):
    """The seed should be the number that the function was given."""
    first = seeded(game, 42).result
    call = seeded(game, 43)
    call.require(call.result != first, "The number 42 gave this field too.")


def has_mines(play, count):
    found = len(mines_in(play.state.grid))
    play.require(found == count, f"The field has {found} mines, and not {count}.")


def test_deal_the_mines_on_the_first_field(game):
    """Call `lay_mines` with the game's own grid, after that grid has been made."""
    has_mines(game.play(), 10)


def test_deal_the_mines_that_the_game_wants(game):
    """Make a fresh grid each time, and take the count from `self.mines`."""
    for count in (4, 23):
        play = game.play(mines=count)
        has_mines(play.press("n"), count)
        has_mines(play.press("n"), count)


def test_deal_the_mines_and_say_how_many(game):
    """Give `screen.say` an f-string, with `self.mines` in its curly brackets."""
    play = game.play(mines=23).press("n")
    play.require(
        "23" in re.findall(r"\d+", play.said),
        f'There are 23 mines, but the line says "{play.said}".',
    )


def test_deal_the_mines_and_start_afresh(game):
    """Keep the lines that make an 8 by 8 grid and put the cursor back at (0, 0)."""
    play = game.play(field(".. .."), cursor=(1, 1)).press("n")
    play.require([len(row) for row in play.state.grid] == [8] * 8, "It is not 8 by 8.")
    play.require(play.state.cursor == (0, 0), "The cursor did not go back to (0, 0).")


def test_own_greetings_are_all_heard(game):
    play = game.play()
    heard = {play.press("n").said.partition(" A new")[0] for _ in range(30)}
    assert heard == set(game.GREETINGS)


def test_more_mines_come_five_at_a_time(game):
    """When the key is "+", add 5 to `self.mines`, and then start a new game."""
    play = game.play(mines=10)
    has_mines(play.press("+"), 15)
    has_mines(play.press("+"), 20)


def test_more_mines_stop_at_40(game):
    """Add five only when that would make 40 or fewer."""
    play = game.play(mines=35)
    has_mines(play.press("+"), 40)
    has_mines(play.press("+"), 40)


def test_more_mines_come_only_for_plus(game):
    """Add the mines and deal again only when the key is "+"."""
    for key in ("right", "!", "~"):
        play = game.play(mines=10).press("n")
        before = mines_in(play.state.grid)
        is_same = mines_in(play.press(key).state.grid) == before
        play.require(is_same, "That key changed the field.")


def test_clear_corner_never_gets_a_mine(game):
    """Take (0, 0) out of the list, before any cells are chosen from it."""
    for _ in range(20):
        play = game.play(mines=40).press("n")
        play.require(play.state.grid[0][0] != MINE, "There is a mine at (0, 0).")
        has_mines(play, 40)


def test_clear_corner_leaves_every_other_cell_possible(game):
    """Leave out only (0, 0): any other cell might still get a mine."""
    play, used = game.play(mines=40), set()
    for _ in range(20):
        used |= mines_in(play.press("n").state.grid)
    # A game may keep a few more cells clear, but not a whole part of the field.
    play.require(len(used) > 50, f"In 20 deals, only {len(used)} cells got a mine.")
