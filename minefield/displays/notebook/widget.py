"""The screen as a notebook widget."""

import re
from pathlib import Path
from urllib.parse import quote

import anywidget
import traitlets

from minefield.course.examples import Run
from minefield.displays.html.updates import Message, answer, notes_of

HERE = Path(__file__).parent


def _standalone(script: Path) -> str:
    """Return a module with its imports inside it, since a widget has no address."""

    def inline(found: re.Match[str]) -> str:
        module = quote(_standalone(script.parent / found[1]))
        return f'from "data:text/javascript,{module}"'

    return re.sub(r'from "(\.[^"]+)"', inline, script.read_text(encoding="utf-8"))


class ScreenWidget(anywidget.AnyWidget):
    """A running game; or, for code that only beeped, its sound."""

    _esm = _standalone(HERE / "widget.js")
    _css = (HERE.parent / "web/css/screen.css").read_text(encoding="utf-8")
    update = traitlets.Dict().tag(sync=True)

    def __init__(self, run: Run) -> None:
        first = (
            answer(run, {}) if run.session else {"notes": notes_of(run.machine.notes)}
        )
        super().__init__(update=first)
        self._run = run
        self._events = 0
        self.on_msg(self._on_event)

    def _on_event(self, widget: object, event: Message, buffers: object) -> None:
        # The count makes every update a change, so that every event is answered.
        self._events += 1
        self.update = answer(self._run, event) | {"count": self._events}
