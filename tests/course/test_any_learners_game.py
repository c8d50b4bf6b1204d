"""Seeded learners mix right answers, every "Try this" and harmless edits."""

import copy
import random

import pytest

from minefield.course.checks.samples import samples_in
from minefield.course.examples import reference_names, run_code
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.splice import with_edits
from minefield.course.own_game.merging import ConflictError, merge
from minefield.course.own_game.parts import rows_of, split, text_of
from minefield.course.tasks import tasks_of
from minefield.course.units import last_unit
from minefield.running.source import Source
from tests.course.a_learner import Learner
from tests.lessons.test_listings import recording

# These leave a rule to the learner, such as how mines are chosen, so another right
# answer is a change of behaviour. Many more leave them the words or the colours.
FREE = {
    *("safe_cells", "lay_mines", "move_mines", "hands_off", "right_click_flags"),
    "title_takes_the_keys",
}
STATE = ("grid", "opened", "flags", "cursor", "phase", "seconds", "digs", "level")


def states(game_class, seed):
    seen = []

    class Watched(game_class):
        def draw(self):
            super().draw()
            if self.phase != "title":
                seen.append(copy.deepcopy([getattr(self, name) for name in STATE]))

    recording(Watched, seed, moves=200)
    return seen


def answer(me, unit, luck, is_free):
    for task in tasks_of(unit).values():
        if task.traits.is_carried and luck.random() < 0.8:
            samples = [s for s in samples_in(unit, "answers") if s.task == task.name]
            rights = [s.source(task.function) for s in samples if not s.advice]
            rights *= is_free or task.name not in FREE
            me.passes(task.name, luck.choice([task.solution, *rights]))


def edit_harmlessly(me, unit, luck):
    """Return the part that was edited, and a word that only that edit has."""
    game, mark = me.game(unit.name), f"mark_{luck.randrange(10**9)}"
    parts = split(game.code)
    name = luck.choice([n for n, p in parts.items() if "def " in p.rows[0].text])
    lines = [row.text for row in parts[name].rows]
    indent = " " * (len(lines[0]) - len(lines[0].lstrip()))
    place = luck.randrange(1, len(lines))
    way = luck.randrange(4)
    if way == 0:
        lines[place] += f"  # {mark}"
    elif way == 1:
        lines.insert(place + 1, f"{indent}    # {mark}")
    elif way == 2:
        lines.append(f"{indent}    {mark} = 0")
    else:
        lines += ["", f"{indent}def {mark}(self=None):", f"{indent}    return 1"]
    me.edit(unit.name, text_of(parts[name].rows), "\n".join(lines) + "\n")
    return mark


def runs(text):
    run = run_code(Source(text), {"__name__": "__main__"})
    return run.session and not run.session.key("1").error


def try_these(me, unit):
    """Make each model's edits in their own program, where the lines are still there."""
    listing = listing_of(unit)
    for task in tasks_of(unit).values():
        if not task.traits.is_checked:
            game, model = me.game(unit.name), with_edits(listing, task.solution)
            try:
                text = text_of(merge(*map(rows_of, (listing.text, game.code, model))))
            except ConflictError:
                continue
            # Lines from a model may not suit their own answer. They would see that.
            if runs(text):
                me.write(unit.name, text, basis=game.basis)


def a_learner(seed, with_tries):
    luck, me, marks = random.Random(seed), Learner(), []
    units = [unit for unit in last_unit().chain if with_tries or luck.random() < 0.8]
    for unit in units + luck.sample(units, 2):  # They go back, too.
        if unit.name not in marks:
            answer(me, unit, luck, with_tries)
            if with_tries:
                try_these(me, unit)
        marks.append(unit.name)
        if luck.random() < 0.6:
            marks.append(edit_harmlessly(me, unit, luck))
    return me, [mark for mark in marks if mark.startswith("mark")]


def assert_nothing_is_lost(game, marks):
    aside = "".join(text_of(change.after.rows) for change in game.program.clashing)
    assert [mark for mark in marks if mark not in game.text + aside] == []
    assert game.work.unreadable == []


@pytest.mark.parametrize("seed", range(8))
def test_harmless_changes_are_all_there_and_it_plays_like_the_reference(seed):
    me, marks = a_learner(seed, with_tries=False)
    assert_nothing_is_lost(me.game(), marks)
    assert sum(mark in me.game().text for mark in marks) > len(marks) / 2
    reference = reference_names(last_unit())["Game"]
    assert states(me.names()["Game"], seed) == states(reference, seed) != []


@pytest.mark.parametrize("seed", range(2))
def test_with_every_try_in_it_the_game_runs(seed):
    me, marks = a_learner(seed, with_tries=True)
    assert_nothing_is_lost(me.game(), marks)
    assert len(recording(me.names()["Game"], seed, moves=300)[0]) == 300


def test_the_models_of_every_try_fit_together_in_unit_16():
    me = Learner()
    for unit in last_unit().chain:
        try_these(me, unit)
    assert me.game().set_aside == []
    assert len(me.game().program.used) > 2 * len(last_unit().chain)
    recording(me.names()["Game"], 1, moves=300)
