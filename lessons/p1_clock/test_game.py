from minefield.course.checks import cells, field, words

GRID = field("*... .... ...*")
MINES = cells("x... .... ...x")
SAFE = cells(".xxx xxxx xxx.")
# Two mines buy sixteen seconds.
LIMIT = 16


def test_job_done_when_mines_are_flagged_and_the_rest_is_open(game):
    """With a flag on every mine and every other cell open, return True."""
    game.job_done(field("*."), {(0, 1)}, {(0, 0)}).returns(True)
    game.job_done(GRID, SAFE, MINES).returns(True)


def test_job_done_needs_every_flag(game):
    """Opening every safe cell is not enough: each mine needs a flag too."""
    game.job_done(field("*."), {(0, 1)}, set()).returns(False)
    for mine in sorted(MINES):
        game.job_done(GRID, SAFE, {mine}).returns(False)


def test_job_done_needs_every_safe_cell_open(game):
    """Flagging every mine is not enough: each other cell must be open too."""
    game.job_done(field("*."), set(), {(0, 0)}).returns(False)
    game.job_done(GRID, SAFE - {(2, 2)}, MINES).returns(False)


def test_job_done_is_not_fooled_by_a_field_with_no_bare_covers(game):
    """A flag on a safe cell, or an open mine, is never part of a win."""
    game.job_done(field("*."), {(0, 0)}, {(0, 1)}).returns(False)
    game.job_done(GRID, SAFE - {(1, 1)}, MINES | {(1, 1)}).returns(False)
    game.job_done(GRID, SAFE | {(0, 0)}, {(2, 3)}).returns(False)


def test_swept_cells_are_covered_and_have_no_flag(game):
    """Return a set of the cells that are in neither `opened` nor `flags`."""
    game.swept_cells(field("*.."), {(0, 2)}, {(0, 0)}).returns({(0, 1)})
    swept = game.swept_cells(GRID, cells("..xx ..xx ...."), MINES)
    swept.returns(cells(".x.. xx.. xxx."))


def test_swept_cells_include_bare_mines(game):
    """A mine with no flag is swept, and a safe cell with a flag is not."""
    game.swept_cells(field("*.."), {(0, 2)}, {(0, 1)}).returns({(0, 0)})
    game.swept_cells(field("*."), set(), set()).returns(cells("xx"))
    game.swept_cells(field("*."), {(0, 1)}, set()).returns({(0, 0)})


def test_swept_cells_may_be_none(game):
    """When every cell is open or flagged, return an empty set."""
    game.swept_cells(GRID, SAFE, MINES).returns(set())


def is_in(play, phase):
    found = play.state.phase
    return play.require(found == phase, f"The phase is {found!r}, not {phase!r}.")


def has_flags(play, flags):
    found = sorted(play.state.flags)
    play.require(
        found == sorted(flags), f"The flags are {found}, but should be {sorted(flags)}."
    )


def has_said(play, phrase):
    return phrase.lower().rstrip(".") in play.said.lower()


def test_flags_run_out_only_after_one_for_each_mine(game):
    """While there are fewer flags than mines, F plants a flag as it always did."""
    play = game.play(GRID, opened={(1, 1)}).tap((0, 1), "right").tap((0, 2), "right")
    has_flags(play, {(0, 1), (0, 2)})
    play.require(len(play.notes) == 2, "Each flag should make one beep.")
    play.require(play.said.endswith("F"), f"After the flag it said {play.said!r}.")


def test_flags_run_out_and_one_more_is_refused(game):
    """With as many flags as mines, plant no more, and say `No flags left`."""
    play = game.play(GRID, opened={(1, 1)}, flags=MINES).tap((0, 1), "right")
    has_flags(play, MINES)
    play.require(has_said(play, words("No flags left")), f"It said {play.said!r}.")


def test_flags_run_out_but_can_still_be_pulled_up(game):
    """A player with no flags left must still be able to take one back."""
    play = game.play(GRID, opened={(1, 1)}, flags=MINES).tap((0, 0), "right")
    has_flags(play, {(2, 3)})
    play.require(
        play.said.endswith("#"), f"After the flag went, it said {play.said!r}."
    )


def test_flags_run_out_is_not_said_of_an_open_cell(game):
    """An open cell takes no flag, so do not say that there are none left."""
    for flags in [MINES, set()]:
        play = game.play(GRID, opened={(1, 1)}, flags=flags).tap((1, 1), "right")
        has_flags(play, flags)
        play.require(
            not has_said(play, words("No flags left")), f"It said {play.said!r}."
        )


def test_flags_run_out_and_the_last_can_win(game):
    """After a flag is planted, `self.settle()` finds out whether it won the game."""
    play = game.play(GRID, opened=SAFE)
    is_in(play.tap((0, 0), "right"), "playing")
    is_in(play.tap((2, 3), "right"), "won")
    place = words("Row {row}, column {col}: {self.look(cell)}", 2, 3, "")
    play.require(place not in play.said, "The words about the win were replaced.")


def has_counted(play, seconds):
    found = play.state.seconds
    play.require(found == seconds, f"self.seconds is {found}, not {seconds}.")


def test_final_countdown_counts_each_second(game):
    """Each tick adds 1 to `self.seconds`, and `time_left` does the subtracting."""
    has_counted(game.play(GRID, opened={(1, 1)}).wait(3), 3)


def test_final_countdown_waits_for_play(game):
    """No time passes before the first dig, in a pause, or after a win."""
    has_counted(game.play(GRID).wait(2), 0)
    for phase in ["paused", "won"]:
        play = game.play(GRID, opened={(1, 1)}, phase=phase, seconds=LIMIT - 1)
        has_counted(is_in(play.wait(2), phase), LIMIT - 1)
        play.require(not play.notes, "It beeped while the clock was stopped.")


def test_final_countdown_ends_the_game_at_zero(game):
    """Call `self.run_out()` on the tick that leaves no time."""
    play = game.play(GRID, opened={(1, 1)}, seconds=LIMIT - 2)
    is_in(play.wait(1), "playing")
    is_in(play.wait(1), "lost")
    play.require(
        words("Out of time") in play.text, "The screen does not say Out of time."
    )


def test_final_countdown_runs_out_once(game):
    """Once the game is lost, later ticks must do nothing at all."""
    play = game.play(GRID, opened={(1, 1)}, seconds=LIMIT - 1).wait(1)
    heard = len(play.notes)
    has_counted(play.wait(2), LIMIT)
    play.require(len(play.notes) == heard, "The sounds went on after the game ended.")


def test_final_countdown_beeps_in_the_last_ten_seconds(game):
    """Beep once on each tick that leaves from 1 to `HURRY` seconds, and not before."""
    for left, beeps in [(11, 0), (10, 1), (9, 1), (1, 1)]:
        play = game.play(GRID, opened={(1, 1)}, seconds=LIMIT - left - 1).wait(1)
        play.require(
            len(play.notes) == beeps,
            f"With {left} s left, the beeps were {len(play.notes)}, not {beeps}.",
        )


def test_final_countdown_adds_only_one_second(game):
    """Add to `self.seconds` once on each tick, even in the last ten seconds."""
    has_counted(game.play(GRID, opened={(1, 1)}, seconds=LIMIT - 5).wait(2), LIMIT - 3)


def sweeps(game, flags):
    play = game.play(GRID, opened={(1, 1)}, flags=flags).press("enter")
    return play.require(
        play.state.opened == (SAFE | MINES) - flags,
        "Every cell with no flag should now be open, and no other.",
    )


def test_big_sweep_wins_when_every_flag_is_right(game):
    """Add the swept cells to `self.opened`, and then let `settle` end the game."""
    is_in(sweeps(game, MINES), "won")


def test_big_sweep_loses_with_a_flag_wrong_or_missing(game):
    """A sweep opens any mine that has no flag, and that loses."""
    for flags in [{(0, 0), (0, 1)}, {(0, 0)}, set()]:
        is_in(sweeps(game, flags), "lost")


def test_big_sweep_waits_for_the_first_dig(game):
    """While `self.opened` is empty, open nothing, and say `Dig somewhere first.`"""
    play = is_in(game.play(GRID).press("enter"), "playing")
    play.require(not play.state.opened, "Some cells were opened.")
    play.require(
        has_said(play, words("Dig somewhere first.")), f"It said {play.said!r}."
    )


def test_big_sweep_ends_the_game_once(game):
    """Call `self.settle()` once, and say `Dig somewhere first.` only before a dig."""
    play = sweeps(game, MINES)
    play.require(
        not has_said(play, words("Dig somewhere first.")), f"It said {play.said!r}."
    )
    play.require(
        len(play.notes) <= len(game.WINNING_TUNE) + 1, "The tune played twice."
    )


def test_backwards_clock_shows_the_time_that_is_left(game):
    """Return the limit minus `self.seconds`, and leave `self.seconds` as it is."""
    for grid, text in [(GRID, "0:13"), (field("*.* ... *.*"), "0:29")]:
        play = game.play(grid, opened={(1, 1)}).wait(3)
        play.require(text in play.text, f"The clock should show {text}.")
        has_counted(play, 3)


def test_safety_catch_holds_until_every_flag_is_down(game):
    play = game.play(GRID, opened={(1, 1)}, flags={(0, 0)}).press("enter")
    assert play.state.opened == {(1, 1)}
    assert "plant: 1" in play.said
    is_in(play.tap((2, 3), "right").press("enter"), "won")


def test_hints_cost_time_and_can_use_the_last_of_it(game):
    play = game.play(GRID, opened={(0, 3)}, seconds=LIMIT - 8)
    assert "0:03" in play.press("h").text
    assert "0:00" in is_in(play.press("h"), "lost").text
