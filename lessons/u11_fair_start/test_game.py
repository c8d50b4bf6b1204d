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
    return call, after - before


def test_move_mines_takes_a_mine_out(game):
    """A mine in keep_clear must leave its cell, and turn up in one outside."""
    moves(game, field("*.. ... ...", numbers=False), cells("xx. xx. ..."))


def test_move_mines_finds_the_only_space(game):
    """A mine's new home must be outside keep_clear, even when space is short."""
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


def test_move_mines_copes_with_numbers(game):
    """A safe cell may hold any number from 0 to 8: only MINE is a mine."""
    moves(game, field("*. .."), cells("xx .."))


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


ROOMY = "..... .*... ..... ..... ....*"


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
    """Each new game has a first dig of its own: look at self.opened to spot it."""
    play = game.play(field(ROOMY)).tap((1, 1)).press("n")
    mine = min(mines_in(play.state.grid))
    play.tap(mine)
    play.require(play.symbol(mine) == ".", "The new game did not start with a 0.")


def test_wider_clearing_is_five_across(game):
    grid = field(" ".join(["." * 8] * 8))
    block = {(row, col) for row in range(1, 6) for col in range(1, 6)}
    game.clearing(grid, (3, 3)).returns(block)
    game.clearing(grid, (0, 0)).returns(cells("xxx xxx xxx"))


def test_lucky_dip_digs_once(game):
    play = game.play().press("l")
    assert play.symbol(play.state.cursor) == "."
    before = play.text
    assert play.press("l").text == before
