"""What must hold for every unit's lesson and tasks, and the style of our own."""

import re

from minefield.course.authoring.constructs import PREREQUISITES, constructs, taught_by
from minefield.course.authoring.gates import faults
from minefield.course.authoring.reader import lesson_of
from minefield.course.kinds import Kind
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import tasks_of
from minefield.site import results
from minefield.site.directives.examples import FILE_OPTIONS, Example
from tests.lessons.house import all_of_ours, every_unit, house_style


@every_unit
def test_starters_fail_and_solutions_pass(unit):
    found = [str(fault) for task in tasks_of(unit).values() for fault in faults(task)]
    assert not found, "\n\n".join(found)


@house_style
def test_lesson_has_every_part_of_a_page(unit):
    lesson = lesson_of(unit)
    for name in [
        "goal",
        "predict",
        "drawing",
        "exercise",
        "bug-hunt",
        "game",
        "listing",
    ]:
        assert list(lesson.find(name)), f"there is no {{{name}}}"
    assert len(list(lesson.find("try"))) >= 2
    assert "\n## Recap" in lesson.body
    if len(unit.chain) >= 6:
        assert any(task.kind is Kind.WIRING for task in tasks_of(unit).values())


@house_style
def test_every_example_runs_by_itself(unit):
    lesson = lesson_of(unit)
    predictions = [next(b.find("example")) for b in lesson.find("predict")]
    for block in lesson.find("code-cell", "example"):
        if (
            "remove-cell" not in block.options.get("tags", "")
            and block not in predictions
        ):
            assert results.shown(unit, block.body, "fails" in block.options)
    for block in lesson.find("calls"):
        assert results.with_results(unit, block.body) != block.body, block.line


@every_unit
def test_every_prediction_has_one_right_choice(unit):
    for block in lesson_of(unit).find("predict"):
        choices = tuple(block.code("choices").splitlines())
        example = next(block.find("example"))
        spec = Example.option_spec
        options = {name: spec[name](text) for name, text in example.options.items()}
        files = tuple(options[name] for name in FILE_OPTIONS if name in options)
        given = results.Given(options.get("typed", ()), files)
        assert results.right_choice(unit, example.body, choices, given) >= 0
        assert list(block.find("answer"))


@all_of_ours
def test_every_drawing_is_described_and_fits_a_phone(unit):
    for block in lesson_of(unit).find("drawing"):
        assert len(block.options.get("alt", "").split()) >= 8, block.line
        for figure in results.drawn(unit, block.body):
            assert figure.box[2] <= 480, f"line {block.line}: too wide"


@all_of_ours
def test_no_python_is_pasted_without_being_run(unit):
    assert not re.search(r"^`{3,}\s*(python|py)\b", lesson_of(unit).body, re.MULTILINE)


@house_style
def test_every_change_to_the_listing_is_written_or_shown(unit):
    listing = listing_of(unit)
    tasks = tasks_of(unit).values()
    met = {f"Game.{t.function}" for t in tasks if t.kind is Kind.WIRING}
    met |= {t.name for t in tasks if t.kind is Kind.EXERCISE}
    met |= {n for b in lesson_of(unit).find("excerpt") for n in b.argument.split()}
    changed = {name for name, lines in listing.parts.items() if listing.changed(lines)}
    assert changed - met == set()
    assert met - listing.parts.keys() == set()


@house_style
def test_python_is_taught_before_or_where_it_is_used(unit):
    known = PREREQUISITES | {name for u in unit.chain for name in taught_by(u)}
    code = [task.solution for task in tasks_of(unit).values() if task.traits.is_code]
    code += [listing_of(unit).text]
    code += [
        block.body
        for block in lesson_of(unit).find("code-cell", "code-block", "calls", "example")
        if "remove-cell" not in block.options.get("tags", "")
        and "fails" not in block.options
    ]
    assert set().union(*map(constructs, code)) - known == set()


@house_style
def test_nothing_is_declared_as_new_twice(unit):
    earlier = {name for u in unit.chain[:-1] for name in taught_by(u)}
    assert (earlier | PREREQUISITES) & set(taught_by(unit)) == set()


@house_style
def test_prose_never_talks_down(unit):
    text = "\n".join(words.body for words in lesson_of(unit).find(""))
    assert re.findall(r"(?i)\b(?:simply|just|obviously)\b", text) == []
