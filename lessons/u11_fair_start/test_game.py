from minefield.course.checks import cells, field

MINE = 9
EMPTY = field("...... ...... ...... ...... ......")


def mines_in(grid):
    return {
        (row, col)
        for row, line in enumerate(grid)
        for col, value in enumerate(line)
        if value == MINE
    }


def test_clearing_is_a_block_of_nine(game):
    """The clearing is the cell itself and the eight cells that touch it."""
    game.clearing(EMPTY, (2, 2)).returns(cells("...... .xxx.. .xxx.. .xxx.. ......"))


def test_clearing_stops_at_the_edges(game):
    """At an edge the clearing is smaller, as the cell has fewer neighbours."""
    grid = field(".... .... ....")
    game.clearing(grid, (0, 0)).returns(cells("xx.. xx.. ...."))
    game.clearing(grid, (2, 3)).returns(cells(".... ..xx ..xx"))
    game.clearing(grid, (0, 2)).returns(cells(".xxx .xxx ...."))


def test_clearing_includes_mines(game):
    """The clearing is the same cells whatever they hold: the mines move later."""
    game.clearing(field("**. .*. ..."), (0, 0)).returns(cells("xx. xx. ..."))


def moves(game, grid, keep_clear):
    """Require one good move, and return the cells where mines have arrived."""
    call = game.move_mines(grid, keep_clear).changes_only("grid")
    before, after = mines_in(grid), mines_in(call.after["grid"])
    call.require(
        len(after) == len(before),
        f"The number of mines went from {len(before)} to {len(after)}.",
    )
    call.require(not after & keep_clear, "There is a mine in keep_clear.")
    call.require(before - keep_clear <= after, "A mine outside keep_clear has moved.")
    for row, col in before - after:
        left = call.after["grid"][row][col]
        is_safe = type(left) is int and 0 <= left < MINE
        call.require(is_safe, f"A mine left {(row, col)}, which should now hold 0.")
    return call, after - before


def test_move_mines_takes_a_mine_out(game):
    """A mine in keep_clear must leave its cell, and appear in one outside."""
    moves(game, field("*.. ... ...", numbers=False), cells("xx. xx. ..."))


def test_move_mines_finds_the_only_space(game):
    """A mine's new cell must be outside keep_clear, even when space is short."""
    for _ in range(8):
        moves(game, field("..*. ....", numbers=False), cells("xxxx xxx."))


def test_move_mines_avoids_other_mines(game):
    """A mine must move to a safe cell, and the mines outside stay where they are."""
    for _ in range(8):
        moves(game, field("*** **.", numbers=False), cells("x.. ..."))


def test_move_mines_gives_each_mine_its_own_cell(game):
    """Every mine in keep_clear must move, and each to a different cell."""
    for _ in range(8):
        moves(game, field("** ** .. ..", numbers=False), cells("xx xx .. .."))


def test_move_mines_leaves_the_other_mines_alone(game):
    """Only a mine that is in keep_clear moves. There may be none."""
    moves(game, field("...* .... *..*", numbers=False), cells("xx.. xx.. ...."))
    moves(game, field(".*.* .... *..*", numbers=False), cells("xx.. xx.. ...."))
    moves(game, field(".. .."), cells("xx x."))
    moves(game, field("**"), set())


def test_move_mines_copes_with_numbers(game):
    """A safe cell may hold any number from 0 to 8: only MINE is a mine."""
    moves(game, field("*. .."), cells("xx .."))
    moves(game, field("**. **."), cells("x.. ..."))
    moves(game, field(".. .*"), cells(".x xx"))


def test_move_mines_can_choose_any_space(game):
    """Choose at random from all the safe cells outside keep_clear."""
    grid, keep_clear = field("*.. ...", numbers=False), cells("x.. ...")
    unused = cells(".xx xxx")
    # A fair choice misses one of five cells in 90 tries once in 100 million runs.
    for _ in range(90):
        call, arrived = moves(game, grid, keep_clear)
        unused -= arrived
        if not unused:
            return
    missed = ", ".join(map(str, sorted(unused)))
    call.require(False, f"In 90 tries, the mine never went to {missed}.")


def test_wipe_counts_leaves_only_zeros_and_mines(game):
    """Write 0 in every cell that is not a mine, in the grid that you were given."""
    for picture in ("*. ..", "..*. *...", "*** *.* ***", ". . *"):
        game.wipe_counts(field(picture)).changes("grid", field(picture, numbers=False))
    game.wipe_counts(field("**")).changes("grid", field("**"))


ROOMY = "..... .*... ..... ..... ....*"


def first_digs(game):
    for cell in [(1, 1), (0, 0), (2, 2)]:
        yield game.play(field(ROOMY)).tap(cell), cell


def test_clear_the_ground_around_the_dig(game):
    """No mine may stay in the clearing of `cell`, and none may be lost."""
    for play, (row, col) in first_digs(game):
        mines = mines_in(play.state.grid)
        near = sorted((r, c) for r, c in mines if max(abs(r - row), abs(c - col)) < 2)
        play.require(not near, f"The clearing still has a mine, at {near}.")
        play.require(len(mines) == 2, f"The mines went from 2 to {len(mines)}.")
        play.require((4, 4) in mines, "A mine outside the clearing has moved.")


def test_clear_the_ground_and_count_again(game):
    """Once the mines have moved, every safe cell needs its number worked out again."""
    for play, _ in first_digs(game):
        grid = play.state.grid
        rows = ["".join(".*"[value == MINE] for value in line) for line in grid]
        play.require(grid == field(" ".join(rows)), "The numbers do not fit the mines.")


def test_clear_the_ground_but_open_nothing(game):
    """Leave `self.opened` alone: opening cells is the job of the cascade."""
    play = game.play(field(ROOMY), flags={(0, 0)}).tap((1, 1))
    play.require((0, 0) not in play.state.opened, "A flagged cell was opened.")


def test_first_dig_only_never_explodes(game):
    """On the first dig, call self.make_fair(cell) before anything is opened."""
    play = game.play(field(ROOMY)).tap((1, 1))
    play.require(play.state.phase != "lost", "The first dig hit a mine.")
    play.require(play.symbol((1, 1)) == ".", "The first dig did not open a 0.")
    play.require(play.symbol((0, 0)) != "#", "The first dig did not cascade.")


def test_first_dig_only_opens_a_zero_beside_a_mine(game):
    """Make every first dig fair, even when the cell itself is safe."""
    play = game.play(field(ROOMY)).tap((0, 0))
    play.require(play.symbol((0, 0)) == ".", "The first dig did not open a 0.")


def test_first_dig_only_leaves_later_digs_alone(game):
    """Once any cell is open, the mines must stay where they are."""
    grid = field("..*.... ..*.... ***.... ....... .......")
    play = game.play(grid).tap((0, 0)).tap((0, 2))
    play.require(play.state.grid == grid, "The mines moved on the second dig.")
    play.require(play.state.phase == "lost", "The second dig should have hit a mine.")


def test_first_dig_only_works_in_every_game(game):
    """Each new game has a first dig of its own: look at self.opened to find it."""
    play = game.play(field(ROOMY)).tap((1, 1)).press("n")
    mine = min(mines_in(play.state.grid))
    play.tap(mine)
    play.require(play.symbol(mine) == ".", "The new game did not start with a 0.")


def test_first_dig_only_keeps_flags_and_earlier_digs(game):
    """Keep the line from unit 10, which leaves flags alone and adds to what is open."""
    grid = field("..*.... ..*.... ***.... ....... .......")
    play = game.play(grid, flags={(4, 6)}).tap((0, 0)).tap((0, 6))
    opened = play.state.opened
    play.require({(0, 0), (1, 5)} <= opened, "Both cascades should be open.")
    play.require((4, 6) not in opened, "A flagged cell was opened.")


def test_wider_clearing_is_five_across(game):
    """Return every cell of the grid that is within two steps of the cell."""
    grid = field(" ".join(["." * 8] * 8))
    block = {(row, col) for row in range(1, 6) for col in range(1, 6)}
    game.clearing(grid, (3, 3)).returns(block)
    game.clearing(grid, (0, 0)).returns(cells("xxx xxx xxx"))


# These mines cut the field into four, so each part opens by itself.
QUARTERED = field(" ".join(["....*..."] * 4 + ["********"] + ["....*..."] * 3))


def test_lucky_dip_digs_somewhere_new_each_time(game):
    """For the key "l", choose a cell at random, and give it to `self.dig`."""
    missed = {(0, 0), (0, 7), (7, 0), (7, 7)}
    for _ in range(60):
        play = game.play(QUARTERED).press("l")
        play.require(play.state.opened, "Nothing was dug.")
        play.require(play.state.phase != "lost", "The random dig hit a mine.")
        missed -= play.state.opened
        if not missed:
            return
    corner = min(missed)
    play.require(False, f"In 60 games, it never dug near the corner {corner}.")


def test_lucky_dip_digs_once_and_does_no_more(game):
    """The L key makes one dig, and plants no flag."""
    for _ in range(6):
        play = game.play(QUARTERED).press("l")
        grid, opened = play.state.grid, play.state.opened
        play.require(not play.state.flags, "It planted a flag.")
        zeros = [(row, col) for row, col in sorted(opened) if grid[row][col] == 0]
        play.require(
            any(game.cascade(grid, set(), cell).result == opened for cell in zeros),
            "One dig could not have opened those cells.",
        )


def test_lucky_dip_is_only_for_its_own_key(game):
    """Dig at random only when the key is "l". The other keys work as before."""
    for key in ["down", "f", "z"]:
        play = game.play(QUARTERED).press(key)
        play.require(not play.state.opened, "That key dug a cell.")
    # A first dig beside a mine moves it, and the cursor starts far from them all.
    for key in ["space", "c"] * 4:
        play = game.play(QUARTERED).press(key)
        play.require(play.state.grid == QUARTERED, "That key dug a random cell.")


def test_lucky_dip_is_only_for_the_first_dig(game):
    """Once any cell is open, the L key should do nothing."""
    play = game.play(field(ROOMY), opened={(0, 0)}).press("l", "l", "l")
    play.require(play.state.opened == {(0, 0)}, "It dug in the middle of a game.")


def test_head_start_flags_two_mines(game):
    play = game.play().press("space")
    assert len(play.state.flags) == 2
    assert play.state.flags <= mines_in(play.state.grid)
