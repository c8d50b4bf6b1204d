"""Other true fixes. Each holds only the definitions that it replaces."""

# ruff: noqa: F821

from minefield.course.checks import right


@right("lazy_undo")
def asks_before_remembering():
    def on_key(self, key):
        if key in STEPS:
            ahead = next_to(self.player, key)
            end = next_to(ahead, key) if ahead in self.boxes else ahead
            if is_floor(end) and end not in self.boxes:
                self.remember()
                self.step(key)
        elif key == "u":
            self.undo()


@right("lazy_undo")
def remembers_afterwards():
    def on_key(self, key):
        if key in STEPS:
            before = (self.player, self.boxes)
            self.step(key)
            if (self.player, self.boxes) != before:
                self.history.append(before)
        elif key == "u":
            self.undo()
        print(key, self.history)


@right("hurried_cards")
def starts_the_count_with_each_try():
    def finish_try(self):
        self.tries += 1
        self.ticks = 0
        if is_pair(self.cards, self.chosen):
            self.matched = self.matched | set(self.chosen)
            self.chosen = []


@right("hurried_cards")
def starts_the_count_with_each_card():
    def choose(self, index):
        self.ticks = 0
        if len(self.chosen) == 2:
            self.turn_back()
        if index not in self.chosen and index not in self.matched:
            self.chosen.append(index)
            if len(self.chosen) == 2:
                self.finish_try()
