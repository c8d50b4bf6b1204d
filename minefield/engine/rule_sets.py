"""The five rule sets, and `new_game`, which starts a game under one of them."""

from random import SystemRandom

from minefield.engine import policies
from minefield.engine.game import Game
from minefield.engine.options import NO_GUESS, Option
from minefield.engine.rules import Level, Rules, set_up

SPECTRUM = Rules(
    name="spectrum",
    levels=(Level("easy", 8, 8, 5), Level("medium", 8, 8, 10), Level("hard", 8, 8, 15)),
    options=(Option("cascade", True), NO_GUESS),
    start=policies.open_the_corner,
    keep_clear=policies.the_cell,
    mark=policies.flag,
    is_won=policies.all_safe_cells_open,
    has_clock=False,
    loss_uncovers_all=True,
)

MINE_FINDER = Rules(
    name="minefinder",
    levels=(
        Level("easy", 30, 20, 40, seconds=120),
        Level("medium", 30, 20, 60, seconds=150),
        Level("hard", 30, 20, 80, seconds=210),
    ),
    options=(Option("timed", True), NO_GUESS),
    keep_clear=policies.the_cell,
    mark=policies.flag_while_they_last,
    chord=policies.chord_a_number_or_warn,
    sweep=policies.sweep,
    is_won=policies.all_flagged_and_all_open,
)

PSION = Rules(
    name="psion",
    levels=(Level("standard", 20, 7, 24),),
    options=(
        Option("width", 20, range(1, 33)),
        Option("height", 7, range(1, 33)),
        Option("mines", 24, range(1, 32 * 32)),
        NO_GUESS,
    ),
    keep_clear=policies.the_cell,
    mark=policies.flag_then_query,
    is_won=policies.exactly_the_mines_flagged,
)

KABOOM = Rules(
    name="kaboom",
    levels=(Level("standard", 30, 20, 50),),
    options=(
        Option("mines", 50, range(50, 401, 10)),
        Option("mode", "show", ("show", "scan")),
        Option("start_on_zero", True),
        Option("decrement", False),
        Option("fast_scan", False),  # changes how a scan is shown, not what it does
        NO_GUESS,
    ),
    start=policies.open_a_zero_if_asked,
    keep_clear=policies.a_zero_if_there_is_room,
    mark=policies.defuser,
    scan=policies.scan,
    is_won=policies.all_defused,
    has_clock=False,
)

CLASSIC = Rules(
    name="classic",
    levels=(
        Level("beginner", 9, 9, 10),
        Level("intermediate", 16, 16, 40),
        Level("expert", 30, 16, 99),
    ),
    options=(
        Option("width", 9, range(1, 201)),
        Option("height", 9, range(1, 201)),
        Option("mines", 10, range(1, 200 * 200)),
        Option("queries", False),
        NO_GUESS,
    ),
    keep_clear=policies.a_zero_if_there_is_room,
    mark=policies.flag_then_query_if_asked,
    chord=policies.chord_any_open_cell,
    is_won=policies.all_safe_cells_open,
)

RULE_SETS = {
    rules.name: rules for rules in (SPECTRUM, MINE_FINDER, PSION, KABOOM, CLASSIC)
}


def rules_named(name: object) -> Rules:
    return RULE_SETS[str(Option("rules", "", tuple(RULE_SETS)).check(name))]


def new_game(
    rules: str,
    level: str | None = None,
    *,
    seed: int | None = None,
    layout: str | None = None,
    **options: object,
) -> Game:
    """Start a game of `spectrum`, `minefinder`, `psion`, `kaboom` or `classic`.

    The same `seed` and first dig always give the same field; with no seed, the system
    picks one. A `layout` (``*`` mine, ``.`` safe) is played exactly as it is given.
    Other keywords are the rule set's options. Bad arguments raise `ValueError`.

    With `no_guess=True` the field can be cleared by logic alone. If none is found,
    whatever lays the mines raises `ValueError`: this call, or the first dig.
    """
    if seed is None:
        seed = SystemRandom().getrandbits(32) if layout is None else 0
    return Game(set_up(rules_named(rules), level, seed, layout, options))
