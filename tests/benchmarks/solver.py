"""The solver's speed beside ms_toollib, a Rust library, in one run.

    pip install --require-hashes -r requirements/benchmark.txt
    python -m tests.benchmarks.solver [POSITIONS]

It makes its own positions, unless it is given a file with a JSON object on each line:
`rows`, `mines` and, for a hard position, a `kind` that starts with "hard".
"""

import argparse
import json
import math
import random
import statistics
import time
from pathlib import Path

from minefield.engine.solver import needs_guess, no_guess_layout, probabilities
from tests.benchmarks.solver_games import (
    HEIGHT,
    MINES,
    WIDTH,
    Table,
    follow_the_coach,
    new_table,
)

try:
    import ms_toollib
except ModuleNotFoundError:
    raise SystemExit(
        "This benchmark needs ms_toollib, to compare with. Install it with:\n"
        "    python -m pip install --require-hashes -r requirements/benchmark.txt"
    ) from None

START = (HEIGHT // 2, WIDTH // 2)


def real_positions(games=100):
    """Every position that the coach meets in some expert games."""
    return [
        (rows, MINES)
        for seed in range(games)
        for rows in follow_the_coach(new_table(seed))
    ]


def hard_positions():
    """Numbers opened in patterns that make long, tangled frontiers."""
    patterns = [
        lambda row, col, rng: row % 5 == 2,
        lambda row, col, rng: min(row, col, HEIGHT - 1 - row, WIDTH - 1 - col) == 3,
        lambda row, col, rng: row in (1, 3, 5) and col % 2 == 1,
        lambda row, col, rng: rng.random() < 0.15,
    ]
    positions = []
    for pattern in patterns:
        for seed in range(3):
            rng = random.Random(seed)
            table = Table(WIDTH, HEIGHT, MINES, rng)
            for cell in [(row, col) for row in range(HEIGHT) for col in range(WIDTH)]:
                # Zeros are left covered: they would settle their neighbours.
                touches_a_mine = table.mines.intersection(table.around(*cell))
                if pattern(*cell, rng) and touches_a_mine and cell not in table.mines:
                    table.dig([cell])
            positions.append((table.rows(), MINES))
    return positions


def read_positions(path):
    """The expert positions in a file, and its hard ones."""
    real, hard = [], []
    for line in filter(bytes.strip, path.read_bytes().splitlines()):
        record = json.loads(line)
        rows, mines = record["rows"], record["mines"]
        if record.get("kind", "").startswith("hard"):
            hard.append((rows, mines))
        elif (len(rows[0]), len(rows), mines) == (WIDTH, HEIGHT, MINES):
            real.append((rows, mines))
    if not real or not hard:
        raise ValueError("it needs both expert positions and hard ones")
    return real, hard


def timed(function, *arguments, repeats=1):
    """The least CPU time of some calls, in milliseconds, and the answer."""
    best = math.inf
    for _ in range(repeats):
        start = time.process_time()
        answer = function(*arguments)
        best = min(best, time.process_time() - start)
    return best * 1000, answer


def time_odds(positions, peer, check):
    ours, theirs = [], []
    for rows, mines in positions:
        grid = [[10 if symbol == "#" else int(symbol) for symbol in r] for r in rows]
        our_time, odds = timed(probabilities, rows, mines, repeats=3)
        their_time, answer = timed(peer, grid, mines, repeats=3)
        for (row, col), chance in check(answer, mines):
            if odds[row][col] is not None and abs(odds[row][col] - chance) > 1e-6:
                raise SystemExit(f"the odds differ at {row}, {col} in {rows}")
        ours.append(our_time)
        theirs.append(their_time)
    return ours, theirs


def frontier_odds(answer, mines):
    return answer[0]


def all_odds(answer, mines):
    grid, (_, used, _) = answer
    assert used == mines, "ms_toollib changed the mine total"
    return [((r, c), p) for r, row in enumerate(grid) for c, p in enumerate(row)]


def time_fields(mines, peer, fields):
    ours, theirs = [], []
    for seed in range(fields):
        our_time, layout = timed(no_guess_layout, WIDTH, HEIGHT, mines, START, seed)
        assert not needs_guess(layout, START)
        ours.append(our_time)
        theirs.append(timed(peer, HEIGHT, WIDTH, mines, *START)[0])
    return ours, theirs


def p99(times):
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def main():
    parser = argparse.ArgumentParser(description="The solver beside ms_toollib.")
    parser.add_argument("positions", nargs="?", type=Path)
    path = parser.parse_args().positions
    try:
        real, hard = (
            read_positions(path) if path else (real_positions(), hard_positions())
        )
    except (OSError, ValueError, KeyError) as error:
        parser.error(f"cannot use {path}: {error!r}")

    on_real = time_odds(real, ms_toollib.cal_probability_enum, frontier_odds)
    on_hard = time_odds(hard, ms_toollib.cal_probability_onboard, all_odds)
    expert = time_fields(MINES, ms_toollib.laymine_solvable, 200)
    dense = time_fields(170, ms_toollib.laymine_solvable_adjust, 100)

    print(f"{'':32}{'cases':>6}{'ours, ms':>10}{'peer, ms':>10}{'ratio':>8}  target")
    missed = False
    for name, (ours, theirs), summary, target in [
        ("odds in expert play, median", on_real, statistics.median, 0.7),
        ("odds in expert play, p99", on_real, p99, 1.0),
        ("odds in hard positions, slowest", on_hard, max, 0.1),
        ("no-guess expert, median", expert, statistics.median, 1.0),
        ("no-guess with 170 mines, median", dense, statistics.median, 20.0),
    ]:
        ratio = summary(ours) / summary(theirs)
        missed |= ratio > target
        print(
            f"{name:32}{len(ours):6}{summary(ours):10.2f}{summary(theirs):10.2f}"
            f"{ratio:8.3f}  {target:g}{' MISSED' if ratio > target else ''}"
        )
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
