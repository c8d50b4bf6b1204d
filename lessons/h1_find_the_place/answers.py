"""Other true fixes. Each holds only the definitions that it replaces."""

# ruff: noqa: F821

from lessons.h1_find_the_place import mistakes
from minefield.course.checks import right, wrong


@right("missing_coins")
def copies_each_row_with_list():
    def copy_of(grid):
        return [list(line) for line in grid]


@right("missing_coins")
def builds_the_maze_for_each_game():
    def new_game(self):
        self.grid = [
            [1, 1, 1, 1, 1, 1, 1],
            [1, 0, 2, 0, 1, 2, 1],
            [1, 0, 1, 0, 0, 0, 1],
            [1, 2, 0, 0, 1, 2, 1],
            [1, 1, 1, 1, 1, 1, 1],
        ]
        self.player = (1, 1)
        print("new game", self.grid)


@right("lying_clues")
def uses_abs():
    def steps_between(cell, other):
        return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


@right("lying_clues")
def leaves_a_print_in():
    def steps_between(cell, other):
        down = gap(cell[0], other[0])
        across = gap(cell[1], other[1])
        print("down", down, "across", across)
        return down + across


@wrong(mistakes.keeps_to_the_good_places)
def forgets_to_bring_the_luck_back():
    def new_game(self):
        self.treasure = (1, 4)
        self.holes = set()
        self.cursor = (0, 0)
        self.phase = "playing"
