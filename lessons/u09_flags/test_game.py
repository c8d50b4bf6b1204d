import re

from minefield.course.checks import cells, field, words

SMALL = field("*.. ..*")


def test_toggle_flag_plants_a_flag_on_a_covered_cell(game):
    """A covered cell with no flag gets one: add it to flags."""
    game.toggle_flag(set(), {(0, 1)}, (1, 2)).changes("flags", {(1, 2)})


def test_toggle_flag_takes_a_flag_away(game):
    """A cell that has a flag loses it: remove it from flags."""
    game.toggle_flag({(1, 2)}, {(0, 1)}, (1, 2)).changes("flags", set())


def test_toggle_flag_leaves_an_open_cell_alone(game):
    """For a cell that is in opened, nothing should change."""
    game.toggle_flag({(1, 2)}, {(0, 1)}, (0, 1)).changes("flags", {(1, 2)})


def test_toggle_flag_keeps_the_other_flags(game):
    """Only this one cell's flag may change, whatever other flags there are."""
    game.toggle_flag({(0, 0)}, set(), (3, 1)).changes("flags", {(0, 0), (3, 1)})
    game.toggle_flag({(0, 0), (3, 1)}, set(), (0, 0)).changes("flags", {(3, 1)})
    game.toggle_flag({(0, 0), (3, 1)}, set(), (3, 1)).changes("flags", {(0, 0)})


def test_mines_left_drops_by_one_for_each_flag(game):
    """Take the number of flags away from the number of mines."""
    game.mines_left(10, cells("x.x .x.")).returns(7)
    game.mines_left(5, set()).returns(5)
    game.mines_left(2, cells("xx")).returns(0)


def test_mines_left_can_go_below_zero(game):
    """With more flags than mines, the answer is below zero."""
    game.mines_left(1, cells("x.x .x.")).returns(-2)


def test_wrong_flags_are_the_ones_on_safe_cells(game):
    """Return a set of every cell that has a flag but no mine."""
    game.wrong_flags(SMALL, cells("x.x x..")).returns(cells("..x x.."))
    game.wrong_flags(field(".. .. .. *."), cells("x. .. .. x.")).returns({(0, 0)})


def test_wrong_flags_may_be_none_at_all(game):
    """When no flag is wrong, return an empty set, which is written set()."""
    game.wrong_flags(SMALL, cells("x.. ..x")).returns(set())
    game.wrong_flags(SMALL, set()).returns(set())


def require_flags(play, expected):
    flags = play.state.flags
    seen, wanted = (", ".join(map(str, sorted(c))) for c in (flags, expected))
    if not expected:
        play.require(not seen, f"Flags: {seen}. There should be none.")
    else:
        play.require(seen, f"There are no flags. There should be: {wanted}.")
    play.require(flags == expected, f"Flags: {seen}. There should be: {wanted}.")


def test_plant_a_flag_and_pull_it_up(game):
    """`toggle_flag` needs the flags, the open cells and the cell, in that order."""
    play = game.play(SMALL, cursor=(1, 1)).press("f")
    require_flags(play, {(1, 1)})
    require_flags(play.press("f"), set())
    require_flags(game.play(SMALL, cursor=(1, 1), opened={(1, 1)}).press("f"), set())


def test_plant_a_flag_with_a_low_beep(game):
    """Play one beep, at any pitch below 12."""
    play = game.play(SMALL).press("f")
    pitches = [note.pitch for note in play.notes]
    play.require(len(pitches) == 1 and pitches[0] < 12, f"Pitches heard: {pitches}.")


def test_plant_a_flag_and_say_so(game):
    """The game's `describe` method says what a cell shows."""
    play = game.play(SMALL)
    for symbol in "F#":
        said = play.press("f").said
        wanted = words("Row {row}, column {col}: {self.look(cell)}", 0, 0, symbol)
        play.require(said == wanted, f'It said "{said}". It should say "{wanted}".')


def test_f_for_flag_under_the_cursor(game):
    """When the key is "f", call the `flag` method for the cursor's cell."""
    play = game.play(SMALL, cursor=(1, 1)).press("f")
    require_flags(play, {(1, 1)})
    play.require(play.notes, "The flag went in without its beep.")
    play.require(not play.state.opened, "The F key dug a cell.")


def test_f_for_flag_and_no_other_key(game):
    """Only the key "f" plants a flag."""
    for key in ("x", "right", "space"):
        require_flags(game.play(SMALL, cursor=(0, 1)).press(key), set())


def test_f_for_flag_leaves_the_old_keys_working(game):
    """Keep the lines that move, dig and cheat."""
    for key, (down, across) in game.STEPS.items():
        play = game.play(field("*.. ... ..."), cursor=(1, 1)).press(key)
        cursor = (1 + down, 1 + across)
        play.require(play.state.cursor == cursor, f"The cursor is not at {cursor}.")
    play = game.play(SMALL, cursor=(0, 1)).press("up", "space")
    play.require(play.state.opened == {(0, 1)}, "Cell (0, 1) alone should be open.")
    play.press("c").require(play.state.helped, "The C key did not cheat.")


def test_f_for_flag_keeps_each_key_to_its_own_job(game):
    """Each `if` is for one key, and holds only the lines for that key."""
    grid = field("*... .... ...*")
    for key, opened, beeps in [
        ("right", 0, 0),
        ("e", 0, 0),
        ("x", 0, 0),
        ("space", 1, 1),
        ("c", 9, 0),
    ]:
        play = game.play(grid, cursor=(0, 1)).press(key)
        require_flags(play, set())
        found = len(play.state.opened)
        play.require(found == opened, f"{found} cells are open, and not {opened}.")
        play.require(
            len(play.notes) == beeps, "That key has the wrong number of beeps."
        )
    play = game.play(grid, cursor=(0, 1), flags={(0, 1)}).press("f")
    play.require(not play.state.opened, "The F key dug a cell.")
    for key, cell in [("down", (1, 2)), ("left", (0, 1)), ("up", (0, 2))]:
        play = game.play(grid, cursor=(0, 2)).press(key)
        play.require(play.state.cursor == cell, f"The cursor is not at {cell}.")


def require_symbols(play, expected):
    for cell, symbol in expected.items():
        seen = play.symbol(cell)
        play.require(seen == symbol, f'Cell {cell} shows "{seen}", not "{symbol}".')


def test_fly_the_flag_on_each_flagged_cell(game):
    """A cell that is in `self.flags` shows a capital "F", whatever is under it."""
    play = game.play(SMALL).press("f", "right", "f")
    require_symbols(play, {(0, 0): "F", (0, 1): "F"})


def test_fly_the_flag_nowhere_else(game):
    """A cell with no flag looks as it did before."""
    play = game.play(SMALL, opened={(0, 1)}).press("f")
    require_symbols(play, {(1, 0): "#", (1, 2): "#", (0, 1): "2"})


def test_fly_the_flag_after_a_loss(game):
    """After a loss, a flagged mine shows its flag, and the other mines show stars."""
    play = game.play(field("*.* ..*")).press("f").tap((1, 2))
    require_symbols(play, {(0, 0): "F", (0, 2): "*", (1, 0): "#"})


def require_status(play, safe, mines):
    line = play.text.split("\n")[1].rstrip()
    left = words("Safe {safe_left(self.grid, self.opened)}", safe)
    right = words("Mines {mines_left(self.mines, self.flags)}", mines)
    play.require(
        line == f"  {left}".ljust(12) + right,
        f"Row 1 should have `{left}` at column 2 and `{right}` at 12.",
    )


def test_mine_counter_starts_at_the_number_of_mines(game):
    """Print `Mines`, a space and the number, in row STATUS_ROW from column 12."""
    require_status(game.play(SMALL), 4, 2)


def test_mine_counter_follows_the_flags(game):
    """Work out both numbers again, from the game as it is now."""
    play = game.play(SMALL).press("f")
    require_status(play, 4, 1)
    require_status(play.tap((0, 1)).press("down", "f", "left", "f"), 3, -1)


def test_flags_stop_the_spade_on_a_flagged_cell(game):
    """Return False for any cell that is in self.flags."""
    for cell in [(0, 0), (0, 1)]:
        play = game.play(SMALL).tap(cell, "right").press("space")
        play.require(not play.state.opened, "The cell had a flag, but it was dug.")


def test_flags_stop_the_spade_nowhere_else(game):
    """A covered cell with no flag of its own can be dug, so return True for it."""
    play = game.play(SMALL).press("f").tap((0, 1))
    play.require((0, 1) in play.state.opened, "That cell has no flag, and should open.")
    play.tap((1, 0), "right").press("f", "space")
    play.require((1, 0) in play.state.opened, "The flag had gone, so it should open.")


def test_flags_stop_the_spade_and_so_do_open_cells(game):
    """A cell that is already open must still be refused."""
    play = game.play(SMALL).tap((0, 1)).press("space")
    play.require(len(play.notes) == 1, "The same cell was dug twice, with two beeps.")


def test_right_click_flags_the_cell_and_unflags_it(game):
    """When button is "right", call self.on_key("f")."""
    play = game.play(SMALL).tap((1, 1), "right")
    play.require(play.state.flags == {(1, 1)}, "That cell should have a flag.")
    play.tap((1, 1), "right")
    play.require(not play.state.flags, "The second click should take the flag away.")
    play.require(not play.state.opened, "A right-click should not dig.")


def test_right_click_flags_while_a_left_click_digs(game):
    """A left click must still dig, and must leave the flags alone."""
    play = game.play(SMALL).tap((0, 1))
    play.require(play.state.opened == {(0, 1)}, "That cell should be open.")
    play.press("down", "f").tap((1, 1))
    play.require(play.state.flags == {(1, 1)}, "A left click took the flag away.")


def test_right_click_flags_nothing_after_the_end(game):
    """Once the game is lost or won, a right-click must not change the flags."""
    lost = game.play(SMALL).tap((0, 0)).tap((1, 1), "right")
    lost.require(not lost.state.flags, "The game was lost, but a flag went in.")
    won = game.play(SMALL).press("c", "space").tap((0, 0), "right")
    won.require(not won.state.flags, "The game was won, but a flag went in.")


def names_a_cell(play):
    """Whether the line under the screen has a row and a column, in any language."""
    return re.search(r"\d\D+\d", play.said)


def test_right_click_flags_and_the_ending_is_still_heard(game):
    """Move the cursor before the dig, so that the words about the ending come last."""
    play = game.play(SMALL).tap((0, 0))
    play.require(not names_a_cell(play), "The words about the ending were replaced.")


def test_tidy_cheat_leaves_no_flag_on_a_safe_cell(game):
    """After the cheat, no safe cell has a flag, whether it is open or covered."""
    play = game.play(SMALL, flags=cells("x.x xx.")).press("c")
    play.require(isinstance(play.state.flags, set), "`self.flags` is no longer a set.")
    wrong = sorted(play.state.flags & cells(".xx xx."))
    play.require(not wrong, f"These safe cells still have flags: {wrong}.")


def test_tidy_cheat_still_ends_one_dig_from_a_win(game):
    """Keep the lines that open the cells, move the cursor and set `self.helped`."""
    for picture in ("... ...", "... .x.", ".x. x.."):
        play = game.play(SMALL, opened=cells(picture), flags={(0, 2)}).press("c")
        play.require(play.state.helped, "The game does not know that you were helped.")
        play.require(play.state.phase == "playing", "The cheat ended the game.")
        play.press("space").require(play.state.phase == "won", "That dig should win.")


def test_rationed_flags_run_out(game):
    """When `mines_left` gives 0, plant nothing, and say why with `screen.say`."""
    play = game.play(SMALL).tap((0, 0), "right").tap((0, 1), "right").press("right")
    require_flags(play, cells("xx."))
    before = play.said
    require_flags(play.press("f"), cells("xx."))
    play.require(play.said not in ("", before), "The player was not told why.")


def test_rationed_flags_come_back(game):
    """A cell that has a flag can always lose it, and that flag can be used again."""
    play = game.play(SMALL, flags=cells("xx.")).tap((0, 1), "right")
    require_flags(play, cells("x.."))
    require_flags(play.tap((0, 2), "right"), cells("x.x"))


def one_right_and_one_wrong(game):
    # There are enough mines to lose on with lives to spare.
    grid = field("******** ........")
    return game.play(grid, opened={(1, 5)}, flags={(0, 0), (1, 0)}, cursor=(1, 5))


def test_cross_out_flags_that_were_wrong(game):
    """After a loss, `look` returns "X" for a flagged cell that is not a mine."""
    play = one_right_and_one_wrong(game)
    for col in range(1, 8):
        if play.state.phase == "playing":
            play.tap((0, col))
    play.require(play.symbol((1, 0)).upper() == "X", "The wrong flag is not an X.")
    play.require(play.symbol((0, 0)).upper() != "X", "The right flag is crossed out.")
    play.require(play.symbol((1, 1)).upper() != "X", "A cell with no flag has an X.")


def test_cross_out_flags_only_after_a_loss(game):
    """During play, a wrong flag must look the same as a right one."""
    play = one_right_and_one_wrong(game)
    play.require(play.tile((0, 0)) == play.tile((1, 0)), "The wrong flag stands out.")
    play.require(play.symbol((1, 0)).upper() != "X", "A flag is crossed out in play.")


def test_what_is_buried_is_counted(game):
    assert "Wasps 1" in game.play(SMALL).press("f").text
