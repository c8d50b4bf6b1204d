"""The screen as a notebook widget."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

import anywidget
import traitlets

from minefield.course.examples import Run
from minefield.displays.html.performance import scene_of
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
    """A running game, or the sound of code that only beeped.

    With ``reply``, it is code that waits for an answer, and may then start a game.
    """

    _esm = _standalone(HERE / "widget.js")
    _css = (HERE.parent / "web/css/screen.css").read_text(encoding="utf-8")
    shown = traitlets.Dict().tag(sync=True)

    def __init__(self, run: Run, reply: Callable[[str], Run] | None = None) -> None:
        if reply:
            first = Shown(**scene_of(run), count=0)
        elif run.session:
            first = Shown(update=answer(run, {}), count=0)
        else:
            first = Shown(notes=notes_of(run.machine.notes), count=0)
        super().__init__(shown=first)
        self._run, self._reply = run, reply
        self._events = 0
        self.on_msg(self._on_event)

    def _on_event(
        self, widget: object, event: GameEvent | list[str], buffers: object
    ) -> None:
        self._events += 1
        if not isinstance(event, list):
            self.shown = dict(
                Shown(update=answer(self._run, event), count=self._events)
            )
        elif self._reply and self._run.is_waiting:
            self._run = self._reply(event[0])
            self.shown = dict(Shown(**scene_of(self._run), count=self._events))
