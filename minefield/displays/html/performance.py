"""Code that a learner runs and talks to, and what each run of it has to show."""

from collections.abc import Callable
from typing import TypedDict

from minefield.course.examples import Namespace, Run, run_code
from minefield.course.seeding import repair_modules
from minefield.displays.html.updates import (
    Sound,
    Talk,
    Update,
    aftermath_html,
    answer,
    notes_of,
    output_html,
    talk_of,
)
from minefield.running.dialogue import Script
from minefield.running.source import Source
from minefield.screen.memory import Memory


class Scene(TypedDict):
    # A conversation's words are in ``talk``, and ``html`` has what goes under them.
    talk: Talk | None
    html: str
    notes: list[Sound]
    update: Update | None


class Performance:
    """One press of Run. The code is run again after each answer in its script."""

    def __init__(
        self,
        source: Source,
        files: dict[str, str] | None = None,
        names: Callable[[], Namespace] = lambda: {"__name__": "__main__"},
        is_whole: bool = False,
    ) -> None:
        self.source = source
        self.script = Script(files=files or {})
        self._names = names
        self._is_whole = is_whole

    def run(self, memory: Memory) -> tuple[Run, Scene]:
        repair_modules()
        run = run_code(
            self.source,
            self._names(),
            memory,
            script=self.script,
            is_whole=self._is_whole,
        )
        return run, scene_of(run)


def scene_of(run: Run) -> Scene:
    talk = talk_of(run)
    html = aftermath_html(run) if talk else output_html(run)
    is_playing = run.session and not run.problem and not run.is_waiting
    return {
        "talk": talk,
        "html": str(html),
        "notes": [] if run.session else notes_of(run.machine.notes),
        "update": answer(run, {}) if is_playing else None,
    }
