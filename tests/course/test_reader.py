"""What counts as a task is what MyST says is one."""

from pathlib import Path

import pytest

from minefield.course.authoring.gates import faults
from minefield.course.authoring.reader import parse_lesson
from minefield.course.checks.checker import check
from minefield.course.tasks import packed_tasks, tasks_of
from minefield.course.units import TASKS, CourseError, Unit, find_unit

TASK = "{0}{{exercise}} one\nWords.\n{0}\n"


def found(text, *names):
    return list(parse_lesson(text, Path("lesson.md")).find(*names))


def alone(folder, lesson):
    (folder / "lesson.md").write_text(lesson, encoding="utf-8")
    return Unit(folder, "", None)


def question(choices):
    return f"::::{{question}} which\nWhich?\n```{{choices}}\n{choices}\n```\n::::\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (TASK.format("~~~"), 1),
        (TASK.format("```").replace("exercise", "Exercise"), 1),
        ("- Item\n\n  :::{exercise} one\n  :::\n", 3),
        ("> :::{exercise} one\n> :::\n", 1),
        (f"::::{{admonition}} Title\n:class: tip\n\n{TASK.format(':::')}::::\n", 4),
        (f"::::{{note}}\n{TASK.format(':::')}::::\n", 2),
        (f"::::plain\n{TASK.format(':::')}::::\n", 2),
    ],
)
def test_a_task_is_found_at_its_line_however_it_is_fenced(text, line):
    assert [(b.argument, b.line) for b in found(text, "exercise")] == [("one", line)]


@pytest.mark.parametrize(
    "text",
    [
        f"<!--\n{TASK.format(':::')}-->\n",
        "% :::{exercise} one\n% :::\n",
        f"~~~text\n{TASK.format(':::')}~~~\n",
        f"````{{code-block}} md\n{TASK.format('```')}````\n",
        "    :::{exercise} one\n    :::\n",
    ],
)
def test_a_task_that_is_commented_out_or_quoted_is_none(text):
    assert found(text, "exercise") == []


@pytest.mark.parametrize(
    "options", [":method: dig", "---\nmethod: dig\n---", ':method: "dig"']
)
def test_options_are_read_in_each_of_mysts_ways(options):
    [block] = found(f":::{{wiring}} one\n{options}\nWords.\n:::\n", "wiring")
    assert (block.options, block.body) == ({"method": "dig"}, "Words.")


def test_a_fault_in_an_included_task_is_named_in_its_own_file(tmp_path):
    (tmp_path / "part.txt").write_text("\n" + TASK.format(":::"))
    with pytest.raises(CourseError, match=r"part\.txt:2: one has no solution"):
        tasks_of(alone(tmp_path, "# A\n\n```{include} part.txt\n```\n"))


def test_the_browser_is_sent_the_same_tasks(tmp_path):
    (tmp_path / TASKS).write_bytes(packed_tasks(find_unit("9")))
    sent = tasks_of(Unit(tmp_path, "9", None)).values()
    read = tasks_of(find_unit("9")).values()
    assert [vars(t) | {"unit": 0} for t in sent] == [
        vars(t) | {"unit": 0} for t in read
    ]


@pytest.mark.parametrize(
    "choices", [":)\n[x] - 5", "- [ ] :)\n\n- [X] - 5 ", " :)\n* [x]  - 5"]
)
def test_a_question_has_one_right_choice(tmp_path, choices):
    [task] = tasks_of(alone(tmp_path, question(choices))).values()
    assert (task.starter, task.solution) == (":)\n- 5\n", "- 5")
    verdicts = [
        check(task, text).passed for text in ("- 5\r\n", ":)", "", task.starter)
    ]
    assert verdicts == [True, False, False, False]
    assert list(faults(task)) == []


@pytest.mark.parametrize(
    "choices", ["a\nb", "[x] a\n[x] b", "[x] a", "[x] a\na", "[x]\na"]
)
def test_a_question_without_one_right_choice_is_refused(tmp_path, choices):
    with pytest.raises(CourseError, match=r"lesson\.md:1: .*\[x\]"):
        tasks_of(alone(tmp_path, question(choices)))


@pytest.mark.parametrize("kind", ["try", "wiring"])
def test_a_lesson_alone_has_no_task_that_changes_a_game(tmp_path, kind):
    with pytest.raises(CourseError, match="this lesson has none"):
        tasks_of(alone(tmp_path, f":::{{{kind}}} one\n:::\n"))
