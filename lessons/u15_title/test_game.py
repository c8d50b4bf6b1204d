from minefield.course.checks import cells, field

LEVELS = [("Easy", 5), ("Medium", 10), ("Hard", 15)]
MENU_TOP = 4


def test_menu_lines_describe_each_level(game):
    """Each line is a number, a space, the name, a colon, then the mines, as shown."""
    game.menu_lines(LEVELS[:2]).returns(["1 Easy: 5 mines", "2 Medium: 10 mines"])


def test_menu_lines_fit_any_list(game):
    """Make one line for each item of `levels`, whatever it holds and however long."""
    game.menu_lines([("Silly", 40)]).returns(["1 Silly: 40 mines"])
    game.menu_lines([("D", 9), ("C", 2), ("B", 30), ("A", 4)]).returns(
        ["1 D: 9 mines", "2 C: 2 mines", "3 B: 30 mines", "4 A: 4 mines"]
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


def is_in(play, phase):
    seen = play.state.phase
    return play.require(seen == phase, f"The phase is {seen!r}, not {phase!r}.")


def has_fresh_field(play, mines):
    is_in(play, "playing")
    laid = sum(row.count(9) for row in play.state.grid)
    play.require(laid == mines, f"The field has {laid} mines, not {mines}.")
    play.require(play.state.mines == mines, f"self.mines is not {mines}.")
    play.require(not play.state.opened, "A cell has been dug already.")


def test_title_takes_the_keys_that_choose_a_level(game):
    """In the "title" phase, pass the key on, once, with `self.on_title_key(key)`."""
    has_fresh_field(game.play(title=True).press("3"), 15)
    play = game.play(title=True).press("down")
    play.require(play.state.level == 1, "The marker is not on Medium.")


def test_title_takes_the_keys_and_nothing_else_does(game):
    """On the title screen, no line after `self.on_title_key(key)` may run."""
    has_fresh_field(game.play(title=True).press("space"), 5)
    is_in(game.play(title=True).press("n"), "title")


def test_title_takes_the_keys_after_m_in_any_phase(game):
    """In every other phase, the key "m" calls `self.show_title()`."""
    for phase in ["playing", "paused", "won", "lost"]:
        play = is_in(game.play(phase=phase).press("m"), "title")
        play.require(
            "Choose a level" in play.said, "Nothing told the player to choose."
        )


def test_title_takes_the_keys_only_on_the_title(game):
    """Away from the title screen, the old keys must work as they did before."""
    play = game.play(field("*.. ..."), opened=cells(".x. ...")).press("down", "3")
    play.require(play.state.opened == {(0, 1)}, "The game was started again.")
    play.require(play.state.cursor == (1, 0), "The cursor did not move down.")
    is_in(play.press("t"), "paused")
    has_fresh_field(play.press("n"), 1)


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


def test_one_game_behind_lays_the_chosen_levels_mines(game):
    """`self.mines` must hold the chosen level's mines before `new_game` lays them."""
    play = game.play(title=True)
    has_fresh_field(play.press("1"), 5)
    has_fresh_field(play.press("m", "3"), 15)
    has_fresh_field(play.press("m", "2"), 10)


def test_one_game_behind_remembers_the_level(game):
    """Keep the choice in `self.level`, so that the menu's marker stays on it."""
    play = game.play(title=True).press("3", "m")
    play.require(play.state.level == 2, "The marker is not on Hard.")


def test_fourth_level_answers_to_every_way_in(game):
    assert "4 Fiendish: 20 mines" in game.play(title=True).text
    has_fresh_field(game.play(title=True).press("4"), 20)
    has_fresh_field(game.play(title=True).press("up", "space"), 20)
    has_fresh_field(game.play(title=True).tap_at(MENU_TOP + 3, 15), 20)


def test_ask_before_leaving_waits_for_a_yes(game):
    play = game.play(field("*.. ..."), opened={(0, 1)})
    is_in(play.press("m").wait(2), "asking")
    assert play.state.seconds == 0
    is_in(play.press("n"), "playing")
    assert play.state.opened == {(0, 1)}
    is_in(play.press("m", "y"), "title")
    is_in(game.play(phase="lost").press("m"), "title")
