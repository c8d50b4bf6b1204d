"""A title screen, with three levels."""

from lessons.u01_screen.game import banner, print_centred
from lessons.u03_cursor.game import STEPS
from lessons.u14_hints import game as previous
from minefield import screen

Level = tuple[str, int]

LEVELS = [("Easy", 5), ("Medium", 10), ("Hard", 15)]
MENU_TOP = 4
HELP_TOP = 10
HELP = ["Arrows or Q A O P move", "Space digs  F flags  H hints", "M for this menu"]


def menu_lines(levels: list[Level]) -> list[str]:
    """Return a line for each level, such as '1 Easy: 5 mines'."""
    lines = []
    for index, level in enumerate(levels):
        name, mines = level
        lines.append(f"{index + 1} {name}: {mines} mines")
    return lines


def draw_menu(lines: list[str], chosen: int) -> None:
    """Print lines from MENU_TOP down, with the chosen one in green brackets."""
    for index, line in enumerate(lines):
        if index == chosen:
            print_centred(MENU_TOP + index, f"[{line}]", "green")
        else:
            print_centred(MENU_TOP + index, line, "white")


class Game(previous.Game):
    def __init__(self) -> None:
        self.level = 0
        super().__init__()
        self.show_title()

    def first_mines(self) -> int:
        # Replaces the version in u04_mines.
        return LEVELS[self.level][1]

    def draw(self) -> None:
        if self.phase == "title":
            self.draw_title()
            return
        super().draw()

    def draw_title(self) -> None:
        """Draw the title screen."""
        print_centred(1, banner(), "yellow")
        for index, colour in enumerate(["red", "yellow", "green", "cyan"]):
            screen.print_at(2, 8 + index * 4, "====", colour)
        draw_menu(menu_lines(LEVELS), self.level)
        for index, line in enumerate(HELP):
            print_centred(HELP_TOP + index, line, "cyan")
        screen.button("Up", "up")
        screen.button("Down", "down")
        screen.button("Start", "space")

    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Menu", "m")

    def on_key(self, key: str) -> None:
        if self.phase == "title":
            self.on_title_key(key)
            return
        if key == "m":
            self.show_title()
        super().on_key(key)

    def on_title_key(self, key: str) -> None:
        """Answer a key on the title screen."""
        if key in STEPS:
            down = STEPS[key][0]
            self.level = (self.level + down) % len(LEVELS)
            screen.say(menu_lines(LEVELS)[self.level])
        elif key == "space" or key == "enter":
            self.start(self.level)
        for index in range(len(LEVELS)):
            if key == str(index + 1):
                self.start(index)

    def on_tap(self, row: int, col: int, button: str) -> None:
        if self.phase == "title":
            if 0 <= row - MENU_TOP < len(LEVELS):
                self.start(row - MENU_TOP)
            return
        super().on_tap(row, col, button)

    def show_title(self) -> None:
        """Go to the title screen."""
        self.phase = "title"
        screen.say("Choose a level, by its number or with a tap.")

    def start(self, level: int) -> None:
        """Start a game at a level."""
        self.level = level
        self.mines = LEVELS[level][1]
        self.new_game()


if __name__ == "__main__":
    screen.run(Game())
