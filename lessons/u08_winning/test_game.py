import re

from minefield.course.checks import cells, field, words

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
    """An open mine does not count in place of a safe cell that is still covered."""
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
    game.percent_clear(field("*."), set()).returns(0)


def test_percent_clear_gives_nothing_for_a_mine(game):
    """Only safe cells count as progress, and opened may hold a mine."""
    game.percent_clear(SMALL, cells("xxx .xx")).returns(80)


def shows_safe(play, count):
    line = play.text.split("\n")[1]
    wanted = words("Safe {safe_left(self.grid, self.opened)}", count)
    play.require(line.rstrip() == f"  {wanted}", f"Row 1 should read `{wanted}`.")


def test_status_line_shows_the_safe_cells_left(game):
    """Print `Safe`, one space and the number, in row STATUS_ROW from column 2."""
    shows_safe(game.play(SMALL), 5)


def test_status_line_follows_the_digging(game):
    """Call safe_left with self.grid and self.opened, so that the number changes."""
    shows_safe(game.play(SMALL).tap((0, 1)).tap((1, 1)), 3)
    shows_safe(game.play(SMALL).tap((0, 0)), 5)


def described(row, col, symbol):
    return words("Row {row}, column {col}: {self.look(cell)}", row, col, symbol)


def names_a_cell(play):
    """Whether the line under the screen has a row and a column, in any language."""
    return re.search(r"\d\D+\d", play.said)


def one_to_go(game):
    return game.play(SMALL, opened=cells(".xx .xx"))


def test_happy_ending_changes_the_phase(game):
    """Set `self.phase` to "won", in small letters."""
    play = one_to_go(game).tap((1, 0))
    phase = play.state.phase
    play.require(phase == "won", f'The phase is "{phase}", not "won".')


def test_happy_ending_plays_the_tune(game):
    """Call `play_tune` once, and give it WINNING_TUNE."""
    play = one_to_go(game).tap((1, 0))
    heard = [pitch for _, pitch in play.notes[1:]]
    play.require(heard == game.WINNING_TUNE, f"After the beep, it played {heard}.")


def test_happy_ending_is_put_into_words(game):
    """Tell the player with `screen.say`, in any words that you like."""
    play = one_to_go(game).tap((1, 0))
    is_told = play.said.strip() and play.said != described(1, 0, "1")
    play.require(is_told, "The line under the screen says nothing about the win.")


def message(game, play):
    return play.text.split("\n")[game.MESSAGE_ROW].strip()


def test_good_news_shows_after_a_win(game):
    """When the phase is "won", print your message in MESSAGE_ROW."""
    play = one_to_go(game).tap((1, 0))
    play.require(message(game, play), "The game is won, but there is no message.")


def test_good_news_fits_in_the_middle(game):
    """Give `print_centred` a message of 32 characters or fewer."""
    play = one_to_go(game).tap((1, 0))
    play.require(
        game.MESSAGE_ROW not in play.frame.cut_rows,
        "Part of the message is off the edge of the screen.",
    )
    line = play.frame.lines()[game.MESSAGE_ROW].ljust(32)
    left, right = 32 - len(line.lstrip()), 32 - len(line.rstrip())
    play.require(abs(left - right) <= 2, "The message is not in the middle of its row.")


def test_good_news_waits_for_the_end(game):
    """While the phase is "playing", there is no message."""
    play = one_to_go(game)
    play.require(not message(game, play), "There is a message in the middle of a game.")


def test_good_news_is_not_for_a_loss(game):
    """A lost game keeps its own message, which is not the one for a win."""
    won = message(game, one_to_go(game).tap((1, 0)))
    play = one_to_go(game).tap((0, 0))
    play.require(message(game, play), "The game is lost, but there is no message.")
    play.require(won not in message(game, play), "A loss shows the message for a win.")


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


def test_crown_the_winner_keeps_the_words_and_the_blip(game):
    """Keep the lines that describe the cell and play the beep."""
    play = game.play(SMALL, cursor=(0, 1)).press("space")
    play.require(play.said == described(0, 1, "1"), "The cell was not described.")
    play.require(len(play.notes) == 1, "A safe dig should play one beep.")


def test_crown_the_winner_has_the_last_word(game):
    """Describe the cell and play the beep first. The end of the game comes last."""
    for cell, tune in [((1, 0), game.WINNING_TUNE), ((0, 0), game.LOSING_TUNE)]:
        play = one_to_go(game).tap(cell)
        heard = [pitch for _, pitch in play.notes]
        play.require(heard[1:] == tune, "It should play one beep, and then the tune.")
        play.require(
            not names_a_cell(play), "The words about the ending were replaced."
        )


def require_one_left(play):
    opened, cursor = play.state.opened, play.state.cursor
    play.require((0, 0) not in opened, "The mine has been opened.")
    left = cells(".xx xxx") - opened
    play.require(len(left) == 1, f"{len(left)} safe cells are covered, and not 1.")
    play.require(cursor in left, f"The cursor is at {cursor}, not at {min(left)}.")


def test_short_cut_leaves_one_safe_cell(game):
    """Open every safe cell but one, and move the cursor to that one."""
    require_one_left(game.play(SMALL).press("c"))


def test_short_cut_works_in_the_middle_of_a_game(game):
    """Any safe cell may be open already. The one that you leave must be covered."""
    for picture in ("... ..x", ".x. ...", ".x. .xx", ".xx x.x"):
        play = game.play(SMALL, opened=cells(picture)).press("c")
        require_one_left(play)
        play.require(cells(picture) <= play.state.opened, "A cover has gone back on.")


def test_short_cut_is_owned_up_to(game):
    """Set `self.helped` to True."""
    play = game.play(SMALL).press("c")
    play.require(play.state.helped, "The game does not know that you were helped.")


# Twelve safe cells, and enough mines to lose on with lives to spare.
STRIP = field("...... ****** ......")
SAFE = sorted(cells("xxxxxx ...... xxxxxx"))


def dug(game, count):
    return game.play(STRIP, opened=set(SAFE[:count]))


def lost(game, left):
    play = dug(game, 12 - left)
    for col in range(6):
        if play.state.phase == "playing":
            play.tap((1, col))
    return play.require(play.state.phase == "lost", "No mine would end the game.")


def require_height(play, count):
    height = sum(line[1:2] == "=" for line in play.text.split("\n"))
    wanted = count * 8 // 12
    play.require(
        height == wanted,
        f"With {count} of 12 safe cells open, the bar in column 1 is {height} high. "
        f"It should be {wanted}.",
    )


def test_progress_bar_grows_with_the_open_cells(game):
    """The bar's height is the open safe cells, times 8, divided by all safe cells."""
    for count in (6, 0, 3, 11, 1, 4):
        require_height(dug(game, count), count)
    require_height(dug(game, 11).tap(SAFE[11]), 12)


def test_so_close_is_only_for_a_late_loss(game):
    """In `draw_message`, choose the words by whether `safe_left` is 5 or less."""
    usual = message(game, lost(game, 6))
    for left in (1, 5):
        play = lost(game, left)
        is_kinder = message(game, play) not in ("", usual)
        play.require(is_kinder, f"Losing with {left} left is no kinder than with 6.")


def test_so_close_is_not_for_a_win(game):
    """A win has no safe cells left either, so ask about the phase as well."""
    kinder = message(game, lost(game, 1))
    play = dug(game, 11).tap(SAFE[11])
    play.require(message(game, play) != kinder, "The winner was told that they lost.")


def test_buried_treasure_shows_only_after_a_win(game):
    play = one_to_go(game)
    assert play.symbol((0, 0)) == "#"
    assert play.tap((1, 0)).symbol((0, 0)) == "$"
