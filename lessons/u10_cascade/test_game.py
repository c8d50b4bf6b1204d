from itertools import pairwise

from minefield.course.checks import cells, field

SMALL = field("...* ....")
TWO_LAKES = field("...*... ...*...")
SPARSE = field(
    " ".join(
        "".join(
            "*" if (row, col) in [(5, 40), (30, 8), (44, 33)] else "."
            for col in range(50)
        )
        for row in range(50)
    )
)
SPARSE_SAFE = {(r, c) for r in range(50) for c in range(50) if SPARSE[r][c] != 9}


def test_spreads_to_every_neighbour_of_a_zero(game):
    """A 0 spreads to all its neighbours, whatever numbers they hold."""
    game.spreads_to(SMALL, set(), (0, 1)).returns_in_any_order(cells("x.x. xxx."))
    game.spreads_to(SMALL, set(), (1, 0)).returns_in_any_order(cells("xx.. .x.."))


def test_spreads_to_nothing_from_a_number_or_a_mine(game):
    """Only a 0 spreads: for any other cell, return an empty list."""
    game.spreads_to(SMALL, set(), (1, 2)).returns_in_any_order([])
    game.spreads_to(field("*.* ..."), set(), (0, 1)).returns_in_any_order([])
    game.spreads_to(SMALL, set(), (0, 3)).returns_in_any_order([])
    game.spreads_to(field("* . ."), set(), (1, 0)).returns_in_any_order([])
    game.spreads_to(field(". . *"), set(), (1, 0)).returns_in_any_order([])
    game.spreads_to(field("*. .."), set(), (1, 1)).returns_in_any_order([])


def test_spreads_to_no_flagged_cell(game):
    """Leave out each neighbour that is in flags, and keep all the others."""
    flags = cells("x.x. x..x")
    game.spreads_to(SMALL, flags, (0, 1)).returns_in_any_order(cells(".... .xx."))


def test_cascade_opens_two_zeros_and_stops(game):
    """Return a set that holds first, and every cell that it spreads to."""
    game.cascade(field(".."), set(), (0, 0)).returns(cells("xx"))


def test_cascade_from_a_number_or_a_mine_opens_that_cell_alone(game):
    """A cell that is not a 0 opens by itself, so the answer is {first}."""
    game.cascade(SMALL, set(), (1, 2)).returns({(1, 2)})
    game.cascade(SMALL, set(), (0, 3)).returns({(0, 3)})


def test_cascade_spreads_as_far_as_the_numbers(game):
    """Every new 0 spreads in its turn, and the numbers around the zeros open too."""
    game.cascade(field("....* ....."), set(), (0, 0)).returns(cells("xxxx. xxxx."))
    game.cascade(TWO_LAKES, set(), (1, 6)).returns(cells("....xxx ....xxx"))


def test_cascade_spreads_every_way(game):
    """Every new cell needs its own visit, in all eight directions."""
    game.cascade(field("*...... ......* ......."), set(), (1, 3)).returns(
        cells(".xxxxx. xxxxxx. xxxxxx.")
    )
    game.cascade(field("...* .... .... *..."), set(), (0, 0)).returns(
        cells("xxx. xxxx xxxx .xxx")
    )


def test_cascade_stops_at_a_flag(game):
    """A flagged cell stays covered, and the cascade cannot pass through it."""
    game.cascade(field("....."), cells("..x.."), (0, 0)).returns(cells("xx..."))


def test_cascade_goes_round_a_flag(game):
    """A flag blocks only its own cell: the cascade can still go round it."""
    flags = cells("..x. ....")
    game.cascade(field(".... ...."), flags, (0, 0)).returns(cells("xx.x xxxx"))


def test_cascade_copes_with_a_large_field(game):
    """Visit each cell only once: add it to found as soon as it joins the list."""
    game.cascade(SPARSE, set(), (25, 25)).returns(SPARSE_SAFE)


def has_open(play, picture, observation):
    play.require(isinstance(play.state.opened, set), "self.opened must stay a set.")
    play.require(play.state.opened == cells(picture), observation)


def test_open_the_floodgates_at_a_zero(game):
    """Join cascade(self.grid, self.flags, cell) to self.opened with |."""
    has_open(game.play(TWO_LAKES).tap((0, 0)), "xxx xxx", "Six cells should be open.")


def test_open_the_floodgates_and_keep_what_was_open(game):
    """Each dig adds its cells to the ones that are open already."""
    play = game.play(TWO_LAKES).tap((0, 4)).tap((0, 0))
    has_open(play, "xxx.x xxx..", "Seven cells should be open, from the two digs.")


def test_open_the_floodgates_but_not_the_flags(game):
    """A flagged cell keeps its flag and its cover."""
    play = game.play(TWO_LAKES).tap((1, 1), "right").tap((0, 0))
    has_open(play, "xxx x.x", "Five cells should be open, and not the flagged one.")
    play.require(play.state.flags == {(1, 1)}, "The flags should not have changed.")


ASKED = []


class WatchedFlags(set):
    """Shows the order of the visits, as each one asks about its neighbours."""

    def __contains__(self, cell):
        ASKED.append(cell)
        return super().__contains__(cell)


def test_oldest_first_opens_the_same_cells_in_ripples(game):
    ASKED.clear()
    game.cascade(field("......."), WatchedFlags(), (0, 3)).returns(cells("xxxxxxx"))
    assert [col for _, col in dict.fromkeys(ASKED)] == [2, 4, 1, 3, 5, 0, 6]


def dig_a_lake(game, row):
    """Dig the corner of five such rows. Return the play, its gain and its pitches."""
    play = game.play(field(" ".join([row] * 5)), opened={(0, 7)})
    before = len(play.notes)
    pitches = [note.pitch for note in play.press("space").notes[before:]]
    return play, len(play.state.opened) - 1, pitches


def test_rising_run_has_a_note_for_every_four_cells(game):
    """Count the cells that this dig opens, and beep once for every four of them."""
    _, few, short = dig_a_lake(game, "..*.....")
    play, many, long = dig_a_lake(game, ".....*..")
    play.require(
        len(long) - len(short) == many // 4 - few // 4,
        f"Notes for {few} cells: {len(short)}. Notes for {many} cells: {len(long)}.",
    )


def test_rising_run_goes_up(game):
    """Work out each pitch from the loop's variable, so that it is above the last."""
    play, many, pitches = dig_a_lake(game, ".....*..")
    rises = sum(low < high for low, high in pairwise(pitches))
    play.require(rises >= many // 4 - 1, f"The pitches were {pitches}.")


def test_rising_run_counts_only_the_new_cells(game):
    """Count only the cells that this dig opens, and not those that were open before."""
    _, _, usual = dig_a_lake(game, "..*.....")
    opened = {(row, col) for row in range(5) for col in range(4, 8)}
    play = game.play(field(" ".join(["..*....."] * 5)), opened=opened).press("space")
    play.require(
        len(play.notes) == len(usual),
        f"The same 10 cells had {len(usual)} notes before, and {len(play.notes)} here.",
    )
    play.tap((0, 3))


def test_big_cheer_is_only_for_a_big_cascade(game):
    assert "Wow! 25" in dig_a_lake(game, ".....*..")[0].said
    assert "Wow" not in dig_a_lake(game, "..*.....")[0].said
