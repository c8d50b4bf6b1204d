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


def test_chord_cells_trust_a_wrong_flag(game):
    """Count the flags without looking under them, even if that digs a mine."""
    game.chord_cells(GRID, OPENED, {(0, 1)}, (1, 1)).returns({(0, 0), (0, 2)})


def test_chord_cells_work_for_any_number(game):
    """Compare the flags around the cell with its own number, grid[row][col]."""
    grid, opened = field(".*.* .... ...."), {(1, 2)}
    rest = cells("..x. .x.x .xxx")
    game.chord_cells(grid, opened, {(0, 1), (0, 3)}, (1, 2)).returns(rest)
    game.chord_cells(grid, opened, {(0, 1)}, (1, 2)).returns(set())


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


def test_chord_complaint_counts_the_flags(game):
    play = game.play(GRID, opened=OPENED).tap((1, 1))
    assert play.said == "Flags here: 0. Flags needed: 1."
    assert [tuple(note) for note in play.notes] == [(0.1, -12)]
    assert play.tap((0, 0), "right").tap((1, 1)).state.phase == "won"


def test_flag_chord_flags_only_certain_mines(game):
    opened = cells("...x xxxx")
    play = game.play(field("**.. ...."), opened=opened, flags={(0, 0)})
    assert play.tap((1, 1), "right").state.flags == {(0, 0)}
    assert play.tap((1, 0), "right").state.flags == {(0, 0), (0, 1)}
    assert play.tap((0, 0), "right").state.flags == {(0, 1)}
