"""A game as it is being played: the cursor, the window and a scan under way."""

from minefield.arcade.cabinets import CABINETS
from minefield.arcade.replay import Replay
from minefield.arcade.scores import Score
from minefield.engine import Game
from minefield.engine.field import FLAG, Area, Cell
from minefield.engine.options import Value
from minefield.engine.refusal import Refusal

LONGEST_SIDE = 200
# Past this many cells, the search for a dense no-guess field could stall the page.
LARGE_FIELD = 2500


def check_size(game: Game) -> None:
    if max(game.width, game.height) > LONGEST_SIDE:
        raise Refusal(
            "The board is {width} by {height}, but the arcade can show "
            "{most} by {most} at most.",
            width=game.width,
            height=game.height,
            most=LONGEST_SIDE,
        )
    cells = game.width * game.height
    if game.options.get("no_guess") and cells > LARGE_FIELD and game.mines > cells // 5:
        raise Refusal(
            "With no guessing, a field this large can have {most} mines at most.",
            most=cells // 5,
        )


def check_new(game: Game) -> None:
    """A game that is already stored is held only to `check_size`."""
    check_size(game)
    if game.mines == game.width * game.height:
        raise Refusal("The board is all mines. Use . for a safe cell.")


class Play:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.cabinet = CABINETS[game.rules.name]
        self.cursor: Cell = game.opening or (0, 0)
        self.window = game.field.area
        self.ranked = True
        # The player's options when it began. A link's game may have others.
        self.chosen: dict[str, Value] = {}
        self.placed: tuple[int, Score] | None = None  # in the high scores
        self.tool = "dig"  # what a tap does
        self.idle_for = 0.0
        self.over_for = 0.0
        # A slow scan: bombs that the engine has defused but the player has yet to see.
        self.unseen: dict[Cell, int] = {}
        self.scan_credit = 0.0
        # The coach's marks are replaced, never edited, so that a change is seen.
        self.lights: dict[Cell, str] = {}
        self.odds: dict[Cell, int] = {}  # in per cent
        self.shows_odds = False
        self.replay: Replay | None = None  # while the game is being reviewed

    @property
    def is_over(self) -> bool:
        return self.game.status != "playing" and not self.unseen

    @property
    def board(self) -> str | None:
        layout = self.game.setup.layout
        return "\n".join(layout) if layout else None

    def is_lost_to(self, other: Game) -> bool:
        """Whether moves or a typed board would go, if the other took its place."""
        game = self.game
        has_board = game.setup.layout not in (None, other.setup.layout)
        return game.status == "playing" and (bool(game.actions) or has_board)

    def rows(self) -> list[str]:
        return self.replay.move.rows if self.replay else self.game.rows()

    def symbol(self, cell: Cell) -> str:
        field = self.game.field
        if cell in self.unseen:
            return FLAG
        if self.unseen and self.game.options["decrement"] and field.is_open(cell):
            waiting = sum(other in self.unseen for other in field.neighbours(cell))
            return str(int(field[cell]) + waiting)
        return field[cell]

    def show_next_bomb(self) -> list[Cell]:
        """Move a slow scan on by one, and return the cells to draw again."""
        bomb = next(iter(self.unseen))
        del self.unseen[bomb]
        return [bomb, *self.game.field.neighbours(bomb)]

    def point(self, row: int, col: int) -> None:
        """Move the cursor as near as the field allows, and keep it in the window."""
        row = _clamp(row, 0, self.game.height - 1)
        col = _clamp(col, 0, self.game.width - 1)
        self.cursor = row, col
        top, left, height, width = self.window
        self._place_window(
            _clamp(top, row - height + 1, row), _clamp(left, col - width + 1, col)
        )

    def scroll(self, down: int, across: int) -> None:
        """Move the window, and keep the cursor in it."""
        self._place_window(self.window.top + down, self.window.left + across)
        top, left, height, width = self.window
        row, col = self.cursor
        self.cursor = (
            _clamp(row, top, top + height - 1),
            _clamp(col, left, left + width - 1),
        )

    def fit_window(self, height: int, width: int) -> None:
        self.window = self.window._replace(
            height=min(height, self.game.height), width=min(width, self.game.width)
        )
        self.point(*self.cursor)

    def sides_with_more(self) -> list[str]:
        top, left, height, width = self.window
        beyond = {
            "left": left,
            "up": top,
            "down": self.game.height - top - height,
            "right": self.game.width - left - width,
        }
        return [side for side, cells in beyond.items() if cells]

    def _place_window(self, top: int, left: int) -> None:
        _, _, height, width = self.window
        top = _clamp(top, 0, self.game.height - height)
        left = _clamp(left, 0, self.game.width - width)
        self.window = Area(top, left, height, width)


def _clamp(number: int, least: int, most: int) -> int:
    return max(least, min(number, most))
