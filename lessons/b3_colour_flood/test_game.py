import re

from minefield.course.checks import cells, mentions, words
from minefield.screen import COLS, ROWS

# A round of the four keys takes the patch at least one step, on the widest board.
MOST_ROUNDS = ROWS + COLS


def grid_of(picture):
    return [list(row) for row in picture.split()]


def ask(game, picture, *lines):
    made = f"board = Board({grid_of(picture)})".replace("'", '"')
    return game.run(then="\n".join([made, *lines]))


def test_flood_board_tells_the_colour_of_a_cell(game):
    """`Board(grid)` must keep the grid. A cell is its row, and then its column."""
    ask(game, "rg by", "board.colour_at((0, 1))").gives("g")
    ask(game, "rrr ggy", "board.colour_at((1, 2))").gives("y")


def test_flood_board_is_done_in_one_colour(game):
    """`is_done()` returns True when every cell is the same, whatever the colour."""
    ask(game, "rr rr", "board.is_done()").gives(True)
    ask(game, "bbb", "board.is_done()").gives(True)


def test_flood_board_is_not_done_while_one_cell_differs(game):
    """`is_done()` returns False if any cell differs, even the very last one."""
    for picture in ("rrr rrg", "rr gg", "gr rr", "rr rr gr"):
        ask(game, picture, "board.is_done()").gives(False)


def test_flood_board_has_a_grid_of_its_own(game):
    """Each board needs its own grid, so store the grid on `self`."""
    ask(game, "r", 'other = Board([["g"]])', "board.colour_at((0, 0))").gives("r")


def finds(game, picture, patch):
    ask(game, picture, "board.patch()").gives(set(cells(patch)))


def test_flood_patch_starts_at_the_corner(game):
    """`patch()` returns a set of cells. The top-left cell is always one of them."""
    finds(game, "rg gg", "x. ..")
    finds(game, "ggb gbb bbb", "xx. x.. ...")


def test_flood_patch_joins_only_at_the_sides(game):
    """A cell of the same colour belongs only if it joins the patch at a side."""
    finds(game, "rgg grg ggg", "x.. ... ...")


def test_flood_patch_stops_at_the_edges(game):
    """The patch stops at all four edges. Remember that -1 works as an index."""
    finds(game, "rgr ggg rgg", "x.. ... ...")
    finds(game, "bbb bbb", "xxx xxx")
    finds(game, "y y y r", "x x x .")


def test_flood_patch_follows_every_turn(game):
    """The patch can spread up and left too, and as far as its colour goes."""
    finds(game, "rgrrr rgrgr rrrgr ggggr grrrr", "x.xxx x.x.x xxx.x ....x .xxxx")


def test_flood_patch_leaves_the_board_as_it_is(game):
    """`patch()` only looks. Asking twice must give the same answer."""
    ask(game, "rr gr", "board.patch()", "board.patch()").gives(set(cells("xx .x")))
    ask(game, "rr gr", "board.patch()", "board.colour_at((0, 1))").gives("r")


def floods(game, picture, colours, wanted):
    moves = [f'board.flood("{colour}")' for colour in colours]
    for row, line in enumerate(grid_of(wanted)):
        places = ", ".join(f"board.colour_at({(row, col)})" for col in range(len(line)))
        ask(game, picture, *moves, f"[{places}]").gives(line)


def test_flood_move_paints_the_whole_patch(game):
    """`flood(colour)` paints every cell of the patch, and no other cell."""
    floods(game, "rrg grb", "y", "yyg gyb")
    floods(game, "rgr", "b", "bgr")


def test_flood_move_grows_the_patch(game):
    """Cells that have joined the patch are painted by the next move."""
    floods(game, "rgb gyy", "gb", "bbb byy")


def test_flood_move_is_counted(game):
    """`moves` starts at 0 on a new board, and each move adds 1 to it."""
    ask(game, "rrgb", "board.moves").gives(0)
    ask(game, "rrgb", 'board.flood("g")', 'board.flood("y")', "board.moves").gives(2)


def test_flood_move_needs_a_new_colour(game):
    """If the patch already has that colour, it is not a move."""
    ask(game, "rrgb", 'board.flood("r")', "board.moves").gives(0)


def picture_of(play):
    return [tile for row in play.frame.visible() for tile in row]


def changes(before, play):
    return sum(old != new for old, new in zip(before, picture_of(play), strict=True))


def words_of(play):
    return f"{play.text}\n{play.said}"


def numbers_of(play):
    return {int(digits) for digits in re.findall("[0-9]+", words_of(play))}


def test_flood_screen_draws_a_random_board(game):
    """Draw every cell of a random board, and give your game to `screen.run`."""
    first = picture_of(game.play())
    play = game.play()
    play.require(changes(first, play) > 9, "Two games began with the same picture.")


def test_flood_screen_stays_still_for_another_key(game):
    """Only a colour key makes a move. Make the board once, and not in `draw`."""
    play = game.play()
    before = picture_of(play)
    play.press("=")
    play.require(not changes(before, play), "The = key changed the picture.")
    play.press(",").require(not changes(before, play), "The , key changed the picture.")


def test_flood_screen_takes_each_colour_key(game):
    """In `on_key`, pass each of "r", "g", "b" and "y" on to the board's `flood`."""
    play = game.play().press("y")
    for key in "rgby":
        before = picture_of(play)
        play.press(key)
        play.require(changes(before, play), f"{key.upper()} changed nothing.")


def test_flood_screen_shows_the_moves(game):
    """Show the number of moves in digits, and keep it up to date."""
    play = game.play().press("r", "g", "b")
    # The first key is no move if the corner was red.
    play.require(numbers_of(play) & {2, 3}, "It does not show the number of moves.")


def test_flood_screen_has_a_whole_board_of_four_colours(game):
    """Draw at least 6 rows of 6 cells. Each cell gets any one of the four colours."""
    plays = [game.play() for _ in range(12)]
    # What each place showed, from game to game. Each cell has its own story.
    places = zip(*map(picture_of, plays), strict=True)
    stories = {tuple(map(tiles.index, tiles)) for tiles in places}
    play = plays[-1]
    play.require(len(stories) > 30, "Fewer than 36 different cells are on the screen.")
    colours = max(len(set(story)) for story in stories)
    play.require(colours >= 4, "Fewer than four colours can be seen on the board.")


def has_won(play):
    return mentions(words_of(play), words("You win!"))


def won(game):
    play = game.play()
    for _ in range(MOST_ROUNDS):
        for key in "rgby":
            if has_won(play.press(key)):
                return play
    return play.require(False, 'That fills any board, but "You win" was never shown.')


def test_flood_win_is_shown_at_the_end(game):
    """Show "You win" when the board is one colour, and not before."""
    play = game.play().press("r", "g")
    play.require(not has_won(play), 'It shows "You win" too soon.')
    won(game)


def test_flood_win_stops_the_colour_keys(game):
    """After a win, the colour keys must change nothing."""
    play = won(game)
    before = picture_of(play)
    for key in "rg":
        play.press(key)
        play.require(not changes(before, play), "A move was made after the win.")


def test_flood_win_is_followed_by_a_new_game(game):
    """N makes a new random board with 0 moves, and takes "You win" away."""
    play = won(game)
    before = picture_of(play)
    play.press("n")
    play.require(changes(before, play) > 9, "N did not bring a new board.")
    play.require(not has_won(play), 'It still shows "You win".')
    play.require(0 in numbers_of(play), "It does not show 0 moves.")


def test_flood_win_is_not_needed_for_a_new_game(game):
    """N works at any time, and its board is a new random one."""
    play = game.play()
    before = picture_of(play)
    play.press("n")
    play.require(changes(before, play) > 9, "N did not bring a new board.")
    before = picture_of(play)
    play.press("=").require(not changes(before, play), "The = key changed the picture.")
