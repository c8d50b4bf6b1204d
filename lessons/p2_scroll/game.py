"""A window that scrolls over a big field, and query marks."""

from lessons.u01_screen.game import banner, print_centred
from lessons.u02_grid.game import (
    CELL_WIDTH,
    LEFT,
    SIZE,
    TOP,
    Cell,
    Grid,
    all_cells,
    make_grid,
    print_cell,
)
from lessons.u03_cursor.game import STEPS, cell_at
from lessons.u04_mines.game import lay_mines
from lessons.u05_neighbours.game import fill_counts
from lessons.u06_cover.game import PAPERS, ink_for
from lessons.u13_clock.game import clock_text
from lessons.u15_title.game import (
    HELP,
    HELP_TOP,
    LEVELS,
    MENU_TOP,
    draw_menu,
    menu_lines,
)
from lessons.u16_complete import game as previous
from minefield import screen

FIELD_ROWS = 12
FIELD_COLS = 16
SCREENFULS = FIELD_ROWS * FIELD_COLS // (SIZE * SIZE)
POINTERS = {"up": "^", "down": "v", "left": "<", "right": ">"}


def to_window(corner: Cell, cell: Cell) -> Cell:
    """Return the place in the window where a cell of the field appears."""
    return (cell[0] - corner[0], cell[1] - corner[1])


def to_field(corner: Cell, place: Cell) -> Cell:
    """Return the cell of the field that appears at a place in the window."""
    return (place[0] + corner[0], place[1] + corner[1])


def scrolled(corner: Cell, cell: Cell) -> Cell:
    """Return the corner, moved no more than it must be to show a cell."""
    top, left = corner
    row, col = cell
    top = min(max(top, row - SIZE + 1), row)
    left = min(max(left, col - SIZE + 1), col)
    return (top, left)


def more_beyond(grid: Grid, corner: Cell) -> list[str]:
    """Return the ways in which the field goes on past the window."""
    top, left = corner
    ways = []
    if top > 0:
        ways.append("up")
    if top + SIZE < len(grid):
        ways.append("down")
    if left > 0:
        ways.append("left")
    if left + SIZE < len(grid[0]):
        ways.append("right")
    return ways


def cycle_mark(
    flags: set[Cell], queries: set[Cell], opened: set[Cell], cell: Cell
) -> None:
    """Change a cover's mark: from none to flag, to query, to none."""
    if cell in opened:
        return
    if cell in flags:
        flags.remove(cell)
        queries.add(cell)
    elif cell in queries:
        queries.remove(cell)
    else:
        flags.add(cell)


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.grid = make_grid(FIELD_ROWS, FIELD_COLS)
        lay_mines(self.grid, self.mines)
        fill_counts(self.grid)
        self.corner = (0, 0)
        self.queries: set[Cell] = set()

    def draw(self) -> None:
        # Replaces the version in u15_title.
        if self.phase == "title":
            self.draw_title()
            return
        print_centred(0, banner(), "yellow")
        self.draw_labels()
        for place in all_cells(make_grid(SIZE, SIZE)):
            self.draw_cell(to_field(self.corner, place))
        place = to_window(self.corner, self.cursor)
        print_cell(place, f"[{self.look(self.cursor)}]", "black", "green")
        self.draw_compass()
        self.draw_buttons()
        self.draw_message()
        self.draw_status()

    def draw_labels(self) -> None:
        # Replaces the version in u02_grid.
        for number in range(SIZE):
            row, col = to_field(self.corner, (number, number))
            screen.print_at(TOP + number, LEFT - 3, f"{row:2}", "cyan")
            screen.print_at(TOP - 1, LEFT + number * CELL_WIDTH, f"{col:2}", "cyan")

    def draw_cell(self, cell: Cell) -> None:
        # Replaces the version in u06_cover.
        symbol = self.look(cell)
        paper = PAPERS.get(symbol, "black")
        if symbol == "?":
            paper = PAPERS["#"]
        place = to_window(self.corner, cell)
        print_cell(place, f" {symbol} ", ink_for(symbol), paper)

    def draw_compass(self) -> None:
        """Point to where there is more of the field."""
        row, col = TOP + SIZE // 2, screen.COLS - 2
        screen.print_at(row, col, "+", "cyan")
        for way in more_beyond(self.grid, self.corner):
            down, across = STEPS[way]
            screen.print_at(row + down, col + across, POINTERS[way], "yellow")

    def look(self, cell: Cell) -> str:
        if self.phase == "playing" and cell in self.queries - self.opened:
            return "?"
        return super().look(cell)

    def draw_title(self) -> None:
        # Replaces the version in u16_complete.
        print_centred(1, banner(), "yellow")
        print_centred(2, f"{FIELD_COLS} wide and {FIELD_ROWS} high", "green")
        draw_menu(menu_lines(LEVELS), self.level)
        print_centred(HELP_TOP - 3, f"in each of {SCREENFULS} screenfuls", "white")
        for index, line in enumerate(HELP + ["F again for a query"]):
            print_centred(HELP_TOP + index, line, "cyan")
        screen.button("Up", "up")
        screen.button("Down", "down")
        screen.button("Start", "space")
        best = screen.load(self.record_name())
        if best is not None:
            print_centred(HELP_TOP - 2, f"Best time: {clock_text(best)}", "yellow")

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        self.corner = scrolled(self.corner, self.cursor)

    def on_tap(self, row: int, col: int, button: str) -> None:
        # Replaces the version in u15_title.
        if self.phase == "title":
            if 0 <= row - MENU_TOP < len(LEVELS):
                self.start(row - MENU_TOP)
            return
        place = cell_at(row, col)
        if 0 <= place[0] < SIZE and 0 <= place[1] < SIZE:
            self.tap_cell(to_field(self.corner, place), button)

    def flag(self, cell: Cell) -> None:
        """Change the mark on a cell."""
        # Replaces the version in u09_flags.
        cycle_mark(self.flags, self.queries, self.opened, cell)
        screen.beep(0.03, 0)
        self.describe(cell)

    def start(self, level: int) -> None:
        # Replaces the version in u15_title.
        self.level = level
        self.mines = LEVELS[level][1] * SCREENFULS
        self.new_game()

    def keep_best_time(self) -> None:
        # Replaces the version in u16_complete.
        best = screen.load(self.record_name())
        if best is None or self.seconds < best:
            screen.save(self.record_name(), self.seconds)
            screen.say_more(f"Your best time yet: {clock_text(self.seconds)}.")

    def record_name(self) -> str:
        """Return the name that this level's best time is saved under."""
        return f"{LEVELS[self.level][0]} {FIELD_COLS} by {FIELD_ROWS}"


if __name__ == "__main__":
    screen.run(Game())
