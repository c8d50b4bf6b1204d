"""The library's core, the snapshot and ready-made listings, with no browser."""

import json
import subprocess
from pathlib import Path

import pytest

from minefield.course.listings import flatten
from minefield.course.units import game_units
from minefield.site.packaging.tools import node_tool

A_LESSON = """
import importlib, sys
from pathlib import Path
from minefield.displays.web import page

assert large.count(b"x") == 40_000_000
top = Path(page.__file__).parents[3]
for path in top.glob("minefield/**/[a-z]*.py"):
    if "desktop" not in path.parts:
        importlib.import_module(".".join(path.relative_to(top).with_suffix("").parts))
for body in ["return []", "return cel", "return ("]:
    code = f"def neighbours(grid, cell):\\n    {body}"
    assert not page.check("5", "neighbours", code)["passed"]
    page.advise("5", "neighbours", True)
assert page.play("16", "game", [])["update"]
assert page.run_program("1", "own", "print(open('a.txt').read())", [], {"a.txt": "é"})
assert page.download("p4", page.listing("p4", [], False)["code"])
lacking = sys.meta_path[0]._withheld & sys.modules.keys()
assert not lacking, f"add {lacking} to LATE in library.py"
assert fetched() == 0

import asyncio, statistics, xml.dom.minidom
assert "é".encode("cp850") and fetched() == 1
type(asyncio.get_event_loop()).__name__
"""
EVERY_IMPORT = """
import importlib, json, sys
# These do something when they are imported.
names = sys.meta_path[0]._withheld - {"antigravity", "this"}
names = {name for name in names if "__main__" not in name}
missing = []
for name in sorted(names):
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        missing += [name] * (error.name in names)
    except Exception:
        pass  # It was found, and is for another system.
json.dumps([len(names), missing])
"""


def in_pyodide(site, code):
    command = [node_tool("node"), Path(__file__).with_name("starting.mjs"), site]
    done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8")
    return done.stdout.strip() or done.stderr[-2000:]


@pytest.mark.slow
def test_a_lesson_needs_only_the_core_and_any_other_import_brings_the_rest(built_site):
    assert in_pyodide(built_site, A_LESSON) == "WebLoop"


@pytest.mark.slow
@pytest.mark.thorough
def test_every_module_that_the_core_lacks_is_found(built_site):
    count, missing = json.loads(in_pyodide(built_site, EVERY_IMPORT))
    assert count > 400
    assert missing == []


def test_a_ready_made_listing_is_the_one_that_would_be_worked_out():
    listings = [flatten.listing_of(unit) for unit in game_units()]
    ready = json.loads(flatten.packed_listings(listings))
    for listing in listings:
        unpacked = flatten._unpacked(listing.unit, ready)
        assert unpacked == listing
        own = set(map(id, unpacked.lines))
        assert len(own) == len(listing.lines)
        assert all(id(part[0]) in own for part in unpacked.parts.values())
