"""Where running code stopped, and the values that it had there."""

import ast
import builtins
import dis
import inspect
import reprlib
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from types import FrameType, TracebackType

from minefield.explaining.indexes import value_of
from minefield.running.source import Source
from minefield.words import tr

KINDS = {
    # Translators: these thirteen kinds of value fill {kind} and {other_kind} in the
    # words for an error, as in "This value is text."
    "str": tr("text"),
    "int": tr("a whole number"),
    "float": tr("a number with a decimal point"),
    # Translators: True and False are Python's own words.
    "bool": tr("True or False"),
    "list": tr("a list"),
    "tuple": tr("a tuple"),
    "set": tr("a set"),
    "dict": tr("a dictionary"),
    "range": tr("a range"),
    "NoneType": "None",
    "module": tr("a module"),
    "type": tr("a class"),
    "_io.TextIOWrapper": tr("an open file"),
    "TextIOWrapper": tr("an open file"),
    **dict.fromkeys(
        ("function", "method", "builtin_function_or_method"), tr("a function")
    ),
}


def kind(type_name: str) -> str:
    return KINDS.get(type_name) or tr("a value of type `{name}`", name=type_name)


def kind_of(value: object) -> str:
    return kind(type(value).__name__)


def shown(value: object) -> str:
    return f"`{reprlib.repr(value)}`"


def operation(step: TracebackType) -> str:
    return dis.opname[step.tb_frame.f_code.co_code[step.tb_lasti]]


@dataclass
class Scene:
    error: BaseException
    # Python's own words, after the kind of error.
    message: str
    source: Source
    # The last step that was in the learner's own code.
    step: TracebackType

    @property
    def frame(self) -> FrameType:
        return self.step.tb_frame

    @property
    def is_deeper(self) -> bool:
        """Say whether the error was raised inside a function that this line called."""
        return self.step.tb_next is not None

    @property
    def starts_a_loop(self) -> bool:
        return operation(self.step) == "GET_ITER"

    @cached_property
    def tree(self) -> ast.Module:
        return self.source.parse()

    @cached_property
    def node(self) -> ast.AST | None:
        """The very piece of the line that Python was working out."""
        places = self.frame.f_code.co_positions()
        place = next(islice(places, self.step.tb_lasti // 2, None), None)
        found = [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, ast.expr | ast.stmt)
            and place
            == (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset)
        ]
        return found[-1] if found else None

    @cached_property
    def names(self) -> dict[str, object]:
        return {**vars(builtins), **self.frame.f_globals, **self.frame.f_locals}

    def number_of(self, line: int) -> str:
        return self.source.number_of(line, self.step.tb_lineno)

    def value(self, node: ast.expr) -> object:
        """Return a value that is known without running anything; otherwise None."""
        if isinstance(node, ast.Name):
            return self.names.get(node.id)
        if isinstance(node, ast.Attribute):
            return inspect.getattr_static(self.value(node.value), node.attr, None)
        return value_of(node, self.frame)

    def stores(self, name: str) -> list[ast.Name]:
        return [
            node
            for node in ast.walk(self.tree)
            if isinstance(node, ast.Name)
            and node.id == name
            and isinstance(node.ctx, ast.Store)
        ]

    def only_value_of(self, node: ast.expr) -> ast.expr:
        """Return what a name was given, if only one line gives it anything."""
        if isinstance(node, ast.Name) and len(stores := self.stores(node.id)) == 1:
            for line in ast.walk(self.tree):
                if isinstance(line, ast.arg) and line.arg == node.id:
                    return node
            for line in ast.walk(self.tree):
                if isinstance(line, ast.Assign) and stores[0] in line.targets:
                    return line.value
        return node


def quote(node: ast.AST) -> str:
    text = ast.unparse(node)
    return f"`{text if len(text) <= 50 else text[:50] + '...'}`"
