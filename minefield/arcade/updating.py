"""`update`: one thing that the player did, applied to the arcade."""

import math
from functools import partial

from minefield.arcade import coach, commands, dialogs, moves, scores, screens
from minefield.arcade.link import Invitation, read_link
from minefield.arcade.messages import Action
from minefield.arcade.panels import Item, Page, Panel
from minefield.arcade.playing import Play
from minefield.arcade.state import Arcade, Frame
from minefield.arcade.words import N_
from minefield.engine import Game
from minefield.engine.field import Cell
from minefield.engine.refusal import Refusal

# Displays tick many times a second, so a longer gap means that the device was asleep.
LONGEST_GAP = 5.0
# The second half of a double click should not dismiss the end screen.
END_SCREEN_GRACE = 0.4
# Nor should a second press of the key that closed a dialog make a move.
DIALOG_GRACE = 0.5

_PAD_IN_MENUS = {"pad_a": "enter", "pad_b": "escape", "pad_start": "escape"}
_MARKER_STEPS = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "left": -1, "right": 1}
_ARROWS = ("up", "down", "left", "right")


def start(state: Arcade, wanted: Invitation | str = "") -> None:
    """Open at the game that a link or invitation names, or where we left off."""
    try:
        invitation = read_link(wanted) if isinstance(wanted, str) else wanted
    except Refusal as cause:
        invitation = None
        problem = Refusal("That link does not work. {cause}", cause=cause)
        state.archive.problems.append(problem)
    cabinet = invitation.cabinet if invitation else state.last_cabinet()
    if invitation and (invitation.game or invitation.level or invitation.board):
        try:
            _accept(state, invitation)
        except Refusal as refusal:  # The player's options may ask for too much.
            state.archive.problems.append(refusal)
            screens.resume(state, invitation.cabinet)
    elif cabinet:
        screens.resume(state, cabinet)
        if state.play and state.play.game.clock_is_running:
            why = N_("Your game is just as you left it.")
            state.open(partial(dialogs.pause, why=why))
    _settle(state)
    state.frame.redraw = True


def _accept(state: Arcade, invitation: Invitation) -> None:
    cabinet, level, game, board = invitation
    game = game or state.deal(cabinet, level, board)
    kept = state.in_progress(cabinet)
    if kept and _is_same_field(kept.game, game):
        state.go_to(cabinet, kept)
    else:
        state.begin(game, shelve=True)


def _is_same_field(kept: Game, wanted: Game) -> bool:
    """Opening a link again goes back to the game that it started."""
    is_same_start = wanted.opening in (None, kept.opening)
    return kept.setup == wanted.setup and is_same_start


def update(state: Arcade, action: Action) -> None:
    """Apply an action, such as ``{"do": "key", "key": "space", "seconds": 0.1}``.

    `seconds` is the time since the last action. docs/arcade.md lists the others.
    """
    state.frame = Frame()
    state.has_quit = False
    drawn, screen = _field_on_show(state), state.screen
    _pass_time(state, action)
    page = state.page
    try:
        # An action that was meant for a game that has just ended is dropped.
        if state.screen == screen:
            _act(state, action)
    except Refusal as refusal:
        if page is not None and page in state.dialogs:
            page.error = state.words.explain(refusal)
        else:
            state.archive.problems.append(refusal)
    _settle(state)
    state.frame.redraw = drawn != _field_on_show(state)


def _field_on_show(state: Arcade) -> object:
    play = state.play
    if play is None or state.dialogs:
        return None
    return play, play.window, play.lights, play.odds, play.replay and play.replay.move


def _pass_time(state: Arcade, action: Action) -> None:
    play, seconds = state.play, max(0.0, action.get("seconds", 0.0))
    if play is None:
        return
    if play.is_over:
        play.over_for += seconds
    is_input = action["do"] not in ("tick", "hover", "stored", "storage_failed")
    state.closed_for += seconds
    if is_input and action["do"] not in ("key", "point", "hide", "show"):
        state.closing_key = ""
    moves.run_scan(state, play, math.inf if is_input else seconds)
    if play.game.clock_is_running and not state.dialogs and seconds <= LONGEST_GAP:
        moves.run_clock(state, play, seconds)
        play.idle_for += seconds
    if is_input:
        play.idle_for = 0
    limit = state.settings.preference("idle", play.cabinet)
    if limit and play.idle_for >= int(limit):
        play.idle_for = 0
        why = N_("Nothing has happened for a while, so the clock has stopped.")
        state.open(partial(dialogs.pause, why=why))


def _act(state: Arcade, action: Action) -> None:
    page, panel = state.page, state.panel
    play = None if state.dialogs else state.play
    match action:
        case {"do": "key", "key": str(key)}:
            _key(state, key.lower(), bool(action.get("repeat")))
        case {"do": "choose" | "point" | "set" | "step"} if page and panel:
            _use_panel(state, page, panel, action)
        case {"do": "command", "name": str(name)} if play:
            commands.run(state, play, name)
        case {"do": "press" | "release" | "tap" | "hold" | "hover"} if play:
            _use_pointer(state, play, action)
        case {"do": "scroll", "down": int(down), "across": int(across)} if play:
            play.scroll(down, across)
        case {"do": "hide"} if play and play.game.clock_is_running:
            state.keep()
            state.open(partial(dialogs.pause, name="away"))
        case {"do": "show"} if panel and panel.id == "away":
            state.close()
        case {"do": "storage_failed", "cause": str(cause)}:
            state.archive.report_failure(cause)
            state.message = state.words("Not saved: storage is blocked or full.")


def _settle(state: Arcade) -> None:
    """Work out what is now in front, so that `view` has only to read it."""
    play = state.play
    if play and play.cabinet.windows:
        size = state.settings.preference("cell_size", play.cabinet)
        play.fit_window(*play.cabinet.windows[str(size)])
    if play:
        coach.refresh_odds(state, play)
        if play.placed and not scores.is_kept(state.archive, play.placed[1]):
            play.placed = None
    state.screen_page = state.screen_page or screens.page_for(state)
    state.panel = state.page.panel() if state.page else None
    if problems := state.archive.problems:
        state.archive.problems = []
        state.open(partial(dialogs.notice, problems=problems))
        state.panel = state.dialogs[-1].panel()


# Keys


def _key(state: Arcade, key: str, repeat: bool) -> None:
    page, panel = state.page, state.panel
    play = None if state.dialogs else state.play
    direction = key.removeprefix("pad_")
    command = commands.bindings(state, play).get(key, "") if play else ""
    if play and key == state.closing_key and _is_one_too_many(state, play, command):
        return
    state.closing_key = ""
    if play and state.screen != "end":
        if commands.is_movement(command) or not repeat:
            commands.run(state, play, command)
    elif page and panel and (not repeat or direction in _MARKER_STEPS):
        if play is None:
            hidden = state.play
            _key_in_panel(page, panel, _PAD_IN_MENUS.get(key, direction))
            if hidden and state.play is hidden and not state.dialogs:
                state.closing_key, state.closed_for = key, 0
        elif direction in _ARROWS:  # to look round the finished field
            page.marker = None
            commands.run(state, play, direction)
        else:
            _key_at_the_end(state, play, page, panel, key, command)


def _is_one_too_many(state: Arcade, play: Play, command: str) -> bool:
    """Whether the key that closed a dialog has come again, and could lose the game."""
    if command == "sweep":  # People press Esc to get out of things, and at any pace.
        other = play.cabinet.keys[command][-1].upper()
        state.message = state.words("To sweep now, press {key}.", key=other)
        return True
    # A terminal does not say that a key is held down, so each press starts this again.
    waited, state.closed_for = state.closed_for, 0
    return command in ("dig", "mark") and waited < DIALOG_GRACE


def _key_at_the_end(
    state: Arcade, play: Play, page: Page, panel: Panel, key: str, command: str
) -> None:
    presses_marked = key in ("enter", "space") and page.marker is not None
    if presses_marked or key in _MARKER_STEPS or command in ("new", "review"):
        _key_in_panel(page, panel, key)
    elif panel.any_key:
        panel.any_key()
    else:
        commands.run(state, play, "new" if key == "pad_a" else command)


def _key_in_panel(page: Page, panel: Panel, key: str) -> None:
    marked = None if page.marker is None else panel.items[page.marker]
    shortcut = next((item for item in panel.items if key in item.keys), None)
    if shortcut:
        _press(shortcut)
    elif key == "escape":
        if panel.back:
            panel.back()
    elif marked and key in ("left", "right") and (marked.choices or marked.numbers):
        page.step(marked, _MARKER_STEPS[key])
    elif key in _MARKER_STEPS:
        page.move_marker(panel, _MARKER_STEPS[key])
    elif marked and key in ("enter", "space"):
        if marked.kind == "button":
            _press(marked)
        elif key == "space":
            page.step(marked, 1)
        else:
            _press(next(item for item in panel.items if item.id in ("ok", "close")))
    elif panel.any_key:
        panel.any_key()


def _press(item: Item) -> None:
    if item.do:
        item.do()


# Mouse and touch


def _use_panel(state: Arcade, page: Page, panel: Panel, action: Action) -> None:
    if action["id"] is None and panel.id == "end":  # The focus is back on the field.
        page.marker = None
    ids = [item.id for item in panel.items]
    if action["id"] not in ids:  # It was on a panel that has since gone.
        return
    page.marker = ids.index(action["id"])
    item = panel.items[page.marker]
    if action["do"] == "set":
        page.draft[item.id] = str(action["value"])
        if item.on_set:
            item.on_set(page.draft[item.id])
    elif action["do"] == "step":
        page.step(item, action["by"])
    elif action["do"] == "choose":
        if item.picked_first and action.get("pointer") and page.picked != item.id:
            page.picked = item.id
            state.message = state.words("Click again to start.")
        else:
            _press(item)


def _use_pointer(state: Arcade, play: Play, action: Action) -> None:
    cell: Cell | None = None
    if (place := action.get("cell")) and play.window.holds((place[0], place[1])):
        cell = place[0], place[1]
    if cell:
        play.point(*cell)
    gesture: str | None = action["do"]
    if gesture == "press":
        state.pointer.press(action["button"], cell)
    elif gesture == "release":
        gesture = state.pointer.release(action["button"], cell)
    if cell is None or gesture in (None, "press", "hover") or play.replay:
        return
    if play.is_over:
        if play.cabinet.any_key_goes_on and play.over_for >= END_SCREEN_GRACE:
            state.go_to(play.cabinet)
    elif gesture in ("tap", "hold"):
        moves.touch(state, play, is_long=gesture == "hold")
    else:
        name = {"left": play.tool, "right": "mark", "both": "chord"}[gesture]
        commands.run(state, play, name)
