from copy import deepcopy

from minefield.course.checks import cells, field

NUMBERS = [[1, 2, 3], [4, 5, 6]]


def zeros(rows, cols):
    return [[0] * cols for _ in range(rows)]


def test_make_grid_has_rows_of_zeros(game):
    """The grid is a list of `rows` lists, and each of those holds `cols` zeros."""
    call = game.make_grid(2, 3).returns(zeros(2, 3))
    call.require(
        all(type(number) is int for line in call.value for number in line),
        "The screen needs the number 0 in every cell.",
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


def test_cross_of_ones_joins_the_corners(game):
    play = game.play()
    cross = cells(
        "x......x .x....x. ..x..x.. ...xx... ...xx... ..x..x.. .x....x. x......x"
    )
    for cell in cells("xxxxxxxx " * 8):
        assert play.symbol(cell) == ("1" if cell in cross else "0")


def test_red_fence_goes_round_the_edge(game):
    play = game.play(field("........ " * 8))
    fence = cells("xxxxxxxx " + "x......x " * 6 + "xxxxxxxx")
    for cell in cells("xxxxxxxx " * 8):
        assert play.tile(cell) == ("0", "white", "red" if cell in fence else "blue")
