from minefield.course.checks import field, words


def empty(rows, cols):
    return [[0] * cols for _ in range(rows)]


BIG = field(" ".join(["*" + "." * 15] + ["." * 16] * 10 + ["." * 15 + "*"]))


def test_scrolled_keeps_still_for_a_cell_in_view(game):
    """If the cell is in the window already, return the corner as it is."""
    game.scrolled((0, 0), (3, 4)).returns((0, 0))
    for cell in [(2, 5), (9, 12), (2, 12), (9, 5)]:
        game.scrolled((2, 5), cell).returns((2, 5))


def test_scrolled_follows_a_step_down_or_right(game):
    """The last row in view is `top + SIZE - 1`. One past it moves the window by one."""
    game.scrolled((0, 0), (8, 3)).returns((1, 0))
    game.scrolled((2, 5), (4, 13)).returns((2, 6))


def test_scrolled_follows_a_step_up_or_left(game):
    """A cell above the window becomes its top row, and it is the same on the left."""
    game.scrolled((2, 5), (1, 7)).returns((1, 5))
    game.scrolled((2, 5), (4, 4)).returns((2, 4))


def test_scrolled_follows_a_long_jump(game):
    """The cell may be many steps away, and the window must get there in one move."""
    game.scrolled((0, 0), (3, 15)).returns((0, 8))
    game.scrolled((4, 8), (0, 9)).returns((0, 8))
    game.scrolled((0, 0), (30, 3)).returns((23, 0))


def test_scrolled_moves_both_ways_at_once(game):
    """Work out the row and the column separately, because both may need to move."""
    game.scrolled((4, 2), (1, 15)).returns((1, 8))
    game.scrolled((0, 8), (11, 0)).returns((4, 0))


def test_more_beyond_points_one_way_from_an_end(game):
    """Name a way only if the grid has a row or a column there, outside the window."""
    game.more_beyond(empty(9, 8), (0, 0)).returns_in_any_order(["down"])
    game.more_beyond(empty(9, 8), (1, 0)).returns_in_any_order(["up"])
    game.more_beyond(empty(8, 9), (0, 0)).returns_in_any_order(["right"])
    game.more_beyond(empty(8, 9), (0, 1)).returns_in_any_order(["left"])


def test_more_beyond_is_empty_when_the_field_fits(game):
    """If the window shows the whole field, return an empty list."""
    game.more_beyond(empty(8, 8), (0, 0)).returns([])


def test_more_beyond_can_point_many_ways(game):
    """Ask about each of the four ways separately, and list all that have more."""
    for corner, ways in [
        ((0, 0), "down right"),
        ((4, 7), "up left right"),
        ((3, 8), "up down left"),
        ((1, 1), "up down left right"),
    ]:
        game.more_beyond(empty(12, 16), corner).returns_in_any_order(ways.split())


def leaves(call, flags, queries):
    call.changes_only("flags", "queries")
    found = call.after["flags"], call.after["queries"]
    call.require(
        found == (flags, queries),
        f"Afterwards, `flags` should be `{flags}` and `queries` should be `{queries}`.",
    )


def test_cycle_mark_flags_a_bare_cover(game):
    """A covered cell with no mark is added to `flags`, and nothing else happens."""
    leaves(game.cycle_mark(set(), set(), set(), (1, 2)), {(1, 2)}, set())


def test_cycle_mark_turns_a_flag_into_a_query(game):
    """A flagged cell leaves `flags` and joins `queries`."""
    leaves(game.cycle_mark({(1, 2)}, set(), set(), (1, 2)), set(), {(1, 2)})


def test_cycle_mark_rubs_out_a_query(game):
    """A queried cell leaves `queries`, and gets no flag."""
    leaves(game.cycle_mark(set(), {(1, 2)}, set(), (1, 2)), set(), set())


def test_cycle_mark_leaves_an_open_cell_alone(game):
    """If the cell is in `opened`, change nothing, even if it once had a query."""
    leaves(game.cycle_mark(set(), set(), {(1, 2)}, (1, 2)), set(), set())
    leaves(game.cycle_mark(set(), {(1, 2)}, {(1, 2)}, (1, 2)), set(), {(1, 2)})


def test_cycle_mark_keeps_the_other_marks(game):
    """Only the one cell changes, whatever marks the other cells have."""
    call = game.cycle_mark({(0, 0), (1, 2)}, {(3, 3)}, {(4, 4)}, (1, 2))
    leaves(call, {(0, 0)}, {(1, 2), (3, 3)})


def on_screen(game, row, col):
    return game.TOP + row, game.LEFT + col * game.CELL_WIDTH + 1


def flags_through(game, corner, place, cell):
    play = game.play(BIG, corner=corner, cursor=corner)
    play.tap_at(*on_screen(game, *place), "right")
    play.require(
        play.state.flags == {cell},
        f"With the corner at {corner}, that right-click should flag {cell}. "
        f"The flags are {sorted(play.state.flags)}.",
    )


def test_tap_through_the_window_before_any_scrolling(game):
    """Find the place with `cell_at`, and pass a cell and the button to `tap_cell`."""
    flags_through(game, (0, 0), (2, 5), (2, 5))
    play = game.play(BIG, opened={(0, 1)}).tap_at(*on_screen(game, 1, 1))
    play.require((1, 1) in play.state.opened, "That click should dig (1, 1).")
    play.require(play.state.phase == "playing", "That click ended the game.")


def test_tap_through_the_window_after_scrolling(game):
    """`cell_at` gives a place in the window, and `to_field` turns it into a cell."""
    flags_through(game, (2, 5), (3, 6), (5, 11))
    flags_through(game, (2, 5), (0, 0), (2, 5))
    flags_through(game, (4, 8), (7, 7), (11, 15))
    flags_through(game, (2, 5), (6, 3), (8, 8))


def test_tap_through_the_window_and_nowhere_else(game):
    """Do nothing unless the place's row and column are both from 0 to `SIZE - 1`."""
    for place in [(-1, 3), (8, 3), (3, -1), (3, 8), (9, 3), (3, 9)]:
        play = game.play(BIG, corner=(2, 5), cursor=(4, 7))
        play.tap_at(*on_screen(game, *place), "right")
        play.require(
            not play.state.flags and play.state.cursor == (4, 7),
            f"That is outside the window, but it reached {play.state.cursor}.",
        )


def test_tap_through_the_window_keeps_the_menu_working(game):
    """Keep the starter's lines, which let a tap on the title screen start a level."""
    play = game.play(title=True).tap_at(game.MENU_TOP + 1, 10)
    play.require(
        (play.state.phase, play.state.level, play.state.opened)
        == ("playing", 1, set()),
        "That tap should start Medium, and dig nothing.",
    )
    play = game.play(title=True).tap_at(game.MENU_TOP + 5, 10)
    play.require(play.state.phase == "title", "That row has no level on it.")


def shows(play, cell, symbol):
    # With the corner at (0, 0), a cell's place is the cell itself.
    found = play.symbol(cell)
    play.require(found == symbol, f"{cell} shows {found}, but should show {symbol}.")


def test_show_the_queries_on_covered_cells(game):
    """Return "?" for a covered cell in `self.queries`, and only for those."""
    play = game.play(BIG, queries={(1, 1)}, flags={(1, 2)}, opened={(0, 1)})
    for cell, symbol in [((1, 1), "?"), ((1, 2), "F"), ((1, 3), "#"), ((0, 1), "1")]:
        shows(play, cell, symbol)


def test_show_the_queries_until_they_are_dug(game):
    """An open cell shows its number, even though it is still in `self.queries`."""
    shows(game.play(BIG, queries={(1, 1)}, opened={(0, 1)}).tap((1, 1)), (1, 1), "1")


def test_show_the_queries_only_during_play(game):
    """Show no "?" unless the phase is "playing"."""
    for phase, symbol in [("paused", "#"), ("lost", "*"), ("won", "#")]:
        shows(game.play(BIG, queries={(0, 0)}, phase=phase), (0, 0), symbol)
    shows(game.play(BIG, queries={(1, 1)}, phase="lost"), (1, 1), "#")


def has_corner(play, corner):
    play.require(
        play.state.corner == corner,
        f"The cursor is at {play.state.cursor}, so the corner should be {corner}. "
        f"It is {play.state.corner}.",
    )


def test_runaway_cursor_is_followed_after_a_hint(game):
    """A hint can move the cursor out of view, so the window must follow it then too."""
    has_corner(game.play(BIG, opened={(11, 10)}).press("h"), (3, 2))


def test_runaway_cursor_is_followed_after_any_other_key(game):
    """The arrows and the cheat key move the cursor too. Scroll after every key."""
    has_corner(game.play(BIG, cursor=(7, 7)).press("down", "right"), (1, 1))
    has_corner(game.play(BIG).press("c"), (4, 7))


def test_runaway_cursor_leaves_the_other_keys_working(game):
    """Space must still dig, and F must still flag."""
    play = game.play(BIG, opened={(1, 1)}).press("f", "right", "space")
    shows(play, (0, 0), "F")
    shows(play, (0, 1), "1")
    shows(play, (0, 2), "#")
    shows(play.press("left", "f"), (0, 0), "?")


def test_runaway_cursor_keeps_each_key_to_its_own_job(game):
    """Each `if` is for one key, and holds only the lines for that key."""
    grid = field("*.*. .... ...*")
    for key, cursor, opened, flags, beeps in [
        ("down", (2, 2), 1, set(), 0),
        ("right", (1, 3), 1, set(), 0),
        ("e", (1, 2), 1, set(), 0),
        ("z", (1, 2), 1, set(), 0),
        ("space", (1, 2), 2, set(), 1),
        ("f", (1, 2), 1, {(1, 2)}, 1),
        ("c", (2, 2), 8, set(), 0),
        ("h", (1, 0), 1, set(), 0),
    ]:
        play = game.play(grid, cursor=(1, 2), opened={(2, 0)}).press(key)
        state = play.state
        play.require(state.cursor == cursor, f"The cursor is not at {cursor}.")
        found = len(state.opened)
        play.require(found == opened, f"{found} cells are open, and not {opened}.")
        has_flags = state.flags == flags
        play.require(has_flags, "That key leaves the wrong flags.")
        has_beeps = len(play.notes) == beeps
        play.require(has_beeps, "That key has the wrong number of beeps.")
        has_hinted = words("is safe") in play.said or (state.helped and key != "c")
        play.require(has_hinted == (key == "h"), "H, and no other key, gives a hint.")
    keys = ["down", "f", "f", "up", "space", "h", "c"]
    game.play(grid, cursor=(1, 2), opened={(2, 0)}).press(*keys, *keys)


def test_look_ahead_scrolls_early_and_stops_at_the_edge(game):
    play = game.play(BIG, cursor=(6, 0))
    has_corner(play.press("down"), (1, 0))
    has_corner(play.press(*["down"] * 6), (4, 0))


def test_cascade_in_view_stops_at_the_window_until_a_chord(game):
    play = game.play(BIG, opened={(0, 1)}, cursor=(7, 7)).press("space")
    assert len(play.state.opened) == 63
    assert (0, 8) in play.press("right", "left", "space").state.opened
