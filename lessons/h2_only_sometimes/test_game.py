from minefield.course.checks import words

# The first five push a box against the right-hand edge.
SOLVE = "right right down right right left down left left".split()
CARDS = ["A", "B", "C", "D", "A", "B", "C", "D"]


def room(play):
    return [play.tile_at(3 + r, 8 + c * 3)[0] for r in range(4) for c in range(6)]


def require_undone(play, *keys):
    """Make one real move, then any that are stopped, and undo once."""
    before = room(play)
    play.press(*keys, "u")
    play.require(room(play) == before, "One press of U did not undo the last move.")


def require_moves(play, count):
    wanted = words("Moves: {len(self.history)}", count)
    play.require(wanted in play.text, f'The screen should say "{wanted}".')


def test_lazy_undo_game_can_be_won_and_undone(game):
    """Walking and pushing must still work, and U must undo each move in turn."""
    play, rooms = game.play(), []
    for key in SOLVE:
        rooms.append(room(play))
        play.press(key)
    play.require(words("You win!") in play.text, "Those moves should win the game.")
    for earlier in [*reversed(rooms), rooms[0]]:
        play.press("u")
        play.require(room(play) == earlier, "U did not go back exactly one move.")


def test_lazy_undo_works_after_a_wall(game):
    """This is what the player saw. What did the game remember for each key?"""
    require_undone(game.play(), "right", "down")
    require_undone(game.play(), "down", "left", "left")


def test_lazy_undo_works_after_a_box_that_cannot_move(game):
    """A wall is not the only thing that can stop a step."""
    require_undone(game.play().press(*SOLVE[:4]), "right", "right")
    # These put one box directly above the other.
    play = game.play().press("down", "down", "right", "right", "down")
    require_undone(play, "right", "up")


def test_lazy_undo_counts_only_real_moves(game):
    """A key that moves nothing must not be remembered, or counted as a move."""
    play = game.play().press("up", "right", "down")
    require_moves(play, 1)
    require_moves(play.press("u"), 0)
    require_moves(game.play().press(*SOLVE[:5], "right"), 5)


def require_cards(play, expected):
    seen = "".join(play.tile_at(5, 1 + index * 4)[0] for index in range(8))
    play.require(
        seen == expected, f"The cards show {seen}. They should show {expected}."
    )


def test_hurried_cards_stay_up_for_three_ticks(game):
    """Two cards that do not match must stay up for exactly three ticks."""
    play = game.play(cards=CARDS)
    for _ in range(2):
        require_cards(play.press("1", "2").wait(2), "AB??????")
        require_cards(play.wait(1), "????????")


def test_hurried_cards_next_card_needs_no_wait(game):
    """Choosing the next card must turn a wrong pair back at once."""
    require_cards(game.play(cards=CARDS).press("1", "2", "3"), "??C?????")


def test_hurried_cards_get_their_time_after_a_quick_player(game):
    """This is what the player saw. What did the game remember from the first pair?"""
    for waited in (2, 1):
        play = game.play(cards=CARDS).press("1", "2").wait(waited).press("3", "4")
        require_cards(play.wait(2), "??CD????")
        require_cards(play.wait(1), "????????")


def test_hurried_cards_that_match_stay_up(game):
    """A pair that matches must stay up, and must not change the next pair's time."""
    play = game.play(cards=CARDS).press("1", "2").wait(2).press("3", "7").wait(4)
    require_cards(play.press("1", "2").wait(2), "ABC???C?")
    require_cards(play.wait(1), "??C???C?")
