from minefield.course.checks import cells, field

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


def test_rationed_flags_run_out_and_come_back(game):
    play = game.play(SMALL).press("f", "right", "f", "right", "f")
    assert play.state.flags == cells("xx.")
    assert "no flags" in play.said
    assert play.press("left", "f", "right", "f").state.flags == cells("x.x")


def test_cross_out_flags_only_when_wrong_and_lost(game):
    play = game.play(SMALL).press("f", "right", "f")
    assert [play.symbol((0, 0)), play.symbol((0, 1))] == ["F", "F"]
    play.tap((1, 2))
    assert [play.symbol((0, 0)), play.symbol((0, 1))] == ["F", "X"]
