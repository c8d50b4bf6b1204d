import re

from minefield.course.checks import field, words

WIDE = field(".... .... ....")
TALL = field(".. .. .. .. ..")
NUMBERS = [[1, 2, 3], [4, 5, 6]]
ARROWS = {"up": (2, 5), "down": (4, 5), "left": (3, 4), "right": (3, 6)}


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
    """Do the same for a click that misses the field: `on_grid` checks for that."""
    game.cell_at(3, 3).returns((0, -1))
    game.cell_at(0, 0).returns((-3, -2))
    game.cell_at(13, 31).returns((10, 9))


def described(row, col, symbol):
    return words("Row {row}, column {col}: {self.look(cell)}", row, col, symbol)


def names_a_cell(play):
    """Whether the line under the screen has a row and a column, in any language."""
    return re.search(r"\d\D+\d", play.said)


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
    play.require(described(1, 0, "") in play.said, "The new cell was not announced.")


def says(play, wanted):
    play.require(play.said, f'It said nothing, and it should say "{wanted}".')
    play.require(
        play.said == wanted, f'It said "{play.said}", and it should say "{wanted}".'
    )


def test_say_where_gives_the_row_the_column_and_the_symbol(game):
    """Give `screen.say` an f-string, with the same words and signs as the example."""
    play = game.play(NUMBERS)
    says(play.press("right"), described(0, 1, "2"))
    says(play.tap((1, 2)), described(1, 2, "6"))
    says(play.tap((1, 1)), described(1, 1, "5"))


def test_say_where_asks_look_for_the_symbol(game):
    """Take the symbol from `self.look(cell)`, because later units hide some cells."""
    play = game.play(NUMBERS)
    play.state.look = lambda cell: "#"
    says(play.press("down"), described(1, 0, "#"))


def test_say_where_describes_the_cell_that_it_is_given(game):
    """Use `cell` everywhere, because it will not always be the cursor."""
    play = game.play(NUMBERS)
    play.state.move_to = play.state.describe
    says(play.tap((1, 2)), described(1, 2, "6"))


def test_step_if_there_moves_the_cursor(game):
    """When the cell is on the grid, store it in `self.cursor`."""
    play = game.play()
    cursor_is(play.press("right"), (0, 1))
    cursor_is(play.tap((5, 2)), (5, 2))


def test_step_if_there_stops_at_every_edge(game):
    """Do nothing at all unless `on_grid` says that the game's grid has the cell."""
    for cell, keys in [((0, 0), ["up", "left"]), ((2, 3), ["down", "right"])]:
        for key in keys:
            play = game.play(WIDE, cursor=cell).press(key)
            cursor_is(play, cell)
            play.require(
                not names_a_cell(play), "It described a move, but there was none."
            )


def test_step_if_there_describes_the_new_cell(game):
    """After a move, give the cell to `self.describe`."""
    says(game.play(NUMBERS).press("down"), described(1, 0, "4"))


def test_keys_steer_with_the_arrows(game):
    """Add the key's step to the cursor's row and column, and move to that cell."""
    for key, cell in ARROWS.items():
        cursor_is(game.play(cursor=(3, 5)).press(key), cell)


def test_keys_steer_with_every_key_in_steps(game):
    """Look the key up in STEPS, so that the letters work, and any keys added later."""
    for key, cell in zip("qaop", ARROWS.values(), strict=True):
        cursor_is(game.play(cursor=(3, 5)).press(key), cell)


def test_keys_steer_and_other_keys_do_nothing(game):
    """Do everything under `if key in STEPS:`."""
    play = game.play(cursor=(3, 5)).press("z", "space", "f")
    cursor_is(play, (3, 5))
    play.require(not names_a_cell(play), "It described a move, but there was none.")


def test_keys_steer_through_move_to(game):
    """Give the new cell to `self.move_to`, which stops at the edge and describes it."""
    play = game.play(NUMBERS)
    cursor_is(play.press("up"), (0, 0))
    says(play.press("down"), described(1, 0, "4"))


def test_four_buttons_press_the_four_arrows(game):
    """Call `screen.button` once for each arrow, each with a label of its own."""
    play = game.play()
    for key in ARROWS:
        play.require(key in play.buttons.values(), f'No button presses "{key}".')


def in_english(label):
    """Any label will do, so a wrong one must be known in every language at once."""
    from minefield.course.phrases import SHOWN
    from minefield.course.translated import strings_into

    return strings_into(None, "en").get((SHOWN, label.capitalize()), label).lower()


def test_four_buttons_do_what_their_labels_say(game):
    """Give each button a label that can be seen, and the key that goes with it."""
    play = game.play()
    for label, key in play.buttons.items():
        play.require(label.strip(), f'The button for "{key}" has a blank label.')
        named = key if label.lower() == key else in_english(label)
        play.require(
            named == key or named not in ARROWS,
            f'The {label} button presses "{key}".',
        )


def test_taps_steer_to_the_cell_that_was_clicked(game):
    """Turn the row and column into a cell with `cell_at`, and pass that cell on."""
    play = game.play(cursor=(4, 4))
    cursor_is(play.tap((0, 0)), (0, 0))
    cursor_is(play.tap((1, 2)), (1, 2))
    cursor_is(play.tap((7, 0)), (7, 0))


def watching_taps(game):
    play, taps = game.play(WIDE), []
    play.state.tap_cell = lambda cell, button: taps.append((cell, button))
    return play, taps


def test_taps_steer_through_tap_cell(game):
    """Call `self.tap_cell` once, with the cell and the `button` that you were given."""
    for button in ("left", "right"):
        play, taps = watching_taps(game)
        play.tap((1, 2), button).require(
            taps == [((1, 2), button)],
            f'`tap_cell` should be given (1, 2) and "{button}", once.',
        )


def test_taps_steer_only_on_the_field(game):
    """Ask `on_grid` first, so that a miss never reaches `self.tap_cell`."""
    for row, col in [(4, 2), (2, 5), (6, 5), (4, 16)]:
        play, taps = watching_taps(game)
        play.tap_at(row, col).require(not taps, "That miss was passed to `tap_cell`.")


def test_own_cursor_has_new_signs_and_colours(game):
    play = game.play().press("right")
    assert ">0<" in play.text
    assert play.tile((0, 1)) == ("0", "black", "yellow")


def test_corner_cutting_goes_four_new_ways(game):
    """Add "7", "9", "1" and "3" to STEPS, in quotes. Up and left are both -1."""
    for key, cell in [("7", (2, 2)), ("9", (2, 4)), ("1", (4, 2)), ("3", (4, 4))]:
        cursor_is(game.play(cursor=(3, 3)).press(key), cell)


def counts(play, steps):
    play.press("j").require(
        str(steps) in re.findall(r"(?:(?<!\w)-)?\d+", play.said),
        f'J should say the number {steps}. The line says "{play.said}".',
    )


def test_pedometer_counts_every_move(game):
    """Keep a count on `self`, add 1 for each move, and say it when the key is "j"."""
    play = game.play(cursor=(3, 3))
    counts(play.press("left", "up", "left", "up"), 4)
    counts(play.press("right"), 5)


def test_pedometer_leaves_out_bumps(game):
    """Add to the count only when the cursor really moves."""
    play = game.play(cursor=(0, 0)).press("up")
    # In a game whose edges wrap round, that was a move.
    wrapped = play.state.cursor != (0, 0)
    counts(play.press("right", "left", "right"), 3 + wrapped)


def test_pedometer_speaks_only_for_j(game):
    """Say the count only when the key is "j"."""
    play = game.play(cursor=(3, 3)).press("left", "j")
    count = play.said
    for key in ("!", "~"):
        play = game.play(cursor=(3, 3)).press("left")
        before = play.said
        is_quiet = play.press(key).said != count or before == count
        play.require(is_quiet, f'The key "{key}" said the count too.')
