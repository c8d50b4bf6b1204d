"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u04_mines.game import MINE, is_mine
from lessons.u05_neighbours.game import count_mines, neighbours
from lessons.u11_fair_start.game import clearing
from lessons.u12_chording import mistakes
from lessons.u12_chording.game import chord_cells, covered_around
from minefield.course.checks import right, wrong


@right("covered_around")
def by_a_loop(grid, opened, cell):
    covered = set()
    for near in neighbours(grid, cell):
        if near not in opened:
            covered.add(near)
    return covered


@right("covered_around")
def from_the_clearing(grid, opened, cell):
    return clearing(grid, cell) - (opened | {cell})


@right("chord_cells")
def by_counting_in_a_loop(grid, opened, flags, cell):
    if cell not in opened:
        return set()
    count = 0
    to_dig = set()
    for near in neighbours(grid, cell):
        if near in flags:
            count += 1
        elif near not in opened:
            to_dig.add(near)
    print(count, "flags")
    return to_dig if count == count_mines(grid, cell) else set()


@right("chord_cells")
def by_two_differences(grid, opened, flags, cell):
    around = set(neighbours(grid, cell))
    row, col = cell
    if cell not in opened or len(flags & around) != grid[row][col]:
        return set()
    return around - flags - opened


@wrong(mistakes.counts_every_flag)
def writes_and_for_both(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    if cell in opened and len(covered and flags) == grid[cell[0]][cell[1]]:
        return covered - flags
    return set()


@wrong(mistakes.steps_around_mines)
def wants_the_flags_on_mines(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    mines = {near for near in covered if is_mine(grid, near)}
    return covered - flags if cell in opened and covered & flags == mines else set()


@wrong(mistakes.never_chords)
def counts_the_covered_cells(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    if cell in opened and len(covered) == grid[cell[0]][cell[1]]:
        return covered - flags
    return set()


@right("misplaced_flags")
def by_asking_each_flag(grid, flags):
    found = set()
    for cell in flags:
        if not is_mine(grid, cell):
            found.add(cell)
    return found


@right("misplaced_flags")
def by_taking_the_mines_away(grid, flags):
    return flags - {(row, col) for row, col in flags if grid[row][col] == MINE}


@right("play_the_chord")
def by_leaving_when_it_ends(self, cell):
    for near in sorted(chord_cells(self.grid, self.opened, self.flags, cell)):
        if near not in self.opened:
            self.dig(near)
        if self.phase != "playing":
            return


@right("play_the_chord")
def by_shrinking_the_set(self, cell):
    waiting = chord_cells(self.grid, self.opened, self.flags, cell)
    while waiting and self.phase == "playing":
        self.dig(sorted(waiting)[0])
        waiting = waiting - self.opened


@right("dig_or_chord")
def with_elif(self, cell):
    if self.can_dig(cell):
        self.open_cell(cell)
        self.after_dig(cell)
    elif cell in self.opened:
        self.chord(cell)


@right("dig_or_chord")
def by_leaving_the_test_to_chord_cells(self, cell):
    self.chord(cell)
    if self.can_dig(cell):
        self.open_cell(cell)
        self.after_dig(cell)


@wrong(mistakes.only_works_out_the_cells)
def chords_covered_cells(self, cell):
    if self.can_dig(cell):
        self.chord(cell)
        self.open_cell(cell)
        self.after_dig(cell)
