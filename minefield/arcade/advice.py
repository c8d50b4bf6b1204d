"""The solver's answers, as sentences to read and cells to light."""

from typing import NamedTuple

from minefield.arcade.replay import Move
from minefield.arcade.words import N_, Words
from minefield.engine import Game, solver
from minefield.engine.field import COVERED, FLAG, QUERY, Cell

MOST_NUMBERS_NAMED = 4

_FIRST_DIG = N_("The first dig is always safe.")
_TOO_TANGLED = N_("This position is too tangled for the coach to work out exactly.")
_MOVES = {
    "dig": N_("You dug at {place}."),
    "chord": N_("You chorded at {place}."),
    "defuse": N_("You used the defuser at {place}."),
    "sweep": N_("You swept the field."),
    "scan": N_("You scanned."),
}


class Advice(NamedTuple):
    sentences: list[str]
    lights: dict[Cell, str]  # each is a key of coach.LIGHTS
    cell: Cell | None = None  # where the cursor should go


def hint(_: Words, game: Game) -> Advice:
    if not game.is_dealt:
        return Advice([_(_FIRST_DIG), _("Dig wherever you like.")], {})
    try:
        found = solver.hint(game.rows(), game.mines, decrement=_decrements(game))
    except solver.WorkLimitError:
        return Advice([_(_TOO_TANGLED)], {})
    if found is None:
        sentences = [_("Every covered cell is a mine, and has its flag.")]
        if game.rules.scan:
            sentences.append(_("Scan to defuse them."))
        return Advice(sentences, {})
    if isinstance(found, solver.Guess):
        why = _(
            "Nothing is certain. With the best guess, the chance of a mine is {risk}%.",
            risk=_percent(found.risk),
        )
        what = _how_to_dig(_, game, found.cell)
        return Advice([why, what], {found.cell: "guess"}, found.cell)
    lights = {
        **dict.fromkeys(found.known, "known"),
        **dict.fromkeys(found.numbers, "number"),
        **dict.fromkeys(found.safe, "safe"),
        **dict.fromkeys(found.mines, "mine"),
    }
    cell = (found.safe or found.mines)[0]
    what = (_how_to_dig if found.safe else _how_to_mark)(_, game, cell)
    return Advice([_reason(_, game, found), what], lights, cell)


def odds(
    _: Words, game: Game, rows: list[str], is_opening: bool
) -> dict[Cell, int] | str:
    """Each covered cell's chance of a mine, in per cent, or else why there is none."""
    covered = [
        (row, col)
        for row, col in game.field.area.cells()
        if rows[row][col] in (COVERED, FLAG, QUERY)
    ]
    if is_opening:
        return dict.fromkeys(covered, 0)
    try:
        chances = solver.probabilities(rows, game.mines, decrement=_decrements(game))
        # A review of no move has the outlook, without the long search for a guess.
        sure = solver.review(rows, game.mines, decrement=_decrements(game)).outlook
    except solver.WorkLimitError:
        return _(_TOO_TANGLED)
    return {
        **{(row, col): _percent(chances[row][col] or 0) for row, col in covered},
        **dict.fromkeys(sure.safe, 0),
        **dict.fromkeys(sure.mines, 100),
    }


def judge(_: Words, game: Game, move: Move, is_fatal: bool) -> Advice:
    """Whether a move was safe, whether another was, and if a loss by it was luck."""
    done = _(_MOVES[move.name], place=_place(_, move.cell) if move.cell else "")
    lights = dict.fromkeys(move.targets, "move")
    if move.is_opening:
        return Advice([done, _(_FIRST_DIG)], lights, move.cell)
    try:
        review = solver.review(
            move.rows,
            game.mines,
            dug=() if move.defuses else move.targets,
            defused=move.targets if move.defuses else (),
            decrement=_decrements(game),
        )
    except solver.WorkLimitError:
        return Advice([done, _(_TOO_TANGLED)], lights, move.cell)
    if review.verdict == "certain":
        return Advice([done, _("That was a safe move.")], lights, move.cell)
    sentences = [done, _risk_taken(_, review)]
    safe, guess = review.outlook.safe, review.outlook.guess
    if safe:
        place = _place(_, safe[0])
        sentences.append(_("There was a safe move at {place}.", place=place))
        lights = dict.fromkeys(safe, "safe") | lights
    elif review.verdict == "best_guess" and guess and guess.risk < review.risk:
        sentences.append(
            _("No cell was safe, and the coach would have made the same guess.")
        )
    elif review.verdict == "best_guess":
        sentences.append(_("No cell was safe, and none was safer."))
    elif guess:
        sentences.append(
            _(
                "No cell was safe, but {place} was safer, at {risk}%.",
                place=_place(_, guess.cell),
                risk=_percent(guess.risk),
            )
        )
        lights = {guess.cell: "guess"} | lights
    if is_fatal and review.down_to_luck:
        sentences.append(_("This loss was bad luck."))
    elif is_fatal:
        sentences.append(_("This loss was not down to luck."))
    return Advice(sentences, lights, move.cell)


def _risk_taken(_: Words, review: solver.Review) -> str:
    if review.verdict == "blunder":
        return _("That was certain to lose.")
    return _("That was a guess: its risk was {risk}%.", risk=_percent(review.risk))


def _reason(_: Words, game: Game, found: solver.Deduction) -> str:
    names = [
        _("the {number} at {place}", number=game.field[cell], place=_place(_, cell))
        for cell in found.numbers
    ]
    needs = [_mines(_, count) for count in found.needs]
    is_short = len(names) <= MOST_NUMBERS_NAMED
    sentence = _(
        _wording(game, found),
        **dict(zip(("first", "second"), names, strict=False)),
        **dict(zip(("first_needs", "second_needs"), needs, strict=False)),
        numbers="; ".join(names) if is_short else _("all the lit numbers"),
        left=_mines(_, found.mines_left),
    )
    return sentence[0].upper() + sentence[1:]


def _wording(game: Game, found: solver.Deduction) -> str:
    match found.kind:
        case "satisfied" if game.field[found.numbers[0]] == "0":
            return N_("{first} has no mine to find, so its covered cells are safe.")
        case "satisfied" if game.field[found.numbers[0]] == "1":
            return N_("{first} already touches its mine, so its other cells are safe.")
        case "satisfied":
            return N_(
                "{first} already touches all its mines, so its other cells are safe."
            )
        case "full" if found.needs == (1,):
            return N_(
                "{first} still needs one mine, and has only one cell left for it."
            )
        case "full":
            return N_(
                "{first} still needs {first_needs}, "
                "and has only that many cells left for them."
            )
        case "no_mines_left":
            return N_("Every mine has been found, so all the other cells are safe.")
        case "only_mines_left":
            return N_(
                "There are as many mines left as cells, so each of them is a mine."
            )
        case "subset" if found.safe:
            return N_(
                "{first} needs {first_needs}, in cells that also touch {second}. "
                "That is all the second number needs, so its other cells are safe."
            )
        case "subset":
            return N_(
                "{second} needs {second_needs}, but the cells it shares with {first} "
                "hold only {first_needs}. So its other cells are mines."
            )
        case "overlap":
            return N_(
                "{second} needs {second_needs}, but the cells it shares with {first} "
                "can hold only {first_needs}. So its other cells are mines, and the "
                "other number's own cells are safe."
            )
        case "several":
            return N_(
                "Take these together: {numbers}. "
                "Every way to place their mines agrees about the lit cells."
            )
        case "total":
            return N_(
                "Count what is left, {left}, and look at {numbers}. "
                "Every way to place that many agrees about the lit cells."
            )


def _how_to_dig(_: Words, game: Game, cell: Cell) -> str:
    if game.field[cell] == FLAG:
        return _("Lift the flag at {place}, and dig there.", place=_place(_, cell))
    if game.rules.scan:
        return _("Use the detector at {place}.", place=_place(_, cell))
    return _("Dig at {place}.", place=_place(_, cell))


def _how_to_mark(_: Words, game: Game, cell: Cell) -> str:
    if game.rules.scan:
        return _("Use the defuser at {place}.", place=_place(_, cell))
    if game.mines_left <= 0:
        return _(
            "One of your flags is wrong: move it to {place}.", place=_place(_, cell)
        )
    return _("Put a flag at {place}.", place=_place(_, cell))


def _place(_: Words, cell: Cell) -> str:
    return _("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def _mines(_: Words, count: int) -> str:
    return _("one mine") if count == 1 else _("{count} mines", count=count)


def _percent(chance: float) -> int:
    """For a chance that is not certain, so never 0 or 100."""
    return max(1, min(round(100 * chance), 99))


def _decrements(game: Game) -> bool:
    return bool(game.options.get("decrement"))
