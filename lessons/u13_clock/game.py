"""A clock, and a way to pause it."""

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import Cell
from lessons.u07_boom.game import MESSAGE_ROW
from lessons.u08_winning.game import STATUS_ROW
from lessons.u12_chording import game as previous
from minefield import screen


def clock_text(seconds: int) -> str:
    """Return a time as minutes and seconds, such as 1:05."""
    return f"{seconds // 60}:{seconds % 60:02}"


def toggle_pause(phase: str) -> str:
    """Return the phase that the pause key leads to."""
    if phase == "playing":
        return "paused"
    if phase == "paused":
        return "playing"
    return phase


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.seconds = 0

    def draw_status(self) -> None:
        super().draw_status()
        screen.print_at(STATUS_ROW, 24, clock_text(self.seconds))

    def draw_message(self) -> None:
        super().draw_message()
        if self.phase == "paused":
            print_centred(MESSAGE_ROW, "TIME OUT. Press T to go on", "cyan")

    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Time out", "t")

    def look(self, cell: Cell) -> str:
        if self.phase == "paused":
            return "#"
        return super().look(cell)

    def on_key(self, key: str) -> None:
        if key == "t":
            self.phase = toggle_pause(self.phase)
            if self.phase == "paused":
                screen.say(f"Paused at {clock_text(self.seconds)}.")
            else:
                screen.say(f"The time is {clock_text(self.seconds)}.")
        super().on_key(key)

    def on_tick(self) -> None:
        """Count a second, from the first dig until play stops."""
        if self.phase == "playing" and len(self.opened) > 0:
            self.seconds += 1


if __name__ == "__main__":
    screen.run(Game())
