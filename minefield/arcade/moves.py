"""What the player does on the field, and what they hear and read as a result."""

from minefield.arcade.playing import Play
from minefield.arcade.state import Arcade
from minefield.arcade.words import N_
from minefield.engine.game import Effect

SECONDS_PER_BOMB = 0.1
HURRY_AT = 10

DIRECTIONS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "up_left": (-1, -1),
    "up_right": (-1, 1),
    "down_left": (1, -1),
    "down_right": (1, 1),
}

CELL_LABELS = {
    "#": N_("covered"),
    "F": N_("flag"),
    "?": N_("query"),
    "D": N_("defused"),
    "*": N_("mine"),
    "!": N_("the mine that was hit"),
    "X": N_("wrong flag"),
    "0": N_("blank"),
    **{digit: digit for digit in "12345678"},
}

_WARNINGS = {
    "no_flags": N_("No flags left. Lift one first."),
    "wrong_count": N_("The flags around it do not match that number."),
}
_MARKS = ("flag", "query", "unmark")  # These leave the odds as they were.
_SOUNDS = {"query": "flag", "unmark": "flag", **dict.fromkeys(_WARNINGS, "warning")}


def step(state: Arcade, play: Play, direction: str, far: bool = False) -> None:
    down, across = DIRECTIONS[direction]
    reach = max(play.game.width, play.game.height) if far else 1
    row, col = before = play.cursor
    play.point(row + down * reach, col + across * reach)
    if play.cursor == before and play.cabinet.beeps_at_edge:
        state.frame.sounds.append("edge")


def scroll(state: Arcade, play: Play, side: str) -> None:
    down, across = DIRECTIONS[side]
    play.scroll(down * (play.window.height // 2), across * (play.window.width // 2))


def dig(state: Arcade, play: Play) -> None:
    limited = state.settings.preference("cascade_in_window", play.cabinet)
    effect = play.game.dig(*play.cursor, within=play.window if limited else None)
    _show(state, play, effect)


def mark(state: Arcade, play: Play) -> None:
    _show(state, play, play.game.mark(*play.cursor))


def chord(state: Arcade, play: Play) -> None:
    effect = play.game.chord(*play.cursor)
    if effect.event == "wrong_count":
        field = play.game.field
        state.frame.flash = list(filter(field.can_dig, field.neighbours(play.cursor)))
    _show(state, play, effect)


def sweep(state: Arcade, play: Play) -> None:
    if play.game.moves == 0:
        state.go_to(play.cabinet)
    else:
        _show(state, play, play.game.sweep())


def scan(state: Arcade, play: Play) -> None:
    effect = play.game.scan()
    is_slow = not state.settings.preference("fast_scan", play.cabinet)
    if effect.event and is_slow and play.game.status != "lost":
        play.unseen, play.scan_credit = dict(play.game.round), 0
        effect = effect._replace(event="")
    _show(state, play, effect)


def cheat(state: Arcade, play: Play) -> None:
    _ = state.words
    state.unrank(play)
    if play.cursor in play.game.field.mines:
        state.frame.sounds.append("cheat")
        state.message = _("There is a mine here. This game is not ranked.")
    else:
        state.message = _("There is no mine here. This game is not ranked.")


def switch_tool(state: Arcade, play: Play) -> None:
    play.tool = "mark" if play.tool == "dig" else "dig"


def touch(state: Arcade, play: Play, is_long: bool) -> None:
    """A tap uses the chosen tool and a long press the other. A number chords."""
    if play.game.field.is_open(play.cursor):
        chord(state, play)
    elif (play.tool == "dig") != is_long:
        dig(state, play)
    else:
        mark(state, play)


def run_clock(state: Arcade, play: Play, seconds: float) -> None:
    game = play.game
    before = int(game.time)
    _show(state, play, game.tick(seconds))
    if game.clock_is_running and int(game.time) != before:
        state.keep()
        if game.time_left is not None and game.time_left <= HURRY_AT:
            state.frame.sounds.append("hurry")
            if game.time_left > HURRY_AT - 1:
                state.message = state.words("Ten seconds left!")


def run_scan(state: Arcade, play: Play, seconds: float) -> None:
    """Show the bombs of a slow scan that are now due."""
    if not play.unseen:
        return
    play.scan_credit += seconds
    if play.scan_credit >= SECONDS_PER_BOMB:
        state.frame.sounds.append("defuse")
    while play.unseen and play.scan_credit >= SECONDS_PER_BOMB:
        play.scan_credit -= SECONDS_PER_BOMB
        state.frame.changed += play.show_next_bomb()
    if play.is_over:
        state.frame.sounds[-1:] = ["win"]


def _show(state: Arcade, play: Play, effect: Effect) -> None:
    frame, game = state.frame, play.game
    frame.changed += effect.changed
    if effect.changed:
        state.message = ""
        play.lights = {}
        if effect.event not in _MARKS or game.status != "playing":
            play.odds = {}
        frame.spoken = _describe(state, play, effect)
        if game.status == "playing":
            state.keep()
        else:
            state.finish(play)
    if effect.event in _WARNINGS:
        state.message = state.words(_WARNINGS[effect.event])
    if effect.changed and play.is_over:
        frame.sounds.append("win" if game.status == "won" else "lose")
    elif effect.event:
        frame.sounds.append(_SOUNDS.get(effect.event, effect.event))


def _describe(state: Arcade, play: Play, effect: Effect) -> str:
    _ = state.words
    if effect.event in ("defuse", "scan") or play.unseen:
        return _("Defused. Score: {score}.", score=play.game.score)
    if effect.event == "dig" and effect.changed != (play.cursor,):
        return _("Cells opened: {count}.", count=len(effect.changed))
    return _(CELL_LABELS[play.symbol(play.cursor)])
