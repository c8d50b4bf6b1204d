import re

from minefield.course.checks import cells, field

GRID = field("*... .... ...*")
OPENED = cells(".... xxx. xxx.")
STATUS_ROW = 1
MESSAGE_ROW = 11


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
    """From "playing", return "paused", in small letters."""
    game.toggle_pause("playing").returns("paused")


def test_toggle_pause_carries_on_from_a_pause(game):
    """From "paused", return "playing", in small letters."""
    game.toggle_pause("paused").returns("playing")


def test_toggle_pause_leaves_a_finished_game_alone(game):
    """A game that is over stays over: return the phase that you were given."""
    game.toggle_pause("lost").returns("lost")
    game.toggle_pause("won").returns("won")


def test_toggle_pause_leaves_any_other_phase_alone(game):
    """The game will gain more phases: return any that you do not know, unchanged."""
    game.toggle_pause("title").returns("title")


def row_of(play, row):
    return play.text.split("\n")[row]


def test_clock_on_show_has_minutes_and_seconds(game):
    """Print the `clock_text` of `self.seconds` on STATUS_ROW, from column 24."""
    for seconds, time in [(75, "1:15"), (0, "0:00"), (754, "12:34")]:
        play = game.play(GRID, opened=OPENED, seconds=seconds)
        seen = row_of(play, STATUS_ROW)[24:].rstrip()
        play.require(seen.startswith(time), f"Column 24 has {seen!r}, not {time!r}.")


def test_clock_on_show_keeps_the_counters(game):
    """Keep the lines that show the safe cells and the mines that are left."""
    play = game.play(GRID, opened=OPENED, flags={(0, 0)})
    for _ in range(2):  # Drawing must leave the game fit to be drawn again.
        counters = re.findall(r"\d+", row_of(play.press("down"), STATUS_ROW)[:24])
        play.require(counters == ["4", "1"], "It should show 4 safe cells and 1 mine.")
    play = game.play(GRID, opened=OPENED, flags={(0, 0), (0, 1)}, seconds=5)
    counters = re.findall(r"-?\d+", row_of(play, STATUS_ROW)[:24])
    play.require(counters == ["4", "0"], "It should show 4 safe cells and 0 mines.")


def is_in(play, phase):
    seen = play.state.phase
    return play.require(seen == phase, f"The phase is {seen!r}, not {phase!r}.")


def test_time_out_key_pauses(game):
    """When the key is "t", store what `toggle_pause` returns in `self.phase`."""
    is_in(game.play(GRID, opened=OPENED).press("t"), "paused")


def test_time_out_key_carries_on(game):
    """T must work during a pause too, when the playing keys do not."""
    is_in(game.play(GRID, opened=OPENED, phase="paused").press("t"), "playing")


def test_time_out_key_leaves_a_finished_game_alone(game):
    """A game that is over stays over, as `toggle_pause` knows."""
    for phase in ["won", "lost"]:
        is_in(game.play(GRID, opened=OPENED, phase=phase).press("t"), phase)


def test_time_out_key_says_the_time_and_the_change(game):
    """Say the `clock_text`, with different words for stopping and for going on."""
    play = game.play(GRID, opened=OPENED, seconds=75)
    heard = []
    for _ in range(2):
        heard.append(play.press("t").said)
        play.require("1:15" in play.said, f"It said {play.said!r}, with no 1:15 in it.")
    play.require(heard[0] != heard[1], f"It said {play.said!r} both times.")


def test_time_out_key_keeps_the_old_keys(game):
    """N works in any phase, and the playing keys work only during play."""
    play = is_in(game.play(GRID, opened=OPENED).press("down"), "playing")
    play.require(play.state.cursor == (1, 0), "The cursor did not move down one row.")
    for phase in ["paused", "won", "lost"]:
        play = game.play(GRID, opened=OPENED, phase=phase).press("down")
        play.require(play.state.cursor == (0, 0), f"It moved in the phase {phase!r}.")
        is_in(play.press("n"), "playing")
        play.require(not play.state.opened, "N did not start a new game.")
    play = game.play(GRID, opened=OPENED).press("n")
    play.require(not play.state.opened, "N did not start a new game.")


def test_time_out_key_is_the_only_key_that_pauses(game):
    """Pause, and say the time, only when the key is "t"."""
    for key in ("up", "down", "n", "z"):
        play = is_in(game.play(GRID, opened=OPENED, seconds=75).press(key), "playing")
        play.require(
            not re.search(r"\d:\d\d", play.said), "That key said the time too."
        )


def message(game, phase):
    play = game.play(GRID, opened=OPENED, phase=phase)
    return play, row_of(play, MESSAGE_ROW).strip()


def test_time_out_sign_shows_in_a_pause(game):
    """When the phase is "paused", print a message on MESSAGE_ROW that names T."""
    play, seen = message(game, "paused")
    play.require(seen, "The message row is empty.")
    play.require(re.search(r"\b[Tt]\b", seen), f"{seen!r} does not name the T key.")


def test_time_out_sign_fits(game):
    """Give `print_centred` a message of 32 characters or fewer."""
    play, _ = message(game, "paused")
    play.require(
        game.MESSAGE_ROW not in play.frame.cut_rows,
        "Part of the message is off the edge of the screen.",
    )


def test_time_out_sign_goes_when_play_goes_on(game):
    """During play, the message row is empty."""
    play, seen = message(game, "playing")
    play.require(not seen, f"The game is not paused, but it shows {seen!r}.")


def test_time_out_sign_leaves_the_endings_alone(game):
    """A win and a loss must each keep a message of their own."""
    shown = [message(game, "paused")[1]]
    for phase in ["lost", "won"]:
        play, seen = message(game, phase)
        play.require(seen, f"The phase {phase!r} has no message.")
        play.require(
            not any(other in seen for other in shown),
            f"The phase {phase!r} shows {seen!r}.",
        )
        shown.append(seen)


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
    """A pause keeps the count as it is, and play continues from there."""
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
    shows(game.play(GRID, opened=OPENED, flags={(0, 1)}), {(0, 1): "F", (2, 3): "#"})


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
    """Only a pause hides the field: a game that is over can still be seen."""
    shows(in_play(game).tap((2, 3)), {(2, 3): "*", (1, 1): "1"})
    shows(game.play(GRID, opened=OPENED).tap((2, 3)), {(0, 0): "*"})
    shows(in_play(game).tap((0, 2)), {(1, 1): "1"})
    shows(in_play(game).tap((2, 3)), {(0, 0): "F"})
    shows(in_play(game).tap((0, 2)), {(2, 3): "#"})


def beeps_in(play, seconds):
    before = len(play.notes)
    return len(play.wait(seconds).notes) > before


def test_ten_second_pips_come_on_every_tenth(game):
    """Beep when the count of seconds divides by 10, and at no other time."""
    play = game.play(GRID, opened=OPENED)
    for tenth in [10, 20, 30]:
        play.require(not beeps_in(play, 9), f"It beeped early, before {tenth} seconds.")
        play.require(beeps_in(play, 1), f"There was no beep at {tenth} seconds.")


def test_ten_second_pips_sound_only_in_play(game):
    """Beep only on a tick that is counted, even if the clock has stopped at 0:10."""
    play = game.play(GRID, opened=OPENED).wait(10).press("t")
    play.require(not beeps_in(play, 11), "It beeped during the pause.")
    play = game.play(GRID)
    play.require(not beeps_in(play, 11), "It beeped before the first dig.")


def test_against_the_clock_shows_the_time_left(game):
    """Show the `clock_text` of the seconds that are left, out of 120."""
    play = game.play(GRID, opened=OPENED)
    play.require("2:00" in play.text, "The screen does not show 2:00.")
    play = game.play(GRID, opened=OPENED).wait(5)
    play.require("1:55" in play.text, "The screen does not show 1:55.")


def test_against_the_clock_loses_at_zero(game):
    """The game is lost on the tick that uses up the last second, and stops there."""
    play = is_in(game.play(GRID, opened=OPENED).wait(119), "playing")
    is_in(play.wait(1), "lost").wait(2)
    play.require("0:00" in play.text, "The screen does not show 0:00.")


def test_against_the_clock_loses_only_once(game):
    """Call `self.lose()` once, and only on a tick that is counted."""
    play = game.play(GRID, opened=OPENED).wait(120)
    play.require(not beeps_in(play, 2), "The game was over, but it made more sounds.")


def test_time_to_beat_takes_its_mark_away(game):
    play = game.play(GRID, opened=OPENED)
    assert ":)" in play.wait(44).text
    assert ":)" not in play.wait(1).text
