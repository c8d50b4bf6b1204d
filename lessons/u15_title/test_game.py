from minefield.course.checks import cells, field, words

LEVELS = [("Easy", 5), ("Medium", 10), ("Hard", 15)]
MENU_TOP = 4
HELP_TOP = 10


def menu_line(number, name, mines):
    return words("{index + 1} {name}: {mines} mines", number, name, mines)


def test_menu_lines_describe_each_level(game):
    """Each line is a number, a space, the name, a colon, then the mines, as shown."""
    game.menu_lines(LEVELS[:2]).returns(
        [menu_line(1, "Easy", 5), menu_line(2, "Medium", 10)]
    )


def test_menu_lines_fit_any_list(game):
    """Make one line for each item of `levels`, whatever it holds and however long."""
    game.menu_lines([("Silly", 40)]).returns([menu_line(1, "Silly", 40)])
    game.menu_lines([("D", 9), ("C", 2), ("B", 30), ("A", 4)]).returns(
        [
            menu_line(1, "D", 9),
            menu_line(2, "C", 2),
            menu_line(3, "B", 30),
            menu_line(4, "A", 4),
        ]
    )
    game.menu_lines([]).returns([])


def centred(row, text, ink):
    return row, (32 - len(text)) // 2, text, ink


def test_draw_menu_marks_the_chosen_line(game):
    """Print on row MENU_TOP + index: green in brackets if chosen, or else white."""
    game.draw_menu(["Tea", "Milk", "Cocoa"], 1).draws(
        centred(4, "Tea", "white"),
        centred(5, "[Milk]", "green"),
        centred(6, "Cocoa", "white"),
    )


def test_draw_menu_fits_any_list(game):
    """Draw every line that you are given, and mark the one whose index is `chosen`."""
    game.draw_menu(["Go"], 0).draws(centred(4, "[Go]", "green"))
    game.draw_menu(["North", "East", "South", "West"], 3).draws(
        centred(4, "North", "white"),
        centred(5, "East", "white"),
        centred(6, "South", "white"),
        centred(7, "[West]", "green"),
    )
    game.draw_menu(["Yes", "No"], 0).draws(
        centred(4, "[Yes]", "green"), centred(5, "No", "white")
    )


def test_title_page_has_the_banner(game):
    """Print what `banner()` returns, on a row above the menu."""
    play = game.play(title=True)
    name = game.banner().result
    above = play.text.split("\n")[:MENU_TOP]
    play.require(any(name in row for row in above), "The banner is not above the menu.")


def test_title_page_marks_the_chosen_level(game):
    """Give `draw_menu` the `menu_lines` of LEVELS, and `self.level` for the marker."""
    for level, name, mines in [(0, words("Easy"), 5), (2, words("Hard"), 15)]:
        line = f"[{menu_line(level + 1, name, mines)}]"
        play = game.play(title=True, level=level).press("x")
        play.require(line in play.text, f"The menu does not show {line}.")
        play.require(
            menu_line(2, words("Medium"), 10) in play.text, "Medium is not on the menu."
        )


def test_title_page_has_the_help(game):
    """Each line of HELP has a row of its own, and the first is on HELP_TOP."""
    play = game.play(title=True)
    rows = play.text.split("\n")
    for row, line in enumerate(game.HELP, HELP_TOP):
        play.require(line in rows[row], f"Row {row} does not show {line!r}.")


def test_title_page_has_buttons(game):
    """`screen.button` takes a label, and then the name of the key that it presses."""
    play = game.play(title=True)
    for key in ["up", "down", "space"]:
        play.require(key in play.buttons.values(), f"No button presses {key!r}.")


def is_in(play, phase):
    seen = play.state.phase
    return play.require(seen == phase, f"The phase is {seen!r}, not {phase!r}.")


def has_fresh_field(play, mines):
    is_in(play, "playing")
    laid = sum(row.count(9) for row in play.state.grid)
    play.require(laid == mines, f"The field has {laid} mines, not {mines}.")
    play.require(play.state.mines == mines, f"self.mines is not {mines}.")
    play.require(not play.state.opened, "A cell has been dug already.")


def marks(play, level):
    seen = play.state.level
    is_in(play, "title").require(seen == level, f"self.level is {seen}, not {level}.")


def test_menu_keys_move_the_marker(game):
    """For a key in STEPS, add the row part of its step to `self.level`."""
    for key, level in [("down", 2), ("up", 0), ("a", 2), ("q", 0), ("left", 1)]:
        marks(game.play(title=True, level=1).press(key), level)


def test_menu_keys_wrap_round(game):
    """Off the bottom of the menu is the top, and off the top is the bottom."""
    marks(game.play(title=True, level=2).press("down"), 0)
    marks(game.play(title=True, level=0).press("up"), 2)


def test_menu_keys_say_the_marked_line(game):
    """After the marker has moved, say its line from `menu_lines`."""
    play = game.play(title=True, level=1).press("down")
    hard = menu_line("", words("Hard"), 15).strip()
    play.require(hard in play.said, f"It said {play.said!r}.")
    play.require(words("Easy") not in play.said, f"It said {play.said!r}.")
    medium = menu_line("", words("Medium"), 10).strip()
    for key in ["space", "2"]:
        play = game.play(title=True, level=1).press(key)
        play.require(medium not in play.said, "It said the menu line during a game.")


def test_menu_keys_start_the_marked_level(game):
    """Both "space" and "enter" give `self.level` to `self.start`."""
    has_fresh_field(game.play(title=True, level=0).press("space"), 5)
    has_fresh_field(game.play(title=True, level=2).press("enter"), 15)


def test_menu_keys_start_a_level_by_its_number(game):
    """A key is a string, and the key "1" starts the level whose index is 0."""
    for key, mines in [("1", 5), ("2", 10), ("3", 15)]:
        has_fresh_field(game.play(title=True, level=0).press(key), mines)


def test_menu_keys_ignore_the_rest(game):
    """Any other key does nothing, even a number that has no level."""
    for key in ["x", "0", "4", "right"]:
        marks(game.play(title=True, level=1).press(key), 1)
    play = game.play(title=True)
    before = play.said
    play.require(play.press("x").said == before, "That key should say nothing new.")


def test_menu_keys_fit_a_longer_menu(game):
    """This check adds a fourth level, so ask `len(LEVELS)` how many there are."""
    game.LEVELS.append(("Extra", 20))
    try:
        marks(game.play(title=True, level=2).press("down"), 3)
        has_fresh_field(game.play(title=True).press("4"), 20)
    finally:
        game.LEVELS.pop()


def test_title_takes_the_keys_that_choose_a_level(game):
    """In the "title" phase, pass the key on, once, with `self.on_title_key(key)`."""
    has_fresh_field(game.play(title=True).press("3"), 15)
    play = game.play(title=True).press("down")
    play.require(play.state.level == 1, "The marker is not on Medium.")
    play.require(words("Medium") in play.said, "The marked line was not heard.")


def test_title_takes_the_keys_and_nothing_else_does(game):
    """On the title screen, no line after `self.on_title_key(key)` may run."""
    has_fresh_field(game.play(title=True).press("space"), 5)
    is_in(game.play(title=True).press("n"), "title")
    play = game.play(title=True).press("space")
    play.require(not play.notes, "That key reached the field too.")


def test_title_takes_the_keys_after_m_in_any_phase(game):
    """In every other phase, the key "m" calls `self.show_title()`."""
    for phase in ["playing", "paused", "won", "lost"]:
        play = is_in(game.play(phase=phase).press("m"), "title")
        play.require(
            words("Choose a level") in play.said, "Nothing told the player to choose."
        )


def test_title_takes_the_keys_only_on_the_title(game):
    """Away from the title screen, the old keys must work as they did before."""
    play = game.play(field("*.. ..."), opened=cells(".x. ...")).press("down", "3")
    play.require(play.state.opened == {(0, 1)}, "The game was started again.")
    play.require(play.state.cursor == (1, 0), "The cursor did not move down.")
    is_in(play.press("t"), "paused")
    play.press("up").require(play.state.cursor == (1, 0), "It moved during a pause.")
    is_in(play.press("t"), "playing")
    has_fresh_field(play.press("n"), 1)
    play = game.play(field("*.. ... ..."), opened={(0, 1)}).press("down")
    play.require(play.state.cursor == (1, 0), "The cursor should move down one row.")
    for phase in ["won", "lost"]:
        play = game.play(field("*.. ..."), phase=phase).press("down")
        play.require(play.state.cursor == (0, 0), "It moved after the game had ended.")


def test_title_takes_the_keys_and_t_still_says_the_time(game):
    """Keep the lines for T as they were, below the lines for the title screen."""
    play = game.play(title=True).press("t")
    play.require("0:00" not in play.said, "T was answered on the title screen.")
    play = game.play(field("*.. ..."), opened={(0, 1)}, seconds=75)
    play.require("1:15" not in play.press("right").said, "Another key said the time.")
    paused = play.press("t").said
    play.require("1:15" in paused, "T did not say the time.")
    play.state.seconds = 76
    play.require("1:16" in play.press("t").said, "T did not say the time.")
    play.require(
        play.said.replace("1:16", "1:15") != paused,
        "T said the same for stopping and for going on.",
    )


def test_tap_a_level_starts_that_level(game):
    """On the title screen, call `self.start(row - MENU_TOP)`, and then return."""
    for index, col in [(0, 15), (1, 0), (2, 31)]:
        play = game.play(title=True).tap_at(MENU_TOP + index, col)
        has_fresh_field(play, LEVELS[index][1])


def test_tap_a_level_ignores_other_rows(game):
    """Only an index from 0 up to len(LEVELS) - 1 is a level: ignore any other row."""
    for row in [MENU_TOP - 1, MENU_TOP + 3, 0, 10]:
        play = is_in(game.play(title=True).tap_at(row, 15), "title")
        play.require(not play.state.opened, "A cell was dug behind the menu.")


def test_tap_a_level_only_on_the_title(game):
    """Away from the title screen, a tap must reach the field as it did before."""
    play = game.play(field("*.. ... ..*"), opened={(0, 1)}).tap((1, 1))
    play.require(play.state.opened == {(0, 1), (1, 1)}, "The cell was not dug.")
    play.tap((0, 0), "right")
    play.require(play.state.flags == {(0, 0)}, "The right click planted no flag.")
    play = game.play(field("*.. ... ..* ... ..."), opened={(0, 1)}, cursor=(1, 1))
    for row, col in [(0, 0), (MENU_TOP, 31), (4, 3)]:
        play.tap_at(row, col)
        play.require(
            play.state.opened == {(0, 1)}, "A tap beside the field dug a cell."
        )
    play.tap((4, 0), "right").tap_at(3, 6, "right")
    play.require(play.state.flags == {(4, 0), (0, 0)}, "A flag is in the wrong cell.")


def test_one_game_behind_lays_the_chosen_levels_mines(game):
    """`self.mines` must hold the chosen level's mines before `new_game` lays them."""
    play = game.play(title=True)
    has_fresh_field(play.press("3"), 15)
    has_fresh_field(play.press("m", "1"), 5)
    has_fresh_field(play.press("m", "2"), 10)


def test_one_game_behind_remembers_the_level(game):
    """Keep the choice in `self.level`, so that the menu's marker stays on it."""
    play = game.play(title=True).press("3", "m")
    play.require(play.state.level == 2, "The marker is not on Hard.")


def test_fourth_level_is_on_the_menu(game):
    """Add a name and its 20 mines to LEVELS, as the fourth level."""
    play = game.play(title=True)
    play.require(len(game.LEVELS) > 3, "LEVELS has no fourth level.")
    play.require("20" in play.text.split("\n")[MENU_TOP + 3], "Line 4 has no 20 in it.")


def test_fourth_level_answers_to_every_way_in(game):
    """The keys and the taps must ask LEVELS how many levels there are."""
    has_fresh_field(game.play(title=True).press("4"), 20)
    has_fresh_field(game.play(title=True, level=2).press("down", "space"), 20)
    has_fresh_field(game.play(title=True).tap_at(MENU_TOP + 3, 15), 20)


def test_fourth_level_leaves_the_others_working(game):
    """Each of the other levels must still be a name, and then a number of mines."""
    for index, key in enumerate("123"):
        play = is_in(game.play(title=True).press(key), "playing")
        has_fresh_field(play, game.LEVELS[index][1])


def asked(game):
    return is_in(game.play(field("*.. ..."), opened={(0, 1)}).press("m"), "asking")


def test_ask_before_leaving_waits_for_a_yes(game):
    """During play, M leads to the phase "asking". From there, Y leads to the title."""
    is_in(asked(game).press("y"), "title")


def test_ask_before_leaving_goes_back_on_any_other_key(game):
    """Any key but Y goes back to the same game, and does nothing else."""
    for key in ["x", "n", "space", "m"]:
        play = is_in(asked(game).press(key), "playing")
        play.require(play.state.opened == {(0, 1)}, "The open cells changed.")
    is_in(asked(game).press("t"), "playing")


def test_ask_before_leaving_asks_only_during_play(game):
    """When the game is over there is nothing to lose, so M goes to the title."""
    for phase in ["lost", "won"]:
        is_in(game.play(phase=phase).press("m"), "title")


def test_ask_before_leaving_asks_only_for_m(game):
    """Ask only when the key is "m". The other keys work as they did before."""
    for key in ["down", "up", "n", "y", "!", "~"]:
        is_in(game.play(field("*.. ..."), opened={(0, 1)}).press(key), "playing")
    play = game.play(field("*.. ... ..."), opened={(0, 1)}, level=0).press("down")
    is_one_step = play.state.cursor == (1, 0) and play.state.level == 0
    play.require(is_one_step, "That key should only move the cursor down one row.")


def test_ask_before_leaving_still_draws_the_game(game):
    """When the phase is "playing", draw the field as before."""
    play = game.play(field("*.. ..."), opened={(0, 1)})
    play.require(play.symbol((0, 1)) == "1", "The field is not on the screen.")


def test_title_motto_is_on_the_title_alone(game):
    play = game.play(title=True)
    assert "Think first" in play.text
    assert "Think first" not in play.press("space").text
