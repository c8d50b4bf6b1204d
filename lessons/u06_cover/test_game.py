import re

from minefield.course.checks import cells, field, words

SMALL = field("*... *... ....")
EVERYTHING = cells("xxxx xxxx xxxx")


def test_symbol_for_hides_a_covered_cell(game):
    """A cell that is not in `opened` shows "#", whatever the grid holds."""
    game.symbol_for(SMALL, cells("..x. .... ...."), (0, 1)).returns("#")
    game.symbol_for(SMALL, cells("..x. .... ...."), (2, 1)).returns("#")


def test_symbol_for_hides_mines_and_zeros_too(game):
    """The cover is on top, so ask about it before looking in the grid."""
    game.symbol_for(SMALL, set(), (0, 0)).returns("#")
    game.symbol_for(SMALL, cells(".... .... x..."), (0, 2)).returns("#")


def test_symbol_for_shows_an_open_number(game):
    """An open cell with a count shows that count, as a string."""
    game.symbol_for(SMALL, cells(".x.. .... ...."), (0, 1)).returns("2")
    game.symbol_for(SMALL, EVERYTHING, (2, 0)).returns("1")
    game.symbol_for(field("*** *.* ***"), {(1, 1)}, (1, 1)).returns("8")
    game.symbol_for(field(". . *"), {(1, 0)}, (1, 0)).returns("1")


def test_symbol_for_shows_an_open_mine_as_a_star(game):
    """An open cell that holds MINE shows "*"."""
    game.symbol_for(SMALL, cells(".... x... ...."), (1, 0)).returns("*")


def test_symbol_for_shows_an_open_zero_as_a_dot(game):
    """An open cell that holds 0 shows a full stop, "."."""
    game.symbol_for(SMALL, EVERYTHING, (1, 3)).returns(".")


def test_ink_for_finds_a_listed_symbol(game):
    """A symbol that is a key of INKS gets the colour that is stored under it."""
    for symbol, ink in list(game.INKS.items()):
        game.ink_for(symbol).returns(ink)


def test_ink_for_gives_yellow_to_the_rest(game):
    """Any symbol that is not a key of INKS gets "yellow"."""
    for symbol in "2345678?":
        call = game.ink_for(symbol)
        # Here None comes from .get as often as from a missing return.
        call.require(call.value is not None, "It returned None.").returns("yellow")


def test_ink_for_follows_a_change_to_the_table(game):
    """The check added "@": "red" to the game's INKS: look the symbol up there."""
    game.INKS["@"] = "red"
    try:
        game.ink_for("@").returns("red")
    finally:
        del game.INKS["@"]


def require_tile(play, cell, symbol, ink, paper):
    seen, seen_ink, seen_paper = play.tile(cell)
    play.require(
        (seen, seen_ink, seen_paper) == (symbol, ink, paper),
        f'Cell {cell} shows "{seen}" in {seen_ink} on {seen_paper}. '
        f'It should be "{symbol}" in {ink} on {paper}.',
    )


def test_coloured_tiles_take_their_colours_from_the_symbol(game):
    """Print what `self.look` gives, in its ink from `ink_for`, on its paper."""
    play = game.play(SMALL, opened=cells(".x.. x... x..."))
    for cell, symbol in [((1, 1), "#"), ((1, 0), "*"), ((2, 0), "1"), ((0, 1), "2")]:
        ink, paper = game.INKS.get(symbol, "yellow"), game.PAPERS.get(symbol, "black")
        require_tile(play, cell, symbol, ink, paper)


def test_coloured_tiles_follow_a_change_to_the_tables(game):
    """The check changed the colours of "#": look them up each time you draw."""
    ink, paper = game.INKS["#"], game.PAPERS["#"]
    game.INKS["#"], game.PAPERS["#"] = "black", "cyan"
    try:
        require_tile(game.play(SMALL), (1, 1), "#", "black", "cyan")
    finally:
        game.INKS["#"], game.PAPERS["#"] = ink, paper


def test_coloured_tiles_are_three_characters_wide(game):
    """The text of a tile is a space, the symbol, and another space."""
    play = game.play(SMALL)
    tiles = play.text.split("\n")[game.TOP + 1][game.LEFT :]
    play.require(tiles.startswith(" #  #  #  #"), "The tiles have lost their shape.")


def require_open(play, expected):
    opened = play.state.opened
    seen, wanted = (", ".join(map(str, sorted(c))) for c in (opened, expected))
    if not expected:
        play.require(not seen, f"Open cells: {seen}. There should be none.")
    else:
        play.require(seen, f"No cell is open. There should be: {wanted}.")
    play.require(opened == expected, f"Open cells: {seen}. There should be: {wanted}.")


def described(row, col, symbol):
    return words("Row {row}, column {col}: {self.look(cell)}", row, col, symbol)


def names_a_cell(play):
    """Whether the line under the screen has a row and a column, in any language."""
    return re.search(r"\d\D+\d", play.said)


def require_said(play, expected):
    play.require(
        play.said == expected,
        f'The line under the screen was "{play.said}". It should be "{expected}".',
    )


def test_three_part_dig_opens_the_cell(game):
    """When `self.can_dig(cell)` says yes, call `self.open_cell(cell)`."""
    play = game.play(SMALL).press("right", "space")
    require_open(play, {(0, 1)})
    require_open(play.press("down", "space"), {(0, 1), (1, 1)})


def test_three_part_dig_says_what_was_found(game):
    """Once the cell is open, call `self.after_dig(cell)`."""
    play = game.play(SMALL, cursor=(0, 1)).press("space")
    require_said(play, described(0, 1, "2"))


def test_three_part_dig_leaves_an_open_cell_alone(game):
    """Both steps belong under `if self.can_dig(cell):`."""
    play = game.play(SMALL, cursor=(0, 1), opened={(0, 1)}).press("space")
    require_open(play, {(0, 1)})
    play.require(
        not names_a_cell(play), "That cell was already open, but it was described."
    )


def test_space_digs_under_the_cursor(game):
    """When the key is "space", call `self.dig` with the cursor's cell."""
    require_open(game.play(SMALL, cursor=(1, 2)).press("space"), {(1, 2)})


def test_space_digs_by_way_of_dig(game):
    """Call `self.dig`, which checks the cell and tells the player what was found."""
    play = game.play(SMALL, cursor=(0, 1)).press("space")
    require_said(play, described(0, 1, "2"))
    play = game.play(SMALL, opened={(0, 0)}).press("space")
    play.require(not names_a_cell(play), "A cell that was already open was dug again.")


def test_space_digs_and_no_other_key_does(game):
    """Dig only when the key is "space"."""
    require_open(game.play(SMALL).press("right"), set())
    require_open(game.play(SMALL).press("x", "f"), set())


def test_space_digs_and_the_cursor_still_moves(game):
    """Keep the lines that move the cursor, and add yours after them."""
    play = game.play(SMALL).press("right", "down", "space")
    cursor = play.state.cursor
    play.require(cursor == (1, 1), f"The cursor is at {cursor}, not at (1, 1).")
    require_open(play, {(1, 1)})


def test_space_digs_and_every_step_still_works(game):
    """Keep the lines that move the cursor, for every key in STEPS."""
    for key, (down, across) in game.STEPS.items():
        play = game.play(SMALL, cursor=(1, 1)).press(key)
        cursor = (1 + down, 1 + across)
        play.require(play.state.cursor == cursor, f"The cursor is not at {cursor}.")
    play = game.play(SMALL).press("up")
    play.require(play.state.cursor == (0, 0), "The cursor has left the field.")


def test_loose_lips_keep_a_covered_cell_secret(game):
    """For a covered cell, the line should end with #, as the screen shows."""
    play = game.play(SMALL).press("down")
    require_said(play, described(1, 0, "#"))
    require_said(play.press("right"), described(1, 1, "#"))


def test_loose_lips_still_describe_an_open_cell(game):
    """For an open cell, the line should end with the symbol that `look` gives."""
    play = game.play(SMALL, opened=EVERYTHING)
    require_said(play.press("down"), described(1, 0, "*"))
    require_said(play.press("right"), described(1, 1, "2"))
    require_said(play.press("right"), described(1, 2, "."))


def test_warning_colours_tell_the_numbers_apart(game):
    """Add "2" and "3" to INKS, in quotes, each with a colour that shows up."""
    play = game.play(field("*.*. ..*. ...."), opened=cells(".x.x x... ...."))
    tiles = [play.tile(cell) for cell in [(1, 0), (0, 3), (0, 1)]]
    inks = [ink for _, ink, _ in tiles]
    one, two, three = inks
    play.require(len(set(inks)) == 3, f"1 is {one}, 2 is {two} and 3 is {three}.")
    for symbol, ink, paper in tiles:
        play.require(ink != paper, f"Nobody can read a {symbol} in {ink} on {paper}.")
    game.play(
        SMALL, opened=cells(".xxx x... ....")
    )  # A dot and a mine need real colours.


def test_covers_back_on_hide_the_same_field(game):
    """For the key "r", make `self.opened` a set that holds only the cursor's cell."""
    play = game.play(SMALL, opened=cells(".x.. .x.. x..."), cursor=(1, 1)).press("r")
    require_open(play, {(1, 1)})
    play.require(play.state.grid == SMALL, "The field underneath has changed.")


def test_covers_back_on_never_open_a_cell(game):
    """Ask whether the cursor is in `self.opened`, or R would open a cell."""
    require_open(game.play(SMALL, opened={(0, 1)}).press("r"), {(0, 1)})


def test_covers_back_on_only_for_r(game):
    """Put the covers back only when the key is "r"."""
    opened = cells(".x.. .x.. x...")
    for key in ("!", "~", "up", "space"):
        require_open(game.play(SMALL, opened=opened, cursor=(1, 1)).press(key), opened)


def test_own_covers_colour_the_ground(game):
    assert game.play(SMALL).tile((1, 1))[2] == "red"
