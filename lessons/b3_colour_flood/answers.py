"""Right answers that must pass. Each must also pass the stages before its own."""

from minefield.course.checks import right


@right("flood_win")
def with_a_dictionary_and_recursion():
    import random

    from minefield import screen

    names = {"r": "red", "g": "green", "b": "blue", "y": "yellow"}

    class Board:
        moves = 0

        def __init__(self, rows):
            self.cells = {
                (r, c): colour
                for r, row in enumerate(rows)
                for c, colour in enumerate(row)
            }

        def colour_at(self, cell):
            return self.cells[cell]

        def is_done(self):
            return len(set(self.cells.values())) == 1

        def spread(self, r, c, found):
            if (r, c) not in found and self.cells.get((r, c)) == self.cells[0, 0]:
                found.add((r, c))
                for down, across in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                    self.spread(r + down, c + across, found)
            return found

        def patch(self):
            return self.spread(0, 0, set())

        def flood(self, colour):
            if colour != self.cells[0, 0]:
                self.cells.update(dict.fromkeys(self.patch(), colour))
                self.moves += 1

    class Paint(screen.App):
        def __init__(self):
            self.on_key("n")

        def on_key(self, key):
            if key == "n":
                self.b = Board([random.choices("rgby", k=12) for _ in range(10)])
            if key in names and not self.b.is_done():
                self.b.flood(key)
            screen.say(f"{self.b.moves} so far." + " You WIN!" * self.b.is_done())

        def draw(self):
            for (r, c), colour in self.b.cells.items():
                screen.print_at(r, c * 2, "  ", "white", names[colour])

    screen.run(Paint())


@right("flood_win")
def in_letters_with_a_phase():
    import random

    from minefield import screen

    class Board:
        def __init__(self, grid):
            self.rows = ["".join(row) for row in grid]
            self.moves = 0

        def colour_at(self, cell):
            return self.rows[cell[0]][cell[1]]

        def is_done(self):
            return len(self.patch()) == len("".join(self.rows))

        def patch(self):
            patch, size = {(0, 0)}, 0
            while size < len(patch):
                size = len(patch)
                for r, row in enumerate(self.rows):
                    for c, colour in enumerate(row):
                        sides = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                        if colour == self.rows[0][0] and sides & patch:
                            patch.add((r, c))
            return patch

        def flood(self, colour):
            self.moves += colour != self.rows[0][0]
            for r, c in self.patch():
                self.rows[r] = self.rows[r][:c] + colour + self.rows[r][c + 1 :]

    class Game(screen.App):
        def __init__(self):
            self.board = Board([random.sample("rgby" * 6, 6) for _ in range(6)])
            self.phase = "playing"

        def draw(self):
            screen.print_at(0, 0, "Welcome! Keys: R G B Y N")
            if self.phase == "won":
                screen.print_at(6, 2, f"You win, in {self.board.moves} moves")
                return
            screen.print_at(13, 0, f"Turn:{self.board.moves:02}")
            for number, row in enumerate(self.board.rows):
                screen.print_at(3 + number, 10, row.upper())

        def on_key(self, key):
            if key == "n":
                self.__init__()
            elif self.phase == "playing" and key in ["r", "g", "b", "y"]:
                self.board.flood(key)
                if self.board.is_done():
                    self.phase = "won"

    if __name__ == "__main__":
        screen.run(Game())


@right("flood_win")
def as_one_class_that_draws_itself():
    import random

    from minefield import screen

    inks = {"r": "red", "g": "green", "b": "cyan", "y": "yellow"}

    def deal():
        return [["rgby"[random.randint(0, 3)] for _ in range(9)] for _ in range(7)]

    class Board(screen.App):
        def __init__(self, grid):
            self.grid, self.moves = grid, 0

        def colour_at(self, cell):
            row, col = cell
            if row in range(len(self.grid)) and col in range(len(self.grid[0])):
                return self.grid[row][col]
            return None

        def is_done(self):
            return all(set(line) == {self.grid[0][0]} for line in self.grid)

        def patch(self):
            queue = [(0, 0)]
            for r, c in queue:
                for near in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                    if self.colour_at(near) == self.grid[0][0] and near not in queue:
                        queue.append(near)
            return set(queue)

        def flood(self, colour):
            if self.colour_at((0, 0)) == colour:
                return
            for row, col in self.patch():
                self.grid[row][col] = colour
            self.moves = self.moves + 1

        def draw(self):
            screen.print_at(0, 28, self.moves)
            screen.print_at(0, 0, "YOU WIN" if self.is_done() else "FLOOD")
            for row, line in enumerate(self.grid):
                for col, colour in enumerate(line):
                    screen.print_at(row + 2, col * 2, "#", inks[colour])

        def on_key(self, key):
            if key == "n":
                self.grid, self.moves = deal(), 0
            elif key in inks and not self.is_done():
                self.flood(key)
                screen.beep(0.1, self.moves % 12)

    screen.run(Board(deal()))


@right("flood_board")
def with_one_flat_list():
    class Board:
        def __init__(self, grid):
            self.width = len(grid[0])
            self.all = [colour for row in grid for colour in row]

        def colour_at(self, place):
            return self.all[place[0] * self.width + place[1]]

        def is_done(self):
            return self.all.count(self.all[0]) == len(self.all)

    print("Testing")
    assert Board([["r"]]).is_done()
