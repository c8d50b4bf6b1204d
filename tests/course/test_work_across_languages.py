"""Work that is done in English opens in Portuguese, and the other way round."""

import pytest

from minefield.course import given
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from minefield.displays.web import page
from tests.course.a_learner import Learner
from tests.course.in_portuguese import question


def right_choice():
    task = question()
    stored = given.as_stored(task, task.solution)
    return task.solution, stored, given.as_shown(task, stored)


def test_a_choice_is_stored_in_english_and_shown_in_either(portuguese):
    shown, stored, again = portuguese(right_choice)
    assert shown != stored
    assert (stored, again) == (question().solution, shown)


def worked(fold):
    """Return the records of a learner who has passed everything, and made edits."""
    me = Learner()
    for unit in find_unit("8" if fold else "16").chain:
        for task in tasks_of(unit).values():
            if task.traits.is_carried and not fold:
                me.passes(task.name)
    lines = listing_of(find_unit("7")).text.split("\n")
    button = [line for line in lines if "screen.button(" in line][1]
    boom = next(line for line in lines if "screen.say(" in line and "Boom!" in line)
    me.edit(7, button, f'{button}\n        screen.button("Mine", "z")', fold)
    if not fold:
        me.edit(7, boom, '        screen.say("Oh no.")')
    me.edit(7, "\n\nclass Game", "\n\n# My own.\nLIVES = 3\n\n\nclass Game", fold)
    me.edit(7, "SIZE = 8", "SIZE = 7", fold)
    me.choose("SIZE", "off")
    return me.stored


def seen(stored, label, fold=False):
    me = Learner()
    me.stored = stored
    game = me.game(label, fold)
    edits = sorted(change.part for change in game.work.changes if not change.task)
    theirs = sum(row.is_theirs for row in game.rows if row.text.strip())
    return game.set_aside, edits, game.their_lines, theirs


def code_and_game(stored, label):
    me = Learner()
    me.stored = stored
    return [row.text for row in me.game(label).code_rows]


@pytest.mark.parametrize("fold", [False, True])
def test_a_game_opens_whole_in_the_other_language(both, fold):
    written, opened = both
    stored, native = written(worked, fold), opened(worked, fold)
    for label in ("7", "p1"):
        assert opened(seen, stored, label, fold) == opened(seen, native, label, fold)
        lines = opened(code_and_game, stored, label)
        assert lines == opened(code_and_game, native, label)
    assert {"LIVES = 3", "SIZE = 8"} <= set(lines)


def edited_again(stored):
    me = Learner()
    me.stored = stored
    me.edit(7, "LIVES = 3", "LIVES = 4")
    return me.stored


def test_an_edit_stays_switched_off_there_and_back_again(both):
    written, opened = both
    stored = opened(edited_again, written(worked, False))
    lines = written(code_and_game, stored, "16")
    assert {"LIVES = 4", "SIZE = 8", '        screen.say("Oh no.")'} <= set(lines)
    assert written(seen, stored, "16") == written(seen, written(worked, False), "16")


def without_a_basis():
    me = Learner()
    me.write(9, me.game(9).code.replace("SIZE = 8", "SIZE = 7"))
    return me.stored


def test_a_draft_with_no_basis_has_only_its_real_edit(both):
    written, opened = both
    assert opened(seen, written(without_a_basis), "16") == ([], ["SIZE"], 1, 1)


def saves_and_loads(records):
    code = "name = LEVELS[0][0]\nprint(screen.load(name))\nscreen.save(name, 12)\n"
    code += 'screen.save(f"{LEVELS[2][0]} score", 5)'
    started = page.run("16", "here", code, False, records)
    return started["saved"], "75" in started["html"]


def test_a_best_time_is_stored_under_the_levels_english_name(portuguese):
    records = [{"kind": "number", "name": "Easy", "updated": 1, "value": 75}]
    expected = {"Easy": 12, "Hard score": 5}, True
    assert portuguese(saves_and_loads, records) == saves_and_loads(records) == expected
