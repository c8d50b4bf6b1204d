"""Each small edit of a model answer fails its tests, behaves the same, or is listed."""

import random
import tomllib
from pathlib import Path

import pytest

from minefield.course.tasks import find_task
from minefield.course.units import find_unit
from tests.lessons.house import OUR_LESSONS_ALONE, OUR_UNITS
from tests.lessons.near_misses import search
from tests.lessons.near_misses.search import edits_for, near_miss, tasks_to_edit

_REASONS = tomllib.loads(Path(__file__).with_name("allowed.toml").read_text("utf-8"))
UNITS = OUR_UNITS + OUR_LESSONS_ALONE
TASKS = [task for unit in UNITS for task in tasks_to_edit(unit)]
SAMPLE = random.Random("near misses").sample(TASKS, min(len(TASKS), 12))


def entries_for(name):
    return {entry for tasks in _REASONS.values() for entry in tasks.get(name, [])}


def covers(entry, miss):
    aspects, _, code = entry.partition(":")
    edited = f"{miss.line}\n{miss.edit.corrected}"
    pieces = code.strip().split(" | ")
    return miss.aspect in aspects.split() and any(p in edited for p in pieces)


def near_misses(task, edits):
    """Require that each one is listed, and return the entries that were needed."""
    found = [miss for edit in edits if (miss := near_miss(task, edit))]
    entries = entries_for(task.name) | entries_for("*")
    unlisted = [
        f"{miss.aspect}: {miss.line}\n  became {miss.edit.corrected!r}\n"
        f"  {miss.evidence}"
        for miss in found
        if not any(covers(entry, miss) for entry in entries)
    ]
    assert not unlisted, "\n".join(unlisted[:10])
    return {entry for entry in entries if any(covers(entry, miss) for miss in found)}


@pytest.mark.parametrize("task", SAMPLE, ids=lambda task: task.name)
def test_some_edits_of_some_models_are_caught(task):
    edits = edits_for(task)
    near_misses(task, random.Random(task.name).sample(edits, min(len(edits), 40)))


@pytest.mark.thorough
@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_every_edit_of_every_model_is_caught(task):
    needless = entries_for(task.name) - near_misses(task, edits_for(task))
    assert not needless


def test_a_weak_test_is_found_out(monkeypatch):
    task = find_task("count_mines", find_unit("5"))
    monkeypatch.setattr(search, "_tests", lambda task: search.tests_of(task)[1:2])
    with pytest.raises(AssertionError, match="in place of"):
        near_misses(task, edits_for(task))
