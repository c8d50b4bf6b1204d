from copy import deepcopy

from minefield.course.checks import field

NUMBERS = [[1, 2, 3], [4, 5, 6]]


def zeros(rows, cols):
    return [[0] * cols for _ in range(rows)]


def test_make_grid_has_rows_of_zeros(game):
    """The grid is a list of `rows` lists, and each of those holds `cols` zeros."""
    call = game.make_grid(2, 3).returns(zeros(2, 3))
    call.require(
        all(type(number) is int for line in call.value for number in line),
        "The grid needs the number 0 in every cell.",
    )


def test_make_grid_can_be_any_size(game):
    """Take both sizes from the parameters: `rows` lists, each of `cols` zeros."""
    for rows, cols in [(4, 2), (1, 1), (8, 8), (11, 10)]:
        game.make_grid(rows, cols).returns(zeros(rows, cols))


def test_make_grid_gives_each_row_its_own_list(game):
    """Make a new list for every row, so that changing one leaves the others alone."""
    call = game.make_grid(3, 2).returns(zeros(3, 2))
    for row in range(3):
        # A deep copy shares its rows wherever the original does.
        grid = deepcopy(call.value)
        grid[row][0] = 9
        call.require(
            sum(line.count(9) for line in grid) == 1,
            f"That looks right, but grid[{row}][0] = 9 turns it into {grid}.",
        )


def test_make_grid_starts_afresh_each_time(game):
    """Make the grid and its rows inside the function, so that each call has its own."""
    first = game.make_grid(2, 2).returns(zeros(2, 2))
    second = game.make_grid(2, 2).returns(zeros(2, 2))
    second.require(
        set(map(id, first.value)).isdisjoint(map(id, second.value)),
        "This grid shares a row with the one from the call before.",
    )


def test_value_at_takes_the_row_and_then_the_column(game):
    """Pick the row with one pair of square brackets, then the column with another."""
    game.value_at(NUMBERS, (0, 1)).returns(2)
    game.value_at(NUMBERS, (1, 0)).returns(4)


def test_value_at_reaches_every_corner(game):
    """The cell's numbers count from 0, like the indexes, so use them as they are."""
    game.value_at(NUMBERS, (0, 0)).returns(1)
    game.value_at(NUMBERS, (1, 2)).returns(6)
    game.value_at([[0], [0], [7]], (2, 0)).returns(7)


def test_print_cell_starts_the_field_at_top_and_left(game):
    """Give `screen.print_at` five things: a row, a column, text, ink and paper."""
    game.print_cell((0, 0), "0,0", "white", "blue").draws(
        (3, 4, "0,0", "white", "blue")
    )


def test_print_cell_steps_down_one_and_across_three(game):
    """Each row is 1 further down, and each column is CELL_WIDTH further across."""
    game.print_cell((1, 2), "1,2", "black", "green").draws(
        (4, 10, "1,2", "black", "green")
    )
    game.print_cell((7, 5), " * ", "red", "black").draws((10, 19, " * ", "red"))


def test_all_cells_go_along_each_row_in_turn(game):
    """For each row, loop over its columns, and append the tuple (row, col)."""
    game.all_cells(zeros(2, 3)).returns(
        [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2)]
    )


def test_all_cells_fit_a_grid_of_any_shape(game):
    """Measure the grid itself: it has len(grid) rows, each of len(grid[row]) cells."""
    game.all_cells(zeros(3, 1)).returns([(0, 0), (1, 0), (2, 0)])
    game.all_cells(zeros(1, 1)).returns([(0, 0)])
    game.all_cells(zeros(9, 10)).returns([divmod(n, 10) for n in range(90)])


def test_all_cells_include_cells_whatever_they_hold(game):
    """A cell is a place, so it belongs in the list whichever number is there."""
    game.all_cells([[9, 1], [1, 1]]).returns([(0, 0), (0, 1), (1, 0), (1, 1)])


def shows(play, row, col, number):
    play.require(
        play.tile_at(row, col)[0] == str(number),
        f"There should be a {number} at row {row}, column {col} of the screen.",
    )


def test_number_the_edges_down_the_side(game):
    """Each row's number goes in column LEFT - 2, one row lower than the last."""
    play = game.play()
    for number in range(8):
        shows(play, 3 + number, 2, number)


def test_number_the_edges_along_the_top(game):
    """Each column's number goes in row TOP - 1, CELL_WIDTH further on than the last."""
    play = game.play()
    for number in range(8):
        shows(play, 2, 5 + number * 3, number)


def test_number_the_edges_and_stop_at_7(game):
    """There are SIZE rows and SIZE columns, so the numbers go from 0 to 7."""
    play = game.play()
    play.require("8" not in play.text, "There is an 8, but no row or column 8.")


def test_draw_the_field_with_every_cell(game):
    """Give each cell from `all_cells(self.grid)` to `self.draw_cell`."""
    for grid in (zeros(8, 8), NUMBERS):
        play = game.play(grid)
        for row, line in enumerate(grid):
            for col, number in enumerate(line):
                shows(play, 3 + row, 5 + col * 3, number)


def test_draw_the_field_with_its_labels(game):
    """Call `self.draw_labels()`, with its brackets."""
    play = game.play()
    shows(play, 10, 2, 7)
    shows(play, 2, 26, 7)


def test_draw_the_field_under_the_banner(game):
    """Keep the line that prints the banner."""
    name = game.banner().result.strip()
    play = game.play()
    play.require(name in play.text.split("\n")[0], "The banner has gone.")


def test_draw_the_field_through_draw_cell(game):
    """Let `self.draw_cell` draw each cell, because later units will add to it."""
    play = game.play(field(".. .."))
    drawn = []
    play.state.draw_cell = drawn.append
    play.wait(1).require(len(set(drawn)) == 4, "Not every cell went to `draw_cell`.")


def test_cross_of_ones_stands_a_totem_beside_the_field(game):
    lines = game.play().text.split("\n")
    assert [line[29:] for line in lines[3:11]] == game.FACES


def test_red_fence_stands_at_both_ends_of_every_row(game):
    """One post goes in the column before LEFT, and one straight after the last cell."""
    play = game.play()
    for col in (game.LEFT - 1, game.LEFT + game.SIZE * game.CELL_WIDTH):
        for row in range(game.TOP, game.TOP + game.SIZE):
            play.require(
                "red" in play.tile_at(row, col),
                f"There is nothing red at row {row}, column {col} of the screen.",
            )
