"""The screen in a window. It needs only the standard library, as under IDLE."""

import tkinter
from tkinter import font

from minefield.screen import COLS, ROWS, App
from minefield.screen.cells import in_words
from minefield.screen.desktop.local import LocalSession
from minefield.screen.frame import PALETTE
from minefield.screen.session import Update

WIDTH = 16
HEIGHT = 36
NAMED_KEYS = {
    "Up": "up",
    "Down": "down",
    "Left": "left",
    "Right": "right",
    "space": "space",
    "Return": "enter",
}


class Window:
    def __init__(self, root: tkinter.Tk, app: App) -> None:
        self.session = LocalSession(app)
        self.root = root
        black, white = PALETTE["black"], PALETTE["white"]
        root.title("Minefield")
        root.configure(background=black, padx=12, pady=12)
        root.resizable(False, False)
        self.font = font.nametofont("TkFixedFont").copy()
        self.font.configure(size=-24, weight="bold")
        self.canvas = tkinter.Canvas(
            root, width=COLS * WIDTH, height=ROWS * HEIGHT, highlightthickness=0
        )
        self.canvas.configure(background=black)
        self.canvas.pack()
        self.words = tkinter.Label(root, fg=white, bg=black, wraplength=COLS * WIDTH)
        self.words.pack()
        root.bind("<Key>", self._on_key)
        self.canvas.bind("<Button>", self._on_click)
        self._show(self.session.start())
        root.after(1000, self._tick)

    def _on_key(self, event: "tkinter.Event[tkinter.Misc]") -> None:
        if event.keysym == "Escape":
            self.root.destroy()
        elif key := NAMED_KEYS.get(event.keysym, event.char.strip().lower()):
            self._show(self.session.key(key))

    def _on_click(self, event: "tkinter.Event[tkinter.Canvas]") -> None:
        # A Mac's right button is number 2.
        if button := {1: "left", 2: "right", 3: "right"}.get(event.num):
            self._show(self.session.tap(event.y // HEIGHT, event.x // WIDTH, button))

    def _tick(self) -> None:
        if self.session.wants_ticks:
            self._show(self.session.tick())
        self.root.after(1000, self._tick)

    def _show(self, update: Update) -> None:
        self.canvas.delete("all")
        for row, runs in enumerate(update.frame.runs()):
            x, y = 0, row * HEIGHT
            for text, ink, paper in runs:
                tile = x, y, x + len(text) * WIDTH, y + HEIGHT
                self.canvas.create_rectangle(
                    *tile, fill=PALETTE[paper], outline=PALETTE["black"], width=2
                )
                for character in text:
                    if character != " ":
                        middle = x + WIDTH // 2, y + HEIGHT // 2
                        self.canvas.create_text(
                            *middle, text=character, fill=PALETTE[ink], font=self.font
                        )
                    x += WIDTH
        remarks = self.session.remarks(update)
        said = in_words(update.said, update.frame)
        self.words.configure(text=f"{said}\n{remarks}".strip())
        if any(note.seconds >= 0.1 for note in update.notes):
            self.root.bell()
