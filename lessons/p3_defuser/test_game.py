from minefield.course.checks import cells, field, words

GRID = field("*.** .... ...*")
MINES = cells("x.xx .... ...x")
DUG = {(1, 1)}


def test_round_score_starts_at_a_tenth_of_the_mines(game):
    """One mine by itself is worth `mines // 10`, a whole number."""
    for mines, points in [(10, 1), (50, 5), (15, 1), (5, 0), (29, 2)]:
        game.round_score(mines, 1).returns(points)


def test_round_score_rises_by_one_for_each_mine(game):
    """Each mine is worth one more than the last, and the round is their total."""
    game.round_score(10, 3).returns(6)
    game.round_score(50, 4).returns(26)
    game.round_score(5, 5).returns(10)
    game.round_score(200, 200).returns(23900)


def test_round_score_is_zero_for_no_mines(game):
    """A round of no mines scores 0."""
    game.round_score(50, 0).returns(0)


def test_scan_outcome_is_good_for_right_flags(game):
    """If every flag is on a mine and some mine has no flag, return "good"."""
    game.scan_outcome(field("*.*"), {(0, 0)}, set()).returns("good")
    game.scan_outcome(GRID, MINES - {(2, 3)}, {(0, 0)}).returns("good")


def test_scan_outcome_is_empty_with_no_new_flag(game):
    """If `flags` holds nothing but defused cells, return "empty"."""
    game.scan_outcome(field("*.*"), set(), set()).returns("empty")
    game.scan_outcome(field("*.*"), {(0, 0)}, {(0, 0)}).returns("empty")
    game.scan_outcome(field("*.*"), cells("x.x"), cells("x.x")).returns("empty")


def test_scan_outcome_is_wrong_for_one_bad_flag(game):
    """One flag on a safe cell makes it "wrong", however many others are right."""
    game.scan_outcome(field("*.*"), {(0, 1)}, set()).returns("wrong")
    game.scan_outcome(field("*.*"), {(0, 0), (0, 1)}, set()).returns("wrong")
    for bad in [(0, 1), (1, 2), (2, 0)]:
        game.scan_outcome(GRID, MINES | {bad}, {(0, 0)}).returns("wrong")


def test_scan_outcome_is_last_when_every_mine_has_a_flag(game):
    """If the flags, old and new together, are exactly the mines, return "last"."""
    game.scan_outcome(field("*.*"), {(0, 0), (0, 2)}, set()).returns("last")
    game.scan_outcome(GRID, MINES, {(0, 0), (2, 3)}).returns("last")


def stands_at(play, phase, score, rounds):
    state = play.state
    return play.require(
        (state.phase, state.score, state.rounds) == (phase, score, rounds),
        f"The phase, score and rounds are {state.phase!r}, {state.score} and "
        f"{state.rounds}. They should be {phase!r}, {score} and {rounds}.",
    )


def scans(game, flags, **state):
    return game.play(GRID, opened=DUG, flags=flags, **state).press("enter")


def test_run_the_scan_banks_a_good_round(game):
    """For a good scan, call `self.bank()` once, and let the game go on."""
    play = stands_at(scans(game, MINES - {(2, 3)}), "playing", 3, 1)
    play.require(play.symbol((0, 2)) == "D", "(0, 2) should show D.")


def test_run_the_scan_loses_on_a_wrong_flag(game):
    """For a wrong scan, call `self.lose()`, and bank nothing."""
    stands_at(scans(game, MINES | {(0, 1)}), "lost", 0, 0)


def test_run_the_scan_banks_the_last_round_and_wins(game):
    """For the last scan, call `self.bank()` and then `self.win()`."""
    play = stands_at(scans(game, MINES), "won", 6, 1)
    play.require(
        play.memory == {words("{LEVELS[self.level][0]} score", words("Easy")): 6},
        "The high score was saved before the last round's points were added.",
    )


def is_refused(play):
    before = play.said
    stands_at(play.press("enter"), "playing", 0, 0)
    play.require(play.said != before, "It did not tell the player anything.")


def test_run_the_scan_counts_no_round_when_empty(game):
    """For an empty scan, say something with `screen.say`, and change nothing."""
    is_refused(game.play(GRID, opened=DUG))
    is_refused(game.play(GRID, opened=DUG, flags={(0, 0)}, defused={(0, 0)}))


def test_run_the_scan_waits_for_the_first_dig(game):
    """While `self.opened` is empty, treat every scan as an empty one."""
    for flags in [{(0, 0)}, {(0, 1)}, MINES]:
        is_refused(game.play(GRID, flags=flags))


def test_run_the_scan_says_each_thing_in_its_own_case(game):
    """The words for an empty scan, and for a wrong one, belong only to those cases."""
    empty, wrong = scans(game, set()).said, scans(game, {(0, 1)}).said
    for flags in [{(0, 0)}, MINES]:
        play = scans(game, flags)
        play.require(play.said not in (empty, wrong), f"It said {play.said!r}.")


def one_defused(game):
    return game.play(GRID, opened=DUG, flags={(0, 0), (0, 2)}, defused={(0, 0)})


def test_hands_off_the_defused_keeps_the_flag(game):
    """For a cell in `self.defused`, leave the flag on and say that it is defused."""
    play = one_defused(game).tap((0, 0), "right")
    play.require((0, 0) in play.state.flags, "The defused mine has lost its flag.")
    play.require(
        words("defused").lower() in play.said.lower(), f"It said {play.said!r}."
    )


def test_hands_off_the_defused_and_no_others(game):
    """Any cell that is not defused must gain or lose its flag as before."""
    play = one_defused(game).tap((0, 2), "right").tap((0, 3), "right")
    play.require(
        play.state.flags == {(0, 0), (0, 3)},
        f"The flags are {sorted(play.state.flags)}, but should be [(0, 0), (0, 3)].",
    )
    play.require(play.said.endswith("F"), f"After the flag, it said {play.said!r}.")
    play.require(len(play.notes) == 2, "Each change should make one beep.")


def test_should_bank_before_a_big_risk(game):
    """Banking earns the held round in all 100 games, and the later one in `percent`."""
    game.should_bank(10, 8, 2, 50).returns(True)
    game.should_bank(10, 8, 2, 69).returns(True)
    game.should_bank(10, 2, 8, 15).returns(True)


def test_should_bank_not_before_a_small_one(game):
    """Holding earns one round of `held + later` mines, in `percent` of the games."""
    game.should_bank(10, 8, 2, 70).returns(False)
    game.should_bank(10, 2, 8, 16).returns(False)


def test_should_bank_depends_on_the_price_of_a_mine(game):
    """Give `round_score` the field's `mines`, which sets the price of the first."""
    game.should_bank(10, 2, 2, 80).returns(False)
    game.should_bank(200, 2, 2, 80).returns(True)
    game.should_bank(19, 1, 1, 51).returns(False)
    game.should_bank(19, 1, 1, 49).returns(True)


def test_should_bank_not_for_a_tie(game):
    """When both choices earn the same, return False."""
    game.should_bank(10, 0, 4, 50).returns(False)
    game.should_bank(10, 4, 0, 100).returns(False)


def test_eager_defuser_waits_for_a_scan(game):
    """`self.defused` must be a set of its own, which a new flag does not change."""
    play = scans(game, {(0, 0), (0, 2)}).tap((0, 1), "right")
    play.require(play.symbol((0, 1)) == "F", "The new flag at (0, 1) should show F.")
    play.require(
        len(play.notes) == len(game.SCAN_TUNE) + 1, "Play the scan's tune once."
    )


def test_eager_defuser_keeps_earlier_rounds(game):
    """Each round adds its own mines to `self.defused`, and its points to the score."""
    play = scans(game, {(0, 0), (0, 2)})
    play.tap((0, 3), "right").tap((2, 3), "right").press("enter")
    stands_at(play, "won", 2, 2)
    play.require(play.state.defused == MINES, "All four mines should be defused.")


def test_shrinking_numbers_leave_out_defused_mines(game):
    play = game.play(GRID, opened={(1, 0), (1, 1)}, flags={(0, 0)})
    assert [play.symbol((1, 0)), play.symbol((1, 1))] == ["1", "2"]
    play.press("enter")
    assert [play.symbol((1, 0)), play.symbol((1, 1))] == [".", "1"]
    assert play.state.grid == GRID


def test_three_scans_only_must_finish_the_job(game):
    stands_at(scans(game, {(0, 0)}, rounds=1), "playing", 0, 2)
    stands_at(scans(game, {(0, 0), (0, 2)}, rounds=2), "lost", 1, 3)
    stands_at(scans(game, MINES, rounds=2), "won", 6, 3)
