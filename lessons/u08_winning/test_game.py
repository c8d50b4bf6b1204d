from minefield.course.checks import cells, field

SMALL = field("*.. ...")
TALL = field(".. .* .. *.")


def test_safe_left_counts_the_safe_cells_still_covered(game):
    """Count each cell that is not a mine and is not in opened."""
    game.safe_left(SMALL, cells(".x. ..x")).returns(3)
    game.safe_left(SMALL, set()).returns(5)
    game.safe_left(SMALL, cells(".xx xxx")).returns(0)


def test_safe_left_takes_no_notice_of_an_open_mine(game):
    """A mine is not a safe cell, so opening one leaves the count as it was."""
    game.safe_left(SMALL, cells("x.. ...")).returns(5)
    game.safe_left(SMALL, cells("xxx .xx")).returns(1)


def test_safe_left_fits_any_field(game):
    """Work from the grid itself: it may have any size, and any number of mines."""
    game.safe_left(TALL, cells("x. .. .x ..")).returns(4)
    game.safe_left(field("** **"), set()).returns(0)


def test_has_won_when_every_safe_cell_is_open(game):
    """Every safe cell is open here and no mine is, so this is a win."""
    game.has_won(SMALL, cells(".xx xxx")).returns(True)
    game.has_won(TALL, cells("xx x. xx .x")).returns(True)


def test_has_won_waits_for_the_last_safe_cell(game):
    """It is not a win while any safe cell is still covered."""
    game.has_won(SMALL, cells("..x xxx")).returns(False)
    game.has_won(SMALL, cells(".xx xx.")).returns(False)


def test_has_won_is_false_before_the_first_dig(game):
    """With nothing open, every safe cell is still covered, so it is not a win."""
    game.has_won(SMALL, set()).returns(False)


def test_has_won_never_takes_a_mine_for_a_safe_cell(game):
    """An open mine does not make up for a safe cell that is still covered."""
    game.has_won(SMALL, cells("xxx .xx")).returns(False)


def test_has_won_refuses_any_open_mine(game):
    """If even one mine is open, the player has not won."""
    game.has_won(SMALL, cells("xxx xxx")).returns(False)
    game.has_won(TALL, cells("xx x. xx xx")).returns(False)


def test_percent_clear_is_the_share_of_safe_cells_open(game):
    """Multiply the number of open safe cells by 100, and divide by all safe cells."""
    game.percent_clear(SMALL, cells(".x. ..x")).returns(40)
    game.percent_clear(SMALL, set()).returns(0)
    game.percent_clear(SMALL, cells(".xx xxx")).returns(100)


def test_percent_clear_rounds_down(game):
    """Round down, and only once: multiply by 100 first, then divide with //."""
    game.percent_clear(TALL, cells("xx x. x. ..")).returns(66)
    game.percent_clear(TALL, cells("xx x. xx .x")).returns(100)


def test_percent_clear_gives_nothing_for_a_mine(game):
    """Only safe cells count as progress, and opened may hold a mine."""
    game.percent_clear(SMALL, cells("xxx .xx")).returns(80)


def shows_safe(play, count):
    line = play.text.split("\n")[1]
    wanted = f"Safe {count}"
    play.require(line.rstrip() == f"  {wanted}", f"Row 1 should read `{wanted}`.")


def test_status_line_shows_the_safe_cells_left(game):
    """Print `Safe`, one space and the number, in row STATUS_ROW from column 2."""
    shows_safe(game.play(SMALL), 5)


def test_status_line_follows_the_digging(game):
    """Call safe_left with self.grid and self.opened, so that the number keeps up."""
    shows_safe(game.play(SMALL).tap((0, 1)).tap((1, 1)), 3)
    shows_safe(game.play(SMALL).tap((0, 0)), 5)


def one_to_go(game):
    return game.play(SMALL, opened=cells(".xx .xx"))


def test_crown_the_winner_waits_for_the_end(game):
    """Call self.win() only if has_won(self.grid, self.opened) is true."""
    play = game.play(SMALL).tap((0, 1))
    play.require(play.state.phase == "playing", "The game ended after one safe dig.")


def test_crown_the_winner_at_the_last_safe_cell(game):
    """When has_won(self.grid, self.opened) is true, call self.win()."""
    play = one_to_go(game).tap((1, 0))
    play.require(play.state.phase == "won", "The field is clear, but nobody has won.")
    heard = [pitch for _, pitch in play.notes[1:]]
    play.require(heard == game.WINNING_TUNE, "The winning tune should play once.")


def test_crown_the_winner_never_for_a_mine(game):
    """Digging a mine must still lose, even with one safe cell to go."""
    play = one_to_go(game).tap((0, 0))
    play.require(play.state.phase == "lost", "That was a mine, so the game is lost.")


def test_progress_bar_grows_to_its_full_length(game):
    play = game.play(SMALL)
    assert play.text.count("=") == 0
    assert play.press("c").text.count("=") == 19
    assert play.press("space").text.count("=") == 24


def test_so_close_is_only_for_a_late_loss(game):
    grid = field("*... ....")
    assert "BOOM!" in game.play(grid).tap((0, 0)).text
    assert "So close!" in game.play(grid).press("c").tap((0, 0)).text
    assert "CLEAR!" in game.play(grid).press("c", "space").text
