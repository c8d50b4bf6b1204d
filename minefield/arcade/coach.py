"""The coach: hints and odds during a game, and a review after it.

`advice` brings the solver with it, so it is imported only when the player asks.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from minefield.arcade.playing import Play
from minefield.arcade.replay import Replay
from minefield.arcade.state import Arcade
from minefield.arcade.words import N_

if TYPE_CHECKING:
    from minefield.arcade.advice import Advice

# Why a cell is lit, and what a screen reader says of it.
LIGHTS = {
    "number": N_("part of the hint"),
    "known": N_("a known mine"),
    "safe": N_("certainly safe"),
    "mine": N_("certainly a mine"),
    "guess": N_("a good guess"),
    "move": N_("your move"),
}


def hint(state: Arcade, play: Play) -> None:
    from minefield.arcade import advice

    _give(state, play, advice.hint(state.words, play.game))
    _unrank(state, play)


def toggle_odds(state: Arcade, play: Play) -> None:
    _ = state.words
    state.dialogs.clear()
    play.shows_odds, play.odds = not play.shows_odds, {}
    if play.replay:  # The verdict stays on show.
        state.frame.spoken = _("Odds on.") if play.shows_odds else _("Odds off.")
    elif play.shows_odds:
        state.message = _("Each covered cell shows its chance of a mine, in per cent.")
        _unrank(state, play)
    else:
        state.message = _("Odds off.")


def refresh_odds(state: Arcade, play: Play) -> None:
    """Work out the overlay, if it is on and a move has cleared it."""
    game, replay = play.game, play.replay
    if not play.shows_odds or play.odds or (game.status != "playing" and not replay):
        return
    from minefield.arcade import advice

    is_opening = replay.move.is_opening if replay else not game.is_dealt
    odds = advice.odds(state.words, game, play.rows(), is_opening)
    if isinstance(odds, str):  # Left on, it would make every move wait in vain.
        play.shows_odds, state.message = False, odds
    else:
        play.odds = odds


def start_review(state: Arcade, play: Play) -> None:
    """Open at the move that lost the game, or else at the first."""
    replay = Replay(play.game)
    state.dialogs.clear()
    if not replay.moves:
        state.message = state.words("This game has no digs to review.")
        return
    play.replay, state.screen_page = replay, None
    step(state, play, len(replay.moves) if _lost_by_a_move(play) else 0)


def step(state: Arcade, play: Play, by: int) -> None:
    from minefield.arcade import advice

    _, replay = state.words, play.replay
    if replay is None:
        return
    count = len(replay.moves)
    replay.place = max(0, min(replay.place + by, count - 1))
    is_last = replay.place == count - 1
    verdict = advice.judge(_, play.game, replay.move, is_last and _lost_by_a_move(play))
    where = _("Move {number} of {count}.", number=replay.place + 1, count=count)
    verdict.sentences.insert(0, where)
    if is_last and play.game.ending == "time":
        verdict.sentences.append(_("Then time ran out: you lost to the clock."))
    elif is_last and play.game.status == "won":
        verdict.sentences.append(_("You won."))
    play.odds = {}
    _give(state, play, verdict)


def skip(state: Arcade, play: Play, direction: int) -> None:
    """Go to the first move or the last."""
    step(state, play, direction * len(play.game.actions))


def end_review(state: Arcade, play: Play) -> None:
    play.replay, play.lights, play.odds = None, {}, {}
    state.message = ""


def _lost_by_a_move(play: Play) -> bool:
    return play.game.status == "lost" and play.game.ending != "time"


def _give(state: Arcade, play: Play, given: Advice) -> None:
    state.dialogs.clear()  # It may have been asked for from the menu.
    state.message = " ".join(given.sentences)
    play.lights = given.lights
    if given.cell:
        play.point(*given.cell)


def _unrank(state: Arcade, play: Play) -> None:
    if play.ranked:
        state.message += " " + state.words("This game is not ranked.")
    state.unrank(play)
