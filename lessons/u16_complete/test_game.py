from minefield.course.checks import cells, field


def test_par_is_one_for_a_patch_of_zeros_and_its_rim(game):
    """One dig on a 0 opens its whole patch, and all the numbers on its rim."""
    game.par(field(".... .... ...*")).returns(1)


def test_par_counts_each_number_that_no_cascade_reaches(game):
    """A number that touches no 0 needs a dig of its own, and a mine needs none."""
    game.par(field("*. ..")).returns(3)
    game.par(field("...*.")).returns(2)


def test_par_counts_each_patch_once(game):
    """Each separate patch of zeros costs one dig, even where two share a rim."""
    game.par(field("...*...")).returns(2)
    game.par(field("..* ... *..")).returns(2)


def test_par_digs_the_zeros_first(game):
    """A number on the rim of a patch is free, even if it comes first in the grid."""
    game.par(field("*... ....")).returns(2)
    game.par(field(".*... ..... ...*. ....*")).returns(5)


def test_par_follows_a_patch_round_corners(game):
    """Zeros that touch, even at a corner, are one patch, as `cascade` finds them."""
    game.par(field("...* .... .... *...")).returns(1)
    game.par(field("...*... ....... ....... .......")).returns(1)
    game.par(field(".. ..")).returns(1)


def test_rating_is_perfect_at_par(game):
    """When `digs` equals `fewest`, return "Perfect", with a capital P."""
    game.rating(12, 12).returns("Perfect")
    game.rating(40, 40).returns("Perfect")


def test_rating_is_sharp_up_to_three_over(game):
    """From one to three digs more than `fewest`, return "Sharp"."""
    for digs, fewest in [(13, 12), (14, 12), (15, 12), (5, 2), (41, 40)]:
        game.rating(digs, fewest).returns("Sharp")


def test_rating_is_steady_beyond_that(game):
    """For four or more digs over `fewest`, return "Steady"."""
    for digs, fewest in [(16, 12), (6, 2), (54, 12)]:
        game.rating(digs, fewest).returns("Steady")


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
    keeps(wins(game, 75, {}), {}, {"Easy": 75})


def test_record_time_saves_a_faster_win(game):
    """A time that is less than the record replaces it."""
    keeps(wins(game, 75, {"Easy": 76}), {"Easy": 76}, {"Easy": 75})


def test_record_time_keeps_a_better_record(game):
    """A slower win must leave the record as it is."""
    keeps(wins(game, 75, {"Easy": 74}), {"Easy": 74}, {"Easy": 74})


def test_record_time_keeps_a_record_of_zero(game):
    """A time of 0 seconds is a record like any other."""
    keeps(wins(game, 75, {"Easy": 0}), {"Easy": 0}, {"Easy": 0})


def test_record_time_belongs_to_one_level(game):
    """Load and save under the name of the level being played, which is `self.level`."""
    play = wins(game, 75, {"Easy": 9}, level=2)
    keeps(play, {"Easy": 9}, {"Easy": 9, "Hard": 75})


def test_record_time_is_announced(game):
    """After saving, use `screen.say` with a message that includes the `clock_text`."""
    for best in [{}, {"Easy": 76}]:
        play = wins(game, 75, best)
        play.require("1:15" in play.said, f"It said {play.said!r}, with no 1:15 in it.")


def test_record_time_is_not_announced_for_a_tie_or_worse(game):
    """Announce a time only when it is a new record: a tie or a slower win is not."""
    for best in [75, 74]:
        play = wins(game, 75, {"Easy": best})
        play.require(
            "1:15" not in play.said,
            f"The record was {best} seconds and this win took 75, "
            f"but it said {play.said!r}",
        )


def test_stuck_rating_tells_good_play_from_bad(game):
    """This field has a par of 1: `rating` needs the digs first, then the par."""
    grid = field("..... ..... ..... *****")
    game.judge(grid, 6).returns("Steady")
    game.judge(grid, 4).returns("Sharp")
    game.judge(grid, 5).returns("Steady")
    game.judge(grid, 1).returns("Perfect")


def test_stuck_rating_depends_on_where_the_mines_are(game):
    """Fields with as many mines can need different numbers of digs: use `par(grid)`."""
    game.judge(field("... .*. ..."), 8).returns("Perfect")
    game.judge(field("*.. ... ..."), 2).returns("Sharp")
    game.judge(field("*.. ... ..."), 6).returns("Steady")


def test_par_in_play_shows_after_the_first_dig(game):
    play = game.play(field("...*. ....."))
    assert "par" not in play.text
    assert "Digs 1, par 4" in play.tap((0, 0)).text


def test_lifetime_booms_carry_on_from_last_time(game):
    for memory, total in [({}, 1), ({"Booms": 6}, 7)]:
        play = game.play(field("*. .."), opened={(1, 1)}, memory=memory).tap((0, 0))
        assert play.memory == {"Booms": total}
        assert f"number {total}!" in play.said
