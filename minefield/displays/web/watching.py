"""Recordings for the page's stepper; and that of a whole program, a turn at a time.

A turn ends when the program waits for an answer or, in a game, for a key. So a long
conversation can be watched to its end, and only a long turn has steps left out.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from types import FrameType
from typing import Any

from minefield.course.checks import trace
from minefield.course.checks.report import Panel
from minefield.course.examples import Run, run_code
from minefield.course.seeding import repair_modules
from minefield.displays.html.markup import sentence
from minefield.displays.html.reports import panel_html, problem_html
from minefield.displays.web.messages import Recording, Step, Watched
from minefield.explaining.problems import explain
from minefield.running.dialogue import Script
from minefield.running.source import Source
from minefield.screen.memory import Memory
from minefield.words import tr

# Code is many times slower while it is watched.
PATIENCE = 4
LAST_LINES = 6
LONGEST_LINE = 200
SCREEN = tr("The screen")
SKIPPED = tr("Many more steps came next. They are not shown.")
WAITS = tr("This line waits for an answer.")
WAITS_FOR_KEY = tr("The game waits for a key.")
# Translators: leave the names of the keys in English, as the learner must type them.
WHICH_KEY = tr(
    "Type one letter, or up, down, left, right, space or enter. To let one second "
    "pass, type nothing."
)
KEY = tr("Key:")


def recording_of(recorded: trace.Trace) -> Recording:
    # Most variables stay the same from step to step, so each picture is sent once.
    pictures: dict[str, int] = {}
    steps: list[Step] = [
        {
            "line": step.line,
            "words": sentence(step.words),
            "variables": [
                pictures.setdefault(panel_html(panel), len(pictures))
                for panel in step.variables
            ],
        }
        for step in recorded.steps
    ]
    return {
        "steps": steps,
        "pictures": list(pictures),
        "cutShort": recorded.cut_short,
        "problem": problem_html(recorded.problem),
    }


def watch_turn(source: Source, script: Script, memory: Memory) -> Watched:
    """Record what follows the last of ``script.typed``: answers first, then keys."""
    recorders: list[_TurnRecorder] = []

    @contextmanager
    def watch(run: Run) -> Iterator[None]:
        recorders.append(_TurnRecorder(run, len(script.typed)))
        with recorders[0].recording():
            yield

    repair_modules()
    names = {"__name__": "__main__"}
    run = run_code(source, names, memory, PATIENCE, script, True, watch)
    if not recorders:  # Python cannot read it.
        return {**recording_of(trace.Trace(problem=run.problem)), "prompt": None}
    [recorder], prompt = recorders, None
    if run.is_waiting:
        recorder.finish(WAITS)
        prompt = run.turns[-1].prompt
    elif run.session and not run.problem:
        _play(run, recorder, script.typed[len(run.turns) :])
        screen = Panel(SCREEN, frame=run.machine.frame)
        recorder.finish("" if run.problem else WAITS_FOR_KEY, screen)
        prompt = None if run.problem else f"{WHICH_KEY}\n{KEY} "
    else:
        recorder.finish("")
    recorder.trace.problem = run.problem
    return {**recording_of(recorder.trace), "prompt": prompt}


def _play(run: Run, recorder: "_TurnRecorder", keys: list[str]) -> None:
    session = run.session
    assert session is not None
    with recorder.recording():
        update = session.start()
        for key in keys:
            recorder.keys += 1
            update = (
                session.key(key.strip().lower() or "space") if key else session.tick()
            )
    if update.error:
        run.problem = explain(update.error, run.source)


class _TurnRecorder(trace.Recorder):
    def __init__(self, run: Run, turn: int) -> None:
        super().__init__(run.source, skip_repeats=False)
        self.keys = 0
        self._run, self._turn = run, turn
        self._line = 1
        self._is_full = False

    def finish(self, words: str, *more: Panel) -> None:
        """Add the step at which the turn ends, if there is anything to say of it."""
        steps = self.trace.steps
        if self._is_full:
            steps.append(replace(steps[-1], words=SKIPPED))
        if words or self._is_full:
            # After steps that are not shown, the variables are not known.
            known = steps[-1].variables if steps and not self._is_full else []
            shown = [*self._printed(), *more]
            labels = {panel.label for panel in shown}
            kept = [panel for panel in known if panel.label not in labels]
            steps.append(
                trace.Step(self._line, words or tr("It ends here."), kept + shown)
            )

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        run = self._run
        if not run.is_waiting and event == "line":
            self._line = frame.f_lineno
        return super()._on_event(frame, event, argument)

    def _record(self, frame: FrameType, words: str, looking: bool = False) -> None:
        run, steps = self._run, self.trace.steps
        if run.is_waiting or len(run.turns) + self.keys != self._turn:
            return
        if len(steps) == trace.MOST_STEPS - 1:
            self._is_full = True
            return
        if self._turn and not steps and not self.keys and looking:
            words = tr("This line runs next.")  # Its function began in an earlier turn.
        super()._record(frame, words, looking)
        steps[-1].variables.extend(self._printed())

    def _printed(self) -> list[Panel]:
        run = self._run
        turns = (
            printed + prompt + ("" if typed is None else f"{typed}\n")
            for printed, prompt, typed in run.turns[-LAST_LINES:]
        )
        lines = ("".join(turns) + run.printed.getvalue()).splitlines()[-LAST_LINES:]
        text = "\n".join(line[:LONGEST_LINE] for line in lines)
        return [Panel(tr("The last lines printed"), text)] if text.strip() else []
