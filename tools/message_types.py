"""Write, from Python's annotations, the types of the messages that the scripts get.

After changing a message: python -m tools.message_types
"""

import dataclasses
import inspect
import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from minefield.displays.arcade import page as arcade
from minefield.displays.notebook.messages import Bridge, Shown, Site
from minefield.displays.web import page, shared
from minefield.marking.page import checking, marker

PACKAGE = Path(__file__).parent.parent / "minefield"
# A module stands for its public functions, which `python.call` reaches by name.
FILES: dict[str, list[object]] = {
    "displays/web/js/python/messages.d.ts": [page],
    "displays/web/js/sharing/messages.d.ts": [shared],
    "displays/arcade/js/messages.d.ts": [arcade],
    "displays/notebook/messages.d.ts": [Bridge, Shown, Site],
    "marking/page/js/messages.d.ts": [marker, checking],
}
HEADING = "// Written by `python -m tools.message_types`. Change the Python, not this."
PLAIN: list[tuple[type, str]] = [
    (bool, "boolean"),
    (int, "number"),
    (float, "number"),
    (str, "string"),
    (NoneType, "null"),
]


class Declarations:
    """One file: a type for each class that its sources lead to."""

    def __init__(self, sources: list[object]) -> None:
        self._owners: dict[str, object] = {}
        self._members: dict[str, list[str]] = {}
        for source in sources:
            self._type(source)

    @property
    def text(self) -> str:
        lines = [HEADING]
        for name, members in sorted(self._members.items()):
            lines += ["", f"export type {name} = {{"]
            lines += [*(f"  {member};" for member in members), "};"]
        return "\n".join(lines) + "\n"

    def _type(self, hint: object) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:  # A list with a fixed shape is annotated with a tuple.
            return self._type(parts[1])
        if origin in (Required, NotRequired):
            return self._type(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._type, parts)))
        if origin is list or (origin is tuple and parts[-1] is ...):
            return f"Array<{self._type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self._type, parts))}]"
        if origin is dict and self._type(parts[0]) == "string":
            return f"{{ [key: string]: {self._type(parts[1])} }}"
        if origin is Awaitable:
            return f"Promise<{self._type(parts[0])}>"
        if origin is Callable:
            given = (f"_{n}: {self._type(part)}" for n, part in enumerate(parts[0]))
            return f"({', '.join(given)}) => {self._type(parts[1])}"
        if hint is object:
            return "unknown"
        for kind, name in PLAIN:
            if isinstance(hint, type) and issubclass(hint, kind):
                return name
        return self._declare(hint)

    def _declare(self, owner: object) -> str:
        name = str(getattr(owner, "__name__", owner))
        if isinstance(owner, ModuleType):
            name = f"{name.rpartition('.')[2].title()}Calls"
        if name not in self._owners:
            self._owners[name] = owner
            self._members[name] = self._members_of(owner)
        elif self._owners[name] is not owner:
            raise TypeError(f"Two messages are both named {name}.")
        return name

    def _members_of(self, owner: object) -> list[str]:
        if isinstance(owner, ModuleType):
            return [self._call(*pair) for pair in _functions(owner)]
        if getattr(owner, "_is_protocol", False):
            return [self._method(*pair) for pair in _functions(owner)]
        if not (is_typeddict(owner) or dataclasses.is_dataclass(owner)):
            raise TypeError(f"A message cannot hold {owner}. Use a TypedDict.")
        optional = getattr(owner, "__optional_keys__", ())
        return [
            f"{key}{'?' * (key in optional)}: {self._type(hint)}"
            for key, hint in get_type_hints(owner, include_extras=True).items()
        ]

    def _call(self, name: str, signature: inspect.Signature) -> str:
        keywords = "; ".join(self._parameters(signature))
        result = self._type(signature.return_annotation or NoneType)
        return f"{name}: {{ keywords: {{ {keywords} }}; result: {result} }}"

    def _method(self, name: str, signature: inspect.Signature) -> str:
        result = signature.return_annotation
        parameters = ", ".join(self._parameters(signature))
        return f"{name}({parameters}): {self._type(result) if result else 'void'}"

    def _parameters(self, signature: inspect.Signature) -> list[str]:
        return [
            f"{name}{'?' * (p.default is not p.empty)}: {self._type(p.annotation)}"
            for name, p in signature.parameters.items()
            if name != "self"
        ]


def _functions(owner: object) -> list[tuple[str, inspect.Signature]]:
    """Its own public functions, but not the two that are for boot.py."""
    return [
        (name, inspect.signature(function, eval_str=True))
        for name, function in vars(owner).items()
        if inspect.isfunction(function)
        and inspect.getmodule(function) is inspect.getmodule(owner)
        and not name.startswith("_")
        and name not in ("prepare", "set_pulse")
    ]


def declarations() -> dict[Path, str]:
    return {PACKAGE / name: Declarations(of).text for name, of in FILES.items()}


if __name__ == "__main__":
    for path, text in declarations().items():
        path.write_text(text, encoding="utf-8", newline="\n")
