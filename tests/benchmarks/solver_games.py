"""Games played by the coach: a win rate, and positions from real play.

python -m tests.benchmarks.solver_games [--games N] [--first SEED]

Each game has its own seed, so a long run can be played in parts, and the wins added.
"""

import argparse
import math
import random
import time
from functools import lru_cache

from minefield.engine.solver import outlook

WIDTH, HEIGHT, MINES = 30, 16, 99
TARGET = 0.40

# Many games begin alike, and a position always gets the same answer.
outlook_of = lru_cache(maxsize=10_000)(outlook)


class Table:
    """A field to play on. It shares no code with the solver."""

    def __init__(self, width, height, mines, rng, clear=()):
        self.width, self.height, self.mine_count = width, height, mines
        cells = [(row, col) for row in range(height) for col in range(width)]
        self.mines = set(rng.sample([c for c in cells if c not in clear], mines))
        self.shown = [["#"] * width for _ in range(height)]
        self.safe_left = width * height - mines

    def around(self, row, col):
        return [
            (r, c)
            for r in range(max(row - 1, 0), min(row + 2, self.height))
            for c in range(max(col - 1, 0), min(col + 2, self.width))
        ]

    def dig(self, cells):
        to_do = list(cells)
        for row, col in to_do:
            if self.shown[row][col] == "#":
                assert (row, col) not in self.mines, "dug a mine that was called safe"
                around = self.around(row, col)
                number = len(self.mines.intersection(around))
                self.shown[row][col] = str(number)
                self.safe_left -= 1
                if number == 0:
                    to_do += around

    def rows(self):
        return ["".join(row) for row in self.shown]


def new_table(seed, width=WIDTH, height=HEIGHT, mines=MINES):
    """A field whose top-left corner is safe, though not always a zero."""
    return Table(width, height, mines, random.Random(seed), clear=[(0, 0)])


def follow_the_coach(table):
    """Yield each position until the game ends.

    It digs all the safe cells at once. Hint by hint would reach the same guesses.
    """
    table.dig([(0, 0)])
    while table.safe_left:
        rows = table.rows()
        yield rows
        seen = outlook_of(tuple(rows), table.mine_count)
        if seen.guess and seen.guess.cell in table.mines:
            return
        table.dig(seen.safe or [seen.guess.cell])


def main():
    parser = argparse.ArgumentParser(description="The coach's win rate on expert.")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args()
    games = arguments.games
    if games < 1:
        parser.error("--games must be 1 or more")
    wins = 0
    for played in range(1, games + 1):
        table = new_table(arguments.first + played - 1)
        for _ in follow_the_coach(table):
            pass
        wins += table.safe_left == 0
        if played % 1000 == 0 and played < games:
            print(f"won {wins:,} of {played:,} so far", flush=True)
    rate = wins / games
    margin = 1.96 * math.sqrt(rate * (1 - rate) / games)
    print(
        f"won {wins:,} of {games:,} expert games: {rate:.2%} ± {margin:.2%} "
        f"(95% confidence), target {TARGET:.0%}; {time.process_time():.0f} s of CPU"
    )
    return 0 if rate >= TARGET else 1


if __name__ == "__main__":
    raise SystemExit(main())
