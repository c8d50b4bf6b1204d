"""The screen in a terminal."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App as TextualApp
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from minefield.screen import COLS, ROWS, App
from minefield.screen.cells import in_words
from minefield.screen.desktop.local import LocalSession
from minefield.screen.frame import PALETTE, Frame, printable
from minefield.screen.session import Update
from minefield.words import tr

NAMED_KEYS = {"up", "down", "left", "right", "space", "enter"}
# A terminal has one sound, so only a note as long as a tune's rings it.
SHORTEST_BELL = 0.1


class Terminal(TextualApp[None]):
    CSS_PATH = "terminal.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,ctrl+c", "quit", priority=True)
    ]

    def __init__(self, app: App) -> None:
        super().__init__()
        self.session = LocalSession(app)

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Static(id="picture")
            yield Static(id="remarks", markup=False)
        yield Static(id="said", markup=False)
        yield Static(id="keys", markup=False)

    def on_mount(self) -> None:
        self._show(self.session.start())
        self.set_interval(1, self._tick)

    def on_key(self, event: events.Key) -> None:
        if event.key in NAMED_KEYS:
            self._show(self.session.key(event.key))
        elif event.character and event.is_printable:
            self._show(self.session.key(event.character.lower()))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        corner = self.query_one("#picture").content_region
        row, col = event.screen_y - corner.y, event.screen_x - corner.x
        if 0 <= row < ROWS and 0 <= col < COLS:
            button = "right" if event.button == 3 else "left"
            self._show(self.session.tap(row, col, button))

    def _tick(self) -> None:
        if self.session.wants_ticks:
            self._show(self.session.tick(), keep_remarks=True)

    def _show(self, update: Update, keep_remarks: bool = False) -> None:
        self.query_one("#picture", Static).update(_picture(update.frame))
        said = in_words(update.said, update.frame)
        self.query_one("#said", Static).update(printable(said))
        self.query_one("#keys", Static).update(_keys(update.frame))
        remarks = self.session.remarks(update)
        if remarks or not keep_remarks:
            self.query_one("#remarks", Static).update(remarks)
        if any(note.seconds >= SHORTEST_BELL for note in update.notes):
            self.bell()


def _picture(frame: Frame) -> Text:
    return Text("\n", no_wrap=True).join(
        Text.assemble(
            *((run.text, f"{PALETTE[run.ink]} on {PALETTE[run.paper]}") for run in row)
        )
        for row in frame.runs()
    )


def _keys(frame: Frame) -> str:
    named = [
        f"{printable(key).title()}:\N{NO-BREAK SPACE}{label.lower()}"
        for label, key in frame.buttons.items()
        if label.lower() != key
    ]
    # Translators: the key that leaves the game, in a list of keys and what they do.
    leave = tr("Esc: quit").replace(" ", "\N{NO-BREAK SPACE}")
    return "   ".join([*named, leave])


def show(app: App) -> None:
    Terminal(app).run()
