from minefield.course.checks import cells, field, words

CORNER = field(".... ..*. ....")
AROUND_CORNER = cells("xx.. xx.. xxx.")
BOTTOM_ROW = cells(".. xx")


def test_certain_mines_finds_a_number_with_no_covers_to_spare(game):
    """When an open number equals its count of covered neighbours, all are mines."""
    game.certain_mines(CORNER, AROUND_CORNER).returns({(1, 2)})


def test_certain_mines_never_peeks(game):
    """No number here equals its count of covers, so the answer is an empty set."""
    game.certain_mines(field("*. .."), BOTTOM_ROW).returns(set())
    game.certain_mines(field(".* .."), BOTTOM_ROW).returns(set())


def test_certain_mines_works_for_bigger_numbers(game):
    """A 2 with two covers proves both of them, and a 3 with three proves all three."""
    game.certain_mines(field("** .."), BOTTOM_ROW).returns(cells("xx .."))
    game.certain_mines(field("** *."), {(1, 1)}).returns(cells("xx x."))


def test_certain_mines_collects_from_every_number(game):
    """Try every open cell, and gather all that they prove into one set."""
    opened = cells(".xxx. xxxxx")
    game.certain_mines(field("*...* ....."), opened).returns(cells("x...x ....."))


def test_certain_mines_leaves_out_what_is_not_proved(game):
    """Return only the mines that an open number proves, which may be none."""
    game.certain_mines(field("...* ..*. ...."), AROUND_CORNER).returns({(1, 2)})
    game.certain_mines(field(". * . . *"), {(0, 0), (2, 0)}).returns({(1, 0)})
    game.certain_mines(CORNER, set()).returns(set())


def test_certain_safe_frees_the_other_covers(game):
    """When a number touches as many known mines as it shows, the rest are safe."""
    game.certain_safe(field("*. .."), BOTTOM_ROW, {(0, 0)}).returns({(0, 1)})


def test_certain_safe_never_peeks(game):
    """No mine is known here, so neither 1 proves anything: return an empty set."""
    game.certain_safe(field("*. .."), BOTTOM_ROW, set()).returns(set())
    game.certain_safe(field(".* .."), BOTTOM_ROW, set()).returns(set())
    game.certain_safe(field("*. .."), set(), set()).returns(set())


def test_certain_safe_waits_for_all_of_a_numbers_mines(game):
    """A 2 proves nothing until both of its mines are known."""
    grid = field("**. ...")
    opened = {(1, 1)}
    game.certain_safe(grid, opened, {(0, 0)}).returns(set())
    game.certain_safe(grid, opened, {(0, 0), (0, 1)}).returns(cells("..x x.x"))


def test_certain_safe_counts_only_the_mines_that_touch(game):
    """A known mine counts for a number only if it is one of its neighbours."""
    grid = field("*...* .....")
    game.certain_safe(grid, {(1, 0)}, cells("x...x .....")).returns(
        cells(".x... .x...")
    )
    game.certain_safe(grid, {(1, 0)}, {(0, 4)}).returns(set())


def test_certain_safe_collects_from_every_number(game):
    """Try every open cell, and gather all that they prove into one set."""
    grid = field("...* ..*. ....")
    game.certain_safe(grid, AROUND_CORNER, {(1, 2)}).returns(cells("..x. ...x ...x"))


def test_certain_safe_trusts_a_zero(game):
    """An open 0 has all its mines already, so any cover beside it is safe."""
    game.certain_safe(field("..* ..."), {(0, 0)}, set()).returns(cells(".x. xx."))
    game.certain_safe(field("*..."), {(0, 2)}, set()).returns(cells(".x.x"))


def asks(game, grid, opened, flags=()):
    return game.play(grid, opened=opened, flags=set(flags)).press("h")


def hint(cell, news):
    return words("Row {row}, column {col} {news}.", *cell, news)


def has_said(play, phrase):
    return phrase.lower().strip(" .,:") in play.said.lower()


def points(play, cell, news):
    wanted = hint(cell, news)
    play.require(play.said == wanted, f"It said {play.said!r}, not {wanted!r}.")
    play.require(play.state.cursor == cell, f"The cursor is not on {cell}.")
    play.require(play.state.helped, "self.helped is still False.")


def gives_up(play):
    wanted = words("I see no easy move.")
    play.require(
        play.said.lower().rstrip(".") == wanted.lower().rstrip("."),
        f"It said {play.said!r}, not {wanted!r}.",
    )


ONE_SAFE = field(".... .*.. ...."), cells("xxx. x... x..."), (0, 3)
ONE_MINE = field("..*. ..*."), cells("xx.. xx.."), (0, 2)


def test_point_it_out_moves_the_cursor(game):
    """Put `cell` in `self.cursor`."""
    for grid, opened, cell in [ONE_SAFE, ONE_MINE]:
        play = asks(game, grid, opened)
        play.require(play.state.cursor == cell, f"The cursor is not on {cell}.")


def test_point_it_out_says_the_place_and_the_news(game):
    """Say the row, the column and then `news`, as in: Row 2, column 5 is safe."""
    for grid, opened, cell, news in [
        (*ONE_SAFE, words("is safe")),
        (*ONE_MINE, words("is a mine")),
    ]:
        play = asks(game, grid, opened)
        play.require(has_said(play, hint(cell, news)), f"It said {play.said!r}.")
        play.require(not has_said(play, words("flag")), "That cell has no flag.")


def test_point_it_out_counts_as_help(game):
    """Set `self.helped` to True, whether or not the cell has a flag."""
    grid, opened, cell = ONE_SAFE
    for flags in [set(), {cell}]:
        play = asks(game, grid, opened, flags)
        play.require(play.state.helped, "self.helped is still False.")


def test_point_it_out_mentions_a_flag(game):
    """For a cell in `self.flags`, say the place, the news and the word "flag"."""
    grid, opened, cell = ONE_SAFE
    play = asks(game, grid, opened, {cell})
    for phrase in [words("flag"), hint(cell, ""), words("is safe")]:
        play.require(has_said(play, phrase), f"It said {play.said!r}.")
    play.require(play.state.cursor == cell, f"The cursor is not on {cell}.")
    play.require(play.state.flags == {cell}, "The flags changed.")


def test_hint_key_points_to_the_first_safe_cell(game):
    """A safe cell comes first: give the `min` of them to `self.point_to`."""
    points(asks(game, CORNER, AROUND_CORNER), (0, 2), words("is safe"))
    points(
        asks(game, field(".... .*.. ...."), cells("xxx. x... x...")),
        (0, 3),
        words("is safe"),
    )


def test_hint_key_points_to_a_mine_when_nothing_is_safe(game):
    """With no safe cell to offer, point to the `min` of the mines with no flag."""
    points(
        asks(game, field("..*. ..*."), cells("xx.. xx..")), (0, 2), words("is a mine")
    )


def test_hint_key_admits_when_it_sees_nothing(game):
    """When neither rule finds a cell, say "I see no easy move." with `screen.say`."""
    gives_up(asks(game, field("*.* ..."), cells("... xxx")))
    gives_up(asks(game, CORNER, set()))


def test_hint_key_skips_mines_that_have_flags(game):
    """Take the flags away from the certain mines before you offer one."""
    grid, opened = field("..*. ..*."), cells("xx.. xx..")
    points(asks(game, grid, opened, {(0, 2)}), (1, 2), words("is a mine"))
    gives_up(asks(game, grid, opened, {(0, 2), (1, 2)}))


def test_hint_key_reasons_from_proof_alone(game):
    """Give `certain_safe` all the certain mines, flagged or not, and nothing else."""
    gives_up(asks(game, field("*. .."), BOTTOM_ROW, {(0, 1)}))
    points(asks(game, CORNER, AROUND_CORNER, {(1, 2)}), (0, 2), words("is safe"))


def test_hint_key_leaves_the_move_to_the_player(game):
    """A hint only points: it must not dig a cell or plant a flag."""
    for grid, opened in [
        (CORNER, AROUND_CORNER),
        (field("..*. ..*."), cells("xx.. xx..")),
    ]:
        play = asks(game, grid, opened)
        play.require(play.state.opened == opened, "The open cells changed.")
        play.require(not play.state.flags, "A flag was planted.")


def test_flag_the_certain_flags_what_is_proved(game):
    """When the key is "g", every one of the `certain_mines` gets a flag."""
    play = game.play(field("...* ..*. ...."), opened=AROUND_CORNER).press("g")
    play.require((1, 2) in play.state.flags, "(1, 2) must be a mine, but has no flag.")
    play.require(len(play.state.flags) == 1, "A cell that is not certain has a flag.")
    play.require(play.state.helped, "self.helped is still False.")


def test_flag_the_certain_adds_to_the_players_flags(game):
    """A flag that is already there stays there, right or wrong."""
    flags = {(0, 3), (1, 2)}
    play = game.play(CORNER, opened=AROUND_CORNER, flags=flags).press("g")
    play.require(play.state.flags == flags, "A flag was taken away.")


def test_flag_the_certain_only_for_g(game):
    """Plant the flags only when the key is "g", and do nothing else for that key."""
    for key in ("!", "~", "up"):
        play = game.play(CORNER, opened=AROUND_CORNER).press(key)
        play.require(not play.state.flags, "That key planted a flag too.")
        play.require(not play.state.helped, "That key counted as help too.")
    play = game.play(CORNER, opened=AROUND_CORNER, cursor=(0, 3)).press("g")
    play.require(play.state.flags == {(1, 2)}, "Only (1, 2) should have a flag.")
    play.require(play.state.opened == AROUND_CORNER, "The G key dug a cell.")
    for key in ("f", "h", "c", "space"):
        play = game.play(CORNER, opened=AROUND_CORNER).press(key)
        play.require(not play.state.flags, "That key planted a flag too.")


def test_rule_of_pairs_solves_one_two_one(game):
    """Compare each number with its open neighbours, and the covers that they share."""
    game.certain_mines(field("*.* ..."), cells("... xxx")).returns(cells("x.x ..."))


def test_rule_of_pairs_keeps_the_first_rule(game):
    """One number by itself must still prove what it did, and nothing may cheat."""
    game.certain_mines(field("** *."), {(1, 1)}).returns(cells("xx x."))
    game.certain_mines(field("*. .."), BOTTOM_ROW).returns(set())


def test_rule_of_pairs_names_only_real_mines(game):
    """Unshared covers are mines only if they are exactly as many as the extra mines."""
    for number in range(256):
        top = f"{number:08b}".replace("0", ".").replace("1", "*")
        picture = f"{top[:4]} .... {top[4:]}"
        call = game.certain_mines(field(picture), cells(".... xxxx ...."))
        call.require(call.result <= cells(picture), "One of those cells is safe.")


def test_name_the_helper_signs_each_hint(game):
    points(asks(game, CORNER, AROUND_CORNER), (0, 2), "is safe, says Professor Cat")
