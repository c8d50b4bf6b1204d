"""Write a test's key: one page, which a teacher reads and marking is given."""

from html import escape
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt

from minefield.catalogues import languages
from minefield.course.authoring.contents import name_of
from minefield.course.authoring.finding import block_of
from minefield.course.authoring.reader import parse_lesson
from minefield.course.authoring.sealing import RESULTS, SECRETS, replaced
from minefield.course.authoring.translating import judging
from minefield.course.checks.suite import tests_of
from minefield.course.keys import packed_key
from minefield.course.tasks import Task, marked_in, packed_tasks
from minefield.course.units import TASKS, Unit

TEMPLATE = Path(__file__).with_name("templates") / "key.html"
LEFT_OUT = (*SECRETS, *RESULTS, "choices", "hint")

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


def key_page(unit: Unit) -> str:
    tasks = marked_in(unit)
    programs = sorted(unit.folder.glob("[!.]*.py"))
    files = {p.name: unit.read(p.name) for p in programs if p.stem != "answers"}
    files[TASKS] = packed_tasks(unit, with_secrets=True).decode()
    notes = unit.read("teacher.md") if (unit.folder / "teacher.md").is_file() else ""
    return Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        title=escape(name_of(unit)),
        total=sum(task.points for task in tasks),
        notes=_markdown.render(notes.removeprefix("# Teacher's notes")),
        tasks="".join(_section(n, task) for n, task in enumerate(tasks, start=1)),
        key=packed_key(unit.name, files, _translations(unit)),
    )


def _translations(unit: Unit) -> dict[str, list[list[str]]]:
    """Return what it takes to mark a pupil who sat the test in another language."""
    keys = judging.given_strings(unit) | judging.answers_strings(unit)
    keys |= judging.choices(unit)
    found = {code: judging.rows_for(unit, code, keys) for code in languages()}
    return {code: rows for code, rows in found.items() if rows}


def _section(number: int, task: Task) -> str:
    block = block_of(task)
    parts = parse_lesson(block.body, block.path).find(*LEFT_OUT)
    words = [
        f"## {number}. {task.title} ({task.worth})",
        replaced(block.body, [(part, "") for part in parts]),
        "### Mark scheme",
    ]
    if task.traits.is_code:
        rules = (test.__doc__ or test.__name__ for test in tests_of(task))
        words += [
            "The points are for passing every one of these checks.",
            "\n".join(f"- {' '.join(rule.split())}" for rule in rules),
            f"One right answer:\n\n````\n{task.solution}````",
        ]
    else:
        words.append(task.solution)
        if not task.traits.is_written:
            words.append(block.code("answer") or "")
    text = "\n\n".join(words)
    return f"<section>\n{_markdown.render(text)}</section>\n"
