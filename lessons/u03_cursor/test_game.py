from minefield.course.checks import field

WIDE = field(".... .... ....")
TALL = field(".. .. .. .. ..")


def test_next_cell_follows_the_arrows(game):
    """Look the step up with STEPS[key], then add its parts to the row and column."""
    game.next_cell((2, 5), "up").returns((1, 5))
    game.next_cell((2, 5), "right").returns((2, 6))
    game.next_cell((4, 1), "down").returns((5, 1))
    game.next_cell((4, 1), "left").returns((4, 0))


def test_next_cell_follows_the_letters(game):
    """Every key in STEPS is a step, and that includes q, a, o and p."""
    for key, cell in [("q", (5, 3)), ("a", (7, 3)), ("o", (6, 2)), ("p", (6, 4))]:
        game.next_cell((6, 3), key).returns(cell)


def test_next_cell_stays_put_for_other_keys(game):
    """When the key is not in STEPS, return the cell as it is."""
    game.next_cell((2, 5), "z").returns((2, 5))
    game.next_cell((0, 1), "space").returns((0, 1))


def test_next_cell_ignores_the_edges(game):
    """Take the step even if it leaves the field: another function checks for that."""
    game.next_cell((0, 0), "up").returns((-1, 0))
    game.next_cell((7, 7), "right").returns((7, 8))


def test_on_grid_has_the_cells_inside(game):
    """Return True when the row and the column both fit the grid."""
    game.on_grid(WIDE, (1, 2)).returns(True)
    game.on_grid(WIDE, (0, 0)).returns(True)


def test_on_grid_ends_at_the_last_column(game):
    """The columns go from 0 up to len(grid[0]) - 1, and no further."""
    game.on_grid(WIDE, (2, 3)).returns(True)
    game.on_grid(WIDE, (1, 4)).returns(False)


def test_on_grid_ends_at_the_last_row(game):
    """The rows go from 0 up to len(grid) - 1, and no further."""
    game.on_grid(WIDE, (2, 0)).returns(True)
    game.on_grid(WIDE, (3, 1)).returns(False)


def test_on_grid_refuses_cells_far_away(game):
    """Every row or column past the last is off the grid, however far past."""
    game.on_grid(WIDE, (9, 9)).returns(False)
    game.on_grid(WIDE, (1, 9)).returns(False)
    game.on_grid(WIDE, (9, 1)).returns(False)
    game.on_grid(WIDE, (1, 6)).returns(False)


def test_on_grid_has_nothing_below_zero(game):
    """A row or a column below 0 is off the grid."""
    game.on_grid(WIDE, (1, -1)).returns(False)
    game.on_grid(WIDE, (-1, 1)).returns(False)
    game.on_grid(WIDE, (-3, -2)).returns(False)


def test_on_grid_fits_a_grid_of_any_shape(game):
    """Measure the grid that you are given, with len(grid) and len(grid[0])."""
    game.on_grid(TALL, (4, 1)).returns(True)
    game.on_grid(TALL, (1, 2)).returns(False)
    game.on_grid(TALL, (5, 0)).returns(False)
    game.on_grid(field("." * 11), (0, 10)).returns(True)
    game.on_grid(field("*"), (0, 0)).returns(True)


def test_cell_at_undoes_the_sums_of_print_cell(game):
    """Take TOP from the row. Take LEFT from the column, then divide by CELL_WIDTH."""
    game.cell_at(4, 10).returns((1, 2))
    game.cell_at(3, 4).returns((0, 0))
    game.cell_at(10, 25).returns((7, 7))


def test_cell_at_gives_a_cell_all_three_of_its_columns(game):
    """A cell is three columns wide: take LEFT away, then let // round down."""
    for col in range(4, 28):
        game.cell_at(5, col).returns((2, (col - 4) // 3))


def test_cell_at_carries_on_beyond_the_field(game):
    """Do the same sums for a click that misses the field: `on_grid` deals with it."""
    game.cell_at(3, 3).returns((0, -1))
    game.cell_at(0, 0).returns((-3, -2))
    game.cell_at(13, 31).returns((10, 9))


def cursor_is(play, cell):
    at = play.state.cursor
    play.require(at == cell, f"The cursor is at {at}, and it should be at {cell}.")


def test_frozen_cursor_moves_and_stays_moved(game):
    """Store the new cell where `draw` will look for it: in the game's own cursor."""
    play = game.play().press("right")
    cursor_is(play, (0, 1))
    cursor_is(play.press("down"), (1, 1))
    cursor_is(play.tap((5, 2)), (5, 2))


def test_frozen_cursor_still_stops_at_the_edge(game):
    """Change the cursor only inside the `if`, once the cell is known to be there."""
    cursor_is(game.play().press("up"), (0, 0))
    cursor_is(game.play(cursor=(7, 7)).press("right"), (7, 7))


def test_frozen_cursor_still_describes_the_cell(game):
    """Keep the call to `self.describe`, which announces each move."""
    play = game.play().press("down")
    play.require("Row 1, column 0" in play.said, "The new cell was not announced.")


def test_corner_cutting_goes_four_new_ways(game):
    for key, cell in [("7", (2, 2)), ("9", (2, 4)), ("1", (4, 2)), ("3", (4, 4))]:
        cursor_is(game.play(cursor=(3, 3)).press(key), cell)
    cursor_is(game.play().press("9", "p"), (0, 1))


def test_pedometer_counts_moves_but_not_bumps(game):
    play = game.play()
    assert "Moves: 0" in play.text
    assert "Moves: 2" in play.press("up", "right", "z", "down").text
