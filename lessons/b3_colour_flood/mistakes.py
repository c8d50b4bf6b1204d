"""Typical wrong programs, each with the advice that it must draw."""

import re

from minefield.course.checks import mentions, mistake, words

TOO_FEW = re.compile(r"(__init__|colour_at)\(\) takes 1 |is_done\(\) takes 0 ")


@mistake(
    "flood_board",
    "A method has too few parameters. Each needs `self` first, and then one name for "
    "each value that it is given, as in `def colour_at(self, cell):`.",
    sign=lambda talk: TOO_FEW.search(str(talk.error)),
)
def forgets_self():
    class Board:
        def __init__(self, grid):
            self.grid = grid

        def colour_at(cell):  # noqa: N805
            row, col = cell
            return self.grid[row][col]  # noqa: F821


@mistake(
    "flood_board",
    "Python did not find `__init__` in your class. That name needs two `_` at each "
    "end, and its `def` must be indented under `class Board:`.",
    sign=lambda talk: "Board() takes no arguments" in str(talk.error),
)
def misspells_init():
    class Board:
        def _init_(self, grid):
            self.grid = grid

        def colour_at(self, cell):
            row, col = cell
            return self.grid[row][col]


@mistake(
    "flood_board",
    "It said True, but the cells are not all the same. Look at every cell, and return "
    "True only after both loops have finished.",
    fails="test_flood_board_is_not_done_while_one_cell_differs",
    sign=lambda talk: talk.value is True,
)
def says_yes_too_soon():
    class Board:
        def __init__(self, grid):
            self.grid = grid

        def colour_at(self, cell):
            row, col = cell
            return self.grid[row][col]

        def is_done(self):
            for line in self.grid:
                for colour in line:
                    if colour != self.grid[0][0]:
                        return False
                return True


@mistake(
    "flood_patch",
    "Your patch has a cell with -1 in it. Python reads that as the far side of the "
    "board, so test that the row and the column are at least 0.",
    sign=lambda talk: any(-1 in cell for cell in talk.value),
)
def wraps_round_the_board():
    class Board:
        def __init__(self, grid):
            self.grid = grid

        def colour_at(self, cell):
            row, col = cell
            return self.grid[row][col]

        def patch(self):
            found = [(0, 0)]
            for row, col in found:
                for down, across in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    r, c = row + down, col + across
                    if -2 < r < len(self.grid) and -2 < c < len(self.grid[0]):
                        if (r, c) not in found and self.grid[r][c] == self.grid[0][0]:
                            found.append((r, c))
            return set(found)


@mistake(
    "flood_patch",
    "Your patch stops where the colour turns upwards. Look in all four directions "
    "from each cell.",
    fails="test_flood_patch_follows_every_turn",
    sign=lambda talk: (2, 2) in talk.value and (1, 2) not in talk.value,
)
def goes_only_down_and_right():
    class Board:
        def __init__(self, grid):
            self.grid = grid

        def colour_at(self, cell):
            row, col = cell
            return self.grid[row][col]

        def patch(self):
            found = [(0, 0)]
            for row, col in found:
                for down, across in [(1, 0), (0, 1)]:
                    r, c = row + down, col + across
                    if 0 <= r < len(self.grid) and 0 <= c < len(self.grid[0]):
                        if (r, c) not in found and self.grid[r][c] == self.grid[0][0]:
                            found.append((r, c))
            return set(found)


@mistake(
    "flood_move",
    "It counted a move, but the patch was that colour already. Compare the colour "
    "with the top-left cell before you paint or count.",
    fails="test_flood_move_needs_a_new_colour",
    sign=lambda talk: talk.value == 1,
)
def counts_every_call():
    class Board:
        def __init__(self, grid):
            self.grid = grid
            self.moves = 0

        def colour_at(self, cell):
            row, col = cell
            return self.grid[row][col]

        def patch(self):
            found = [(0, 0)]
            for row, col in found:
                for down, across in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    r, c = row + down, col + across
                    if 0 <= r < len(self.grid) and 0 <= c < len(self.grid[0]):
                        if (r, c) not in found and self.grid[r][c] == self.grid[0][0]:
                            found.append((r, c))
            return set(found)

        def flood(self, colour):
            self.moves += 1
            for row, col in self.patch():
                self.grid[row][col] = colour


@mistake(
    "flood_move",
    "A cell outside the patch was painted, because it had the same colour. Paint only"
    " the cells that `self.patch()` returns.",
    fails="test_flood_move_paints_the_whole_patch",
    sign=lambda talk: talk.value == ["b", "g", "b"],
)
def paints_every_match():
    class Board:
        def __init__(self, grid):
            self.grid = grid
            self.moves = 0

        def colour_at(self, cell):
            row, col = cell
            return self.grid[row][col]

        def flood(self, colour):
            old = self.grid[0][0]
            for line in self.grid:
                for col in range(len(line)):
                    if line[col] == old:
                        line[col] = colour


@mistake(
    "flood_screen",
    "The = key was used as a colour. In `on_key`, ask whether the key is one of the "
    "four colours before you flood.",
    fails="test_flood_screen_stays_still_for_another_key",
    sign=lambda play: (
        "'='" in str(play.error)
        or any(getattr(part, "moves", 0) for part in vars(play.state).values())
    ),
)
def floods_with_any_key():
    import random

    from minefield import screen

    class Board:
        def __init__(self, grid):
            self.grid = grid
            self.moves = 0

        def patch(self):
            found = [(0, 0)]
            for row, col in found:
                for down, across in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    r, c = row + down, col + across
                    if 0 <= r < len(self.grid) and 0 <= c < len(self.grid[0]):
                        if (r, c) not in found and self.grid[r][c] == self.grid[0][0]:
                            found.append((r, c))
            return set(found)

        def flood(self, colour):
            self.moves += 1
            for row, col in self.patch():
                self.grid[row][col] = colour

    class Game(screen.App):
        def __init__(self):
            self.new_game()

        def new_game(self):
            self.board = Board([random.choices("rgby", k=6) for _ in range(6)])

        def draw(self):
            screen.print_at(0, 0, f"Moves: {self.board.moves}")
            for row in range(6):
                screen.print_at(2 + row, 0, "".join(self.board.grid[row]))

        def on_key(self, key):
            self.board.flood(key)

    screen.run(Game())


@mistake(
    "flood_win",
    "The line under the screen keeps its words until you say something else. Use "
    "`screen.say` when a new game starts, too.",
    fails="test_flood_win_is_followed_by_a_new_game",
    sign=lambda play: (
        mentions(play.said, words("You win!"))
        and not mentions(play.text, words("You win!"))
        and mentions(play.text, "0")
    ),
)
def leaves_the_words_behind():
    import random

    from minefield import screen

    class Board:
        def __init__(self, grid):
            self.grid = grid
            self.moves = 0

        def patch(self):
            found = [(0, 0)]
            for row, col in found:
                for down, across in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    r, c = row + down, col + across
                    if 0 <= r < len(self.grid) and 0 <= c < len(self.grid[0]):
                        if (r, c) not in found and self.grid[r][c] == self.grid[0][0]:
                            found.append((r, c))
            return set(found)

        def flood(self, colour):
            self.moves += 1
            for row, col in self.patch():
                self.grid[row][col] = colour

    class Game(screen.App):
        def __init__(self):
            self.new_game()

        def new_game(self):
            self.board = Board([random.choices("rgby", k=6) for _ in range(6)])

        def draw(self):
            screen.print_at(0, 0, f"Moves: {self.board.moves}")
            for row in range(6):
                screen.print_at(2 + row, 0, "".join(self.board.grid[row]))

        def on_key(self, key):
            if key == "n":
                self.new_game()
            elif key in "rgby" and len(self.board.patch()) < 36:
                self.board.flood(key)
                if len(self.board.patch()) == 36:
                    screen.say("You win!")

    screen.run(Game())


@mistake(
    "flood_win",
    "A colour key still changes the picture after the win. In `on_key`, ask whether "
    "the board is done before you flood.",
    fails="test_flood_win_stops_the_colour_keys",
)
def plays_on_after_the_win():
    import random

    from minefield import screen

    class Board:
        def __init__(self, grid):
            self.grid = grid
            self.moves = 0

        def patch(self):
            found = [(0, 0)]
            for row, col in found:
                for down, across in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    r, c = row + down, col + across
                    if 0 <= r < len(self.grid) and 0 <= c < len(self.grid[0]):
                        if (r, c) not in found and self.grid[r][c] == self.grid[0][0]:
                            found.append((r, c))
            return set(found)

        def flood(self, colour):
            self.moves += 1
            for row, col in self.patch():
                self.grid[row][col] = colour

    class Game(screen.App):
        def __init__(self):
            self.new_game()

        def new_game(self):
            self.board = Board([random.choices("rgby", k=6) for _ in range(6)])

        def draw(self):
            screen.print_at(0, 0, f"Moves: {self.board.moves}")
            for row in range(6):
                screen.print_at(2 + row, 0, "".join(self.board.grid[row]))
            if len(self.board.patch()) == 36:
                screen.print_at(10, 0, "You win!")

        def on_key(self, key):
            if key == "n":
                self.new_game()
            elif key in "rgby":
                self.board.flood(key)

    screen.run(Game())
