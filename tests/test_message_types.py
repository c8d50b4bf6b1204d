"""Python's annotations are the one description of what it says to the scripts."""

import json
import sys
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NotRequired, TypedDict

import pytest

from minefield.displays.web.boot import boot
from tools.message_types import Declarations, declarations


def test_the_scripts_types_are_current():
    for path, text in declarations().items():
        assert path.read_text("utf-8") == text, "Run: python -m tools.message_types"


def test_a_message_keeps_its_keys_and_their_types():
    class Move(TypedDict):
        cell: tuple[int, int] | None
        marks: NotRequired[dict[str, list[bool]]]

    assert Declarations([Move]).text.endswith(
        "export type Move = {\n"
        "  cell: [number, number] | null;\n"
        "  marks?: { [key: string]: Array<boolean> };\n"
        "};\n"
    )


@pytest.mark.parametrize("hint", [Any, dict[str, Any], dict, set[int]])
def test_a_message_with_no_shape_is_refused(hint):
    with pytest.raises(TypeError, match="A message cannot hold"):
        Declarations([TypedDict("Loose", {"part": hint})])


@dataclass
class Dig:
    cell: tuple[int, int] | None


def test_a_call_gets_the_dataclasses_and_tuples_that_it_asks_for(monkeypatch):
    def last(digs: list[Dig]) -> Dig:
        assert digs == [Dig(None), Dig((1, 2))]
        return digs[-1]

    monkeypatch.setitem(sys.modules, "digging", ModuleType("digging"))
    sys.modules["digging"].last = last
    monkeypatch.setattr("gc.freeze", lambda: None)
    call = boot("digging", lambda: None)
    given = {"digs": [{"cell": None}, {"cell": [1, 2]}]}
    assert json.loads(call("last", json.dumps(given))) == {"cell": [1, 2]}
