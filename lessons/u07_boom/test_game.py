from minefield.course.checks import cells, field, words

SMALL = field("*... ..*. ....")
BLIP = (0.03, 12)
TUNE = [(0.2, 0), (0.2, -5), (0.2, -12)]


def test_hit_mine_finds_an_open_mine(game):
    """If a cell in `opened` is a mine, the answer is True."""
    game.hit_mine(SMALL, cells(".... ..x. ....")).returns(True)


def test_hit_mine_ignores_covered_mines(game):
    """A mine counts only if its cell is in `opened`."""
    game.hit_mine(SMALL, cells("...x .... ....")).returns(False)
    game.hit_mine(SMALL, cells(".xxx xx.x xxxx")).returns(False)


def test_hit_mine_looks_at_every_open_cell(game):
    """One mine among the open cells is enough, wherever it comes in the set."""
    for picture in ("*. ..", ".* ..", ".. *.", ".. .*", "*. .*"):
        game.hit_mine(field(picture), cells("xx xx")).returns(True)


def test_hit_mine_is_false_before_any_dig(game):
    """With nothing open, no mine has been hit."""
    game.hit_mine(SMALL, set()).returns(False)


def test_play_tune_plays_each_pitch_in_order(game):
    """Call screen.beep(0.2, pitch) once for each pitch in the list."""
    game.play_tune([4, 7, 12]).sounds((0.2, 4), (0.2, 7), (0.2, 12))


def test_play_tune_plays_a_tune_of_any_length(game):
    """A tune may be long, short or empty, and may use a pitch more than once."""
    tune = [0, 0, -5, 9, 0]
    game.play_tune(tune).sounds(*((0.2, pitch) for pitch in tune))
    game.play_tune([-12]).sounds((0.2, -12))
    game.play_tune([]).sounds()


def require_phase(play, expected):
    phase = play.state.phase
    play.require(phase == expected, f'The phase is "{phase}", not "{expected}".')


def require_notes(play, expected):
    heard = [tuple(note) for note in play.notes]
    play.require(heard == expected, f"It beeped {heard}. It should beep {expected}.")


def described(row, col, symbol):
    return words("Row {row}, column {col}: {self.look(cell)}", row, col, symbol)


def require_boom_said(play):
    boom = words("Boom!")
    play.require(
        boom.lower().strip("!") in play.said.lower(),
        f'The line under the screen was "{play.said}", with no "{boom}".',
    )


def test_sad_ending_changes_the_phase(game):
    """Set `self.phase` to "lost", in small letters."""
    require_phase(game.play(SMALL).press("space"), "lost")


def test_sad_ending_plays_the_tune(game):
    """Call `play_tune` once, and give it LOSING_TUNE."""
    tune = [(0.2, pitch) for pitch in game.LOSING_TUNE]
    require_notes(game.play(SMALL).press("space"), [BLIP, *tune])


def test_sad_ending_is_put_into_words(game):
    """Tell the player with `screen.say`, in any words that you like."""
    play = game.play(SMALL).press("space")
    is_told = play.said.strip() and play.said != described(0, 0, "*")
    play.require(
        is_told, "The line under the screen does not say that the game is over."
    )


def test_live_mines_end_the_game(game):
    """If `hit_mine(self.grid, self.opened)` is true, call `self.lose()`."""
    require_phase(game.play(SMALL).press("space"), "lost")
    require_phase(game.play(SMALL).tap((0, 3)).tap((1, 2)), "lost")


def test_live_mines_spare_a_safe_dig(game):
    """The game is lost only when a mine has been dug."""
    require_phase(game.play(SMALL).tap((0, 1)).tap((2, 0)), "playing")


def test_live_mines_come_with_a_blip(game):
    """Every dig, safe or not, plays screen.beep(0.03, 12)."""
    require_notes(game.play(SMALL).tap((0, 1)), [BLIP])


def test_live_mines_play_the_tune_after_the_blip(game):
    """Beep first, whatever was dug, and then let `self.lose()` play the tune."""
    require_notes(game.play(SMALL).press("space"), [BLIP, *TUNE])


def test_live_mines_are_put_into_words(game):
    """Keep `self.describe(cell)` as the first line, and let `self.lose()` come last."""
    play = game.play(SMALL, cursor=(0, 1)).press("space")
    play.require(play.said == described(0, 1, "2"), "The cell was not described.")
    require_boom_said(play.press("left", "space"))


def require_symbols(play, expected):
    for cell, symbol in expected.items():
        seen = play.symbol(cell)
        play.require(seen == symbol, f'Cell {cell} shows "{seen}", not "{symbol}".')


def test_show_the_mines_after_a_loss(game):
    """When the phase is "lost" and the cell is a mine, return "*"."""
    require_symbols(game.play(SMALL).press("space"), {(1, 2): "*", (0, 0): "*"})


def test_show_the_mines_never_during_play(game):
    """Until the game is lost, every cell looks as `symbol_for` says."""
    play = game.play(SMALL, opened={(0, 1), (2, 0)})
    require_symbols(play, {(1, 2): "#", (1, 1): "#", (0, 1): "2", (2, 0): "."})


def test_show_the_mines_and_nothing_else(game):
    """After a loss, a safe cell still looks as `symbol_for` says."""
    play = game.play(SMALL, opened={(0, 1)}).press("space")
    require_symbols(play, {(1, 1): "#", (0, 1): "2"})
    play.require(play.state.opened == {(0, 0), (0, 1)}, "`self.opened` has changed.")


def test_hands_off_lets_keys_through_during_play(game):
    """While the phase is "playing", pass the key to `self.on_play_key`, once."""
    play = game.play(SMALL).press("right")
    cursor = play.state.cursor
    play.require(cursor == (0, 1), f"The cursor is at {cursor}, not at (0, 1).")
    play.press("space").require(play.state.opened == {(0, 1)}, "Nothing was dug.")
    require_cursor(play.press("down"), (1, 1))


def test_hands_off_a_lost_field(game):
    """Once the game is lost, no key should reach `self.on_play_key`."""
    play = game.play(SMALL).press("space", "right")
    require_phase(play, "lost")
    play.require(play.state.cursor == (0, 0), "The cursor moved after the boom.")
    play.state.cursor = (2, 0)
    play.press("space")
    play.require(play.state.opened == {(0, 0)}, "A cell was dug after the boom.")


def test_hands_off_leaves_a_way_out(game):
    """N calls `self.new_game()`, even after a loss."""
    play = game.play(SMALL).press("space", "n")
    require_phase(play, "playing")
    play.require(not play.state.opened, "The old field is still there.")


def test_hands_off_lets_a_player_give_up(game):
    """N calls `self.new_game()` in the middle of a game too."""
    play = game.play(SMALL).tap((0, 1)).press("n")
    play.require(not play.state.opened, "The old field is still there.")


def require_cursor(play, expected):
    cursor = play.state.cursor
    play.require(cursor == expected, f"The cursor is at {cursor}, not at {expected}.")


def test_mouse_off_still_digs_during_play(game):
    """Move the cursor first. Then, for the left button, call `self.on_key`."""
    play = game.play(SMALL, cursor=(2, 0)).tap((0, 1))
    require_cursor(play, (0, 1))
    play.require(play.state.opened == {(0, 1)}, "That cell alone should be open.")
    require_notes(play, [BLIP])
    require_phase(play, "playing")


def test_mouse_off_digs_with_the_left_button_only(game):
    """A right-click moves the cursor with `self.move_to`, and digs nothing."""
    play = game.play(SMALL).tap((1, 1), "right")
    require_cursor(play, (1, 1))
    play.require(not play.state.opened, "A right-click dug a cell.")
    play.require(play.said == described(1, 1, "#"), "The cell was not described.")


def test_mouse_off_a_lost_field(game):
    """Once the game is lost, a click must neither move the cursor nor dig."""
    for button in ("left", "right"):
        play = game.play(SMALL).press("space").tap((2, 0), button)
        play.require(play.state.opened == {(0, 0)}, "A cell was dug after the boom.")
        require_cursor(play, (0, 0))


def test_frozen_field_shows_the_loss(game):
    """`look` and `draw_message` show a loss only when the phase is exactly "lost"."""
    play = game.play(SMALL).press("space")
    play.require(
        words("BOOM! Press N to try again") in play.text and play.symbol((1, 2)) == "*",
        "There is no message on the screen, and the other mine is still covered.",
    )


def test_frozen_field_keeps_its_tune_and_its_words(game):
    """`lose` should still play the losing tune, and say "Boom!"."""
    play = game.play(SMALL).press("space")
    require_notes(play, [BLIP, *TUNE])
    require_boom_said(play)


def test_mine_detector_rises_with_the_number(game):
    """Work out the pitch from the number that the grid holds in the dug cell."""
    heard = []
    for number, cell in enumerate([(1, 0), (0, 3), (0, 1)], start=1):
        play = game.play(field("*.*. ..*. ...."), opened={(2, 3)}, cursor=cell)
        before = len(play.notes)
        pitches = [note.pitch for note in play.press("space").notes[before:]]
        play.require(pitches, f"Digging a {number} made no sound.")
        pitch = sum(pitches) / len(pitches)
        is_higher = not heard or pitch > heard[-1]
        play.require(is_higher, f"A {number} sounds no higher than a {number - 1}.")
        heard.append(pitch)


def test_mine_detector_changes_only_the_beep(game):
    """Only the pitch changes. A safe dig must leave the field as it is."""
    play = game.play(SMALL, opened={(2, 0)}).tap((0, 1))
    play.require(play.state.grid == SMALL, "The dig changed a number in the grid.")
    require_phase(play, "playing")


def three_mines(game):
    return game.play(field("*** ... ..."), opened={(1, 0)})


def test_three_lives_last_until_the_third_mine(game):
    """Count the mines that are dug, and call `lose` only for the third."""
    play = three_mines(game)
    for col, phase in enumerate(["playing", "playing", "lost"]):
        require_phase(play.tap((0, col)), phase)


def test_three_lives_cover_a_mine_up_again(game):
    """Take the mine out of `self.opened`, or the field can never be cleared."""
    play = three_mines(game).tap((0, 0))
    play.require((0, 0) not in play.state.opened, "The mine is still open.")
    play.tap((0, 1)).require((0, 1) not in play.state.opened, "The mine is still open.")


def test_three_lives_come_back_in_a_new_game(game):
    """Set the lives in `new_game`, so that every game starts with three."""
    play = three_mines(game).tap((0, 0)).tap((0, 1)).press("n")
    play.state.grid, play.state.opened = field("*** ... ..."), {(1, 0)}
    require_phase(play.tap((0, 0)).tap((0, 1)), "playing")


def test_three_lives_are_lost_only_on_mines(game):
    """A safe dig costs no life, and its cell stays open."""
    play = three_mines(game).tap((1, 1))
    play.require((1, 1) in play.state.opened, "That safe cell is still covered.")
    require_phase(play.tap((0, 0)).tap((0, 1)), "playing")
    play.require(
        {(1, 0), (1, 1)} <= play.state.opened, "A safe cell was covered again."
    )


def test_last_post_plays_after_a_mine(game):
    play = game.play(SMALL).press("space")
    assert [note.pitch for note in play.notes[1:]] == [-2, -3, -4, -5, -5]
