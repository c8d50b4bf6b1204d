import re

from minefield.course.checks import cells, field, words


def test_par_is_one_for_a_patch_of_zeros_and_its_rim(game):
    """One dig on a 0 opens its whole patch, and all the numbers on its border."""
    game.par(field(".... .... ...*")).returns(1)


def test_par_counts_each_number_that_no_cascade_reaches(game):
    """A number that touches no 0 needs a dig of its own, and a mine needs none."""
    game.par(field("*. ..")).returns(3)
    game.par(field("...*.")).returns(2)


def test_par_counts_each_patch_once(game):
    """Each separate patch of zeros costs one dig, even where two share a border."""
    game.par(field("...*...")).returns(2)
    game.par(field("..* ... *..")).returns(2)


def test_par_digs_the_zeros_first(game):
    """A number on the border of a patch is free, even if it comes first in the grid."""
    game.par(field("*... ....")).returns(2)
    game.par(field(".*... ..... ...*. ....*")).returns(5)


def test_par_follows_a_patch_round_corners(game):
    """Zeros that touch, even at a corner, are one patch, as `cascade` finds them."""
    game.par(field("...* .... .... *...")).returns(1)
    game.par(field("...*... ....... ....... .......")).returns(1)
    game.par(field(".. ..")).returns(1)


def test_rating_is_perfect_at_par(game):
    """When `digs` equals `fewest`, return "Perfect", with a capital P."""
    game.rating(12, 12).returns(words("Perfect"))
    game.rating(40, 40).returns(words("Perfect"))


def test_rating_is_sharp_up_to_three_over(game):
    """From one to three digs more than `fewest`, return "Sharp"."""
    for digs, fewest in [(13, 12), (14, 12), (15, 12), (5, 2), (41, 40)]:
        game.rating(digs, fewest).returns(words("Sharp"))


def test_rating_is_steady_beyond_that(game):
    """For four or more digs over `fewest`, return "Steady"."""
    for digs, fewest in [(16, 12), (6, 2), (54, 12)]:
        game.rating(digs, fewest).returns(words("Steady"))


def judged(game, digs, helped=False):
    """Win a field whose par is 3, with so many digs in all."""
    play = game.play(
        field("*. .."), opened=cells(".x x."), digs=digs - 1, seconds=75, helped=helped
    )
    return play.tap((1, 1))


def rated(play):
    verdict = play.state.verdict
    return [
        word
        for word in [words("Perfect"), words("Sharp"), words("Steady")]
        if word in verdict
    ]


def test_give_a_verdict_still_wins(game):
    """Keep the old lines, which end the game and play the tune."""
    play = judged(game, 5)
    play.require(play.state.phase == "won", "The phase is not 'won'.")
    play.require(len(play.notes) > 1, "There was no tune.")
    tune = game.WINNING_TUNE
    for play in [judged(game, 5), judged(game, 1), judged(game, 5, helped=True)]:
        play.require(play.state.phase == "won", "The phase is not 'won'.")
        heard = [pitch for _, pitch in play.notes[1:]]
        play.require(heard == tune, "The winning tune should play once.")


def test_give_a_verdict_rates_an_earned_win(game):
    """Put the digs, the `par` of the grid and their `rating` in `self.verdict`."""
    for digs, word in [
        (5, words("Sharp")),
        (12, words("Steady")),
        (3, words("Perfect")),
    ]:
        play = judged(game, digs)
        verdict = play.state.verdict
        play.require(
            rated(play) == [word] and str(digs) in verdict and "3" in verdict,
            f"After {digs} digs on a par of 3, the verdict is {verdict!r}.",
        )
        play.require(verdict in play.text, "The verdict does not fit on the screen.")


def test_give_a_verdict_keeps_an_earned_time(game):
    """After an earned win, call `self.keep_best_time()`."""
    play = judged(game, 5)
    play.require(play.memory == {words("Easy"): 75}, "The time was not saved.")


def test_give_a_verdict_has_no_rating_for_help_or_luck(game):
    """A win with help, or in one dig, has a verdict with no rating in it."""
    for digs, helped in [(5, True), (1, False)]:
        play = judged(game, digs, helped)
        verdict = play.state.verdict
        if helped:
            seen = f"This win had help, and the verdict is {verdict!r}."
        else:
            seen = f"This win took one dig, and the verdict is {verdict!r}."
        play.require(verdict and not rated(play), seen)
        play.require(verdict in play.text, "The verdict does not fit on the screen.")


def test_give_a_verdict_keeps_no_time_for_help_or_luck(game):
    """Call `self.keep_best_time()` only for a win that was earned."""
    play = judged(game, 5, helped=True)
    play.require(not play.memory, "This win had help, but its time was saved.")
    play = judged(game, 1)
    play.require(not play.memory, "This win took one dig, but its time was saved.")


def test_give_a_verdict_is_heard_with_the_rest(game):
    """Add each verdict with `screen.say_more`, so that the earlier words stay."""
    for digs, helped in [(5, True), (1, False), (5, False)]:
        play = judged(game, digs, helped)
        verdict, seen = play.state.verdict, f"It said {play.said!r}."
        place = words("Row {row}, column {col}: {self.look(cell)}", 1, 1, "")
        play.require(play.said.count(verdict) == 1, seen)
        play.require(not play.said.startswith((verdict, place)), seen)
    play.require(
        "1:15" in play.said, f"The new record was not heard. It said {play.said!r}."
    )


def record_row(play):
    return play.text.split("\n")[8]


def test_show_the_record_of_the_marked_level(game):
    """Load the name in `LEVELS[self.level]`, and put its `clock_text` on row 8."""
    for level, time in [(0, "1:15"), (2, "3:20")]:
        play = game.play(
            title=True, level=level, memory={words("Easy"): 75, words("Hard"): 200}
        )
        play.require(time in record_row(play), f"Row 8 does not show {time}.")
        play.require(play.state.level == level, "Drawing the title changed self.level.")


def test_show_the_record_only_if_there_is_one(game):
    """For a level with no record, `screen.load` gives None: show no time."""
    play = game.play(title=True, level=1, memory={words("Easy"): 75})
    play.require(not re.search(r"\d:\d|None", record_row(play)), "Medium has none.")


def test_show_the_record_of_zero(game):
    """A time of 0 seconds is a record like any other."""
    play = game.play(title=True, level=0, memory={words("Easy"): 0})
    play.require("0:00" in record_row(play), "Row 8 does not show 0:00.")


def test_show_the_record_with_the_rest_of_the_title(game):
    """With a record or without, keep the banner, the menu, the help and the buttons."""
    line = words("{index + 1} {name}: {mines} mines", 1, words("Easy"), 5)
    for memory in [{}, {words("Easy"): 75}]:
        play = game.play(title=True, level=0, memory=memory)
        for part in [game.banner().result, f"[{line}]", *game.HELP]:
            play.require(part in play.text, f"{part!r} is missing.")
        keys = set(play.buttons.values())
        play.require({"up", "down", "space"} <= keys, "A button is missing.")
    rows = play.text.split("\n")
    menu = game.menu_lines(game.LEVELS).result
    for row, line in [
        *enumerate(menu, game.MENU_TOP),
        *enumerate(game.HELP, game.HELP_TOP),
    ]:
        play.require(line in rows[row], f"Row {row} does not show {line!r}.")


def wins(game, seconds, memory, level=0):
    """Dig the last safe cell, some seconds into a game."""
    opened = cells(".x x.")
    play = game.play(
        field("*. .."),
        opened=opened,
        digs=2,
        seconds=seconds,
        level=level,
        memory=memory,
    )
    return play.tap((1, 1))


def keeps(play, before, after):
    play.require(
        play.memory == after,
        f"Before this win in {play.state.seconds} seconds, the records were {before}. "
        f"Now they are {play.memory}, but they should be {after}.",
    )


def test_record_time_saves_a_first_win(game):
    """With no record yet, save `self.seconds` under `LEVELS[self.level][0]`."""
    keeps(wins(game, 75, {}), {}, {words("Easy"): 75})


def test_record_time_saves_a_faster_win(game):
    """A time that is less than the record replaces it."""
    before = {words("Easy"): 76}
    keeps(wins(game, 75, before), before, {words("Easy"): 75})


def test_record_time_keeps_a_better_record(game):
    """A slower win must leave the record as it is."""
    before = {words("Easy"): 74}
    keeps(wins(game, 75, before), before, before)


def test_record_time_keeps_a_record_of_zero(game):
    """A time of 0 seconds is a record like any other."""
    before = {words("Easy"): 0}
    keeps(wins(game, 75, before), before, before)


def test_record_time_belongs_to_one_level(game):
    """Load and save under the name of the level being played, which is `self.level`."""
    play = wins(game, 75, {words("Easy"): 9}, level=2)
    keeps(play, {words("Easy"): 9}, {words("Easy"): 9, words("Hard"): 75})


def test_record_time_is_announced(game):
    """After saving, give `screen.say_more` a message with the `clock_text` in it."""
    for best in [{}, {words("Easy"): 76}]:
        play = wins(game, 75, best)
        play.require("1:15" in play.said, f"It said {play.said!r}, with no 1:15 in it.")


def test_record_time_is_not_announced_for_a_tie_or_worse(game):
    """Announce a time only when it is a new record: a tie or a slower win is not."""
    for best in [75, 74]:
        play = wins(game, 75, {words("Easy"): best})
        play.require(
            "1:15" not in play.said,
            f"The record was {best} seconds and this win took 75, "
            f"but it said {play.said!r}.",
        )


def test_stuck_rating_tells_good_play_from_bad(game):
    """This field has a par of 1: `rating` needs the digs first, then the par."""
    grid = field("..... ..... ..... *****")
    game.judge(grid, 6).returns(words("Steady"))
    game.judge(grid, 4).returns(words("Sharp"))
    game.judge(grid, 5).returns(words("Steady"))
    game.judge(grid, 1).returns(words("Perfect"))


def test_stuck_rating_depends_on_where_the_mines_are(game):
    """Fields with as many mines can need different numbers of digs: use `par(grid)`."""
    game.judge(field("... .*. ..."), 8).returns(words("Perfect"))
    game.judge(field("*.. ... ..."), 2).returns(words("Sharp"))
    game.judge(field("*.. ... ..."), 6).returns(words("Steady"))


def numbers_under_the_field(play):
    return re.findall(r"\d+", " ".join(play.text.split("\n")[11:]))


def test_par_in_play_shows_the_digs_and_the_par(game):
    """During play, print `self.digs` and the `par` of the grid under the field."""
    grid = field(".*... ..... ...*. ....*")
    fewest = game.par(grid).result
    play = game.play(grid, opened={(0, 0)}, digs=36)
    shown = numbers_under_the_field(play)
    play.require(
        "36" in shown, "The count of digs is 36, and it is not under the field."
    )
    play.require(
        str(fewest) in shown, f"The par is {fewest}, and it is not under the field."
    )


def test_par_in_play_shows_after_the_first_dig(game):
    """The first dig may change the par, so show none until it has been made."""
    grid = field(".*... ..... ...*. ....*")
    fewest = game.par(grid).result
    play = game.play(grid)
    play.require(
        str(fewest) not in numbers_under_the_field(play), "The par shows already."
    )


def test_par_in_play_shows_from_the_first_dig(game):
    """Show the par as soon as one dig has been made."""
    grid = field(".*... ..... ...*. ....*")
    fewest = str(game.par(grid).result)
    play = game.play(grid, opened={(0, 0)}, digs=1).press("right")
    play.require(fewest in numbers_under_the_field(play), "The par does not show yet.")


def test_lifetime_booms_carry_on_from_last_time(game):
    """At each loss, load the total, add one, save it and say it. None counts as 0."""
    memory = {}
    for total in [1, 2, 3]:
        play = game.play(field("***. *.*. ***."), opened={(1, 1)}, memory=memory)
        # Their game may give the player several lives.
        for mine in sorted(cells("xxx x.x xxx")):
            if play.state.phase == "playing":
                play.tap(mine)
        play.require(
            str(total) in re.findall(r"(?:(?<!\w)-)?\d+", play.said),
            f"That was loss number {total}, each in a fresh run of the program. "
            f"It said {play.said!r}.",
        )
        memory = play.memory


def test_own_medal_is_for_an_earned_win_with_no_flags(game):
    assert "Memory Medal" in judged(game, 5).said
    assert "Memory Medal" not in judged(game, 5, helped=True).said
    play = game.play(field("*. .."), opened=cells(".x x."), flags={(0, 0)}, digs=2)
    assert "Memory Medal" not in play.tap((1, 1)).said
