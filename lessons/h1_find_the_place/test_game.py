from minefield.course.checks import words

ALL_COINS = "right right down right right up down down up left left down left left"


def require_coins(play, count):
    """The counter and the picture must agree."""
    drawn = sum(play.tile_at(r, c)[0] == "o" for r in range(3, 8) for c in range(32))
    play.require(
        drawn == count, f"Coins in the maze: {drawn}. There should be {count}."
    )
    wanted = words("Coins left: {coins_in(self.grid)}", count)
    play.require(wanted in play.text, f'The screen should say "{wanted}".')


def test_missing_coins_are_collected_in_the_first_game(game):
    """A coin must go when the player walks on it, and stay away until a new game."""
    play = game.play()
    require_coins(play, 4)
    require_coins(play.press("right", "left"), 3)


def test_missing_coins_walls_still_stop_the_player(game):
    """The player starts at the top left, and cannot walk into a wall."""
    play = game.play().press("up", "left")
    play.require(play.tile_at(4, 9)[0] == "@", "The player is not at the start.")
    play.press("down", "down", "down")
    play.require(
        play.tile_at(6, 9)[0] == "@", "The bottom wall did not stop the player."
    )


def test_missing_coins_come_back_for_a_new_game(game):
    """This is what the friend saw. Use `print` to find where the coin was lost."""
    require_coins(game.play().press("right", "n"), 4)


def test_missing_coins_every_game_is_like_the_first(game):
    """Every coin must come back, for every new game."""
    play = game.play()
    first = play.text
    for _ in range(3):
        play.press(*ALL_COINS.split())
        require_coins(play, 0)
        play.press("n")
        require_coins(play, 4)
        play.require(play.text == first, "The screen is not as it was at the start.")


def symbol(play, row, col):
    return play.tile_at(3 + row, 9 + col * 3)[0]


def require_clue(game, treasure, row, col):
    play = game.play(treasure=treasure).press(
        *["down"] * row, *["right"] * col, "space"
    )
    steps = abs(row - treasure[0]) + abs(col - treasure[1])
    play.require(
        symbol(play, row, col) == str(steps),
        f"The check put the treasure at {treasure}. The hole at {(row, col)} shows "
        f"{symbol(play, row, col)}, and it should show {steps}.",
    )


def test_lying_clues_treasure_can_be_anywhere(game):
    """The treasure must be in a random cell. Did you bring the luck back?"""
    play, places = game.play(), set()
    for _ in range(12):
        places.add(tuple(play.press("n").state.treasure))
    play.require(
        len(places) > 2 and any(row != col for row, col in places),
        f"In 12 games, the treasure was only at {sorted(places)}.",
    )


def test_lying_clues_only_the_treasure_is_no_steps_away(game):
    """This is the kind of lie that the player saw. Follow that number backwards."""
    require_clue(game, (1, 4), 1, 1)


def test_lying_clues_are_right_in_every_direction(game):
    """A clue is the steps up or down, added to the steps left or right."""
    for treasure, hole in [
        ((0, 3), (0, 0)),
        ((3, 0), (1, 2)),
        ((1, 2), (4, 4)),
        ((2, 4), (3, 1)),
        ((4, 4), (0, 0)),
    ]:
        require_clue(game, treasure, *hole)


def test_lying_clues_game_still_ends(game):
    """Digging the treasure wins, and four empty holes lose."""
    play = game.play(treasure=(0, 1)).press("right", "space")
    play.require(
        words("You found it!") in play.text, "The treasure was dug, with no win."
    )
    play = game.play(treasure=(4, 0)).press(*["space", "right"] * 4)
    play.require(
        words("No more digs.") in play.text, "The game did not end after four digs."
    )
