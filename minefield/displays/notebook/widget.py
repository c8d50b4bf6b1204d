"""The screen as a notebook widget."""

import re
from pathlib import Path
from urllib.parse import quote

import anywidget
import traitlets

from minefield.course.examples import Run
from minefield.displays.html.updates import GameEvent, answer, notes_of
from minefield.displays.notebook.messages import Shown

HERE = Path(__file__).parent


def _standalone(script: Path) -> str:
    """Return a module with its imports inside it, since a widget has no address."""

    def inline(found: re.Match[str]) -> str:
        module = quote(_standalone(script.parent / found[1]))
        return f'from "data:text/javascript,{module}"'

    return re.sub(r'from "(\.[^"]+)"(?=;)', inline, script.read_text(encoding="utf-8"))


class ScreenWidget(anywidget.AnyWidget):
    """A running game; or, for code that only beeped, its sound."""

    _esm = _standalone(HERE / "widget.js")
    _css = (HERE.parent / "web/css/screen.css").read_text(encoding="utf-8")
    shown = traitlets.Dict().tag(sync=True)

    def __init__(self, run: Run) -> None:
        first = (
            Shown(update=answer(run, {}), count=0)
            if run.session
            else Shown(notes=notes_of(run.machine.notes), count=0)
        )
        super().__init__(shown=first)
        self._run = run
        self._events = 0
        self.on_msg(self._on_event)

    def _on_event(self, widget: object, event: GameEvent, buffers: object) -> None:
        self._events += 1
        self.shown = dict(Shown(update=answer(self._run, event), count=self._events))
