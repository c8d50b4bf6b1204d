import importlib
import random
import subprocess
import sys

import pytest

from minefield import screen
from minefield.course.checks.samples import samples_in
from minefield.course.examples import reference_names
from minefield.course.listings.flatten import listing_of
from minefield.course.own_game.program import their_game
from minefield.course.seeding import seeded
from minefield.course.tasks import all_tasks
from minefield.course.units import game_units, last_unit
from minefield.screen.headless import Headless
from minefield.screen.machine import Machine

KEYS = ["up", "down", "left", "right", "space"] * 4 + [*"qaopffhhcntm123sx?", "enter"]


def recording(game_class, seed, moves=120):
    """Play at random, and return everything that the player saw and heard."""
    luck, machine, seen = random.Random(seed), Machine(), []
    with seeded(str(seed)):
        with machine.plugged_in():
            player = Headless(game_class(), machine)
        for _ in range(moves):
            roll = luck.random()
            if roll < 0.7:
                player.press(luck.choice(KEYS + list(player.frame.buttons.values())))
            elif roll < 0.97:
                place = luck.randrange(screen.ROWS), luck.randrange(screen.COLS)
                player.tap(*place, luck.choice(["left", "left", "right"]))
            else:
                player.wait(1)
            seen.append((player.frame.runs(), player.frame.buttons, player.said))
    return seen, player.notes, machine.memory


@pytest.mark.parametrize("unit", game_units(), ids=lambda unit: unit.name)
def test_module_and_listing_agree_under_random_input(unit):
    module = importlib.import_module(f"lessons.{unit.name}.game")
    for seed in range(3):
        from_module = recording(module.Game, seed)
        assert from_module == recording(reference_names(unit)["Game"], seed)
        assert from_module[0][0][0] != Machine().frame.runs()


def test_every_listing_passes_ruff_and_strict_mypy(tmp_path):
    for unit in game_units():
        (tmp_path / f"listing_{unit.name}.py").write_text(listing_of(unit).text)
    files = sorted(map(str, tmp_path.glob("*.py")))
    ours = ["--config", "pyproject.toml", "--no-cache"]
    for command in (
        ["ruff", "check", *ours],
        ["ruff", "format", "--diff", *ours],
        ["mypy", "--strict"],
    ):
        done = subprocess.run(
            [sys.executable, "-m", *command, *files], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr


def test_the_field_behind_the_title_has_the_marked_levels_mines():
    names = reference_names(last_unit())
    with Machine().plugged_in():
        game = names["Game"]()
    laid = sum(row.count(names["MINE"]) for row in game.grid)
    assert laid == game.mines == names["LEVELS"][game.level][1]


def test_task_names_are_unique_across_the_course():
    names = [task.name for task in all_tasks()]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("which", [0, 1, -1])
def test_the_game_plays_with_other_right_answers_in_it(which):
    records = []
    for task in all_tasks():
        if task.traits.is_carried and task.unit in last_unit().chain:
            samples = samples_in(task.unit, "answers")
            rights = [s for s in samples if s.task == task.name and not s.advice]
            code = rights[which].source(task.function)
            records.append({"kind": "task", "name": task.name, "passed": code})
    game = their_game(last_unit(), records)
    names = {"__name__": "theirs"}
    exec(game.text, names)
    assert [
        change for change in game.program.clashing if not change.task.is_method
    ] == []
    recording(names["Game"], which, moves=300)
    player = Headless(names["Game"]())
    player.press("3", "space", "c", "space")
    assert "CLEAR!" in player.text
