"""An answer is judged alike, and work is shared, in English and in Portuguese."""

import json
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from minefield.course import given
from minefield.course.authoring.translating.programs import has_words
from minefield.course.checks import mentions, words
from minefield.course.checks.checker import as_tried, check
from minefield.course.checks.diagnosis import diagnose
from minefield.course.checks.languages import other_versions
from minefield.course.checks.own_lines import own_lines
from minefield.course.checks.samples import samples_in
from minefield.course.checks.trying import trying
from minefield.course.keys import OPENING, add_key
from minefield.course.listings.flatten import listing_of
from minefield.course.phrases import SHOWN, phrases_in
from minefield.course.tasks import checked_tasks, find_task, tasks_of
from minefield.course.translated import in_language, table_of
from minefield.course.units import all_units, find_unit
from minefield.displays.web import page
from minefield.errors import MinefieldError
from minefield.marking.answers import is_attempt
from minefield.running.source import Source
from minefield.site.packaging.bundles import BUNDLES, files_of
from minefield.site.translating.packing import packed
from minefield.words import VARIABLE
from tests.checkout import ROOT
from tests.course.a_learner import Learner
from tests.marking.a_class import notebook

PT = "pt_BR"
QUICK = ("s2_choices", "t2_railway", "h1_find_the_place", "u16_complete")
LESSONS = [
    pytest.param(unit.name, marks=[] if unit.name in QUICK else [pytest.mark.thorough])
    for unit in all_units()
]


@pytest.fixture(scope="module")
def portuguese():
    """Call a function of this file in a Python whose language is Portuguese."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(VARIABLE, PT)
            pool.submit(int).result()
        yield lambda function, *arguments: pool.submit(function, *arguments).result()


def here(function, *arguments):
    return function(*arguments)


@pytest.fixture(params=["from English", "from Portuguese"])
def both(request, portuguese):
    """The language that some work is done in, and the one that it is opened in."""
    return (here, portuguese) if request.param == "from English" else (portuguese, here)


def task_of(unit, name):
    return find_task(name, find_unit(unit))


def code_of(unit, name):
    task = task_of(unit, name)
    return task.starter, task.solution


def in_words(unit, english):
    return table_of(find_unit(unit), PT)[SHOWN, english]


def all_code(unit):
    return {t.name: (t.starter, t.solution) for t in checked_tasks(find_unit(unit))}


def misjudged(unit, code):
    wrong = []
    for name, (starter, solution) in code.items():
        task = task_of(unit, name)
        if not check(task, solution).passed:
            wrong.append(f"{name}: the model fails")
        if is_attempt(task, starter):
            wrong.append(f"{name}: the starter is an attempt")
        if starter and check(task, starter).advice != task.traits.untouched:
            wrong.append(f"{name}: the starter is not untouched")
    return wrong


@pytest.mark.parametrize("unit", LESSONS)
def test_models_pass_and_starters_are_untouched_in_the_other_language(both, unit):
    written, opened = both
    assert opened(misjudged, unit, written(all_code, unit)) == []


def samples_misjudged(name):
    """Each must get its verdict in either language, and its advice in this one."""
    unit, wrong = find_unit(name), []
    table = table_of(unit, PT)
    for sample in [*samples_in(unit, "mistakes"), *samples_in(unit, "answers")]:
        task = tasks_of(unit)[sample.task]
        if task.traits.is_played:
            continue
        strings = {p.text for p in phrases_in(sample.source("x")) if p.kind == SHOWN}
        is_worded = all((SHOWN, text) in table for text in filter(has_words, strings))
        # A name that is put in quotes by mistake is the same in every language.
        is_worded &= strings.isdisjoint(sample.function.__code__.co_varnames)
        for code in ("en", PT) if is_worded else ("en",):
            report = check(task, sample.answer_to(in_language(task, code)))
            is_known = report.chosen == sample.advice or code != task.language
            is_known |= sample not in samples_in(unit, "mistakes")
            if report.passed != (sample.advice is None) or not is_known:
                wrong.append((sample.function.__name__, code, report.passed))
    return wrong


@pytest.mark.thorough
@pytest.mark.parametrize("unit", [unit.name for unit in all_units()])
def test_every_sample_answer_is_judged_alike_in_either_language(portuguese, unit):
    assert samples_misjudged(unit) + portuguese(samples_misjudged, unit) == []


def test_words_fills_holes_by_place_or_by_name():
    template = "Row {row}, column {col} {news}."
    assert words(template, 1, 2, news="is safe") == "Row 1, column 2 is safe."
    with trying(in_language(task_of("14", "hint_key"), PT)):
        assert words(template, 1, 2, "x") == "Linha 1, coluna 2 x."
        assert words("Nobody has translated {this}", 7) == "Nobody has translated 7"


def test_words_are_found_without_their_accents():
    assert mentions("voce venceu", "Você venceu!")
    assert mentions("Voce\u0302 venceu", "Você venceu!")


def failure(unit, name, code):
    task = task_of(unit, name)
    report = diagnose(task, code, check(task, code))
    return report.finding.observation, report.line, as_tried(task, code).language


def test_a_failure_is_shown_in_the_answers_words_and_the_readers_language(portuguese):
    english, right = (
        f(code_of, "s2_choices", "bath_water")[1] for f in (here, portuguese)
    )
    slip = right.replace("< 35", "<= 35")
    line = slip[: slip.index("<= 35")].count("\n") + 1
    perfect = in_words("s2_choices", "Perfect")
    assert failure("s2_choices", "bath_water", slip) == (
        f"After answer 1, `35`, the program should say `{perfect}`.",
        line,
        PT,
    )
    slip = english.replace("< 35", "<= 35")
    words, found, tried = portuguese(failure, "s2_choices", "bath_water", slip)
    assert ("`Perfect`" in words, "should" in words) == (True, False)
    assert (found, tried) == (line, "en")


def test_an_answer_with_no_words_of_either_language_gets_the_readers(portuguese):
    code = 'input()\nprint("Tepid")\n'
    assert "`Cold`" in failure("s2_choices", "bath_water", code)[0]
    cold = in_words("s2_choices", "Cold")
    assert f"`{cold}`" in portuguese(failure, "s2_choices", "bath_water", code)[0]


def test_one_answer_cannot_mix_the_languages(portuguese):
    mixed = code_of("16", "rating")[1].replace(
        '"Sharp"', f'"{in_words("16", "Sharp")}"'
    )
    assert not check(task_of("16", "rating"), mixed).passed
    assert portuguese(misjudged, "16", {"rating": ("", mixed)})


def test_an_english_slip_is_tried_only_once():
    task = task_of("16", "rating")
    assert not other_versions(task, Source(task.solution.replace("==", "!=")))
    assert other_versions(task, Source(task.solution.replace("Sharp", "Keen")))
    assert not other_versions(task_of("16", "par"), Source('print("Keen")'))


def test_a_button_with_the_wrong_label_fails_in_either_language():
    task = task_of("3", "four_buttons")
    right = in_language(task, PT).solution
    assert check(task, right).passed
    swapped = (
        right.replace('"up"', "@").replace('"down"', '"up"').replace("@", '"down"')
    )
    assert not check(task, swapped).passed


def test_a_tests_own_sentence_is_translated_with_its_values(portuguese):
    code = code_of("1", "banner")[0].partition("\n")[0] + '\n    return "x" * 47\n'
    assert failure("1", "banner", code)[0] == "That is 47 characters long."
    said = portuguese(failure, "1", "banner", code)[0]
    assert "47" in said and "characters" not in said


def changed_lines(name, code):
    return own_lines(task_of("h2_only_sometimes", name), Source(code), None)


def test_a_hunt_begun_in_the_other_language_does_not_give_its_place_away(both):
    written, opened = both
    starter, fixed = written(code_of, "h2_only_sometimes", "hurried_cards")
    assert opened(changed_lines, "hurried_cards", starter) == set()
    lines = written(changed_lines, "hurried_cards", fixed)
    assert lines and opened(changed_lines, "hurried_cards", fixed) == lines


def question():
    tasks = checked_tasks(find_unit("t1_cinema"))
    questions = (task for task in tasks if not task.traits.is_code)
    return next(task for task in questions if task.solution[0].isalpha())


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


def whole_game():
    return listing_of(find_unit("16")).text


def test_a_portuguese_download_has_no_answers_of_the_pupils(portuguese):
    from minefield.marking.programs import own_part_of_game

    assert own_part_of_game(portuguese(whole_game))[0] == []


def unpacked(folder, bundle):
    for name, content in files_of(BUNDLES[bundle]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


MARK = """
import json, sys
from minefield.course.checks.checker import check
from minefield.marking.answers import marked_tasks
from minefield.marking.submissions import read_submission
from minefield.marking.unlocking import unlock
from minefield.marking.uploads import Upload

unlock(open("key.html", "rb").read(), "key.html")
answers = read_submission(Upload("a.ipynb", sys.stdin.buffer.read())).answers
tasks = marked_tasks()
print(json.dumps({a.task: check(tasks[a.task], a.code).passed for a in answers}))
"""


def test_the_marking_pages_python_marks_a_portuguese_notebook(portuguese, tmp_path):
    from minefield.course.authoring.mark_scheme import key_page

    code = portuguese(all_code, "t1_cinema") | portuguese(all_code, "16")
    wanted = [question().name, "seat_label", "cinema_door", "rating", "give_a_verdict"]
    cells = [f"%%check {n}\n{code[n][n in wanted]}" for n in code]
    key = key_page(find_unit("t1_cinema"))
    (unpacked(tmp_path, "marking") / "key.html").write_text(key, encoding="utf-8")
    marked = subprocess.run(
        [sys.executable, "-c", MARK],
        input=notebook(*cells).encode(),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
    )
    assert json.loads(marked.stdout or "0") == dict.fromkeys(wanted, True), (
        marked.stderr
    )


def sealed_rows():
    files = packed({"lessons/__init__.py": b"", "minefield/marking/answers.py": b""})
    ours = (data for name, data in files.items() if "t1_cinema/words" in name)
    return {(kind, text) for data in ours for kind, text, _ in json.loads(data)}


def test_no_word_of_a_sealed_tests_answers_reaches_the_site(portuguese):
    public = "".join(map(str, (s for s, _ in all_code("t1_cinema").values())))
    rows = sealed_rows() | portuguese(sealed_rows)
    assert rows and all(text in public for _, text in rows)


@pytest.mark.parametrize("words", [[], {"../x": []}, {PT: [["program", "a"]]}, {PT: 1}])
def test_a_key_with_damaged_words_is_refused(words):
    key = {"version": 1, "lesson": "t", "files": {"tasks.json": "[]"}, "words": words}
    with pytest.raises(MinefieldError, match="damaged"):
        add_key(f"{OPENING}{json.dumps(key)}</script>".encode(), "t.key.html")


def test_the_commands_take_a_language(tmp_path, monkeypatch):
    def run(*arguments):
        command = [sys.executable, "-X", "utf8", "-m", "minefield", *arguments]
        return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")

    (file := tmp_path / "mine.py").write_text("def centre(text):\n    return 0\n")
    checked = run("check", str(file), "--language", "pt-br")
    assert checked.returncode == 1 and "centre('BOOM')" in checked.stdout.replace(
        '"', "'"
    )
    assert not any(word in checked.stdout for word in ("should", "not yet", "passed"))
    assert "Linha {row}" in run("listing", "3", "--language", PT).stdout
    assert "Choose from en, pt_BR" in run("unit", "3", "--language", "fr").stderr
    monkeypatch.setenv("MINEFIELD_LANGUAGE", "pt-br")
    graded = run("grade", str(file), "--details")
    assert (graded.returncode, "Deveria retornar" in graded.stdout) == (0, True)
