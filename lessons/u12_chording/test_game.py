from minefield.course.checks import cells, field

GRID = field("*... .... ...*")
OPENED = cells(".... xxx. xxx.")


def test_covered_around_leaves_out_open_neighbours(game):
    """Start with the cell's neighbours, and keep those that are not in opened."""
    game.covered_around(GRID, OPENED, (1, 1)).returns(cells("xxx. .... ...."))
    game.covered_around(GRID, OPENED, (1, 2)).returns(cells(".xxx ...x ...x"))


def test_covered_around_ignores_open_cells_elsewhere(game):
    """Only the cell's own neighbours can be in the answer, and never the cell."""
    game.covered_around(GRID, OPENED, (0, 3)).returns(cells("..x. ...x ...."))
    game.covered_around(GRID, set(), (0, 0)).returns(cells(".x.. xx.. ...."))


def test_covered_around_may_be_empty(game):
    """When every neighbour is open, the answer is an empty set: set()."""
    game.covered_around(GRID, OPENED, (2, 0)).returns(set())


def test_chord_cells_are_the_covered_neighbours_without_flags(game):
    """This 1 has its one flag, so return its other covered neighbours."""
    game.chord_cells(GRID, OPENED, {(0, 0)}, (1, 1)).returns({(0, 1), (0, 2)})


def test_chord_cells_need_enough_flags(game):
    """With fewer flags around it than its number, a cell gives an empty set."""
    game.chord_cells(GRID, OPENED, set(), (1, 1)).returns(set())


def test_chord_cells_refuse_too_many_flags(game):
    """With more flags around it than its number, a cell gives an empty set."""
    game.chord_cells(GRID, OPENED, {(0, 0), (0, 1)}, (1, 1)).returns(set())


def test_chord_cells_count_only_the_flags_that_touch(game):
    """A flag that does not touch the number makes no difference to its chord."""
    game.chord_cells(GRID, OPENED, {(0, 0), (2, 3)}, (1, 1)).returns({(0, 1), (0, 2)})
    game.chord_cells(GRID, OPENED, {(2, 3)}, (1, 1)).returns(set())


def test_chord_cells_need_an_open_cell(game):
    """A covered cell gives an empty set, whatever flags are around it."""
    game.chord_cells(GRID, OPENED, {(0, 0)}, (0, 1)).returns(set())
    game.chord_cells(GRID, set(), set(), (2, 0)).returns(set())


def test_chord_cells_trust_a_wrong_flag(game):
    """Count the flags without looking under them, even if that digs a mine."""
    game.chord_cells(GRID, OPENED, {(0, 1)}, (1, 1)).returns({(0, 0), (0, 2)})


def test_chord_cells_work_for_any_number(game):
    """Compare the flags around the cell with its own number, grid[row][col]."""
    grid, opened = field(".*.* .... ...."), {(1, 2)}
    rest = cells("..x. .x.x .xxx")
    game.chord_cells(grid, opened, {(0, 1), (0, 3)}, (1, 2)).returns(rest)
    game.chord_cells(grid, opened, {(0, 1)}, (1, 2)).returns(set())
    grid = field("** *. **")
    game.chord_cells(grid, {(1, 1)}, {(0, 0)}, (1, 1)).returns(set())
    game.chord_cells(GRID, OPENED, set(), (1, 0)).returns(set())


def test_chord_cells_work_for_a_zero(game):
    """An open 0 with no flags around it has all that it needs, so it chords."""
    game.chord_cells(GRID, {(2, 0)}, set(), (2, 0)).returns(cells(".... xx.. .x.."))


def test_misplaced_flags_are_on_safe_cells(game):
    """Keep each flag whose cell is safe, whatever number that cell holds."""
    game.misplaced_flags(GRID, cells("xx.. .... x...")).returns({(0, 1), (2, 0)})
    game.misplaced_flags(GRID, cells(".... ...x ...x")).returns({(1, 3)})


def test_misplaced_flags_may_be_none(game):
    """When no flag is wrong, the answer is an empty set: set()."""
    game.misplaced_flags(GRID, {(0, 0), (2, 3)}).returns(set())
    game.misplaced_flags(GRID, set()).returns(set())


def test_play_the_chord_digs_around_the_number(game):
    """Give each of the `chord_cells` to `self.dig`, which does all the rest."""
    play = game.play(GRID, opened=OPENED, flags={(0, 0)}).tap((1, 1))
    play.require(play.symbol((0, 1)) == "1", "The 1 had its flag, but nothing opened.")
    play.require(play.symbol((0, 3)) == ".", "The chord dug a 0 with no cascade.")
    play.require(play.state.phase == "won", "The field is clear, but there was no win.")


def test_play_the_chord_needs_its_flags(game):
    """Dig only the cells that `chord_cells` gives, which may be none."""
    play = game.play(GRID, opened=OPENED).tap((1, 1))
    play.require(play.state.opened == OPENED, "The 1 had no flag, but it was chorded.")


def test_play_the_chord_stops_at_a_mine(game):
    """Any dig may end the game, so look at `self.phase` before each one."""
    play = game.play(field("*. .."), opened={(1, 1)}, flags={(0, 1)}).tap((1, 1))
    play.require(play.state.phase == "lost", "The chord should have hit a mine.")
    play.require(play.symbol((1, 0)) == "#", "(1, 0) was dug as well as the mine.")


def test_play_the_chord_goes_in_reading_order(game):
    """A set has no fixed order: put the cells in order with `sorted`."""
    grid = field("... .*. ... ...")
    for cell, flag, before in [((0, 1), (1, 2), "x.x x.."), ((1, 0), (0, 0), ".x.")]:
        play = game.play(grid, opened={cell}, flags={flag}).tap(cell)
        play.require(
            play.state.opened == cells(before) | {cell, (1, 1)},
            "Only the cells that come before the mine should have been dug.",
        )


def test_play_the_chord_leaves_out_what_a_cascade_opened(game):
    """Digging an open cell starts another chord: ask `self.can_dig` each time."""
    play = game.play(field(".... .... ..*."), opened={(1, 1)}, flags={(2, 2)})
    play.tap((1, 1))
    play.require(play.symbol((2, 3)) == "#", "(2, 3) was dug, by a second chord.")


def test_dig_or_chord_digs_around_an_open_number(game):
    """When the cell is in self.opened, call self.chord(cell)."""
    play = game.play(GRID, opened=OPENED, flags={(0, 0)}).tap((1, 1))
    play.require(play.symbol((0, 1)) == "1", "The 1 had its flag, but nothing opened.")
    play.require(play.symbol((0, 3)) == ".", "The chord dug a 0 with no cascade.")


def test_dig_or_chord_loses_on_a_wrong_flag(game):
    """Let self.chord do the digging, so that a chord can lose the game."""
    play = game.play(GRID, opened=OPENED, flags={(0, 1)}).tap((1, 1))
    play.require(play.state.phase == "lost", "The chord should have hit a mine.")


def test_dig_or_chord_digs_a_covered_cell_alone(game):
    """A covered cell is dug as before, and is not chorded."""
    play = game.play(GRID, opened=OPENED, flags={(0, 0)}).tap((0, 1))
    play.require(play.symbol((0, 1)) == "1", "The covered cell did not open.")
    play.require(play.symbol((0, 2)) == "#", "Its neighbours opened too.")


def test_dig_or_chord_respects_a_flag(game):
    """Keep the can_dig test, which stops a flagged cell from being dug."""
    play = game.play(GRID, opened=OPENED, flags={(0, 0)}).tap((0, 0))
    play.require(play.state.opened == OPENED, "A flagged cell was dug.")


def test_dig_or_chord_follows_each_dig_once(game):
    """Call `self.after_dig` once for a covered cell, and only after it is open."""
    play = game.play(GRID, opened=OPENED).tap((1, 1))
    play.require(not play.notes, "Nothing was dug, but there was a beep.")
    play.tap((0, 1)).require(len(play.notes) == 1, "One dig should have one beep.")
    play = game.play(GRID, opened=OPENED).tap((0, 0))
    play.require(play.state.phase == "lost", "That was a mine, so the game is lost.")


def test_chord_complaint_counts_the_flags(game):
    """When the flags do not match the number, beep, and say both numbers."""
    grid = field("*** ... ...")
    for flags in [cells("xx."), cells("xxx x.x")]:
        play = game.play(grid, opened={(1, 1)}, flags=flags, cursor=(1, 1))
        quiet = len(play.notes)
        play.press("space")
        play.require(
            str(len(flags)) in play.said and "3" in play.said,
            f"This 3 has {len(flags)} flags, and the game said {play.said!r}.",
        )
        play.require(len(play.notes) > quiet, "There was no beep.")


def test_chord_complaint_counts_only_the_flags_that_touch(game):
    """A flag counts only if it is on one of the number's neighbours."""
    grid = field("..*** ..... .....")
    flags = cells("x.x.. x.... x....")
    play = game.play(grid, opened={(1, 3)}, flags=flags, cursor=(1, 3)).press("space")
    play.require(
        "1" in play.said and "3" in play.said and "4" not in play.said,
        f"This 3 touches 1 of the 4 flags, and the game said {play.said!r}.",
    )


def test_chord_complaint_lets_a_good_chord_through(game):
    """A number with the right count of flags must chord as before."""
    play = game.play(GRID, opened=OPENED, flags={(0, 0)}).tap((1, 1))
    play.require((0, 1) in play.state.opened, "The 1 had its flag, but nothing opened.")


def test_chord_complaint_is_only_for_a_wrong_count(game):
    """Beep and explain only when the number of flags is wrong."""
    grid = field("*** ... ...")
    play = game.play(grid, opened=cells("... xxx xxx"), flags=cells("xx."))
    complaint = play.tap((1, 1)).notes[-1]
    play = game.play(grid, opened=cells("... xxx xxx"), flags=cells("xxx")).tap((1, 1))
    play.require(
        complaint not in play.notes, "The flags were right, but it complained."
    )


def press_f(game, cell):
    grid, opened = field("**.. ...."), cells("...x xxxx")
    return game.play(grid, opened=opened, flags={(0, 0)}, cursor=cell).press("f")


def test_flag_chord_flags_every_cover(game):
    """When an open number equals its count of covers, each of them gets a flag."""
    play = press_f(game, (1, 0))
    play.require((0, 1) in play.state.flags, "(0, 1) must be a mine, but has no flag.")
    play.require((0, 0) in play.state.flags, "The flag on (0, 0) was taken away.")


def test_flag_chord_flags_only_certain_mines(game):
    """A number with more covers than mines proves nothing, so it plants no flags."""
    play = press_f(game, (1, 1))
    play.require(play.state.flags == {(0, 0)}, "This 2 has three covers.")


def test_flag_chord_leaves_plain_flagging_alone(game):
    """On a covered cell, F must plant a flag or take one away, as before."""
    play = press_f(game, (0, 0))
    play.require(not play.state.flags, "The flag was not taken away.")
    play.press("f").require(play.state.flags == {(0, 0)}, "No flag was planted.")


def test_flag_chord_adds_to_the_other_flags(game):
    """Add only the covered neighbours to `self.flags`, and keep the flags elsewhere."""
    grid, opened = field("...* .... *..."), cells("xxx. xxx. ....")
    play = game.play(grid, opened=opened | {(1, 3)}, flags={(2, 0)}, cursor=(0, 2))
    flags = play.press("f").state.flags
    play.require(isinstance(flags, set), "`self.flags` must stay a set.")
    play.require(flags == {(2, 0), (0, 3)}, "The flags should be at (0, 3) and (2, 0).")


def test_chord_sound_plays_only_for_a_chord_that_digs(game):
    play = game.play(GRID, opened=OPENED)
    assert not play.tap((1, 1)).notes
    play = game.play(GRID, opened=OPENED, flags={(0, 0)}).tap((1, 1))
    assert [pitch for _, pitch in play.notes[:3]] == [0, 4, 7]
