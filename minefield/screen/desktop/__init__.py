"""Choose a display for a program that was started with ``python``."""

import sys
from importlib.util import find_spec

from minefield.screen import App, machine
from minefield.words import tr


def show(app: App) -> None:
    """Use the terminal where Textual can, and otherwise a window, as under IDLE."""
    streams = sys.stdin, sys.stdout
    in_idle = "idlelib.run" in sys.modules
    if find_spec("textual") and not in_idle and all(s and s.isatty() for s in streams):
        from minefield.screen.desktop import terminal

        terminal.show(app)
        return
    try:
        import tkinter

        root = tkinter.Tk()
    except Exception as error:
        raise SystemExit(
            tr(
                "The game cannot open a window here ({error}). To play in a terminal, "
                "run `python -m pip install textual`, and start the game from one.",
                error=error,
            )
        ) from error
    from minefield.screen.desktop.window import Window

    Window(root, app)
    root.mainloop()


def show_picture() -> None:
    """Show what a program has drawn, if it has no app of its own."""
    drawn = machine.current().frame

    class Picture(App):
        def draw(self) -> None:
            machine.current().frame = drawn

    if drawn.calls:
        show(Picture())
