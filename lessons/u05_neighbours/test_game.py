import re

from minefield.course.checks import cells, field

EMPTY = field(".... .... ....")


def test_neighbours_surround_a_middle_cell(game):
    """A cell in the middle touches eight others: four sides and four corners."""
    game.neighbours(EMPTY, (1, 1)).returns_in_any_order(cells("xxx. x.x. xxx."))


def test_neighbours_stop_at_the_top_and_the_left(game):
    """There is no row above row 0, and no column to the left of column 0."""
    game.neighbours(EMPTY, (0, 0)).returns_in_any_order(cells(".x.. xx.. ...."))
    game.neighbours(EMPTY, (0, 2)).returns_in_any_order(cells(".x.x .xxx ...."))


def test_neighbours_stop_at_the_bottom_and_the_right(game):
    """The last row is len(grid) - 1, and the last column is len(grid[0]) - 1."""
    game.neighbours(EMPTY, (2, 3)).returns_in_any_order(cells(".... ..xx ..x."))
    game.neighbours(EMPTY, (1, 2)).returns_in_any_order(cells(".xxx .x.x .xxx"))


def test_neighbours_fit_a_grid_of_any_shape(game):
    """Take the field's size from the grid itself, which may be tall, wide or tiny."""
    game.neighbours(field(". . . ."), (2, 0)).returns_in_any_order([(1, 0), (3, 0)])
    game.neighbours(field("."), (0, 0)).returns_in_any_order([])
    game.neighbours(field("." * 11), (0, 9)).returns_in_any_order([(0, 8), (0, 10)])


def test_neighbours_include_mines(game):
    """A neighbour is a neighbour whatever it holds, even a mine."""
    game.neighbours(field("*. .*"), (0, 1)).returns_in_any_order(cells("x. xx"))


def test_count_mines_adds_up_every_mine_it_touches(game):
    """Add one for each neighbour that is a mine, at a side or a corner."""
    game.count_mines(field("*... ..*. .*.*", numbers=False), (1, 1)).returns(3)
    game.count_mines(field("*** *.* ***", numbers=False), (1, 1)).returns(8)


def test_count_mines_ignores_the_far_edges(game):
    """Only the cells that touch count, and the field does not wrap around."""
    game.count_mines(field(".... .... *...", numbers=False), (0, 0)).returns(0)
    game.count_mines(field(".... ...* ....", numbers=False), (1, 0)).returns(0)


def test_count_mines_works_in_the_last_corner(game):
    """A cell in the last row or column has no neighbours beyond it."""
    game.count_mines(field(".... ..*. ....", numbers=False), (2, 3)).returns(1)
    game.count_mines(field("."), (0, 0)).returns(0)


def test_count_mines_leaves_out_the_cell_itself(game):
    """A cell is not its own neighbour, even when it is a mine."""
    game.count_mines(field("... .** ...", numbers=False), (1, 1)).returns(1)


def test_count_mines_ignores_numbers(game):
    """A neighbour may already hold a count: only a cell equal to MINE is a mine."""
    game.count_mines(field("*.. ... ..."), (1, 1)).returns(1)
    game.count_mines(field("**** .... .... ****"), (1, 1)).returns(3)


def fills(game, picture):
    game.fill_counts(field(picture, numbers=False)).changes("grid", field(picture))


def test_fill_counts_rings_a_mine_with_ones(game):
    """Every safe cell gets its count, and the mine stays a mine."""
    fills(game, ".... .*.. ....")


def test_fill_counts_adds_where_mines_share_a_neighbour(game):
    """A cell that touches several mines counts them all."""
    fills(game, "..... .*.*. .....")


def test_fill_counts_keeps_mines_that_touch(game):
    """A mine stays a mine, even beside another."""
    fills(game, ".... .**. ....")


def test_fill_counts_respects_every_edge(game):
    """A mine on an edge counts only for the cells that touch it."""
    fills(game, "*... .... ....")
    fills(game, "..* ... ... *.*")
    fills(game, "... ...")


def test_fill_counts_goes_all_the_way_up_to_eight(game):
    """A cell can touch as many as eight mines, and its count must say so."""
    fills(game, "*** *.* ***")
    fills(game, "***** *.*.* ***.*")
    fills(game, "**** *..* .*.*")


def test_fill_counts_leaves_a_field_of_mines_alone(game):
    """With no safe cell, there is nothing to write."""
    fills(game, "**")


def picture_of(grid):
    return " ".join("".join("*" if n == 9 else "." for n in row) for row in grid)


def test_clues_on_every_deal_match_the_mines(game):
    """Call `fill_counts` with the game's own grid, after the mines are laid."""
    play = game.play()
    for _ in range(2):
        grid = play.state.grid
        play.require(
            grid == field(picture_of(grid)), "The numbers do not match the mines."
        )
        play.press("n")


def test_clues_on_every_deal_still_has_its_mines(game):
    """Keep the lines that lay `self.mines` mines and say how many there are."""
    play = game.play(mines=23).press("n")
    found = picture_of(play.state.grid).count("*")
    play.require(found == 23, f"The game wanted 23 mines, and the field has {found}.")
    play.require("23" in play.said, "It did not say how many mines there are.")


def test_clues_on_every_deal_still_starts_afresh(game):
    """Keep the lines that make an 8 by 8 grid and put the cursor back at (0, 0)."""
    play = game.play(field(".. .."), cursor=(1, 1)).press("n")
    play.require([len(row) for row in play.state.grid] == [8] * 8, "It is not 8 by 8.")
    play.require(play.state.cursor == (0, 0), "The cursor did not go back to (0, 0).")


def test_quiet_zeros_have_no_nickname(game):
    play = game.play(field("*.. ... ..."))
    assert play.press("right").said == "Row 0, column 1: 1. Only one."
    assert play.press("right").said == "Row 0, column 2: 0"


def scans(game, mines, cursor, count):
    grid = [[9 * ((row, col) in mines) for col in range(8)] for row in range(8)]
    play = game.play(field(picture_of(grid)), cursor=cursor).press("k")
    play.require(
        str(count) in re.findall(r"(?:(?<!\w)-)?\d+", play.said),
        f'At {cursor}, K should say the number {count}. The line says "{play.said}".',
    )


def test_knights_field_counts_all_eight_moves_and_no_others(game):
    """When the key is "k", count the mines that are 2 one way and 1 the other."""
    scans(game, cells(".x... ..x.x ...x. x.... ....x"), (2, 2), 3)
    scans(game, cells("xxxxx xxxxx xx.xx xxxxx xxxxx"), (2, 2), 8)


def test_knights_field_stops_at_the_edges(game):
    """A knight can jump off the field, so ask `on_grid` before you look for a mine."""
    mines = {(1, 2), (7, 2), (2, 7), (6, 5)}
    scans(game, mines, (0, 0), 1)
    scans(game, mines, (7, 7), 1)


def test_knights_field_counts_from_any_cell(game):
    """Add each of the eight moves to the cursor's own row and column."""
    mines = cells(
        "x..x.x.. .xx...x. ...xx..x x.x..x.. .x..x.xx xx.x.... ..x..xx. .x.xx..x"
    )
    for row, col in [(0, 5), (3, 3), (5, 1), (6, 4), (4, 7), (1, 0)]:
        count = sum(abs((r - row) * (c - col)) == 2 for r, c in mines)
        scans(game, mines, (row, col), count)


def test_knights_field_scans_only_for_k(game):
    """Say the count only when the key is "k"."""
    grid = field("... ..* .*.")
    scan = game.play(grid).press("k").said
    for key in ("!", "~", "up"):
        play = game.play(grid).press(key)
        play.require(play.said != scan, "That key used the scanner too.")
