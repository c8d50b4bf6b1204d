"""Typical wrong answers, each with the advice that it must draw."""

from lessons.p3_defuser.game import round_score, scan_outcome
from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import safe_cells
from minefield.course.checks import mistake


@mistake(
    "round_score",
    "Every mine earned the same: each should be worth one more than the mine before.",
)
def pays_a_flat_rate(mines, count):
    return mines // 10 * count


@mistake(
    "round_score",
    "The price goes up too soon: the first mine is worth exactly `mines // 10`.",
)
def raises_the_price_first(mines, count):
    return sum(mines // 10 + number for number in range(1, count + 1))


@mistake(
    "round_score",
    "The first mine is not always worth 1: its price is `mines // 10`.",
)
def always_starts_at_one(mines, count):
    return sum(range(count + 1))


@mistake(
    "scan_outcome",
    "A defused mine keeps its flag, so `flags` need not be empty for the scan to be: "
    "look at `flags - defused`.",
)
def counts_old_flags(grid, flags, defused):
    mines = set(all_cells(grid)) - set(safe_cells(grid))
    if not flags:
        return "empty"
    return "wrong" if flags - mines else "last" if flags == mines else "good"


@mistake(
    "scan_outcome",
    "A player could win by flagging everything: look for a wrong flag before you ask "
    "whether every mine has one.",
)
def lets_every_flag_win(grid, flags, defused):
    mines = set(all_cells(grid)) - set(safe_cells(grid))
    if flags == defused:
        return "empty"
    return "last" if mines <= flags else "wrong" if flags - mines else "good"


@mistake(
    "run_the_scan",
    "The last round won the game but earned nothing: bank it before you call "
    "`self.win()`.",
    sign=lambda play: play.state.phase == "won" and play.state.rounds == 0,
    fails="test_run_the_scan_banks_the_last_round_and_wins",
)
def wins_without_banking(self):
    outcome = scan_outcome(self.grid, self.flags, self.defused)
    if outcome == "wrong":
        self.lose()
    elif outcome == "good":
        self.bank()
    elif outcome == "last":
        self.win()


@mistake(
    "run_the_scan",
    "The last mine is defused, but the game goes on: keep the outcome from before you "
    "banked, and call `self.win()` if it was the last.",
    sign=lambda play: play.state.phase == "playing" and play.state.rounds == 1,
    fails="test_run_the_scan_banks_the_last_round_and_wins",
)
def asks_again_after_banking(self):
    if scan_outcome(self.grid, self.flags, self.defused) == "wrong":
        self.lose()
        return
    self.bank()
    if scan_outcome(self.grid, self.flags, self.defused) == "last":
        self.win()


@mistake(
    "should_bank",
    "A player who banks and survives goes on to defuse the `later` mines too: add "
    "that round, for `percent` of the games.",
)
def forgets_the_later_round(mines, held, later, percent):
    return 100 * round_score(mines, held) > percent * round_score(mines, held + later)
