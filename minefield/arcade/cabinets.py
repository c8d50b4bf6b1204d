"""Cabinets: what the arcade puts round each rule set. Its name, keys and read-outs."""

from collections.abc import Mapping
from typing import NamedTuple

from minefield.arcade.words import N_
from minefield.engine import rule_sets
from minefield.engine.options import Option
from minefield.engine.rules import Rules

Keys = Mapping[str, tuple[str, ...]]  # a command, and the keys that give it


class Cabinet(NamedTuple):
    rules: Rules
    title: str
    origin: str
    blurb: str
    instructions: tuple[str, ...]
    keys: Keys
    counters: tuple[str, ...]  # from viewing.COUNTERS
    ranked_by: str  # "time", "moves" or "score"
    tiles: str  # the tile set that suits it
    move_keys: str = N_("Arrows")
    labels: Mapping[str, str] = {}  # its own words for commands, cells and options
    preferences: tuple[Option, ...] = ()  # these apply at once
    setup: tuple[str, ...] = ()  # options that have a dialog of their own
    separate_tables: tuple[str, ...] = ()  # scores with one of these off stand apart
    windows: Mapping[str, tuple[int, int]] = {}  # height and width, by cell size
    numbered: bool = False
    has_music: bool = False
    beeps_at_edge: bool = False
    follows_mouse: bool = False
    picks_level_first: bool = False
    any_key_goes_on: bool = False  # from the end screen

    @property
    def name(self) -> str:
        return self.rules.name


_SIDES = ("up", "down", "left", "right")
# Every game has these, unless it gives the command other keys.
_USUAL: Keys = {
    **{side: (side,) for side in _SIDES},
    "dig": ("space", "enter"),
    "mark": ("f",),
    # These need Shift, so a slip of the finger will not cost a game its ranking.
    "hint": ("?",),
    "odds": ("%",),
    "review": ("r",),
    "new": ("n",),
    "pause": ("p",),
    "instructions": ("h",),
    "mute": ("v",),
    "menu": ("escape", "m"),
}
REVIEW_KEYS: Keys = {
    "first_move": ("f",),
    "last_move": ("l",),
    "previous_move": ("b",),
    "next_move": ("space", "enter"),
    "end_review": ("escape",),
}
GAMEPAD: Keys = {
    **{side: (f"pad_{side}",) for side in _SIDES},
    "dig": ("pad_a",),
    "mark": ("pad_b",),
    "chord": ("pad_ab",),
    "sweep": ("pad_x",),
    "scan": ("pad_x",),
    "menu": ("pad_start",),
    "previous_move": ("pad_b",),
    "next_move": ("pad_a",),
    "end_review": ("pad_start",),
}


def _with_modifier(letter: str) -> tuple[str, ...]:
    # A browser keeps Ctrl+N and Ctrl+T for itself, so the bare letter works too.
    return f"ctrl+{letter}", letter


SPECTRUM = Cabinet(
    rules=rule_sets.SPECTRUM,
    title=N_("Spectrum Minefield"),
    origin=N_("After Minefield, by Code198x, for the ZX Spectrum"),
    blurb=N_("Small and calm. Clear it in as few moves as you can."),
    instructions=(
        N_("Open every cell that has no mine. The top-left one is open already."),
        N_(
            "Par is the fewest digs that could clear the field. Match it for three "
            "stars, or come within three digs for two."
        ),
    ),
    keys={
        **_USUAL,
        "up": ("q", "up"),
        "down": ("a", "down"),
        "left": ("o", "left"),
        "right": ("p", "right"),
        "pause": ("b",),
    },
    move_keys=N_("Q A O P or arrows"),
    counters=("safe_left", "flags", "mines", "moves"),
    ranked_by="moves",
    separate_tables=("cascade",),
    tiles="spectrum",
    numbered=True,
    any_key_goes_on=True,
)

MINE_FINDER = Cabinet(
    rules=rule_sets.MINE_FINDER,
    title=N_("Mine Finder"),
    origin=N_("After Mine Finder, by Paolo Fabrizio Pugno, for the MSX (2022)"),
    blurb=N_("A big field, a countdown and no flags to spare."),
    instructions=(
        N_(
            "Before time runs out, flag every mine and open every other cell. "
            "You have one flag for each mine."
        ),
        N_("Chord on a number that has all its flags to open the rest around it."),
        N_("Sweep opens every cell with no flag. If you have missed a mine, you lose."),
    ),
    keys={
        **_USUAL,
        "mark": ("ctrl", "f"),
        "chord": ("ctrl+space", "c"),
        "sweep": ("escape", "w"),
        "instructions": ("i",),
        "menu": ("m",),
    },
    counters=("time", "flags_left", "safe_left"),
    ranked_by="time",
    separate_tables=("timed",),
    # People who use a screen reader press Ctrl to silence it.
    preferences=(Option("ctrl_flags", True),),
    tiles="meadow",
    has_music=True,
    follows_mouse=True,
    picks_level_first=True,
    any_key_goes_on=True,
)

PSION = Cabinet(
    rules=rule_sets.PSION,
    title=N_("Psion Minesweeper"),
    origin=N_("After Minesweeper, by Chris Hennings, for the Psion Series 3 (1992)"),
    blurb=N_("A pocket window on a field of any size. Flags win, not digs."),
    instructions=(
        N_(
            "Put a flag on every mine and on nothing else. "
            "Opening all the safe cells is not enough."
        ),
        N_("Mark a flag again to make it a query, which does not count."),
        N_("On a large field, the face looks towards the part that you cannot see."),
        N_("The cheat key tells you if there is a mine, but the game is not ranked."),
    ),
    keys={
        **_USUAL,
        **{f"far_{side}": (f"ctrl+{side}", f"shift+{side}") for side in _SIDES},
        "dig": ("enter",),
        "mark": ("space",),
        "new": _with_modifier("n"),
        "pause": _with_modifier("p"),
        "instructions": _with_modifier("h"),
        "setup": _with_modifier("s"),
        "idle": _with_modifier("t"),
        "about": _with_modifier("a"),
        "quit": _with_modifier("x"),
        "cheat": ("c",),
    },
    labels={"mark": N_("Mark")},
    counters=("mines_left", "time"),
    ranked_by="time",
    preferences=(
        Option("cell_size", "large", ("large", "small")),
        Option("cascade_in_window", False),
        Option("idle", 60, range(1, 3601)),
    ),
    setup=("width", "height", "mines"),
    windows={"large": (7, 20), "small": (9, 25)},
    tiles="pocket",
    beeps_at_edge=True,
)

KABOOM = Cabinet(
    rules=rule_sets.KABOOM,
    title=N_("KaBoom"),
    origin=N_("After KaBoom, by TAG Software, for DOS (1994)"),
    blurb=N_("Defuse bombs in long runs for a high score. One slip ends it."),
    instructions=(
        N_(
            "Defuse every bomb. Use the detector on a bomb, or the defuser on an "
            "empty cell, and you lose."
        ),
        N_(
            "Each bomb in a round is worth a point more than the last. "
            "Using the detector ends the round."
        ),
        N_(
            "In scan mode the defuser sets flags. "
            "Scan then defuses them all, as one round."
        ),
    ),
    keys={
        **_USUAL,
        "up": ("up", "8"),
        "down": ("down", "2"),
        "left": ("left", "4"),
        "right": ("right", "6"),
        "up_left": ("7", "home"),
        "up_right": ("9", "pageup"),
        "down_left": ("1", "end"),
        "down_right": ("3", "pagedown"),
        "dig": ("enter", "5"),
        "mark": ("space",),
        "scan": ("s",),
    },
    move_keys=N_("Number pad or arrows"),
    labels={"dig": N_("Detect"), "mark": N_("Defuse"), "mines": N_("Bombs")},
    counters=("bombs_left", "score", "next_worth", "rounds"),
    ranked_by="score",
    preferences=(rule_sets.KABOOM.option("fast_scan"),),
    tiles="ember",
    follows_mouse=True,
)

CLASSIC = Cabinet(
    rules=rule_sets.CLASSIC,
    title=N_("Classic"),
    origin=N_("The rules that most people know today"),
    blurb=N_("Open every safe cell, and beat your best time."),
    instructions=(
        N_("Open every cell that has no mine. Your first dig is always safe."),
        N_("Chord on a number that has all its flags to open the rest around it."),
    ),
    keys={**_USUAL, "chord": ("c",)},
    counters=("mines_left", "time"),
    ranked_by="time",
    setup=("width", "height", "mines"),
    tiles="stone",
)

CABINETS = {c.name: c for c in (CLASSIC, SPECTRUM, MINE_FINDER, PSION, KABOOM)}
