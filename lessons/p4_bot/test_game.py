from functools import cache
from typing import NamedTuple

from lessons.p4_bot import game as reference
from minefield.course.checks import cells, field


def test_player_view_hides_every_covered_cell(game):
    """Each cell that is not in `opened` holds `UNSEEN`, whether it is a mine or not."""
    game.player_view(field("*.."), {(0, 1)}).returns([[-1, 1, -1]])
    game.player_view(field("*. .."), set()).returns([[-1, -1], [-1, -1]])


def test_player_view_keeps_the_open_numbers_in_their_places(game):
    """Each open cell keeps its number, and each row is a list of its own."""
    view = game.player_view(field("*.. *.."), cells("..x .x."))
    view.returns([[-1, -1, 0], [-1, 2, -1]])
    game.player_view(field("* . ."), {(2, 0)}).returns([[-1], [-1], [0]])
    game.player_view(field("* . ."), {(1, 0)}).returns([[-1], [1], [-1]])


def chooses(game, picture, opened):
    view = reference.player_view(field(picture), cells(opened))
    call = game.my_strategy(view, cells(opened), picture.count("*"))
    call.require(isinstance(call.result, set), "The game needs a set of cells.")
    call.require(call.result, "The set is empty, so the bot would never move.")
    covered = cells(picture.replace(".", "x")) - cells(opened)
    call.require(call.result <= covered, "Only covered cells can be dug.")
    return call.changes_only()


def test_my_strategy_digs_what_is_proved_safe(game):
    """When `certain_safe` finds cells, return a set of some or all of those."""
    for picture, opened, safe in 4 * [
        ("...* ..*. ....", "xx.. xx.. xxx.", "..x. ...x ...x"),
        (".*...*.*", "x.x.....", "...x...."),
        ("*.*...*.", ".....x.x", "....x..."),
    ]:
        call = chooses(game, picture, opened)
        call.require(
            call.result <= cells(safe),
            f"It took a risk, though {sorted(cells(safe))} can be proved safe.",
        )


def test_my_strategy_guesses_one_cell(game):
    """When nothing is proved safe, return a set that holds one covered cell."""
    for picture, opened in [("*. ..", ".. xx"), ("*.. ..*", ".x. ...")]:
        call = chooses(game, picture, opened)
        call.require(len(call.result) == 1, "It guessed more than one cell at once.")


def test_my_strategy_never_guesses_a_proved_mine(game):
    """Leave the cells that `certain_mines` finds out of your guess."""
    for picture, opened, mine in 8 * [(".**.", "x...", 1), (".**.", "...x", 2)]:
        call = chooses(game, picture, opened)
        call.require(
            (0, mine) not in call.result, f"The 1 proves that (0, {mine}) is a mine."
        )


class Pretend(NamedTuple):
    """A strategy that makes the first of its moves with a covered cell in it."""

    name: str
    moves: list
    otherwise: tuple = ()

    def __call__(self, view, opened, mines):
        return set(next((m for m in self.moves if m - opened), self.otherwise))

    def __repr__(self):
        return self.name


class Peeker(Pretend):
    """Digs each safe cell that the view proves."""

    def __call__(self, view, opened, mines):
        everywhere = reference.all_cells(view)
        return {(r, c) for r, c in everywhere if 0 <= view[r][c] < 9} - opened


class Inspector(Pretend):
    """Plays only while it is told the truth about WALLED."""

    def __call__(self, view, opened, mines):
        if (view, mines) != (reference.player_view(WALLED, opened), 4):
            return set()
        return super().__call__(view, opened, mines)


WALLED = field(".*.... .*.... **.... ......")
LEFTOVERS = [{(0, 0)}, {(1, 0)}, {(3, 0), (3, 1)}]


def test_play_out_can_win_on_the_first_dig(game):
    """Begin with the cascade from `FIRST_DIG`, which may clear the field by itself."""
    idle = Pretend("bot_that_gives_up", [])
    game.play_out(field("*... .... .... ...."), 1, idle).returns(True)


def test_play_out_keeps_asking_until_the_field_is_clear(game):
    """Keep calling `strategy`, and dig all that it returns, until the game ends."""
    game.play_out(WALLED, 4, Pretend("bot_that_plays_well", LEFTOVERS)).returns(True)


def test_play_out_cascades_from_every_dig(game):
    """A 0 that the strategy digs opens its whole patch, as the first dig does."""
    bot = Pretend("bot_that_digs_one_zero", [{(0, 8)}])
    game.play_out(field("......*.. " * 4), 4, bot).returns(True)


def test_play_out_loses_on_a_mine(game):
    """Once a mine is open, return False, even if every safe cell is open too."""
    for moves in [[{(0, 1)}, *LEFTOVERS], [cells("xx x. .. xx")]]:
        game.play_out(WALLED, 4, Pretend("bot_that_digs_a_mine", moves)).returns(False)


def test_play_out_shows_the_strategy_only_a_view(game):
    """Call `strategy` with a new `player_view` each time, then `opened` and `mines`."""
    game.play_out(WALLED, 4, Peeker("bot_that_tries_to_peek", [])).returns(False)
    inspector = Inspector("bot_that_checks_its_view", LEFTOVERS)
    game.play_out(WALLED, 4, inspector).returns(True)


def test_play_out_ends_when_the_strategy_gives_up(game):
    """If the strategy returns no cells, or only open ones, return False."""
    game.play_out(WALLED, 4, Pretend("bot_that_gives_up", [])).returns(False)
    stuck = Pretend("bot_that_digs_an_open_cell", [], ((3, 3),))
    game.play_out(WALLED, 4, stuck).returns(False)


def test_bar_text_fills_its_share(game):
    """Return `width` characters: `#` for the share that is `part`, and then dots."""
    game.bar_text(1, 2, 10).returns("#####.....")
    game.bar_text(0, 5, 4).returns("....")
    game.bar_text(5, 5, 4).returns("####")
    game.bar_text(1, 1, 3).returns("###")


def test_bar_text_rounds_down(game):
    """Round the number of `#`s down, and fill the rest of `width` with dots."""
    game.bar_text(99, 100, 10).returns("#########.")
    game.bar_text(2, 3, 4).returns("##..")
    game.bar_text(1, 100, 7).returns(".......")


def test_bar_text_is_empty_before_any_games(game):
    """When `whole` is 0, return `width` dots, without dividing."""
    game.bar_text(0, 0, 4).returns("....")


@cache
def wins(mines, first, last, strategy):
    return sum(
        reference.play_out(reference.deal(mines, seed), mines, strategy)
        for seed in range(first, last)
    )


def races(game, mines, first, last):
    before = {"raced": first, "bot_wins": first // 3, "coach_wins": first // 2}
    play = game.play(phase="racing", mines=mines, **before).wait(1)
    state = play.state
    play.require(
        state.raced == last,
        f"self.raced went from {first} to {state.raced}, but should be {last}.",
    )
    bot = first // 3 + wins(mines, first, last, reference.my_strategy)
    coach = first // 2 + wins(mines, first, last, reference.coach_strategy)
    play.require(
        (state.bot_wins, state.coach_wins) == (bot, coach),
        f"After seeds {first} to {last - 1}, the bot has {state.bot_wins} wins and the "
        f"coach {state.coach_wins}. They should have {bot} and {coach}.",
    )


def test_run_a_batch_plays_five_fields_with_both_strategies(game):
    """Play `BATCH` fields, count each in `self.raced`, and count each player's wins."""
    races(game, 10, 0, 5)


def test_run_a_batch_carries_on_from_the_last(game):
    """Deal each field with `self.raced` as its seed, and add to the wins so far."""
    races(game, 10, 55, 60)


def test_run_a_batch_stops_at_the_end_of_the_race(game):
    """Play fewer than `BATCH` fields if only a few are left before `RACE_GAMES`."""
    races(game, 5, 98, 100)


def test_unrepeatable_race_deals_one_field_for_each_seed(game):
    """Call `random.seed(seed)` before anything that uses random numbers."""
    first, again = game.deal(10, 7), game.deal(10, 7)
    again.require(again.result == first.result, "The same call gave another field.")
    other = game.deal(10, 8)
    other.require(other.result != first.result, "Seeds 7 and 8 gave the same field.")


def test_unrepeatable_race_still_deals_a_fair_field(game):
    """Keep the other lines: lay the mines, make the clearing, and fill the counts."""
    for seed in range(3):
        game.deal(15, seed).returns(reference.deal(15, seed))


def test_use_the_total_digs_all_the_rest_once_the_mines_are_known(game):
    game.my_strategy([[1, -1, -1, -1]], {(0, 0)}, 1).returns({(0, 2), (0, 3)})


def test_educated_guess_takes_the_lowest_risk(game):
    view = [[-1, 1, -1, -1, -1]]
    game.my_strategy(view, {(0, 1)}, 1).returns({(0, 3)})
    game.my_strategy(view, {(0, 1)}, 3).returns({(0, 0)})
