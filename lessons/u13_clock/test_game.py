from minefield.course.checks import cells, field

GRID = field("*... .... ...*")
OPENED = cells(".... xxx. xxx.")


def test_clock_text_splits_minutes_from_seconds(game):
    """Return the whole minutes, a colon and the seconds left over, with no spaces."""
    game.clock_text(75).returns("1:15")
    game.clock_text(210).returns("3:30")


def test_clock_text_shows_zero_minutes(game):
    """In the first minute, the minutes are written as 0."""
    game.clock_text(42).returns("0:42")
    game.clock_text(59).returns("0:59")


def test_clock_text_gives_the_seconds_two_digits(game):
    """Seconds from 0 to 9 need a zero in front, and those from 10 up do not."""
    game.clock_text(125).returns("2:05")
    game.clock_text(9).returns("0:09")
    game.clock_text(10).returns("0:10")
    game.clock_text(0).returns("0:00")


def test_clock_text_turns_over_on_the_minute(game):
    """Sixty seconds are one minute, with none left over."""
    game.clock_text(60).returns("1:00")
    game.clock_text(120).returns("2:00")


def test_clock_text_has_no_hours(game):
    """The minutes keep growing, past 9 and past 59."""
    game.clock_text(754).returns("12:34")
    game.clock_text(3600).returns("60:00")
    game.clock_text(6001).returns("100:01")


def test_toggle_pause_pauses_a_game_in_play(game):
    """From "playing", return "paused", spelt exactly so."""
    game.toggle_pause("playing").returns("paused")


def test_toggle_pause_carries_on_from_a_pause(game):
    """From "paused", return "playing", spelt exactly so."""
    game.toggle_pause("paused").returns("playing")


def test_toggle_pause_leaves_a_finished_game_alone(game):
    """A game that is over stays over: return the phase that you were given."""
    game.toggle_pause("lost").returns("lost")
    game.toggle_pause("won").returns("won")


def test_toggle_pause_leaves_any_other_phase_alone(game):
    """The game will gain more phases: return any that you do not know, unchanged."""
    game.toggle_pause("title").returns("title")


def reads(play, seconds):
    count = play.state.seconds
    play.require(count == seconds, f"self.seconds is {count}, and should be {seconds}.")


def test_count_the_ticks_adds_one_each_second(game):
    """While the game is being played, each tick adds one to self.seconds."""
    reads(game.play(GRID, opened=OPENED).wait(3), 3)
    reads(game.play(GRID, opened={(1, 1)}).wait(2), 2)


def test_count_the_ticks_waits_for_the_first_dig(game):
    """The clock starts when the first cell is opened, and no sooner."""
    play = game.play(GRID).wait(2)
    reads(play, 0)
    reads(play.tap((0, 1), "right").wait(1), 0)


def test_count_the_ticks_stops_in_a_pause(game):
    """A pause keeps the count as it is, and play carries on from there."""
    play = game.play(GRID, opened=OPENED).wait(2).press("t").wait(3)
    reads(play, 2)
    reads(play.press("t").wait(1), 3)


def test_count_the_ticks_stops_at_the_end(game):
    """A game that is won or lost keeps its final time."""
    reads(game.play(GRID, opened=OPENED).wait(2).tap((0, 0)).wait(3), 2)
    reads(game.play(GRID, opened=OPENED).wait(2).tap((0, 2)).wait(3), 2)


def in_play(game):
    return game.play(GRID, opened=OPENED, flags={(0, 0)})


def shows(play, symbols):
    for cell, symbol in symbols.items():
        seen = play.symbol(cell)
        play.require(seen == symbol, f"{cell} shows {seen}, and should show {symbol}.")


USUAL = {(1, 1): "1", (2, 0): ".", (0, 0): "F", (0, 1): "#"}


def test_hide_while_paused_changes_nothing_in_play(game):
    """Until the phase is "paused", every cell looks as it did before."""
    shows(in_play(game), USUAL)


def test_hide_while_paused_covers_the_numbers(game):
    """When self.phase is "paused", return "#" for every cell."""
    shows(in_play(game).press("t"), {(1, 1): "#", (2, 0): "#", (0, 1): "#"})


def test_hide_while_paused_covers_the_flags(game):
    """In a pause, a flagged cell looks like all the others."""
    shows(in_play(game).press("t"), {(0, 0): "#"})


def test_hide_while_paused_gives_the_field_back(game):
    """Change only what look returns, and leave the sets of cells alone."""
    shows(in_play(game).press("t", "t"), USUAL)


def test_hide_while_paused_shows_a_finished_game(game):
    """Only a pause hides the field: a game that is over stays on show."""
    shows(in_play(game).tap((2, 3)), {(2, 3): "*", (1, 1): "1"})
    shows(game.play(GRID, opened=OPENED).tap((2, 3)), {(0, 0): "*"})
    shows(in_play(game).tap((0, 2)), {(1, 1): "1"})


def test_ten_second_pips_sound_only_in_play(game):
    play = game.play(GRID, opened=OPENED)
    assert len(play.wait(9).notes) == 0
    assert len(play.wait(1).notes) == 1
    assert len(play.press("t").wait(3).notes) == 1
    assert len(play.press("t").wait(10).notes) == 2


def test_against_the_clock_loses_at_zero(game):
    play = game.play(GRID, opened=OPENED)
    assert "2:00" in play.text
    assert play.wait(119).state.phase == "playing"
    assert play.wait(3).state.phase == "lost"
    assert "0:00" in play.text
    assert play.said.startswith("Out of time!")
