"""Answers by brute force, sharing no code with the solver, and positions to try."""

from fractions import Fraction
from itertools import combinations

from hypothesis import settings
from hypothesis import strategies as st

COVERED = "#F?"


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None
    )


def cells_showing(rows, symbols):
    return [
        (row, col)
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if symbol in symbols
    ]


def around(cell):
    row, col = cell
    return {(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1)} - {cell}


def all_layouts(rows, mines, decrement=False):
    """Every set of covered cells that could be the mines."""
    defused = set(cells_showing(rows, "D"))
    counted = set() if decrement else defused
    needs = [
        (around((row, col)), int(rows[row][col]) - len(around((row, col)) & counted))
        for row, col in cells_showing(rows, "012345678")
    ]
    if mines < len(defused):
        return []
    tries = combinations(cells_showing(rows, COVERED), mines - len(defused))
    return [
        layout
        for layout in map(set, tries)
        if all(len(cells & layout) == need for cells, need in needs)
    ]


def chances(rows, layouts):
    return {
        cell: Fraction(sum(cell in layout for layout in layouts), len(layouts))
        for cell in cells_showing(rows, COVERED)
    }


def proved_by(needs, cells, total=None):
    """The (safe, mines) among `cells` if each number in `needs` has its need."""
    sizes = range(len(cells) + 1) if total is None else [total]
    rings = [(around(number), need) for number, need in needs.items()]
    layouts = [
        layout
        for size in sizes
        for layout in map(set, combinations(cells, size))
        if all(len(ring & layout) == need for ring, need in rings)
    ]
    return set(cells).difference(*layouts), set.intersection(*layouts)


def show(width, height, mines, opened):
    return [
        "".join(
            str(len(around((row, col)) & mines)) if (row, col) in opened else "#"
            for col in range(width)
        )
        for row in range(height)
    ]


def random_position(rng, most_covered=12):
    """(rows, mines, decrement), with flags both right and wrong, and defused bombs."""
    width, height = rng.randint(1, 6), rng.randint(1, 5)
    cells = [(row, col) for row in range(height) for col in range(width)]
    rng.shuffle(cells)
    most = min(most_covered, len(cells))
    covered = cells[: rng.choice([most, most, rng.randint(0, most)])]
    density, flagging = rng.uniform(0.1, 0.7), rng.choice([0, 0.3, 1])
    mines = {cell for cell in covered if rng.random() < density}
    defused = {cell for cell in cells[len(covered) :] if rng.random() < 0.15}
    decrement = rng.random() < 0.5
    counted = mines if decrement else mines | defused
    opened = set(cells) - set(covered) - defused
    grid = [list(row) for row in show(width, height, counted, opened)]
    for row, col in defused:
        grid[row][col] = "D"
    for row, col in covered:
        if rng.random() < (flagging if (row, col) in mines else 0.1):
            grid[row][col] = rng.choice("FFF?")
    return ["".join(row) for row in grid], len(mines | defused), decrement


randoms = st.randoms(use_true_random=True)
