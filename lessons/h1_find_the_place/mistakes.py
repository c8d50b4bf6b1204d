"""Changes that hide a symptom. Each holds only the definitions that it replaces."""

# ruff: noqa: F821

from minefield.course.checks import mistake


@mistake(
    "missing_coins",
    "No coin is lost now, but none can be collected. "
    "Taking a coin from this game's grid was right. What else did it change?",
)
def never_collects():
    def move_to(self, cell):
        row, col = cell
        if self.grid[row][col] != WALL:
            self.player = cell


@mistake(
    "missing_coins",
    "That brings back one coin, and the others are still lost. "
    "Find out why a new game does not start with all of them.",
)
def puts_one_coin_back():
    def new_game(self):
        self.grid = copy_of(MAZE)
        self.grid[1][2] = COIN
        self.player = (1, 1)


@mistake(
    "lying_clues",
    "The 0 has gone, but the number in its place is wrong too. "
    "Find where that number is calculated.",
)
def never_shows_zero():
    def look(self, cell):
        if cell == self.treasure and self.phase != "playing":
            return "$"
        if cell in self.holes:
            return str(max(1, steps_between(cell, self.treasure)))
        return "#"


@mistake(
    "lying_clues",
    "The treasure must be able to go in any cell. "
    "If you took the luck away while you searched, bring it back.",
    fails="test_lying_clues_treasure_can_be_anywhere",
)
def keeps_to_the_good_places():
    def new_game(self):
        number = random.randint(0, SIZE - 1)
        self.treasure = (number, number)
        self.holes = set()
        self.cursor = (0, 0)
        self.phase = "playing"
