"""An answer is judged alike in English and in Portuguese."""

import subprocess
import sys

import pytest

from minefield.course.authoring.translating.programs import has_words
from minefield.course.checks import mentions, words
from minefield.course.checks.checker import as_tried, check
from minefield.course.checks.diagnosis import diagnose
from minefield.course.checks.languages import other_versions
from minefield.course.checks.own_lines import own_lines
from minefield.course.checks.samples import samples_in
from minefield.course.checks.trying import trying
from minefield.course.phrases import SHOWN, phrases_in
from minefield.course.tasks import find_task, tasks_of
from minefield.course.translated import in_language, table_of
from minefield.course.units import all_units, find_unit
from minefield.marking.answers import is_attempt
from minefield.running.source import Source
from tests.checkout import ROOT
from tests.course.in_portuguese import PT, all_code, here

QUICK = ("s2_choices", "t2_railway", "h1_find_the_place", "u16_complete")
LESSONS = [
    pytest.param(unit.name, marks=[] if unit.name in QUICK else [pytest.mark.thorough])
    for unit in all_units()
]


def task_of(unit, name):
    return find_task(name, find_unit(unit))


def code_of(unit, name):
    task = task_of(unit, name)
    return task.starter, task.solution


def in_words(unit, english):
    return table_of(find_unit(unit), PT)[SHOWN, english]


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
