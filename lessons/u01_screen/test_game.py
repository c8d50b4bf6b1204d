def test_centre_shares_the_spare_columns_equally(game):
    """Take the text's length from the screen's width, and halve what is left."""
    game.centre("BOOM").returns(14)
    game.centre("WELL DONE!").returns(11)


def test_centre_leaves_an_odd_column_on_the_right(game):
    """When the spare columns will not halve exactly, round down, as // does."""
    game.centre("GAME OVER").returns(11)
    game.centre("DIG").returns(14)
    game.centre("*").returns(15)


def test_centre_starts_a_full_row_at_column_0(game):
    """Text that fills the row has no spare columns, so it starts at column 0."""
    game.centre("=" * 32).returns(0)
    game.centre("=" * 31).returns(0)


def test_print_centred_puts_text_in_the_middle_of_its_row(game):
    """Give `screen.print_at` the row, the centred column, the text and the ink."""
    game.print_centred(2, "GAME OVER", "red").draws((2, 11, "GAME OVER", "red"))


def test_print_centred_takes_any_row_text_and_ink(game):
    """Use all three parameters, because each call may bring different values."""
    game.print_centred(13, "BOOM", "cyan").draws((13, 14, "BOOM", "cyan"))
    game.print_centred(0, "=" * 32, "green").draws((0, 0, "=" * 32, "green"))


def test_banner_is_text_that_fits_the_screen(game):
    """Return the name as a string, in quotes, of 1 to 32 characters."""
    call = game.banner()
    name = call.result
    call.require(isinstance(name, str), "That is not a string.")
    call.require(name.strip(), "There would be nothing to see on the screen.")
    call.require(len(name) <= 32, f"That is {len(name)} characters long.")


def test_missing_digit_ends_in_the_last_column(game):
    """The last character belongs in column 31, with the others to its left."""
    game.print_right(1, "SCORE 100", "green").draws((1, 23, "SCORE 100", "green"))


def test_missing_digit_fits_text_of_any_length(game):
    """Work the column out from the length, so that any text ends in column 31."""
    game.print_right(4, "*", "red").draws((4, 31, "*", "red"))
    game.print_right(0, "=" * 32, "cyan").draws((0, 0, "=" * 32, "cyan"))


def test_opening_credits_sign_the_bottom_corner(game):
    lines = game.play().text.split("\n")
    assert lines[0].strip() == "M I N E F I E L D"
    assert lines[13] == "  by me"


def test_starry_walls_run_down_both_edges(game):
    """Print a sign in column 0 and in column 31, on every row from 0 to 13."""
    play = game.play()
    # A banner as wide as the screen may begin and end with spaces.
    top = 1 if len(game.banner().result) > 30 else 0
    for col in (0, 31):
        for row in range(top, 14):
            sign, _, paper = play.tile_at(row, col)
            play.require(
                sign != " " or paper != "black",
                f"There is no wall at row {row}, column {col}.",
            )
