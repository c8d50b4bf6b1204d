"""Changes that hide a symptom. Each holds only the definitions that it replaces."""

# ruff: noqa: F821, F841, N806

from minefield.course.checks import mistake


@mistake(
    "lazy_undo",
    "U works now, but look at the count of moves. "
    "The game still remembers things that it should not. Where does that happen?",
)
def skips_the_copies():
    def undo(self):
        now = self.player
        while len(self.history) > 0 and self.player == now:
            self.player, self.boxes = self.history.pop()


@mistake(
    "lazy_undo",
    "You found the place, and walls are fixed. What else can stop the player?",
)
def thinks_only_of_walls():
    def on_key(self, key):
        if key in STEPS and is_floor(next_to(self.player, key)):
            self.remember()
            self.step(key)
        elif key == "u":
            self.undo()


@mistake(
    "hurried_cards",
    "Now every pair stays up for longer, but some still get less time than others. "
    "Go back to three ticks, and find out why.",
)
def gives_more_time():
    LOOK_TICKS = 6


@mistake(
    "hurried_cards",
    "That hides the bug, but a player must be allowed to choose early. "
    "What is different in the game's state after a quick move?",
)
def makes_the_player_wait():
    def choose(self, index):
        is_up = index in self.chosen or index in self.matched
        if len(self.chosen) < 2 and not is_up:
            self.chosen.append(index)
            if len(self.chosen) == 2:
                self.finish_try()
