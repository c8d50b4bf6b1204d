"""Stop endless loops from the inside.

A browser's Python cannot be interrupted, so each loop and function of a learner's
code is compiled with a call to ``_tick``, which raises once time has run out.
"""

import ast
import builtins
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from types import CodeType, FrameType
from typing import TypeVar

from minefield.words import tr

# Seconds that one call may take on a quick computer. A slow one gets longer.
PATIENCE = 2.5
MOST_STRETCH = 8
# What _slowness times takes this long in a browser on a quick computer.
QUICK_SAMPLE = 0.03
WATCH = 0.3
DEEPEST = 1000
# A browser's clock is slow to read, so after a quick step a few ticks go without it.
# Only a few, because the next steps may be slow ones.
QUICK_STEP = 0.001
SKIPS = 4

T = TypeVar("T")
Place = tuple[str, int]


class Stopped(BaseException):
    """Time ran out. Not an Exception, so that ``except Exception`` cannot hide it."""

    def __init__(self, loop: Place | None = None) -> None:
        super().__init__(tr("stopped, because it was still running"))
        self.loop = loop


@dataclass
class _Wait:
    started: float
    allowed: float
    stretched: bool = False
    # The loops still going round after the deadline, by depth, indent and place.
    loops: set[tuple[int, int, Place]] = field(default_factory=set)


@dataclass
class _State:
    waits: list[_Wait] = field(default_factory=list)
    next_look: float = float("inf")
    last_tick: float = 0.0
    skips: int = 0
    left_loop: bool = False
    # Called about once a second while guarded code runs, as a sign of life.
    pulse: Callable[[], None] = lambda: None
    last_pulse: float = 0.0


state = _State()


@contextmanager
def patience(times: float = 1) -> Iterator[None]:
    """Give the guarded code inside a limited time, and a fixed depth of calls."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(_counted_depth() + DEEPEST)
    state.waits.append(_Wait(monotonic(), PATIENCE * times))
    state.next_look = state.skips = 0
    try:
        yield
    finally:
        state.waits.pop()
        state.next_look = 0
        sys.setrecursionlimit(limit)


def renew_patience() -> None:
    """Start the time again, because the code has been waiting for someone to type."""
    for wait in state.waits:
        wait.started = monotonic()
        wait.loops.clear()


def lose_patience() -> None:
    """Stop the guarded code at its next tick, and at every one after that."""
    wait = state.waits[-1]
    wait.started, wait.stretched = -float("inf"), True
    state.next_look = state.skips = 0


def compile_guarded(tree: ast.Module, filename: str) -> CodeType:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        guarded = Guarding().visit(tree)
        return compile(guarded, filename, "exec", dont_inherit=True)


class Guarding(ast.NodeTransformer):
    """Adds the ticks, and notes each ``return`` that leaves a loop."""

    def __init__(self) -> None:
        self._in_loop = False

    def _visit_loop(self, node: ast.For | ast.While) -> ast.AST:
        was_in_loop, self._in_loop = self._in_loop, True
        node.body = [self.visit(statement) for statement in node.body]
        self._in_loop = was_in_loop
        node.orelse = [self.visit(statement) for statement in node.orelse]
        if isinstance(node, ast.For):
            node.iter = self.visit(node.iter)
        tick = ast.Expr(_call("__tick__", node, node.lineno, node.col_offset))
        node.body.insert(0, ast.copy_location(tick, tick.value))
        return node

    visit_For = visit_While = _visit_loop  # noqa: N815

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        was_in_loop, self._in_loop = self._in_loop, False
        self.generic_visit(node)
        self._in_loop = was_in_loop
        tick = ast.Expr(_call("__tick__", node, 0, 0))
        place = int(ast.get_docstring(node) is not None)
        node.body.insert(place, ast.copy_location(tick, tick.value))
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        target = node.target
        node.ifs.insert(0, _call("__tick__", target, target.lineno, target.col_offset))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self._in_loop and node.value:
            call = _call("__left_loop__", node)
            call.args = [node.value]
            node.value = call
        return node


def _call(name: str, at: ast.stmt | ast.expr, *numbers: int) -> ast.Call:
    call = ast.Call(ast.Name(name, ast.Load()), [ast.Constant(n) for n in numbers], [])
    for node in (call, call.func, *call.args):
        node.lineno = node.end_lineno = at.lineno
        node.col_offset = node.end_col_offset = at.col_offset
    return call


def _tick(line: int, indent: int) -> bool:
    if state.skips:
        state.skips -= 1
        return True
    now = monotonic()
    if now >= state.next_look:
        _look(sys._getframe(1), line, indent)
    elif now - state.last_tick < QUICK_STEP:
        state.skips = SKIPS
    state.last_tick = now
    return True


def _left_loop(value: T) -> T:
    if sys._getframe(2).f_code.co_filename != sys._getframe(1).f_code.co_filename:
        state.left_loop = True
    return value


def _look(frame: FrameType, line: int, indent: int) -> None:
    now = monotonic()
    if now > state.last_pulse + 1:
        state.last_pulse = now
        state.pulse()
    state.next_look = now + 0.05
    for wait in state.waits:
        if now > wait.started + wait.allowed and not wait.stretched:
            wait.stretched = True
            wait.allowed *= min(max(_slowness(), 1), MOST_STRETCH)
        late = now - wait.started - wait.allowed
        if late > 0:
            # The loop that is running may be a short one inside the endless one.
            # The endless one is the outermost that still comes round.
            state.next_look = 0
            if line:
                place = (frame.f_code.co_filename, line)
                wait.loops.add((_depth(frame), indent, place))
            if late > WATCH:
                raise Stopped(min(wait.loops)[2] if wait.loops else None)


def _slowness() -> float:
    """Return how many times slower than a quick computer this one is, right now."""
    started = monotonic()
    total = 0
    for number in range(200_000):
        total += number % 7
    return (monotonic() - started) / QUICK_SAMPLE


def _counted_depth() -> int:
    """Return the depth as Python counts it, which in a kernel is more than its frames.

    Python tells it only by refusing a limit that is too low.
    """
    try:
        sys.setrecursionlimit(1)
    except RecursionError as error:
        if told := re.search(r"depth (\d+)", str(error)):
            return int(told[1])
    return _depth(sys._getframe())


def _depth(frame: FrameType | None) -> int:
    depth = 0
    while frame:
        depth, frame = depth + 1, frame.f_back
    return depth


vars(builtins).update(__tick__=_tick, __left_loop__=_left_loop)
