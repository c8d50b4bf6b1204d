"""With no proof of why a case fails, tell the way that it took through the code."""

import ast
from contextlib import suppress
from dataclasses import dataclass, field
from types import FrameType
from typing import TypeGuard

from minefield.course.checks.call import Call
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.repair.code import Code, called, constant, is_read
from minefield.course.checks.repair.rehearsal import can_repeat
from minefield.course.checks.repair.trial import Trials
from minefield.course.checks.repair.witness import held, shown
from minefield.course.checks.suite import Test
from minefield.course.checks.wording import mentions
from minefield.running.guard import Stopped
from minefield.words import tr

MOST_LOOKS = 300
Choice = ast.If | ast.While


@dataclass
class _Step:
    line: int
    # At a test, the values that it was about.
    values: dict[str, object] = field(default_factory=dict)
    # The items that this line puts in a collection, or that its test decides about.
    items: list[object] = field(default_factory=list)
    # At the top of a `while`, every variable.
    state: dict[str, object] = field(default_factory=dict)


def route_taken(trials: Trials, test: Test, code: Code, safe: set[str]) -> str:
    """``safe`` are the functions that can be called again, to see what they give."""
    route = _Route(code, safe)
    failed = trials.follow(code.text, test, route.note)
    if failed is None or id(failed) not in route.runs:
        return ""
    steps = route.runs[id(failed)]
    if isinstance(failed.error, Stopped):
        return route.going_round(steps)
    if failed.error:
        return route.before_the_crash(steps)
    if phrase := getattr(failed, "missing", None):
        return route.not_reached(steps, phrase)
    got, expected = getattr(failed, "value", None), getattr(failed, "expected", None)
    if expected is None or getattr(failed, "wrongly_changed", None):
        return ""
    if isinstance(failed, Call) and not failed.wants_result:
        return ""
    if isinstance(got, list | set) and type(got) is type(expected):
        if words := route.wrong_item(steps, list(got), list(expected)):
            return words
    return route.returned(steps)


class _Route:
    def __init__(self, code: Code, safe: set[str]) -> None:
        self.runs: dict[int, list[_Step]] = {}
        self._code, self._safe = code, safe
        self._tests = {n.lineno: n for n in code.nodes if isinstance(n, Choice)}
        self._puts = {n.lineno: n for n in code.nodes if self._builds_the_answer(n)}
        self._looks: dict[int, int] = {}

    def note(self, run: Evidence, frame: FrameType, event: str) -> None:
        if event != "line":
            return
        self.runs.setdefault(id(run), []).append(step := _Step(frame.f_lineno))
        if step.line not in self._tests and step.line not in self._puts:
            return
        self._looks[id(run)] = self._looks.get(id(run), 0) + 1
        if self._looks[id(run)] > MOST_LOOKS:
            return
        names = frame.f_globals | dict(frame.f_locals)
        put = self._puts.get(step.line)
        if test := self._tests.get(step.line):
            for side in _sides(test.test):
                for value in self._value(side, names):
                    step.values[self._code.of(side)] = _as_now(value)
            put = next((p for p in self._puts.values() if self._guard(p) is test), None)
        if isinstance(test, ast.While):
            step.state = {n: _as_now(value) for n, value in frame.f_locals.items()}
        if put:
            step.items = self._value(put.args[0], names)

    def wrong_item(
        self, steps: list[_Step], got: list[object], expected: list[object]
    ) -> str:
        extra = [item for item in got if item not in expected]
        missing = [item for item in expected if item not in got]
        if extra and missing:
            return ""  # The items themselves may be wrong, and not the choice of them.
        for place, step in enumerate(steps):
            item = next((i for i in step.items if i in extra + missing), None)
            if item is None or not (text := shown(item)):
                continue
            if extra and step.line in self._puts:
                words = tr("Line {line} put `{item}` in.", line=step.line, item=text)
                put = self._puts[step.line]
                # Of two tests around it, either may be the one that should have.
                guards = [n for n in self._code.around(put) if type(n) is ast.If]
                if len(guards) == 1 and (asked := self._asked(steps[:place], put)):
                    why = tr(
                        "The test on line {line} did not keep it out.", line=asked.line
                    )
                    return _joined(words, why, held(asked.values))
                return words
            if missing and step.line in self._tests:
                words = tr(
                    "The test on line {line} kept `{item}` out.",
                    line=step.line,
                    item=text,
                )
                return _joined(words, held(step.values))
        return self._never_met(missing) if len(got) < len(expected) else ""

    def returned(self, steps: list[_Step]) -> str:
        code, line = self._code, steps[-1].line
        returns = [node for node in code.nodes if isinstance(node, ast.Return)]
        last = next((node for node in returns if node.lineno == line), None)
        others = [n for n in returns if last and code.scope(n) is code.scope(last)]
        if last is None or len(others) < 2:
            return ""
        words = tr(
            "In the case above, the wrong answer came from line {line}: `{code}`.",
            line=line,
            code=code.lines[line - 1].strip(),
        )
        loop = code.loop_around(last)
        turns = sum(step.line == loop.lineno for step in steps) if loop else 0
        if isinstance(loop, ast.For) and turns == 1:
            more = tr(
                "That ended the loop on line {line} at once, "
                "so one item decided the answer.",
                line=loop.lineno,
            )
            return _joined(words, more)
        early = [n for n in others if code.loop_around(n) and self._asked(steps, n)]
        loop = code.loop_around(early[0]) if len(early) == 1 else None
        if (
            loop
            and (asked := self._asked(steps, early[0]))
            and asked.line > loop.lineno
        ):
            more = tr(
                "No turn of the loop got past the test on line {line} to the other "
                "`return`. Check what that test compares.",
                line=asked.line,
            )
            return _joined(words, more)
        more = tr("Either that value is wrong, or this case must not reach that line.")
        return _joined(words, more)

    def not_reached(self, steps: list[_Step], phrase: object) -> str:
        if not isinstance(phrase, str) or not any(map(str.isalpha, phrase)):
            return ""
        saying = [
            node
            for node in self._code.nodes
            if called(node) == "print"
            and any(
                isinstance(part, ast.Constant) and mentions(str(part.value), phrase)
                for part in ast.walk(node)
            )
        ]
        if len(saying) != 1 or any(step.line == saying[0].lineno for step in steps):
            return ""
        words = tr(
            "Line {line} has those words, but it never ran in this case.",
            line=saying[0].lineno,
        )
        loops = (n.lineno for n in self._tests.values() if isinstance(n, ast.While))
        above = [line for line in loops if line < saying[0].lineno]
        going = (step for step in reversed(steps) if step.line in above[-1:])
        if asked := self._asked(steps, saying[0]):
            why = tr("The test on line {line} chose another way.", line=asked.line)
        elif (asked := next(going, None)) and self._is_inside(steps[-1], asked):
            why = tr("The loop on line {line} was still going round.", line=asked.line)
        else:
            return words
        return _joined(words, why, held(asked.values))

    def going_round(self, steps: list[_Step]) -> str:
        """Find a turn of a `while` that left every variable as it was."""
        latest: dict[int, _Step] = {}
        for step in (step for step in steps if step.state):
            before, latest[step.line] = latest.get(step.line), step
            if before and before.state == step.state:
                inside = ast.walk(self._tests[step.line])
                made = {n.id for n in inside if type(n) is ast.Name and not is_read(n)}
                values = {n: value for n, value in step.state.items() if n in made}
                empty = {n: value for n, value in values.items() if not value}
                words = tr(
                    "A whole turn of the loop on line {line} left every variable as it "
                    "was, and nothing stops the loop in that case.",
                    line=step.line,
                )
                return _joined(words, held(empty or values))
        return ""

    def before_the_crash(self, steps: list[_Step]) -> str:
        """A game that drew well, and then fails to, was spoilt by the move between."""
        line = steps[-1].line
        owners = [self._function_at(step.line) for step in steps]
        names = [getattr(owner, "name", "") for owner in owners]
        moves = [n for n, name in enumerate(names) if name.startswith("on_")]
        if not moves or "draw" not in names[moves[-1] :]:
            return ""
        handler = owners[moves[-1]]
        if handler is None or all(step.line != line for step in steps[: moves[-1]]):
            return ""
        return tr(
            "That line worked until the last move, so the move changed a value that "
            "it uses. Look at what `{name}`, on line {line}, lets a move do.",
            name=handler.name,
            line=handler.lineno,
        )

    def _never_met(self, missing: list[object]) -> str:
        puts = self._puts.values()
        is_open = all(self._code.loop_around(p) and not self._guard(p) for p in puts)
        skips = any(isinstance(n, ast.Continue) for n in self._code.nodes)
        if puts and is_open and not skips and missing and (text := shown(missing[0])):
            return tr("Your loops ended before they got to `{item}`.", item=text)
        return ""

    def _builds_the_answer(self, node: ast.AST) -> TypeGuard[ast.Call]:
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), "add" | "append"), [_]):
                return any(
                    isinstance(other, ast.Return)
                    and getattr(other.value, "id", "") == name
                    for other in ast.walk(self._code.scope(node))
                )
        return False

    def _guard(self, node: ast.AST) -> ast.If | None:
        return next((n for n in self._code.around(node) if type(n) is ast.If), None)

    def _asked(self, steps: list[_Step], node: ast.AST) -> _Step | None:
        """Return the last time that the nearest test around a node was made."""
        for outer in self._code.around(node):
            if isinstance(outer, Choice):
                for step in reversed(steps):
                    if step.line == outer.lineno:
                        return step
        return None

    def _is_inside(self, step: _Step, loop: _Step) -> bool:
        return loop.line <= step.line <= (self._tests[loop.line].end_lineno or 0)

    def _function_at(self, line: int) -> ast.FunctionDef | None:
        around = (n for n in self._code.functions if n.lineno <= line)
        return next((n for n in around if line <= (n.end_lineno or 0)), None)

    def _value(self, node: ast.expr, names: dict[str, object]) -> list[object]:
        """Return a list of the one value, or an empty one if it cannot be had."""
        with suppress(Exception):
            if can_repeat(text := self._code.of(node), self._safe):
                return [eval(f"({text})", names)]
        return []


def _sides(test: ast.expr) -> list[ast.expr]:
    if not isinstance(test, ast.Compare):
        return []
    sides = (test.left, *test.comparators)
    return [side for side in sides if not constant(side, int, float, str)]


def _as_now(value: object) -> object:
    return value.copy() if isinstance(value, list | set | dict) else value


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
