"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u04_mines.game import is_mine
from lessons.u05_neighbours.game import neighbours
from lessons.u10_cascade import mistakes
from lessons.u10_cascade.game import cascade, spreads_to
from minefield.course.checks import right, wrong


@right("spreads_to")
def by_leaving_early(grid, flags, cell):
    if grid[cell[0]][cell[1]] != 0:
        return []
    return list(set(neighbours(grid, cell)) - flags)


@right("spreads_to")
def by_weeding(grid, flags, cell):
    row, col = cell
    around = neighbours(grid, cell)
    for flag in flags:
        if flag in around:
            around.remove(flag)
    return [] if grid[row][col] else around


@wrong(mistakes.spreads_from_anything)
def stops_only_at_mines(grid, flags, cell):
    return [] if is_mine(grid, cell) else list(set(neighbours(grid, cell)) - flags)


@wrong(mistakes.asks_about_the_middle_flag)
def removes_while_looping(grid, flags, cell):
    row, col = cell
    around = neighbours(grid, cell) if grid[row][col] == 0 else []
    for near in around:
        if near in flags:
            around.remove(near)
    return around


@right("cascade")
def slowly_with_a_list(grid, flags, first):
    found = [first]
    to_visit = [first]
    while to_visit != []:
        cell = to_visit.pop(0)
        for near in spreads_to(grid, flags, cell):
            if near not in found:
                found.append(near)
                to_visit.append(near)
    return set(found)


@right("cascade")
def by_marking_at_each_visit(grid, flags, first):
    found = set()
    to_visit = [first]
    while to_visit:
        cell = to_visit.pop()
        if cell not in found:
            print("visiting", cell)
            found.add(cell)
            to_visit += spreads_to(grid, flags, cell)
    return found


@right("cascade")
def ring_by_ring(grid, flags, first):
    found, ring = set(), {first}
    while ring:
        found |= ring
        ring = {n for cell in ring for n in spreads_to(grid, flags, cell)} - found
    return found


@wrong(mistakes.goes_back_and_forth)
def never_remembers(grid, flags, first):
    found = {first}
    queue = [first]
    for cell in queue:
        queue.extend(n for n in spreads_to(grid, flags, cell) if n not in flags)
    return found | set(queue)


@wrong(mistakes.calls_back_and_forth)
def recurses_without_looking(grid, flags, first):
    def visit(cell, found):
        found.add(cell)
        for near in spreads_to(grid, flags, cell):
            visit(near, found)
        return found

    return visit(first, set())


@wrong(mistakes.recurses)
def recurses_with_walls(grid, flags, first):
    found = {first}
    for near in spreads_to(grid, flags, first):
        if near not in found:
            found |= recurses_with_walls(grid, flags | found, near)
    return found


@wrong(mistakes.recurses)
def marks_then_recurses(grid, flags, first, found=None):
    found = found or {first}
    new = [near for near in spreads_to(grid, flags, first) if near not in found]
    found.update(new)
    for near in new:
        marks_then_recurses(grid, flags, near, found)
    return found


@wrong(mistakes.spreads_from_numbers)
def opens_every_safe_cell_in_reach(grid, flags, first):
    found = {first}
    queue = [first]
    for cell in queue:
        for near in set(neighbours(grid, cell)) - found - flags:
            if not is_mine(grid, near):
                found.add(near)
                queue.append(near)
    return found


@wrong(mistakes.spreads_from_numbers)
def trusts_the_first_cell(grid, flags, first):
    found = {first}
    queue = [first]
    for cell in queue:
        for row, col in set(neighbours(grid, cell)) - found - flags:
            found.add((row, col))
            if grid[row][col] == 0:
                queue.append((row, col))
    return found


@wrong(mistakes.leaves_out_the_rim)
def keeps_only_zeros(grid, flags, first):
    found, ring = set(), {first}
    while ring:
        found |= ring
        ring = {n for cell in ring for n in spreads_to(grid, flags, cell)} - found
    return {first} | {(row, col) for row, col in found if grid[row][col] == 0}


@wrong(mistakes.always_spreads_from_the_first)
def has_no_work_list(grid, flags, first):
    return {first, *spreads_to(grid, flags, first)}


@wrong(mistakes.goes_through_flags)
def drops_the_flags_afterwards(grid, flags, first):
    found, ring = set(), {first}
    while ring:
        found |= ring
        ring = {n for cell in ring for n in spreads_to(grid, set(), cell)} - found
    return found - flags


@right("open_the_floodgates")
def with_flags_alone(self, cell):
    area = cascade(self.grid, self.flags, cell)
    self.opened = area | self.opened


@right("open_the_floodgates")
def one_cell_at_a_time(self, cell):
    for near in cascade(self.grid, self.flags, cell):
        self.opened.add(near)
